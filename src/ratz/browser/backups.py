"""Restoring the games and files of a backup, a few at a time. `web/src/backup` writes and reads the file."""

import base64
import contextlib
import functools
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from pydantic import TypeAdapter
from pydantic_core import from_json

from ratz.browser.device import DEVICE
from ratz.browser.storage import BrowserStorage, Fields, row_from
from ratz.core.errors import RatzError
from ratz.tables import messages
from ratz.tables.model import changes as logs
from ratz.tables.model import tokens
from ratz.tables.model.setups import Import, Setup
from ratz.tables.ports import Change, Conflict, StoredSummary, StoredTable, TableLimits
from ratz.tables.registry import Registry
from ratz.tables.same_game import Comparison, KeptGames

Fate = Literal["restored", "unwanted", "damaged"]

# By table id. An identity never changes, and reading all tables for each few games would take ever longer.
_identities: dict[str, str] = {}


class _File(NamedTuple):
    name: str
    data: bytes


class _Game(NamedTuple):
    entry: Fields
    log: list[Change]
    setup: Setup

    @property
    def identity(self) -> str:
        return self.setup.identity(self.entry["id"])

    def as_table(self, table_id: str) -> "_Game":
        setup = self.setup
        if setup.identity(table_id) != self.identity:
            setup = setup.but(imported=(setup.imported or Import()).but(identity=self.identity))
        entry = {**self.entry, "id": table_id, "setup": setup.model_dump_json()}
        return _Game(entry, [change._replace(table_id=table_id) for change in self.log], setup)


async def restore(storage: BrowserStorage, registry: Registry, pieces: Sequence[str]) -> list[Fate]:
    """Each piece is JSON. Nothing that the device has is lost or turned back."""
    for table_id in await storage.table_ids():
        if table_id not in _identities and (row := await storage.table(table_id)):
            with contextlib.suppress(ValueError):  # A damaged table mustn't keep the others out.
                _identities[table_id] = Setup.model_validate_json(row.setup).identity(table_id)
    fates: list[Fate] = []
    for text in pieces:
        piece = await registry.ports.jobs.run("advice", functools.partial(_checked, text))
        if piece is None:
            fates.append("damaged")
        elif isinstance(piece, _File):
            fates.append(await _add_file(storage, piece))
        else:
            fates.append(await _add_game(storage, registry, piece))
    return fates


def _checked(text: str) -> _File | _Game | None:
    try:
        piece = from_json(text, allow_inf_nan=False)
        if "file" in piece:
            return _File(str(piece["file"]), base64.b64decode(piece["data"], validate=True))
        return _checked_game(piece)
    except (RatzError, LookupError, TypeError, ValueError):
        return None


@functools.cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _checked_game(piece: Fields) -> _Game:
    """Only a game that can be listed and replayed gets in."""
    entry = {**piece["entry"]}
    _adapter(float | None).validate_python(entry.get("ended"), strict=True)
    row = _adapter(StoredTable).validate_python(row_from(StoredTable, entry), strict=True)
    numbered = ({**fields, "table_id": row.id, "seq": seq} for seq, fields in enumerate(piece["changes"]))
    log = _adapter(list[Change]).validate_python([row_from(Change, each) for each in numbered])
    entry["played"] = logs.last_played(log)
    summary = _adapter(StoredSummary).validate_python(row_from(StoredSummary, entry), strict=True)
    setup = Setup.model_validate_json(row.setup)
    roster = logs.restore(setup, log).roster
    messages.summary(summary, DEVICE, TableLimits().moves_per_game)
    is_ours = roster.host == DEVICE or roster.on_view
    if not tokens.is_table_id(row.id) or not is_ours or log[-1].standing != summary.standing:
        raise ValueError("its parts don't agree")
    return _Game({**entry, "members": sorted(logs.listed_for(roster))}, log, setup)


async def _add_file(storage: BrowserStorage, file: _File) -> Fate:
    if file.name in await storage.file_names():
        return "unwanted"
    await storage.write_file(*file)
    return "restored"


async def _add_game(storage: BrowserStorage, registry: Registry, game: _Game) -> Fate:
    ours = await storage.changes(game.entry["id"])
    if parting := next((new for old, new in zip(ours, game.log, strict=False) if old != new), None):
        # It gets a table of its own. The id follows from where they part, so restoring twice makes only one.
        table_id = tokens.hashed(f"{parting.table_id} {parting.seq} {parting.made}")[: len(parting.table_id)]
        return await _add_game(storage, registry, game.as_table(table_id))
    if len(ours) >= len(game.log):
        return "unwanted"
    found = None if ours or not game.entry["members"] else await _compare(storage, registry, game)
    if found and found.whole:
        return "unwanted"
    try:
        await storage.append([(game.log[len(ours) :], game.entry)])
    except Conflict:  # Another tab has moved meanwhile.
        return await _add_game(storage, registry, game)
    _identities[game.entry["id"]] = game.identity
    if not game.entry["members"]:
        return "unwanted"
    for older in found.behind if found else ():
        await registry.erase(older.id)
    return "restored"


async def _compare(storage: BrowserStorage, registry: Registry, game: _Game) -> Comparison:
    kept, wanted = KeptGames(registry.ports, DEVICE), game.identity
    for table_id in [key for key, identity in _identities.items() if identity == wanted]:
        if row := await storage.summary(table_id):
            kept.add(row)
    return await kept.compare(wanted, game.setup, logs.moves_in(game.log))
