"""What each Ratzzia move does. Callers pass legal moves only; `moves` says which those are."""

import numpy as np

from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.ratzzia.rules.columns import clear, put_on_top, take_back
from ratz.kernels.ratzzia.rules.payout import pay_out, use_power
from ratz.kernels.runtime.codes import DETAIL, KIND_SHIFT, count_dice, count_face, one_die
from ratz.kernels.runtime.compiler import Struct, kernel
from ratz.kernels.runtime.log import Log, note
from ratz.kernels.runtime.random import random_bits, throw_dice

SIDES = 6
_FIRST_SEAT_FOOD = 3


@kernel
def start(setup: Struct, state: Struct) -> None:
    """Set up a new game, on a zeroed state or over an old game."""
    for column in range(setup.columns):
        clear(setup, state, column)
    clear(setup, state, z.CAT)
    for seat in range(setup.players):
        state.food[seat] = _FIRST_SEAT_FOOD + seat
        state.scores[seat] = 0
        state.hand[seat] = setup.dice
        state.candy[seat] = 0
    state.jar = setup.candy_dice
    state.phase = z.STARTING
    state.paying = z.NOBODY
    state.active = state.throws = state.quiet = state.rolling = state.moving = 0
    _put_dice_down(state)


@kernel
def is_chance(state: Struct) -> bool:
    return bool(state.phase == z.THROWING)


@kernel
def draw_chance(setup: Struct, state: Struct, seed: np.uint64) -> int:
    """The throw that is due. It depends on the seed, the throw's number and the count of dice alone."""
    return z.DICE << KIND_SHIFT | throw_dice(random_bits(seed, state.throws), state.rolling, SIDES)


@kernel
def apply(setup: Struct, state: Struct, move: int, log: Log | None) -> None:
    kind = move >> KIND_SHIFT
    first = move & 255
    second = move >> 8 & 255
    if kind == z.PLACE or kind == z.CANDY:
        place(setup, state, first, second, kind == z.CANDY, log)
    elif kind == z.DICE:
        _fall(setup, state, move & DETAIL, log)
    elif kind == z.ROLL:
        state.may_reroll = True
        state.rolling = state.hand[state.active]
        state.phase = z.THROWING
        note(log, state, z.ROLLED, state.rolling, 0, 0)
    elif kind == z.REROLL:
        state.may_reroll = False
        state.rolled -= move & DETAIL
        state.rolling = count_dice(move & DETAIL)
        state.phase = z.THROWING
        note(log, state, z.REROLLED, move & DETAIL, 0, 0)
    elif kind == z.NUDGE:
        state.may_reroll = False
        state.has_nudged = True
        state.food[state.active] -= 1
        state.rolled += one_die(second) - one_die(first)
        note(log, state, z.NUDGED, first, second, 0)
    else:
        if kind == z.END:
            _put_dice_down(state)
            note(log, state, z.ENDED, 0, 0, 0)
        elif kind == z.RETRIEVE:
            count = take_back(setup, state, first, state.active)
            note(log, state, z.RETRIEVED, first, count, 0)
        else:
            use_power(setup, state, kind, first, log)
        pay_out(setup, state, log)


@kernel
def place(setup: Struct, state: Struct, face: int, column: int, candy: bool, log: Log | None) -> None:
    """The PLACE and CANDY moves, for searches that have no need of a move's code."""
    state.may_reroll = False
    space = _lay_die(setup, state, face, column, candy)
    note(log, state, z.PLACED, column, space, 0)
    if state.wants[z.CAT] == z.FULL:
        _hunt(setup, state, log)


@kernel
def _lay_die(setup: Struct, state: Struct, face: int, column: int, candy: bool) -> int:
    seat = state.active
    die = face | seat << z.OWNER_SHIFT
    if candy:
        state.candy[seat] -= 1
        die |= z.CANDY_FLAG
    else:
        state.hand[seat] -= 1
        state.rolled -= one_die(face)
    state.has_placed = True
    put_on_top(setup, state, column, die)
    return int(state.filled[column] - 1)


@kernel
def _fall(setup: Struct, state: Struct, faces: int, log: Log | None) -> None:
    state.rolled += faces
    state.rolling = 0
    state.throws += 1
    state.phase = z.PLACING
    note(log, state, z.FELL, faces, 0, 0)
    # The cat's due. Only its `=` spaces want a face, and after a hunt the next space is grey.
    while state.wants[z.CAT] != z.ANY and count_face(state.rolled, state.wants[z.CAT]):
        space = _lay_die(setup, state, state.wants[z.CAT], z.CAT, False)
        note(log, state, z.CAT_DUE, z.CAT, space, 0)
        if state.wants[z.CAT] == z.FULL:
            _hunt(setup, state, log)


@kernel
def _hunt(setup: Struct, state: Struct, log: Log | None) -> None:
    for column in range(setup.columns):
        clear(setup, state, column)
    clear(setup, state, z.CAT)
    note(log, state, z.HUNTED, 0, 0, 0)


@kernel
def _put_dice_down(state: Struct) -> None:
    state.rolled = 0
    state.may_reroll = state.has_placed = state.has_nudged = False
