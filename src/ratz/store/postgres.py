"""PostgreSQL, where several server processes hear of each other's changes through LISTEN and NOTIFY."""

import contextlib
import os
import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from ratz.core.errors import RatzError
from ratz.store.database import Connection, Database, Row
from ratz.store.disk import folder_for_old_games
from ratz.store.migrations import CHANNEL
from ratz.tables.ports import Conflict, Damaged, Unavailable

# A database that has vanished without closing its sockets is noticed within seconds.
_DEFAULTS = {
    "application_name": "ratz",
    "client_encoding": "utf8",
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 2,
    "target_session_attrs": "read-write",  # Of several hosts, the one that is the primary now.
    "tcp_user_timeout": 8000,
}
_POLL_SECONDS = 0.5
# Every server's connections share this lock, and a restore takes it alone. It is "play" in ASCII.
_IN_USE = 1886151033
_LEAVING_SECONDS = 3


class Postgres(Database):
    dialect = "postgresql"
    shared = True

    def __init__(self, url: str) -> None:
        try:
            given = conninfo_to_dict(url)
        except psycopg.Error:
            # The driver's own message would repeat the password.
            raise RatzError("the database URL should look like postgresql://USER@HOST:PORT/NAME") from None
        self._options: dict[str, Any] = {**_DEFAULTS, **given}
        self.name = f"PostgreSQL at {given.get('host', 'its socket')}/{given.get('dbname', '')}"

    def connect(self, create: bool = False) -> "_Connection":
        connection = self._connect()
        if not connection.run(f"SELECT pg_try_advisory_lock_shared({_IN_USE})")[0][0]:
            connection.close()
            raise Unavailable("a backup is being restored")
        if connection.run("SHOW synchronous_commit")[0][0] == "off":
            connection.run("SET synchronous_commit = on")
        return connection

    def _connect(self) -> "_Connection":
        try:
            return _Connection(psycopg.connect(**self._options, autocommit=True))
        except psycopg.Error as error:
            raise _unavailable(error) from error

    def back_up(self, file: Path) -> None:
        self._run_on_database("pg_dump", "--format=custom", f"--file={file}")

    def rows_in_backup(self, file: Path, table: str) -> Iterator[Row]:
        dump = str(file.absolute())
        if " ratz_schema " not in _run_tool(["pg_restore", "--list", dump], Damaged):
            raise Damaged("it holds no games of Ratz")
        with tempfile.TemporaryDirectory() as scratch:
            script = Path(scratch, "rows.sql")
            _run_tool(["pg_restore", "--data-only", f"--table={table}", f"--file={script}", dump], Damaged)
            with script.open(encoding="utf-8", errors="replace") as lines:
                for line in lines:
                    if line.startswith("COPY "):
                        yield from (row[:-1].split("\t") for row in iter(lines.readline, "\\.\n"))

    def restore(self, file: Path) -> Path | None:
        with contextlib.closing(self._connect()) as connection:
            connection.run(f"SET lock_timeout = '{_LEAVING_SECONDS}s'")
            try:
                connection.run(f"SELECT pg_advisory_lock({_IN_USE})")
            except Unavailable as error:
                raise RatzError("a Ratz server is using it; stop them all first") from error
            old = None
            if connection.run("SELECT to_regclass('ratz_schema')")[0][0]:
                with folder_for_old_games(file.absolute().parent) as folder:
                    self.back_up(old := folder / "games.backup")
            options = ("--clean", "--if-exists", "--no-owner", "--single-transaction")
            self._run_on_database("pg_restore", *options, str(file.absolute()))
        return old

    def _run_on_database(self, tool: str, *arguments: str) -> None:
        options = dict(self._options)
        # Other users can read a command line.
        secret = {"PGPASSWORD": options.pop("password")} if "password" in options else {}
        _run_tool([tool, "--no-password", f"--dbname={make_conninfo(**options)}", *arguments], **secret)

    def listen(self, deliver: Callable[[str | None], None]) -> Callable[[], None]:
        stopped = threading.Event()
        thread = threading.Thread(target=self._listen, args=(deliver, stopped), name="listen", daemon=True)
        thread.start()
        return stopped.set

    def _listen(self, deliver: Callable[[str | None], None], stopped: threading.Event) -> None:
        while not stopped.is_set():
            with contextlib.suppress(Unavailable, psycopg.Error), contextlib.closing(self.connect()) as link:
                link.run(f"LISTEN {CHANNEL}")
                deliver(None)
                while not stopped.is_set():
                    for notice in link.raw.notifies(timeout=_POLL_SECONDS):
                        deliver(notice.payload)
            stopped.wait(_POLL_SECONDS)


def _run_tool(command: list[str], failure: type[RatzError] = RatzError, /, **variables: str) -> str:
    try:
        done = subprocess.run(command, env=os.environ | variables, capture_output=True, errors="replace")
    except FileNotFoundError as error:
        raise RatzError(f"{command[0]} is missing; install PostgreSQL's client programs") from error
    if done.returncode:
        raise failure(done.stderr.strip().partition("\n")[0])
    return done.stdout


class _Connection(Connection):
    def __init__(self, raw: psycopg.Connection[Any]) -> None:
        self.raw = raw

    def run(self, sql: str, parameters: Sequence[object] = ()) -> list[Row]:
        try:
            cursor = self.raw.execute(sql.replace("?", "%s"), parameters or None)
            return cursor.fetchall() if cursor.description else []
        except (psycopg.IntegrityError, psycopg.errors.DeadlockDetected) as error:
            raise Conflict from error
        except psycopg.Error as error:
            if isinstance(error, psycopg.errors.ReadOnlySqlTransaction):
                self.close()  # The session would stay read-only after the database has stopped being so.
            raise _unavailable(error) from error

    def is_lost(self) -> bool:
        return self.raw.closed

    def close(self) -> None:
        self.raw.close()


def _unavailable(error: psycopg.Error) -> Unavailable:
    return Unavailable(str(error).partition("\n")[0])
