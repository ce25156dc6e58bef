"""The levels, as someone who plays against them meets them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import ratz
from ratz.bots.ratzzia import player
from ratz.bots.ratzzia.players import PLAYERS
from ratz.core.engine import state_of
from tests.bots.ratzzia.positions import GUARD, board, play_through, position
from tests.samples import TRIAL


def game_of(level, players=2, seed=1, board=None, limit=6000):
    game = ratz.new("ratzzia", players, seed=seed, board=board)
    return play_through(game, [player(level, seat) for seat in range(players)], limit)


@pytest.mark.parametrize("level", PLAYERS)
@pytest.mark.parametrize(("players", "path"), [(2, None), (5, None), (3, TRIAL)])
def test_a_table_of_one_level_finishes_its_game(level, players, path):
    assert game_of(level, players, board=path).is_over


@pytest.mark.parametrize("level", PLAYERS)
def test_seeds_repeat_even_when_threads_think_at_once(level):
    alone = game_of(level, limit=60).history
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda _: game_of(level, limit=60).history, range(3))) == [alone] * 3


@pytest.mark.parametrize("level", PLAYERS)
def test_with_every_die_in_the_cat_row_the_turn_is_ended(level):
    lonely = board(GUARD, dice=1, cat=("any", "any", "any", "="))
    game = position(lonely, *["roll", "dice 3", "place 3 cat", "end"] * 2)
    assert game.legal_moves == ["end"]
    assert player(level, 1).choose(game) == ratz.bot(level).choose(game) == "end"


@pytest.mark.parametrize("level", PLAYERS)
def test_a_win_in_hand_is_taken(level):
    game = position(board(GUARD, dice=3, goal=2), "roll", "dice 1 1 5")
    assert play_through(game, [player(level, 1)]).winners == [0]


def test_hard_rerolls_for_a_win_that_needs_food_from_another_column():
    short = board(("ones", "", [1]), GUARD, dice=3, goal=4, cat=("any",) * 4 + ("=",))
    game = position(short, "roll", "dice 2 2 5", food=[2, 12])
    assert player("hard", 1).choose(game) == "reroll 5"


def test_a_plan_is_dropped_when_the_game_goes_another_way():
    game = position(board(GUARD, dice=3, goal=2), "roll", "dice 1 1 5")
    bot = player("hard", 1)
    assert bot.choose(game) == "place 1 guard"
    game.play("place 5 guard")
    assert bot.choose(game) in game.legal_moves


@pytest.mark.parametrize(
    ("power", "scores", "food", "move"),
    [
        ("gobbler", [0, 2, 10], [0, 20, 1], "steal 2"),
        ("gobbler", [0, 10, 2], [0, 1, 20], "steal 1"),
        ("accountant", [0, 2, 10], [9, 4, 1], "pass left"),
        ("accountant", [0, 10, 2], [9, 1, 4], "pass right"),
    ],
)
def test_easy_spares_whoever_is_last(power, scores, food, move):
    moves = ("roll", "dice 6", "place 6 power", "end")
    game = position(board(GUARD, ("power", power, [6]), dice=1), *moves, players=3, scores=scores, food=food)
    assert player("easy", 1).choose(game) == move


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_the_largest_board_is_searched_within_its_memory(level):
    columns = [(f"c{n}", "gobbler", ["any"] * 12) for n in range(11)]
    guard = ("guard", "safeguard", ["any", "="] * 6)
    largest = board(*columns, guard, cat=["any"] * 11 + ["="], dice=10, candy_dice=6, goal=999, nudge=True)
    game = position(largest, "roll", "dice 1 1 2 2 3 3 4 4 5 6", players=5, candy=[6], food=[5000])
    state_of(game)["jar"] = 0
    assert player(level, 1).choose(game) in game.legal_moves


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_bot_breaks_a_stand_off(level):
    # Completing the pair sacks too little, and leaves the Safeguard to a rival who needs just as little.
    text = "ratzzia 2p winter -/-/-/-/-/-/b3b3b1/-/- - 20,20 20,20 0,0 a place 1224566 r"
    sacked = []
    for quiet_turns in (0, 100):
        game, bot = ratz.new("ratzzia", position=text, seed=1), player(level, 1)
        state_of(game)["quiet"] = quiet_turns
        while game.to_move == 0:
            game.play(bot.choose(game))
        sacked.append(game.scores[0] - 20)
    assert sacked == [0, 2]


def test_quiet_turns_are_counted_and_food_in_a_sack_takes_them_off():
    idle = ["roll", "dice 1 2", "place 1 cat", "end", "roll", "dice 3 4", "place 3 cat", "end"]
    game = position(board(GUARD, dice=2, cat=("any",) * 3 + ("=",)), *idle)
    assert state_of(game)["quiet"][0] == 2
    game = position(game.board, *idle[:4], "roll", "dice 1 1", *["place 1 guard"] * 2, "end")
    assert (game.scores, state_of(game)["quiet"][0]) == ([0, 2], 1)
