"""Short games and head starts, through everything that a game can go through."""

import copy
import dataclasses
import pickle
import random

import pytest

import ratz
from ratz.adapters import batched
from ratz.coach import win_chances
from tests.bots.playing import assert_exact
from tests.commands.running import run
from tests.games.wandering import wander
from tests.samples import DATA

SAMPLE = DATA / "records" / "format-2-house-rules.ratz"
STARTS = [
    ("ruebenratz", {"carrots": 5}),
    ("ruebenratz", {"carrots": 9, "head_start": [0, 4]}),
    ("ruebenratz", {"head_start": [1, 0]}),
    ("ruebenratz", {"players": 4, "carrots": 9, "head_start": [0, 2, 1, 0]}),
    ("ratzzia", {"players": 3, "head_start": [0, 24, 7]}),
]


def finished(name, rules, level="medium", seed=1):
    game, bot = ratz.new(name, seed=seed, **rules), ratz.bot(level, seed=seed)
    while not game.is_over:
        game.play(bot.choose(game))
    return game


@pytest.mark.parametrize(("name", "rules"), STARTS)
def test_the_start_survives_records_pickles_and_going_back(tmp_path, name, rules):
    game, first = finished(name, rules), ratz.new(name, **rules).view()
    assert first["scores"] == rules.get("head_start", [0, 0])
    game.save(tmp_path / "game.ratz")
    for twin in (ratz.load(tmp_path / "game.ratz"), pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert (twin.at(0).view(), twin.view()) == (first, game.view())
    assert ratz.new(name, game.players).scores == [0] * game.players


@pytest.mark.parametrize(("name", "rules"), STARTS[:4])
@pytest.mark.parametrize("dice", ["auto", "manual"])
def test_seat_0_throws_first_and_the_game_ends_with_the_last_card(name, rules, dice):
    game = ratz.new(name, seed=2, dice=dice, **rules)
    cards = game.view()["cards"]
    yellow = [square for square, card in enumerate(cards) if card["yellow"]]
    assert game.legal_moves == [f"flip {square}" for square in yellow]
    assert sorted(card["picture"] for card in cards) == list(range(16))
    movers = [now.to_move for now in wander(game, 5000, random.Random(2)) if not now.is_chance]
    assert movers[0] == 0
    assert game.is_over
    assert sum(game.scores) == rules.get("carrots", 15)
    assert not any(card["yellow"] for card in game.view()["cards"])


@pytest.mark.parametrize(("name", "rules"), STARTS[:3])
def test_every_two_player_value_follows_from_the_positions_after_it(name, rules):
    assert_exact(finished(name, rules, "easy"))


def test_the_expert_loses_nothing_in_a_short_game_and_the_review_starts_from_the_head_start():
    review = ratz.review(finished(*STARTS[1], level="expert"))
    assert [seat.own_decisions for seat in review.seats] == pytest.approx([0, 0], abs=1e-4)
    assert review.seats[1].start > 0.9


def test_the_last_carrot_of_a_short_game_for_four_cannot_change_a_decided_result():
    games = (finished(*STARTS[3], seed=seed) for seed in range(20))
    game = next(game for game in games if sorted(game.scores)[-1] - sorted(game.scores)[-2] > 2)
    assert win_chances(game.at(len(game.history) - 1))[game.winners[0]] == pytest.approx(1)


def test_the_usual_settings_are_no_house_rule(tmp_path):
    finished("ruebenratz", {"carrots": 15, "head_start": [0, 0]}).save(tmp_path / "asked.ratz")
    finished("ruebenratz", {}).save(tmp_path / "plain.ratz")
    assert (tmp_path / "asked.ratz").read_bytes() == (tmp_path / "plain.ratz").read_bytes()


def test_the_stored_sample_opens_and_is_written_back_the_same(tmp_path):
    game = ratz.load(SAMPLE)
    assert (game.at(0).scores, game.is_over, sum(game.scores)) == ([2, 0], True, 9)
    game.save(tmp_path / "again.ratz")
    assert (tmp_path / "again.ratz").read_bytes() == SAMPLE.read_bytes().replace(b"record 2", b"record 3")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("carrots: 9", "carrots: 8", "line 5: Rübenratz is played with 5, 9 or 15 carrots"),
        ("carrots: 9", "carrots: nine", "line 5: 'nine' is not a number"),
        ("start: 2 0", "start: 5 0", "line 6: the head start is too large"),
        ("start: 2 0", "start: 2", "line 6: the head start needs a number for each of the 2 seats"),
        ("start: 2 0", "start: -2 0", "line 6: a head start is a number for each seat"),
    ],
)
def test_a_record_names_the_line_of_an_impossible_house_rule(tmp_path, old, new, message):
    (tmp_path / "game.ratz").write_text(SAMPLE.read_text().replace(old, new))
    with pytest.raises(ratz.RecordError, match=message):
        ratz.load(tmp_path / "game.ratz")


