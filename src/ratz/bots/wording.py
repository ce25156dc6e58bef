"""Reasons as codes with details, and their English wording. The page reads the same `reasons.json`."""

import functools
import json
import re
from collections.abc import Mapping, Sequence
from importlib import resources
from typing import Any, NamedTuple

# Whole numbers, but for `column` (an id), `columns` and `faces` (lists). `seat` stands for a name.
Params = dict[str, Any]

# The part of the ICU message format that English needs: {name} and {name, plural, one {…} other {…}}.
# It matches only arguments with none inside them, so nested ones resolve from the inside out.
_ARGUMENT = re.compile(r"\{(\w+)(?:, plural, one \{([^{}]*)\} other \{([^{}]*)\})?\}")
_SLOT = re.compile(r"<(\w+)>")


class Sentence(NamedTuple):
    code: str
    params: Params

    def lost(self) -> "Sentence":
        """The same difference, told of the plan that lacks it. The figures `this` and `other` swap."""
        code, params = f"{self.code}_lost", dict(self.params)
        if "this" in params:
            params["this"], params["other"] = params["other"], params["this"]
        return Sentence(code if f"reason.{code}" in messages() else self.code, params)

    def text(self, columns: Mapping[str, str], seats: Sequence[str]) -> str:
        def choose(argument: re.Match[str]) -> str:
            name, one, other = argument.groups(default="#")  # A plain {name} is just the value.
            return (one if self.params[name] == 1 else other).replace("#", f"<{name}>")

        def fill(slot: re.Match[str]) -> str:
            value = self.params[slot[1]]
            items = [seats[value]] if slot[1] == "seat" else value if isinstance(value, list) else [value]
            *first, last = (columns[item] if slot[1].startswith("column") else str(item) for item in items)
            return f"{', '.join(first)} and {last}" if first else last

        text, found = messages()[f"reason.{self.code}"], 1
        while found:
            text, found = _ARGUMENT.subn(choose, text)
        return _SLOT.sub(fill, text)  # Last, since users' names may hold braces.


class Reason(NamedTuple):
    """What sets a plan apart from the plan `against`, and the `idea` of the game that this belongs to."""

    sentences: Sequence[Sentence]
    idea: str | None = None
    against: Sequence[str] = ()


def sentence(code: str, **params: Any) -> Sentence:
    return Sentence(code, params)


def in_100(chance: float) -> int:
    """Only what is certain or impossible gets 100 or 0."""
    return round(100 * chance) if min(chance, 1 - chance) < 1e-9 else min(99, max(1, round(100 * chance)))


@functools.cache
def messages() -> dict[str, str]:
    catalogue: dict[str, str] = json.loads(resources.files(__package__).joinpath("reasons.json").read_bytes())
    return catalogue
