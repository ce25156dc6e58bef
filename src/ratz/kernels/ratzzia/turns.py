"""One look ahead: the best move by the network, and turns played so with the luck of every throw measured."""

import math

import numpy as np

from ratz.kernels.codes import DETAIL, KIND_SHIFT
from ratz.kernels.compiler import Struct, kernel
from ratz.kernels.copying import copy_record
from ratz.kernels.ratzzia import state as z
from ratz.kernels.ratzzia.forecast import make_forecast
from ratz.kernels.ratzzia.judging import judge, misjudgement, note_if_best
from ratz.kernels.ratzzia.mind import NO_TABLE
from ratz.kernels.ratzzia.moves import list_moves
from ratz.kernels.ratzzia.plans import search_plans
from ratz.kernels.ratzzia.rules import apply, draw_chance
from ratz.kernels.ratzzia.survey import make_survey
from ratz.kernels.ratzzia.throws import begin_table, number_of, take_expectations

_WORTH_A_REROLL = 1e-6
_TINY = 1e-12


@kernel
def decide(setup: Struct, net: Struct, mind: Struct, state: Struct) -> None:
    """Put the next moves in `mind.choice`: one move, or a whole plan. Before a throw, only value it."""
    if state.phase == z.THROWING:
        _value_throws(setup, net, mind, state)
        return
    if state.phase != z.PLACING:
        _choose_single_move(setup, net, mind, state)
        return
    if state.may_reroll and state.rolled:
        if mind.throws.thrown == NO_TABLE:
            _value_throws(setup, net, mind, state)
        if _choose_reroll(setup, mind, state):
            return
    search_plans(setup, net, mind, state)


@kernel
def _value_throws(setup: Struct, net: Struct, mind: Struct, state: Struct) -> None:
    begin_table(setup, mind.throws, state)
    near = setup.goal - state.scores[state.active] <= mind.effort.survey_within
    if not (mind.effort.survey and near and make_survey(setup, net, mind, state)):
        make_forecast(setup, net, mind, state)
    take_expectations(mind)


@kernel
def _choose_single_move(setup: Struct, net: Struct, mind: Struct, state: Struct) -> None:
    """Choose between rolling and retrieving, or how to use a power."""
    choice = mind.choice
    choice.score, choice.length, mind.best_chances[state.active] = -np.inf, 1, -1
    for index in range(list_moves(setup, state, mind.legal)):
        move = mind.legal[index]
        if move >> KIND_SHIFT == z.ROLL:
            copy_record(choice.state, state)
            apply(setup, choice.state, move, None)
            _value_throws(setup, net, mind, choice.state)
            for seat in range(setup.players):
                mind.chances[seat] = mind.throws.first[0, seat]
            chance = mind.chances[state.active]
            score = np.float32(math.log((max(chance, 0) + _TINY) / (max(1 - chance, 0) + _TINY)))
        else:
            score = judge(setup, net, mind, state, move)
        note_if_best(setup, mind, state.active)
        score += misjudgement(mind)
        if score > choice.score:
            choice.score, choice.moves[0] = score, move
            for seat in range(setup.players):
                choice.chances[seat] = mind.chances[seat]


@kernel
def _choose_reroll(setup: Struct, mind: Struct, state: Struct) -> bool:
    throws, choice = mind.throws, mind.choice
    kept = number_of(mind.lattice, throws.thrown)
    best = throws.kept[kept, throws.seat] * (1 + _WORTH_A_REROLL)
    choice.length = 0
    for index in range(list_moves(setup, state, mind.legal)):
        move = mind.legal[index]
        if move >> KIND_SHIFT == z.REROLL:
            number = number_of(mind.lattice, throws.thrown - (move & DETAIL))
            if throws.kept[number, throws.seat] > best:
                kept, best, choice.moves[0], choice.length = number, throws.kept[number, throws.seat], move, 1
    for seat in range(setup.players):
        mind.best_chances[seat] = choice.chances[seat] = throws.kept[kept, seat]
    return bool(choice.length)


@kernel
def play_turn(setup: Struct, net: Struct, mind: Struct, state: Struct, seed: np.uint64) -> None:
    """Play to the end of the turn. `mind.luck` is what throws and exploring added to each seat's chance.

    A throw's luck averages zero whatever the table's errors, so taking it off a result removes
    noise and adds no bias.
    """
    throws, mover = mind.throws, state.active
    throws.thrown = NO_TABLE
    for seat in range(setup.players):
        mind.luck[seat] = 0
    while state.active == mover and state.phase != z.OVER:
        if state.phase == z.THROWING:
            if throws.thrown == NO_TABLE:
                decide(setup, net, mind, state)
            throw = draw_chance(setup, state, seed)
            values = throws.first if state.may_reroll else throws.kept
            before = number_of(mind.lattice, throws.thrown)
            throws.thrown += throw & DETAIL
            after = number_of(mind.lattice, throws.thrown)
            for seat in range(setup.players):
                mind.luck[seat] += values[after, seat] - values[before, seat]
            apply(setup, state, throw, None)
            continue
        decide(setup, net, mind, state)
        for seat in range(setup.players):
            mind.luck[seat] += mind.choice.chances[seat] - mind.best_chances[seat]
        for index in range(mind.choice.length):
            move = mind.choice.moves[index]
            if move >> KIND_SHIFT == z.REROLL:
                throws.thrown -= move & DETAIL
            apply(setup, state, move, None)
