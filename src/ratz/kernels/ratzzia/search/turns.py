"""One look ahead: the best move by the network, and turns played so with the luck of every throw measured."""

import math

import numpy as np

from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.ratzzia.rules.effects import apply, draw_chance
from ratz.kernels.ratzzia.rules.moves import list_moves
from ratz.kernels.ratzzia.search.supplies import choose_plan, value_throws
from ratz.kernels.ratzzia.search.throws import number_of
from ratz.kernels.ratzzia.search.turn_end import hurry, judge, misjudgement, note_if_best
from ratz.kernels.ratzzia.search.workspace import NO_TABLE
from ratz.kernels.runtime.codes import DETAIL, KIND_SHIFT
from ratz.kernels.runtime.compiler import Struct, kernel
from ratz.kernels.runtime.copying import copy_record

_WORTH_A_REROLL = 1e-6
_TINY = 1e-12


@kernel
def decide(setup: Struct, net: Struct, memory: Struct, state: Struct) -> None:
    """Put the next moves in `memory.choice`: one move, or a whole plan. Before a throw, only value it."""
    if state.phase == z.THROWING:
        value_throws(setup, net, memory, state)
        return
    if state.phase != z.PLACING:
        _choose_single_move(setup, net, memory, state)
        return
    may_reroll = state.may_reroll and state.rolled
    if may_reroll and memory.throws.thrown == NO_TABLE:
        value_throws(setup, net, memory, state)
    if may_reroll and hurry(setup, state):
        choose_plan(setup, net, memory, state)
        may_reroll = not memory.choice.sacks
    if not (may_reroll and _choose_reroll(setup, memory, state)):
        choose_plan(setup, net, memory, state)


@kernel
def _choose_single_move(setup: Struct, net: Struct, memory: Struct, state: Struct) -> None:
    """Choose between rolling and retrieving, or how to use a power."""
    choice, line = memory.choice, memory.finalists.lines[0]
    choice.score, line.length, memory.best_chances[state.active] = -np.inf, 1, -1
    for index in range(list_moves(setup, state, memory.legal)):
        move = line.moves[0] = memory.legal[index]
        if move >> KIND_SHIFT == z.ROLL:
            copy_record(memory.rolling, state)
            apply(setup, memory.rolling, move, None)
            value_throws(setup, net, memory, memory.rolling)
            for seat in range(setup.players):
                memory.chances[seat] = memory.throws.first[0, seat]
            chance = memory.chances[state.active]
            line.score = math.log((max(chance, 0) + _TINY) / (max(1 - chance, 0) + _TINY))
        else:
            line.score = judge(setup, net, memory, state, move)
        for seat in range(setup.players):
            line.chances[seat] = memory.chances[seat]
        note_if_best(setup, memory, line, state.active)
        line.score += misjudgement(memory)
        if line.score > choice.score:
            copy_record(choice, line)


@kernel
def _choose_reroll(setup: Struct, memory: Struct, state: Struct) -> bool:
    throws, choice = memory.throws, memory.choice
    kept = number_of(memory.lattice, throws.thrown)
    best = throws.kept[kept, throws.seat] * (1 + _WORTH_A_REROLL)
    choice.length = 0
    for index in range(list_moves(setup, state, memory.legal)):
        move = memory.legal[index]
        if move >> KIND_SHIFT == z.REROLL:
            number = number_of(memory.lattice, throws.thrown - (move & DETAIL))
            if throws.kept[number, throws.seat] > best:
                kept, best, choice.moves[0], choice.length = number, throws.kept[number, throws.seat], move, 1
    for seat in range(setup.players):
        memory.best_chances[seat] = choice.chances[seat] = throws.kept[kept, seat]
    return bool(choice.length)


@kernel
def play_turn(setup: Struct, net: Struct, memory: Struct, state: Struct, seed: np.uint64) -> None:
    """Play to the end of the turn. `memory.luck` is what throws and exploring added to each seat's chance.

    A throw's luck averages zero whatever the table's errors, so taking it off a result removes
    noise and adds no bias.
    """
    throws, mover = memory.throws, state.active
    throws.thrown = NO_TABLE
    memory.plies = 0
    for seat in range(setup.players):
        memory.luck[seat] = 0
    while state.active == mover and state.phase != z.OVER:
        if state.phase == z.THROWING:
            if throws.thrown == NO_TABLE:
                decide(setup, net, memory, state)
            throw = draw_chance(setup, state, seed)
            values = throws.first if state.may_reroll else throws.kept
            before = number_of(memory.lattice, throws.thrown)
            throws.thrown += throw & DETAIL
            after = number_of(memory.lattice, throws.thrown)
            for seat in range(setup.players):
                memory.luck[seat] += values[after, seat] - values[before, seat]
            _play(setup, memory, state, throw)
            continue
        decide(setup, net, memory, state)
        for seat in range(setup.players):
            memory.luck[seat] += memory.choice.chances[seat] - memory.best_chances[seat]
        for index in range(memory.choice.length):
            move = memory.choice.moves[index]
            if move >> KIND_SHIFT == z.REROLL:
                throws.thrown -= move & DETAIL
            _play(setup, memory, state, move)


@kernel
def _play(setup: Struct, memory: Struct, state: Struct, move: int) -> None:
    apply(setup, state, move, None)
    memory.played[memory.plies] = move
    memory.plies += 1
