"""The ranges that a search aims for, and how far a board is from them."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

from ratz.core.errors import RatzError
from ratz.core.text import fold, quoted
from ratz.games.ratzzia.board import Board
from ratz.games.ratzzia.fields import suggestion
from ratz.games.ratzzia.layout import PLAYER_COUNTS
from ratz.lab.balance.figures import shape_of
from ratz.lab.balance.measures import MEASURES, Range
from ratz.lab.estimates import Z
from ratz.lab.tuning.trials import Figures

_END = r"\s*(\d{1,6}(?:[.,]\d+)?|\.\d+)?\s*(%?)\s*"
_RANGE = re.compile(rf"{_END}(?:\.\.\.?|to|–|-){_END}")
_EXAMPLES = "write it like hunts=1..3, empty=..15% or shared@2=30%.."
# In steps. A figure just inside its range still costs a little, since the next sample may lie outside.
_SOFTNESS = 0.3
_UNFINISHED_STEP = 0.02


@dataclass(frozen=True)
class Targets:
    """For each number of players, each measure's range."""

    ranges: dict[int, dict[str, Range]]

    def misses(self, players: int, figures: Figures) -> dict[str, float]:
        """In each measure's steps, and negative inside the range. A seat's gap counts beyond chance only."""
        values = {name: reading.rate for name, reading in figures.measures.items()}
        values["seats"] = max(0.0, figures.measures["seats"].low)
        return {name: self.miss(players, name, value) for name, value in values.items()}

    def miss(self, players: int, name: str, value: float) -> float:
        return self.ranges[players][name].excess(value) / MEASURES[name].step

    def are_met(self, figures: dict[int, Figures]) -> bool:
        return all(miss <= 0 for item in figures.items() for miss in self.misses(*item).values())

    def distance(self, players: int, figures: Figures) -> float:
        """What the search makes small. Every column counts, so that mending one of two rare ones shows."""
        misses = list(self.misses(players, figures).values())
        if math.isfinite(least := self.ranges[players]["rarest"].low):
            misses += [(least - paid) / MEASURES["rarest"].step for paid in sorted(figures.columns)[1:]]
        shares, wanted = sorted(share for share in figures.shares if share is not None), self.ranges[players]
        others = [max(0, wanted["idlest"].low - share) / MEASURES["idlest"].step for share in shares[1:]]
        others += [max(0, share - wanted["busiest"].high) / MEASURES["busiest"].step for share in shares[:-1]]
        return sum(map(cost, misses)) + sum(others) + figures.unfinished / _UNFINISHED_STEP

    def error(self, players: int, figures: Figures) -> float:
        """About the standard error of `distance`."""
        missed = [name for name, miss in self.misses(players, figures).items() if miss > 0]
        return math.hypot(*(figures.measures[name].margin / Z / MEASURES[name].step for name in missed))


def cost(miss: float) -> float:
    return max(miss, 0) + _SOFTNESS * math.log1p(math.exp(-abs(miss) / _SOFTNESS))


def read_targets(wishes: Iterable[str], counts: list[int], board: Board) -> Targets:
    """The usual ranges, changed by wishes such as `hunts=1..3`. One for a number of players comes first."""
    ranges = {
        n: {name: measure.usual(shape_of(board, n)) for name, measure in MEASURES.items()} for n in counts
    }
    for wish in sorted(wishes, key=lambda wish: "@" in wish):
        try:
            name, players, wanted = _read_wish(fold(wish))
            if players is not None and players not in counts:
                raise RatzError(f"the search leaves out {players} players")
        except RatzError as error:
            raise RatzError(f"the range {quoted(wish)}: {error}") from None
        for count in counts if players is None else [players]:
            ranges[count][name] = wanted
    return Targets(ranges)


def _read_wish(wish: str) -> tuple[str, int | None, Range]:
    subject, _, text = (part.strip() for part in wish.partition("="))
    name, at, players = (part.strip() for part in subject.partition("@"))
    if name not in MEASURES:
        raise RatzError(f"there is no measure {quoted(name)}; {suggestion(name, list(MEASURES))}")
    if at and players not in map(str, PLAYER_COUNTS):
        raise RatzError("after @ comes a number of players, from 2 to 5")
    return name, int(players) if at else None, Range() if text == "any" else _read_range(name, text)


def _read_range(name: str, text: str) -> Range:
    match = _RANGE.fullmatch(text)
    if not match or not (match[1] or match[3]):
        raise RatzError(_EXAMPLES)
    percent, is_share = "%" in text, bool(MEASURES[name].unit)
    if percent != is_share:
        raise RatzError(f"{name} is a share: add %" if is_share else f"{name} is a count, and takes no %")
    low, high = (
        float(end.replace(",", ".")) / (100 if percent else 1) if end else open_end
        for end, open_end in zip((match[1], match[3]), Range(), strict=True)
    )
    if low > high:
        raise RatzError("its lower end comes first")
    if is_share and any(1 < end < math.inf for end in (low, high)):
        raise RatzError("a share is at most 100%")
    return Range(low, high)
