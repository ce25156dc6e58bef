"""The verdict on one decision. It may be several moves, and is judged by the position that it leaves."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from ratz.bots.interface import bots_for
from ratz.coach.analysis import MoveAnalysis, shares, side_by_side
from ratz.core.errors import RatzError
from ratz.core.game import Game

# A decision that costs less, or a throw that brings less, is not worth a player's attention.
NOTABLE = 0.002

Verdict = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
# The three grades of error, by the least that each costs.
ERRORS: dict[Verdict, float] = {"blunder": 0.05, "mistake": 0.025, "inaccuracy": 0.01}


def verdict_of(cost: float) -> Verdict:
    good: Verdict = "good" if cost >= NOTABLE else "best"
    return next((verdict for verdict, least in ERRORS.items() if cost >= least), good)


@dataclass(frozen=True)
class Choice:
    """The decision `history[ply:end]`, which lowered its seat's chance to win by `cost`."""

    ply: int
    end: int
    seat: int
    kind: str
    cost: float


@dataclass(frozen=True)
class Grade(Choice):
    """A choice beside the nearest better one. If it isn't `finished`, the coach makes its other moves."""

    verdict: Verdict
    finished: bool
    played: MoveAnalysis
    better: MoveAnalysis

    def to_data(self) -> dict[str, Any]:
        return asdict(self)


def grade(game: Game, ply: int | None = None) -> Grade | None:
    """Grade the decision that holds `history[ply]`, or else the latest. None for a throw."""
    history, bots = game.history, bots_for(game)
    if ply is None:
        ply = next((ply for ply in reversed(range(len(history))) if not game.at(ply).is_chance), None)
        if ply is None:
            return None
    if not 0 <= ply < len(history):
        raise RatzError(f"this game has {len(history)} moves, so none is number {ply} counting from 0")
    if game.at(ply).is_chance:
        return None
    start, end = ply, ply + 1
    while start and bots.goes_on(history[start - 1]):
        start -= 1
    while end < len(history) and bots.goes_on(history[end - 1]):
        end += 1
    position = game.at(start)
    seat, option = position.to_move, bots.played_option(position, history[start:end])
    assert seat is not None
    best = bots.best_option(position)
    played, better = side_by_side(position, option, best)
    cost = max(0.0, shares(best.chances)[seat] - played.win_chance)
    verdict = verdict_of(cost)
    finished = not bots.goes_on(history[end - 1])
    return Grade(start, end, seat, bots.kind_of(position, option), cost, verdict, finished, played, better)
