"""The memory that a Ratzzia search works in. One record holds it all, so kernels allocate nothing."""

import functools
import itertools
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ratz.kernels.codes import pack_faces
from ratz.kernels.ratzzia.features import MAX_CANDY, MAX_DICE, PICTURE, ROWS, SHARED
from ratz.kernels.ratzzia.state import MAX_MOVES, MAX_PLAYERS, MAX_SPACES, STATE

UNITS = 128
MAX_WIDTH = 256
MULTISETS = 8008  # Of up to ten dice.
NO_FORECAST = -1
_CACHE_LINE = 64

NETWORK = np.dtype([("rows", np.float32, (ROWS, UNITS))], align=True)

EFFORT = np.dtype(
    [
        ("width", np.int64),  # The most unfinished plans to keep.
        ("twins", np.int64),  # How many of those may leave the same dice unplaced.
        ("finalists", np.int64),  # How many finished plans to report.
        ("patience", np.float32),  # How much a column's dice may cost a plan before it is dropped.
        ("noise", np.float32),  # The most that a score may be misjudged by.
        ("hunts", np.bool_),  # Whether to bring the cat on purpose.
    ],
    align=True,
)

# Scores are the log-odds that the seat to move wins.
PLAN = np.dtype(
    [
        ("state", STATE),
        ("score", np.float32),
        ("floor", np.float32),
        ("chances", np.float32, MAX_PLAYERS),
        ("mark", np.int32),
        ("length", np.int32),
        ("moves", np.int32, MAX_DICE + MAX_CANDY + 2),
    ],
    align=True,
)

BEAM = np.dtype([("count", np.int64), ("keys", np.int64, MAX_WIDTH), ("plans", PLAN, MAX_WIDTH)], align=True)

# Multisets of dice, numbered by size and then by faces.
LATTICE = np.dtype(
    [
        ("smaller", np.int64, MAX_DICE + 2),  # How many have fewer than n dice.
        ("plus", np.uint16, (7, MULTISETS)),  # The multiset with one more die of a face.
    ],
    align=True,
)

FORECAST = np.dtype(
    [
        ("gains", np.float32, (2, MULTISETS)),  # With each multiset: on this board, and after a hunt.
        ("runs", np.float32, (2, 7, MULTISETS)),
        ("longer", np.float32, MULTISETS),
        ("kept", np.float32, MULTISETS),  # The chance to win with these dice and the rest thrown once.
        ("first", np.float32, MULTISETS),  # The same with a reroll to follow.
        ("step_gains", np.float32, (MAX_SPACES + 1, 7)),
        ("shares", np.float32, MAX_PLAYERS),  # How each seat's chance moves with the thrower's.
        ("fits", np.int64, (MAX_SPACES + 1, 7)),
        ("reached", np.int64, MAX_SPACES + 1),
        ("dice", np.int64),
        ("thrown", np.int64),  # The dice as they lie, with those that the cat took; or NO_FORECAST.
        ("probes", STATE, (2, 7)),
        ("changed", STATE),
    ],
    align=True,
)

MIND = np.dtype(
    [
        ("sums", np.float32, (SHARED + 1, UNITS)),
        ("picture", PICTURE),
        ("chances", np.float32, MAX_PLAYERS),  # Of the position evaluated last.
        ("luck", np.float32, MAX_PLAYERS),
        ("best_chance", np.float32),  # Of the best choice, whichever was made.
        ("work", np.int64),  # Positions evaluated.
        ("seed", np.uint64),
        ("effort", EFFORT),
        ("legal", np.int32, MAX_MOVES),
        ("playing", STATE),
        ("settling", STATE),
        ("trial", STATE),
        ("draft", PLAN),
        ("choice", PLAN),
        ("finalists", BEAM),
        ("beams", BEAM, 3),
        ("forecast", FORECAST),
        ("lattice", LATTICE),
    ],
    align=True,
)


def new_record(dtype: np.dtype[Any]) -> NDArray[Any]:
    """A zeroed one-element array that starts on a cache line, where vector loads are fastest."""
    memory = np.zeros(dtype.itemsize + _CACHE_LINE, np.uint8)
    skip = -memory.ctypes.data % _CACHE_LINE
    return memory[skip : skip + dtype.itemsize].view(dtype)


def new_mind() -> NDArray[Any]:
    mind = new_record(MIND)
    mind["lattice"] = _lattice()
    return mind


@functools.cache
def multisets() -> dict[int, int]:
    """Each multiset of dice, packed as in a move, with its number in the lattice."""
    throws = (itertools.combinations_with_replacement(range(1, 7), size) for size in range(MAX_DICE + 1))
    return {pack_faces(list(faces)): number for number, faces in enumerate(itertools.chain(*throws))}


@functools.cache
def _lattice() -> NDArray[Any]:
    numbers = multisets()
    lattice = np.zeros(1, LATTICE)
    lattice["smaller"] = [math.comb(size + 5, 6) for size in range(MAX_DICE + 2)]
    for face in range(1, 7):
        die = pack_faces([face])
        lattice["plus"][0, face] = [numbers.get(faces + die, 0) for faces in numbers]
    return lattice
