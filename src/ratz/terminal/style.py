"""The console, and how seats look on it. Each has a mark as well as a colour."""

import io
import sys
from contextlib import AbstractContextManager

from rich.console import Console
from rich.text import Text

from ratz.core.game import Game
from ratz.core.progress import progress_bar
from ratz.core.record import Seat
from ratz.core.text import printable

MARKS = "♥★☾♣♦"
COLOURS = ("bright_red", "bright_blue", "bright_yellow", "bright_green", "bright_magenta")


def new_console() -> Console:
    """A console that never reads users' text as markup, and obeys NO_COLOR."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # An odd byte or a narrow code page must not end a game.
    return Console(markup=False, emoji=False, highlight=False)


def preparing() -> AbstractContextManager[object]:
    """A sign of life while kernels compile."""
    return progress_bar("Getting ready. The first start compiles the game, so it is slow once.", None)


def seat_of(game: Game, number: int) -> Seat:
    return game.seats[number] if number < len(game.seats) else Seat()


def seat_labels(game: Game) -> list[Text]:
    labels = []
    for number in range(game.players):
        seat = seat_of(game, number)
        name = printable(seat.name or (f"{seat.level} bot".capitalize() if seat.level else f"Seat {number}"))
        label = Text(f"{MARKS[number]} {name}", style=COLOURS[number])
        label.truncate(26, overflow="ellipsis")
        labels.append(label)
    return labels
