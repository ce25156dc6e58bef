"""Slow work with progress: it is done once however many ask, and stops when nobody waits for it."""

import asyncio
import contextlib
from collections.abc import Callable, Coroutine, Hashable, Iterator
from typing import Any

from ratz.tables.messages import Fields
from ratz.tables.ports import Clock
from ratz.tables.refusals import Refusal

# So that one table's questions can't use up the room for all.
RUNNING_FOR_ONE = 16

Work = Callable[[], Coroutine[Any, Any, str]]


class SlowJob:
    """`work` gives JSON. It is cancelled `linger` seconds after the last asker has gone.

    The next asker calls it again, so work that keeps its steps goes on from where it was.
    """

    def __init__(self, clock: Clock, work: Work, progress: Callable[[], Fields] = dict, linger: float = 0):
        self._clock, self._work, self._linger = clock, work, linger
        self.progress, self.askers, self.has_failed = progress, 0, False
        self.task: asyncio.Task[str] | None = None
        self._call_off_stop: Callable[[], object] = lambda: None

    @property
    def is_running(self) -> bool:
        return self.task is not None and not self.task.done()

    async def answer(self) -> str:
        with self.wanted() as task:
            return await asyncio.shield(task)

    async def within(self, seconds: float) -> str | Fields:
        """The answer if it comes in time, or else the progress."""
        late = asyncio.get_running_loop().create_future()
        with self.wanted() as task, contextlib.ExitStack() as timer:
            timer.callback(self._clock.call_later(seconds, late.cancel))
            await asyncio.wait([task, late], return_when=asyncio.FIRST_COMPLETED)
            return task.result() if task.done() else self.progress()

    @contextlib.contextmanager
    def wanted(self) -> Iterator[asyncio.Task[str]]:
        self._call_off_stop()
        if self.task is None:
            self.task = asyncio.create_task(self._work())
            self.task.add_done_callback(self._note_end)
        self.askers += 1
        try:
            yield self.task
        finally:
            self.askers -= 1
            if not self.askers and self._linger and self.is_running:
                self._call_off_stop = self._clock.call_later(self._linger, self.stop)
            elif not self.askers:
                self.stop()

    def stop(self) -> None:
        if self.task and self.task.cancel():
            self.task = None

    def _note_end(self, task: asyncio.Task[str]) -> None:
        self.has_failed = not task.cancelled() and task.exception() is not None


class SlowJobs:
    """The latest jobs of one kind, by who asked and what."""

    def __init__(self, capacity: int, busy: str = "The coach is busy. Ask again in a moment.") -> None:
        self._capacity, self._busy = capacity, busy
        self._jobs: dict[tuple[str, Hashable], SlowJob] = {}  # The latest asked for last.

    def get(self, owner: str, question: Hashable, make: Callable[[], SlowJob]) -> SlowJob:
        """The job for this question. A new one takes the place of the oldest that nobody waits for."""
        key = owner, question
        job = self._jobs.get(key)
        if job is None or job.has_failed:
            job = make()
        if job.task is None:
            self._make_room(key)
        self._jobs.pop(key, None)
        self._jobs[key] = job
        return job

    def _make_room(self, key: tuple[str, Hashable]) -> None:
        if sum(other[0] == key[0] and job.is_running for other, job in self._jobs.items()) >= RUNNING_FOR_ONE:
            raise Refusal("too_many", self._busy)
        if key not in self._jobs and len(self._jobs) >= self._capacity:
            oldest = next((other for other, job in self._jobs.items() if not job.askers), None)
            if oldest is None:
                raise Refusal("too_many", self._busy)
            self._jobs.pop(oldest).stop()
