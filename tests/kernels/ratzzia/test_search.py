"""The network, the plan search and the table of throws, against plain ways to get the same numbers."""

import dataclasses
import itertools

import numpy as np
import pytest

import ratz
from ratz.bots.ratzzia import advise, network_for, win_chances
from ratz.bots.ratzzia.searcher import QUICK, THOROUGH
from ratz.core.engine import setup_of, state_of, word_of
from ratz.games.ratzzia.board import load_board
from ratz.kernels.ratzzia.learning import features
from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.ratzzia.search.workspace import multisets
from ratz.kernels.runtime.codes import KIND_SHIFT, pack_faces
from tests.bots.ratzzia.positions import GUARD, board, odd_network, position, searcher
from tests.samples import CLASSIC, TRIAL


def random_positions(path, players, count):
    game, bot = ratz.new("ratzzia", players, seed=players, board=path), ratz.bot("random", 1)
    for _ in range(count):
        if game.is_over:
            return
        yield game
        game.play(bot.choose(game))


def playouts(search, game, count, turns, effort=QUICK):
    return np.concatenate([search.play_out(state_of(game), seed, turns, effort) for seed in range(count)])


@pytest.mark.parametrize("players", [2, 5])
def test_updating_the_sums_gives_what_starting_afresh_does(players):
    game = ratz.new("ratzzia", players, board=CLASSIC)
    search = searcher(game, odd_network(game))
    trace = search.play_out(state_of(game), 1, 25)
    for turn in range(len(trace)):
        afresh = search.appraise(trace["state"][turn : turn + 1].copy())
        assert trace["chances"][turn, :players] == pytest.approx(afresh, abs=1e-4)
    assert len(np.unique(trace["chances"][:, 0])) > 10


def test_the_rows_that_training_changes_cover_every_position():
    game = ratz.new("ratzzia", 4, board=TRIAL)
    search, seen = searcher(game), set()
    for state in playouts(search, game, 10, 40)["state"]:
        if state["phase"] == z.STARTING:
            search.appraise(np.array([state]))
            seen.update(search.memory["picture"]["slots"][0] >> features.SUM_BITS)
    assert len(seen) > 100
    assert seen - {features.EMPTY} <= set(features.rows_in_use(setup_of(game)[0]))


def best_by_trying_everything(search, state, seat, known):
    if state["phase"][0] in (z.STARTING, z.OVER):
        return search.appraise(state)[seat]
    key = state.tobytes()
    if key not in known:
        after = (search.after(state, move) for move in search.legal_moves(state))
        known[key] = max(best_by_trying_everything(search, child, seat, known) for child in after)
    return known[key]


@pytest.mark.parametrize(("path", "players"), [(TRIAL, 2), (TRIAL, 4), (CLASSIC, 3)])
def test_plans_are_legal_and_as_good_as_trying_every_order_of_moves(path, players):
    losses = []
    for game in random_positions(path, players, 150):
        view = game.view()
        if view["phase"] != "place" or not 1 < len(view["rolled"]) <= 3:
            continue
        search, seat = searcher(game), game.to_move
        plan = search.best_plans(state_of(game), THOROUGH)[0]
        played = game.copy()
        for move in plan.moves:
            played.play(word_of(game, move))
        best = best_by_trying_everything(search, search.without_reroll(state_of(game)), seat, {})
        losses.append(best - plan.chances[seat])
    assert len(losses) >= 10
    assert min(losses) > -1e-4
    assert np.mean(losses) < 0.002


def test_food_from_another_column_pays_for_the_winning_pair():
    game = position(board(("one", "", [1]), GUARD, dice=3, goal=4), "roll", "dice 1 2 2", food=[2])
    best = advise(game).moves[0]
    assert sorted(best.plan) == ["end", "place 1 one", "place 2 guard", "place 2 guard"]
    assert best.chances == [1, 0]


NEEDS_ANNIE = "1bd62c -/-/-/-/-/-/-/-/- - 12,9,11 12,14,18 0,1,0 b place"
NEEDS_A_HUNT = "3e64cf -/-/-/-/-/-/a3a3a1/a6/- b5b5c5c5c5a5 4,11,3 16,18,18 0,1,0 b"


