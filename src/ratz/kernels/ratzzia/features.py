"""What the value network sees of a position at the start of a turn: a few rows of one table.

A row is added either to the sum that all seats share or to one seat's own sum. Stored weights
name rows by number, so any change to this layout needs a new weights format.
"""

import numpy as np
from numpy.typing import NDArray

from ratz.kernels.compiler import Struct, kernel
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
MAX_SLOTS = (z.CAT + 1) * (2 + z.MAX_SPACES) + z.MAX_SPACES + 13 * z.MAX_PLAYERS


@kernel
def describe(setup: Struct, state: Struct, slots: NDArray[np.int32]) -> int:
    """Write each row with the sum that it joins, and give their number.

    A fact keeps its slot from one position to the next, so similar positions differ in few slots.
    """
    count = 0
    safeguard = 0
    for index in range(setup.columns + 1):
        column = index if index < setup.columns else z.CAT
        count = _describe_column(setup, state, column, slots, count)
        if setup.power[column] == z.SAFEGUARD:
            safeguard = column
    top = setup.height[safeguard] - 1
    for space in range(top):
        face = state.cells[safeguard, space] & z.FACE_MASK
        slots[count + space] = _shared(PAIR_FACE[top - space, face - 1]) if face else EMPTY
    count += top
    for seat in range(setup.players):
        count = _describe_seat(setup, state, seat, safeguard, slots, count)
    return count


@kernel
def _shared(row: int) -> int:
    return row << SUM_BITS | SHARED


@kernel
def _describe_column(setup: Struct, state: Struct, column: int, slots: NDArray[np.int32], at: int) -> int:
    top = setup.height[column] - 1
    filled = state.filled[column]
    gap = top + 1 - filled
    slots[at] = _shared(GAP[column, gap])
    copies = setup.asks[column, filled] == z.SAME
    slots[at + 1] = _shared(WANTED[column, gap, state.wants[column] - 1]) if copies else EMPTY
    for space in range(top):  # No column is full at the start of a turn.
        die = state.cells[column, space]
        slots[at + 2 + space] = OWN_DIE[column, top - space, gap] << SUM_BITS | die >> z.OWNER_SHIFT if die else EMPTY
    return int(at + 2 + top)


@kernel
def _describe_seat(
    setup: Struct, state: Struct, seat: int, safeguard: int, slots: NDArray[np.int32], at: int
) -> int:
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

    slots[at] = OWN_WAIT[wait] << SUM_BITS | seat
    slots[at + 1] = OWN_REACH[gap, hand] << SUM_BITS | seat
    slots[at + 2] = OWN_SUPPLY[min(need, NEAR_LEVELS - 1), min(food >> 1, NEAR_LEVELS - 1)] << SUM_BITS | seat
    at += 3
    for view, joins in ((OWN, seat), (wait, SHARED)):
        slots[at] = HAND[view, hand] << SUM_BITS | joins
        slots[at + 1] = CANDY[view, state.candy[seat]] << SUM_BITS | joins
        slots[at + 2] = FOOD[view, food_level] << SUM_BITS | joins
        slots[at + 3] = NEED[view, need_level] << SUM_BITS | joins
        slots[at + 4] = STAKE[view, gap, int(face >= need), face] << SUM_BITS | joins
        at += 5
    return at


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
