"""What the store needs from a database. All SQL is written once, with `?` for parameters."""

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from ratz.tables.ports import Unavailable

Row = Sequence[Any]


class NotWritable(Unavailable):
    """The database's file or folder is closed to this user."""


class Connection(ABC):
    """Used by one thread. A statement outside a transaction is on disk when it returns."""

    begin = "BEGIN"

    @abstractmethod
    def run(self, sql: str, parameters: Sequence[object] = ()) -> list[Row]:
        """The statement's rows. Raises `Conflict` or `Unavailable`."""

    @abstractmethod
    def is_lost(self) -> bool: ...

    @abstractmethod
    def close(self) -> None: ...

    def tidy(self) -> None:  # noqa: B027
        """Called when writes have paused."""

    @contextlib.contextmanager
    def transaction(self) -> Iterator[None]:
        self.run(self.begin)
        try:
            yield
            self.run("COMMIT")
        except BaseException:
            # After a full disk or a lost connection there is nothing left to roll back.
            with contextlib.suppress(Unavailable):
                self.run("ROLLBACK")
            raise


class Database(ABC):
    """One kind of database. The defaults suit a kind that only one process uses."""

    dialect: str
    name: str
    """Where it is, without any password."""
    shared = False
    single_connection = False

    @abstractmethod
    def connect(self, create: bool = False) -> Connection: ...

    def claim(self) -> Callable[[], None]:
        """Keep other processes out, unless the database is `shared`. Returns how to let them in again."""
        return lambda: None

    def inspect(self) -> None:  # noqa: B027
        """Read all that is stored, if the database doesn't look after that itself. Raises `Damaged`."""

    @abstractmethod
    def back_up(self, file: Path) -> None:
        """Write a consistent copy into an empty file, also while people play."""

    @abstractmethod
    def rows_in_backup(self, file: Path, table: str) -> Iterator[Row]:
        """There are none if the backup lacks that table. Raises `Damaged` if it is no backup."""

    @abstractmethod
    def restore(self, file: Path) -> Path | None:
        """Replace all with a backup. Gives the file in which the old games were kept, if any."""

    def listen(self, deliver: Callable[[str | None], None]) -> Callable[[], None]:
        """Pass on other processes' messages, and None when some may be missed. Returns how to stop."""
        return lambda: None
