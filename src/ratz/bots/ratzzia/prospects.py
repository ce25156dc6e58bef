"""How a throw will end if the mover plays on well, read from the search's table of throws."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratz.bots.ratzzia.outcomes import counts_of
from ratz.bots.ratzzia.searcher import THOROUGH, Chances, Searcher, Throws
from ratz.core.rules import Block
from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.ratzzia.search.workspace import multisets
from ratz.kernels.runtime.codes import KIND_SHIFT

Rows = NDArray[np.bool_]

_MOST_SEARCHED = 126  # The outcomes of four dice.


class Prospect(NamedTuple):
    """A row for each way that the dice can lie in the end."""

    faces: NDArray[np.int32]
    odds: Chances
    worth: Chances  # The mover's chance to win.
    fills: NDArray[np.int64]  # A bit for each column. The cat row's stands for a hunt.

    def how_often(self, rows: Rows) -> float:
        return float(self.odds[rows].sum())

    def filling(self, *columns: int) -> Rows:
        """The rows that fill any of these."""
        rows: Rows = self.fills & sum(1 << column for column in columns) > 0
        return rows

    def fills_odds(self, *columns: int) -> float:
        return self.how_often(self.filling(*columns))

    @property
    def win_odds(self) -> float:
        return self.how_often(self.worth >= 1)


def prospect_of(searcher: Searcher, table: Throws, state: Block) -> Prospect:
    """For a state whose dice are in the air."""
    lattice, kept = searcher.memory["lattice"][0], int(state["rolled"][0])
    dice = int(counts_of(kept).sum() + state["rolling"][0])
    sizes = [np.arange(*lattice["smaller"][size : size + 2]) for size in range(dice + 1)]
    worth, whole = table.kept[:, state["active"][0]], sizes[-1]
    due, owed = state["wants"][0, z.CAT], searcher.setup["height"][0, z.CAT] - state["filled"][0, z.CAT]
    taken = counts_of(lattice["faces"][: len(worth)])[:, due - 1] if due != z.ANY else np.zeros(len(worth))

    def thrown(odds: Chances) -> Chances:
        for rows in sizes[:-1]:
            more = lattice["plus"][1:, rows].ravel()
            odds += np.bincount(more, np.tile(odds[rows] / 6, 6), len(odds))
        return odds[whole]

    odds = thrown(1.0 * (np.arange(len(worth)) == multisets()[kept]))
    if state["may_reroll"][0]:
        keep = np.arange(len(worth))  # For each throw, the best part of it to keep.
        for rows in sizes[:-1]:
            for face in range(1, 7):
                free = rows[taken[rows] >= owed] if face == due else rows
                above, part = lattice["plus"][face, free], keep[free]
                keep[above] = np.where(worth[part] > worth[keep[above]], part, keep[above])
        odds = thrown(np.bincount(keep[whole], odds, len(worth)).astype(float))
    fills = table.fills[whole] | (taken[whole] >= owed).astype(np.int64) << z.CAT
    return Prospect(lattice["faces"][whole], odds, worth[whole], fills)


def searched(
    searcher: Searcher, prospect: Prospect, state: Block, work: int
) -> tuple[Prospect, dict[int, list[int]]]:
    """A reroll's prospect and plans by each outcome's own search, since the table overlooks some plans.

    Of many outcomes, an even sample stands for the rest. Those keep a trace of their odds, to stay possible.
    Once `work` is done, the table stands for those that are left.
    """
    faces, odds, worth, fills = prospect.faces, prospect.odds, prospect.worth.copy(), prospect.fills.copy()
    rows = np.flatnonzero(odds)
    if len(rows) > _MOST_SEARCHED:
        rows = rows[np.argsort(worth[rows], kind="stable")]
        rows = rows[np.searchsorted(odds[rows].cumsum(), (np.arange(_MOST_SEARCHED) + 0.5) / _MOST_SEARCHED)]
        odds = 0.99 * np.bincount(rows, minlength=len(odds)) / _MOST_SEARCHED + 0.01 * odds
    plans, limit = {}, searcher.work + work
    for row in dict.fromkeys(rows.tolist()):
        if searcher.work >= limit:
            break
        lying = searcher.after(state, z.DICE << KIND_SHIFT | int(faces[row] - state["rolled"][0]))
        plans[row], chances = searcher.think(lying, THOROUGH)
        full = searcher.after(lying, *plans[row][:-1])["wanting"][0, z.FULL]
        worth[row], fills[row] = chances[state["active"][0]], fills[row] & 1 << z.CAT | int(full)
    return Prospect(faces, odds, worth, fills), plans
