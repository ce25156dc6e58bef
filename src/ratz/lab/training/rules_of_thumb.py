"""Rules of thumb for any board, as a network of one linear unit. Training from nothing starts with them.

Values are in food in the sack. A die in the Safeguard is worth about one in hand, which keeps games moving.
"""

import math

import numpy as np

from ratz.bots.ratzzia.network import Network
from ratz.core.rules import Block
from ratz.kernels.ratzzia.learning import features as f
from ratz.kernels.ratzzia.rules import state as z

_LOOSE_FOOD, _SPARE_FOOD = 0.55, 0.08
_FIRST_DIE, _EACH_DIE_LESS = 0.9, 0.88
_WAITING_DIE, _GUARDING_DIE, _CAT_DIE = 0.15, 0.55, 0.1
_CANDY_DIE = 0.9
_POWER = 1.0
_PAYS_AT_ALL = 0.2
_A_TURN_SOONER = 0.8
_LOG_ODDS = 1.0  # Over the square root of the goal.


def rules_of_thumb(setups: Block) -> Network:
    setup = setups[0]
    worth = np.zeros(f.ROWS, np.float32)
    worth[f.LINEAR_OUTPUT] = _LOG_ODDS / math.sqrt(setup["goal"])
    worth[f.OWN_WAIT] = -_A_TURN_SOONER * np.arange(z.MAX_PLAYERS)
    worth[f.HAND[f.OWN, 1:]] = np.cumsum(_FIRST_DIE * _EACH_DIE_LESS ** np.arange(f.MAX_DICE))
    worth[f.CANDY[f.OWN]] = _CANDY_DIE * np.arange(f.MAX_CANDY + 1)
    worth[f.FOOD[f.OWN]] = _SPARE_FOOD * np.arange(f.FOOD_LEVELS)
    worth[f.NEED[f.OWN]] = -2 * np.arange(f.NEED_LEVELS)
    twos = np.arange(f.NEAR_LEVELS)
    worth[f.OWN_SUPPLY] = 2 * (_LOOSE_FOOD - _SPARE_FOOD) * np.minimum.outer(twos, twos)
    worth[f.OWN_DIE[z.CAT]] = _CAT_DIE
    for column in range(setup["columns"]):
        height, power = int(setup["height"][column]), setup["power"][column]
        prize = _LOOSE_FOOD * setup["bonus"][column] + _POWER * (power not in (z.NO_POWER, z.SAFEGUARD))
        die = _GUARDING_DIE if power == z.SAFEGUARD else _WAITING_DIE
        for space in range(height):
            gain = _LOOSE_FOOD * setup["food"][column, space] + prize / height / setup["players"]
            worth[f.OWN_DIE[column, height - 1 - space]] = die + _PAYS_AT_ALL * gain
    rows = f.rows_in_use(setup)
    return Network(rows, worth[rows, None])
