"""The game record: a game's set-up and moves. docs/records.md describes its text."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ratz.core.errors import RecordError
from ratz.core.start import USUAL, Start

FORMAT_VERSION = 3
RULES_VERSION = 1


@dataclass(frozen=True)
class Seat:
    """Who sat there: a name, which may be empty, a level if it was a bot, and their colour and mark."""

    name: str = ""
    level: str | None = None
    figure: int | None = None
    """0 to 4. If None, it is the seat's number."""


@dataclass(frozen=True)
class Fairness:
    """What it takes to check a table's dice, as hexadecimal. The secret is known once the game is over."""

    commitment: str
    contributions: tuple[str, ...] = ()
    secret: str | None = None


@dataclass(frozen=True)
class TableNotes:
    """What a table knows of its game besides the moves. None stands for what a record doesn't say."""

    id: str | None = None
    """The same wherever the game goes. It gives no access to any table."""
    date: int | None = None
    """When it was last played, in seconds since 1970."""
    hints: bool | None = None
    chances: bool | None = None
    timer: int | None = None
    """Seconds for a turn."""
    practice_from: int | None = None
    """The number of moves that were taken over from another game."""


@dataclass(frozen=True)
class Record:
    """A stored game. Its dice came from `seed`, were `typed` in, or derive from `fairness`."""

    game: str
    players: int
    moves: Sequence[str]
    seats: Sequence[Seat] = ()
    board_text: str | None = None
    seed: int | None = None
    typed: bool = False
    fairness: Fairness | None = None
    seed_from: int = 0  # The seed gives the throws from this number on.
    start: Start = USUAL
    notes: TableNotes = field(default=TableNotes(), kw_only=True)
    # Where the parts stood in the file, for messages: by key or section, and one for each move.
    lines: dict[str, int] = field(default_factory=dict, compare=False, repr=False)
    move_lines: Sequence[int] = field(default=(), compare=False, repr=False)


def bad_line(line: int | None, cause: str) -> RecordError:
    return RecordError(cause if line is None else f"line {line}: {cause}", line)
