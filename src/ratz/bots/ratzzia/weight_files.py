"""Files of weights: their names, and which of them serve a board.

scripts/train_bots.sh trains the shipped ones further.
"""

import contextlib
import functools
import hashlib
import logging
import re
from collections.abc import Iterable
from pathlib import Path

from ratz.bots.ratzzia.network import DamagedWeights, Network, load_network
from ratz.core.errors import RatzError
from ratz.core.folders import data_folder
from ratz.games.ratzzia.board import Board

SHIPPED = Path(__file__).with_name("weights")

_NAME = re.compile(r"(\w+-\dp)-goal(\d{1,3})(-nudge)?\.npz")


def own_folder() -> Path:
    """Where `ratz train` keeps its weights."""
    return data_folder() / "bots"


def file_name(board: Board, players: int) -> str:
    return f"{_layout(board, players)}-goal{board.goal}{'-nudge' * board.nudge}.npz"


def house_rules_of(name: str) -> tuple[int, bool]:
    """The goal and the nudge that a file was trained with."""
    return int(name.removesuffix(".npz").removesuffix("-nudge").rpartition("-goal")[2]), "-nudge" in name


def serving(names: Iterable[str], board: Board, players: int) -> list[str]:
    """The files that can play this board, with the nearest house rules first.

    A network sees the food that is still needed, so it knows each goal below its own.
    The nudge matters to the search, and hardly to the network.
    """
    layout = _layout(board, players)
    found = [name for name in names if (parts := _NAME.fullmatch(name)) and parts[1] == layout]
    rules = {name: house_rules_of(name) for name in found}
    found = [name for name in found if rules[name][0] >= board.goal]
    return sorted(found, key=lambda name: (rules[name][0], rules[name][1] != board.nudge))


def files_for(board: Board, players: int, *folders: Path) -> list[Path]:
    """Best first. It looks afresh each time, so a running server finds newly trained weights."""
    paths = {path.name: path for folder in reversed(folders) for path in _listed(folder, board, players)}
    return [paths[name] for name in serving(paths, board, players)]


def _listed(folder: Path, board: Board, players: int) -> list[Path]:
    with contextlib.suppress(OSError):
        return sorted(folder.glob(f"{_layout(board, players)}-goal*.npz"))
    return []


def trained_network(board: Board, players: int) -> Network | None:
    """The user's own weights for the board, or ours."""
    return first_sound(files_for(board, players, own_folder(), SHIPPED)) or first_sound(
        files_for(board, players, SHIPPED)
    )


def shipped_network(board: Board, players: int) -> Network:
    return _load(SHIPPED / file_name(board, players), None)


def first_sound(paths: Iterable[Path]) -> Network | None:
    """A damaged file is set aside, so that it is named once and can be learnt again."""
    for path in paths:
        try:
            status = path.stat()
            return _load(path, None if path.parent == SHIPPED else (status.st_mtime_ns, status.st_size))
        except (RatzError, OSError) as error:
            outcome = "It is passed over."
            if isinstance(error, DamagedWeights) and path.parent != SHIPPED:
                with contextlib.suppress(OSError):
                    outcome = f"It is now {path.replace(path.with_suffix('.damaged')).name}."
            _warn_once(f"{error}. {outcome}")
    return None


@functools.cache
def _warn_once(message: str) -> None:
    logging.getLogger("ratz.bots").warning(message[0].upper() + message[1:])


@functools.lru_cache(maxsize=12)
def _load(path: Path, _version: object) -> Network:
    return load_network(path)


@functools.lru_cache(maxsize=64)
def _layout(board: Board, players: int) -> str:
    """A name for all that affects play with this many players, but for the house rules."""
    rows = [
        (None, 0, board.cat_at(players)),
        *((c.power, c.food, c.spaces_at(players)) for c in board.columns),
    ]
    spaces = [(power, food, [(space.die, space.food) for space in row]) for power, food, row in rows]
    digest = hashlib.sha256(repr((board.dice, board.candy_dice, spaces)).encode())
    return f"{digest.hexdigest()[:16]}-{players}p"
