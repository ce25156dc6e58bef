"""The verdict on one decision."""

import json

import pytest

import ratz
from ratz.coach import grade
from tests.bots.playing import after, scripted


def test_a_wrong_hop_is_a_blunder_and_the_right_one_is_best():
    game = scripted("ruebenratz", "flip 0, stalk 3, throw 1, dice 3")
    wrong, right = (grade(after(game, move)) for move in ("hop ccw", "hop cw"))
    assert (wrong.ply, wrong.end, wrong.kind, wrong.verdict, wrong.better.move) == (
        4,
        5,
        "hop",
        "blunder",
        "hop cw",
    )
    assert (right.cost, right.verdict, right.played) == (0, "best", right.better)
    assert json.loads(json.dumps(wrong.to_data()))["played"]["plan"] == ["hop ccw"]


def test_the_latest_decision_is_found_behind_its_throw():
    game = scripted("ruebenratz", "flip 0, stalk 3, throw 2, dice 1 3")
    assert grade(game) == grade(game, 2)
    assert grade(game).played.move == "throw 2"
    assert grade(game, 3) is grade(ratz.new("ratzzia")) is None


def test_a_placement_is_not_finished_before_its_end():
    game = scripted("ratzzia", "roll, dice 1 3 3 3 3 5 6, reroll 1, dice 5, place 3 threes, place 3 threes")
    so_far, whole = grade(game), grade(after(game, "end"))
    assert (so_far.ply, so_far.end, so_far.finished, whole.end, whole.finished) == (4, 6, False, 7, True)
    assert "place 3 threes" in so_far.played.plan[2:]
    assert so_far.cost + 0.02 < whole.cost


@pytest.mark.parametrize("ply", [-1, 2])
def test_a_move_that_is_not_there_is_refused(ply):
    with pytest.raises(ratz.RatzError, match="has 2 moves"):
        grade(scripted("ruebenratz", "flip 0, stalk 3"), ply)
