"""What the value network sees of a position at the start of a turn: a few rows of one table.

A row is added either to the sum that all seats share or to one seat's own sum. Stored weights
name rows by number, so any change to this layout needs a new weights format.
"""

import numpy as np
from numpy.typing import NDArray

from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.runtime.compiler import Struct, kernel
from ratz.kernels.runtime.copying import copy_record

EMPTY, LINEAR_OUTPUT, SQUARE_OUTPUT = range(3)
SHARED = z.MAX_PLAYERS
SUM_BITS = 3
MAX_DICE, MAX_CANDY = 10, 6
FOOD_LEVELS, NEED_LEVELS, NEAR_LEVELS, GAP_LEVELS = 36, 32, 14, 7
SPARE_LEVELS = 5
EXACT_FOOD, FOOD_STEP = 26, 4
EXACT_NEED = 20

_below: list[int] = [EMPTY] * 3


def _rows(*shape: int) -> NDArray[np.int16]:
    """A block of new rows. Along the last axis each is learnt as a step from the one before."""
    block = np.arange(len(_below), len(_below) + np.prod(shape), dtype=np.int16).reshape(shape)
    below = block - 1
    below[..., 0] = EMPTY
    _below.extend(below.ravel().tolist())
    return block


# Spaces count from the top, so that a network still fits when fillers change a column's height.
GAP = _rows(z.CAT + 1, z.MAX_SPACES + 1)  # column, empty spaces
WANTED = _rows(z.CAT + 1, z.MAX_SPACES, 6)  # column, empty spaces, the face that an `=` space wants
PAIR_FACE = _rows(z.MAX_SPACES, 6)  # a Safeguard space, the face on it
OWN_DIE = _rows(z.CAT + 1, z.MAX_SPACES, z.MAX_SPACES)  # column, space, empty spaces
OWN_WAIT = _rows(z.MAX_PLAYERS)  # turns until the seat's own
OWN_REACH = _rows(GAP_LEVELS, MAX_DICE + 1)  # empty Safeguard spaces, dice in hand
OWN_SUPPLY = _rows(NEAR_LEVELS, NEAR_LEVELS)  # food still needed and food held, both in twos

# These have a row for the seat's own sum, and a shared row for each place in the turn order.
OWN = z.MAX_PLAYERS
HAND = _rows(OWN + 1, MAX_DICE + 1)
CANDY = _rows(OWN + 1, MAX_CANDY + 1)
FOOD = _rows(OWN + 1, FOOD_LEVELS)
NEED = _rows(OWN + 1, NEED_LEVELS)
STAKE = _rows(OWN + 1, GAP_LEVELS, 2, 7)  # empty Safeguard spaces, whether its pair wins, that pair's face

# Weights of format 1 lack the rows from here on, which then count as zero.
JAR = _rows(MAX_CANDY + 1)
OWN_TOOLS = _rows(GAP_LEVELS, 3, MAX_DICE + 1)  # empty Safeguard spaces, candy dice, dice in hand
OWN_FINISH = _rows(GAP_LEVELS, SPARE_LEVELS, 6)  # empty Safeguard spaces, dice to spare, faces that win
OWN_HUNT = _rows(GAP_LEVELS, MAX_DICE + 1)  # empty cat spaces, dice in hand
REACH = _rows(z.CAT + 1, GAP_LEVELS, MAX_DICE + 1)  # column, empty spaces, the mover's dice

COLUMN_BLOCKS = (GAP, WANTED, OWN_DIE, REACH)

# The second layer's weights are rows too: for each place in the turn order, into each unit and out of all.
DEEP_UNITS = 16
DEEP_INPUT = _rows(z.MAX_PLAYERS, DEEP_UNITS, 1)[..., 0].copy()
DEEP_OUTPUT = _rows(z.MAX_PLAYERS, 1)[..., 0].copy()

