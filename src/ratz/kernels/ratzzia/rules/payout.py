"""The end of a Ratzzia turn: full columns pay, and their powers are used."""

from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.ratzzia.rules.columns import clear, push_in_below, send_home
from ratz.kernels.ratzzia.rules.state import annie_targets, candy_holders, highest_pair
from ratz.kernels.runtime.bits import lowest_bit
from ratz.kernels.runtime.compiler import Struct, kernel
from ratz.kernels.runtime.log import Log, note


@kernel
def pay_out(setup: Struct, state: Struct, log: Log | None) -> None:
    """Pay full columns from the left, until a power needs a choice, the game ends or the turn passes."""
    state.phase = z.PLACING
    while state.wanting[z.FULL]:
        _pay_column(setup, state, lowest_bit(state.wanting[z.FULL]), log)
        if state.phase != z.PLACING:
            return
    state.paying = z.NOBODY
    state.active = state.active + 1 if state.active + 1 < setup.players else 0
    state.phase = z.STARTING
    state.quiet += state.quiet < z.LONGEST_QUIET
    note(log, state, z.TURN_BEGAN, 0, 0, 0)


@kernel
def _pay_column(setup: Struct, state: Struct, column: int, log: Log | None) -> None:
    power = setup.power[column]
    pair = highest_pair(setup, state, column) if power == z.SAFEGUARD else 0
    top = state.filled[column] - 1
    for space in range(top + 1):
        state.food[state.cells[column, space] >> z.OWNER_SHIFT] += setup.food[column, space]
    state.food[state.active] += setup.bonus[column]
    if power == z.ANNIE:
        state.moving = state.cells[column, top]
        state.cells[column, top] = 0
        state.filled[column] = top
    clear(setup, state, column)
    state.paying = column
    note(log, state, z.PAID, column, 0, 0)

    if power == z.ANNIE:
        _offer_annie(setup, state, log)
    elif power == z.CANDY_JAR:
        _open_jar(setup, state, log)
    elif power == z.SAFEGUARD:
        _fill_sack(setup, state, pair, log)
    elif power == z.GOBBLER:
        state.phase = z.STEALING
    elif power == z.ACCOUNTANT:
        state.phase = z.PASSING


@kernel
def _offer_annie(setup: Struct, state: Struct, log: Log | None) -> None:
    if annie_targets(setup, state):
        state.phase = z.MOVING_ANNIE
        return
    send_home(state, state.moving)
    state.moving = 0
    note(log, state, z.ANNIE_MOVED, z.NOBODY, 0, 0)


@kernel
def _open_jar(setup: Struct, state: Struct, log: Log | None) -> None:
    if state.jar > 0:
        state.jar -= 1
        state.candy[state.active] += 1
        note(log, state, z.GOT_CANDY, z.JAR, 0, 0)
    elif candy_holders(setup, state):
        state.phase = z.TAKING
    else:
        note(log, state, z.GOT_CANDY, z.NOBODY, 0, 0)


@kernel
def _fill_sack(setup: Struct, state: Struct, pair: int, log: Log | None) -> None:
    seat = state.active
    amount = pair if state.food[seat] >= pair else 0
    state.food[seat] -= amount
    state.scores[seat] += amount
    state.quiet = max(0, state.quiet - amount * setup.players)
    note(log, state, z.SAVED, pair, amount, 0)
    if state.scores[seat] >= setup.goal:
        state.phase = z.OVER
        state.paying = z.NOBODY
        note(log, state, z.GAME_ENDED, 0, 0, 0)


@kernel
def half(food: int) -> int:
    return (food + 1) >> 1


@kernel
def use_power(setup: Struct, state: Struct, kind: int, choice: int, log: Log | None) -> None:
    """Carry out the choice that a power asked for."""
    seat = state.active
    if kind == z.MOVE_ANNIE:
        push_in_below(setup, state, choice, state.moving)
        state.moving = 0
        note(log, state, z.ANNIE_MOVED, choice, 0, 0)
    elif kind == z.TAKE:
        state.candy[choice] -= 1
        state.candy[seat] += 1
        note(log, state, z.GOT_CANDY, choice, 0, 0)
    elif kind == z.STEAL:
        amount = half(state.food[choice])
        state.food[choice] -= amount
        state.food[seat] += amount
        note(log, state, z.STOLE, choice, amount, 0)
    else:
        _pass_food(setup, state, choice)
        note(log, state, z.PASSED, choice, 0, 0)


@kernel
def _pass_food(setup: Struct, state: Struct, direction: int) -> None:
    last = setup.players - 1
    arriving = half(state.food[last if direction == z.LEFT else 0])
    for step in range(setup.players):
        seat = step if direction == z.LEFT else last - step
        leaving = half(state.food[seat])
        state.food[seat] += arriving - leaving
        arriving = leaving
