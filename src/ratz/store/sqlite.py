"""SQLite, with a write-ahead log that is flushed to disk at every commit."""

import contextlib
import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PurePath
from urllib.parse import quote

from ratz.core.errors import RatzError
from ratz.core.text import printable, quoted
from ratz.store.database import Connection, Database, NotWritable, Row
from ratz.store.disk import folder_for_old_games, sync
from ratz.tables.ports import Conflict, Damaged, Unavailable

IN_MEMORY = ":memory:"
BUSY_SECONDS = 3
_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",  # Without it, macOS only hands the data to the drive's cache.
    "foreign_keys = ON",
    "wal_autocheckpoint = 8000",  # Moves wait for a checkpoint, and rarer ones take hardly longer.
)
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_LOG_ENDINGS = ("-wal", "-shm")


class Sqlite(Database):
    dialect = "sqlite"

    def __init__(self, location: str) -> None:
        self.single_connection = location == IN_MEMORY
        self._path = None if self.single_connection else Path(os.path.expanduser(location)).resolve()
        self.name = str(self._path or IN_MEMORY)

    def connect(self, create: bool = False) -> Connection:
        with _translated():
            if create and self._path and not self._path.exists():
                self._path.touch(mode=0o600)  # It holds the secrets of running games.
            return _Connection(self._path)

    def claim(self) -> Callable[[], None]:
        """A second server wouldn't hear of the first one's moves. The system frees the lock after a crash."""
        if self._path is None:
            return super().claim()
        _require_writable(self._path)
        with _translated():
            lock = sqlite3.connect(f"{self._path}-lock", timeout=BUSY_SECONDS, check_same_thread=False)
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                lock.close()
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise RatzError("another Ratz server is using it; stop that one first") from error
        return lock.close

    def inspect(self) -> None:
        if self._path:
            _inspect(self._path)

    def back_up(self, file: Path) -> None:
        if self._path is None or not self._path.is_file():
            raise RatzError("there is no such file")
        _copy(self._path, file)

    def rows_in_backup(self, file: Path, table: str) -> Iterator[Row]:
        with _opened(file) as raw:
            if table in _tables_of_ratz(raw):
                yield from raw.execute(f"SELECT * FROM {table}")

    def restore(self, file: Path) -> Path | None:
        if self._path is None:
            raise RatzError("it is no file")
        with contextlib.ExitStack() as stack, _translated():
            stack.callback(self.claim())
            draft = self._path.with_name(f"{self._path.name}-restoring")
            stack.callback(draft.unlink, missing_ok=True)
            draft.unlink(missing_ok=True)
            draft.touch(mode=0o600)
            try:
                _copy(file, draft)
            except Damaged as error:
                raise RatzError(
                    f"{quoted(file, 200)} is no whole backup of a SQLite file ({error})"
                ) from error
            old = _keep_copy(self._path)
            for ending in _LOG_ENDINGS:  # A damaged file's log would be applied to the new one.
                Path(f"{self._path}{ending}").unlink(missing_ok=True)
            draft.replace(self._path)
        return old


def _require_writable(path: Path) -> None:
    """SQLite opens a protected file without a word, and refuses only the first move."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise NotWritable(f"its folder can't be made ({error.strerror})") from error
    for part in (path.parent, *(Path(f"{path}{ending}") for ending in ("", *_LOG_ENDINGS, "-lock"))):
        if os.path.exists(part) and not os.access(part, os.W_OK):
            raise NotWritable(f"{'it' if part == path else printable(str(part))} is read-only for this user")
    if path.is_dir():
        raise Unavailable("it is a folder")


def _keep_copy(path: Path) -> Path | None:
    """The database stays where it is, so that a crash leaves a whole one there."""
    with contextlib.suppress(Unavailable), _opened(path) as raw:
        raw.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    parts = [part for ending in ("", *_LOG_ENDINGS) if (part := Path(f"{path}{ending}")).exists()]
    if not parts:
        return None
    with folder_for_old_games(path.parent) as folder:
        for part in parts:
            shutil.copy(part, folder)
    return folder / path.name


def _copy(source: Path, target: Path) -> None:
    _inspect(source)
    with _opened(source) as raw:
        _tables_of_ratz(raw)
        raw.execute("VACUUM INTO ?", [str(target.resolve())])
    sync(target)


def _tables_of_ratz(raw: sqlite3.Connection) -> set[str]:
    names = {name for (name,) in raw.execute("SELECT name FROM sqlite_master")}
    if "ratz_schema" not in names:
        raise Damaged("it holds no games of Ratz")
    return names


def _inspect(path: Path) -> None:
    with _opened(path) as raw:
        ((verdict,),) = raw.execute("PRAGMA quick_check(1)").fetchall()
    if verdict != "ok":
        raise Damaged(verdict.splitlines()[-1])


def address_of(path: PurePath) -> str:
    """`as_uri` would make a Windows share's machine the URI's authority, which SQLite refuses."""
    return f"file:///{quote(os.fsencode(path.as_posix().removeprefix('/')))}?mode=rw"


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    address = address_of(path.resolve())
    with _translated(), contextlib.closing(sqlite3.connect(address, uri=True, timeout=BUSY_SECONDS)) as raw:
        yield raw


@contextlib.contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise _unavailable(error) from error


def _unavailable(error: Exception) -> Unavailable:
    is_damage = getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE
    return (Damaged if is_damage else Unavailable)(getattr(error, "strerror", None) or str(error))


class _Connection(Connection):
    begin = "BEGIN IMMEDIATE"

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._inode = path.stat().st_ino if path else None
        address = address_of(path) if path else IN_MEMORY
        self._raw = sqlite3.connect(address, uri=True, timeout=BUSY_SECONDS, isolation_level=None)
        for pragma in _PRAGMAS:
            self.run(f"PRAGMA {pragma}")

    def run(self, sql: str, parameters: Sequence[object] = ()) -> list[Row]:
        try:
            return self._raw.execute(sql, parameters).fetchall()
        except sqlite3.IntegrityError as error:
            raise Conflict from error
        except sqlite3.Error as error:
            raise _unavailable(error) from error

    def tidy(self) -> None:
        # The file alone then holds every game, however Ratz ends. People copy it without its log.
        self.run("PRAGMA wal_checkpoint(PASSIVE)")

    def is_lost(self) -> bool:
        # SQLite would go on confirming writes to a file that has been deleted.
        try:
            return self._path is not None and os.stat(self._path).st_ino != self._inode
        except OSError:
            return True

    def close(self) -> None:
        self._raw.close()