ROWS = len(_below)
BELOW = np.array(_below, np.int16)
_SEAT_SLOTS = 16
MAX_SLOTS = (z.CAT + 1) * (3 + z.MAX_SPACES) + z.MAX_SPACES + 1 + _SEAT_SLOTS * z.MAX_PLAYERS

# Each fact about a position has its own slot, which holds a row and the sum that it joins.
PICTURE = np.dtype(
    [
        ("slots", np.uint32, MAX_SLOTS),
        ("changes", np.uint32, (MAX_SLOTS + 1, 2)),  # What slots held before the latest position, and now.
        ("changed", np.uint32),
        ("blank", np.bool_),
        ("state", z.STATE),
    ],
    align=True,
)


@kernel
def describe(setup: Struct, state: Struct, picture: Struct) -> None:
    """Bring the picture up to this position, looking only at the columns and seats that differ."""
    before = picture.state
    picture.changed = 0
    at = safeguard = 0
    reach = min(state.hand[state.active] + state.candy[state.active], MAX_DICE)
    for index in range(setup.columns + 1):
        column = index if index < setup.columns else z.CAT
        if picture.blank or _column_differs(state, before, column):
            _describe_column(setup, state, column, picture, at)
        at += 2 + setup.height[column]
        _put(picture, at - 1, REACH[column, _gap_level(setup, state, column), reach], SHARED)
        if setup.power[column] == z.SAFEGUARD:
            safeguard = column
    everyone = picture.blank or state.active != before.active or state.filled[z.CAT] != before.filled[z.CAT]
    if picture.blank or _column_differs(state, before, safeguard):
        everyone = True
        top = setup.height[safeguard] - 1
        for space in range(top):
            face = state.cells[safeguard, space] & z.FACE_MASK
            _put(picture, at + space, PAIR_FACE[top - space, face - 1] if face else EMPTY, SHARED)
    at += z.MAX_SPACES + 1
    _put(picture, at - 1, JAR[state.jar], SHARED)
    for seat in range(setup.players):
        if everyone or _seat_differs(state, before, seat):
            _describe_seat(setup, state, seat, safeguard, picture, at + seat * _SEAT_SLOTS)
    copy_record(before, state)
    picture.blank = False


@kernel
def place_in_order(setup: Struct, state: Struct, seat: int) -> int:
    return int(seat - state.active + (setup.players if seat < state.active else 0))


@kernel
def _gap_level(setup: Struct, state: Struct, column: int) -> int:
    return int(min(setup.height[column] - state.filled[column], GAP_LEVELS - 1))


@kernel
def _column_differs(state: Struct, before: Struct, column: int) -> bool:
    difference = state.filled[column] ^ before.filled[column]
    space = 0
    while space < state.filled[column] and not difference:
        difference = state.cells[column, space] ^ before.cells[column, space]
        space += 1
    return bool(difference)


@kernel
def _seat_differs(state: Struct, before: Struct, seat: int) -> bool:
    dice = state.hand[seat] ^ before.hand[seat] | state.candy[seat] ^ before.candy[seat]
    return bool(dice | state.food[seat] ^ before.food[seat] | state.scores[seat] ^ before.scores[seat])


@kernel
def _put(picture: Struct, slot: int, row: int, joins: int) -> None:
    """Without a branch: the change is always written down, but counted only if it is one."""
    count, old, new = picture.changed, picture.slots[np.uint32(slot)], row << SUM_BITS | joins
    picture.changes[count, 0], picture.changes[count, 1] = old, new
    picture.changed = count + np.uint32(old != new)
    picture.slots[np.uint32(slot)] = new


@kernel
def _describe_column(setup: Struct, state: Struct, column: int, picture: Struct, at: int) -> None:
    top = setup.height[column] - 1
    filled = state.filled[column]
    gap = top + 1 - filled
    copies = setup.asks[column, filled] == z.SAME
    _put(picture, at, GAP[column, gap], SHARED)
    _put(picture, at + 1, WANTED[column, gap, state.wants[column] - 1] if copies else EMPTY, SHARED)
    for space in range(top):  # No column is full at the start of a turn.
        die = state.cells[column, space]
        row = OWN_DIE[column, top - space, gap] if die else EMPTY
        _put(picture, at + 2 + space, row, die >> z.OWNER_SHIFT)


