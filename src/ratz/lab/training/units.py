"""Making a network's hidden units ready for a long training."""

import dataclasses

import numpy as np
from numpy.typing import NDArray

from ratz.bots.ratzzia.network import Network
from ratz.bots.ratzzia.searcher import Searcher
from ratz.core.rules import Rules
from ratz.kernels.ratzzia.learning import features
from ratz.kernels.ratzzia.search import entry as searches
from ratz.kernels.ratzzia.search.workspace import new_workspace

_STEP_SPREAD, _START_SPREAD, _OUTPUT_SPREAD, _DEEP_SPREAD = 0.02, 0.3, 0.02, 0.05
_GAMES, _TURNS = 30, 100
_HARDLY_EVER = 0.01


def with_units(start: Network, rules: Rules, units: int, seed: int) -> Network:
    """The same judgement with more units, which are random and barely heard at first; or a part of it."""
    rows, random = features.rows_in_use(rules.setup[0]), np.random.default_rng([seed, start.games])
    table = np.zeros((features.ROWS, max(units, features.DEEP_UNITS)), np.float32)
    for row in rows:
        table[row, :units] = table[features.BELOW[row], :units] + random.normal(0, _STEP_SPREAD, units)
    table[features.OWN_WAIT, :units] += random.normal(0, _START_SPREAD, units)
    table[features.LINEAR_OUTPUT] = 0
    table[features.SQUARE_OUTPUT, :units] = random.normal(0, _OUTPUT_SPREAD, units)
    known = min(start.units, units)
    table[:, :known] = start.block["rows"][0, :, :known]
    # A second layer of zeros would never learn.
    for inputs, output in zip(features.DEEP_INPUT, features.DEEP_OUTPUT, strict=True):
        if output not in start.rows:
            table[inputs] = random.normal(0, _DEEP_SPREAD, table[inputs].shape)
            table[output, : features.DEEP_UNITS] = random.normal(0, _OUTPUT_SPREAD, features.DEEP_UNITS)
    return dataclasses.replace(start, rows=rows, weights=table[rows, :units])


def with_idle_units_reset(network: Network, rules: Rules) -> Network:
    """Nearly the same judgement, with each idle unit firing half of the time and not yet heard.

    A unit that hardly ever fires gets no slope.
    Raising a unit's input for every seat alike leaves the chances from its linear output as they were.
    """
    inputs = _inputs_in_play(network, rules)
    idle = (inputs > 0).mean(axis=0) < _HARDLY_EVER
    weights = network.weights.copy()
    weights[np.isin(network.rows, features.OWN_WAIT)] -= np.median(inputs, axis=0) * idle
    weights[np.isin(network.rows, [features.SQUARE_OUTPUT, *features.DEEP_INPUT.ravel()])] *= ~idle
    return dataclasses.replace(network, weights=weights)


def _inputs_in_play(network: Network, rules: Rules) -> NDArray[np.float32]:
    """Each unit's input, with a row for each seat in each turn of some games."""
    searcher, memory, inputs = Searcher(rules.setup, network), new_workspace(), []
    sums = memory["sums"][0, :, : network.units]
    for dice in range(_GAMES):
        states = searcher.play_out(rules.first_state, dice, _TURNS)["state"][:-1]
        for turn in range(len(states)):
            searches.appraise(rules.setup, searcher.net, memory, states[turn : turn + 1].copy())
            inputs.append(sums[: rules.players] + sums[features.SHARED])
    return np.concatenate(inputs)
