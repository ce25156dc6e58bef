"""The levels are in order, and none owes its strength to a look at the dice to come."""

import functools
import math
import statistics

import pytest

import ratz
from benchmarks.ratzzia_strength.duels import duel
from ratz.bots.ratzzia.players import PLAYERS
from ratz.games.ratzzia.board import load_board
from tests.bots.playing import after, positions
from tests.bots.ratzzia.positions import play_through


@pytest.mark.parametrize(
    ("stronger", "weaker", "games"),
    [("easy", "random", 8), ("medium", "easy", 30), ("hard", "medium", 30), ("expert", "hard", 16)],
)
def test_each_level_beats_the_one_below_with_luck_taken_off(stronger, weaker, games):
    entrants = (functools.partial(ratz.bot, level) for level in (stronger, weaker))
    shares = duel(load_board("winter"), 2, *entrants, games).adjusted
    assert statistics.fmean(shares) - 2 * statistics.stdev(shares) / math.sqrt(games) > 0.5


@pytest.fixture(scope="module")
def before_a_throw():
    """Positions in which the dice to come matter: a player may reroll, or take dice back before rolling."""
    game = ratz.new("ratzzia", 3, seed=4, board="winter")
    play_through(game, [ratz.bot("medium", seat) for seat in range(3)], limit=600)
    choices = [at for at in positions(game) if len(at.legal_moves) > 1]
    rolls = [at for at in choices if "roll" in at.legal_moves]
    rerolls = [at for at in choices if any(move.startswith("reroll") for move in at.legal_moves)]
    assert min(len(rolls), len(rerolls)) > 1
    return [at.position for at in rolls[:4] + rerolls[:8]]


def depends_on_the_dice_to_come(choose, position):
    games = [ratz.new("ratzzia", position=position, board="winter", seed=seed) for seed in range(3)]
    games.append(games[0].at(0))  # Nobody knows its dice.
    chosen = {choose(game) for game in games}
    assert all(game.history == [] for game in games)
    return len(chosen) > 1


@pytest.mark.parametrize("level", PLAYERS)
def test_a_bot_is_blind_to_the_dice_to_come(level, before_a_throw):
    def choose(game):
        return ratz.bot(level, seed=1).choose(game)

    assert [at for at in before_a_throw if depends_on_the_dice_to_come(choose, at)] == []


def test_a_player_who_peeks_would_be_caught(before_a_throw):
    def for_the_highest_dice(game):
        return max(game.legal_moves, key=lambda move: sum(after(game, move).view()["rolled"]))

    assert any(depends_on_the_dice_to_come(for_the_highest_dice, at) for at in before_a_throw)
