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
    "--board", metavar="NAME|FILE", help="A Ratzzia board: winter, pantry or a file.  [default: pantry]"
)
carrots_option = click.option(
    "--carrots", type=int, metavar="N", help="The length of Rübenratz: 5, 9 or 15.  [default: 15]"
)


def _numbers(_context: object, _option: object, text: str | None) -> list[int] | None:
    try:
        return [int(word) for word in text.strip(" []").replace(",", " ").split()] if text else None
    except ValueError:
        raise click.BadParameter(f"give a number for each seat, such as 2,0, not {quoted(text)}") from None


head_start_option = click.option(
    "--head-start", callback=_numbers, metavar="A,B,…",
    help="Each player's carrots, or food in the sack, at the start, such as 2,0.",
)  # fmt: skip

STARTING = "Getting ready (the first start compiles)"
# A log gets a line this often, where a terminal gets a bar.
LOG_SECONDS = 10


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
def progress_bar(title: str, start: float = 0.0) -> Iterator[Callable[..., None]]:
    """Gives a function of the fraction done and, optionally, a new title. It draws on standard error."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    console = Console(stderr=True)
    bar = Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        console=console,
        transient=True,
        refresh_per_second=4,
        disable=not console.is_terminal,
    )
    task = bar.add_task(title, total=1.0, completed=start)  # type: ignore[arg-type]
    logged = bar.get_time()

    def show(fraction: float, text: str = title) -> None:
        nonlocal logged
        bar.update(task, completed=fraction, description=text)
        if bar.disable and bar.get_time() - logged >= LOG_SECONDS:
            logged = bar.get_time()
            click.echo(f"{fraction:4.0%}  {text}", err=True)

    with bar:
        yield show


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
