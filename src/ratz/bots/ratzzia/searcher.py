"""The compiled searches, for one board and one network."""

import math
import threading
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratz.bots.ratzzia.network import Network
from ratz.core.rules import Block
from ratz.kernels.ratzzia.rules import entry
from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.ratzzia.search import entry as searches
from ratz.kernels.ratzzia.search.workspace import FILLS_LANE, NEEDS_LANE, new_workspace

Chances = NDArray[np.float64]


class Effort(NamedTuple):
    """The fields of `kernels.ratzzia.search.workspace.EFFORT`."""

    finalists: int = 1
    patience: float = 0.0
    optimism: float = 0.0
    judged: int = 2500
    noise: float = 0.0
    hunts: bool = True


QUICK = Effort()
THOROUGH = Effort(patience=0.15, optimism=0.08, judged=5000)


class Line(NamedTuple):
    """Move codes, and each seat's chance after them."""

    moves: list[int]
    chances: Chances


class Throws(NamedTuple):
    """Each seat's chance by the number of a multiset of dice, with the other dice still to fall."""

    kept: Chances  # With no reroll to follow.
    first: Chances  # With one.
    # For whole throws: the columns that the best plan fills, and the faces it needs.
    fills: NDArray[np.int64]
    needs: NDArray[np.int64]


def thawed(state: bytes) -> Block:
    return np.frombuffer(bytearray(state), z.STATE)


class _Memory(threading.local):
    """Kernels run without the GIL, so each thread thinks in its own record."""

    def __init__(self) -> None:
        self.workspace = workspace = new_workspace()
        self.effort, self.work, self.chances = workspace["effort"], workspace["work"], workspace["chances"][0]
        self.choice, self.finalists = workspace["choice"][0], workspace["finalists"][0]
        self.throws = workspace["throws"][0]


_memory = _Memory()


class Searcher:
    """`work` counts the positions evaluated. Effort is limited by it, never by time, so seeds repeat."""

    def __init__(self, setup: Block, network: Network, finishing: Effort = THOROUGH) -> None:
        self.setup, self.network, self.net = setup, network, network.block
        self.players = int(setup["players"][0])
        self.work, self._finishing = 0, finishing

    @property
    def seconds(self) -> float:
        """The work so far, as the time that it takes on one core of a usual computer."""
        return self.work * (0.35 + 0.22 * self.players) * 1e-6

    @property
    def memory(self) -> NDArray[Any]:
        return _memory.workspace

    def after(self, state: Block, *moves: int) -> Block:
        state = thawed(state.tobytes())
        for move in moves:
            entry.advance(self.setup, state, move)
        return state

    def legal_moves(self, state: Block) -> list[int]:
        found = np.empty(z.MAX_MOVES, np.int32)
        moves: list[int] = found[: entry.list_moves(self.setup, state, found)].tolist()
        return moves

    def appraise(self, state: Block) -> Chances:
        """The network's word on a new turn or a finished game."""
        searches.appraise(self.setup, self.net, _memory.workspace, state)
        return self._chances(_memory.chances)

    def think(self, state: Block, effort: Effort = QUICK, seed: int = 0) -> Line:
        """The best next moves at one look."""
        _memory.effort[0] = effort
        searches.think(self.setup, self.net, _memory.workspace, state, seed)
        self.work += int(_memory.work[0])
        return self._line(_memory.choice)

    def finish(self, state: Block, moves: list[int], effort: Effort | None = None) -> Line:
        """These moves, and the best way on to the end of the turn at one look. No dice may be due."""
        state = self.after(state, *moves)
        while state["phase"][0] not in (z.STARTING, z.OVER):
            more = self.think(state, effort or self._finishing).moves
            moves, state = moves + more, self.after(state, *more)
        return Line(moves, self.appraise(state))

    def best_plans(self, state: Block, effort: Effort) -> list[Line]:
        """The best ways to place the dice as they lie, best first."""
        self.think(self.without_reroll(state), effort)
        return [self._line(plan) for plan in _memory.finalists["lines"][: _memory.finalists["count"]]]

    def throws(self, state: Block, effort: Effort) -> Throws:
        """The table for dice that are in the air, or that may still be rerolled."""
        self.think(state, effort)
        size = math.comb(int(_memory.throws["dice"]) + 6, 6)
        kept, first = (_memory.throws[name][:size].astype(float) for name in ("kept", "first"))
        notes = (kept[:, lane].astype(np.int64) for lane in (FILLS_LANE, NEEDS_LANE))
        return Throws(kept[:, : self.players], first[:, : self.players], *notes)

    def play_out(
        self, state: Block, seed: int, turns: int, effort: Effort = QUICK, work: int = 1 << 62
    ) -> NDArray[Any]:
        """The ends of the next turns, as `search.entry.TURN` records. No turn begins after `work`."""
        trace = np.zeros(turns, searches.TURN)
        _memory.effort[0] = effort
        rows = searches.play_out(self.setup, self.net, _memory.workspace, state, seed, work, trace)
        self.work += int(_memory.work[0])
        return trace[:rows]

    def without_reroll(self, state: Block) -> Block:
        state = self.after(state)
        state["may_reroll"] = False
        return state

    def _line(self, plan: Any) -> Line:
        return Line(plan["moves"][: plan["length"]].tolist(), self._chances(plan["chances"]))

    def _chances(self, chances: NDArray[np.float32]) -> Chances:
        return chances[: self.players].astype(float)
