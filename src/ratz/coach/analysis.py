"""The coach's view of one position: who is winning, which move is best, and why."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from ratz.bots.interface import Option, bots_for, final_shares
from ratz.bots.wording import Params
from ratz.coach.notebook import html_table
from ratz.core.game import Game
from ratz.core.notation import chance_text

MOST_PLANS = 10


@dataclass(frozen=True)
class MoveAnalysis:
    """A move, the mover's chance to win after it, and the plan that it starts.

    `plan` runs from this move up to the next throw or the end of the turn. `reason` is English; other
    languages fill the message `reason.<reason_code>` with `reason_params`.
    """

    move: str
    win_chance: float
    reason: str
    reason_code: str
    reason_params: Params
    plan: list[str] = field(default_factory=list)

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    def __repr__(self) -> str:
        return f"<MoveAnalysis {self.move}: {chance_text(self.win_chance)}>"


@dataclass(frozen=True)
class Analysis:
    """Each seat's chance to win (a shared win is split evenly) and every legal move, best first.

    Several moves may start one plan in different orders. `plans` holds the best that end differently.
    """

    win_chances: list[float]
    moves: list[MoveAnalysis]
    exact: bool
    note: None
    plans: list[MoveAnalysis] = field(default_factory=list)

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    def __repr__(self) -> str:
        best = f", best of {len(self.moves)}: {self.moves[0].move}" if self.moves else ""
        return f"<Analysis {self._shares()}{best}>"

    def _repr_html_(self) -> str:
        rows = [(", ".join(plan.plan), chance_text(plan.win_chance), plan.reason) for plan in self.plans]
        return html_table(f"Win chances {self._shares()}", ("Plan", "Wins", "Why"), rows)

    def _shares(self) -> str:
        return " : ".join(map(chance_text, self.win_chances))


def analyse(game: Game) -> Analysis:
    """Judge any position. There are no moves when chance is due, or the game is over or stuck."""
    bots = bots_for(game)
    moves, plans = bots.advise(game) if game.legal_moves and not game.is_stuck else ((), ())
    return Analysis(
        win_chances=win_chances(game),
        moves=describe(game, moves),
        exact=game.is_over or bots.is_exact(game),
        note=None,
        plans=describe(game, plans[:MOST_PLANS]),
    )


def win_chances(game: Game) -> list[float]:
    """The win chances of `analyse`, without the work of ranking every move."""
    if game.is_stuck:
        return [0.0] * game.players
    return final_shares(game) if game.is_over else shares(bots_for(game).win_chances(game))


def describe(game: Game, options: Sequence[Option]) -> list[MoveAnalysis]:
    """Options with their reasons. They are in order, and the first is the best of the position."""
    seat = game.to_move
    if seat is None:
        return []
    return [
        MoveAnalysis(move, shares(chances)[seat], reason.text, reason.code, reason.params, list(plan))
        for (move, chances, plan), reason in zip(options, bots_for(game).explain(game, options), strict=True)
    ]


def shares(chances: Iterable[float]) -> list[float]:
    """A chance is 1 just when no other seat has any, however the sums were rounded."""
    found = [max(0.0, float(chance)) for chance in chances]
    if sum(map(bool, found)) == 1:
        return [float(bool(chance)) for chance in found]
    return [min(chance, math.nextafter(1, 0)) for chance in found]
