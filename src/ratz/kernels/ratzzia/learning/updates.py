"""Temporal-difference learning for the value network, by AdamW on small batches."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ratz.kernels.ratzzia.learning.features import (
    BELOW,
    DEEP_INPUT,
    DEEP_OUTPUT,
    DEEP_UNITS,
    EMPTY,
    LINEAR_OUTPUT,
    OWN_WAIT,
    ROWS,
    SHARED,
    SQUARE_OUTPUT,
    SUM_BITS,
    place_in_order,
)
from ratz.kernels.ratzzia.learning.network import SUM_MASK, evaluate, forget
from ratz.kernels.ratzzia.rules.state import MAX_PLAYERS, SETUP, STATE
from ratz.kernels.ratzzia.search.entry import TURN
from ratz.kernels.ratzzia.search.workspace import NETWORK, UNITS, WORKSPACE
from ratz.kernels.runtime.compiler import Array, Struct, entry_point, float_kernel
from ratz.kernels.runtime.copying import copy_record
from ratz.kernels.runtime.lanes import add_to, larger, load, root, store, where_positive
from ratz.kernels.runtime.random import below, random_bits

Record = NDArray[Any]

EXAMPLE = np.dtype([("state", STATE), ("target", np.float32, MAX_PLAYERS)], align=True)

LEARNER = np.dtype(
    [
        ("slope", np.float32, (ROWS, UNITS)),
        ("mean", np.float32, (ROWS, UNITS)),
        ("square", np.float32, (ROWS, UNITS)),
        ("uses", np.float32, ROWS),  # How many of the batch's seats had each row in their input.
        ("sum_slopes", np.float32, (SHARED + 1, UNITS)),
        ("sizes", np.float32, (1, UNITS)),
        ("deep_slopes", np.float32, DEEP_UNITS),
        ("errors", np.float32, MAX_PLAYERS),
        ("steps", np.int64),
    ],
    align=True,
)

_MEAN_RATE, _SQUARE_RATE = np.float32(0.1), np.float32(0.002)
# Keeps rare rows from taking large steps, and the averages away from slow subnormal numbers.
_CALM, _TRICKLE = np.float32(1e-3), np.float32(1e-15)


@entry_point(STATE, TURN, float, EXAMPLE, int, finite=True)
def remember(start: Record, trace: Record, reach: float, examples: Record, at: int) -> None:
    """Write an example for each turn into the ring, from `at` on: λ-returns without luck. `reach` is λ."""
    for seat in range(MAX_PLAYERS):
        target = np.float64(trace[-1].chances[seat])
        for turn in range(len(trace) - 1, -1, -1):
            target = reach * target + (1 - reach) * trace[turn].chances[seat] - trace[turn].luck[seat]
            # A chance below zero can never be reached, so the weights would chase it without end.
            examples[(at + turn) % len(examples)].target[seat] = max(target, 0.0)
    for turn in range(len(trace)):
        example, whole = examples[(at + turn) % len(examples)], np.float32(0)
        for seat in range(MAX_PLAYERS):
            whole += example.target[seat]
        for seat in range(MAX_PLAYERS):
            example.target[seat] /= whole
        copy_record(example.state, trace[turn - 1].state if turn else start[0])


@entry_point(SETUP, NETWORK, WORKSPACE, LEARNER, EXAMPLE, int, int, int, int, returns=float, finite=True)
def study(
    setups: Record,
    nets: Record,
    minds: Record,
    learners: Record,
    examples: Record,
    first: int,
    span: int,
    count: int,
    seed: int,
) -> float:
    """Add the slopes of `count` random examples from a span of the ring. Gives their mean squared error."""
    setup, net, memory, learner = setups[0], nets[0], minds[0], learners[0]
    total = 0.0
    for index in range(count):
        example = examples[
            (first + below(random_bits(np.uint64(seed), index), min(span, len(examples)))) % len(examples)
        ]
        forget(memory)
        evaluate(setup, net, memory, example.state, 0)
        for seat in range(setup.players):
            learner.errors[seat] = memory.chances[seat] - example.target[seat]
            total += learner.errors[seat] ** 2
        _blame_second_layer(setup, net, memory, learner, example.state)
        store(learner.sum_slopes, SHARED, 0)
        for seat in range(setup.players):
            _blame_seat(net, memory, learner, seat, place_in_order(setup, example.state, seat))
        for slot in memory.picture.slots:
            if slot >> SUM_BITS != EMPTY:
                add_to(learner.slope, slot >> SUM_BITS, load(learner.sum_slopes, slot & SUM_MASK))
                learner.uses[slot >> SUM_BITS] += setup.players if slot & SUM_MASK == SHARED else 1
    return float(total / (count * setup.players))


@float_kernel
def _blame_second_layer(setup: Struct, net: Struct, memory: Struct, learner: Struct, state: Struct) -> None:
    for unit in range(DEEP_UNITS):
        learner.deep_slopes[unit] = 0
        for seat in range(setup.players if memory.deep[unit] > 0 else 0):
            row = DEEP_OUTPUT[place_in_order(setup, state, seat)]
            learner.slope[row, unit] += learner.errors[seat] * memory.deep[unit]
            learner.deep_slopes[unit] += learner.errors[seat] * net.rows[row, unit]


@float_kernel
def _blame_seat(net: Struct, memory: Struct, learner: Struct, seat: int, wait: int) -> None:
    error = learner.errors[seat]
    level = load(memory.sums, SHARED) + load(memory.sums, seat)
    active = larger(level, 0)
    add_to(learner.slope, LINEAR_OUTPUT, level * error)
    add_to(learner.slope, SQUARE_OUTPUT, active * active * error)
    slopes = active * load(net.rows, SQUARE_OUTPUT) * (2 * error)
    for unit in range(DEEP_UNITS):
        if memory.deep[unit] > 0:
            add_to(learner.slope, DEEP_INPUT[wait, unit], active * learner.deep_slopes[unit])
            slopes += load(net.rows, DEEP_INPUT[wait, unit]) * learner.deep_slopes[unit]
    slopes = where_positive(level, slopes) + load(net.rows, LINEAR_OUTPUT) * error
    store(learner.sum_slopes, seat, slopes)
    add_to(learner.sum_slopes, SHARED, slopes)


@entry_point(NETWORK, LEARNER, Array(np.int16), int, float, float, finite=True)
def improve(
    nets: Record, learners: Record, rows: NDArray[np.int16], units: int, rate: float, decay: float
) -> None:
    """Take one AdamW step on these rows. What is learnt is each row's difference from the one below it.

    An input sums hundreds of such differences. If they all followed the slope that they have in common, a
    step would switch whole units off for good. So only one row, which is in every input, follows that slope,
    and it also takes back what the others' steps add to the mean input.
    """
    net, learner = nets[0], learners[0]
    learner.steps += 1
    size = np.float32(rate * math.sqrt(1 - math.exp(-_SQUARE_RATE * learner.steps)))
    for index in range(len(rows) - 1, -1, -1):
        if BELOW[rows[index]] != EMPTY:
            add_to(learner.slope, BELOW[rows[index]], load(learner.slope, rows[index]))
            learner.uses[BELOW[rows[index]]] += learner.uses[rows[index]]
    for unit in range(UNITS):
        learner.sizes[0, unit] = size if unit < units else 0
    common, seats = load(learner.slope, OWN_WAIT[0]), max(learner.uses[OWN_WAIT[0]], np.float32(1))
    learner.uses[OWN_WAIT[0]] = 0
    change = drift = load(learner.slope, EMPTY)  # Zero. A change passes from each row to the one above it.
    for row in rows:
        share = learner.uses[row] / seats
        slope = load(learner.slope, row) - common * share + _TRICKLE
        mean, square = load(learner.mean, row), load(learner.square, row)
        mean += (slope - mean) * _MEAN_RATE
        square += (slope * slope - square) * _SQUARE_RATE
        store(learner.mean, row, mean)
        store(learner.square, row, square)
        change = change * (0 if BELOW[row] == EMPTY else 1)
        difference = load(net.rows, row) - load(net.rows, BELOW[row]) - change
        step = load(learner.sizes, 0) * (mean / (root(square) + _CALM) + difference * np.float32(decay))
        drift += step * share
        change += step
        store(net.rows, row, load(net.rows, row) - change)
        store(learner.slope, row, 0)
        learner.uses[row] = 0
    for wait in range(MAX_PLAYERS):
        add_to(net.rows, OWN_WAIT[wait], drift)
