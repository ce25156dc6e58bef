"""The value network: each seat's chance to win at the start of a turn.

One hidden layer serves every seat. Its input for a seat is the shared sum of rows plus that seat's
own sum. The seat's strength is a linear and a squared-ReLU output of those units, plus an output of a
small second layer that hears every seat. A softmax gives the chances.
"""

import math

import numpy as np

from ratz.kernels.ratzzia.learning.features import (
    DEEP_INPUT,
    DEEP_OUTPUT,
    DEEP_UNITS,
    EMPTY,
    EXACT_NEED,
    LINEAR_OUTPUT,
    MAX_SLOTS,
    SHARED,
    SQUARE_OUTPUT,
    SUM_BITS,
    describe,
    place_in_order,
)
from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.runtime.compiler import Struct, float_kernel, kernel
from ratz.kernels.runtime.lanes import add_difference, add_products, add_to, larger, load, store, total

SUM_MASK = (1 << SUM_BITS) - 1
WON = np.float32(40)  # Above any score that the network can give.
_WIDEST_LEAD = np.float32(30)
_ZERO = np.float32(0)
# The rows don't tell apart needs above `_NEAR`. There each food in the sack adds this much strength.
_NEAR, _FAR_FOOD = 2 * EXACT_NEED, np.float32(0.1)


@kernel
def forget(memory: Struct) -> None:
    """Empty the sums, so that no rounding and no other network's rows carry over."""
    for joins in range(SHARED + 1):
        store(memory.sums, joins, 0)
    for slot in range(MAX_SLOTS):
        memory.picture.slots[slot] = EMPTY
    memory.picture.blank = True


@float_kernel
def evaluate(setup: Struct, net: Struct, memory: Struct, state: Struct, seat: int) -> np.float32:
    """Set `memory.chances` for a new turn or a finished game, and give the log-odds that `seat` wins."""
    memory.work += 1
    if state.phase == z.OVER:
        for other in range(setup.players):
            memory.chances[other] = other == state.active
        return WON if seat == state.active else -WON
    describe(setup, state, memory.picture)
    _update_sums(net, memory)
    _weigh_seats(setup, net, memory, state)
    own = memory.chances[seat]
    rivals = _ZERO
    for other in range(setup.players):
        if other != seat:
            memory.chances[other] = math.exp(
                min(max(memory.chances[other] - own, -_WIDEST_LEAD), _WIDEST_LEAD)
            )
            rivals += memory.chances[other]
    memory.chances[seat] = 1
    scale = np.float32(1) / (np.float32(1) + rivals)
    for other in range(setup.players):
        memory.chances[other] *= scale
    return np.float32(-math.log(rivals))


@float_kernel
def _weigh_seats(setup: Struct, net: Struct, memory: Struct, state: Struct) -> None:
    """Put each seat's strength in `memory.chances`."""
    for unit in range(DEEP_UNITS):
        store(memory.products, unit, 0)
    for seat in range(setup.players):
        first = DEEP_INPUT[place_in_order(setup, state, seat), 0]
        level = load(memory.sums, SHARED) + load(memory.sums, seat)
        active = larger(level, 0)
        weights = load(net.rows, LINEAR_OUTPUT) + active * load(net.rows, SQUARE_OUTPUT)
        memory.chances[seat] = total(level * weights)
        for unit in range(DEEP_UNITS):
            weights = load(net.rows, first + unit)
            store(memory.products, unit, add_products(load(memory.products, unit), active, weights))
    for unit in range(DEEP_UNITS):
        memory.deep[unit] = max(total(load(memory.products, unit)), _ZERO)
    for seat in range(setup.players):
        row = DEEP_OUTPUT[place_in_order(setup, state, seat)]
        strength = memory.chances[seat] - _FAR_FOOD * np.float32(
            max(0, setup.goal - state.scores[seat] - _NEAR)
        )
        for unit in range(DEEP_UNITS):
            strength += memory.deep[unit] * net.rows[row, unit]
        memory.chances[seat] = strength


@kernel
def _update_sums(net: Struct, memory: Struct) -> None:
    """Exchange only the rows that differ from those of the position before."""
    for change in range(memory.picture.changed):
        old, new = memory.picture.changes[change, 0], memory.picture.changes[change, 1]
        gone, came = old >> SUM_BITS, new >> SUM_BITS
        left, joins = old & SUM_MASK, new & SUM_MASK
        if left == joins or joins == SHARED:
            add_difference(memory.sums, joins, net.rows, came, gone)
        else:
            store(memory.sums, left, load(memory.sums, left) - load(net.rows, gone))
            add_to(memory.sums, joins, load(net.rows, came))
