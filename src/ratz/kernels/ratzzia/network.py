"""The value network: each seat's chance to win at the start of a turn.

One hidden layer serves every seat. Its input for a seat is the shared sum of rows plus that seat's
own sum; a linear and a squared-ReLU output give the seat's strength, and a softmax the chances.
"""

import math

import numpy as np

from ratz.kernels.compiler import Struct, float_kernel, kernel
from ratz.kernels.ratzzia import state as z
from ratz.kernels.ratzzia.features import (
    EMPTY,
    LINEAR_OUTPUT,
    MAX_SLOTS,
    SHARED,
    SQUARE_OUTPUT,
    SUM_BITS,
    describe,
)
from ratz.kernels.ratzzia.mind import UNITS

SUM_MASK = (1 << SUM_BITS) - 1
WON = np.float32(40)  # Above any score that the network can give.
_WIDEST_LEAD = np.float32(30)
_ZERO = np.float32(0)
_TICKS = np.float32(1 << 20)
_LARGEST_TERM = np.float32(2000)  # Times _TICKS, it fits 32 bits.


@kernel
def forget(mind: Struct) -> None:
    """Empty the sums, so that no rounding and no other network's rows carry over."""
    for joins in range(SHARED + 1):
        for unit in range(UNITS):
            mind.sums[joins, unit] = 0
    for slot in range(MAX_SLOTS):
        mind.picture.slots[slot] = EMPTY
    mind.picture.blank = True


@float_kernel
def evaluate(setup: Struct, net: Struct, mind: Struct, state: Struct, seat: int) -> np.float32:
    """Set `mind.chances` for a new turn or a finished game, and give the log-odds that `seat` wins."""
    mind.work += 1
    if state.phase == z.OVER:
        for other in range(setup.players):
            mind.chances[other] = other == state.active
        return WON if seat == state.active else -WON
    describe(setup, state, mind.picture)
    _update_sums(net, mind)
    for other in range(setup.players):
        # Whole numbers add up alike in any order, so this sum can use vector instructions.
        ticks = 0
        for unit in range(UNITS):
            level = mind.sums[SHARED, unit] + mind.sums[other, unit]
            term = level * (net.rows[LINEAR_OUTPUT, unit] + max(level, _ZERO) * net.rows[SQUARE_OUTPUT, unit])
            ticks += int(np.int32(min(max(term, -_LARGEST_TERM), _LARGEST_TERM) * _TICKS))
        mind.chances[other] = np.float32(ticks) / _TICKS
    own = mind.chances[seat]
    rivals = _ZERO
    for other in range(setup.players):
        if other != seat:
            mind.chances[other] = math.exp(min(max(mind.chances[other] - own, -_WIDEST_LEAD), _WIDEST_LEAD))
            rivals += mind.chances[other]
    mind.chances[seat] = 1
    scale = np.float32(1) / (np.float32(1) + rivals)
    for other in range(setup.players):
        mind.chances[other] *= scale
    return np.float32(-math.log(rivals))


@float_kernel
def _update_sums(net: Struct, mind: Struct) -> None:
    """Exchange only the rows that differ from those of the position before."""
    for change in range(mind.picture.changed):
        old, new = mind.picture.changes[change, 0], mind.picture.changes[change, 1]
        # Unsigned indexes spare Numba's test for negative ones.
        gone, came = np.uint32(old >> SUM_BITS), np.uint32(new >> SUM_BITS)
        left, joins = np.uint32(old & SUM_MASK), np.uint32(new & SUM_MASK)
        if came == EMPTY:
            joins = left
        elif gone != EMPTY and left != joins:
            for unit in range(UNITS):
                mind.sums[left, unit] -= net.rows[gone, unit]
            gone = np.uint32(EMPTY)
        for unit in range(UNITS):
            mind.sums[joins, unit] += net.rows[came, unit] - net.rows[gone, unit]
