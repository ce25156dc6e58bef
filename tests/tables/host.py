"""A host of `ratz.tables` in memory: no sockets, no threads, and a clock that moves only when told."""

import asyncio
import itertools

import pytest

from ratz import RatzError, bots
from ratz.store import Store
from ratz.tables import actions, links, wire
from ratz.tables.coaching.study import Advice
from ratz.tables.messages import encode
from ratz.tables.model import tokens
from ratz.tables.model.changes import last_played
from ratz.tables.ports import Clock, Conflict, Ports, StoredSummary, TableLimits, Unavailable
from ratz.tables.refusals import Refusal, refusal_for
from ratz.tables.registry import Registry

# More turns of the event loop than tables ever take between two calls of a port.
_QUIET_TURNS = 10


class FakeClock(Clock):
    def __init__(self):
        self.seconds = 1000.0
        self.timers = {}
        self._numbers = itertools.count()

    def now(self):
        return self.seconds

    monotonic = now

    def call_later(self, seconds, callback):
        key = (self.seconds + seconds, next(self._numbers))
        self.timers[key] = callback
        return lambda: self.timers.pop(key, None)


class MemoryStorage:
    shared = False
    is_busy = False

    def __init__(self):
        self.rows, self.logs, self.members, self.ended = {}, {}, {}, {}
        self.is_down = False
        self.calls = 0

    async def _reach(self):
        self.calls += 1
        await asyncio.sleep(0)
        if self.is_down:
            raise Unavailable("the storage is down")

    async def write(self, *writes):
        await self._reach()
        if any(write.change.seq != len(self.logs.get(write.change.table_id, ())) for write in writes):
            raise Conflict
        for change, row, members, over in writes:
            key = change.table_id
            self.logs.setdefault(key, []).append(change)
            if row:
                self.rows[key] = row
            if members is not None:
                self.members[key] = members
            if over is not None:
                self.ended[key] = change.made if over else None

    async def table(self, table_id):
        await self._reach()
        return self.rows.get(table_id)

    async def changes(self, table_id, first=0):
        await self._reach()
        return self.logs.get(table_id, [])[first:]

    async def erase(self, table_id):
        await self._reach()
        for part in (self.rows, self.logs, self.members, self.ended):
            part.pop(table_id, None)

    async def find_code(self, code):
        await self._reach()
        return next(
            (key for key, row in self.rows.items() if row.code == code and not self.ended.get(key)), None
        )

    async def summaries(self, device, limit):
        await self._reach()
        found = []
        for key, row in self.rows.items():
            if device in self.members[key]:
                log = self.logs[key]
                roster = next(change.roster for change in reversed(log) if change.roster)
                found.append(
                    StoredSummary(
                        key, row.setup, row.created, log[-1].made, roster, log[-1].standing, last_played(log)
                    )
                )
        return sorted(found, key=lambda summary: (-summary.played, -summary.created, summary.id))[:limit]

    async def outdated(self, now, ended_before):
        await self._reach()
        return [
            key
            for key, row in self.rows.items()
            if (row.expires or now) < now
            or max(self.ended.get(key) or ended_before, row.created) < ended_before
        ]


class SqliteStorage:
    """The server's store, with its calls counted so that `MemoryHost` can wait for them."""

    shared = False

    def __init__(self, path):
        self.store = Store(str(path))
        self.calls = self.is_busy = 0

    def __getattr__(self, name):
        async def counted(*arguments):
            self.calls += 1
            self.is_busy += 1
            try:
                return await getattr(self.store, name)(*arguments)
            finally:
                self.is_busy -= 1

        return counted


class MemoryFiles(dict):
    async def file_names(self):
        return list(self)

    async def read_file(self, name):
        return self.get(name)

    async def write_file(self, name, data):
        self[name] = data

    async def delete_file(self, name):
        self.pop(name, None)


class InlineJobs:
    """Does each job at once, except for the kinds in `held`, which wait for `MemoryHost.release`."""

    def __init__(self):
        self.held, self.waiting = set(), []
        self.calls = 0

    def run(self, kind, work, table_id=None):
        self.calls += 1
        outcome = asyncio.get_running_loop().create_future()

        def finish():
            if outcome.cancelled():
                return
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

        if kind in self.held:
            self.waiting.append(finish)
        else:
            finish()
        return outcome


class Inbox:
    """A subscriber that keeps what it is sent, checked against the wire models."""

    wants_presence, wants_updates = True, False

    def __init__(self, device):
        self.device, self.messages, self.is_closed = device, [], False

    def send(self, message):
        model = getattr(wire, message["type"].title())
        self.messages.append(model.model_validate_json(encode(message), strict=True))

    def close(self):
        self.is_closed = True

    def of(self, kind):
        return [message for message in self.messages if message.type == kind]