@kernel
def _describe_seat(setup: Struct, state: Struct, seat: int, safeguard: int, picture: Struct, at: int) -> None:
    wait = place_in_order(setup, state, seat)
    hand, food, candy = state.hand[seat], state.food[seat], state.candy[seat]
    need = (setup.goal - state.scores[seat] + 1) >> 1  # Only even amounts ever reach a sack.
    gap = _gap_level(setup, state, safeguard)
    face = min(food >> 1, 6)
    if gap == 1 and state.wants[safeguard] != z.ANY:
        face = state.wants[safeguard] if state.wants[safeguard] <= face else 0
    spare = min(hand + candy - gap, SPARE_LEVELS - 1)
    can_win = face >= need and spare >= 0
    food_level = min(food, EXACT_FOOD + (max(food, EXACT_FOOD) - EXACT_FOOD) // FOOD_STEP, FOOD_LEVELS - 1)

    _put(picture, at, OWN_WAIT[wait], seat)
    _put(picture, at + 1, OWN_REACH[gap, hand], seat)
    _put(picture, at + 2, OWN_SUPPLY[min(need, NEAR_LEVELS - 1), min(food >> 1, NEAR_LEVELS - 1)], seat)
    _put(picture, at + 3, OWN_TOOLS[gap, min(candy, 2), hand], seat)
    _put(picture, at + 4, OWN_FINISH[gap, spare, face - need] if can_win else EMPTY, seat)
    _put(picture, at + 5, OWN_HUNT[_gap_level(setup, state, z.CAT), hand], seat)
    for slot, view, joins in ((at + 6, OWN, seat), (at + 11, wait, SHARED)):
        _put(picture, slot, HAND[view, hand], joins)
        _put(picture, slot + 1, CANDY[view, candy], joins)
        _put(picture, slot + 2, FOOD[view, food_level], joins)
        _put(picture, slot + 3, NEED[view, min(need, EXACT_NEED)], joins)
        _put(picture, slot + 4, STAKE[view, gap, int(face >= need), face], joins)


def rows_in_use(setup: Struct) -> NDArray[np.int16]:
    """Every row that can matter on this board, in order."""
    blocks = [np.array([LINEAR_OUTPUT, SQUARE_OUTPUT], np.int16), OWN_WAIT[: setup["players"]], OWN_SUPPLY]
    hands = setup["dice"] + 1
    for column in (*range(setup["columns"]), z.CAT):
        height = int(setup["height"][column])
        blocks += [GAP[column, : height + 1], REACH[column, 1 : height + 1, : hands + setup["candy_dice"]]]
        blocks += [OWN_DIE[column, space, : space + 1] for space in range(1, height)]
        blocks += [WANTED[column, height - s] for s in range(height) if setup["asks"][column, s] == z.SAME]
        if setup["power"][column] == z.SAFEGUARD:
            blocks.append(PAIR_FACE[1:height])
    for view in (*range(setup["players"]), OWN):
        blocks += [HAND[view, :hands], CANDY[view, : setup["candy_dice"] + 1], FOOD[view], STAKE[view, 1:]]
        blocks.append(NEED[view, : min((setup["goal"] + 1) // 2, EXACT_NEED) + 1])
    blocks += [OWN_REACH[1:, :hands], OWN_TOOLS[1:, :, :hands], OWN_FINISH[1:]]
    blocks += [OWN_HUNT[1 : setup["height"][z.CAT] + 1, :hands], JAR[: setup["candy_dice"] + 1]]
    blocks += [DEEP_INPUT[: setup["players"]], DEEP_OUTPUT[: setup["players"]]]
    return np.unique(np.concatenate([block.ravel() for block in blocks]))
