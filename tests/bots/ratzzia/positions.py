"""Small boards and positions for the Ratzzia players."""

import numpy as np

import ratz
from ratz.bots.ratzzia.network import Network
from ratz.bots.ratzzia.searcher import Searcher
from ratz.core.engine import setup_of, state_of
from ratz.games import rules_for
from ratz.games.ratzzia.board import board_from_data
from ratz.kernels.ratzzia.learning import features
from ratz.lab.training.rules_of_thumb import rules_of_thumb


def board(*columns, cat=("any", "any", "="), **keys):
    """A board from (id, power, dice asked for) for each column."""
    tables = [
        {"id": name, "power": power, "food": 1, "spaces": [{"die": die} for die in dice]}
        for name, power, dice in columns
    ]
    return board_from_data({"cat": {"spaces": [{"die": die} for die in cat]}, "column": tables, **keys})


GUARD = ("guard", "safeguard", ("any", "="))


def position(board, *moves, players=2, **fields):
    """A game with manual dice, with these fields of its state set before the moves."""
    game = ratz.Game(rules_for("ratzzia", players, board), seed=None)
    for name, values in fields.items():
        state_of(game)[name][0, : len(values)] = values
    for move in moves:
        game.play(move)
    return game


def odd_network(game, units=16):
    """Random weights: it has an opinion on every feature, and no two plans tie."""
    rows = features.rows_in_use(setup_of(game)[0])
    return Network(rows, np.random.default_rng(5).normal(0, 0.1, (len(rows), units)).astype(np.float32))


def searcher(game, network=None):
    return Searcher(setup_of(game), network or rules_of_thumb(setup_of(game)))


def play_through(game, players, limit=6000):
    while not game.is_over and len(game.history) < limit:
        game.play(players[game.to_move].choose(game))
    return game
