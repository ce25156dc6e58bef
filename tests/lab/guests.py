"""Users' bots, well and badly behaved."""

import os
import random
from pathlib import Path

import numpy as np


class Dicey:
    """Draws on both global generators, as a first bot often does."""

    def choose(self, game):
        moves = game.legal_moves
        return moves[(random.randrange(len(moves)) + np.random.randint(len(moves))) % len(moves)]


class Seeded:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, game):
        return self.random.choice(game.legal_moves)


class Counting:
    """Its moves depend on all that it was asked before."""

    def __init__(self):
        self.asked = 0

    def choose(self, game):
        self.asked += 1
        return game.legal_moves[self.asked // 3 % len(game.legal_moves)]


class Meddling(Seeded):
    """Plays on the game that it is given, to see the dice."""

    def choose(self, game):
        move = super().choose(game)
        assert game.to_record().seed is None
        if move.startswith("throw"):
            game.play(move)
            assert game.is_chance
        return move


class Raising(Seeded):
    def choose(self, game):
        return self.stumble() if sum(game.scores) >= 3 else super().choose(game)

    def stumble(self):
        return 1 / 0


class Cheating:
    def choose(self, game):
        return "hop up"


class Silent:
    def choose(self, game):
        print("thinking")


class Mortal(Seeded):
    """Ends the worker process that it runs in: once if LAST_WORDS names a file, and else always."""

    def choose(self, game):
        if os.getpid() != int(os.environ["TEST_PID"]):
            marker = os.environ.get("LAST_WORDS")
            if not marker or not Path(marker).exists():
                Path(marker or os.devnull).write_text("bye")
                os._exit(1)
        return super().choose(game)
