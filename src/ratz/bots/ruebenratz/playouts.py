"""What a choice is worth with three or four players, by playing on from it."""

import numpy as np

from ratz.bots.interface import PLAYOUT_ROUNDS, Playout
from ratz.core.engine import active_seat, setup_of, state_of
from ratz.core.game import Game
from ratz.kernels.ruebenratz.search import playout
from ratz.kernels.ruebenratz.search.standings import standings


def playout_for(game: Game) -> Playout:
    table = standings(game.players, int(state_of(game)["carrots_left"][0]) + sum(game.scores))
    memory, seat, turns = np.zeros(1, playout.MEMORY), active_seat(game), PLAYOUT_ROUNDS * game.players

    def play_out(after: Game, seed: int) -> float:
        playout.play_out(setup_of(game), state_of(after), table, memory, seat, turns, seed)
        return float(memory["result"][0])

    return play_out
