"""Between a table and its stored log of changes."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from pydantic_core import to_json

from ratz.tables.model import tokens
from ratz.tables.model.position import Position
from ratz.tables.model.roster import Roster
from ratz.tables.model.setups import Setup
from ratz.tables.ports import Change, StoredTable, Write

DAY = 86_400


class Proposal(NamedTuple):
    """What a table is to become."""

    position: Position
    roster: Roster
    also: tuple[Write, ...] = ()
    """Stored with it, or not at all."""


def first_write(
    setup: Setup, start: Proposal, now: float, table_id: str | None = None, played: float | None = None
) -> tuple[StoredTable, Write]:
    """`played` is the date of a game that was played elsewhere."""
    expires = None if listed_for(start.roster) else now + DAY
    row = StoredTable(
        table_id or tokens.new_table_id(), tokens.new_code(), setup.model_dump_json(), now, expires
    )
    change = _change(row.id, 0, min(now, played or now), 0, start.position, start.roster)
    return row, Write(change, row, listed_for(start.roster), start.position.is_over or None)


def next_write(last: Change, before: Proposal, after: Proposal, now: float) -> Write:
    is_over = after.position.is_over
    roster = None if after.roster is before.roster else after.roster
    kept = min(len(before.position), len(after.position))
    return Write(
        _change(last.table_id, last.seq + 1, now, kept, after.position, roster),
        members=listed_for(roster) if roster and roster.members != before.roster.members else None,
        over=None if is_over == before.position.is_over else is_over,
    )


def moves_in(changes: Sequence[Change]) -> list[str]:
    moves: list[str] = []
    for change in changes:
        moves[change.kept :] = change.moves.splitlines()
    return moves


def roster_in(changes: Sequence[Change]) -> Roster:
    rosters = (change.roster for change in reversed(changes) if change.roster)
    return Roster.model_validate_json(next(rosters, ""))


def last_played(changes: Sequence[Change]) -> float:
    """When the latest move was made or taken back. Only that changes the standing."""
    since = itertools.takewhile(lambda change: change.standing == changes[-1].standing, reversed(changes))
    return list(since)[-1].made


def restore(setup: Setup, changes: Sequence[Change]) -> Proposal:
    """Replay a table's whole log."""
    return Proposal(Position(setup.start()).after(moves_in(changes)), roster_in(changes))


def _change(
    table_id: str, seq: int, now: float, kept: int, position: Position, roster: Roster | None
) -> Change:
    standing = to_json([len(position), position.to_move, position.scores, position.winners]).decode()
    moves = "\n".join(position.game.history[kept:])
    return Change(table_id, seq, now, kept, moves, roster.model_dump_json() if roster else None, standing)


def listed_for(roster: Roster) -> frozenset[str]:
    return frozenset() if roster.settings.tutorial or roster.on_view else roster.members
