"""Self-play: the network plays itself, and learns from a store of its recent positions.

Nothing here goes by the clock, so a seed gives the same network every time.
"""

import random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ratz.bots.ratzzia.network import Network
from ratz.bots.ratzzia.searcher import QUICK, Searcher
from ratz.core.rules import Block, Rules
from ratz.kernels.ratzzia.learning import features, updates
from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.ratzzia.search.workspace import new_record

TURNS_A_PLAYER = 60  # A longer game is cut off, and judged by the network.
DECAY = 0.1
_EXPLORING = QUICK._replace(noise=0.4)
_BRANCHES, _BRANCH_TURNS = 3, 12  # Short playouts after each game, from just before its most eventful turns.
_REACH = 0.6  # The λ of TD(λ).
_TIMES_STUDIED, _BATCH = 6, 256
_MOST_WORK = 15_000  # For one call of `advance`, so that a host's other work never waits long.
_LONGEST_WAY = 50  # Towards a higher goal, games start with that much food still needed.


class SelfPlay:
    """`memory` is the number of positions in the store. Only the first `start.units` units learn."""

    def __init__(
        self, rules: Rules, start: Network, seed: int, memory: int = 1 << 17, decay: float = DECAY
    ) -> None:
        self.games = self.turns = 0
        self.error = 0.0  # The running mean squared error of the chances, against their targets.
        self._rows, self._units = features.rows_in_use(rules.setup[0]), start.units
        self.searcher = Searcher(rules.setup, Network(self._rows, start.table(self._rows)))
        self._random = random.Random(f"{seed} {start.games}")
        self._first = first_state(rules)
        self._starts: list[tuple[Block, int]] = []
        self._learner, self._examples = new_record(updates.LEARNER), np.zeros(memory, updates.EXAMPLE)
        self._steps, self._decay = 0, decay

    @property
    def seconds(self) -> float:
        """The work so far, as the time that it takes on one core of a usual computer."""
        return self.searcher.seconds + self._steps * _BATCH * (2.2 + 0.9 * self.searcher.players) * 1e-6

    def network(self) -> Network:
        return Network(self._rows, self.searcher.net["rows"][0, self._rows, : self._units])

    def advance(self, rate: float) -> None:
        """Play a game, a branch or a part of one, and take the steps of this size that its turns earn."""
        players, is_game = self.searcher.players, not self._starts
        start, turns = (self._first, TURNS_A_PLAYER * players) if is_game else self._starts.pop()
        trace = self.searcher.play_out(start, self._random.getrandbits(62), turns, _EXPLORING, _MOST_WORK)
        if len(trace) < turns and trace["state"]["phase"][-1] != z.OVER:
            self._starts.append((trace["state"][-1:].copy(), turns - len(trace)))
        if is_game:
            self.games += 1
            # The network errs most where a throw matters most, and plain games seldom go there.
            drama = np.square(trace["luck"], dtype=float).sum(axis=1) + 1e-9
            for turn in self._random.choices(range(len(trace)), drama.tolist(), k=_BRANCHES):
                if (before := turn - self._random.randrange(2, players + 4)) >= 0:
                    self._starts.append((trace["state"][before : before + 1].copy(), _BRANCH_TURNS))
        self.learn_from(start, trace, rate)

    def learn_from(self, start: Block, trace: NDArray[Any], rate: float) -> None:
        updates.remember(start, trace, _REACH, self._examples, self.turns)
        self.turns += len(trace)
        while self._steps < (self.turns - _BATCH) * _TIMES_STUDIED // _BATCH:
            # The targets of the older half came from a network that knew much less.
            search, oldest, seed = self.searcher, self.turns // 2, self._random.getrandbits(62)
            picks = (oldest, self.turns - oldest, _BATCH, seed)
            error = updates.study(
                search.setup, search.net, search.memory, self._learner, self._examples, *picks
            )
            updates.improve(search.net, self._learner, self._rows, self._units, rate, self._decay)
            self._steps += 1
            self.error += (error - self.error) / min(self._steps, 200)


def first_state(rules: Rules) -> Block:
    """Where games for learning begin."""
    state = rules.first_state.copy()
    state["scores"][0, : rules.players] = max(0, int(rules.setup["goal"][0]) - _LONGEST_WAY)
    return state
