"""All that a throw can bring: each multiset of new dice, with its odds and what the table says of it."""

import functools
import itertools
import math

import numpy as np
from numpy.typing import NDArray

from ratz.bots.ratzzia.searcher import Chances, Throws
from ratz.core.rules import Block
from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.ratzzia.search.workspace import multisets
from ratz.kernels.runtime.codes import KIND_SHIFT, pack_faces

Counts = NDArray[np.int64]  # In the last axis, how many dice show each face from 1 to 6.

_SHIFTS = 4 * np.arange(6, dtype=np.int64)
_TINY = 1e-9


class Outcomes:
    """For a state whose dice are in the air. Each array has a row for each outcome."""

    def __init__(self, table: Throws, state: Block) -> None:
        self._faces, self.odds = _throws_of(int(state["rolling"][0]))
        numbers, kept = multisets(), int(state["rolled"][0])
        rows = [numbers[kept + faces] for faces in self._faces.tolist()]
        self.chances: Chances = table.kept[rows]
        new, self.kept = counts_of(self._faces), counts_of(kept)
        self.needs = counts_of(table.needs[rows])
        due = state["wants"][0, z.CAT]
        self.taken = new[:, due - 1] if due != z.ANY else np.zeros(len(rows), np.int64)  # By the cat.

    def move(self, outcome: int) -> int:
        return z.DICE << KIND_SHIFT | int(self._faces[outcome])


def counts_of(faces: int | Counts) -> Counts:
    """Multisets packed as in a move, unpacked."""
    return np.asarray(faces, np.int64)[..., None] >> _SHIFTS & 15


def shifted(chances: Chances, first: Chances, second: Chances) -> Chances:
    """First looks, with each seat's odds changed as a second look changed them elsewhere. A win stays one."""
    changed = np.maximum(chances, 0) * ((second + _TINY) / (first + _TINY))
    shares: Chances = changed / changed.sum(axis=-1, keepdims=True)
    return shares


@functools.cache
def _throws_of(dice: int) -> tuple[Counts, Chances]:
    throws = itertools.combinations_with_replacement(range(1, 7), dice)
    faces = np.array([pack_faces(list(throw)) for throw in throws], np.int64)
    repeats = [math.prod(map(math.factorial, counts)) for counts in counts_of(faces).tolist()]
    return faces, math.factorial(dice) / np.array(repeats, float) / 6**dice
