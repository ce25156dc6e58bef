"""The tables that are in memory: making them, loading them, and letting them go."""

import asyncio
import contextlib
import functools
from collections.abc import Coroutine
from typing import Any

from ratz.core.errors import RatzError
from ratz.tables.autoplay import Autoplay
from ratz.tables.lessons import Lessons
from ratz.tables.list_watchers import ListWatchers
from ratz.tables.model import tokens
from ratz.tables.model.changes import DAY, Proposal, first_write, listed_for, restore, roster_in
from ratz.tables.model.roster import Roster
from ratz.tables.model.setups import Setup
from ratz.tables.ports import Conflict, Damaged, Ports, Unavailable
from ratz.tables.refusals import Refusal, log, no_table, refusal_for
from ratz.tables.table import Table

LISTED_TABLES = 1000


class Registry:
    def __init__(self, ports: Ports) -> None:
        self.ports = ports
        self.lessons = Lessons(ports, self.spawn)
        self.tables: dict[str, Table] = {}
        self.lists = ListWatchers()
        self.unreadable: set[str] = set()
        self._storage = ports.storage
        self._autoplays: dict[str, Autoplay] = {}
        self._loading: dict[str, asyncio.Future[Table]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def add(
        self, setup: Setup, start: Proposal, table_id: str | None = None, played: float | None = None
    ) -> Table:
        """If there is a table with that id already, it is returned instead."""
        while True:
            row, write = first_write(setup, start, self.ports.clock.now(), table_id, played)
            with contextlib.suppress(Conflict):  # The code or the id is taken.
                await self._storage.write(write)
                self._tell_lists(start.roster)
                return self._admit(Table(self.ports, self.lessons, row.code, setup, start, [write.change]))
            if table_id and await self._storage.table(table_id):
                return await self.open(table_id)

    async def open(self, table_id: str, seq: int | None = None) -> Table:
        """The table as it is stored now. A caller that names a `seq` is content with that one."""
        table_id = table_id.lower()
        table = self.tables.get(table_id)
        if table and self._storage.shared and seq != table.seq:
            with contextlib.suppress(Unavailable, Refusal):  # What is in memory can still be looked at.
                await table.catch_up()
        if table is None or table.is_void:
            table = await self._load_once(table_id)
        table.used_at = self.ports.clock.monotonic()
        if table.roster.rematch:
            await self._check_rematch(table)
        return table

    async def _check_rematch(self, table: Table) -> None:
        """Forget a rematch that has been erased, so that another can be made."""
        next_id = table.roster.rematch

        def forget(roster: Roster) -> Roster:
            return roster.but(rematch=None, had_rematch=True) if roster.rematch == next_id else roster

        with contextlib.suppress(Unavailable, Refusal):
            if next_id and await self._storage.table(next_id) is None:
                await table.change_roster(forget)

    async def _load_once(self, table_id: str) -> Table:
        if not tokens.is_table_id(table_id):
            raise no_table()
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.ensure_future(self._load(table_id))
            self._loading[table_id].add_done_callback(lambda _: self._loading.pop(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def _load(self, table_id: str) -> Table:
        row, changes = await asyncio.gather(self._storage.table(table_id), self._storage.changes(table_id))
        if row is None or not changes:
            raise no_table()
        try:
            setup = Setup.model_validate_json(row.setup)
            start = await self.ports.jobs.run("loading", functools.partial(restore, setup, changes), table_id)
        except (ValueError, RatzError) as error:
            if table_id not in self.unreadable:
                log.error("What is stored of table %s is damaged: %s", table_id, refusal_for(error))
            self.unreadable.add(table_id)
            raise Damaged(str(error)) from error
        table = self._admit(Table(self.ports, self.lessons, row.code, setup, start, changes))
        if self._storage.shared:
            await table.catch_up()  # Nobody listened for this table while it was replayed.
        return table

    def _admit(self, table: Table) -> Table:
        if table.id in self.tables:
            return self.tables[table.id]
        autoplay = Autoplay(table, self.spawn)
        self.tables[table.id], self._autoplays[table.id] = table, autoplay
        table.on_change = lambda: self.drop(table) if table.is_void else autoplay.wake()
        table.on_stored = self._tell_lists
        autoplay.wake()
        return table

    def _tell_lists(self, *rosters: Roster) -> None:
        if self.lists:
            self.lists.tell({device for roster in rosters for device in listed_for(roster)})

    async def erase(self, table_id: str) -> None:
        changes = await self._storage.changes(table_id) if self.lists else []
        await self._storage.erase(table_id)
        with contextlib.suppress(ValueError):  # There is no roster, or a damaged one.
            self._tell_lists(roster_in(changes))
        await self.note_erased(table_id)

    async def note_erased(self, table_id: str) -> None:
        if table := self.tables.get(table_id):
            self.drop(table)
        for before in [table for table in self.tables.values() if table.roster.rematch == table_id]:
            await self._check_rematch(before)

    def drop(self, table: Table) -> None:
        """Forget a table. Whoever watches it connects again, and finds it reloaded or gone."""
        table.is_void = True
        if self.tables.get(table.id) is table:
            del self.tables[table.id]
            self._autoplays.pop(table.id).stop()
        for subscriber in table.subscribers:
            subscriber.close()

    def drop_idle(self) -> None:
        since = self.ports.clock.monotonic() - self.ports.limits.idle_seconds
        for table in list(self.tables.values()):
            if table.used_at < since and not table.subscribers and not self._autoplays[table.id].is_busy:
                self.drop(table)

    async def erase_outdated(self, days: float | None = None) -> None:
        """Tutorials that have expired and, if `days` is given, games that ended longer ago."""
        now = self.ports.clock.now()
        for table_id in await self._storage.outdated(now, 0 if days is None else now - days * DAY):
            await self.erase(table_id)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Unavailable | Refusal):
            log.error("A background task failed.", exc_info=error)

    async def close(self) -> None:
        for table in list(self.tables.values()):
            self.drop(table)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
