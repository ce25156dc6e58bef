"""Ranges and pins as designers type them, and the edits that they leave open."""

import math
from dataclasses import replace

import pytest

from ratz import RatzError
from ratz.games.ratzzia.board import load_board
from ratz.lab.balance.measures import Range
from ratz.lab.estimates import Rate
from ratz.lab.tuning.edits import Limits, is_playable, neighbours, read_pins
from ratz.lab.tuning.proposals import propose
from ratz.lab.tuning.targets import read_targets
from ratz.lab.tuning.trials import Figures

PANTRY = load_board("pantry")
SOUND = {"hunts": 2, "empty": 0.05, "shared": 0.6, "hand": 6, "retrieving": 0.05, "turns": 14, "rarest": 0.7}
EVEN = [*[1 / 8] * 6, None, 1 / 8, 1 / 8]


def figures(shares=EVEN, **changes):
    values = SOUND | {"seats": 0, "sausage": 0.7, "busiest": 0.15, "idlest": 0.1, "worse": 0} | changes
    return Figures({name: Rate(v, v - 0.02, v + 0.02) for name, v in values.items()}, [0.7] * 9, shares, 0, 0)


@pytest.mark.parametrize(
    ("wish", "name", "ends"),
    [
        ("hunts=1..3", "hunts", (1, 3)),
        (" Hunts = 0,5 – 2.5 ", "hunts", (0.5, 2.5)),
        ("hunts=1...3", "hunts", (1, 3)),
        ("hunts=...5", "hunts", (-math.inf, 5)),
        ("turns=8 to 12", "turns", (8, 12)),
        ("turns=8-12", "turns", (8, 12)),
        ("empty=..15 %", "empty", (-math.inf, 0.15)),
        ("shared=30..60%", "shared", (0.3, 0.6)),
        ("shared@2=30%..", "shared", (0.3, math.inf)),
        ("seats=any", "seats", (-math.inf, math.inf)),
    ],
)
def test_a_range_is_read_as_typed(wish, name, ends):
    assert read_targets([wish], [2], PANTRY).ranges[2][name] == ends


def test_a_range_for_one_table_size_comes_first_and_leaves_the_rest():
    ranges = read_targets(["turns@3=5..6", "turns=8..9"], [2, 3], PANTRY).ranges
    assert (ranges[2]["turns"], ranges[3]["turns"]) == (Range(8, 9), Range(5, 6))
    assert (ranges[2]["shared"].low, ranges[3]["shared"].low) == (0.19, 0.39)


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ("hunt=1..3", "did you mean 'hunts'"),
        ("hunts=3", "write it like"),
        ("hunts=..", "write it like"),
        ("hunts=3..1", "lower end comes first"),
        ("hunts=1..3%", "takes no %"),
        ("empty=..0.2", "add %"),
        ("empty=..200%", "at most 100%"),
        ("turns@6=1..2", "from 2 to 5"),
        ("turns@3=1..2", "leaves out 3 players"),
    ],
)
def test_a_bad_range_is_refused_with_its_cause(wish, cause):
    with pytest.raises(RatzError, match=cause):
        read_targets([wish], [2], PANTRY)


def test_a_seat_is_out_of_range_only_beyond_chance():
    targets = read_targets([], [2], PANTRY)
    assert targets.are_met({2: figures(seats=0.05)})
    assert not targets.are_met({2: figures(seats=0.06)})


def test_edits_leave_alone_what_is_pinned_and_keep_to_the_limits():
    limits = Limits(read_pins(["Safeguard", "cat", "fives.food", "threes.spaces"], PANTRY), 5, 8)
    near = list(filter(is_playable, neighbours(PANTRY, limits)))
    for board in near:
        assert (board.cat, board.columns[6]) == (PANTRY.cat, PANTRY.columns[6])
        assert board.columns[4].food + sum(space.food for space in board.columns[4].spaces) == 10
        assert [(s.die, s.players) for s in board.columns[2].spaces] == [(3, 2), (3, 4), (3, 2), (3, 2)]
        assert all(
            len(column.spaces) <= 5 for column in board.columns if column.id not in ("stairs", "safeguard")
        )
        assert board.to_toml().count("players") <= 8
    assert {len(board.columns[0].spaces) for board in near} == {3, 4, 5}
    assert {board.columns[2].food for board in near} == {1, 2, 3}


def test_edits_keep_the_published_structure():
    for board in filter(is_playable, neighbours(PANTRY, Limits((), 8, 12))):
        assert replace(board, cat=PANTRY.cat, columns=PANTRY.columns) == PANTRY
        assert [space.die for space in board.cat].count("any") == 2
        for players in range(2, 6):
            guard = [space.die for space in board.columns[6].spaces_at(players)]
            assert guard == ["any", "="] * (len(guard) // 2)
        assert [space.die for space in board.columns[8].spaces] in ([1, 2, 3], [1, 2, 3, 4], [1, 2, 3, 4, 5])


def test_an_unknown_pin_is_refused():
    with pytest.raises(RatzError, match="did you mean 'fives'"):
        read_pins(["five"], PANTRY)


@pytest.mark.parametrize(("hunts", "sign"), [(12, 1), (0, -1)])
def test_proposals_aim_at_what_is_amiss(hunts, sign):
    targets = read_targets(["hunts=3..4"], [2], PANTRY)
    boards = propose(PANTRY, {2: figures(hunts=hunts)}, targets, Limits((), 6, 7), 10, "seed")
    changes = [sign * (len(board.cat_at(2)) - len(PANTRY.cat_at(2))) for board in boards]
    assert len(set(boards)) == 10
    assert sum(change > 0 for change in changes) >= 5
    assert sum(change < 0 for change in changes) <= 1


def test_proposals_rein_in_a_column_that_rules_the_game():
    ruled = figures([0.08, 0.44, *[0.08] * 4, None, 0.08, 0.08], busiest=0.44)
    boards = propose(PANTRY, {2: ruled}, read_targets([], [2], PANTRY), Limits((), 6, 9), 10, "seed")
    changes = [len(board.columns[1].spaces_at(2)) - len(PANTRY.columns[1].spaces_at(2)) for board in boards]
    assert sum(change > 0 for change in changes) >= 5
    assert sum(change < 0 for change in changes) <= 1
