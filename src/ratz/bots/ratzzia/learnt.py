"""The network for any board. One that has no weights is learnt there and then, and kept in a cache."""

import contextlib
import os
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

from ratz.bots.interface import LENT
from ratz.bots.ratzzia.lesson import first_lesson
from ratz.bots.ratzzia.network import Network
from ratz.bots.ratzzia.weight_files import (
    file_name,
    files_for,
    first_sound,
    own_folder,
    serving,
    trained_network,
)
from ratz.core.progress import progress_bar
from ratz.core.text import printable
from ratz.games.ratzzia.board import Board

MOST_FILES = 100
_MOST_IN_MEMORY = 64

_unsaved: dict[str, Network] = {}  # Learnt where no folder could be written.
_learning = threading.Lock()


def cache_folder() -> Path:
    return own_folder() / "learnt"


def network_for(board: Board, players: int, progress: Callable[[float], object] | None = None) -> Network:
    """`progress` gets the share of a lesson that is done, in place of a bar, and may raise to stop it."""
    if network := known_network(board, players):
        return network
    name = file_name(board, players)
    with _learning, _alone_with(name):
        if network := known_network(board, players):
            return network  # Another thread or process has learnt it meanwhile.
        title = f"Learning the board “{printable(board.name)}” for {players} players, once"
        with contextlib.nullcontext(progress) if progress else progress_bar(title, announce=True) as show:
            lesson = first_lesson(board, players)
            while lesson.seconds_left:
                lesson.step()
                show(lesson.progress)
        network = lesson.network()
        _keep(name, network)
        return known_network(board, players) or network


def known_network(board: Board, players: int) -> Network | None:
    if network := trained_network(board, players) or LENT.get():
        return network
    unsaved = next((_unsaved.get(name) for name in serving(list(_unsaved), board, players)), None)
    return unsaved or first_sound(files_for(board, players, cache_folder()))


@contextlib.contextmanager
def _alone_with(name: str) -> Iterator[None]:
    """Other processes that need this lesson wait for it. Lessons share 16 lock files, so none pile up."""
    import filelock  # The static site has none, and never comes here.

    with contextlib.ExitStack() as held:
        with contextlib.suppress(OSError, NotImplementedError):
            cache_folder().mkdir(parents=True, exist_ok=True)
            if os.access(cache_folder(), os.W_OK):
                held.enter_context(filelock.FileLock(cache_folder() / f"{name[0]}.lock"))
        yield


def _keep(name: str, network: Network) -> None:
    try:
        network.save(cache_folder() / name)
    except OSError:
        _unsaved[name] = network
        for old in list(_unsaved)[:-_MOST_IN_MEMORY]:
            del _unsaved[old]
    with contextlib.suppress(OSError):
        for path in sorted(cache_folder().glob("*-goal*"), key=os.path.getmtime)[:-MOST_FILES]:
            path.unlink()
