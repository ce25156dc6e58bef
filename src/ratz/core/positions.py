"""What every game's one-line position has in common. docs/positions.md describes the notation."""

import re
from collections.abc import Iterable, Sequence

from ratz.core.errors import PositionError
from ratz.core.notation import plural
from ratz.core.spec import AnyBoard
from ratz.core.text import fold, quoted

LONGEST_POSITION = 1000
SEATS = "abcdefgh"
NOTHING = "-"
IN_THE_AIR = "x"
_TAG_DIGITS = 6
LARGEST_NUMBER = 99_999_999


def tidy_position(text: object) -> str:
    if not isinstance(text, str):
        raise PositionError(f"it must be text, as game.position gives it, not {quoted(repr(text))}")
    if len(text := text.lstrip("\ufeff").strip()) > LONGEST_POSITION:
        raise PositionError(f"it is longer than the limit of {LONGEST_POSITION} characters")
    return " ".join(fold(text).split())


def board_tag(board: AnyBoard) -> str:
    return board.fingerprint[:_TAG_DIGITS]


def seat_name(seat: int) -> str:
    return f"seat {seat} ('{SEATS[seat]}')"


def listed(numbers: Iterable[int]) -> str:
    """Loose food can grow past the limit, where more makes no difference to any game."""
    return ",".join(str(min(number, LARGEST_NUMBER)) for number in numbers)


def dice_word(faces: Iterable[int], in_the_air: int = 0) -> str:
    return "".join(map(str, faces)) + IN_THE_AIR * in_the_air or NOTHING


class Reader:
    """A position's words, from the left. It has read those that name the game and its players."""

    def __init__(self, text: object) -> None:
        self._words = tidy_position(text).split()
        self.game, _, version = self.take("the game", r"\S+", "a name").partition("/")
        if version.isdecimal():
            raise PositionError(f"notation {quoted(version)} needs a newer Ratz", "newer")
        if version:
            raise PositionError(f"it must start with the game and a space, not {quoted(version)}")
        self.players = int(self.take("the players", r"[0-9]p", "a count such as '2p'")[0])

    @property
    def is_done(self) -> bool:
        return not self._words

    def take(self, what: str, pattern: str, form: str) -> str:
        if self.is_done:
            raise PositionError(f"it is cut off before {what}")
        if not re.fullmatch(pattern, word := self._words.pop(0)):
            raise PositionError(f"{what} must be {form}, not {quoted(word)}")
        return word

    def board(self) -> str:
        return self.take("the board", r"[0-9a-z]+", "a tag or a built-in board's name")

    def choice(self, what: str, choices: Sequence[str]) -> str:
        return self.take(what, "|".join(choices), f"one of {', '.join(choices)}")

    def seat(self) -> int:
        return SEATS.index(self.choice("the seat whose turn it is", SEATS[: self.players]))

    def numbers(self, what: str) -> list[int]:
        """One for each seat, and small enough that their sum fits a kernel's integer."""
        form = f"{self.players} numbers up to {LARGEST_NUMBER} with commas between"
        word = self.take(what, ",".join(["[0-9]{1,8}"] * self.players), form)
        return list(map(int, word.split(",")))

    def dice(self, sides: int) -> tuple[list[int], int]:
        """The faces that lie, and how many dice are still in the air."""
        word = self.take("the dice", f"[1-{sides}x]+|-", f"faces from 1 to {sides}, 'x' or '-'")
        return sorted(int(face) for face in word if face.isdigit()), word.count(IN_THE_AIR)

    def finish(self) -> None:
        if not self.is_done:
            extra = plural(len(self._words), "word", "words")
            raise PositionError(f"it has {extra} too many, from {quoted(self._words[0])} on")


def require(holds: object, cause: str, code: str = "step", **params: object) -> None:
    if not holds:
        raise PositionError(cause, code, params)
