"""A thread with a database connection of its own, which it makes again when it is lost."""

import asyncio
import concurrent.futures
import contextlib
import queue
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from ratz.store.database import Connection, Database
from ratz.tables.ports import Unavailable

TIMEOUT_SECONDS = 20
QUIET_SECONDS = 1

_T = TypeVar("_T")
Query = Callable[[Connection], _T]


class ConnectionThread:
    """Every move comes this way, so it uses a bare queue: an executor costs more than the query."""

    def __init__(self, database: Database, writes: bool = False) -> None:
        self._database = database
        self._quiet_seconds = QUIET_SECONDS if writes else None
        self._connection: Connection | None = None
        self._jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    def open(self, prepare: Callable[[Connection], None]) -> None:
        """Create the database if need be, and wait for `prepare`."""
        outcome: concurrent.futures.Future[None] = concurrent.futures.Future()

        def job() -> None:
            try:
                self._connection = self._database.connect(create=True)
                prepare(self._connection)
                outcome.set_result(None)
            except Exception as error:
                outcome.set_exception(error)

        self._jobs.put(job)
        outcome.result()

    async def call(self, query: Query[_T], again: Query[_T] | None = None) -> _T:
        """If the connection is lost on the way, a new one gets `again`, or else the same query."""
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[_T] = loop.create_future()

        def job() -> None:
            result, error = None, None
            try:
                if not outcome.done():  # A write that was refused while it waited must not be made.
                    result = self._run(query, again or query)
            except Exception as cause:
                error = cause
            with contextlib.suppress(RuntimeError):  # The loop has ended.
                loop.call_soon_threadsafe(_settle, outcome, result, error)

        self._jobs.put(job)
        too_late = Unavailable(f"no answer within {TIMEOUT_SECONDS} seconds")
        timer = loop.call_later(TIMEOUT_SECONDS, _settle, outcome, None, too_late)
        try:
            return await outcome
        finally:
            timer.cancel()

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


def _settle(outcome: asyncio.Future[Any], result: object, error: Exception | None) -> None:
    if outcome.done():
        return
    if error:
        outcome.set_exception(error)
    else:
        outcome.set_result(result)
