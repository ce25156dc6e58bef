"""Every legal move of a position, valued at the start of the next turn."""

from typing import NamedTuple

import numpy as np

from ratz.bots.ratzzia.rerolls import Rerolls
from ratz.bots.ratzzia.searcher import QUICK, THOROUGH, Chances, Effort, Line, Searcher
from ratz.core.rules import Block
from ratz.kernels.codes import KIND_SHIFT
from ratz.kernels.ratzzia import state as z


class Budget(NamedTuple):
    """The positions to evaluate for a roll and for rerolls, and how far behind a reroll is worth a look."""

    roll: int
    rerolls: int
    margin: float


FOR_ADVICE = Budget(roll=25_000, rerolls=50_000, margin=0.01)

_PLAYOUTS_AT_ONCE, _MOST_ROUNDS = 8, 32
# On a board with a great many plans, the search narrows after this much work on one position.
_THOROUGH_WORK, _NARROW = 150_000, QUICK._replace(width=4)


def rank_lines(searcher: Searcher, state: Block, budget: Budget) -> list[Line]:
    """A line for each legal move, best first."""
    moves = searcher.legal_moves(state)
    rerolls = [move for move in moves if move >> KIND_SHIFT == z.REROLL]
    limit = searcher.work + _THOROUGH_WORK
    lines = [
        best_line(searcher, state, [move], budget, THOROUGH if searcher.work < limit else _NARROW)
        for move in moves
        if move not in rerolls
    ]
    if rerolls:
        lines += Rerolls(searcher, state, budget.rerolls).rank(rerolls, budget.margin)
    seat = state["active"][0]
    # Between equals the shorter way is the easier to follow, and a plan beats a reroll.
    return sorted(lines, key=lambda line: (-round(line.chances[seat], 6), _length(line)))


def best_line(
    searcher: Searcher, state: Block, moves: list[int], budget: Budget, effort: Effort = THOROUGH
) -> Line:
    """These moves, and the best way on until dice must be thrown or the turn is over."""
    state = searcher.after(state, *moves)
    while state["phase"][0] not in (z.STARTING, z.THROWING, z.OVER):
        more = searcher.think(state, effort).moves
        moves, state = moves + more, searcher.after(state, *more)
    if state["phase"][0] == z.THROWING:
        return Line(moves, chances_of_throw(searcher, state, budget))
    return Line(moves, searcher.appraise(state))


def chances_of_throw(searcher: Searcher, state: Block, budget: Budget) -> Chances:
    """Each seat's chance while the dice are in the air."""
    if not state["may_reroll"][0]:
        return Rerolls(searcher, state, budget.rerolls).expect(state)[0]
    limit = searcher.work + budget.roll
    samples: list[Chances] = []
    while searcher.work < limit and len(samples) < _MOST_ROUNDS:
        samples.append(searcher.sample(state, len(samples), _PLAYOUTS_AT_ONCE, turns=1))
    mean = np.maximum(np.concatenate(samples).mean(axis=0), 0)
    chances: Chances = mean / mean.sum()
    return chances


def _length(line: Line) -> int:
    return z.MAX_MOVES if line.moves[0] >> KIND_SHIFT == z.REROLL else len(line.moves)
