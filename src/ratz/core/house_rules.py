"""A house rule as a game declares it. Python, commands, records, tables and the page all follow from that."""

import operator
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, SupportsIndex

from ratz.core.errors import RatzError
from ratz.core.text import quoted

_NUMBER = "[0-9]{1,9}"


@dataclass(frozen=True)
class HouseRule:
    name: str  # In Python and JSON. An option has hyphens for its underscores, and a record has spaces.
    help: str
    kind: Literal["number", "switch", "number per seat"] = "number"
    choices: tuple[int, ...] = ()  # What the page offers. Only a rule on the board may have other values.
    usual: int | None = None  # The value that changes nothing.
    on_board: bool = False  # It replaces this key of the board, which checks it and keeps it.

    @property
    def words(self) -> str:
        return self.name.replace("_", " ")

    @property
    def per_seat(self) -> bool:
        return self.kind == "number per seat"

    def read(self, text: str) -> Any:
        """The value that a record or an option spells."""
        if self.kind == "switch":
            if text not in ("on", "off"):
                raise RatzError(f"{self.words} is 'on' or 'off', not {quoted(text)}")
            return text == "on"
        if self.per_seat:
            if not re.fullmatch(f"{_NUMBER}([ ,]+{_NUMBER})*", text):
                raise RatzError(f"a {self.words} is a number for each seat, such as 2,0, not {quoted(text)}")
            return tuple(map(int, re.findall(_NUMBER, text)))
        if not re.fullmatch(_NUMBER, text):
            raise RatzError(f"{quoted(text)} is not a number")
        return int(text)

    def checked(self, wish: Any, title: str, players: int) -> Any:
        """A caller's value as it is kept, or None if it changes nothing."""
        if self.kind == "switch":
            if not isinstance(wish, bool):
                raise RatzError(f"{self.name} must be True or False, not {quoted(wish)}")
            return wish if wish or self.on_board else None
        if self.per_seat:
            return self._for_each_seat(wish, players)
        number = whole_number(wish, self.name)
        if self.choices and not self.on_board and number not in self.choices:
            *others, last = map(str, self.choices)
            choices = f"{', '.join(others)} or {last}"
            raise RatzError(f"{title} is played with {choices} {self.words}, not {quoted(number)}")
        return None if number == self.usual else number

    def _for_each_seat(self, wish: Any, players: int) -> tuple[int, ...] | None:
        listed = isinstance(wish, Iterable) and not isinstance(wish, str | bytes | dict | set)
        numbers = tuple(whole_number(each, f"a {self.words}") for each in wish) if listed else ()
        if not listed or len(numbers) not in (0, players):
            example = f"as in {[2] + [0] * (players - 1)}, not {quoted(wish)}"
            raise RatzError(f"the {self.words} needs a number for each of the {players} seats, {example}")
        if min(numbers, default=0) < 0:
            raise RatzError(f"a {self.words} can't be below 0, as {quoted(min(numbers))} is")
        return numbers if any(numbers) else None


HEAD_START = HouseRule(
    "head_start", "The score that a player starts with. It stays with that player.", "number per seat"
)


def whole_number(value: SupportsIndex, what: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise RatzError(f"{what} must be a whole number, not {quoted(value)}") from None