@pytest.mark.parametrize(
    ("name", "rules", "message"),
    [
        ("ruebenratz", {"carrots": 0}, "5, 9 or 15 carrots, not '0'"),
        ("ruebenratz", {"carrots": "few"}, "carrots must be a whole number"),
        (
            "ruebenratz",
            {"carrots": 5, "head_start": [3, 0]},
            "3 carrots of the 5, so that seat 1 could never",
        ),
        ("ruebenratz", {"head_start": [10**30, 10**30]}, "too large"),
        ("ruebenratz", {"head_start": 2}, r"each of the 2 seats, as in \[2, 0\]"),
        ("ruebenratz", {"head_start": [1, 0, 0]}, "each of the 2 seats"),
        ("ruebenratz", {"head_start": [1.5, 0]}, "a head start must be a whole number"),
        ("ratzzia", {"head_start": [-1, 0]}, "can't be below 0"),
        ("ratzzia", {"head_start": [0, 25]}, "has won already: the goal is 25"),
        ("ratzzia", {"carrots": 5}, "Ratzzia has no house rule 'carrots': it has head_start, goal, nudge"),
        ("ratzzia", {"goal": 0}, "goal must be a whole number from 1"),
        ("ratzzia", {"goal": 10, "head_start": [10, 0]}, "the goal is 10"),
        ("ratzzia", {"nudge": "no"}, "nudge must be True or False"),
    ],
)
def test_an_impossible_setting_names_its_cause(name, rules, message):
    with pytest.raises(ratz.RatzError, match=message):
        ratz.new(name, **rules)


def test_the_goal_and_the_nudge_are_kept_by_the_board():
    plain, game = ratz.new("ratzzia").board, ratz.new("ratzzia", goal=10, nudge=True)
    assert game.board == dataclasses.replace(plain, goal=10, nudge=True)
    assert not game.to_record().start
    assert ratz.new("ratzzia", board=game.board, goal=plain.goal, nudge=False).board == plain


def test_a_record_that_the_release_pickled_keeps_its_house_rules():
    record = pickle.loads((DATA / "records" / "house-rules.pickle").read_bytes())
    assert record.start == ratz.new("ruebenratz", head_start=[2, 0]).to_record().start


def test_a_simulation_takes_no_position():
    with pytest.raises(ratz.RatzError, match="no house rule 'position'"):
        ratz.simulate("ruebenratz", position=ratz.new("ruebenratz").position)


def test_a_turned_card_cannot_be_the_first():
    with pytest.raises(ratz.IllegalMove, match="only a yellow card"):
        ratz.new("ruebenratz", carrots=5).play("flip 1")


@pytest.mark.parametrize(
    ("name", "level", "rules"),
    [
        ("ruebenratz", "medium", {"carrots": 5}),
        ("ruebenratz", "hard", {"carrots": 5}),
        ("ratzzia", "random", {}),
    ],
)
def test_in_a_simulation_the_head_start_moves_on_with_its_bot(name, level, rules):
    ahead = 2 if rules else 24
    result = ratz.simulate(
        name, bots=level, games=60, seed=1, workers=1, rotate=True, head_start=[ahead, 0], **rules
    )
    assert result.bot_wins[0] > 40
    games = [result.game(number) for number in range(2)]
    assert [game.at(0).scores for game in games] == [[ahead, 0], [0, ahead]]
    assert all(game.is_over for game in games)


def test_a_stopped_simulation_goes_on_with_its_house_rules(tmp_path):
    def stop(_):
        raise KeyboardInterrupt

    asked = {"games": 200_000, "seed": 1, "workers": 1, "carrots": 5, "head_start": [1, 0]}
    with pytest.raises(KeyboardInterrupt):
        ratz.simulate("ruebenratz", checkpoint=tmp_path / "run", progress=stop, **asked)
    with pytest.raises(ratz.RatzError, match="a different run"):
        ratz.simulate("ruebenratz", checkpoint=tmp_path / "run", **asked | {"carrots": 9})
    out = run("simulate", "--resume", tmp_path / "run", "--workers", 1).out
    assert "House rules: 5 carrots, head start [1, 0]" in out


def test_a_batch_starts_each_game_with_them():
    step = batched.env("ruebenratz", games=3, carrots=5, head_start=[1, 0]).reset()
    assert step.masks.sum(axis=1).tolist() == [5, 5, 5]


def test_the_terminal_takes_them_and_a_saved_game_keeps_them(tmp_path):
    file = tmp_path / "game.ratz"
    out = run("play", "ruebenratz", "--carrots", 9, "--head-start", "2,0", "--save", file, typed="1\nq\n").out
    assert "7 carrots" in out
    assert ratz.load(file).at(0).scores == [2, 0]
    assert "keeps its players, board, house rules" in run("play", file, "--carrots", 5).err
    assert "such as 2,0" in run("play", "ruebenratz", "--head-start", "Mia").err
