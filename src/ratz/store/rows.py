"""What is stored. `setup`, `roster` and `standing` are JSON that only the server reads."""

from typing import NamedTuple


class StoredTable(NamedTuple):
    id: str
    code: str
    setup: str
    created: float
    expires: float | None = None


class Change(NamedTuple):
    """Keep the first `kept` moves, add `moves`, and replace the roster if one is given."""

    table_id: str
    seq: int
    made: float
    kept: int
    moves: str
    """One a line."""
    roster: str | None
    standing: str
    """Enough about the position to list the table without replaying it."""


class Write(NamedTuple):
    """A change, and what else becomes true with it."""

    change: Change
    new_table: StoredTable | None = None
    members: frozenset[str] | None = None
    """The devices that list the table from now on."""
    over: bool | None = None
    """Whether the game is over, if that has changed."""


class Listing(NamedTuple):
    id: str
    setup: str
    created: float
    updated: float
    roster: str
    standing: str
