"""The ways to give a board, and what a board can say besides its spaces."""

import json

import pytest

import ratz
from ratz.games.ratzzia.board import board_from_data, load_board, parse_board, why_nobody_wins
from tests.commands.running import run
from tests.samples import TRIAL

PANTRY = load_board("pantry").to_data()


def board_of(source):
    return ratz.new("ratzzia", board=source).board


@pytest.mark.parametrize(("asked", "name"), [("winter", "Winter"), (" WINTER", "Winter"), (None, "Harvest")])
def test_a_board_is_found_by_name(asked, name):
    assert board_of(asked).name == name
    assert parse_board(run("board", "export", *filter(None, [asked])).out) == board_of(asked)


def test_a_file_comes_before_a_name_and_a_folder_does_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "winter").write_bytes(TRIAL.read_bytes())
    (tmp_path / "pantry").mkdir()
    assert (board_of("winter"), board_of("pantry")) == (board_of(TRIAL), load_board("pantry"))
    assert (
        "on Pantry" in run("simulate", "ratzzia", "--board", "pantry", "--bots", "random", "--games", 1).out
    )


def test_a_mistyped_name_gets_a_suggestion():
    with pytest.raises(ratz.BoardError, match="did you mean 'winter'"):
        board_of("wintre")
    assert "did you mean 'winter'" in run("board", "export", "wintre").err


def test_a_board_or_a_dict_will_do():
    board = board_of(PANTRY | {"goal": 12})
    assert (board.goal, board_of(board)) == (12, board)
    with pytest.raises(ratz.BoardError, match="a name, a file, a Board or a dict"):
        board_of(7)


def test_start_food_is_dealt_and_kept_in_a_record(tmp_path):
    ratz.new("ratzzia", 3, board=PANTRY | {"start_food": [9, 0, "2", 1, 1]}).save(tmp_path / "game.ratz")
    assert ratz.load(tmp_path / "game.ratz").view()["food"] == [9, 0, 2]


def test_only_what_changes_play_changes_the_fingerprint():
    named = [{**PANTRY["column"][0], "name": "Änne"}, *PANTRY["column"][1:]]
    same = board_from_data(PANTRY | {"start_food": [3, 4, 5, 6, 7], "column": named})
    assert same.fingerprint == load_board("pantry").fingerprint == "1bd62c3ad791f52f"
    assert board_from_data(PANTRY | {"start_food": [0] * 5}).fingerprint != same.fingerprint
    assert board_of(parse_board(same.to_toml())).columns[0].name == "Änne"


@pytest.mark.parametrize("food", [3, [3, 4], [1] * 6, [3, 4, 5, 6, -1], [3, 4, 5, 6, 100], [1, 1, 1, 1, "x"]])
def test_impossible_start_food_is_refused(food):
    with pytest.raises(ratz.BoardError, match="from 0 to 99 for each of the 5 seats"):
        board_from_data(PANTRY | {"start_food": food})


BARE = [{**c, "food": 0, "spaces": [{**s, "food": 0} for s in c["spaces"]]} for c in PANTRY["column"]]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({}, None),
        ({"dice": 1}, "too_few_dice"),
        ({"dice": 2}, None),  # The candy dice make up the six.
        ({"dice": 2, "candy_dice": 1}, "too_few_dice"),
        ({"column": BARE}, "no_food"),
        ({"column": BARE, "goal": 6}, None),
    ],
)
def test_a_board_on_which_nobody_can_win_gets_a_warning(tmp_path, change, code):
    board = board_from_data(PANTRY | change)
    assert getattr(why_nobody_wins(board), "code", None) == code
    (tmp_path / "board.toml").write_text(board.to_toml())
    assert ("nobody can win" in run("board", "check", tmp_path / "board.toml").out) == bool(code)
    assert ("warning" in json.loads(run("board", "check", tmp_path / "board.toml", "--json").out)) == bool(
        code
    )


@pytest.mark.parametrize("name", ["harvest", "winter"])
def test_the_published_structure_is_kept(name):
    board, pantry = board_of(name), load_board("pantry")
    assert [(c.id, c.power) for c in board.columns] == [(c.id, c.power) for c in pantry.columns]
    assert (board.dice, board.goal, board.start_food) == (7, 25, (3, 4, 5, 6, 7))
    assert [space.die for space in board.cat].count("any") == 2
    spaces = [*board.cat, *(space for column in board.columns for space in column.spaces)]
    fillers = [space.players for space in spaces if space.players > 2]
    assert len(fillers) <= 7
    assert max(fillers) == 4
