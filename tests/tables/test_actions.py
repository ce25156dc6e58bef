"""Seats, subscribers, and a table's life from its making to its erasure."""

from ratz.tables import actions, records, wire
from ratz.tables.model.changes import DAY
from tests.tables.host import Device, MemoryHost, refused


def test_a_code_leads_a_guest_to_the_last_seat(host):
    first = host.table(seats=["human", "open"])
    assert host.run(actions.find_by_code(host.registry, " ".join(first.state().code))).id == first.id
    guest = first.join(name="  Opa ")
    assert (guest.state().seats[1].name, guest.listed()[first.id].you.seats) == ("Opa", [1])
    assert refused(first.join) == "table_full"


def test_the_last_to_leave_erases_the_table_and_its_subscribers_are_sent_away(host):
    first = host.table(seats=["open", "human"])
    guest, watching = first.join(), Device(host, first.id).subscribe()
    host.run(actions.leave(host.registry, first.table, first.device))
    assert (guest.state().you.host, watching.is_closed) == (True, False)
    host.run(actions.leave(host.registry, guest.table, guest.device))
    assert (refused(guest.state), watching.is_closed, host.storage.logs) == ("no_table", True, {})


def test_everyone_who_asks_for_a_rematch_gets_the_same_table(host):
    assert refused(host.table().do, actions.rematch) == "not_now"
    watcher = host.table(seats=["medium", "easy"])
    again = watcher.do(actions.rematch)
    host.restart()
    assert watcher.do(actions.rematch) == again
    assert [seat.level for seat in Device(host, again.id).state().seats] == ["easy", "medium"]


def test_a_record_comes_back_whole(host):
    _, text = records.file_of(host.table(seats=["medium", "easy"]).table)
    created = host.run(actions.import_record(host.registry, None, text.encode()))
    assert records.file_of(Device(host, created.id).table)[1] == text


def test_a_seat_reacts_at_most_four_times_a_second(host):
    player = host.table()
    inbox = player.subscribe()
    for _ in range(8):
        actions.react(player.table, player.device, wire.NewReaction(reaction="wow"))
        host.wait(0.125)
    assert len(inbox.of("reaction")) == 4


def test_spectators_are_counted_up_to_a_limit_that_spares_players():
    with MemoryHost(spectators_per_table=1) as host:
        player = host.table()
        inbox, visitor = player.subscribe(), Device(host, player.id)
        visitor.subscribe()
        assert inbox.of("presence")[-1].spectators == 1
        assert refused(visitor.subscribe) == "too_many"
        assert player.subscribe().messages[-1].spectators == 1


def test_idle_tables_leave_memory_and_come_back(host):
    idle, watched = host.table(), host.table()
    watched.subscribe()
    before = idle.play("flip 3")
    host.wait(host.registry.ports.limits.idle_seconds + 1)
    host.registry.drop_idle()
    assert list(host.registry.tables) == [watched.id]
    assert idle.state() == before.model_copy(update={"events": [], "stalled": True})


def test_a_tutorial_is_erased_after_a_day_and_a_finished_game_when_asked(host):
    running, over, _ = host.table(), host.table(seats=["medium", "medium"]), host.table(tutorial=True)
    host.wait(DAY + 1)
    host.run(host.registry.erase_outdated())
    assert list(host.storage.rows) == [running.id, over.id]
    host.run(host.registry.erase_outdated(days=1))
    assert list(host.storage.rows) == [running.id]
