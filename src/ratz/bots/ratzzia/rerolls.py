"""What rerolls are worth: the expectation, over every multiset that can fall, of the best plan for it."""

import collections
import functools
import itertools
import math

import numpy as np

from ratz.bots.ratzzia.searcher import Chances, Line, Searcher
from ratz.core.rules import Block
from ratz.kernels.codes import DETAIL, KIND_SHIFT, pack_faces
from ratz.kernels.ratzzia import state as z
from ratz.kernels.ratzzia.mind import multisets

_GOLDEN = (math.sqrt(5) - 1) / 2


@functools.cache
def _outcomes(dice: int) -> list[tuple[int, float]]:
    """Every throw with its chance, stirred so that the first few are a fair sample."""
    found = []
    for faces in itertools.combinations_with_replacement(range(1, 7), dice):
        orders = math.factorial(dice) / math.prod(map(math.factorial, collections.Counter(faces).values()))
        found.append((pack_faces(list(faces)), orders / 6**dice))
    return [found[index] for index in sorted(range(len(found)), key=lambda index: index * _GOLDEN % 1)]


def at_stake(chance: float) -> float:
    """How much a choice can matter at this chance to win: 1 in an even game, and near 0 in a settled one."""
    return max(4 * chance * (1 - chance), 1e-6)


def with_chance(chances: Chances, seat: int, chance: float) -> Chances:
    """One seat's chance changed, and the rest shared among the others as before."""
    others = np.where(np.arange(len(chances)) == seat, 0, np.maximum(chances, 1e-12))
    chance = min(max(chance, 0.0), 1.0)
    changed: Chances = others * (1 - chance) / others.sum()
    changed[seat] = chance
    return changed


class Rerolls:
    """For one set of unplaced dice. Rerolls that can end in the same dice share those searches."""

    def __init__(self, searcher: Searcher, state: Block, budget: int) -> None:
        self._searcher, self._state = searcher, state
        self._seat = int(state["active"][0])
        self._forecast = searcher.forecast(state)
        self._limit = searcher.work + budget
        self._searched: dict[int, Chances] = {}

    def rank(self, moves: list[int], margin: float) -> list[Line]:
        """These rerolls, best first. Those that the forecast puts over `margin` behind are not searched."""
        rolled = int(self._state["rolled"][0])
        rough = {move: self._rough(rolled - (move & DETAIL)) for move in moves}
        order = sorted(moves, key=lambda move: -rough[move])
        lines: list[Line] = []
        worst = rough[order[0]] - margin * at_stake(rough[order[0]])
        for move in order:
            if lines and (rough[move] < worst or self._searcher.work >= self._limit):
                break
            chances, complete = self.expect(self._searcher.after(self._state, move))
            if complete or not lines:
                lines.append(Line([move], chances))
        lines.sort(key=lambda line: -line.chances[self._seat])
        best = lines[0].chances
        for move in order[len(lines) :]:
            chance = best[self._seat] * rough[move] / max(rough[order[0]], 1e-12)
            lines.append(Line([move], with_chance(best, self._seat, chance)))
        return sorted(lines, key=lambda line: -line.chances[self._seat])

    def expect(self, throwing: Block) -> tuple[Chances, bool]:
        """The chances while the dice are in the air, and whether every throw was searched.

        When the budget runs out, the forecast stands in, corrected by its error on those that were.
        """
        kept = int(throwing["rolled"][0])
        outcomes = _outcomes(int(throwing["rolling"][0]))
        weights: list[float] = []
        results, rough = [], 0.0
        for faces, probability in outcomes:
            if kept + faces not in self._searched:
                if weights and self._searcher.work >= self._limit:
                    continue
                fallen = self._searcher.after(throwing, z.DICE << KIND_SHIFT | faces)
                self._searched[kept + faces] = self._searcher.think(fallen).chances
            weights.append(probability)
            results.append(self._searched[kept + faces])
            rough += probability * self._rough(kept + faces)
        mean = np.average(results, axis=0, weights=weights)
        chance = mean[self._seat] + self._rough(kept) - rough / sum(weights)
        return with_chance(mean, self._seat, chance), len(weights) == len(outcomes)

    def _rough(self, faces: int) -> float:
        return float(self._forecast[multisets()[faces]])
