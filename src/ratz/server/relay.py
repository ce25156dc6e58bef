"""Presence and reactions, which aren't stored, and keeping in step with other processes on the database."""

import secrets
from typing import Any

from ratz.server.audience import Report, Watcher
from ratz.server.hall import Hall
from ratz.server.table import Table


class Relay:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._process = secrets.token_hex(8)

    def react(self, table: Table, reaction: str) -> None:
        table.audience.chat(reaction)
        self._publish(table, reaction=reaction)

    def audience_changed(self, table: Table, but: Watcher | None = None) -> None:
        _show_presence(table, but)
        self._report(table, ask=True)

    def keep_alive(self) -> None:
        """A process that dies can't say goodbye, so reports run out unless they are repeated."""
        for table in list(self._hall.tables.values()) if self._hall.store.shared else ():
            if table.audience:
                self._report(table)
            if table.audience.forget_silent_processes():
                _show_presence(table)

    def _report(self, table: Table, ask: bool = False) -> None:
        if self._hall.store.shared:
            self._publish(table, present=table.audience.here(table.roster.members), ask=ask)

    def _publish(self, table: Table, **message: object) -> None:
        if self._hall.store.shared:
            self._hall.spawn(self._hall.store.publish({"table": table.id, "from": self._process, **message}))

    def receive(self, message: dict[str, Any] | None) -> None:
        if message is None:
            for each in self._hall.tables.values():
                self._hall.spawn(each.catch_up())
        elif (table := self._hall.tables.get(message["table"])) and message.get("from") != self._process:
            self._receive(table, message)

    def _receive(self, table: Table, message: dict[str, Any]) -> None:
        match message:
            case {"seq": seq} if seq > table.seq:
                self._hall.spawn(table.catch_up(seq))
            case {"erased": True}:
                self._hall.drop(table)
            case {"reaction": reaction}:
                table.audience.chat(reaction)
            case {"present": present, "from": process, "ask": ask}:
                if table.audience.hear(process, Report(*present)):
                    _show_presence(table)
                if ask and table.audience:
                    self._report(table)


def _show_presence(table: Table, but: Watcher | None = None) -> None:
    table.messages.forget_people()
    table.on_change()
    table.audience.chat(table.messages.presence(), but)
