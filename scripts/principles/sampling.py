"""Games to measure in, and the means of what is measured."""

import math
import statistics
from collections.abc import Iterable
from typing import Any, NamedTuple

import ratz


class Figure(NamedTuple):
    value: float
    margin: float = 0  # Twice the standard error, as if the cases were independent.
    cases: int = 0  # None for a figure that is worked out exactly.

    @property
    def shown(self) -> float:
        """No more digits than are known."""
        return round(self.value, 1) if abs(self.value) < 5 and self.margin < 0.3 else round(self.value)

    def per(self, unit: "Figure") -> "Figure":
        ratio = self.value / unit.value
        return Figure(ratio, math.hypot(self.margin, ratio * unit.margin) / unit.value, self.cases)

    def __str__(self) -> str:
        return f"{self.value:.1f}" + (f" ± {self.margin:.1f} in {self.cases} cases" if self.cases else "")


# By principle, and then by the name that the figure has in its message.
Figures = dict[str, dict[str, Figure]]


def in_100(cases: Iterable[float | None]) -> Figure:
    """The mean of chances, or the share of truths. None stands for a case that can't come up."""
    values = [100 * case for case in cases if case is not None]
    margin = 2 * statistics.stdev(values) / math.sqrt(len(values))
    return Figure(statistics.fmean(values), margin, len(values))


class Step(NamedTuple):
    """A move, with the position that it was made in and the events that it caused."""

    position: str
    view: dict[str, Any]
    move: str
    events: list[dict[str, Any]]


def played(name: str, games: int, board: str | None = None) -> list[Step]:
    steps = []
    for seed in range(games):
        game, player = ratz.new(name, 2, seed=seed, board=board), ratz.bot("expert", seed=seed)
        while not game.is_over:
            position, view, ply, move = game.position, game.view(), len(game.history), player.choose(game)
            game.play(move)
            steps.append(Step(position, view, move, game.events(ply)))
    return steps
