"""Ways for the bots' tests to reach a position and check its value."""

import pytest

import ratz
from ratz.coach import win_chances

RUEBENRATZ = [("ruebenratz", players) for players in (2, 3, 4)]
TABLES = [*RUEBENRATZ, ("ratzzia", 2), ("ratzzia", 5)]


def played(name, levels, seed, most=5000):
    """A game between bots, to its end or for `most` decisions."""
    game = ratz.new(name, len(levels), seed)
    bots = [ratz.bot(level, seed + seat) for seat, level in enumerate(levels)]
    for _ in range(most):
        if not game.is_over:
            game.play(bots[game.to_move].choose(game))
    return game


def scripted(name, moves, players=2, board=None):
    """Ratzzia's scripts are for Winter, unless they name a board."""
    board = board or ("winter" if name == "ratzzia" else None)
    game = ratz.new(name, players, board=board, dice="manual")
    for move in moves.split(","):
        game.play(move)
    return game


def positions(game, step=1):
    return [game.at(ply) for ply in range(0, len(game.history) + 1, step)]


def after(game, move):
    following = game.copy()
    following.play(move)
    return following


def advice(game):
    return {move.move: move for move in ratz.analyse(game).moves}


def assert_exact(finished):
    """Every value follows from those after it. With the right values at the end, that makes them exact."""
    for game in positions(finished)[:-1]:
        analysis = ratz.analyse(game)
        assert analysis.exact
        if game.is_chance:
            outcomes = [odds * win_chances(after(game, move))[0] for move, odds in game.chance_outcomes()]
            assert analysis.win_chances[0] == pytest.approx(sum(outcomes), abs=2e-5)
            continue
        values = {move: win_chances(after(game, move))[game.to_move] for move in game.legal_moves}
        assert {move.move: move.win_chance for move in analysis.moves} == pytest.approx(values, abs=2e-5)
        assert analysis.win_chances[game.to_move] == pytest.approx(max(values.values()), abs=2e-5)
