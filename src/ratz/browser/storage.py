"""The storage port over IndexedDB, as `web/src/transport/local/database.ts` offers it.

A table has one *entry* and a log of changes. Both are kept by field name, so a field that is added to a
port's row needs a default and nothing more. Beside the tables there are named files, for whatever else the
engine keeps on this device. A backup holds them all.
"""

import base64
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any, TypeVar

from pydantic_core import from_json, to_json

from ratz.tables.ports import Change, Conflict, StoredSummary, StoredTable, Unavailable, Write

Fields = dict[str, Any]
Database = Callable[[str, str], Awaitable[str]]
"""Takes a method's name and its arguments as JSON. Answers `{"answer": …}` or `{"trouble": reason}`."""

_Row = TypeVar("_Row", StoredTable, Change, StoredSummary)


class Refused(Unavailable):
    """`reason` is `full`, `forbidden`, or `newer` if a later release has changed the format."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"The browser's storage can't be used: {reason}.")
        self.reason = reason


def row_from(kind: type[_Row], fields: Fields) -> _Row:
    return kind(**{name: fields[name] for name in kind._fields if name in fields})


class BrowserStorage:
    shared = True  # With other tabs.

    def __init__(self, database: Database, waiting: Callable[[], AbstractContextManager[None]]) -> None:
        self._database = database
        self._waiting = waiting

    async def _ask(self, method: str, *arguments: object) -> Any:
        with self._waiting():
            reply = from_json(await self._database(method, to_json(arguments).decode()))
        if "trouble" in reply:
            raise Refused(reply["trouble"])
        return reply.get("answer")

    async def write(self, *writes: Write) -> None:
        await self.append([([write.change], _entry_fields(write)) for write in writes])

    async def append(self, additions: Sequence[tuple[Sequence[Change], Fields]]) -> None:
        """For each table, changes that go on from its last, and the fields of its entry that they set."""
        plain = [
            {"changes": [change._asdict() for change in changes], "entry": entry}
            for changes, entry in additions
        ]
        if not await self._ask("append", plain):
            raise Conflict

    async def table_ids(self) -> list[str]:
        return list(await self._ask("tableIds"))

    async def summary(self, table_id: str) -> StoredSummary | None:
        """None unless the table is listed."""
        entry = await self._ask("entry", table_id)
        return _summary(entry) if entry and entry["members"] else None

    async def table(self, table_id: str) -> StoredTable | None:
        entry = await self._ask("entry", table_id)
        return row_from(StoredTable, entry) if entry else None

    async def changes(self, table_id: str, first: int = 0) -> list[Change]:
        return [row_from(Change, fields) for fields in await self._ask("changes", table_id, first)]

    async def erase(self, table_id: str) -> None:
        await self._ask("erase", table_id)

    async def find_code(self, code: str) -> str | None:
        return None  # No other device can come to a table here.

    async def summaries(self, device: str, limit: int) -> list[StoredSummary]:
        entries = await self._ask("entries")
        listed = (_summary(entry) for entry in entries if device in entry["members"])
        return sorted(listed, key=lambda summary: (-summary.played, -summary.created, summary.id))[:limit]

    async def outdated(self, now: float, ended_before: float) -> list[str]:
        return [
            entry["id"]
            for entry in await self._ask("entries")
            if (entry["expires"] or now) < now
            or max(entry.get("ended") or ended_before, entry["created"]) < ended_before
        ]

    async def file_names(self) -> list[str]:
        return list(await self._ask("fileNames"))

    async def read_file(self, name: str) -> bytes | None:
        file = await self._ask("readFile", name)
        return base64.b64decode(file["data"]) if file else None

    async def write_file(self, name: str, data: bytes) -> None:
        await self._ask("writeFile", {"name": name, "data": base64.b64encode(data).decode()})

    async def delete_file(self, name: str) -> None:
        await self._ask("deleteFile", name)


def _summary(entry: Fields) -> StoredSummary:
    # An earlier release didn't keep `played`.
    return row_from(StoredSummary, {"played": entry.get("ended") or entry["updated"], **entry})


def _entry_fields(write: Write) -> Fields:
    change = write.change
    fields: Fields = {"id": change.table_id, "updated": change.made, "standing": change.standing}
    if write.new_table or change.moves or not change.roster:  # The last is an undo.
        fields["played"] = change.made
    if write.new_table:
        fields |= write.new_table._asdict()
    if change.roster:
        fields["roster"] = change.roster
    if write.members is not None:
        fields["members"] = sorted(write.members)
    if write.over is not None:
        fields["ended"] = change.made if write.over else None
    return fields
