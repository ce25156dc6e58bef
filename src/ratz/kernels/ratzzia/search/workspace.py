"""The memory that a Ratzzia search works in. One record holds it all, so kernels allocate nothing."""

import functools
import itertools
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ratz.kernels.ratzzia.learning.features import DEEP_UNITS, MAX_CANDY, MAX_DICE, PICTURE, ROWS, SHARED
from ratz.kernels.ratzzia.rules.state import CAT, MAX_MOVES, MAX_PLAYERS, MAX_SPACES, STATE
from ratz.kernels.runtime.codes import pack_faces

UNITS = 128
MULTISETS = 8008  # Of up to ten dice.
NO_TABLE = -1
TURN_MOVES = 48  # Two throws, 16 dice placed, and a power for each column, which Annie may fill again.
MAX_FINALISTS = 16
_MOST_RUNS, _MOST_STEPS = 4096, 2048
_SEAT_LANES = 8
# Beside a whole throw's chances, the table notes the columns that its plan fills (a hunt fills the cat row)
# and the faces that it needs. Both fit a float exactly.
FILLS_LANE, NEEDS_LANE = MAX_PLAYERS, MAX_PLAYERS + 1
_CACHE_LINE = 64

NETWORK = np.dtype([("rows", np.float32, (ROWS, UNITS))], align=True)

# Scores are the log-odds that the seat to move wins.
EFFORT = np.dtype(
    [
        ("finalists", np.int64),  # How many plans for the dice as they lie to report.
        ("patience", np.float32),  # How far such a plan may trail one that needs no more, and still grow.
        ("optimism", np.float32),  # How much better than its guess a combination of runs may turn out.
        ("judged", np.int64),  # The work after which guesses stand.
        ("noise", np.float32),  # The most that a score may be misjudged by.
        ("hunts", np.bool_),  # Whether to bring the cat on purpose.
    ],
    align=True,
)

LINE = np.dtype(
    [
        ("score", np.float32),
        ("chances", np.float32, MAX_PLAYERS),
        ("sacks", np.bool_),
        ("length", np.int32),
        ("moves", np.int32, MAX_DICE + MAX_CANDY + 2),
    ],
    align=True,
)

FINALISTS = np.dtype([("count", np.int64), ("lines", LINE, MAX_FINALISTS + 1)], align=True)

_RUN = np.dtype(
    [
        ("state", STATE),
        ("need", np.int64),
        ("other", np.int32),  # The run before it in its group.
        ("length", np.int8),
        ("dice", np.int8, MAX_SPACES),
    ],
    align=True,
)

_RUNS = np.dtype(
    [
        ("count", np.int64),
        ("group_count", np.int64),
        ("keys", np.int64, _MOST_RUNS),  # For each group: what its runs have in common,
        ("latest", np.int32, _MOST_RUNS),  # and the last of them.
        ("runs", _RUN, _MOST_RUNS),
    ],
    align=True,
)

_END = np.dtype(
    [
        ("state", STATE),  # Before the turn is ended.
        ("chances", np.float32, (1, _SEAT_LANES)),
        ("score", np.float32),
        ("first", np.int32),  # Its steps.
        ("stop", np.int32),
        ("is_whole", np.bool_),  # It fills each column that it enters.
        ("hunts", np.bool_),
        ("sacks", np.bool_),
        ("is_filed", np.bool_),
    ],
    align=True,
)

_STEP = np.dtype(
    [("parent", np.int32), ("column", np.int8), ("length", np.int8), ("dice", np.int8, MAX_SPACES)],
    align=True,
)

_PLANS = np.dtype(
    [
        ("needs", np.int64, _MOST_STEPS),  # For each step: what the whole plan needs,
        ("scores", np.float32, _MOST_STEPS),  # and its end's score.
        ("steps", _STEP, _MOST_STEPS),
        ("ends", _END, _MOST_STEPS + 1),
        ("path", np.int32, CAT + 3),
        *(
            (name, np.int64)
            for name in (
                "step_count",
                "end_count",
                "root",
                "supply",
                "column",
                "last_column",
                "stage",
                "tries",
            )
        ),
        ("near_goal", np.bool_),
        # The caller sets these.
        ("lying", np.bool_),  # Whether the supply is the dice as they lie, or every throw.
        ("faces", np.int64),  # The multiset that lies, or that the cat has taken of the throw.
        ("began", np.int64),
        ("judged", np.int64),
        ("patience", np.float32),
        ("margin", np.float32),
    ],
    align=True,
)

# Multisets of dice, numbered by size and then by faces.
LATTICE = np.dtype(
    [
        ("smaller", np.int64, MAX_DICE + 2),  # How many have fewer than n dice.
        ("plus", np.uint16, (7, MULTISETS)),  # The multiset with one more die of a face.
        ("faces", np.int32, MULTISETS),  # Packed as in a move.
    ],
    align=True,
)

THROWS = np.dtype(
    [
        ("kept", np.float32, (MULTISETS, _SEAT_LANES)),  # With these dice, and the rest thrown once.
        ("first", np.float32, (MULTISETS, _SEAT_LANES)),  # The same with a reroll to follow.
        ("thrown", np.int64),  # The dice as they lie, with those that the cat took; or NO_TABLE.
        ("seat", np.int64),
        ("dice", np.int64),
        ("due", np.int64),  # What the cat's next space wants,
        ("owed", np.int64),  # and how many dice it takes to bring a hunt.
    ],
    align=True,
)


def _on_cache_lines(**fields: Any) -> np.dtype[Any]:
    """A record whose every field starts on a cache line."""
    formats = [np.dtype(field) for field in fields.values()]
    *offsets, size = np.cumsum(
        [0, *(-(-part.itemsize // _CACHE_LINE) * _CACHE_LINE for part in formats)]
    ).tolist()
    return np.dtype(
        {"names": list(fields), "formats": formats, "offsets": offsets, "itemsize": size}, align=True
    )


WORKSPACE = _on_cache_lines(
    sums=(np.float32, (SHARED + 1, UNITS)),
    products=(np.float32, (DEEP_UNITS, 16)),  # Each second-layer unit's input, in 16 parts,
    deep=(np.float32, DEEP_UNITS),  # and its output.
    picture=PICTURE,
    chances=(np.float32, MAX_PLAYERS),  # Of the position evaluated last.
    best_chances=(np.float32, MAX_PLAYERS),  # Of the best choice, whichever was made.
    luck=(np.float32, MAX_PLAYERS),
    played=(np.int32, TURN_MOVES),  # The moves of the latest turn of a playout,
    plies=np.int64,  # and their number.
    work=np.int64,  # Positions evaluated, and other work that takes as long.
    seed=np.uint64,
    effort=EFFORT,
    legal=(np.int32, MAX_MOVES),
    playing=STATE,
    settling=STATE,
    trial=STATE,
    rolling=STATE,
    opening=STATE,
    choice=LINE,
    finalists=FINALISTS,
    runs=_RUNS,
    plans=_PLANS,
    throws=THROWS,
    lattice=LATTICE,
)


def new_record(dtype: np.dtype[Any]) -> NDArray[Any]:
    """A zeroed one-element array that starts on a cache line, where vector loads are fastest."""
    memory = np.zeros(dtype.itemsize + _CACHE_LINE, np.uint8)
    skip = -memory.ctypes.data % _CACHE_LINE
    return memory[skip : skip + dtype.itemsize].view(dtype)


def new_workspace() -> NDArray[Any]:
    memory = new_record(WORKSPACE)
    memory["lattice"] = _lattice()
    return memory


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
    lattice["faces"] = list(numbers)
    return lattice
