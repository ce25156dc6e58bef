"""Showing on standard error how slow work goes: a bar in a terminal or a notebook, and lines in a log."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from typing import Any

STARTING = "Getting ready (the first start compiles)"
LOG_SECONDS = 10

_shown: ContextVar[Any] = ContextVar("shown", default=None)


@contextmanager
def progress_bar(
    title: str, start: float | None = 0.0, announce: bool = False
) -> Iterator[Callable[..., None]]:
    """Gives a function of the fraction done and, optionally, a new title.

    A `start` of None says that the length is unknown. With `announce`, a log gets the title at once.
    """
    outer = _shown.get()
    bar = outer or _new_bar()
    task = bar.add_task(title, total=None if start is None else 1.0, completed=start or 0)
    logged = bar.get_time()
    if announce and bar.disable:
        print(title, file=sys.stderr)

    def show(fraction: float, text: str = title) -> None:
        nonlocal logged
        bar.update(task, completed=fraction, description=text)
        if bar.disable and bar.get_time() - logged >= LOG_SECONDS:
            logged = bar.get_time()
            print(f"{fraction:4.0%}  {text}", file=sys.stderr)

    token = _shown.set(bar)
    try:
        with nullcontext() if outer or bar.disable else bar:
            yield show
    finally:
        bar.remove_task(task)
        _shown.reset(token)


def _new_bar() -> Any:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    console = Console(stderr=True)
    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        console=console,
        transient=True,
        refresh_per_second=4,
        disable=not (console.is_terminal or console.is_jupyter),
    )
