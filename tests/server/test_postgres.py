"""Two server processes at one table, on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.harness import Site, refusal, serving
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
