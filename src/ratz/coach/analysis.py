"""The coach's view of one position: who is winning, which move is best, and why."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

from ratz.bots.interface import Option, bots_for, final_shares
from ratz.bots.wording import Params, Reason
from ratz.coach.notebook import html_table
from ratz.core.engine import active_seat
from ratz.core.game import Game
from ratz.core.notation import chance_text
from ratz.core.text import printable

MOST_PLANS = 10
_SLIMMEST = 1e-12  # A review keeps no finer steps.


@dataclass(frozen=True)
class Remark:
    """A further sentence of a reason."""

    code: str
    params: Params


@dataclass(frozen=True)
class MoveAnalysis:
    """A move, the mover's chance to win after it, and the plan that it starts.

    `plan` runs from this move up to the next throw or the end of the turn. `reason` tells in English what
    sets it apart from the plan `against`. Other languages fill the message `reason.<reason_code>` with
    `reason_params`, and then those of the `remarks`.
    """

    move: str
    win_chance: float
    reason: str
    reason_code: str
    reason_params: Params
    plan: list[str] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    against: list[str] = field(default_factory=list)
    idea: str | None = None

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
    plans = plans[:MOST_PLANS]
    options = [*plans, *moves]  # One plan gets one reason, in either list.
    reasons = bots.explain(game, options) if options else []
    described = [describe(game, *pair) for pair in zip(options, reasons, strict=True)]
    return Analysis(
        win_chances=win_chances(game),
        moves=described[len(plans) :],
        exact=game.is_over or bots.is_exact(game),
        note=None,
        plans=described[: len(plans)],
    )


def win_chances(game: Game) -> list[float]:
    """The win chances of `analyse`, without the work of ranking every move."""
    if game.is_stuck:
        return [0.0] * game.players
    return final_shares(game) if game.is_over else shares(bots_for(game).win_chances(game))


def describe(game: Game, option: Option, reason: Reason) -> MoveAnalysis:
    columns, seats = bots_for(game).column_names(game), _seat_names(game)
    first, *more = reason.sentences
    return MoveAnalysis(
        move=option.move,
        win_chance=shares(option.chances)[active_seat(game)],
        reason=" ".join(each.text(columns, seats) for each in reason.sentences),
        reason_code=first.code,
        reason_params=first.params,
        plan=list(option.plan),
        remarks=[Remark(*each) for each in more],
        against=list(reason.against),
        idea=reason.idea,
    )


def side_by_side(game: Game, played: Option, best: Option) -> tuple[MoveAnalysis, MoveAnalysis]:
    """The option played and the nearest better one, each explained by what sets it apart from the other."""
    bots, seat = bots_for(game), active_seat(game)
    if played.chances[seat] >= best.chances[seat]:  # It may be a plan that the search passed over.
        others = [option for option in bots.advise(game).plans if option.plan != played.plan]
        own = describe(game, played, bots.explain(game, [played, *others])[0])
        return own, own
    better = bots.nearest_better(game, played, best)
    gained, lost = bots.contrast(game, better, played)
    return describe(game, played, lost), describe(game, better, gained)


def _seat_names(game: Game) -> list[str]:
    names = [printable(seat.name or "") for seat in game.seats] + [""] * game.players
    return [name or f"Seat {number}" for number, name in enumerate(names)]


def shares(chances: Iterable[float]) -> list[float]:
    """A chance is 1 just when no other seat has any, however the sums were rounded."""
    found = [max(0.0, float(chance)) for chance in chances]
    if sum(map(bool, found)) == 1:
        return [float(bool(chance)) for chance in found]
    return [chance and min(max(chance, _SLIMMEST), 1 - _SLIMMEST) for chance in found]
