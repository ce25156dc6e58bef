"""What several commands share: options, a progress bar, and care for the user's files."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from ratz.core.errors import RatzError
from ratz.core.text import quoted

workers_option = click.option("--workers", type=int, metavar="N", help="Cores to use.  [default: all]")
scheduler_option = click.option(
    "--scheduler", metavar="tcp://HOST:PORT", help="Play on this Dask cluster instead of here."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")

board_option = click.option(
    "--board",
    metavar="NAME|FILE",
    help="A Ratzzia board: harvest, winter, pantry or a file.  [default: harvest]",
)


def words(values: tuple[str, ...]) -> list[str]:
    """The items of an option that may be repeated, and may hold a list with commas."""
    return [word.strip() for value in values for word in value.split(",") if word.strip()]


def protect(file: Path, kind: str, is_that_kind: Callable[[Path], bool]) -> None:
    """A command replaces only what it can make again: its own earlier output."""
    if file.is_file() and file.stat().st_size and not is_that_kind(file):
        raise RatzError(
            f"{quoted(file, 200)} exists, and is not {kind}: name another file, or delete that one"
        )


def beginning_has(mark: bytes) -> Callable[[Path], bool]:
    def test(path: Path) -> bool:
        with path.open("rb") as file:
            return mark in file.read(4096)

    return test


@contextmanager
def ending_gently() -> Iterator[None]:
    """Take a request to end, such as a job queue's, as Ctrl-C."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
