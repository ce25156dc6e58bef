"""One table in memory. Each change goes the same way: decide, store, adopt, broadcast."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pydantic_core import to_json

from ratz.server.audience import Audience
from ratz.server.messages import Messages
from ratz.server.position import Position
from ratz.server.refusals import Refusal
from ratz.server.roster import Roster
from ratz.server.setups import Setup
from ratz.store import Change, Conflict, Store, StoredTable, Unavailable, Write

_ATTEMPTS = 10


class Step(NamedTuple):
    """What a table is to become."""

    position: Position
    roster: Roster
    also: tuple[Write, ...] = ()
    """Stored with it, or not at all."""


def no_table() -> Refusal:
    return Refusal("no_table", "There is no such table. It may have been deleted.")


class Table:
    def __init__(self, store: Store, row: StoredTable, setup: Setup, step: Step, last: Change) -> None:
        self.id, self.code = row.id, row.code
        self.setup = setup
        self.position, self.roster = step.position, step.roster
        self.seq, self.changed_at = last.seq, last.made
        self.events_since = len(step.position)
        self.changed_here = True
        """False if another process made the latest change."""
        self.turn_ends: float | None = None
        self.used_at = time.monotonic()
        self.is_void = False
        """The database no longer has what is in memory."""
        self.is_untrained = False
        """The bots have no weights for its board."""
        self.audience = Audience()
        self.messages = Messages(self)
        self.on_change: Callable[[], None] = lambda: None
        self._store = store
        self._lock = asyncio.Lock()

    async def change(self, decide: Callable[[], Step]) -> None:
        """Store and adopt what `decide` returns. It is asked again if another process came first."""
        async with self._lock:
            for _ in range(_ATTEMPTS):
                if self.is_void:
                    raise no_table()
                step = decide()
                if step.position is self.position and step.roster == self.roster:
                    return None
                write = self._write_for(step)
                try:
                    await self._store.write(write, *step.also)
                except Conflict:
                    await self._catch_up()
                else:
                    return self._adopt(step, write.change, here=True)
            raise Unavailable("too many conflicting writes")

    async def change_roster(self, edit: Callable[[Roster], Roster]) -> None:
        await self.change(lambda: Step(self.position, edit(self.roster)))

    def _write_for(self, step: Step) -> Write:
        is_over = step.position.game.is_over
        roster = None if step.roster is self.roster else step.roster
        kept = min(len(self.position), len(step.position))
        return Write(
            _change(self.id, self.seq + 1, kept, step.position, roster),
            members=_listed_for(roster) if roster and roster.members != self.roster.members else None,
            over=None if is_over == self.position.game.is_over else is_over,
        )

    async def catch_up(self, seq: int | None = None) -> None:
        """Adopt what other processes have stored, unless the table has reached `seq` already."""
        async with self._lock:
            if seq is None or seq > self.seq:
                await self._catch_up()

    async def _catch_up(self) -> None:
        changes = await self._store.changes(self.id, self.seq)
        if not changes or changes[0].made != self.changed_at:
            self.is_void = True
            self.on_change()
            raise no_table()
        for change in changes[1:]:
            position = self.position.back_at(change.kept).after(change.moves.splitlines())
            roster = Roster.model_validate_json(change.roster) if change.roster else self.roster
            self._adopt(Step(position, roster), change, here=False)

    def _adopt(self, step: Step, change: Change, here: bool) -> None:
        self.messages.forget(people_too=step.roster is not self.roster or step.position.game.is_over)
        self.position, self.roster = step.position, step.roster
        self.seq, self.changed_at, self.events_since = change.seq, change.made, change.kept
        self.changed_here, self.used_at = here, time.monotonic()
        self.on_change()
        for watcher in self.audience:
            watcher.send_state(self.messages.state(watcher.device))


def first_write(row: StoredTable, step: Step) -> Write:
    change = _change(row.id, 0, 0, step.position, step.roster)
    return Write(change, row, _listed_for(step.roster), step.position.game.is_over or None)


def restore(setup: Setup, changes: Sequence[Change]) -> Step:
    """Replay a table's whole log."""
    moves: list[str] = []
    for change in changes:
        moves[change.kept :] = change.moves.splitlines()
    roster = next(change.roster for change in reversed(changes) if change.roster)
    return Step(Position(setup.start()).after(moves), Roster.model_validate_json(roster))


def _change(table_id: str, seq: int, kept: int, position: Position, roster: Roster | None) -> Change:
    game = position.game
    standing = to_json([len(position), game.to_move, game.scores, game.winners]).decode()
    moves = "\n".join(game.history[kept:])
    return Change(
        table_id, seq, time.time(), kept, moves, roster.model_dump_json() if roster else None, standing
    )


def _listed_for(roster: Roster) -> frozenset[str]:
    return frozenset() if roster.settings.tutorial else roster.members
