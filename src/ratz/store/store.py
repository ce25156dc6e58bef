"""The database as the event loop sees it: nothing blocks, and writes that arrive together share a commit."""

import asyncio
import contextlib
import functools
import json
from collections.abc import Callable
from typing import Any, TypeVar

from ratz.core.errors import RatzError
from ratz.core.text import printable
from ratz.store.commits import commit_again, commit_group
from ratz.store.connection_thread import ConnectionThread, Query
from ratz.store.database import Connection, NotWritable, Row
from ratz.store.health import Health
from ratz.store.locations import database_at
from ratz.store.migrations import CHANNEL, migrate
from ratz.tables.ports import Change, Damaged, StoredSummary, StoredTable, Unavailable, Write

_T = TypeVar("_T")

GROUP_SIZE = 64
_ADVICE: dict[type[RatzError], str] = {
    Damaged: "; if it held your games, see `ratz backup --help`",
    NotWritable: ". Make it writable, or name another place with `ratz serve --db FILE`."
    " To play without keeping any game, use `ratz serve --db :memory:`.",
}
_SUMMARIES = """
    SELECT t.id, t.setup, t.created, c.made,
        (SELECT roster FROM ratz_changes WHERE table_id = t.id AND roster IS NOT NULL
            ORDER BY seq DESC LIMIT 1),
        c.standing,
        (SELECT made FROM ratz_changes WHERE table_id = t.id AND seq = COALESCE(
            (SELECT seq + 1 FROM ratz_changes WHERE table_id = t.id AND standing <> c.standing
                ORDER BY seq DESC LIMIT 1), 0)) AS played
    FROM ratz_members m JOIN ratz_tables t ON t.id = m.table_id JOIN ratz_changes c ON c.table_id = t.id
    WHERE m.device = ? AND c.seq = (SELECT MAX(seq) FROM ratz_changes WHERE table_id = t.id)
    ORDER BY played DESC, t.created DESC, t.id LIMIT ?"""


class Store:
    def __init__(self, location: str | None) -> None:
        """Open and migrate the database at a path or a `postgresql://` URL, or the usual one."""
        self._database = database_at(location)
        self.name = self._database.name
        self.shared = self._database.shared
        self._writer = ConnectionThread(self._database, writes=True)
        is_single = self._database.single_connection
        self._reader = self._writer if is_single else ConnectionThread(self._database)
        self._waiting: list[tuple[tuple[Write, ...], asyncio.Future[Exception | None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._health = Health(self.name)
        self._release: Callable[[], None] = lambda: None
        self._stop_listening: Callable[[], None] = lambda: None
        try:
            self._release = self._database.claim()
            self._writer.open(lambda connection: migrate(connection, self._database.dialect))
        except RatzError as error:
            self.close()
            advice = _ADVICE.get(type(error), "")
            raise RatzError(f"can't open the database {printable(self.name)}: {error}{advice}") from error

    def close(self) -> None:
        self._stop_listening()
        for thread in {self._reader, self._writer}:
            thread.close()
        self._release()

    async def write(self, *writes: Write) -> None:
        """Return once all are on disk. Raises `Conflict` or `Unavailable` instead."""
        outcome = asyncio.get_running_loop().create_future()
        self._waiting.append((writes, outcome))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        if error := await outcome:
            raise error

    async def _flush(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting[:GROUP_SIZE], self._waiting[GROUP_SIZE:]
            writes = [each for each, _ in group]
            try:
                errors = await self._writer.call(
                    functools.partial(commit_group, writes), functools.partial(commit_again, writes)
                )
            except Exception as error:
                # Those behind would each wait for the same failure.
                group, self._waiting = group + self._waiting, []
                errors = [error] * len(group)
            self._health.note(next((error for error in errors if isinstance(error, Unavailable)), None))
            for (_, outcome), result in zip(group, errors, strict=True):
                if not outcome.done():
                    outcome.set_result(result)
        self._flushing = None

    async def check(self) -> None:
        """Raise `Unavailable` unless the database is whole, answers and takes writes."""
        if self._health.damage:
            raise Damaged(self._health.damage)
        try:
            await self._writer.call(_rewrite_version if self._health.is_failing else _write_nothing)
        except Unavailable as error:
            self._health.note(error)
            raise
        self._health.note(None)

    def inspect(self) -> None:
        """Look for damage, rather than wait for a player to run into it. This one blocks."""
        try:
            self._database.inspect()
        except Damaged as error:
            self._health.note(error)
        except Unavailable:
            pass  # The next use runs into it too, and reports it.

    async def _read(self, sql: str, *parameters: object) -> list[Row]:
        return await self._ask(self._reader, lambda connection: connection.run(sql, parameters))

    async def _ask(self, thread: ConnectionThread, query: Query[_T]) -> _T:
        try:
            return await thread.call(query)
        except Unavailable as error:
            self._health.note(error)
            raise

    async def table(self, table_id: str) -> StoredTable | None:
        sql = "SELECT id, code, setup, created, expires FROM ratz_tables WHERE id = ?"
        rows = await self._read(sql, table_id)
        return StoredTable(*rows[0]) if rows else None

    async def changes(self, table_id: str, first: int = 0) -> list[Change]:
        sql = "SELECT * FROM ratz_changes WHERE table_id = ? AND seq >= ? ORDER BY seq"
        return [Change(*row) for row in await self._read(sql, table_id, first)]

    async def find_code(self, code: str) -> str | None:
        rows = await self._read("SELECT id FROM ratz_tables WHERE code = ? AND ended IS NULL", code)
        return rows[0][0] if rows else None

    async def summaries(self, device: str, limit: int) -> list[StoredSummary]:
        return [StoredSummary(*row) for row in await self._read(_SUMMARIES, device, limit)]

    async def outdated(self, now: float, ended_before: float) -> list[str]:
        sql = "SELECT id FROM ratz_tables WHERE expires < ? OR (ended < ? AND created < ?)"
        return [row[0] for row in await self._read(sql, now, ended_before, ended_before)]

    async def erase(self, table_id: str) -> None:
        await self._ask(self._writer, functools.partial(_erase, table_id))

    async def publish(self, message: dict[str, Any]) -> None:
        """Tell the other processes something that isn't stored. It may be lost."""
        with contextlib.suppress(Unavailable):
            await self._read("SELECT pg_notify(?, ?)", CHANNEL, json.dumps(message))

    def listen(self, receive: Callable[[dict[str, Any] | None], None]) -> None:
        """Have `receive` called on the event loop with each message, and None when some may be missed."""
        loop = asyncio.get_running_loop()

        def deliver(payload: str | None) -> None:
            with contextlib.suppress(RuntimeError, ValueError):  # The loop has ended, or it isn't ours.
                loop.call_soon_threadsafe(receive, None if payload is None else json.loads(payload))

        self._stop_listening = self._database.listen(deliver)


def _erase(table_id: str, connection: Connection) -> None:
    with connection.transaction():
        connection.run("DELETE FROM ratz_tables WHERE id = ?", [table_id])
        connection.run("INSERT INTO ratz_erasures VALUES (?) ON CONFLICT DO NOTHING", [table_id])


def _rewrite_version(connection: Connection) -> None:
    with connection.transaction():
        connection.run("UPDATE ratz_schema SET version = -version")
        connection.run("UPDATE ratz_schema SET version = -version")


def _write_nothing(connection: Connection) -> None:
    """A database that is read-only refuses even this."""
    connection.run("UPDATE ratz_schema SET version = version WHERE 1 = 0")
