"""How a Ratzzia board and position lie in memory, and the questions that rules and searches ask."""

import numpy as np

from ratz.kernels.runtime.compiler import Struct, kernel

MAX_PLAYERS = 5
MAX_COLUMNS = 12
MAX_SPACES = 12
CAT = MAX_COLUMNS  # The cat row is stored as one more column.
MAX_MOVES = 512  # 323 rerolls of ten dice, 78 placements, 78 candy dice, 10 nudges and the end.
LONGEST_QUIET = 1000

# What a space asks for, besides a face. FULL is what a column with no empty space wants.
FULL, ANY, SAME = 0, 7, 8
NO_POWER, ANNIE, CANDY_JAR, SAFEGUARD, GOBBLER, ACCOUNTANT = range(6)
STARTING, THROWING, PLACING, MOVING_ANNIE, TAKING, STEALING, PASSING, OVER = range(8)

# Kinds of move. PLACE and CANDY carry a face and a column, NUDGE two faces, REROLL and DICE a multiset.
ROLL, RETRIEVE, END, REROLL, PLACE, CANDY, NUDGE, MOVE_ANNIE, TAKE, STEAL, PASS, DICE = range(12)
LEFT, RIGHT = 0, 1

# Events, as named in the game's own words by `games.ratzzia.events`.
ROLLED, REROLLED, FELL, CAT_DUE, PLACED, NUDGED, HUNTED, RETRIEVED, ENDED = range(9)
PAID, ANNIE_MOVED, GOT_CANDY, SAVED, STOLE, PASSED, TURN_BEGAN, GAME_ENDED = range(9, 17)
NOBODY, JAR = -1, -2

# A die on the board is one byte: its face, this flag, and its owner's seat.
FACE_MASK, CANDY_FLAG, OWNER_SHIFT = 7, 8, 4

# Every field is signed: Numba turns a sum of signed and unsigned numbers into a float.
SETUP = np.dtype(
    [
        ("goal", np.int16),
        ("column_mask", np.int16),
        ("players", np.int8),
        ("columns", np.int8),
        ("dice", np.int8),
        ("candy_dice", np.int8),
        ("nudge", np.bool_),
        ("height", np.int8, CAT + 1),
        ("power", np.int8, CAT + 1),
        ("bonus", np.int8, CAT + 1),
        ("asks", np.int8, (CAT + 1, MAX_SPACES)),
        ("food", np.int8, (CAT + 1, MAX_SPACES)),
    ],
    align=True,
)

STATE = np.dtype(
    [
        ("throws", np.int32),
        ("rolled", np.int32),  # The multiset of unplaced rolled dice.
        ("food", np.int32, MAX_PLAYERS),
        ("scores", np.int16, MAX_PLAYERS),
        ("wanting", np.int16, ANY + 1),  # For FULL, each face and ANY: the columns that want it.
        ("present", np.int16, MAX_PLAYERS),  # The columns where each seat has dice.
        ("quiet", np.int16),  # Turns played, less a round for each food sacked. Only bots look at it.
        ("phase", np.int8),
        ("active", np.int8),
        ("rolling", np.int8),
        ("may_reroll", np.bool_),
        ("has_placed", np.bool_),
        ("has_nudged", np.bool_),
        ("jar", np.int8),
        ("paying", np.int8),  # The column whose power is in use, or NOBODY.
        ("moving", np.int8),  # The die that Annie holds, or 0.
        ("hand", np.int8, MAX_PLAYERS),  # Own dice off the board, rolled or not.
        ("candy", np.int8, MAX_PLAYERS),
        ("wants", np.int8, CAT + 1),
        ("filled", np.int8, CAT + 1),
        ("cells", np.int8, (CAT + 1, MAX_SPACES)),  # Empty spaces hold 0.
    ],
    align=True,
)


@kernel
def fitting(state: Struct, face: int) -> int:
    """The columns, the cat row included, whose next space takes this face."""
    return int(state.wanting[face] | state.wanting[ANY])


@kernel
def annie_targets(setup: Struct, state: Struct) -> int:
    return int(setup.column_mask & ~state.wanting[FULL] & ~(1 << state.paying))


@kernel
def other_seats(setup: Struct, state: Struct) -> int:
    return int(((1 << setup.players) - 1) ^ (1 << state.active))


@kernel
def candy_holders(setup: Struct, state: Struct) -> int:
    """The other seats with a candy die in hand."""
    seats = 0
    for seat in range(setup.players):
        if state.candy[seat] > 0:
            seats |= 1 << seat
    return seats & other_seats(setup, state)


@kernel
def highest_pair(setup: Struct, state: Struct, column: int) -> int:
    """The sum of the matching pair nearest the top, or 0."""
    for space in range(state.filled[column] - 1, 0, -1):
        face = state.cells[column, space] & FACE_MASK
        if setup.asks[column, space] == SAME and face == state.cells[column, space - 1] & FACE_MASK:
            return int(2 * face)
    return 0
