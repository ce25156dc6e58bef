"""Playing plans out: what is found, when it stops, and what it may not see."""

import json
import random

import numpy as np
import pytest

import ratz
from ratz.bots import ratzzia as ratzzia_bots
from ratz.bots.interface import bots_for
from ratz.coach.rolling_out import margin_of
from tests.samples import PLACING, POOR_PLACEMENT

ENDGAME = "ruebenratz 4p 85y0b4fycy1e63ds 14,11,12,6 3,2,3,3 c hop 1"


def played(name, *moves, players=2, **options):
    game = ratz.new(name, players, **(options or {"dice": "manual"}))
    for move in moves:
        game.play(move)
    return game


@pytest.fixture(scope="module")
def placing():
    return played("ratzzia", *PLACING)


def test_a_poor_plan_is_found_worse_and_the_rollout_stops_by_itself(placing):
    seen = []
    found = ratz.rollout(placing, plans=1, also=[POOR_PLACEMENT], progress=seen.append)
    best, poor = found.plans
    assert (found.finding, found.finished, found.exact) == ("confirmed", True, False)
    assert (best.plan, best.is_hint) == (ratz.analyse(placing).plans[0].plan, True)
    assert (poor.plan, poor.is_hint, poor.standing) == (list(POOR_PLACEMENT), False, "worse")
    assert poor.behind == pytest.approx(best.coach_chance - poor.coach_chance, abs=0.05)
    assert found.playouts < 100
    assert seen[0].plans[1].behind_margin > 3 * poor.behind_margin > 0
    assert {each.finding for each in seen} == {"open"}
    assert json.loads(json.dumps(found.to_data()))["plans"][1]["behind"] == poor.behind
    assert f"{100 * poor.behind:.1f} ± {100 * poor.behind_margin:.1f}" in found._repr_html_()


def test_a_plan_is_completed_and_another_order_is_no_new_plan(placing):
    best = ratz.analyse(placing).plans[0].plan
    (only,) = ratz.rollout(placing, plans=1, also=[best[:1]], playouts=1).plans
    assert (only.plan, only.is_hint) == (best, True)
    (mirrored,) = ratz.rollout(played("ruebenratz", players=3), also=[["flip 7"]], playouts=1).plans
    assert (mirrored.plan, mirrored.is_hint) == (["flip 7"], True)


@pytest.mark.parametrize(("name", "first"), [("ratzzia", ()), ("ruebenratz", ("flip 0",))])
def test_it_goes_by_the_position_and_sees_no_dice_to_come(name, first):
    game = played(name, *first, players=3, seed=5)
    before, twin = game.history, ratz.new(name, position=game.position, seed=6)
    found = ratz.rollout(game, playouts=3)
    assert (game.history, found.playouts, found.finished) == (before, 3, True)
    assert ratz.rollout(twin, playouts=3) == found != ratz.rollout(game, playouts=3, seed=1)


def test_two_player_ruebenratz_is_exact_at_once():
    game = played("ruebenratz", "flip 0", "stalk 3")
    found = ratz.rollout(game)
    assert (found.exact, found.playouts, found.finding) == (True, 0, "confirmed")
    assert [(each.win_chance, each.margin, each.behind_margin) for each in found.plans] == [
        (pytest.approx(each.win_chance), 0, 0) for each in ratz.analyse(game).plans
    ]


def test_playouts_of_ruebenratz_agree_with_whole_games_and_vary_less():
    game = ratz.new("ruebenratz", position=ENDGAME, dice="manual")
    seat, play_out, bot = game.to_move, bots_for(game).playout_for(game), ratz.bot("expert", 1)
    for move in ("hop ccw", "throw 1"):
        game.play(move)
    shares = []
    for seed in range(200):
        rest = ratz.new("ruebenratz", position=game.position, seed=seed)
        while not rest.is_over:
            rest.play(bot.choose(rest))
        shares.append((seat in rest.winners) / len(rest.winners))
    results = [play_out(game, seed) for seed in range(200)]
    assert np.mean(results) == pytest.approx(np.mean(shares), abs=0.07)
    assert np.std(results) < np.std(shares) / 2


@pytest.mark.parametrize(
    ("gap", "noise", "finding"), [(0.03, 0.04, "overturned"), (0, 0.005, "close"), (0, 0.3, "open")]
)
def test_the_finding_follows_the_playouts(placing, monkeypatch, gap, noise, finding):
    dice = random.Random(1)

    def play_out(after, seed):
        return 0.5 + gap * (after.history[-2:] == list(POOR_PLACEMENT[-2:])) + dice.gauss(0, noise)

    monkeypatch.setattr(ratzzia_bots, "playout_for", lambda game: play_out)
    found = ratz.rollout(placing, plans=1, also=[POOR_PLACEMENT], playouts=400)
    assert (found.finding, found.playouts == 400) == (finding, finding == "open")


def test_margins_hold_however_often_they_are_looked_at():
    """Skewed like real gaps. Margins of 2 standard errors would fail in over a quarter of these runs."""
    runs = (np.random.default_rng(1).exponential(size=(100, 400)) - 1) * 0.05
    failed = [any(abs(run[:n].mean()) > margin_of(run[:n], 0.05) for n in range(32, 401, 8)) for run in runs]
    assert sum(failed) <= 5


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"plans": 0}, "plans must be a whole number from 1 to 10"),
        ({"playouts": 10**9}, "playouts must be"),
        ({"seed": "x"}, "seed must be"),
        ({"also": ["throw 1"]}, "each plan a list"),
        ({"also": [[]]}, "each plan a list"),
        ({"also": [["hop cw"]]}, "not legal"),
        ({"also": [["throw 1", "dice 3"]]}, "a plan ends at a throw"),
    ],
)
def test_bad_arguments_are_named(options, words):
    with pytest.raises(ratz.RatzError, match=words):
        ratz.rollout(played("ruebenratz", "flip 0", "stalk 3"), **options)


def test_there_must_be_something_to_decide():
    with pytest.raises(ratz.RatzError, match="chance is due"):
        ratz.rollout(played("ruebenratz", "flip 0"))
