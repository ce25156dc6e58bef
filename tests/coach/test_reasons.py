"""Reasons, in positions whose numbers can be checked by hand."""

import dataclasses
import itertools

import pytest

import ratz
from ratz.bots.wording import in_100, sentence
from ratz.coach import grade
from tests.bots.playing import advice, after, played, positions, scripted
from tests.bots.ratzzia.positions import board
from tests.coach.reason_checks import check, explained_share, seeded_positions
from tests.samples import CLASSIC

ON_A_RABBIT = "flip 0, stalk 5, throw 1, dice 2, hop cw, throw 1, dice 2"


@pytest.mark.parametrize(
    ("moves", "move", "words"),
    [
        ("flip 0, stalk 3", "throw 1", "One die hits the stalk 1 time in 3, two dice 2 times in 9."),
        ("flip 0, stalk 11", "throw 2", "Only two dice can hit the stalk from here: 2 times in 9."),
        ("flip 0, stalk 11", "throw 1", "This can never hit the stalk. Two dice would, 2 times in 9."),
        ("flip 0, stalk 8", "throw 2", "Two dice can put you within 4 squares of the stalk 2 times in 3."),
        ("flip 0, stalk 3, throw 1, dice 3", "hop cw", "This lands on the stalk, for your carrot number 1."),
        (ON_A_RABBIT, "hop cw", "This lands on another rabbit: your extra throw hits the stalk 1 time in 3."),
        (
            "flip 0, stalk 3, throw 1, dice 3",
            "hop ccw",
            "The other way round you land on the stalk, and get a carrot.",
        ),
        (f"{ON_A_RABBIT}, hop cw", "end", "You gave up a free throw, which hits the stalk 1 time in 3."),
    ],
)
def test_ruebenratz_reasons_give_the_odds(moves, move, words):
    assert advice(scripted("ruebenratz", moves))[move].reason == words


def test_a_hint_to_leave_a_carrot_names_the_danger():
    games = (played("ruebenratz", ["medium"] * 2, seed) for seed in range(300))
    endings = (game for whole in games for game in positions(whole)[-30:] if game.view()["hops"])
    game, best = next((g, m) for g in endings if (m := ratz.analyse(g).moves[0]).reason_code == "decline")
    assert after(game, best.move).scores == game.scores
    assert best.reason_params == {"hits": 1, "of": game.view()["carrots_left"] - 1}


def winter(position, players=2):
    return ratz.new("ratzzia", position=f"ratzzia {players}p winter {position}").at(0)


def codes(move):
    return [move.reason_code, *(remark.code for remark in move.remarks)]


def card(game, plan):
    for move in plan.split(", "):
        game = after(game, move)
    return grade(game)


@pytest.mark.parametrize(
    "position",
    [
        "-/-/-/-/-/-/b3b3/-/- - 0,20 10,20 0,0 a place 1245566 -",
        "-/-/a3/-/-/-/-/b6/a1 b5b2a2 7,6 22,22 0,1 a place 1116 rp",
        "-/-/-/-/-/-/b4/-/- a3a2b2 11,6 14,20 1,1 a place 13344 r",
    ],
)
def test_a_block_is_explained_by_what_it_does_to_the_rivals_chance(position):
    game = winter(position)
    hint = ratz.analyse(game).plans[0]
    assert (hint.reason_code, hint.idea) == ("block_win", "safeguard")
    assert hint.reason_params["this"] < 10 < 40 < hint.reason_params["other"]
    check(game, hint)


def test_a_card_says_what_the_mistake_lost_and_not_what_both_plans_do():
    game = winter("-/-/-/-/-/-/b1/-/- - 1,5 14,20 1,1 a place 2466666 -")
    verdict = card(game, "place 6 gobbler, " * 4 + "place 6 stairs, end")
    assert verdict.played.reason.startswith("What you put in the Stairs column is tied up")
    assert (verdict.played.against, verdict.better.against) == (verdict.better.plan, verdict.played.plan)
    assert "steal 1" in verdict.better.plan


def test_a_mistake_stands_beside_the_nearest_better_plan_and_not_a_reroll():
    game = winter("-/-/-/-/-/-/-/-/- - 6,11 10,8 0,0 a place 1234566 r")
    stairs = [f"place {face} stairs" for face in (6, 5, 4, 3, 2, 1)]
    verdict = card(game, ", ".join([*stairs, "place 6 cat", "end"]))
    assert verdict.better.plan[:6] == stairs
    assert verdict.better.win_chance - verdict.played.win_chance >= verdict.cost / 2 > 0


