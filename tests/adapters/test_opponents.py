"""Built-in bots in the environments' seats, the reward for scoring, and the example that uses both."""

import copy
import runpy
from pathlib import Path

import numpy as np
import pytest

import ratz
from ratz.adapters import batched

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
TABLES = [
    ("ratzzia", ["easy", None, "medium"], {"board": "winter", "goal": 10}),
    ("ruebenratz", ["hard", None, None], {"carrots": 9}),
]
# Seat 0 has only to end its turn to win.
WON = "ratzzia 2p winter -/-/-/-/-/-/a3a3a1a1/-/- - 20,20 24,0 0,0 a place - p"


def single_env(*args, **options):
    pytest.importorskip("pettingzoo", reason="needs the pettingzoo extra")
    return ratz.adapters.pettingzoo.env(*args, **options)


@pytest.mark.parametrize(("name", "bots", "rules"), TABLES)
def test_both_environments_play_the_same_game_and_pay_for_each_score(name, bots, rules):
    options = {"bots": bots, "score_reward": 0.25, **rules}
    batch, single = batched.env(name, 3, games=1, **options), single_env(name, 3, **options)
    step, player = batch.reset(seed=1), ratz.bot("hard", seed=1)
    single.reset(seed=int(batch._seeds[0]))
    seats = [seat for seat, level in enumerate(bots) if level is None]
    assert single.agents == [f"player_{seat}" for seat in seats]
    first, paid, collected = single.game.scores, np.zeros(3), dict.fromkeys(single.agents, 0.0)
    for agent in single.agent_iter():
        seen, reward, terminated, _, _ = single.last()
        collected[agent] += reward
        if terminated:
            single.step(None)
            continue
        assert agent == f"player_{step.to_move[0]}"
        assert (seen["observation"] == step.observations[0]).all()
        action = single.legal_actions()[player.choose(single.game)]
        single.step(action)
        step = batch.step([action])
        paid += step.rewards[0]
    game = single.game
    shares = [((seat in game.winners) * 3 / len(game.winners) - 1) / 2 for seat in range(3)]
    assert step.terminated[0]
    assert step.to_move[0] in seats
    assert paid == pytest.approx(shares + 0.25 * np.subtract(game.scores, first))
    assert list(collected.values()) == pytest.approx(paid[seats])


@pytest.mark.parametrize(("name", "bots", "rules"), TABLES)
def test_passes_pettingzoos_own_checks(name, bots, rules):
    checks = pytest.importorskip("pettingzoo.test", reason="needs the pettingzoo extra")
    checks.api_test(single_env(name, 3, bots=bots, score_reward=0.1, **rules), num_cycles=60)


def test_easy_beats_random_actions_and_a_copy_has_the_same_future():
    env = batched.env("ratzzia", games=4, board="winter", goal=6, bots=[None, "easy"])
    step, random, ends = env.reset(seed=1), np.random.default_rng(1), []
    twin = copy.deepcopy(env)
    while len(ends) < 8:
        actions = (random.random(step.masks.shape) + step.masks).argmax(axis=1)
        step = env.step(actions)
        assert (twin.step(actions).observations == step.observations).all()
        ends += step.rewards[step.terminated].tolist()
    assert ends.count([-1, 1]) > 6


def test_a_bot_may_win_before_the_first_decision():
    single = single_env("ratzzia", board="winter", bots=["hard", None])
    single.reset(options={"position": WON})
    assert single.last()[1:3] == (-1, True)
    single.step(None)
    assert single.agents == []


def test_a_batch_that_could_show_no_decision_is_refused_and_left_as_it_was(monkeypatch):
    monkeypatch.setattr(batched, "_MOST_FALSE_STARTS", 3)
    env, twin = (
        batched.env("ratzzia", games=2, seed=1, board="winter", bots=["hard", None]) for _ in range(2)
    )
    with pytest.raises(ratz.RatzError, match="before an agent has a decision"):
        env.reset(position=WON)
    assert (env.step([0, 0]).observations == twin.step([0, 0]).observations).all()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bots": "easy"}, r"as in \[None, 'easy'\]"),
        ({"bots": [None]}, "each of the 2 seats"),
        ({"bots": ["easy", "easy"]}, "at least one None"),
        ({"bots": [None, "best"]}, "no bot level 'best'"),
        ({"score_reward": "much"}, "score_reward must be a number"),
        ({"score_reward": float("nan")}, "score_reward must be a number"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(ratz.RatzError, match=cause):
        batched.env("ratzzia", **options)


def test_the_example_trains_and_plays_legally():
    """docs/benchmarks.md has what it reaches in minutes."""
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "learn_ratzzia.py"))
    agent = example["Agent"]()
    before = copy.deepcopy(agent.weights)
    example["train"](agent, 0.3)
    for old, new in zip(before, agent.weights, strict=True):
        assert np.isfinite(new).all()
        assert (old != new).any()
    assert example["wins"](agent, ["hard", None], 1) == 0
