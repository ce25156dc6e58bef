import copy
import functools
import pickle
import random

import numpy as np
import pytest

import ratz
from tests.samples import SETUPS, TRIAL

checks = pytest.importorskip("pettingzoo.test", reason="needs the pettingzoo extra")
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


def make(*args, **options):
    return ratz.adapters.pettingzoo.env(*args, **options)


def play(env, steps, seed=0):
    choices = random.Random(seed)
    for _ in env.agent_iter(steps):
        seen, _, terminated, truncated, _ = env.last()
        env.step(None if terminated or truncated else choices.choice(np.flatnonzero(seen["action_mask"])))


@pytest.mark.parametrize(("game", "players"), SETUPS)
def test_passes_pettingzoos_own_checks(game, players):
    factory = functools.partial(make, game, players=players)
    checks.api_test(factory(), num_cycles=200)
    checks.seed_test(factory, num_cycles=50)
    checks.render_test(factory)


@pytest.mark.parametrize(("game", "board"), [("ruebenratz", None), ("ratzzia", TRIAL)])
def test_actions_are_exactly_the_engines_moves(game, board):
    env, choices = make(game, 4, board=board), random.Random(1)
    env.reset(seed=5)
    twin = ratz.new(game, 4, seed=5, board=board)
    while not twin.is_over:
        actions = env.legal_actions()
        assert sorted(actions) == sorted(twin.legal_moves)
        assert env.agent_selection == f"player_{twin.to_move}"
        move = choices.choice(twin.legal_moves)
        env.step(actions[move])
        twin.play(move)
    assert env.game.history == twin.history
    assert all(env.terminations.values())
    assert sum(env.rewards.values()) == pytest.approx(0)
    assert [seat for seat, reward in enumerate(env.rewards.values()) if reward > 0] == twin.winners


@pytest.mark.parametrize("action", [1, -1, 10**6, None, 0.5, "roll"])
def test_an_illegal_action_changes_nothing_and_the_next_game_is_clean(action):
    env, fresh = make("ratzzia", 3), make("ratzzia", 3)
    env.reset(seed=1)
    with pytest.raises(ratz.IllegalMove):
        env.step(action)
    assert env.game.history == []
    for each in (env, fresh):
        each.reset(seed=2)
        play(each, 50)
    assert env.game.history == fresh.game.history
    assert not any(env.rewards.values())


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_in_mid_turn_has_the_same_future(duplicate):
    env = make("ratzzia", 3)
    env.reset(seed=3)
    play(env, 26)
    twin = duplicate(env)
    assert (twin.agent_selection, twin.legal_actions()) == (env.agent_selection, env.legal_actions())
    for each in (env, twin):
        play(each, 100)
    assert twin.game.history == env.game.history


def test_a_long_game_is_truncated_without_a_reward():
    env = make("ratzzia", max_decisions=10)
    env.reset(seed=1)
    play(env, 10)
    assert env.last()[1:4] == (0, False, True)
    play(env, 10)
    assert env.agents == []


def test_observations_are_as_documented():
    env = make("ratzzia", 2, board=TRIAL)
    env.reset(seed=7)
    env.step(env.legal_actions()["roll"])
    face, *rest = env.game.view()["rolled"]
    env.step(env.legal_actions()[f"place {face} cola"])
    seen = env.observe("player_1")["observation"].tolist()
    assert seen[:8] == [0, 0, 1, 0, 0, 0, 0, 0]
    assert seen[8:14] == [rest.count(number) for number in range(1, 7)]
    assert seen[14:19] == [0, 1, 0, 1, 0]
    assert seen[19:29] == [0, 4, 0, 4, 0, 1, 3, 0, 3, 0]
    assert seen[29:35] == [face, 2, 0, 0, 0, 0]
    assert not env.observe("player_1")["action_mask"].any()


@pytest.mark.parametrize("game", ["ruebenratz", "ratzzia"])
def test_frames_keep_their_size_and_show_the_play(game):
    env = make(game, render_mode="rgb_array")
    env.reset(seed=1)
    first = env.render()
    play(env, 12)
    assert env.render().shape == first.shape
    assert (env.render() != first).any()