@pytest.mark.parametrize("effort", [QUICK, THOROUGH])
@pytest.mark.parametrize(
    "lying", [f"{NEEDS_ANNIE} 1146666", f"{NEEDS_ANNIE} 1111166", f"{NEEDS_A_HUNT} place 11144"]
)
def test_a_win_that_looks_poor_half_way_is_found_with_the_dice_as_they_lie(lying, effort):
    game = ratz.new("ratzzia", position=f"ratzzia 3p {lying} -")
    search = searcher(game, network_for(game))
    for move in search.finish(state_of(game), [], effort).moves:
        game.play(word_of(game, move))
    assert game.winners == [1]


def test_the_table_knows_a_win_that_needs_a_hunt():
    game = ratz.new("ratzzia", position=f"ratzzia 3p {NEEDS_A_HUNT} place 11144 r")
    search = searcher(game, network_for(game))
    assert search.throws(state_of(game), THOROUGH).kept[multisets()[pack_faces([1, 1, 1, 4, 4])], 1] == 1


# Any pair wins, and the network is sure that the other seat wins if this turn doesn't.
SUDDEN_DEATH = board(GUARD, dice=2, goal=2, cat=("any", "any", "any", "="))


def last_chance(*moves, nudge=False):
    game = position(dataclasses.replace(SUDDEN_DEATH, nudge=nudge), *moves, food=[12, 12])
    network = odd_network(game, units=1)
    network.weights[:] = 0
    network.weights[network.rows == features.LINEAR_OUTPUT] = 1
    network.weights[network.rows == features.OWN_WAIT[0]] = 20
    return game, network


def test_a_reroll_is_worth_its_chance_of_a_pair_and_of_the_others_miss():
    game, network = last_chance("roll", "dice 2 5")
    chances = {option.move: option.chances[0] for option in advise(game, network).moves}
    assert [chances[move] for move in ("reroll 2", "reroll 5", "reroll 2 5")] == pytest.approx(
        [1 / 6 + 5 / 6 * 25 / 36] * 3
    )
    assert chances["place 2 guard"] == pytest.approx((5 / 6) ** 4)


@pytest.mark.parametrize("effort", [QUICK, THOROUGH])
def test_a_roll_is_worth_its_chance_of_a_pair_in_two_tries(effort):
    game, network = last_chance("roll")
    first = searcher(game, network).throws(state_of(game), effort).first[:, 0]
    assert first[0] == pytest.approx(11 / 36)
    assert first[multisets()[pack_faces([3, 3])]] == pytest.approx(1)
    assert win_chances(game, network) == pytest.approx([11 / 36, 25 / 36], abs=1e-5)


@pytest.mark.parametrize("effort", [QUICK, THOROUGH])
def test_the_table_knows_that_a_nudge_makes_a_pair_of_neighbours(effort):
    game, network = last_chance("roll", "dice 1 5", "reroll 1", nudge=True)
    kept = searcher(game, network).throws(state_of(game), effort).kept[:, 0]
    assert kept[multisets()[pack_faces([5])]] == pytest.approx(1 / 2)


def throws_in_the_air(players):
    game = ratz.new("ratzzia", players, board="winter")
    search = searcher(game, network_for(game))
    roll = z.ROLL << KIND_SHIFT
    for state in playouts(search, game, 2, 60)["state"][::7]:
        if roll in search.legal_moves(start := search.after(np.array([state]))):
            yield search, search.after(start, roll)


