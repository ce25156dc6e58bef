"""A seat's life: the lobby, stand-ins, leaving, coming back, and rematches."""

import contextlib
import sqlite3

import pytest

from ratz.tables import actions, records, wire
from ratz.tables.model import tokens
from ratz.tables.model.changes import DAY
from ratz.tables.table import STALLED_SECONDS
from tests.samples import DATA
from tests.tables.host import Device, MemoryHost, SqliteStorage, refused


@pytest.fixture
def pair(host):
    """The host, who starts, and her guest."""
    mia = host.table(seats=["human", "open"])
    return mia, mia.join(name="Opa")


def test_the_record_of_a_rematch_keeps_the_figures(host):
    first = host.table()
    first.finish()
    again = first.rematch()
    end, text = again.finish(), records.file_of(again.table)[1]
    copy = first.at(host.run(actions.import_record(host.registry, first.token, text.encode())).id).state()
    assert ([seat.avatar for seat in copy.seats], copy.winners) == ([1, 0], end.winners)
    assert " figure " not in records.file_of(first.table)[1]


@pytest.mark.parametrize("goes", [Device.leave, lambda mia: mia.change_seat(0, stand_in=True)])
def test_a_game_waits_while_no_person_plays(host, pair, goes):
    mia, opa = pair
    mia.change_seat(1, stand_in=True)
    goes(mia)
    host.restart()
    opa.state()
    host.wait(DAY)
    assert (opa.state().history, opa.state().halt, opa.listed()[opa.id].halt) == ([], "nobody", "nobody")
    opa.subscribe()
    assert (opa.state().to_move, opa.state().halt) == (1, None)


def test_nobody_types_dice_into_a_game_without_a_person(host):
    watcher = host.table(seats=["open", "easy"], dice="typed")
    guest = watcher.join()
    guest.play("flip 0")
    guest.leave()
    assert refused(watcher.play, "stalk 8") == "not_now"


def test_deleting_a_finished_game_changes_no_history_and_the_rematch_keeps_the_seat_open(pair):
    mia, opa = pair
    end, record = mia.finish(opa), records.file_of(mia.table)
    opa.leave()
    assert mia.state().seats == [end.seats[0], end.seats[1].model_copy(update={"left": True})]
    assert records.file_of(mia.table) == record
    again = mia.rematch()
    seat = again.state().seats[0]
    assert (again.state().status, seat.kind, seat.name, seat.left) == ("lobby", "open", "Opa", True)
    back = again.join(opa.token).state()
    assert (back.you.seats, back.seats[0].name, back.seats[0].left, back.history) == ([0], "Opa", False, [])


@pytest.mark.parametrize(("wish", "name"), [({}, None), ({"name": "Ben"}, "Ben"), ({"seat": 0}, "Opa")])
def test_a_newcomer_gets_the_name_of_one_who_left_only_by_choosing_that_seat(pair, wish, name):
    mia, opa = pair
    mia.finish(opa)
    opa.leave()
    assert mia.rematch().join(**wish).state().seats[0].name == name


def test_a_player_who_left_a_running_game_takes_the_seat_back_and_a_stranger_cannot(pair):
    mia, opa = pair
    opa.leave()
    opa.leave()
    assert (mia.state().seats[1].left, opa.state().you.former_seats) == (True, [1])
    assert (refused(mia.join, seat=1), refused(mia.change_seat, 1, stand_in=False)) == (
        "table_full",
        "not_now",
    )
    state = opa.join(opa.token).state()
    assert (state.you.seats, state.seats[1].stand_in, list(opa.listed())) == ([1], False, [opa.id])


def test_an_erased_rematch_is_forgotten_and_the_next_has_other_dice(host):
    player = host.table()
    player.finish()
    inbox, again = player.subscribe(), player.rematch()
    known = again.finish().fairness
    again.leave()
    assert inbox.messages[-1].rematch is None
    assert player.rematch().state().fairness.commitment != known.commitment


def test_a_repeated_request_makes_no_second_table_and_takes_no_second_seat(host):
    token, seats = tokens.new_token(), [{"kind": "open"}] * 3
    request = wire.NewTable(game="ruebenratz", seats=seats, request_id="a")
    made = [host.run(actions.create(host.registry, each, request)) for each in (token, token, None)]
    assert made[0] == made[1]
    assert made[0].id != made[2].id
    guest = Device(host, made[0].id).newcomer()
    taken = [guest.join(guest.token, name=name).state().you.seats for name in ("Opa", "Opa", "Oma")]
    assert taken == [[0], [0], [0, 1]]


def test_any_player_seats_a_stand_in_for_a_host_who_is_away_on_her_turn(pair):
    mia, opa = pair
    inbox = mia.subscribe()
    assert refused(opa.change_seat, 0, stand_in=True) == "not_allowed"
    mia.unsubscribe(inbox)
    assert refused(opa.newcomer().change_seat, 0, stand_in=True) == "not_allowed"
    opa.change_seat(0, stand_in=True)
    assert opa.state().to_move == 1


