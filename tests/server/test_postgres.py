"""PostgreSQL: two server processes at one table, and a database that comes and goes."""

import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from websockets.exceptions import ConnectionClosed

from ratz.store import Store
from ratz.tables.model import tokens
from tests.commands.running import run
from tests.server.harness import Device, Site, bearer, refusal, serving
from tests.server.process import ServerProcess, wait_for
from tests.store.postgres import running_cluster


@pytest.fixture(scope="module")
def cluster():
    with running_cluster() as running:
        yield running


@pytest.fixture(scope="module")
def url(cluster):
    return cluster.new_database()


@pytest.fixture(scope="module")
def here(url):
    with serving(url) as site:
        yield site


@pytest.fixture(scope="module")
def there(url):
    with ServerProcess("--db", url) as server, Site(server.url) as site:
        yield site


def test_a_game_across_two_processes_reaches_every_watcher_in_order(here, there):
    host = here.table(seats=["human", "open", "medium"])
    with host.live(chatty=False, max_queue=None) as live:
        live.next()
        guest = host.stranger().at(there).join()
        end = host.finish(guest)
        assert [live.next().seq for _ in range(end.seq)] == list(range(1, end.seq + 1))
    assert guest.state().history == end.history
    assert guest.get("verify").json()["verdict"] == "verified"
    assert guest.post("rematch").json() == host.post("rematch").json()


@pytest.mark.parametrize("attempt", range(3))
def test_of_two_claims_through_two_processes_one_wins(here, there, attempt):
    host = here.table(seats=["human", "open"])
    with ThreadPoolExecutor() as pool:
        joins = pool.map(lambda site: host.stranger().at(site).post("join"), [here, there])
        assert sorted(response.status_code for response in joins) == [200, 409]
        moves = pool.map(lambda site: host.at(site).post("moves", move="flip 1", seq=1), [here, there])
        assert sorted(response.status_code for response in moves) == [200, 409]
    assert host.state().history == host.at(there).state().history


def race(*requests):
    """The responses to requests that set out together."""
    start = threading.Barrier(len(requests))

    def send(request):
        start.wait()
        return request()

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(send, requests))


def statuses(responses):
    return sorted(response.status_code for response in responses)


def pair(here, there):
    """Two players, each at a process of their own that has the table in memory."""
    host = here.table(seats=["human", "open"])
    return host, host.stranger().at(there).join()


@pytest.mark.parametrize("attempt", range(3))
def test_a_link_that_is_opened_at_both_processes_gives_its_seat_once(here, there, attempt):
    host, guest = pair(here, there)
    key = host.post("transfer", seat=1).json()["key"]
    takers = [Device(site, host.id, tokens.new_token()) for site in (here, there)]
    assert statuses(race(*(partial(taker.post, "claim", key=key) for taker in takers))) == [200, 403]
    assert sorted(taker.state().you.seats for taker in takers) == [[], [1]]
    assert guest.state().you.former_seats == [1]


@pytest.mark.parametrize("attempt", range(3))
def test_the_last_two_who_leave_at_once_erase_the_table(here, there, attempt):
    devices = pair(here, there)
    assert statuses(race(*(partial(device.call, "DELETE") for device in devices))) == [204, 204]
    assert [(device.get().status_code, device.listed()) for device in devices] == [(404, {})] * 2


@pytest.mark.parametrize("attempt", range(3))
def test_a_request_that_is_repeated_at_the_other_process_makes_one_table(here, there, attempt):
    mia = Device(here, None, tokens.new_token())
    body = {"game": "ruebenratz", "seats": [{"kind": "human"}, {"kind": "open"}], "request_id": "a"}
    requests = (
        partial(site.post, "api/tables", json=body, headers=bearer(mia.token)) for site in (here, there)
    )
    first, second = race(*requests)
    assert (first.json(), list(mia.listed())) == (second.json(), [first.json()["id"]])


def test_two_who_ask_for_a_rematch_at_once_get_the_same(here, there):
    host, guest = pair(here, there)
    host.finish(guest)
    first, second = race(partial(host.post, "rematch"), partial(guest.post, "rematch"))
    assert (first.json(), set(guest.listed())) == (second.json(), {host.id, first.json()["id"]})


@pytest.mark.parametrize("attempt", range(3))
def test_a_guest_and_a_bot_never_both_get_the_last_seat(here, there, attempt):
    host = here.table(seats=["human", "open"])
    guest = Device(there, host.id, tokens.new_token())
    guest.state()
    joined, filled = race(partial(guest.post, "join"), partial(host.patch, "seats/1", kind="bot", was="open"))
    assert statuses([joined, filled]) == [200, 409]
    kind = "human" if joined.is_success else "bot"
    assert [device.state().seats[1].kind for device in (host, guest)] == [kind, kind]


