"""What the value network sees of a position at the start of a turn: a few rows of one table.

A row is added either to the sum that all seats share or to one seat's own sum. Stored weights
name rows by number, so any change to this layout needs a new weights format.
"""

import numpy as np
from numpy.typing import NDArray

from ratz.kernels.compiler import Struct, kernel
from ratz.kernels.copying import copy_record
from ratz.kernels.ratzzia import state as z

EMPTY, LINEAR_OUTPUT, SQUARE_OUTPUT = range(3)
SHARED = z.MAX_PLAYERS
SUM_BITS = 3
MAX_DICE, MAX_CANDY = 10, 6
FOOD_LEVELS, NEED_LEVELS, NEAR_LEVELS, GAP_LEVELS = 36, 32, 14, 7
EXACT_FOOD, FOOD_STEP = 26, 4
EXACT_NEED, NEED_STEP = 20, 8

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

ROWS = len(_below)
BELOW = np.array(_below, np.int16)
_SEAT_SLOTS = 13
MAX_SLOTS = (z.CAT + 1) * (2 + z.MAX_SPACES) + z.MAX_SPACES + _SEAT_SLOTS * z.MAX_PLAYERS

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
    for index in range(setup.columns + 1):
        column = index if index < setup.columns else z.CAT
        if picture.blank or _column_differs(state, before, column):
            _describe_column(setup, state, column, picture, at)
        at += 1 + setup.height[column]
        if setup.power[column] == z.SAFEGUARD:
            safeguard = column
    everyone = picture.blank or state.active != before.active
    if picture.blank or _column_differs(state, before, safeguard):
        everyone = True
        top = setup.height[safeguard] - 1
        for space in range(top):
            face = state.cells[safeguard, space] & z.FACE_MASK
            _put(picture, at + space, PAIR_FACE[top - space, face - 1] if face else EMPTY, SHARED)
    at += z.MAX_SPACES
    for seat in range(setup.players):
        if everyone or _seat_differs(state, before, seat):
            _describe_seat(setup, state, seat, safeguard, picture, at + seat * _SEAT_SLOTS)
    copy_record(before, state)
    picture.blank = False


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
    wait = seat - state.active + (setup.players if seat < state.active else 0)
    hand = max(0, state.hand[seat])  # A forecast may place candy dice as if they were the seat's own.
    food = state.food[seat]
    need = (setup.goal - state.scores[seat] + 1) >> 1  # Only even amounts ever reach a sack.
    gap = min(setup.height[safeguard] - state.filled[safeguard], GAP_LEVELS - 1)
    face = min(food >> 1, 6)
    if gap == 1 and state.wants[safeguard] != z.ANY:
        face = state.wants[safeguard] if state.wants[safeguard] <= face else 0
    food_level = min(food, EXACT_FOOD + (max(food, EXACT_FOOD) - EXACT_FOOD) // FOOD_STEP, FOOD_LEVELS - 1)
    need_level = min(need, EXACT_NEED + (max(need, EXACT_NEED) - EXACT_NEED) // NEED_STEP, NEED_LEVELS - 1)

    _put(picture, at, OWN_WAIT[wait], seat)
    _put(picture, at + 1, OWN_REACH[gap, hand], seat)
    _put(picture, at + 2, OWN_SUPPLY[min(need, NEAR_LEVELS - 1), min(food >> 1, NEAR_LEVELS - 1)], seat)
    for slot, view, joins in ((at + 3, OWN, seat), (at + 8, wait, SHARED)):
        _put(picture, slot, HAND[view, hand], joins)
        _put(picture, slot + 1, CANDY[view, state.candy[seat]], joins)
        _put(picture, slot + 2, FOOD[view, food_level], joins)
        _put(picture, slot + 3, NEED[view, need_level], joins)
        _put(picture, slot + 4, STAKE[view, gap, int(face >= need), face], joins)


def rows_in_use(setup: Struct) -> NDArray[np.int16]:
    """Every row that can matter on this board, in order."""
    blocks = [np.array([LINEAR_OUTPUT, SQUARE_OUTPUT], np.int16), OWN_WAIT[: setup["players"]], OWN_SUPPLY]
    hands = setup["dice"] + 1
    for column in (*range(setup["columns"]), z.CAT):
        height = int(setup["height"][column])
        blocks.append(GAP[column, : height + 1])
        blocks += [OWN_DIE[column, space, : space + 1] for space in range(1, height)]
        blocks += [WANTED[column, height - s] for s in range(height) if setup["asks"][column, s] == z.SAME]
        if setup["power"][column] == z.SAFEGUARD:
            blocks.append(PAIR_FACE[1:height])
    for view in (*range(setup["players"]), OWN):
        blocks += [HAND[view, :hands], CANDY[view, : setup["candy_dice"] + 1], FOOD[view], STAKE[view, 1:]]
        blocks.append(NEED[view, : (setup["goal"] + 3) // 2])
    blocks.append(OWN_REACH[1:, :hands])
    return np.unique(np.concatenate([block.ravel() for block in blocks]))
