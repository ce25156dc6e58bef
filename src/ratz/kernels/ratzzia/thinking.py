"""The searches that Python calls. They take one-element arrays, like those in `entry`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ratz.kernels.compiler import kernel
from ratz.kernels.copying import copy_record
from ratz.kernels.random import below, random_bits
from ratz.kernels.ratzzia import state as z
from ratz.kernels.ratzzia.mind import NO_TABLE
from ratz.kernels.ratzzia.network import evaluate, forget
from ratz.kernels.ratzzia.turns import decide, play_turn

Record = NDArray[Any]

# The end of one turn of a playout.
TURN = np.dtype(
    [
        ("state", z.STATE),
        ("chances", np.float32, z.MAX_PLAYERS),
        ("luck", np.float32, z.MAX_PLAYERS),
    ],
    align=True,
)

_EXPLORE_ONE_TURN_IN = 3


@kernel
def appraise(setup: Record, net: Record, mind: Record, state: Record) -> None:
    """Put the chances at the start of a turn, or at the end of the game, in `mind.chances`."""
    forget(mind[0])
    evaluate(setup[0], net[0], mind[0], state[0], 0)


@kernel
def think(setup: Record, net: Record, mind: Record, state: Record, seed: int) -> None:
    """Put the next moves in `mind.choice`."""
    forget(mind[0])
    mind[0].throws.thrown = NO_TABLE
    mind[0].seed = seed
    mind[0].work = 0
    decide(setup[0], net[0], mind[0], state[0])


@kernel
def play_out(setups: Record, nets: Record, minds: Record, start: Record, seed: int, trace: Record) -> int:
    """Play on from `start` until the game ends or `trace` is full. Gives the rows written.

    Noise applies to a few turns only, to explore.
    """
    setup, net, mind = setups[0], nets[0], minds[0]
    noise, state = mind.effort.noise, mind.playing
    rows = mind.work = 0
    forget(mind)
    copy_record(state, start[0])
    while rows < len(trace) and state.phase != z.OVER:
        mind.seed = random_bits(np.uint64(seed), rows)
        mind.effort.noise = noise if below(mind.seed, _EXPLORE_ONE_TURN_IN) == 0 else 0
        state.throws = 0
        play_turn(setup, net, mind, state, random_bits(mind.seed, -1))
        evaluate(setup, net, mind, state, state.active)
        row = trace[rows]
        rows += 1
        copy_record(row.state, state)
        for seat in range(setup.players):
            row.chances[seat], row.luck[seat] = mind.chances[seat], mind.luck[seat]
    return rows
