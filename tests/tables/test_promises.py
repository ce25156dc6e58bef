"""The eight promises of `model/place.py`, under whatever several devices do in any order."""

import contextlib
import functools
import itertools
import json
import random
import secrets

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from ratz import bots
from ratz.tables import actions, records, wire
from ratz.tables.model import tokens
from ratz.tables.ports import Unavailable
from ratz.tables.refusals import Refusal
from ratz.tables.table import STALLED_SECONDS
from ratz.tables.timer import SHOWING_SECONDS
from tests.tables import host as hosting
from tests.tables.host import MemoryHost, MemoryStorage, SqliteStorage

TURN_SECONDS, TICK = 30, 10
ANY = st.sampled_from(range(12))
SEATS = st.lists(st.sampled_from(["open", "human", "medium"]), min_size=1, max_size=2)
# The reply is lost, or also the server restarts; a number is the write at which the storage fails.
MISHAP = st.sampled_from([None, "lost", "restart", 1, 2])


class Device(hosting.Device):
    @property
    def table(self):
        """Without a turn of the event loop, which would be most of this test's time."""
        return self.host.registry.tables.get(self.id) or super().table


def who_was_who(state):
    return [(s.name, s.avatar, s.level if s.kind == "bot" else "person") for s in state.seats]


class Devices(RuleBasedStateMachine):
    def __init__(self, storage, chance):
        super().__init__()
        chance.seed(0)
        self.host = MemoryHost(storage)
        self.tokens = [tokens.new_token() for _ in range(3)]
        self.ids, self.links, self.inboxes, self.shown = [], [], {}, {}
        self.clocks, self.checked = {}, {}
        self.dates, self.seen, self.told, self.watching = {}, {}, set(), set()
        self.numbers = itertools.count()
        self.writes, self.failing_write, write = 0, None, storage.write

        async def counted(*writes):
            if self.writes + 1 == self.failing_write:
                self.failing_write = None
                raise Unavailable("the disk is full")
            await write(*writes)
            self.writes += 1

        storage.write = counted

    def teardown(self):
        self.host.__exit__()
        if isinstance(self.host.storage, SqliteStorage):
            self.host.storage.store.close()

    def everyone(self):
        loaded, storage = self.host.registry.tables, self.host.storage
        self.ids = [key for key in self.ids if key in loaded or self.host.run(storage.table(key))]
        return [Device(self.host, key, token) for key in reversed(self.ids) for token in self.tokens]

    def pick(self, number, wanted=lambda device: device.device in device.table.roster.members):
        found = [device for device in self.everyone() if wanted(device)]
        if not found:
            first = self.new_table(0, ["open"], None)
            first.join(self.tokens[1])
            return first
        shared = [device for device in found if len(device.table.roster.members) > 1]
        found = shared if shared and number < 9 else found
        return found[number % len(found)]

    def lists(self, but):
        return {
            token: set(Device(self.host, None, token).listed()) for token in self.tokens if token != but.token
        }

    def holdings(self):
        return {(d.id, d.token, seat) for d in self.everyone() for seat in d.table.roster.seats_of(d.device)}

    def ask(self, request, mishap, unseats=False):
        """Makes a request, and again after a mishap. Returns its answer, or None if it is refused."""
        held, answer = self.holdings(), None
        self.failing_write = self.writes + mishap if isinstance(mishap, int) else None
        try:
            answer = request()
        except Refusal:
            return None
        except Unavailable:
            self.restart()
            with contextlib.suppress(Refusal):
                answer = request()
        finally:
            self.failing_write = None
        if mishap == "restart":
            self.restart()
        if mishap in ("lost", "restart"):
            before = self.holdings(), self.writes
            try:
                assert request() == answer, "a repeat got another answer"
            except Refusal:
                assert answer is None, "a repeat was refused the answer"
            assert (self.holdings(), self.writes) == before, "a repeat changed something"
        for key, token, seat in () if unseats else held - self.holdings():
            if key in self.ids:
                state = Device(self.host, key, token).state()
                assert seat in state.you.former_seats or state.seats[seat].kind == "open", "a seat was lost"
        return answer

    @initialize(seats=SEATS, finished=st.booleans())
    def gather(self, seats, finished):
        first = self.new_table(0, ["open", *seats], None)
        first.join(self.tokens[1], name="Opa")
        self.connect(0, plain=False)
        if finished:
            with contextlib.suppress(Refusal):
                first.join(self.tokens[2])
            self.play_at(first)

    @rule(who=ANY, seats=SEATS, mishap=MISHAP)
    def create(self, who, seats, mishap):
        self.new_table(who, seats, mishap)

    def new_table(self, who, seats, mishap):
        token, number = self.tokens[who % 3], next(self.numbers)
        kinds = [{"kind": "bot", "level": s} if s == "medium" else {"kind": s} for s in seats]
        request = wire.NewTable(
            game="ruebenratz",
            seats=[{"kind": "human", "avatar": number % 5}, *kinds],
            settings={"turn_seconds": TURN_SECONDS},
            carrots=5,
            request_id=str(number),
        )
        created = self.ask(lambda: self.host.run(actions.create(self.host.registry, token, request)), mishap)
        self.ids.append(created.id)
        return Device(self.host, created.id, token)

    @rule(who=ANY, mishap=MISHAP)
    def join(self, who, mishap):
        device = self.pick(who, lambda device: device.table.roster.is_waiting)
        request = wire.Join(name=f"Guest {next(self.numbers)}")
        self.ask(lambda: self.host.run(actions.join(device.table, device.token, request)), mishap)

    @rule(who=ANY, mishap=MISHAP)
    def join_a_rematch_in_place_of_one_who_left(self, who, mishap):
        first = self.new_table(who, ["open"], None)
        guest = first.join(self.tokens[(who + 1) % 3], name="Opa")
        self.play_at(first)
        guest.leave()
        again = first.rematch()
        self.ids.append(again.id)
        newcomer, request = Device(self.host, again.id, self.tokens[(who + 2) % 3]), wire.Join(avatar=who % 5)
        joined = self.ask(lambda: self.host.run(actions.join(again.table, newcomer.token, request)), mishap)
        assert newcomer.state().seats[joined.seat].name is None, "a name was inherited"

    @rule(who=ANY, seat=ANY, kind=st.sampled_from(["open", "bot", "human"]), mishap=MISHAP)
    def arrange(self, who, seat, kind, mishap):
        device = self.pick(who)
        seat %= device.table.setup.players
        self.ask(
            lambda: device.do(actions.change_seat, seat, wire.SeatChange(kind=kind)), mishap, unseats=True
        )

    @rule(who=ANY, seats=st.sets(st.integers(0, 3), min_size=1), on=st.booleans(), mishap=MISHAP)
    def stand_in(self, who, seats, on, mishap):
        device = self.pick(who)
        for seat in sorted(seats):
            self.ask(
                functools.partial(device.do, actions.change_seat, seat, wire.SeatChange(stand_in=on)), mishap
            )

    @rule(who=ANY, count=st.sampled_from([1, 3, 500]), mishap=MISHAP)
    def play(self, who, count, mishap):
        self.play_at(self.pick(who), count, mishap)

    def play_at(self, first, count=500, mishap=None):
        chooser = bots.bot("medium")
        players = {tokens.hashed(token): token for token in self.tokens}
        for number in range(count):
            table = first.table
            seat = table.position.to_move
            if (
                seat is None
                or table.roster.is_waiting
                or (holder := table.roster.places[seat].holder) not in players
            ):
                return
            move = wire.Move(move=chooser.choose(table.position.game.copy()), seq=table.seq)
            if number:
                self.host.run(table.move(holder, move))
            else:
                self.ask(
                    lambda holder=holder, move=move: self.host.run(first.table.move(holder, move)), mishap
                )

    @rule(who=ANY, mishap=MISHAP, early=st.booleans())
    def leave(self, who, mishap, early):
        leaver = self.pick(who)
        self.play_at(leaver, 1 if early else 500)
        lists = self.lists(but=leaver)
        present = [d.state() for d in self.everyone() if d.id == leaver.id and d.id in lists.get(d.token, ())]
        others = [d for d in self.everyone() if d.id in lists.get(d.token, ())]

        def history(device):
            state = device.state()
            seats = [seat.model_dump(exclude={"left", "connected"}) for seat in state.seats]
            if state.is_over:
                return seats, records.file_of(device.table), state.you.seats
            return state.status == "lobby" or who_was_who(state), state.you.seats

        before = [history(device) for device in others]
        self.ask(leaver.leave, mishap)
        assert leaver.id not in leaver.listed()
        if not self.host.run(self.host.storage.table(leaver.id)):
            for state in present:
                assert all(state.seats[seat].awaited for seat in state.you.seats), "another's game has gone"
                assert state.you.seats or state.you.former_seats, "a host's game has gone"
            lists = {token: ids - {leaver.id} for token, ids in lists.items()}
            before = [each for each, device in zip(before, others, strict=True) if device.id != leaver.id]
            others = [device for device in others if device.id != leaver.id]
        assert self.lists(but=leaver) == lists, "another's game has gone"
        assert [history(device) for device in others] == before, "another's history has changed"

    @rule(who=ANY, mishap=MISHAP, abandoned=st.booleans())
    def rematch(self, who, mishap, abandoned):
        device = self.pick(who)
        self.play_at(device)
        before = device.state()
        if found := self.ask(lambda: device.do(actions.rematch), mishap):
            if found.id not in self.ids:
                self.ids.append(found.id)
                seats = device.at(found.id).state().seats
                assert not any(seat.stand_in for seat in seats), "a bot plays under a person's name"
                assert {(s.name, s.avatar) for s in seats} == {(s.name, s.avatar) for s in before.seats}
            for token in self.tokens if abandoned else ():
                self.ask(Device(self.host, found.id, token).leave, None)

    @rule(who=ANY, mishap=MISHAP)
    def withdraw_a_rematch(self, who, mishap):
        first = self.new_table(who, ["open"], None)
        guest = first.join(self.tokens[(who + 1) % 3])
        self.play_at(first)
        again = first.rematch()
        assert again.id in guest.listed()
        self.ask(again.leave, mishap)
        assert (again.id in guest.listed(), guest.state().rematch) == (False, None), "it is still on offer"

    @rule(who=ANY, seat=st.none() | st.integers(0, 2), mishap=MISHAP)
    def make_link(self, who, seat, mishap):
        device = self.pick(who)
        if key := self.ask(lambda: device.link(seat), mishap):
            self.links.append((device.id, key, seat))

    @rule(who=ANY, which=ANY, mishap=MISHAP)
    def use_link(self, who, which, mishap):
        if self.links:
            table_id, key, seat = self.links[which % len(self.links)]
            device = Device(self.host, table_id, self.tokens[who % 3])
            try:
                offer, held = device.look_at(key), device.state().you.seats
            except Refusal:
                assert self.ask(lambda: device.claim(key), None) is None, "a link that looked dead has worked"
                return
            is_for_good = seat in (None, *device.state().you.former_seats)
            claimed = self.ask(lambda: device.claim(key), mishap, unseats=is_for_good)
            assert set(claimed.seats) <= {*held, *offer.seats}, "a link gave a seat that it didn't name"

    @rule(who=ANY, which=ANY, to=ANY, mishap=MISHAP)
    def hand_one_of_several_seats_on(self, who, which, to, mishap):
        giver = self.pick(who, lambda d: len(d.table.roster.seats_of(d.device)) > 1)
        takers = [d for d in self.everyone() if d.id == giver.id and d.token != giver.token]
        taker, before = takers[to % 2], giver.state()
        seat, held = before.you.seats[which % len(before.you.seats)], taker.state().you.seats
        key = giver.link(seat)
        assert taker.look_at(key).seats == [seat]
        is_back = seat in taker.state().you.former_seats  # An earlier holder has the last word.
        assert self.ask(lambda: taker.claim(key), mishap, unseats=is_back).seats == sorted([*held, seat])
        assert giver.state().you.seats == [other for other in before.you.seats if other != seat]
        assert who_was_who(giver.state()) == who_was_who(before)

    @rule(who=ANY, mishap=MISHAP, all_tables=st.booleans())
    def change_device(self, who, mishap, all_tables):
        old = self.pick(who)
        new, key, listed = old.newcomer(), old.link(all_tables=all_tables), old.listed()
        series = [old.id]
        while (after := old.at(series[-1]).state().rematch) in listed:
            series.append(after)
        series, offer = list(listed) if all_tables else series, new.look_at(key)
        self.tokens.append(new.token)
        assert self.ask(lambda: new.claim(key), mishap, unseats=True), "the link failed"
        self.tokens.pop()
        assert [new.listed()[key].you for key in series] == [listed[key].you for key in series]
        assert (len(new.listed()) - 1, len(old.listed())) == (offer.tables_moving, offer.tables_staying)
        self.replace(old.token, new.token)

    def replace(self, old, new):
        self.tokens[self.tokens.index(old)] = new
        self.disconnect(lambda _, token: token == old)

    @rule(who=ANY, mishap=MISHAP)
    def lose_the_browsers_storage_and_be_invited_back(self, who, mishap):
        lost = self.pick(who)
        seats, new = lost.state().you.seats, lost.newcomer()
        self.replace(lost.token, new.token)
        helpers = [d for d in self.everyone() if d.id == lost.id and d.id in d.listed()]
        for seat in seats if helpers else ():
            key = helpers[0].link(seat)
            assert seat in self.ask(functools.partial(new.claim, key), mishap).seats

    @rule(who=ANY, mishap=MISHAP)
    def take_a_seat_back(self, who, mishap):
        device = self.pick(who, lambda device: device.table.roster.former_seats_of(device.device))
        for seat in device.state().you.former_seats:
            request = wire.Join(seat=seat)

            def join(request=request):
                return self.host.run(actions.join(device.table, device.token, request))

            assert self.ask(join, mishap, unseats=True).seat == seat
            assert seat in device.state().you.seats

    @rule(who=ANY, others_hang_on=st.booleans())
    def go_on_without_the_others(self, who, others_hang_on):
        device = self.pick(who, lambda d: d.table.roster.seats_of(d.device) and not d.table.position.is_over)
        if not others_hang_on:
            self.disconnect(lambda key, token: key == device.id and token != device.token)
        for _ in range(8):
            self.wait(STALLED_SECONDS if others_hang_on else 0)
            state = device.change_seat(device.state().you.seats[0], stand_in=False)
            if state.is_over or state.to_move in state.you.seats:
                return
            if others_hang_on and not state.stalled:  # The timer, or taking the seat back, was a change.
                continue
            if state.status == "lobby":
                device.do(actions.become_host)
                device.change_seat([seat.kind for seat in state.seats].index("open"), kind="bot")
            else:
                device.change_seat(state.to_move, stand_in=True)
            self.wait(TICK)
        pytest.fail("the table depends on another device")

    @rule(who=ANY, plain=st.booleans())
    def connect(self, who, plain):
        self.connect_at(self.pick(who), plain)

    def connect_at(self, device, plain=False):
        if (device.id, device.token) not in self.inboxes:
            self.inboxes[device.id, device.token] = device.subscribe()
        if not plain:
            self.shown[device.id, device.device] = device.table.seq
            device.show(device.table.seq)

    @rule(who=ANY, seconds=st.sampled_from([40, 240]))
    def show_a_move_slowly(self, who, seconds):
        first = self.pick(who, lambda d: d.table.countdown and d.table.roster.seats_of(d.device))
        for device in self.everyone():
            if device.id == first.id and device.table.roster.seats_of(device.device):
                self.connect_at(device)
        self.play_at(first, 1)
        self.wait(seconds)

    @rule(who=ANY)
    def hang_up(self, who):
        self.disconnect(lambda _, token: token == self.tokens[who % 3])

    def disconnect(self, wanted):
        for key, token in [pair for pair in self.inboxes if wanted(*pair)]:
            inbox = self.inboxes.pop((key, token))
            self.shown.pop((key, inbox.device), None)
            if not inbox.is_closed:
                Device(self.host, key, token).unsubscribe(inbox)

    @rule()
    def restart(self):
        self.host.restart()
        self.inboxes, self.shown, self.seen, self.watching = {}, {}, {}, set()
        assert all(device.table for device in self.everyone())

    @rule(seconds=st.sampled_from([10, 40, 240]))
    def wait(self, seconds):
        """Counts for itself how long each player could act, to hold the timer to that."""
        for _ in range(seconds // TICK):
            on_turn = [found for table in self.host.registry.tables.values() if (found := self.tick(table))]
            self.host.wait(TICK)
            for table, seat, usable in on_turn:
                assert usable >= TURN_SECONDS or not table.roster.places[seat].stand_in, "the timer was early"

    def tick(self, table):
        seat = table.position.to_move
        if seat is None or table.roster.is_waiting or (place := table.roster.places[seat]).is_automatic:
            return None
        movers = table.position.movers
        turn = max((ply for ply, by in enumerate(movers) if by != seat and by < 5), default=-1)
        clock = self.clocks.setdefault((table.id, seat, turn), {"usable": 0, "showing": 0})
        if (
            self.shown.get((table.id, place.holder), table.seq) < table.seq
            and clock["showing"] < SHOWING_SECONDS
        ):
            clock["showing"] += TICK
        elif not place.awaited or place.holder in table.attendance.players:
            clock["usable"] += TICK
        return table, seat, clock["usable"]

    @rule(who=ANY, mishap=MISHAP)
    def export_and_import(self, who, mishap):
        device, number = self.pick(who, lambda d: not d.table.roster.is_waiting), str(next(self.numbers))
        before, data = device.state(), records.file_of(device.table)[1].encode()

        def bring():
            return self.host.run(actions.import_record(self.host.registry, device.token, data, number))

        copy = device.at(self.ask(bring, mishap).id)
        assert who_was_who(copy.state()) == who_was_who(before), "the record has other players"
        if copy.id != device.id:
            copy.leave()

    @invariant()
    def no_game_moved_on_without_a_person(self):
        for key in self.ids:
            first, places = self.checked.get(key, (0, None))
            for change in self.host.run(self.host.storage.changes(key, first)):
                places = json.loads(change.roster)["places"] if change.roster else places
                people = [place for place in places if place["kind"] == "human"]
                if change.moves and people:
                    assert any(p["holder"] and not p["stand_in"] for p in people), "bots played on alone"
                self.checked[key] = change.seq + 1, places

    @invariant()
    def each_list_tells_the_truth_and_its_watcher_knows_when_to_look(self):
        for token in self.tokens:
            device = Device(self.host, None, token)
            listed = device.listed()
            dates = [table.played for table in listed.values()]
            assert dates == sorted(dates, reverse=True), "the list is out of order"
            for key, table in listed.items():
                state = device.at(key).state()
                assert (table.status, table.to_move, table.you.seats) == (
                    state.status,
                    state.to_move,
                    state.you.seats,
                )
                assert table.played == self.date_of(key), "a game has another date than its latest move"
                if any(table.seats[seat].awaited for seat in table.you.seats):
                    assert table.status != "over", "a finished rematch is on offer"
            assert token in self.told or listed == self.seen.get(token, listed), "a list changed unannounced"
            self.seen[token] = listed
            if token not in self.watching:
                self.watching.add(token)
                self.host.registry.lists.add(device.device, functools.partial(self.told.add, token))
        self.told.clear()

    def date_of(self, key):
        """No dice are typed here and nothing is undone, so the latest move is the latest change with one."""
        first, date = self.dates.get(key, (0, None))
        for change in self.host.run(self.host.storage.changes(key, first)):
            first, date = change.seq + 1, change.made if change.moves or date is None else date
        self.dates[key] = first, date
        return date

    @invariant()
    def nothing_points_at_a_table_that_is_gone(self):
        for device in self.everyone()[::3]:
            assert device.state().rematch in (None, *self.ids), "the rematch is gone"


@pytest.mark.parametrize(("kind", "examples"), [("memory", 50), ("sqlite", 8)])
def test_the_promises_hold_whatever_the_devices_do(kind, examples, tmp_path, monkeypatch):
    chance, files, new_bot = random.Random(), itertools.count(), bots.bot
    monkeypatch.setattr(secrets, "token_bytes", chance.randbytes)
    monkeypatch.setattr(bots, "bot", lambda level, **_: new_bot(level, seed=1))

    def machine():
        return Devices(
            MemoryStorage() if kind == "memory" else SqliteStorage(tmp_path / f"{next(files)}.db"), chance
        )

    rules = {
        "derandomize": True,
        "phases": [Phase.generate],
        "database": None,
        "deadline": None,
        "suppress_health_check": list(HealthCheck),
    }
    run_state_machine_as_test(
        machine, settings=settings(max_examples=examples, stateful_step_count=30, **rules)
    )
