"""The quick player, and turns played by it with the luck of every throw measured."""

import math

import numpy as np

from ratz.kernels.codes import DETAIL, KIND_SHIFT
from ratz.kernels.compiler import Struct, kernel
from ratz.kernels.copying import copy_record
from ratz.kernels.ratzzia import state as z
from ratz.kernels.ratzzia.forecast import make_forecast, number_of
from ratz.kernels.ratzzia.judging import judge, misjudgement
from ratz.kernels.ratzzia.mind import NO_FORECAST
from ratz.kernels.ratzzia.moves import list_moves
from ratz.kernels.ratzzia.plans import search_plans
from ratz.kernels.ratzzia.rules import apply, draw_chance

_WORTH_A_REROLL = 1e-6
_TINY = 1e-12


@kernel
def decide(setup: Struct, net: Struct, mind: Struct, state: Struct) -> None:
    """Put the next moves in `mind.choice`: one move, or a whole plan. Before a throw, only forecast it."""
    if state.phase == z.THROWING:
        make_forecast(setup, net, mind, state)
        return
    if state.phase != z.PLACING:
        _choose_single_move(setup, net, mind, state)
        return
    if state.may_reroll and state.rolled:
        if mind.forecast.thrown == NO_FORECAST:
            make_forecast(setup, net, mind, state)
        if _choose_reroll(setup, mind, state):
            return
    search_plans(setup, net, mind, state)


@kernel
def _choose_single_move(setup: Struct, net: Struct, mind: Struct, state: Struct) -> None:
    """Choose between rolling and retrieving, or how to use a power."""
    choice = mind.choice
    choice.score, choice.length, mind.best_chance = -np.inf, 1, 0
    for index in range(list_moves(setup, state, mind.legal)):
        move = mind.legal[index]
        if move >> KIND_SHIFT == z.ROLL:
            copy_record(choice.state, state)
            apply(setup, choice.state, move, None)
            make_forecast(setup, net, mind, choice.state)
            chance = mind.forecast.first[0]
            score = np.float32(math.log((chance + _TINY) / (max(1 - chance, 0) + _TINY)))
        else:
            score = judge(setup, net, mind, state, move)
            chance = mind.chances[state.active]
        mind.best_chance = max(mind.best_chance, chance)
        score += misjudgement(mind)
        if score > choice.score:
            choice.score, choice.moves[0] = score, move
            for seat in range(setup.players):
                choice.chances[seat] = chance if seat == state.active else mind.chances[seat]


@kernel
def _choose_reroll(setup: Struct, mind: Struct, state: Struct) -> bool:
    forecast, choice = mind.forecast, mind.choice
    best = forecast.kept[number_of(mind.lattice, forecast.thrown)] * (1 + _WORTH_A_REROLL)
    choice.length = 0
    for index in range(list_moves(setup, state, mind.legal)):
        move = mind.legal[index]
        if move >> KIND_SHIFT == z.REROLL:
            chance = forecast.kept[number_of(mind.lattice, forecast.thrown - (move & DETAIL))]
            if chance > best:
                best, choice.moves[0], choice.length = chance, move, 1
    mind.best_chance = choice.chances[state.active] = best
    return bool(choice.length)


@kernel
def play_turn(setup: Struct, net: Struct, mind: Struct, state: Struct, seed: np.uint64) -> None:
    """Play to the end of the turn. `mind.luck` is what throws and exploring added to each seat's chance.

    A throw's luck averages zero whatever the forecast's errors, so taking it off a result removes
    noise and adds no bias.
    """
    forecast = mind.forecast
    forecast.thrown = NO_FORECAST
    seat = state.active
    luck = 0.0
    while state.active == seat and state.phase != z.OVER:
        if state.phase == z.THROWING:
            if forecast.thrown == NO_FORECAST:
                decide(setup, net, mind, state)
            throw = draw_chance(setup, state, seed)
            values = forecast.first if state.may_reroll else forecast.kept
            luck -= values[number_of(mind.lattice, forecast.thrown)]
            forecast.thrown += throw & DETAIL
            luck += values[number_of(mind.lattice, forecast.thrown)]
            apply(setup, state, throw, None)
            continue
        decide(setup, net, mind, state)
        luck += mind.choice.chances[seat] - mind.best_chance
        for index in range(mind.choice.length):
            move = mind.choice.moves[index]
            if move >> KIND_SHIFT == z.REROLL:
                forecast.thrown -= move & DETAIL
            apply(setup, state, move, None)
    for other in range(setup.players):
        share = forecast.shares[other] if forecast.thrown != NO_FORECAST else 0
        mind.luck[other] = luck * share