def test_a_list_follows_a_table_that_only_the_other_process_has_loaded(here, there):
    mia = there.table(seats=["human", "open"])
    opa = Device(there, mia.id, tokens.new_token())
    with opa.at(here).list_changes() as changes:

        def until(condition):
            while changes.wait() and not condition(opa.at(here).listed().get(mia.id)):
                pass

        assert changes.wait() == "list"
        opa.join()
        until(lambda table: table)
        joined = opa.listed()[mia.id].played
        changes.count()
        mia.play("flip 1")
        until(lambda table: table.played > joined)
        mia.call("DELETE")
        until(lambda table: table.seats[0].left)
        changes.count()
        opa.call("DELETE")
        until(lambda table: table is None)
    assert mia.id not in here.services.registry.tables


def test_presence_reactions_and_deletion_cross_processes(here, there):
    host = here.table(seats=["human", "open"])
    guest = host.stranger().at(there).join()
    with host.live() as ours:
        ours.next()
        with guest.live() as theirs:
            theirs.next()
            guest.until(lambda state: all(seat.connected for seat in state.seats))
            ours.until("presence", lambda now: now.connected == [True, True])
            guest.post("reactions", reaction="love")
            assert ours.until("reaction").seat == 1
        ours.until("presence", lambda now: now.connected == [True, False])
        guest.call("DELETE")
        host.at(there).call("DELETE")
        with pytest.raises(ConnectionClosed):
            ours.until("nothing")


def test_play_resumes_when_a_lost_database_is_back(cluster, here, there):
    table = here.table()
    before = table.play("flip 3")
    with table.at(there).live(chatty=False) as live:
        live.next()
        cluster.crash()
        try:
            assert refusal(table.try_move("throw 1")) == (503, "storage")
            assert here.get("healthz").status_code == 503
            assert table.state().history == before.history
        finally:
            cluster.start()
        wait_for(lambda: here.get("healthz").status_code == 200)
        assert table.play("throw 1").history == live.next().history


def test_nobody_notices_that_the_sessions_were_cut(cluster, here):
    cluster.cut_sessions()
    host = here.table(seats=["human", "open"])
    cluster.cut_sessions()
    assert host.stranger().join().state().you.seats == [1]


def test_a_database_that_was_read_only_for_a_while_takes_moves_again(cluster, url, here):
    table, database = here.table(), f"ALTER DATABASE {url.rpartition('/')[2]}"
    cluster.administer(f"{database} SET default_transaction_read_only = on")
    cluster.cut_sessions()
    try:
        assert refusal(here.get("healthz")) == refusal(table.try_move("flip 1")) == (503, "storage")
    finally:
        cluster.administer(f"{database} RESET ALL")
    assert table.play("flip 1").seq == 1
    assert here.get("healthz").status_code == 200


def test_play_goes_on_at_a_standby_once_it_is_promoted(cluster):
    name = cluster.new_database().rpartition("/")[2]
    with serving(f"{cluster.address}/{name}") as site:
        table = site.table()
        before = table.play("flip 3")
    with (
        cluster.standby() as standby,
        serving(f"postgresql://ratz@{standby.host},{cluster.host}/{name}") as site,
    ):
        assert table.at(site).state().history == before.history
        cluster.crash()
        try:
            assert refusal(table.at(site).try_move("throw 1")) == (503, "storage")
            standby.promote()
            assert table.at(site).play("throw 1").seq == before.seq + 1
            wait_for(lambda: site.get("healthz").status_code == 200, 60)
        finally:
            cluster.start()


def test_a_backup_taken_during_play_is_restored_and_nothing_is_destroyed(cluster, url, here, tmp_path):
    table, backup, other = here.table(), tmp_path / "backup", cluster.new_database()
    deleted = here.table()
    assert run("backup", backup, "--db", url).status == 0
    before = table.play("flip 3")
    deleted.call("DELETE")
    assert run("backup", backup, "--db", url.replace("ratz@", "ratz:hunter2@")).status == 0
    assert "add --restore" in run("backup", backup, "--db", with_no_games(cluster)).err
    for _ in range(2):  # Into an empty database, and over one with later moves.
        assert run("backup", "--restore", backup, "--db", other).status == 0
        with serving(other) as site:
            assert table.at(site).state().history == before.history
            later = table.at(site).play("throw 1")

    (replaced,) = tmp_path.glob("before-restore-*/*")
    assert run("backup", "--restore", replaced, "--db", other).status == 0
    with serving(other) as site:
        assert "stop them all" in run("backup", "--restore", backup, "--db", other).err
        assert table.at(site).state().history == later.history


def with_no_games(cluster):
    url = cluster.new_database()
    Store(url).close()
    return url


def test_a_file_that_is_no_backup_is_neither_replaced_nor_restored(url, here, tmp_path):
    (letter := tmp_path / "letter").write_text("Dear Opa")
    for options in ([], ["--restore"]):
        assert "no whole backup" in run("backup", *options, letter, "--db", url).err
    assert letter.read_text() == "Dear Opa"
