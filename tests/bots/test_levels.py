"""What every level of bot promises, in both games."""

import pickle
import subprocess
import sys

import pytest

import ratz
from benchmarks.matches import match
from ratz.bots import LEVELS
from tests.bots.playing import RUEBENRATZ, played, positions, scripted
from tests.samples import CLASSIC


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("name", "players"), RUEBENRATZ)
def test_every_level_finishes_its_games(name, players, level):
    assert all(played(name, [level] * players, seed).is_over for seed in range(5))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ["ruebenratz", "ratzzia"])
def test_a_seed_repeats_a_game(name, level):
    first, second = (played(name, [level] * 2, seed=5, most=20) for _ in range(2))
    assert first.history == second.history


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_is_blind_to_the_dice_to_come(level):
    game = played("ruebenratz", ["easy"] * 3, seed=2, most=40)
    blind = game.at(len(game.history))
    assert ratz.bot(level, 1).choose(game) == ratz.bot(level, 1).choose(blind)
    assert game.history == blind.history


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_whose_dice_are_all_in_the_cat_row_ends_at_once(level, tmp_path):
    board = tmp_path / "two-dice.toml"
    board.write_text(CLASSIC.read_text().replace("dice = 7", "dice = 2"))
    game = scripted(
        "ratzzia",
        "roll, dice 3 4, place 3 cat, place 4 cat, end, roll, dice 1 2, place 1 annie, end",
        board=board,
    )
    assert game.legal_moves == ["end"]
    assert ratz.bot(level).choose(game) == "end"


@pytest.mark.parametrize(
    ("challenger", "field", "games"), [("easy", "random", 30), ("medium", "easy", 90), ("hard", "easy", 60)]
)
@pytest.mark.parametrize(("name", "players"), RUEBENRATZ)
def test_stronger_levels_win_more(name, players, challenger, field, games):
    result = match(name, players, challenger, field, games)
    assert result.share - result.margin > 1 / players


@pytest.mark.parametrize(("name", "players"), RUEBENRATZ)
def test_each_level_gives_away_less_than_the_one_below(name, players):
    """Wins would take thousands of games to tell the top levels apart; the cost of their moves doesn't."""
    lost = dict.fromkeys(LEVELS, 0.0)
    for seed in range(3):
        for game in positions(played(name, ["hard"] * players, seed)):
            if game.legal_moves:
                values = {move.move: move.win_chance for move in ratz.analyse(game).moves}
                for level in LEVELS:
                    lost[level] += (
                        max(values.values()) - values[ratz.bot(level, len(game.history)).choose(game)]
                    )
    assert lost["random"] > lost["easy"] > lost["medium"] > lost["hard"] > lost["expert"] == 0


def test_medium_goes_for_the_best_chance_of_hitting():
    throws = [ratz.bot("medium").choose(scripted("ruebenratz", f"flip 0, stalk {n}")) for n in range(1, 9)]
    assert throws == ["throw 1"] * 3 + ["throw 2"] * 5
    assert (
        ratz.bot("medium").choose(scripted("ruebenratz", "flip 0, stalk 9, throw 2, dice 1 2")) == "hop ccw"
    )


def test_easy_makes_mistakes_but_never_passes_a_carrot():
    def choices(moves):
        return {ratz.bot("easy", seed).choose(scripted("ruebenratz", moves)) for seed in range(40)}

    assert choices("flip 0, stalk 14") == {"throw 1", "throw 2"}
    assert choices("flip 0, stalk 14, throw 1, dice 2") == {"hop ccw"}


def test_expert_goes_for_the_stalk_once_the_game_is_decided():
    game = played("ruebenratz", ["expert", "random"], seed=1)
    decided = [p for p in positions(game) if p.legal_moves and max(p.scores) >= 8]
    assert decided
    assert all(ratz.bot("expert").choose(p) == ratz.bot("medium").choose(p) for p in decided)


def test_a_level_is_read_as_people_type_it():
    assert ratz.bot(" Expert ").level == "expert"
    with pytest.raises(ratz.RatzError, match="no bot level 'best'; choose from random, easy"):
        ratz.bot("best")


def test_a_bot_says_why_it_has_no_move():
    with pytest.raises(ratz.RatzError, match="chance is due"):
        ratz.bot("hard").choose(scripted("ruebenratz", "flip 0"))
    with pytest.raises(ratz.RatzError, match="the game is over"):
        ratz.bot("hard").choose(played("ruebenratz", ["medium"] * 2, seed=1))


def test_a_pickled_bot_goes_on_alike():
    game, bot = ratz.new("ruebenratz"), ratz.bot("random")
    twin = pickle.loads(pickle.dumps(bot))
    assert [bot.choose(game) for _ in range(9)] == [twin.choose(game) for _ in range(9)]


def test_making_a_bot_imports_no_compiler():
    code = "import sys, ratz; ratz.bot('expert'); sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
