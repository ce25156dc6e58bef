"""Playing on with three or four players, by a short search, with the luck of each throw and stalk taken off.

The result is the first estimate plus each later change of it that chance did not bring.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ratz.kernels.ruebenratz.rules import state as r
from ratz.kernels.ruebenratz.rules.effects import apply, draw_chance, winners
from ratz.kernels.ruebenratz.rules.moves import count_moves, move_at
from ratz.kernels.ruebenratz.search.estimate import OUTLOOK, prepare
from ratz.kernels.ruebenratz.search.lookahead import search
from ratz.kernels.ruebenratz.search.standings import look_up
from ratz.kernels.ruebenratz.search.turn import TURN, Values, value_moves
from ratz.kernels.runtime.bits import count_bits
from ratz.kernels.runtime.codes import DETAIL, make_move
from ratz.kernels.runtime.compiler import Array, Struct, entry_point, kernel
from ratz.kernels.runtime.copying import copy_record
from ratz.kernels.runtime.random import random_bits

DEPTH = 2  # Turns searched. The coach searches three, which takes ten times as long.

MEMORY = np.dtype(
    [
        ("playing", r.STATE),
        ("drawn", r.STATE),
        ("trial", r.STATE),
        ("outlook", OUTLOOK),
        ("turn", TURN),
        ("grid", np.float64, (r.SQUARES**DEPTH, r.MAX_PLAYERS)),
        ("moves", np.float64, (3, r.MAX_PLAYERS)),
        ("result", np.float64),
    ],
    align=True,
)


@entry_point(r.SETUP, r.STATE, Array(np.float64, 2), MEMORY, int, int, int)
def play_out(
    setups: NDArray[Any],
    start: NDArray[Any],
    standings: Values,
    memories: NDArray[Any],
    seat: int,
    turns: int,
    seed: int,
) -> None:
    """Put the seat's chance in `memory.result`. It plays the rest of the seat's turn, and `turns` more."""
    setup, memory = setups[0], memories[0]
    state = memory.playing
    copy_record(state, start[0])
    turn, state.throws, chosen = int(state.active != seat), 0, -1
    if state.phase == r.THROWING:  # The search values a throw before it is chosen.
        state.phase, chosen = r.CHOOSING_DICE, state.rolling - 1
    result = expected = 0.0
    while state.phase != r.OVER:
        mover = state.active
        if state.phase == r.THROWING or state.phase == r.DRAWING_STALK:
            move = draw_chance(setup, state, random_bits(np.uint64(seed), turn))
            if state.phase == r.DRAWING_STALK:
                before, after = _value_stalks(setup, state, standings, memory, seat, move & DETAIL)
                result, expected = result + before - expected, after
        else:
            if state.phase == r.CHOOSING_DICE:
                _solve(setup, state, standings, memory)
            best = _best_move(setup, state, memory)
            index, chosen = best if chosen < 0 else chosen, -1
            if state.phase != r.HOPPING:  # At a hop, the change is the luck of the throw.
                result += memory.moves[index, seat] - expected
            expected, move = memory.moves[index, seat], move_at(setup, state, index)
            if turn > turns:
                break
        apply(setup, state, move, None)
        if state.active != mover:  # Each turn has its own dice, however many throws came before.
            turn, state.throws = turn + 1, 0
    if state.phase == r.OVER:
        result += _share(setup, state, seat) - expected
    memory.result = result


@kernel
def _solve(setup: Struct, state: Struct, standings: Values, memory: Struct) -> None:
    copy_record(memory.trial, state)
    prepare(setup, state, standings, memory.outlook)
    search(setup, state, memory.trial, memory.outlook, DEPTH, memory.grid, memory.turn)


@kernel
def _best_move(setup: Struct, state: Struct, memory: Struct) -> int:
    """Its number, with each move's values in `memory.moves`."""
    value_moves(setup, state, memory.turn, memory.moves)
    best = 0
    for index in range(count_moves(setup, state)):
        if memory.moves[index, state.active] > memory.moves[best, state.active]:
            best = index
    return best


@kernel
def _value_stalks(
    setup: Struct, state: Struct, standings: Values, memory: Struct, seat: int, drawn: int
) -> tuple[float, float]:
    """The seat's chance on average over the squares where the stalk may land, and with it on `drawn`."""
    after, total, found = memory.drawn, 0.0, 0.0
    for square in range(r.SQUARES):
        if state.yellow >> square & 1:
            copy_record(after, state)
            apply(setup, after, make_move(r.STALK, square, 0), None)
            if after.phase == r.CHOOSING_DICE:
                _solve(setup, after, standings, memory)
                chance = memory.moves[_best_move(setup, after, memory), seat]
            else:  # A lucky carrot.
                look_up(standings, after, (r.NOWHERE, r.NOWHERE), after.active, memory.moves[0])
                chance = memory.moves[0, seat]
            total += chance
            if square == drawn:
                found = chance
    return total / count_bits(state.yellow), found


@kernel
def _share(setup: Struct, state: Struct, seat: int) -> float:
    seats = winners(setup, state)
    return (seats >> seat & 1) / count_bits(seats)
