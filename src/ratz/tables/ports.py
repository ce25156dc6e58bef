"""What tables need from their host. All of it is called on one event loop."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from ratz.core.errors import RatzError

_T = TypeVar("_T")


class Unavailable(RatzError):
    """The storage can't be used just now: the disk is full, or it is out of reach."""


class Damaged(Unavailable):
    """What is stored can't be read, and trying again won't help."""


class Conflict(Exception):
    """A write doesn't follow on from what is stored, usually because another process came first."""


class StoredTable(NamedTuple):
    id: str
    code: str
    setup: str
    """Like `roster` and `standing` below, JSON that the storage doesn't read."""
    created: float
    expires: float | None = None


class Change(NamedTuple):
    """Keep the first `kept` moves, add `moves` (one a line), and replace the roster if one is given."""

    table_id: str
    seq: int
    made: float
    kept: int
    moves: str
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


class StoredSummary(NamedTuple):
    id: str
    setup: str
    created: float
    updated: float
    roster: str
    standing: str
    played: float
    """When the standing last changed, which only a move or an undo does."""


class Storage(Protocol):
    """A table is its row and a numbered log of changes. Any call may raise `Unavailable`."""

    shared: bool
    """Others write to it too, so a table in memory may be behind."""

    async def write(self, *writes: Write) -> None:
        """Store all for good, or none. `Conflict`: a `seq` isn't the next one, or a new code is taken."""

    async def table(self, table_id: str) -> StoredTable | None: ...
    async def changes(self, table_id: str, first: int = 0) -> list[Change]: ...
    async def erase(self, table_id: str) -> None: ...
    async def find_code(self, code: str) -> str | None:
        """The id of the table, unless its game is over."""

    async def summaries(self, device: str, limit: int) -> list[StoredSummary]:
        """Of the tables that have the device as a member, the latest played first."""

    async def outdated(self, now: float, ended_before: float) -> list[str]:
        """The ids of the tables that have expired, or that were made and whose game ended before then."""


class Files(Protocol):
    """Named files, such as `bots/NAME`. Any call may raise `Unavailable`."""

    async def file_names(self) -> list[str]: ...
    async def read_file(self, name: str) -> bytes | None: ...
    async def write_file(self, name: str, data: bytes) -> None: ...
    async def delete_file(self, name: str) -> None: ...


class Subscriber(Protocol):
    """One connection to a table. Its methods return at once, whether or not anybody reads."""

    device: str | None
    wants_presence: bool
    """It gets presence and reactions as well as states."""

    @property
    def wants_updates(self) -> bool:
        """It has every message so far, and takes a change as an update in place of a whole state."""

    def send(self, message: dict[str, Any]) -> None:
        """Other subscribers get the same parts of it, so it must not be changed."""

    def close(self) -> None:
        """The table has left memory: connect again, to find it reloaded or gone."""


JobKind = Literal["loading", "bot", "advice", "review", "lesson"]


class Jobs(Protocol):
    def run(self, kind: JobKind, work: Callable[[], _T], table_id: str | None = None) -> asyncio.Future[_T]:
        """Do slow work, on any thread or none. Cancelling the future says that nobody waits for it."""


class Clock:
    """The real one."""

    now = staticmethod(time.time)
    monotonic = staticmethod(time.monotonic)

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Callable[[], object]:
        """Returns how to call it off."""
        return asyncio.get_running_loop().call_later(seconds, callback).cancel


@dataclass(frozen=True)
class TableLimits:
    name_length: int = 40
    moves_per_game: int = 20_000
    spectators_per_table: int = 200
    idle_seconds: int = 300
    learnt_boards: int = 200
    learning_seconds_per_hour: int = 1200


@dataclass(frozen=True)
class Ports:
    storage: Storage
    files: Files
    jobs: Jobs
    clock: Clock = field(default_factory=Clock)
    limits: TableLimits = field(default_factory=TableLimits)