class MemoryHost:
    """Use it in a `with`. Each call returns once the tables, bots included, have nothing left to do."""

    def __init__(self, storage=None, **limits):
        self.storage, self.jobs, self.clock = storage or MemoryStorage(), InlineJobs(), FakeClock()
        self.registry = Registry(
            Ports(self.storage, MemoryFiles(), self.jobs, self.clock, TableLimits(**limits))
        )
        self.advice = Advice()
        self._runner = asyncio.Runner()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.run(self.registry.close())
        self._runner.close()

    def run(self, work):
        async def settled():
            try:
                return await work
            finally:
                calls = None
                while calls != (calls := self.storage.calls + self.jobs.calls):
                    while self.storage.is_busy:
                        await asyncio.sleep(0)
                    for _ in range(_QUIET_TURNS):
                        await asyncio.sleep(0)

        return self._runner.run(settled())

    def call(self, function, *arguments):
        """Like `run`, for a plain function."""

        async def called():
            return function(*arguments)

        return self.run(called())

    def wait(self, seconds):
        end, timers = self.clock.seconds + seconds, self.clock.timers
        while timers and (key := min(timers))[0] <= end:
            self.clock.seconds = key[0]
            self.call(timers.pop(key))
        self.clock.seconds = end

    def release(self):
        self.jobs.held.clear()
        while self.jobs.waiting:
            self.call(self.jobs.waiting.pop(0))

    def restart(self):
        self.run(self.registry.close())
        self.registry, self.advice = Registry(self.registry.ports), Advice()

    def table(self, game="ruebenratz", seats=("human", "human"), token=None, board=None, **settings):
        """The host's device at a new table. A seat is `human`, `open` or a bot's level."""
        seats = [{"kind": s} if s in ("human", "open") else {"kind": "bot", "level": s} for s in seats]
        request = wire.NewTable(game=game, seats=seats, settings=settings, board=board)
        created = self.run(actions.create(self.registry, token, request))
        return Device(self, created.id, created.token)


class Device:
    """One token's view of one table."""

    def __init__(self, host, table_id, token=None):
        self.host, self.id, self.token, self.device = host, table_id, token, tokens.viewer(token)

    @property
    def table(self):
        return self.host.run(self.host.registry.open(self.id))

    def do(self, action, *arguments):
        """Any action that takes a table and a device."""
        return self.host.run(action(self.table, self.device, *arguments))

    def state(self):
        return wire.State.model_validate_json(encode(self.table.state(self.device)), strict=True)

    def join(self, token=None, **request):
        """Another device, which has taken a seat."""
        joined = self.host.run(actions.join(self.table, token, wire.Join(**request)))
        return Device(self.host, self.id, joined.token)

    def at(self, table_id):
        return Device(self.host, table_id, self.token)

    def change_seat(self, seat, **change):
        self.do(actions.change_seat, seat, wire.SeatChange(**change))
        return self.state()

    def leave(self):
        self.host.run(actions.leave(self.host.registry, self.table, self.device))

    def rematch(self):
        return self.at(self.do(actions.rematch).id)

    def link(self, seat=None, all_tables=False):
        request = wire.LinkRequest(seat=seat, all_tables=all_tables)
        return self.host.run(links.offer(self.table, self.token, request)).key

    def look_at(self, key):
        return self.do(links.describe, wire.Transfer(key=key))

    def claim(self, key):
        return self.host.run(links.claim(self.host.registry, self.table, self.token, wire.Transfer(key=key)))

    def newcomer(self):
        """A device that has made its own token, and has no seat yet."""
        return Device(self.host, self.id, tokens.new_token())

    def show(self, seq):
        self.host.call(actions.note_shown, self.table, self.device, wire.Shown(seq=seq))

    def finish(self, *others):
        """Plays Rübenratz to its end with the other devices."""
        players, chooser = {each.device: each for each in (self, *others)}, bots.bot("medium", seed=1)
        while not (table := self.table).position.is_over:
            player = players[table.roster.places[table.position.to_move].holder]
            move = wire.Move(move=chooser.choose(table.position.game.copy()), seq=table.seq)
            self.host.run(table.move(player.device, move))
        return self.state()

    def play(self, *moves):
        table = self.table
        for move in moves:
            self.host.run(table.move(self.device, wire.Move(move=move, seq=table.seq)))
        return self.state()

    def undo(self):
        self.host.run(self.table.undo(self.device, wire.Undo(seq=self.table.seq)))
        return self.state()

    def subscribe(self):
        inbox = Inbox(self.device)
        self.host.run(actions.subscribe(self.table, inbox))
        return inbox

    def unsubscribe(self, inbox):
        self.host.call(actions.unsubscribe, self.table, inbox)

    def listed(self):
        text = self.host.run(actions.list_tables(self.host.registry, self.device))
        return {table.id: table for table in wire.TableList.model_validate_json(text).tables}


def refused(function, *arguments, **options):
    """The code of the problem that a client would be shown."""
    with pytest.raises((Refusal, RatzError)) as caught:
        function(*arguments, **options)
    return refusal_for(caught.value).problem.code
