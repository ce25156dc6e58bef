"""Play, learn and study the dice games Rübenratz and Ratzzia.

The names here and `ratz.adapters` are the public interface. Every other module is private.
"""

import importlib
from typing import TYPE_CHECKING

from ratz.core.errors import BoardError, IllegalMove, RatzError, RecordError

if TYPE_CHECKING:
    from ratz.bots import Bot, bot
    from ratz.coach import Analysis, Review, Rollout, analyse, review, rollout
    from ratz.core.game import Game
    from ratz.games import load, new
    from ratz.games.ratzzia.layout import Board
    from ratz.lab.balance import BalanceReport, balance
    from ratz.lab.simulation.result import Result
    from ratz.lab.simulation.simulate import simulate
    from ratz.lab.training.train import Training, train
    from ratz.lab.tuning import Tuning, tune

__version__ = "2.0.0"

__all__ = [
    "Analysis",
    "BalanceReport",
    "Board",
    "BoardError",
    "Bot",
    "Game",
    "IllegalMove",
    "RatzError",
    "RecordError",
    "Result",
    "Review",
    "Rollout",
    "Training",
    "Tuning",
    "analyse",
    "balance",
    "bot",
    "load",
    "new",
    "review",
    "rollout",
    "simulate",
    "train",
    "tune",
]

# Imported on first use, so that the command starts without NumPy and Numba.
_HOMES = {
    "Analysis": "coach",
    "BalanceReport": "lab.balance",
    "Board": "games.ratzzia.layout",
    "Bot": "bots",
    "Game": "core.game",
    "Result": "lab.simulation.result",
    "Review": "coach",
    "Rollout": "coach",
    "Training": "lab.training.train",
    "Tuning": "lab.tuning",
    "analyse": "coach",
    "balance": "lab.balance",
    "bot": "bots",
    "load": "games",
    "new": "games",
    "review": "coach",
    "rollout": "coach",
    "simulate": "lab.simulation.simulate",
    "train": "lab.training.train",
    "tune": "lab.tuning",
}


def __getattr__(name: str) -> object:
    if name == "adapters":
        return importlib.import_module("ratz.adapters")
    if name not in _HOMES:
        raise AttributeError(f"module 'ratz' has no attribute {name!r}")
    value = globals()[name] = getattr(importlib.import_module(f"ratz.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return __all__
