"""The expert's decision: the best few lines of the turn, and playouts to choose between close ones."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratz.bots.ratzzia.ranking import Budget, best_line, rank_lines
from ratz.bots.ratzzia.rerolls import Rerolls, at_stake
from ratz.bots.ratzzia.searcher import THOROUGH, Line, Searcher
from ratz.core.rules import Block
from ratz.kernels.codes import KIND_SHIFT
from ratz.kernels.ratzzia import state as z


class Strength(NamedTuple):
    """`lookahead` counts the positions evaluated in playouts of `turns` turns after the plan."""

    budget: Budget = Budget(roll=40_000, rerolls=130_000, margin=0.015)
    lookahead: int = 120_000
    turns: int = 1


_CANDIDATES = THOROUGH._replace(finalists=5)
# The typical error of the network when it compares two plans, and how far behind a plan may still be best.
_DOUBT, _CLOSE = 0.005, 0.012
_PLAYOUTS_A_ROUND = 4
_FEWEST_PLAYOUTS, _MOST_PLAYOUTS = 12, 400
_SURE = 2.0  # Standard errors.
_CLEAR_ROLL = 0.02


def expert_moves(searcher: Searcher, state: Block, strength: Strength, seed: int) -> list[int]:
    """The next moves, up to the next throw or the end of the turn."""
    seat = int(state["active"][0])
    if state["phase"][0] != z.PLACING:
        return _first_move(searcher, state, strength.budget)
    plans = searcher.best_plans(state, _CANDIDATES)
    best = plans[0].chances[seat]
    rerolls = [move for move in searcher.legal_moves(state) if move >> KIND_SHIFT == z.REROLL]
    if rerolls and best < 1:
        reroll = Rerolls(searcher, state, strength.budget.rerolls).rank(rerolls, strength.budget.margin)[0]
        return reroll.moves if reroll.chances[seat] > best + 1e-6 else plans[0].moves
    close = [plan for plan in plans if plan.chances[seat] > best - _CLOSE * at_stake(best)]
    if len(close) == 1 or best == 1 or not strength.lookahead:
        return plans[0].moves
    lines = [best_line(searcher, state, plan.moves, strength.budget) for plan in close]
    return _race(searcher, state, lines, strength, seed).moves


def _first_move(searcher: Searcher, state: Block, budget: Budget) -> list[int]:
    """Roll, retrieve or use a power. A roll is played out only when the quick look leaves a doubt."""
    quick = searcher.think(state)
    if quick.moves[0] >> KIND_SHIFT == z.ROLL:
        seat = state["active"][0]
        others = [best_line(searcher, state, [move], budget) for move in searcher.legal_moves(state)[1:]]
        doubtful = quick.chances[seat] - _CLEAR_ROLL * at_stake(quick.chances[seat])
        if all(line.chances[seat] < doubtful for line in others):
            return quick.moves
    return rank_lines(searcher, state, budget)[0].moves


def _race(searcher: Searcher, state: Block, lines: list[Line], strength: Strength, seed: int) -> Line:
    """Play on from each line with the same dice, and drop those that fall clearly behind."""
    seat = state["active"][0]
    ends = [searcher.after(state, *line.moves) for line in lines]
    first_look = np.array([line.chances[seat] for line in lines])
    results = np.empty((len(lines), 0))
    running = np.arange(len(lines))
    limit = searcher.work + strength.lookahead
    while len(running) > 1 and searcher.work < limit and results.shape[1] < _MOST_PLAYOUTS:
        dice = seed + results.shape[1]
        more = [searcher.sample(ends[n], dice, _PLAYOUTS_A_ROUND, strength.turns)[:, seat] for n in running]
        results = np.hstack([results, more])
        if results.shape[1] >= _FEWEST_PLAYOUTS:
            lead, error = _leads(results, first_look[running])
            order = np.argsort(-lead, kind="stable")
            order = order[(lead + _SURE * error >= lead.max())[order]]
            running, results = running[order], results[order]
    return lines[int(running[0])]


def _leads(
    results: NDArray[np.float64], first_look: NDArray[np.float64]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each line's lead over the first and its standard error, from the playouts and the network together."""
    differences = results - results[0]
    variance = differences.var(axis=1, ddof=1) / results.shape[1]
    doubt = (_DOUBT * at_stake(first_look[0])) ** 2
    trust = doubt / (doubt + variance)
    lead = trust * differences.mean(axis=1) + (1 - trust) * (first_look - first_look[0])
    return lead, np.sqrt(trust * variance)
