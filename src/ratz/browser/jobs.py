"""Slow work on the worker's only thread: one job at a time, and none while a move is on its way.

A job that opens a file which has not arrived starts again once it has. So a job must open its files before it
changes anything.
"""

import asyncio
import contextlib
import heapq
import itertools
from collections.abc import Callable, Iterator
from typing import Any, TypeVar, get_args

from ratz.browser.late_files import NotArrived
from ratz.tables.ports import JobKind

_T = TypeVar("_T")
_Job = tuple[int, int, Callable[[], Any], asyncio.Future[Any]]

_URGENCY = {kind: rank for rank, kind in enumerate(get_args(JobKind))}
# A timer lets the page's messages in first. Pyodide sets none for 2 ms or less.
_PAUSE_SECONDS = 0.003


class QueuedJobs:
    def __init__(self) -> None:
        self._queue: list[_Job] = []
        self._arrivals = itertools.count()
        self._holds = 0
        self._next: asyncio.TimerHandle | None = None

    def run(self, kind: JobKind, work: Callable[[], _T], table_id: str | None = None) -> asyncio.Future[_T]:
        outcome: asyncio.Future[_T] = asyncio.get_running_loop().create_future()
        self._add((_URGENCY[kind], next(self._arrivals), work, outcome))
        return outcome

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        """No job starts meanwhile. IndexedDB needs this thread at each step of a transaction."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            self._plan()

    def _add(self, job: _Job) -> None:
        heapq.heappush(self._queue, job)
        self._plan()

    def _plan(self) -> None:
        if self._queue and not self._holds and self._next is None:
            self._next = asyncio.get_running_loop().call_later(_PAUSE_SECONDS, self._run_next)

    def _run_next(self) -> None:
        self._next = None
        if self._holds:
            return
        job = heapq.heappop(self._queue)
        *_, work, outcome = job
        if not outcome.cancelled():
            try:
                outcome.set_result(work())
            except NotArrived as late:
                late.arrival.add_done_callback(lambda _: self._add(job))
            except Exception as error:
                outcome.set_exception(error)
        self._plan()
