"""Temporal-difference learning for the value network, by Adam on small batches."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ratz.kernels.compiler import Struct, float_kernel
from ratz.kernels.copying import copy_record
from ratz.kernels.ratzzia.features import BELOW, EMPTY, LINEAR_OUTPUT, ROWS, SHARED, SQUARE_OUTPUT, SUM_BITS
from ratz.kernels.ratzzia.mind import UNITS
from ratz.kernels.ratzzia.network import SUM_MASK, evaluate, forget
from ratz.kernels.ratzzia.state import MAX_PLAYERS, STATE

Record = NDArray[Any]

LESSON = np.dtype([("state", STATE), ("target", np.float32, MAX_PLAYERS)], align=True)

LEARNER = np.dtype(
    [
        ("slope", np.float32, (ROWS, UNITS)),
        ("mean", np.float32, (ROWS, UNITS)),
        ("square", np.float32, (ROWS, UNITS)),
        ("sum_slopes", np.float32, (SHARED + 1, UNITS)),
        ("steps", np.int64),
    ],
    align=True,
)

_MEAN_RATE, _SQUARE_RATE = np.float32(0.1), np.float32(0.002)
# Keeps rare rows from taking large steps, and the averages away from slow subnormal numbers.
_CALM, _TRICKLE = np.float32(1e-3), np.float32(1e-15)
_ZERO = np.float32(0)


@float_kernel
def make_lessons(trace: Record, reach: float, lessons: Record) -> None:
    """Turn one game into λ-returns with the luck taken out; `reach` is λ. Its last row teaches nothing."""
    for seat in range(MAX_PLAYERS):
        target = np.float64(trace[-1].chances[seat])
        for turn in range(len(trace) - 1, 0, -1):
            after = trace[turn]
            target = reach * target + (1 - reach) * after.chances[seat] - after.luck[seat]
            lessons[turn - 1].target[seat] = target
    for turn in range(len(trace) - 1):
        copy_record(lessons[turn].state, trace[turn].state)


@float_kernel
def study(setups: Record, nets: Record, minds: Record, learners: Record, lessons: Record) -> float:
    """Add the lessons' cross-entropy slopes to the learner's, and give their mean squared error."""
    setup, net, mind, learner = setups[0], nets[0], minds[0], learners[0]
    total = 0.0
    for index in range(len(lessons)):
        lesson = lessons[index]
        forget(mind)
        evaluate(setup, net, mind, lesson.state, 0)
        for unit in range(UNITS):
            learner.sum_slopes[SHARED, unit] = 0
        for seat in range(setup.players):
            error = mind.chances[seat] - lesson.target[seat]
            total += error * error
            _blame_seat(net, mind, learner, seat, error)
        for slot in mind.picture.slots:
            row, joins = np.uint32(slot >> SUM_BITS), np.uint32(slot & SUM_MASK)
            if row != EMPTY:
                for unit in range(UNITS):
                    learner.slope[row, unit] += learner.sum_slopes[joins, unit]
    return float(total / (len(lessons) * setup.players))


@float_kernel
def _blame_seat(net: Struct, mind: Struct, learner: Struct, seat: int, error: np.float32) -> None:
    for unit in range(UNITS):
        level = mind.sums[SHARED, unit] + mind.sums[seat, unit]
        active = max(level, _ZERO)
        learner.slope[LINEAR_OUTPUT, unit] += error * level
        learner.slope[SQUARE_OUTPUT, unit] += error * active * active
        weight = net.rows[LINEAR_OUTPUT, unit] + np.float32(2) * active * net.rows[SQUARE_OUTPUT, unit]
        learner.sum_slopes[seat, unit] = error * weight
    for unit in range(UNITS):
        learner.sum_slopes[SHARED, unit] += learner.sum_slopes[seat, unit]


@float_kernel
def improve(nets: Record, learners: Record, rows: NDArray[np.int16], units: int, rate: float) -> None:
    """Take one Adam step on these rows. What is learnt is each row's difference from the one below it."""
    net, learner = nets[0], learners[0]
    learner.steps += 1
    size = np.float32(rate * math.sqrt(1 - math.exp(-_SQUARE_RATE * learner.steps)))
    for index in range(len(rows) - 1, -1, -1):
        row = np.uint32(rows[index])
        lower = np.uint32(BELOW[row])
        for unit in range(UNITS if lower != EMPTY else 0):
            learner.slope[lower, unit] += learner.slope[row, unit]
    # From here on `slope` holds each row's change, which the row above it inherits.
    for index in range(len(rows)):
        row = np.uint32(rows[index])
        lower = np.uint32(BELOW[row])
        for unit in range(np.uint32(units)):
            slope = learner.slope[row, unit] + _TRICKLE
            mean = learner.mean[row, unit] + _MEAN_RATE * (slope - learner.mean[row, unit])
            square = learner.square[row, unit] + _SQUARE_RATE * (slope * slope - learner.square[row, unit])
            learner.mean[row, unit], learner.square[row, unit] = mean, square
            learner.slope[row, unit] = size * mean / (math.sqrt(square) + _CALM)
        for unit in range(np.uint32(units)):
            learner.slope[row, unit] += learner.slope[lower, unit]
        for unit in range(np.uint32(units)):
            net.rows[row, unit] -= learner.slope[row, unit]
    for index in range(len(rows)):
        row = np.uint32(rows[index])
        for unit in range(UNITS):
            learner.slope[row, unit] = 0
