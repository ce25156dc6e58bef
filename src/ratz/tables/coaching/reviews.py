"""Reviews under way. Each is worked out in short jobs, so that they take turns and can be left."""

import asyncio
import time
from collections.abc import Callable, Hashable

from ratz import coach
from ratz.tables.lessons import lending
from ratz.tables.messages import encode
from ratz.tables.refusals import Refusal, no_table
from ratz.tables.table import Table

CAPACITY = 64
# The work pauses this long after the last asker has gone, and goes on when somebody asks again.
LINGER_SECONDS = 10
_JOB_SECONDS = 0.03


class Review:
    def __init__(self, table: Table) -> None:
        self.table, self._ports = table, table.ports
        self._job = coach.ReviewJob(table.position.game)
        self._answer: str | None = None
        self._step: Callable[[], str | None] | None = None
        self._task: asyncio.Task[None] | None = None
        self._askers, self._left_at = 0, 0.0
        self.error: Exception | None = None

    @property
    def progress(self) -> float:
        return self._job.progress

    @property
    def is_running(self) -> bool:
        return self._task is not None and not self._task.done()

    async def answer(self) -> str:
        """The review, as JSON."""
        self._askers += 1
        try:
            while self._answer is None:
                if self.error:
                    raise self.error
                if self._task is None or self._task.done():
                    self._task = asyncio.create_task(self._work())
                await asyncio.shield(self._task)
            return self._answer
        finally:
            self._askers -= 1
            self._left_at = self._ports.clock.monotonic()

    async def _work(self) -> None:
        try:
            # One network makes the whole review, even if the bots learn more meanwhile.
            self._step = self._step or lending(
                await self.table.lessons.network(self.table.position.game), self._advance
            )
            while self._answer is None and self._is_wanted():
                if self.table.is_void:
                    raise no_table()
                self._answer = await self._ports.jobs.run("review", self._step, self.table.id)
        except Exception as error:
            self.error = error

    def _is_wanted(self) -> bool:
        return self._askers > 0 or self._ports.clock.monotonic() < self._left_at + LINGER_SECONDS

    def _advance(self) -> str | None:
        ends = time.monotonic() + _JOB_SECONDS
        while self._job.step():
            if time.monotonic() >= ends:
                return None
        return encode(self._job.result().to_data())


class Reviews:
    """Each game has one review, however many ask, and the latest are remembered."""

    def __init__(self) -> None:
        self._known: dict[Hashable, Review] = {}

    def of(self, table: Table) -> Review:
        key = (table.id, hash(tuple(table.position.game.history)))
        if key not in self._known or self._known[key].error:
            self._make_room()
            self._known[key] = Review(table)
        self._known[key].table = table  # It may have been loaded anew.
        return self._known[key]

    def _make_room(self) -> None:
        if len(self._known) >= CAPACITY:
            oldest = next((key for key, review in self._known.items() if not review.is_running), None)
            if oldest is None:
                raise Refusal("too_many", "The coach is busy. Ask again in a moment.")
            del self._known[oldest]
