"""What a device's list shows, and who is told when it changes."""

import contextlib

import pytest

from ratz.tables.model.changes import DAY
from tests.tables.host import MemoryHost, MemoryStorage, SqliteStorage, refused


@pytest.fixture(params=["memory", "sqlite"])
def host(request, tmp_path):
    with contextlib.ExitStack() as stack:
        storage = MemoryStorage() if request.param == "memory" else SqliteStorage(tmp_path / "ratz.db")
        if request.param == "sqlite":
            stack.callback(storage.store.close)
        yield stack.enter_context(MemoryHost(storage))


def dates(device):
    return [(key, table.played) for key, table in device.listed().items()]


def test_a_games_date_is_its_latest_move_whatever_the_others_do_later(host):
    mia = host.table(seats=["human", "open"])
    opa = mia.join()
    host.wait(60)
    mia.finish(opa)
    ended = host.clock.now()
    host.wait(DAY)
    later = host.table(token=mia.token)
    host.wait(DAY)
    again = opa.rematch()
    mia.link(0)
    opa.leave()
    assert dates(mia) == [(again.id, ended + 2 * DAY), (later.id, ended + DAY), (mia.id, ended)]


def test_an_undo_dates_a_game_anew(host):
    mia = host.table(dice="typed")
    mia.play("flip 0")
    host.wait(60)
    mia.undo()
    assert dates(mia) == [(mia.id, host.clock.now())]


def test_the_list_says_whose_real_dice_are_due(host):
    mia = host.table(seats=["human", "open"], dice="typed")
    opa = mia.join()
    assert opa.listed()[opa.id].thrower is None
    state = mia.play("flip 0")
    host.restart()
    listed = opa.listed()[opa.id]
    assert (listed.to_move, listed.thrower, state.thrower) == (None, 0, 0)


def test_a_rematch_that_nobody_came_to_is_withdrawn_by_deleting_it(host):
    mia = host.table(seats=["human", "open", "open"])
    opa, oma = mia.join(), mia.join()
    mia.finish(opa, oma)
    again = mia.rematch()
    oma.at(again.id).leave()
    assert again.id in opa.listed()
    again.leave()
    assert (list(opa.listed()), opa.state().rematch, refused(again.state)) == ([opa.id], None, "no_table")

    again = mia.rematch()
    opa.at(again.id).subscribe()
    again.leave()
    assert again.id in opa.listed()


def test_a_watcher_hears_of_each_change_to_its_devices_list_and_of_no_other(host):
    mia, heard = host.table(seats=["human", "open"]), []
    opa = mia.newcomer()

    def watcher():
        heard.append(True)

    def is_told(change, *arguments):
        heard.clear()
        change(*arguments)
        return bool(heard)

    host.registry.lists.add(opa.device, watcher)
    assert not is_told(host.table)
    assert not is_told(mia.subscribe)
    assert is_told(mia.join, opa.token)
    assert is_told(mia.play, "flip 1")
    assert is_told(opa.leave)
    assert not is_told(mia.leave)
    assert is_told(host.table, "ruebenratz", ["human", "easy"], opa.token)
    (key,) = opa.listed()
    host.registry.drop(opa.at(key).table)
    assert is_told(lambda: host.run(host.registry.erase(key)))
    host.registry.lists.remove(opa.device, watcher)
    assert not host.registry.lists