def test_a_device_that_is_connected_but_silent_counts_as_away_in_the_end(host, pair):
    mia, opa = pair
    mia.subscribe()
    host.wait(STALLED_SECONDS)
    assert opa.change_seat(0, stand_in=True).seats[0].stand_in


def test_a_guest_takes_over_from_an_absent_host_who_can_take_the_role_back(host):
    mia = host.table(seats=["human", "open", "open"])
    opa, inbox = mia.join(), mia.subscribe()
    opa.subscribe()
    assert refused(opa.do, actions.become_host) == "not_now"
    mia.unsubscribe(inbox)
    opa.do(actions.become_host)
    assert (opa.change_seat(2, kind="bot").status, mia.state().you.former_host) == ("playing", True)
    mia.do(actions.become_host)
    assert (mia.state().you.host, opa.state().you.former_host) == (True, False)


def test_a_rematch_is_on_offer_until_its_player_comes_and_no_stand_in_comes_along(pair):
    mia, opa = pair
    mia.change_seat(1, stand_in=True)
    mia.finish()
    again = opa.at(mia.rematch().id)
    assert [(seat.awaited, seat.stand_in) for seat in opa.listed()[again.id].seats] == [
        (True, False),
        (False, False),
    ]
    assert not again.subscribe().messages[-1].seats[0].awaited


@pytest.mark.parametrize("kind", ["human", "bot"])
def test_filling_the_last_seat_can_be_taken_back_until_a_person_has_moved(host, kind):
    mia = host.table(seats=["human", "open"])
    assert 1 in mia.change_seat(1, kind=kind).can_reopen
    host.restart()
    assert mia.state().filled_seat == 1
    state = mia.change_seat(1, kind="open")
    assert (state.status, state.filled_seat) == ("lobby", None)
    mia.change_seat(1, kind=kind)
    assert mia.play("flip 1").can_reopen == []
    assert refused(mia.change_seat, 1, kind="open") == "not_now"


def test_a_tap_meant_for_an_open_seat_does_not_throw_out_a_guest_who_was_quicker(host):
    mia = host.table(seats=["human", "open", "open"])
    opa = mia.join()
    assert refused(mia.change_seat, 1, kind="bot", was="open") == "stale"
    assert opa.change_seat(1, kind="open").you.seats == []


def test_a_table_of_bots_is_over_at_the_limit_of_moves():
    with MemoryHost(moves_per_game=10) as host:
        watcher = host.table(seats=["random", "random"])
        for seen in (watcher.state(), watcher.listed()[watcher.id]):
            assert (seen.status, seen.halt, seen.winners) == ("over", "move_limit", [])
        assert watcher.rematch().state().fairness.commitment != watcher.state().fairness.commitment


@contextlib.contextmanager
def sample(name, folder):
    with contextlib.closing(sqlite3.connect(folder / "ratz.db")) as connection:
        connection.executescript((DATA / "stored" / name).read_text(encoding="utf-8"))
    storage = SqliteStorage(folder / "ratz.db")
    with contextlib.closing(storage.store), MemoryHost(storage) as host:
        mia = Device(host, None, "sample-token-" + "0" * 30)
        yield [mia.at(key) for key in reversed(mia.listed())]


def test_what_the_first_release_stored_of_those_who_left_and_of_erased_rematches_is_put_right(tmp_path):
    with sample("database-1-seats.sql", tmp_path) as (mia,):
        state = mia.state()
        assert (state.is_over, state.rematch) == (True, None)
        assert [(seat.name, seat.stand_in, seat.left) for seat in state.seats] == [
            ("Mia", False, False),
            ("Opa", False, True),
        ]
        seat = mia.rematch().state().seats[0]
        assert (seat.kind, seat.name, seat.left) == ("open", "Opa", True)


def test_a_database_of_schema_2_opens_with_each_seat_as_it_was(tmp_path):
    with sample("database-2.sql", tmp_path) as (over, again):
        assert over.state().rematch == again.id
        seats = [(seat.name, seat.left, seat.awaited) for seat in again.state().seats]
        assert seats == [("Opa", True, False), ("Oma", False, True), ("Mia", False, False)]
        assert Device(over.host, again.id, "sample-token-" + "1" * 30).state().you.former_seats == [0]


def test_a_database_of_schema_3_opens_with_its_dates_links_and_erasures(tmp_path):
    with sample("database-3.sql", tmp_path) as (over, filled):
        listed = over.listed()[over.id]
        assert (over.state().is_over, listed.updated - listed.played) == (True, DAY)
        assert filled.state().filled_seat == 1
        key = tokens.derived_key(filled.token, filled.table.roster.transfers[0].salt)
        assert filled.newcomer().look_at(key).tables_moving == 1
    with contextlib.closing(sqlite3.connect(tmp_path / "ratz.db")) as connection:
        assert connection.execute("SELECT COUNT(*) FROM ratz_erasures").fetchone() == (1,)
