"""The searches that Python calls. They take one-element arrays, like those in `entry`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ratz.kernels.ratzzia.learning.network import evaluate, forget
from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.ratzzia.search.turns import decide, play_turn
from ratz.kernels.ratzzia.search.workspace import NETWORK, NO_TABLE, TURN_MOVES, WORKSPACE
from ratz.kernels.runtime.compiler import entry_point
from ratz.kernels.runtime.copying import copy_record
from ratz.kernels.runtime.random import below, random_bits

Record = NDArray[Any]

# The end of one turn of a playout.
TURN = np.dtype(
    [
        ("state", z.STATE),
        ("chances", np.float32, z.MAX_PLAYERS),
        ("luck", np.float32, z.MAX_PLAYERS),
        ("moves", np.int32, TURN_MOVES),  # With the throws, and -1 after the last.
    ],
    align=True,
)

_EXPLORE_ONE_TURN_IN = 3


@entry_point(z.SETUP, NETWORK, WORKSPACE, z.STATE)
def appraise(setup: Record, net: Record, memory: Record, state: Record) -> None:
    """Put the chances at the start of a turn, or at the end of the game, in `memory.chances`."""
    forget(memory[0])
    evaluate(setup[0], net[0], memory[0], state[0], 0)


@entry_point(z.SETUP, NETWORK, WORKSPACE, z.STATE, int)
def think(setup: Record, net: Record, memory: Record, state: Record, seed: int) -> None:
    """Put the next moves in `memory.choice`."""
    forget(memory[0])
    memory[0].throws.thrown = NO_TABLE
    memory[0].seed = seed
    memory[0].work = 0
    decide(setup[0], net[0], memory[0], state[0])


@entry_point(z.SETUP, NETWORK, WORKSPACE, z.STATE, int, int, TURN, returns=int)
def play_out(
    setups: Record, nets: Record, minds: Record, start: Record, seed: int, work: int, trace: Record
) -> int:
    """Play on from `start` until the game ends, `trace` is full or `work` is done. Gives the rows written.

    Noise applies to a few turns only, to explore.
    """
    setup, net, memory = setups[0], nets[0], minds[0]
    noise, state = memory.effort.noise, memory.playing
    rows = memory.work = 0
    forget(memory)
    copy_record(state, start[0])
    while rows < len(trace) and state.phase != z.OVER and memory.work < work:
        memory.seed = random_bits(np.uint64(seed), rows)
        memory.effort.noise = noise if below(memory.seed, _EXPLORE_ONE_TURN_IN) == 0 else 0
        state.throws = 0
        play_turn(setup, net, memory, state, random_bits(memory.seed, -1))
        evaluate(setup, net, memory, state, state.active)
        row = trace[rows]
        rows += 1
        copy_record(row.state, state)
        for ply in range(TURN_MOVES):
            row.moves[ply] = memory.played[ply] if ply < memory.plies else -1
        for seat in range(setup.players):
            row.chances[seat], row.luck[seat] = memory.chances[seat], memory.luck[seat]
    return rows
