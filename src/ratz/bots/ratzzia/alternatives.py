"""The plan to compare a plan with: for a hint the obvious other one, for a mistake the nearest better one."""

import collections
from collections.abc import Iterator, Sequence

import numpy as np

from ratz.bots.ratzzia.differences import Decision, wealth_of
from ratz.bots.ratzzia.lookahead import END, ROLL
from ratz.bots.ratzzia.searcher import QUICK, Line
from ratz.core.rules import Block
from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.runtime.codes import KIND_SHIFT

_MOST_TEMPTING = 4
_MOST_CONFIRMED = 3


def throws(moves: Sequence[int]) -> bool:
    return moves[0] == ROLL or moves[0] >> KIND_SHIFT == z.REROLL


def waiting_food(decision: Decision, end: Block, seat: int) -> list[int]:
    """For each column, the food under this seat's dice."""
    cells = end["cells"][0]
    food: list[int] = (
        (decision.setup["food"] * ((cells > 0) & (cells >> z.OWNER_SHIFT == seat))).sum(1).tolist()
    )
    return food


def obvious_other(decision: Decision, best: list[int], others: list[list[int]]) -> list[int] | None:
    """The clearly worse plan that a beginner would like best. Of several that look as good, the worst."""
    end = decision.after(*best)
    plans = [*others, *(line.moves for line in _neighbours(decision, best))]
    ends = {decision.after(*plan).tobytes(): plan for plan in reversed(plans) if not throws(plan)}
    ends.pop(end.tobytes(), None)
    # Of plans that look alike, the one with fewer changes is easier to compare.
    looks = [(_looks(decision, decision.after(*p)) - _changes(p, best) / 5, p) for p in ends.values()]
    looks.sort(key=lambda pair: -pair[0])
    worth, tempting = decision.worth(end), _looks(decision, end) - 1 / 4
    found: list[tuple[float, list[int]]] = []
    for rank, (look, plan) in enumerate(looks[: 4 * _MOST_TEMPTING]):
        if found and (look < tempting or rank >= _MOST_TEMPTING):
            break
        if decision.is_clear(worth, other := decision.worth(decision.after(*plan))):
            found.append((other, plan))
    return min(found)[1] if found else None


def nearest_better(decision: Decision, played: Line, best: Line) -> Line:
    """The plan that wins back at least half of the loss with the fewest changes."""
    lookahead, seat = decision.lookahead, decision.seat
    if throws(played.moves) or decision.state["phase"][0] != z.PLACING:
        return best
    enough = (best.chances[seat] + played.chances[seat]) / 2

    def changes(line: Line) -> int:
        return _changes(line.moves, played.moves)

    lines = list(_neighbours(decision, played.moves))
    if throws(best.moves):
        lines += lookahead.close_plans(decision.searcher, decision.state)
    else:
        lines = [line for line in lines if changes(line) < changes(best)]
    lines.sort(key=lambda line: -line.chances[seat])
    for line in sorted(lines[:_MOST_CONFIRMED], key=changes):
        chances = lookahead.value(decision.after(*line.moves)).chances
        if enough <= chances[seat] <= best.chances[seat]:
            return Line(line.moves, chances)
    return best


def _changes(plan: list[int], other: list[int]) -> int:
    ours, theirs = collections.Counter(plan), collections.Counter(other)
    return (ours - theirs).total() + (theirs - ours).total()


def _looks(decision: Decision, end: Block) -> float:
    """How good a position looks to somebody who counts only what they have, in pieces of food."""
    seat, wealth = decision.seat, wealth_of(end)
    tools = 2 * end["candy"][0, seat] + 0.3 * end["hand"][0, seat]
    waiting = sum(waiting_food(decision, end, seat))
    food = wealth[seat] - 0.5 * np.mean(wealth[decision.rivals])
    return float(food + end["scores"][0, seat] + 0.6 * waiting + tools)


def _neighbours(decision: Decision, plan: list[int]) -> Iterator[Line]:
    """The plan with one column's dice left out, with dice added to one column, or both."""
    if decision.state["phase"][0] != z.PLACING:
        return
    searcher, placed = decision.searcher, plan[: plan.index(END)]
    bases = {tuple(placed): None}
    for column in sorted({at for at in map(_column, placed) if at is not None}):
        there = [at for at, move in enumerate(placed) if _column(move) == column]
        for gone in (there, there[-1:]):
            bases[tuple(move for at, move in enumerate(placed) if at not in gone)] = None
    seen = {decision.after(*plan).tobytes()}
    for base in bases:
        for moves in _extended(decision, list(base)):
            line = searcher.finish(decision.state, [*moves, END], QUICK)
            if (end := decision.after(*line.moves).tobytes()) not in seen:
                seen.add(end)
                yield line


def _extended(decision: Decision, base: list[int]) -> Iterator[list[int]]:
    """These moves, then with one more die, and with all that fit on that one. Each can end the turn."""
    searcher, state = decision.searcher, decision.state
    for move in base:
        if move not in searcher.legal_moves(state):
            return
        state = searcher.after(state, move)
    for move in searcher.legal_moves(state):
        if move == END:
            yield base
        elif move >> KIND_SHIFT == z.PLACE:
            yield [*base, move]
            run = [move]
            while more := [
                other
                for other in searcher.legal_moves(searcher.after(state, *run))
                if other >> KIND_SHIFT == z.PLACE and _column(other) == _column(move)
            ]:
                run.append(more[-1])
            if len(run) > 1:
                yield base + run


def _column(move: int) -> int | None:
    return move >> 8 & 255 if move >> KIND_SHIFT in (z.PLACE, z.CANDY) else None
