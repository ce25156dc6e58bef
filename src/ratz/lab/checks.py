"""Checks on what callers hand to the lab."""

import importlib
from collections.abc import Iterable
from numbers import Real
from types import ModuleType

from ratz.core.checks import whole_number
from ratz.core.errors import RatzError
from ratz.core.spec import BoardSource
from ratz.core.text import quoted
from ratz.games import rules_for
from ratz.games.ratzzia.board import Board, default_board, load_board
from ratz.games.ratzzia.layout import PLAYER_COUNTS


def amount(name: str, value: object, most: float) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 <= float(value) <= most:
        raise RatzError(f"{name} must be a number from 0 to {most:,}, not {quoted(value)}")
    return float(value)


def asked_board(source: BoardSource | None) -> Board:
    return default_board() if source is None else load_board(source)


def player_counts(players: int | Iterable[int] | None, *boards: Board) -> list[int]:
    """From one number, several, or None for all. Each must be able to start a game on each board."""
    players = PLAYER_COUNTS if players is None else players
    listed = players if isinstance(players, Iterable) and not isinstance(players, str) else [players]
    counts = sorted({whole_number("players", n, PLAYER_COUNTS[0], PLAYER_COUNTS[-1]) for n in listed})
    if not counts:
        raise RatzError("name at least one number of players")
    for board in boards:
        for count in counts:
            rules_for("ratzzia", count, board).for_new_game()
    return counts


def optional_module(name: str, extra: str, purpose: str) -> ModuleType:
    """Import a package that only one of Ratz's extras installs."""
    try:
        return importlib.import_module(name)
    except ImportError as error:
        package = name.partition(".")[0]
        raise RatzError(
            f"{purpose} needs the package {package}, from Ratz's extra '{extra}': pip install {package}"
        ) from error
