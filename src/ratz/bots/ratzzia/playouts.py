"""What a choice is worth, by playing on from it with the luck of each throw taken off.

Playouts use the quick search and stop after a few rounds, where the network judges. So a loss that shows only
later is missed.
"""

from ratz.bots.interface import PLAYOUT_ROUNDS, Playout
from ratz.bots.ratzzia.advice import network_for
from ratz.bots.ratzzia.searcher import Searcher
from ratz.core.engine import active_seat, setup_of, state_of
from ratz.core.game import Game
from ratz.kernels.ratzzia.rules import state as z

_SEEDS = (1 << 62) - 1


def playout_for(game: Game) -> Playout:
    searcher, seat = Searcher(setup_of(game), network_for(game)), active_seat(game)

    def play_out(after: Game, seed: int) -> float:
        state, luck = searcher.after(state_of(after)), 0.0
        state["quiet"] = 0  # Only the position counts, not the turns that led to it.
        if state["active"][0] == seat and state["phase"][0] != z.OVER:
            # Finish this turn apart, so that the later ones have the same dice after every choice.
            turn = searcher.play_out(state, ~seed & _SEEDS, 1)
            state, luck = turn["state"].copy(), float(turn["luck"][0, seat])
        if state["phase"][0] == z.OVER:
            return float(state["active"][0] == seat) - luck
        trace = searcher.play_out(state, seed, PLAYOUT_ROUNDS * searcher.players)
        return float(trace["chances"][-1, seat] - trace["luck"][:, seat].sum() - luck)

    return play_out