@pytest.mark.parametrize("players", [2, 4])
def test_the_table_finds_for_each_throw_what_a_search_of_that_throw_does(players):
    gaps = []
    for search, state in throws_in_the_air(players):
        kept, seat = search.throws(state, THOROUGH).kept, state["active"][0]
        throws = list(itertools.combinations_with_replacement(range(1, 7), state["rolling"][0]))
        for faces in map(pack_faces, throws[:: len(throws) // 6]):
            best = search.best_plans(search.after(state, z.DICE << KIND_SHIFT | faces), THOROUGH)[0]
            gaps.append(abs(kept[multisets()[faces], seat] - best.chances[seat]))
    assert len(gaps) > 40
    assert np.median(gaps) < 1e-4
    assert np.mean(gaps) < 0.003


ONES, ANNIE = ("ones", "", [1]), ("annie", "annie", [1])
LONG_GUARD = ("guard", "safeguard", ("any", "=", "any", "="))


@pytest.mark.parametrize("effort", [QUICK, THOROUGH])
@pytest.mark.parametrize(
    ("columns", "keys", "fields"),
    [
        ((ONES, GUARD), {"dice": 3, "goal": 4}, {"food": [2]}),
        ((ONES, ("twos", "", [2]), GUARD), {"dice": 4, "goal": 6}, {"food": [3]}),
        ((ONES, GUARD), {"dice": 2, "goal": 4}, {"food": [2], "candy": [1]}),
        ((ONES, GUARD), {"dice": 3, "goal": 4, "nudge": True}, {"food": [3]}),
        ((ANNIE, LONG_GUARD), {"dice": 4, "goal": 6}, {"food": [7]}),
    ],
)
def test_the_table_knows_every_throw_that_wins(columns, keys, fields, effort):
    game = position(board(*columns, cat=("any",) * 5 + ("=",), **keys), "roll", **fields)
    search, state, known = searcher(game), state_of(game), {}
    kept, found, wanted = search.throws(state, effort).kept[:, 0], set(), set()
    for faces in map(pack_faces, itertools.combinations_with_replacement(range(1, 7), keys["dice"])):
        fallen = search.without_reroll(search.after(state, z.DICE << KIND_SHIFT | faces))
        found |= {faces} if kept[multisets()[faces]] == 1 else set()
        wanted |= {faces} if best_by_trying_everything(search, fallen, 0, known) == 1 else set()
    assert found == wanted != set()


def test_a_table_whose_work_has_run_out_adds_up_the_gains_of_runs():
    gaps = []
    for search, state in throws_in_the_air(3):
        works, rolls = [], []
        for judged in (0, 50_000):
            search.work = 0
            rolls.append(search.throws(state, QUICK._replace(judged=judged)).first[0])
            works.append(search.work)
        assert works[0] <= works[1]
        gaps.append(abs(rolls[0] - rolls[1]).max())
        assert rolls[0].sum() == pytest.approx(1, abs=1e-4)
    assert works[0] < works[1]
    assert np.quantile(gaps, 0.75) < 0.08  # Near a win, runs gain together what none gains alone.


@pytest.mark.parametrize("effort", [QUICK, THOROUGH])
def test_luck_averages_zero_and_explains_most_of_a_turn(effort):
    game = ratz.new("ratzzia", 3, board="winter")
    trace = playouts(searcher(game, network_for(game)), game, 300, 1, effort)
    luck, chance = trace["luck"][:, 0], trace["chances"][:, 0]
    assert abs(luck.mean()) < 3 * luck.std() / np.sqrt(len(luck))
    assert (chance - luck).var() < chance.var() / 10
    assert trace["luck"].sum(axis=1) == pytest.approx(0, abs=1e-5)


@pytest.mark.parametrize("players", [2, 5])
def test_every_finalist_is_legal_and_worth_what_it_says_with_candy_and_the_nudge(players):
    game = ratz.new("ratzzia", players, seed=4, board=dataclasses.replace(load_board("winter"), nudge=True))
    bot, words = ratz.bot("medium", 1), set()
    while not game.is_over:
        if game.view()["phase"] == "place":
            search = searcher(game, network_for(game))
            for line in search.best_plans(state_of(game), THOROUGH._replace(finalists=4)):
                played = game.at(len(game.history))
                for move in line.moves:
                    played.play(word_of(game, move))
                    words.add(played.history[-1].split()[0])
                if played.to_move != game.to_move:
                    assert search.appraise(state_of(played)) == pytest.approx(line.chances, abs=1e-4)
        game.play(bot.choose(game))
    assert words == {"place", "candy", "nudge", "end"}


def test_a_second_look_sees_the_next_players_throw():
    # The network takes the next seat for a sure winner. With one die on the Safeguard, it needs a 2.
    game, network = last_chance("roll", "dice 2 5", "reroll 5", "dice 5", "place 2 guard")
    (end,) = (option for option in advise(game, network).moves if option.move == "end")
    game.play("end")
    assert searcher(game, network).appraise(state_of(game))[1] == pytest.approx(1)
    assert end.chances[1] == pytest.approx(1 - (5 / 6) ** 4)


def test_every_legal_move_is_ranked_once_from_the_position_alone():
    for game in random_positions(TRIAL, 3, 25):
        options = advise(game).moves
        assert sorted(option.move for option in options) == sorted(game.legal_moves)
        own = [option.chances[game.to_move] for option in options]
        assert own == pytest.approx(sorted(own, reverse=True), abs=1e-5)
        assert all(sum(option.chances) == pytest.approx(1, abs=1e-5) for option in options)
        assert all(option.plan[0] == option.move for option in options)
        assert advise(game.at(len(game.history))).moves == options
