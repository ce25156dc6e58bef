"""The review of a game."""

import itertools
import json

import pytest

import ratz
from ratz.coach import ReviewJob, win_chances
from tests.bots.playing import RUEBENRATZ, TABLES, played, scripted


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_luck_and_decisions_add_up_to_the_whole_swing(name, players):
    game = played(name, ["easy"] * players, seed=8, most=50 if name == "ratzzia" else 5000)
    review = ratz.review(game)
    assert len(review.win_chances) == len(game.history) + 1
    assert review.win_chances[-1] == pytest.approx(win_chances(game))
    for seat in review.seats:
        assert seat.luck + seat.decisions == seat.swing == seat.result - seat.start
        assert seat.own_decisions + seat.other_decisions == seat.decisions
        assert seat.own_decisions <= -sum(decision.cost for decision in seat.costliest)
    assert sum(seat.mistakes for seat in review.seats) > 0
    assert sum(seat.luck for seat in review.seats) == pytest.approx(0, abs=1e-4)
    assert json.loads(json.dumps(review.to_data())) == review.to_data()


def test_in_an_exact_review_luck_is_what_the_throws_did():
    review = ratz.review(played("ruebenratz", ["easy", "medium"], seed=3))
    steps = [new[0] - old[0] for old, new in itertools.pairwise(review.win_chances)]
    thrown = [
        step for move, step in zip(review.history, steps, strict=True) if move.startswith(("dice", "stalk"))
    ]
    seat = review.seats[0]
    assert seat.luck == pytest.approx(sum(thrown), abs=1e-4)
    assert [throw.gain for throw in seat.luckiest] == sorted(thrown, reverse=True)[:3]
    assert [throw.gain for throw in seat.unluckiest] == sorted(thrown)[:3]
    assert [throw.move for throw in seat.luckiest] == [review.history[throw.ply] for throw in seat.luckiest]


@pytest.mark.parametrize(("name", "players"), [*RUEBENRATZ, ("ratzzia", 2)])
def test_a_player_who_follows_every_hint_makes_no_mistake(name, players, tmp_path):
    game, other = ratz.new(name, players, seed=15), ratz.bot("easy", 1)
    while not game.is_over:
        game.play(ratz.analyse(game).moves[0].move if game.to_move == 0 else other.choose(game))
    game.save(tmp_path / "game.ratz")
    follower, *others = ratz.review(ratz.load(tmp_path / "game.ratz")).seats
    assert (follower.mistakes, follower.costliest, follower.own_decisions) == (0, [], 0)
    assert follower.choices > 10
    assert any(seat.mistakes for seat in others)


def test_a_mistake_stands_beside_the_better_move():
    game = scripted("ruebenratz", "flip 0, stalk 3, throw 1, dice 3, hop ccw")
    careless, other = ratz.review(game).seats
    (decision,) = careless.costliest
    assert (decision.ply, decision.played.move, decision.better.move) == (4, "hop ccw", "hop cw")
    assert decision.better.reason_code == "carrot"
    assert decision.cost == pytest.approx(decision.better.win_chance - decision.played.win_chance)
    assert decision.cost == pytest.approx(other.other_decisions)
    assert (careless.verdict, careless.choices, careless.luckiest[0].move) == ("decisions", 3, "dice 3")


def test_a_game_without_moves_has_an_empty_review():
    review = ratz.review(ratz.new("ruebenratz"))
    assert not review.is_over
    assert [(seat.swing, seat.choices) for seat in review.seats] == [(0, 0), (0, 0)]


def test_progress_runs_to_the_end():
    shares = []
    ratz.review(scripted("ruebenratz", "flip 0, stalk 3, throw 1, dice 3"), shares.append)
    assert shares == [0.25, 0.5, 0.75, 1]


def test_a_review_in_steps_is_the_same_review_whatever_the_game_does_meanwhile():
    game = played("ratzzia", ["easy"] * 2, seed=1, most=8)
    whole, job, shares = ratz.review(game), ReviewJob(game), []
    game.play(game.legal_moves[0])
    while job.step():
        shares.append(job.progress)
    assert shares == [ply / len(whole.history) for ply in range(1, len(whole.history))]
    assert (job.step(), job.progress, job.result()) == (False, 1, whole)


def test_errors_are_graded_summed_by_idea_and_named_after_a_bot():
    careless, perfect = ratz.review(played("ruebenratz", ["easy", "expert"], seed=3)).seats
    assert (careless.level, perfect.level) == ("easy", "expert")
    assert 0 < sum(careless.errors.values()) < careless.mistakes
    assert (
        0.01 * sum(careless.errors.values()) <= sum(careless.cost_by_idea.values()) < -careless.own_decisions
    )
    assert (perfect.errors, perfect.cost_by_idea) == ({"inaccuracy": 0, "mistake": 0, "blunder": 0}, {})
    assert ratz.review(scripted("ruebenratz", "flip 0, stalk 3, throw 1")).seats[0].level is None
