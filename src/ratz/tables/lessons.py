"""The bots' lessons on boards that they don't know: one at a time, in short jobs.

A lesson is no `SlowJob`, because it goes on when nobody waits, and all lessons share a budget of time.
"""

import asyncio
import contextlib
import time
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from ratz.bots.interface import LENT, Course, LearningBots, bots_for
from ratz.core.engine import spec_of
from ratz.core.game import Game
from ratz.tables.lesson_files import LessonFiles
from ratz.tables.ports import JobKind, Ports
from ratz.tables.refusals import log

_T = TypeVar("_T")

IN_MEMORY = 16
# A page that shows a first lesson asks for its progress more often than this.
WATCHED_SECONDS = 3
# A board is learnt further for this long after it was last used.
FURTHER_SECONDS = 600
# All lessons share one place in the host's fair queue.
_QUEUE = "lessons"


@dataclass(eq=False)
class _Entry:
    course: Course
    asked: float = 0.0
    waiting: int = 0
    error: Exception | None = None
    settled: asyncio.Event = field(default_factory=asyncio.Event)


class Lessons:
    def __init__(
        self, ports: Ports, spawn: Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]
    ) -> None:
        self._ports, self._spawn = ports, spawn
        self._files = LessonFiles(ports.files, ports.limits.learnt_boards)
        self._entries: dict[Hashable, _Entry | None] = {}  # The latest used last. None needs no lesson.
        self._finding = asyncio.Lock()
        self._is_teaching = False
        self._most_credit = self._credit = ports.limits.learning_seconds_per_hour / 4
        self._credited = ports.clock.monotonic()

    async def progress(self, game: Game) -> float:
        """The share of the board's first lesson that is done. Asking starts it."""
        entry = await self._entry(game)
        return entry.course.progress if entry else 1.0

    async def network(self, game: Game) -> object | None:
        """What to lend to the game's bots, once they have had their first lesson."""
        entry = await self._entry(game)
        if entry is None:
            return None
        entry.waiting += 1
        try:
            await entry.settled.wait()
        finally:
            entry.waiting -= 1
        if entry.error:
            raise entry.error
        return entry.course.network

    def run(
        self, kind: JobKind, game: Game, work: Callable[[], _T], table_id: str | None
    ) -> asyncio.Future[_T]:
        """A job for the game's bots or coach. It waits for the first lesson without holding up other jobs."""
        if self._needs_none(game):
            return self._ports.jobs.run(kind, work, table_id)

        async def later() -> _T:
            return await self._ports.jobs.run(kind, lending(await self.network(game), work), table_id)

        return asyncio.ensure_future(later())

    def _needs_none(self, game: Game) -> bool:
        return not spec_of(game).trained_levels or self._entries.get(_key(game), True) is None

    async def _entry(self, game: Game) -> _Entry | None:
        if self._needs_none(game):
            return None
        key = _key(game)
        async with self._finding:
            entry = self._entries.pop(key) if key in self._entries else await self._find(game)
            self._entries[key] = entry
        idle = [old for old, other in self._entries.items() if not (other and other.waiting)]
        for old in idle[:-IN_MEMORY]:
            del self._entries[old]
        if entry:
            entry.asked = self._ports.clock.monotonic()
            if not (self._is_teaching or entry.course.is_finished):
                self._is_teaching = True
                self._spawn(self._teach())
        return entry

    async def _find(self, game: Game) -> _Entry | None:
        begun = {entry.course.name: entry for entry in self._entries.values() if entry}
        names, jobs = [*begun, *await self._files.names()], self._ports.jobs
        course = await jobs.run("loading", lambda: cast(LearningBots, bots_for(game)).course_for(game, names))
        if course is None or course.name in begun:
            return begun[course.name] if course else None
        weights, draft = await self._files.open(course.name)
        await jobs.run("loading", lambda: course.resume(weights, draft))
        entry = _Entry(course)
        if course.network:
            entry.settled.set()
        return entry

    async def _teach(self) -> None:
        current = None
        try:
            while entry := self._most_urgent(current):
                if current and current is not entry:
                    current.course.rest()
                current = entry
                if self._may_work(is_first=not entry.course.network):
                    await self._step(entry)
                else:
                    await self._pause()
        finally:
            self._is_teaching = False
            if current:
                current.course.rest()

    def _most_urgent(self, current: _Entry | None) -> _Entry | None:
        """First lessons that somebody watches, then those that somebody waits for, and then idle work."""
        entries, now = [entry for entry in self._entries.values() if entry], self._ports.clock.monotonic()

        def urgency(entry: _Entry) -> int:
            if entry.course.network:
                return int(not entry.course.is_finished and now < entry.asked + FURTHER_SECONDS)
            # Only the latest is finished unasked, since the editor passes through many boards.
            return (
                4
                if now < entry.asked + WATCHED_SECONDS
                else 3
                if entry.waiting
                else 2 * (entry is entries[-1])
            )

        return max(
            filter(urgency, entries),
            key=lambda each: (urgency(each), each is current, each.asked),
            default=None,
        )

    def _may_work(self, is_first: bool) -> bool:
        """Learning earns its time at a steady rate. Idle work leaves half of it for first lessons."""
        now, rate = self._ports.clock.monotonic(), self._ports.limits.learning_seconds_per_hour / 3600
        self._credit = min(self._most_credit, self._credit + (now - self._credited) * rate)
        self._credited = now
        return self._credit > (0 if is_first else self._most_credit / 2)

    async def _pause(self) -> None:
        over = asyncio.Event()
        with contextlib.ExitStack() as timer:
            timer.callback(self._ports.clock.call_later(1, over.set))
            await over.wait()

    async def _step(self, entry: _Entry) -> None:
        def work() -> tuple[bytes | None, bytes | None, float]:
            began = time.perf_counter()
            return *entry.course.step(), time.perf_counter() - began

        try:
            weights, draft, seconds = await self._ports.jobs.run("lesson", work, _QUEUE)
        except Exception as error:
            log.exception("The bots could not learn a board.")
            entry.error = error
            self._entries = {key: other for key, other in self._entries.items() if other is not entry}
        else:
            self._credit -= seconds
            await self._files.keep(entry.course.name, weights, draft)
        if entry.error or entry.course.network:
            entry.settled.set()


def lending(network: object | None, work: Callable[[], _T]) -> Callable[[], _T]:
    def lent() -> _T:
        token = LENT.set(network)
        try:
            return work()
        finally:
            LENT.reset(token)

    return lent


def _key(game: Game) -> Hashable:
    return game.board, game.players
