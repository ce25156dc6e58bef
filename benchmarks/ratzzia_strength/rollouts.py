"""What a choice is worth, by playing on from it with the luck of each throw taken off.

Rollouts use the quick search and stop after a few rounds, where the network judges. So a loss that shows only
later is missed.
"""

from ratz.bots.ratzzia.searcher import Searcher
from ratz.core.rules import Block
from ratz.kernels.ratzzia.rules import state as z

ROUNDS = 3
_SEEDS = (1 << 62) - 1


def rollout(searcher: Searcher, state: Block, seat: int, seed: int) -> float:
    luck = 0.0
    if state["active"][0] == seat and state["phase"][0] != z.OVER:
        # Finish this turn apart, so that the later ones have the same dice after every choice.
        turn = searcher.play_out(state, ~seed & _SEEDS, 1)
        state, luck = turn["state"].copy(), float(turn["luck"][0, seat])
    if state["phase"][0] == z.OVER:
        return float(state["active"][0] == seat) - luck
    trace = searcher.play_out(state, seed, ROUNDS * searcher.players)
    return float(trace["chances"][-1, seat] - trace["luck"][:, seat].sum() - luck)
