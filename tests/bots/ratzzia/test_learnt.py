"""A board without weights is learnt when it is first needed."""

import dataclasses
import subprocess
import sys

import pytest

import ratz
from ratz.bots.ratzzia import learnt, network_for
from ratz.bots.ratzzia.lesson import Lesson
from ratz.games.ratzzia.board import board_from_data, load_board
from tests.samples import TRIAL

BOARD = load_board(TRIAL)


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("RATZ_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setattr(learnt, "_unsaved", {})


def cached():
    return sorted(learnt.cache_folder().glob("*.npz"))


def forbid_lessons(monkeypatch):
    monkeypatch.setattr(Lesson, "step", lambda _: pytest.fail("a lesson began"))


def test_a_die_goes_on_a_space_with_much_food(monkeypatch):
    monkeypatch.setenv("RATZ_LESSON_SECONDS", "4")
    data = load_board("winter").to_data()
    data["column"][4]["spaces"][0]["food"] = 20
    game = ratz.new("ratzzia", board=board_from_data(data), dice="manual")
    for move in ("roll", "dice 1 3 4 5 5 5 6", "reroll 1", "dice 1"):
        game.play(move)
    assert "place 5 fives" in ratz.analyse(game).moves[0].plan


def test_a_lesson_is_announced_once_and_gives_the_same_weights_every_time(capsys, monkeypatch):
    game = ratz.new("ratzzia", 3, board=BOARD)
    first = network_for(game)
    assert "Learning the board “Trial” for 3 players" in capsys.readouterr().err
    assert first.games > 0
    cached()[0].unlink()
    assert (network_for(game).weights == first.weights).all()
    capsys.readouterr()
    forbid_lessons(monkeypatch)
    renamed = dataclasses.replace(BOARD, name="Mine", goal=BOARD.goal - 2)
    assert (network_for(ratz.new("ratzzia", 3, board=renamed)).weights == first.weights).all()
    assert capsys.readouterr().err == ""


def test_the_rules_and_random_players_need_no_lesson(monkeypatch):
    forbid_lessons(monkeypatch)
    game = ratz.new("ratzzia", board=BOARD, seed=1)
    for _ in range(20):
        game.play(ratz.bot("random").choose(game))
    assert ratz.simulate("ratzzia", bots="random", board=BOARD, games=2, max_steps=50).games == 2


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_simulation_learns_each_board_whatever_its_dice(level):
    for dice in (6, 8):
        board = dataclasses.replace(load_board("winter"), dice=dice)
        ratz.simulate("ratzzia", bots=level, board=board, games=1, workers=1)
    assert len(cached()) == 2


def test_processes_that_ask_at_once_share_one_lesson():
    program = f"import ratz; ratz.analyse(ratz.new('ratzzia', board={str(TRIAL)!r}))"
    runs = [subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE) for _ in range(2)]
    assert sum(run.communicate()[1].count(b"Learning the board") for run in runs) == 1
    assert [run.returncode for run in runs] == [0, 0]


def test_the_cache_is_bounded(monkeypatch):
    monkeypatch.setattr(learnt, "MOST_FILES", 2)
    for players in (2, 3, 4):
        learnt.network_for(BOARD, players)
    assert [path.name.split("-")[1] for path in sorted(cached(), key=lambda p: p.name[17:])] == ["3p", "4p"]


def test_without_a_writable_folder_a_lesson_lasts_for_the_process(tmp_path, monkeypatch):
    (tmp_path / "data").touch()
    first = learnt.network_for(BOARD, 2)
    forbid_lessons(monkeypatch)
    assert learnt.network_for(BOARD, 2) is first


def test_a_damaged_lesson_is_learnt_again():
    first = learnt.network_for(BOARD, 2)
    cached()[0].write_bytes(b"PK")
    assert (learnt.network_for(BOARD, 2).weights == first.weights).all()


def test_food_in_the_sack_counts_far_from_a_high_goal():
    board = dataclasses.replace(load_board("winter"), goal=200)
    games = [ratz.new("ratzzia", board=board, head_start=[sack, 0]) for sack in (0, 6, 12)]
    chances = [ratz.analyse(game).win_chances[0] for game in games]
    assert chances[0] + 0.02 < chances[1] < chances[2] - 0.02
