"""The adapters' speed beside PettingZoo's connect_four and Pgx's backgammon.

Run: python benchmarks/adapters.py (needs the extra `pettingzoo`, and `pygame-ce` and `pgx` for the peers).
It exits 1 if a target is missed.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
import pgx
from pettingzoo.classic import connect_four_v3
from pgx.experimental import auto_reset

from ratz.adapters import batched, pettingzoo

ROUNDS = 5
GAMES = 4096
Speed = Callable[[], float]


def aec_speed(env: Any) -> Speed:
    """Steps a CPU second of the usual loop: observe, pick from the mask, step."""

    def measure() -> float:
        choose, steps = random.Random(1).choice, 0
        env.reset(seed=1)
        started = time.process_time()
        while steps < 10_000:
            for _ in env.agent_iter():
                seen, _, terminated, truncated, _ = env.last()
                env.step(None if terminated or truncated else choose(seen["action_mask"].nonzero()[0]))
                steps += 1
            env.reset()
        return steps / (time.process_time() - started)

    return measure


def batch_speed(step: Callable[[Any], Any], masks: Any, calls: int) -> Speed:
    """Steps a second by the clock, since JAX uses every core. Picking the actions is not timed."""
    noise = np.random.default_rng(1)

    def measure() -> float:
        nonlocal masks
        spent = 0.0
        for _ in range(calls):
            actions = (noise.random(masks.shape, np.float32) + masks).argmax(axis=1)
            started = time.perf_counter()
            masks = step(actions)
            spent += time.perf_counter() - started
        return calls * GAMES / spent

    return measure


def backgammon_speed() -> Speed:
    env, keys = pgx.make("backgammon"), jax.random.split(jax.random.PRNGKey(1), GAMES)
    advance = jax.jit(jax.vmap(auto_reset(env.step, env.init)))
    rekey = jax.jit(jax.vmap(lambda key: jax.random.split(key)[0]))
    state = jax.jit(jax.vmap(env.init))(keys)

    def step(actions: Any) -> Any:
        nonlocal state, keys
        keys = rekey(keys)
        state = jax.block_until_ready(advance(state, actions, keys))
        return np.asarray(state.legal_action_mask)

    return batch_speed(step, np.asarray(state.legal_action_mask), calls=8)


def our_batch_speed(game: str) -> Speed:
    env = batched.env(game, players=3, games=GAMES, seed=1)
    return batch_speed(lambda actions: env.step(actions).masks, env.reset().masks, calls=60)


def compare(peer_name: str, peer: Speed, ours: dict[str, Speed], target: float) -> bool:
    rounds = [[speed() for speed in (peer, *ours.values())] for _ in range(ROUNDS + 1)][1:]  # One warms up.
    print(f"{peer_name}: {statistics.median(speeds[0] for speeds in rounds):,.0f} steps/s")
    met = True
    for index, name in enumerate(ours, 1):
        ratio = statistics.median(speeds[index] / speeds[0] for speeds in rounds)
        speed = statistics.median(speeds[index] for speeds in rounds)
        print(f"  {name}: {speed:,.0f} steps/s, {ratio:.1f} times the peer (target {target})")
        met &= ratio >= target
    return met


def main() -> int:
    games = ("ruebenratz", "ratzzia")
    one_by_one = {game: aec_speed(pettingzoo.env(game, players=3)) for game in games}
    met = compare("PettingZoo connect_four", aec_speed(connect_four_v3.env()), one_by_one, 3)
    met &= compare("Pgx backgammon", backgammon_speed(), {game: our_batch_speed(game) for game in games}, 20)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
