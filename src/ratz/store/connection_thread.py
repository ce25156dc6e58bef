"""A thread with a database connection of its own, which it makes again when it is lost."""

import asyncio
import contextlib
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from ratz.store.database import Connection, Database
from ratz.tables.ports import Unavailable

TIMEOUT_SECONDS = 20
QUIET_SECONDS = 1

_T = TypeVar("_T")
Query = Callable[[Connection], _T]


class ConnectionThread:
    """Unlike an executor's thread, it tidies up when it is idle, and can't keep the process from ending."""

    def __init__(self, database: Database, writes: bool = False) -> None:
        self._database = database
        self._quiet_seconds = QUIET_SECONDS if writes else None
        self._connection: Connection | None = None
        self._jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    def open(self, prepare: Callable[[Connection], None]) -> None:
        """Create the database if need be, and wait for `prepare`."""

        def work() -> None:
            self._connection = self._database.connect(create=True)
            prepare(self._connection)

        self._submit(work).result()

    async def call(self, query: Query[_T], again: Query[_T] | None = None) -> _T:
        """If the connection is lost on the way, a new one gets `again`, or else the same query."""
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                return await asyncio.wrap_future(self._submit(lambda: self._run(query, again or query)))
        except TimeoutError:
            raise Unavailable(f"no answer within {TIMEOUT_SECONDS} seconds") from None

    def _submit(self, work: Callable[[], _T]) -> Future[_T]:
        outcome: Future[_T] = Future()

        def job() -> None:
            if outcome.set_running_or_notify_cancel():  # A write that was given up must not be made.
                try:
                    outcome.set_result(work())
                except Exception as error:
                    outcome.set_exception(error)

        self._jobs.put(job)
        return outcome

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join(TIMEOUT_SECONDS)

    def _work(self) -> None:
        while job := self._next_job():
            job()
        self._disconnect()

    def _next_job(self) -> Callable[[], None] | None:
        with contextlib.suppress(queue.Empty):
            return self._jobs.get(timeout=self._quiet_seconds)
        if self._connection:
            with contextlib.suppress(Unavailable):  # All is on disk already.
                self._connection.tidy()
        return self._jobs.get()

    def _run(self, query: Query[_T], again: Query[_T]) -> _T:
        connection = self._connected()
        try:
            return query(connection)
        except Unavailable:
            if not connection.is_lost():
                raise
        # A restart of the database only shows at the next use.
        return again(self._connected())

    def _connected(self) -> Connection:
        if self._connection is None or self._connection.is_lost():
            self._disconnect()
            self._connection = self._database.connect()
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
