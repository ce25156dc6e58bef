"""The review of a game: how the win chances moved, and how much of that was luck."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from ratz.coach.analysis import MoveAnalysis
from ratz.coach.grades import Choice, Verdict
from ratz.coach.notebook import html_table
from ratz.core.notation import chance_text

FORMAT = 1


@dataclass(frozen=True)
class Decision:
    """The decision `history[start:end]`, which lowered its player's chance to win by `cost`.

    `played` is its first move to leave the best plan. It was played in `game.at(ply)`.
    """

    ply: int
    cost: float
    played: MoveAnalysis
    better: MoveAnalysis
    kind: str
    start: int
    end: int
    verdict: Verdict


@dataclass(frozen=True)
class Throw:
    """A chance move in seat `by`'s turn that changed the reviewed seat's chance to win by `gain`."""

    ply: int
    move: str
    by: int
    gain: float


@dataclass(frozen=True)
class SeatReview:
    """One player's game: `swing = result - start = luck + decisions`.

    `decisions` is `own_decisions` (never above 0) plus what the others' decisions gave or took.
    `choices` counts decisions with more than one option, and `mistakes` those with a notable cost.
    `errors` counts those of each grade, and `level` names the bot whose `error_rate` is nearest.
    """

    seat: int
    start: float
    result: float
    swing: float
    luck: float
    decisions: float
    own_decisions: float
    other_decisions: float
    verdict: Literal["luck", "decisions"]
    choices: int
    mistakes: int
    costliest: list[Decision]
    luckiest: list[Throw]
    unluckiest: list[Throw]
    error_per_decision: float = 0.0
    cost_by_kind: dict[str, float] = field(default_factory=dict)
    cost_by_idea: dict[str, float] = field(default_factory=dict)
    errors: dict[str, int] = field(default_factory=dict)
    error_rate: float = 0.0
    level: str | None = None

    def __repr__(self) -> str:
        parts = f"luck {100 * self.luck:+.1f}, own decisions {100 * self.own_decisions:+.1f}"
        return (
            f"<SeatReview {self.seat}: {parts}, {sum(self.errors.values())} errors in {self.choices} choices>"
        )


@dataclass(frozen=True)
class Review:
    """A reviewed game. `win_chances[n]` holds each seat's chance after the first n moves of `history`."""

    game: str
    players: int
    is_over: bool
    winners: list[int]
    exact: bool
    note: None
    history: list[str]
    win_chances: list[list[float]]
    seats: list[SeatReview]
    decisions: list[Choice] = field(default_factory=list)

    def to_data(self) -> dict[str, Any]:
        return {"format": FORMAT, **asdict(self)}

    def __repr__(self) -> str:
        return f"<Review {self._headline()}>"

    def _repr_html_(self) -> str:
        heads = (
            "Seat",
            "Start",
            "Luck",
            "Own decisions",
            "Others' decisions",
            "Result",
            "Error per decision",
            "Played like",
        )
        rows = [
            (
                str(seat.seat),
                chance_text(seat.start),
                *(f"{100 * part:+.1f}" for part in (seat.luck, seat.own_decisions, seat.other_decisions)),
                chance_text(seat.result),
                f"{100 * seat.error_per_decision:.2f}",
                seat.level or "",
            )
            for seat in self.seats
        ]
        mistakes = [
            (
                str(seat.seat),
                str(m.ply),
                f"{100 * m.cost:.1f}",
                *map(_plan, (m.played, m.better)),
                m.played.reason,
            )
            for seat in self.seats
            for m in seat.costliest
        ]
        titles = ("Seat", "Ply", "Cost", "Played", "Better", "Why")
        costliest = html_table("Costliest decisions", titles, mistakes) if mistakes else ""
        return html_table(self._headline(), heads, rows) + costliest

    def _headline(self) -> str:
        end = f"won by seat {' and '.join(map(str, self.winners))}" if self.is_over else "not finished"
        return f"{self.game}, {self.players} players, {len(self.history)} moves, {end}"


def _plan(move: MoveAnalysis) -> str:
    return ", ".join(move.plan)
