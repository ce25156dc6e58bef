"""Why a move is good, from the position's own numbers. Each game has a module here, named after it."""

import importlib
from collections.abc import Sequence

from ratz.bots.reasons.wording import Reason
from ratz.bots.specialists import Option
from ratz.core.game import Game


def explain(game: Game, chosen: Sequence[Option], options: Sequence[Option]) -> list[Reason]:
    """A reason for each chosen option. `options` holds all of them, best first."""
    reasons: list[Reason] = importlib.import_module(f"{__name__}.{game.name}").explain(game, chosen, options)
    return reasons
