"""The luck of a played game: what each throw added to each seat's chance.

It averages zero whatever the network's errors, so taking it off a result removes noise and adds no bias.
"""

import numpy as np
from numpy.typing import NDArray

from ratz.bots.ratzzia.learnt import network_for
from ratz.bots.ratzzia.network import Network
from ratz.bots.ratzzia.searcher import QUICK, Searcher
from ratz.core.engine import rules_of, setup_of
from ratz.core.game import Game
from ratz.kernels.ratzzia.rules import entry
from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.ratzzia.search.workspace import multisets
from ratz.kernels.runtime.codes import DETAIL, KIND_SHIFT


def luck_by_move(game: Game, network: Network | None = None) -> NDArray[np.float64]:
    """A row for each move of the history, which is zero unless the move is a throw."""
    searcher = Searcher(setup_of(game), network or network_for(game.board, game.players))
    state, numbers = searcher.after(rules_of(game).first_state), multisets()
    luck, thrown = np.zeros((len(game.history), game.players)), 0
    for ply, move in enumerate(map(rules_of(game).codes.__getitem__, game.history)):
        if move >> KIND_SHIFT == z.REROLL:
            thrown -= move & DETAIL
        elif move >> KIND_SHIFT == z.DICE:
            if state["may_reroll"][0]:
                throws, thrown = searcher.throws(state, QUICK), 0
            table = throws.first if state["may_reroll"][0] else throws.kept
            luck[ply] = table[numbers[thrown + (move & DETAIL)]] - table[numbers[thrown]]
            thrown += move & DETAIL
        entry.advance(setup_of(game), state, move)
    return luck
