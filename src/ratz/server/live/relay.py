"""Keeping in step with other processes on the database: their changes, presence and reactions."""

import secrets
import time
from typing import Any

from ratz.store import Store
from ratz.tables.registry import Registry
from ratz.tables.subscribers import Attendance
from ratz.tables.table import Table

REPORT_LASTS_SECONDS = 45


class Relay:
    def __init__(self, registry: Registry, store: Store) -> None:
        self._registry = registry
        self._store = store
        self._process = secrets.token_hex(8)

    def publish(self, table: Table, **message: object) -> None:
        if self._store.shared:
            self._registry.spawn(self._store.publish({"table": table.id, "from": self._process, **message}))

    def report(self, table: Table, ask: bool = False) -> None:
        if self._store.shared:
            self.publish(table, present=table.subscribers.here(table.roster.members), ask=ask)

    def keep_alive(self) -> None:
        """A process that dies can't say goodbye, so reports run out unless they are repeated."""
        for table in list(self._registry.tables.values()) if self._store.shared else ():
            if table.subscribers:
                self.report(table)
            for process, (_, until) in list(table.subscribers.elsewhere.items()):
                if until <= time.monotonic():
                    del table.subscribers.elsewhere[process]
                    table.presence_changed()

    def receive(self, message: dict[str, Any] | None) -> None:
        tables = self._registry.tables
        if message is None:
            self._registry.lists.tell_all()
            for each in tables.values():
                self._registry.spawn(each.catch_up())
            return
        self._registry.lists.tell(message.get("lists", ()))
        if message.get("erased"):
            self._registry.spawn(self._registry.note_erased(message["table"]))
        elif (table := tables.get(message["table"])) and message.get("from") != self._process:
            self._receive(table, message)

    def _receive(self, table: Table, message: dict[str, Any]) -> None:
        match message:
            case {"seq": seq} if seq > table.seq:
                self._registry.spawn(table.catch_up(seq))
            case {"shown": [device, seq]}:
                table.note_shown(device, seq)
            case {"reaction": reaction}:
                table.subscribers.tell(reaction)
            case {"present": present, "from": process, "ask": ask}:
                reports, report = table.subscribers.elsewhere, Attendance(*present)
                known, _ = reports.get(process, (None, 0))
                reports[process] = (report, time.monotonic() + REPORT_LASTS_SECONDS)
                if report != known:
                    table.presence_changed()
                if ask and table.subscribers:
                    self.report(table)
