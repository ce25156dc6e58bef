"""How a game's first position differs from the usual one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ratz.core.errors import RatzError
from ratz.core.positions import tidy_position
from ratz.core.spec import GameSpec
from ratz.core.text import quoted


@dataclass(frozen=True)
class Start:
    """House rules by name, or a position. Once it is `checked`, a number for each seat is a tuple."""

    house_rules: Mapping[str, Any] = field(default_factory=dict)
    position: str | None = None

    def __bool__(self) -> bool:
        return bool(self.house_rules) or self.position is not None

    def __hash__(self) -> int:
        return hash((frozenset(self.house_rules.items()), self.position))

    def __str__(self) -> str:
        return ", ".join(_phrase(name.replace("_", " "), value) for name, value in self.house_rules.items())

    def to_data(self) -> dict[str, Any]:
        return {**self.house_rules, **({} if self.position is None else {"position": self.position})}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Start":
        """Earlier releases also stored the house rules that were not set."""
        values: dict[str, Any] = {
            key: tuple(value) if isinstance(value, list) else value
            for key, value in data.items()
            if value not in (None, [], ())
        }
        position = values.pop("position", None)
        return cls(values, position)

    def __reduce__(self) -> tuple[Any, ...]:
        return Start, (), self.to_data()

    def __setstate__(self, data: Mapping[str, Any]) -> None:
        vars(self).update(vars(Start.from_data(data)))

    def shifted(self, seats: int) -> "Start":
        """For the same players, each of whom has moved on so many seats."""
        moved = {
            name: tuple(old[(n - seats) % len(old)] for n in range(len(old)))
            for name, old in self.house_rules.items()
            if isinstance(old, tuple)
        }
        return Start({**self.house_rules, **moved}, self.position)

    def checked(self, spec: GameSpec, players: int) -> "Start":
        """From a caller's values. Whether the game can be played from there is for its rules to say."""
        wishes = {name: wish for name, wish in self.house_rules.items() if wish is not None}
        kept = {}
        for rule in spec.house_rules:
            if rule.name not in wishes:
                continue
            value = rule.checked(wishes.pop(rule.name), spec.title, players)
            if value is not None:
                kept[rule.name] = value
            if self.position is not None and not rule.on_board and (value or rule.kind == "number"):
                raise RatzError(f"a position has its own {rule.words}: leave that house rule out")
        for name, wish in wishes.items():
            if wish is not False:  # Another game's switch may be off.
                known = ", ".join(rule.name for rule in spec.house_rules) or "none"
                raise RatzError(f"{spec.title} has no house rule {quoted(name)}: it has {known}")
        return Start(kept, None if self.position is None else tidy_position(self.position))


USUAL = Start()


def _phrase(words: str, value: Any) -> str:
    if isinstance(value, tuple):
        return f"{words} {list(value)}"
    return words if value is True else f"{value} {words}"