def test_a_roll_is_compared_with_retrieving_only_where_that_is_possible():
    assert codes(ratz.analyse(winter("-/-/-/-/-/-/-/-/- - 6,11 10,8 0,0 b start")).plans[0]) == ["forced"]
    hint = ratz.analyse(winter("-/-/b3/-/-/-/-/-/- - 6,11 10,8 0,0 b start")).plans[0]
    assert (hint.reason_code, hint.against) == ("roll_fill", ["retrieve threes"])


def test_a_reroll_says_what_is_kept_and_how_often_it_beats_staying():
    game = winter("-/-/-/-/-/-/b3/-/- b3b2a2a2 0,8 4,0 0,1 a place 34456 rp")
    hint = ratz.analyse(game).plans[0]
    assert [code.partition("_")[0] for code in codes(hint)] == ["keep", "improves"]
    check(game, hint)


def test_a_hint_names_a_large_cost():
    game = winter("-/-/a3/-/-/-/-/b6b6c6c6/d1d2e3e4 - 30,0,0,0,0 16,0,0,0,0 0,1,0,1,0 a place 1245 p", 5)
    assert "The price: You have to hand 16 food to a neighbour" in ratz.analyse(game).plans[0].reason


def test_a_plan_that_earns_less_is_explained_by_the_difference():
    hint = ratz.analyse(winter("-/-/-/-/-/-/-/-/- - 6,11 10,8 0,0 a place 16 p")).plans[0]
    assert (hint.reason_code, hint.against) == ("block_fill", ["place 6 gobbler", "end"])


def test_retrieving_only_a_candy_die_promises_no_more_dice():
    game = winter("-/-/a3+/-/-/-/-/-/- a1a2a2a2 6,11 10,8 0,0 a start")
    retrieve = advice(game)["retrieve threes"]
    assert retrieve.reason_code != "retrieve"
    check(game, retrieve)


def test_a_threat_is_named_with_the_players_name():
    game = winter("-/-/-/-/-/-/-/-/- - 12,9 0,22 0,0 a start")
    game.seats = (ratz.core.record.Seat("Mia"), ratz.core.record.Seat("{Opa} <seat>"))
    assert "Watch out: with the board as it is, {Opa} <seat> wins next" in ratz.analyse(game).plans[0].reason


SAFE_ROLL = "roll, dice 1 1 3 3 5 5 6"


def test_a_reroll_names_the_face_that_wins():
    # The Safeguard's top pair wants a 2. A 1 would go with the two that lie, and gain nothing.
    short = board(("ones", "", [1, 1, 1]), ("guard", "safeguard", (3, 3, 2, 2, "=")), goal=4, dice=6)
    game = scripted(
        "ratzzia", "roll, dice 1 1 1 1 1 1, place 1 cat, end, roll, dice 2 2 3 3 6 6", board=short
    )
    move = advice(game)["reroll 6 6"]
    assert move.reason.startswith("This throw wins the game at once 31 times in 100.")


@pytest.mark.parametrize("seed", range(3))
def test_ratzzia_reasons_are_true_and_name_what_matters(seed):
    """`benchmarks.reasons` does this for hundreds of positions."""
    seen, shares = set(), []
    for game, _ in itertools.islice(seeded_positions(seed, 0.3, "winter"), 8):
        best, *others = ratz.analyse(game).plans[:3]
        for move in (best, *others):
            check(game, move)
            seen.add(move.reason_code)
        if best.against and not any("roll" in plan[0] for plan in (best.plan, best.against)):
            shares.append(explained_share(game, best.plan, best.against)[1])
    assert len(seen) > 3
    assert min(shares) >= 0.5


@pytest.mark.parametrize(("name", "wrong"), [("column", "fives"), ("this", 60), ("other", 10), ("seat", 0)])
def test_the_check_notices_a_false_reason(name, wrong):
    game = winter("-/-/-/-/-/-/-/-/- - 6,11 10,8 0,0 a place 16 p")
    hint = ratz.analyse(game).plans[0]
    with pytest.raises(AssertionError):
        check(game, dataclasses.replace(hint, reason_params=hint.reason_params | {name: wrong}))


def test_the_hint_that_wins_says_so(tmp_path):
    path = tmp_path / "short.toml"
    path.write_text(CLASSIC.read_text().replace("goal = 25", "goal = 2"))
    best = ratz.analyse(scripted("ratzzia", SAFE_ROLL, board=path)).moves[0]
    assert best.reason == "This puts 2 food in your sack and wins the game."


@pytest.mark.parametrize(("of", "ending"), [(1, "a lucky one every time."), (4, "a lucky one 1 time in 4.")])
def test_wording_picks_nested_plurals(of, ending):
    assert sentence("decline", hits=1, of=of).text({}, []).endswith(ending)


def test_only_what_is_certain_comes_100_times_in_100():
    assert [in_100(chance) for chance in (0, 0.001, 0.414, 0.999, 1)] == [0, 1, 41, 99, 100]
