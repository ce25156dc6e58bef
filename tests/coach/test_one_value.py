"""Ratzzia's chart, hints, grades, review and `expert` all rest on one value."""

import functools
import itertools

import pytest

import ratz
from ratz.bots.ratzzia import lookahead
from ratz.coach import grade, win_chances
from tests.bots.playing import after, played, scripted

REROLLED = "roll, dice 1 2 4 5 6 6 6, reroll 1, dice 1"


@functools.cache
def reviewed(players):
    game = played("ratzzia", ["easy"] * players, seed=players, most=60)
    return game, ratz.review(game)


@pytest.mark.parametrize(
    ("moves", "is_poor"),
    [
        ("place 2 candy, place 5 safeguard", False),
        ("place 1 annie, place 4 safeguard, place 6 gobbler, place 6 gobbler", True),
    ],
)
def test_two_orders_that_end_alike_get_the_same_verdict(moves, is_poor):
    first = moves.split(", ")
    orders = [first, first[::-1], [*first[1:], first[0]]]
    games = [scripted("ratzzia", ", ".join([REROLLED, *order, "end"])) for order in orders]
    reviews = [ratz.review(game) for game in games]
    assert len({tuple(review.decisions) for review in reviews}) == 1
    assert len({(review.seats[0].own_decisions, review.seats[0].mistakes) for review in reviews}) == 1
    assert len({(grade(game).cost, grade(game).verdict) for game in games}) == 1
    assert (grade(games[0]).cost > 0.01) == is_poor


def test_an_omitted_die_is_charged_once():
    start = scripted("ratzzia", "roll, dice 1 3 3 3 5 5 6, reroll 1, dice 5")
    moves = ["place 5 fives"] * 3 + ["place 3 threes"] * 2
    game = functools.reduce(after, [*moves, "end"], start)
    review = ratz.review(game)
    (choice,) = (choice for choice in review.decisions if choice.ply >= 4)
    chart = [chances[0] for chances in review.win_chances[4:]]
    assert (choice.ply, choice.end, choice.kind) == (4, 10, "placement")
    assert choice.cost == chart[0] - chart[-1] > 0.02
    assert all(later <= earlier + 1e-5 for earlier, later in itertools.pairwise(chart))
    assert sum(mistake.ply >= 4 for mistake in review.seats[0].costliest) == 1


def test_the_best_placement_in_place_of_a_better_reroll_is_a_fault_of_the_reroll():
    game = scripted("ratzzia", "roll, dice 1 2 2 2 4 5 6")
    best, *others = ratz.analyse(game).moves
    placing = next(move for move in others if move.move.startswith("place"))
    found = grade(functools.reduce(after, placing.plan, game), 2)
    assert (found.kind, found.ply, found.better) == ("reroll", 2, best)
    assert found.cost > 0.01


@pytest.mark.parametrize("players", [2, 4])
def test_following_a_hint_leaves_the_chance_as_it_was(players):
    game = ratz.new("ratzzia", players, seed=3)
    for _ in range(12):
        position = game.at(len(game.history))
        analysis = ratz.analyse(position)
        for move in analysis.moves[0].plan:
            assert ratz.bot("expert").choose(position) == move
            position.play(move)
            lookahead._value.cache_clear()
            assert win_chances(position) == analysis.win_chances
        assert position.is_chance or position.to_move != game.to_move
        for move in analysis.moves[0].plan:
            game.play(move)
    assert [seat.own_decisions for seat in ratz.review(game).seats] == [0] * players


@pytest.mark.parametrize("players", [2, 5])
def test_each_cost_is_the_fall_in_the_chart_that_hints_show(players):
    game, review = reviewed(players)
    assert {choice.kind for choice in review.decisions} >= {"reroll", "placement"}
    for choice in review.decisions:
        before, later = (review.win_chances[ply][choice.seat] for ply in (choice.ply, choice.end))
        assert choice.cost == max(0, before - later)
        assert before == pytest.approx(win_chances(game.at(choice.ply))[choice.seat])
        found = grade(game, choice.end - 1)
        assert (found.ply, found.end, found.seat, found.kind) == (
            choice.ply,
            choice.end,
            choice.seat,
            choice.kind,
        )
        assert found.cost == pytest.approx(choice.cost, abs=1e-9)


@pytest.mark.parametrize("players", [2, 5])
def test_a_costly_decision_is_shown_from_its_first_wrong_move(players):
    game, review = reviewed(players)
    mistakes = [mistake for seat in review.seats for mistake in seat.costliest]
    assert len(mistakes) > 3
    for mistake in mistakes:
        best = ratz.analyse(game.at(mistake.ply)).moves[0]
        assert best.move != mistake.played.move == game.history[mistake.ply]
        assert mistake.played.plan[: mistake.end - mistake.ply] == game.history[mistake.ply : mistake.end]
        assert mistake.cost == pytest.approx(best.win_chance - mistake.played.win_chance, abs=2e-5)
        assert best.win_chance - mistake.cost / 2 - 1e-5 <= mistake.better.win_chance <= best.win_chance


def test_the_errors_of_a_seat_add_up_by_kind_and_by_decision():
    for seat in reviewed(2)[1].seats:
        costs = [choice.cost for choice in reviewed(2)[1].decisions if choice.seat == seat.seat]
        assert len(costs) == seat.choices
        assert sum(costs) == sum(seat.cost_by_kind.values()) == -seat.own_decisions
        assert seat.error_per_decision == pytest.approx(sum(costs) / len(costs))


def test_the_next_best_plans_end_differently():
    game = scripted("ratzzia", "roll, dice 1 3 3 3 5 5 6, reroll 1, dice 5")
    analysis = ratz.analyse(game)
    ends = [str(functools.reduce(after, plan.plan, game).view()) for plan in analysis.plans]
    assert analysis.plans[0] == analysis.moves[0]
    assert len(set(ends)) == len(ends) > 2
    assert analysis.moves[1].win_chance == analysis.moves[0].win_chance > analysis.plans[1].win_chance
