"""Crashes, a full disk and a lost database."""

import psutil
import pytest

from tests.server.crashes import crash_rounds
from tests.server.harness import Site, refusal, serving
from tests.server.process import ServerProcess, wait_for


def test_no_confirmed_move_is_lost_when_the_server_is_killed(database):
    first, second = (moves for moves, _ in crash_rounds(database, rounds=2))
    assert 0 < first < second


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs limits on another process's files")
def test_with_a_full_disk_a_move_is_refused_unseen_and_play_resumes(database):
    with ServerProcess("--db", database) as server, Site(server.ready().url) as site:
        table = site.table(seats=["human", "random"])
        before = table.play("flip 3")
        process = psutil.Process(server.process.pid)
        unlimited = process.rlimit(psutil.RLIMIT_FSIZE)
        log_size = database.with_name("games.db-wal").stat().st_size
        with table.stranger().live() as live:
            live.next()
            process.rlimit(psutil.RLIMIT_FSIZE, (log_size, unlimited[1]))
            assert refusal(table.try_move("throw 2")) == (503, "storage")
            assert refusal(site.create()) == (503, "storage")
            assert site.get("healthz").status_code == 503
            assert (table.state().history, live.up_to_now()) == (before.history, [])
            process.rlimit(psutil.RLIMIT_FSIZE, unlimited)
            assert site.get("healthz").status_code == 200
            assert table.play("throw 2").seq == live.next().seq == before.seq + 1
        assert "Moves are refused until the database can be written" in server.stop()


def test_a_database_file_that_goes_missing_takes_no_moves_until_it_is_back(tmp_path):
    with serving(tmp_path / "stick" / "games.db") as site:
        table = site.table()
        table.play("flip 3")
        (tmp_path / "stick").rename(tmp_path / "away")
        assert refusal(table.try_move("throw 1")) == (503, "storage")
        (tmp_path / "away").rename(tmp_path / "stick")
        after = table.play("throw 1")
    with serving(tmp_path / "stick" / "games.db") as site:
        assert table.at(site).state().history == after.history


def test_a_bot_that_could_not_store_its_move_tries_again(tmp_path, caplog, monkeypatch):
    def choose(_, game):
        if not unplugged:
            unplugged.append((tmp_path / "stick").rename(tmp_path / "away"))
        return game.legal_moves[0]

    unplugged = []
    monkeypatch.setattr("ratz.bots.Bot.choose", choose)
    with serving(tmp_path / "stick" / "games.db") as site:
        table = site.table(seats=["random", "human"])
        wait_for(lambda: "Moves are refused" in caplog.text)
        assert table.state().history == []
        (tmp_path / "away").rename(tmp_path / "stick")
        table.until(lambda state: state.to_move == 1)


def test_two_servers_on_one_sqlite_file_cannot_both_make_a_move(database):
    with serving(database) as one, serving(database) as other:
        table = one.table()
        table.at(other).state()
        made = table.play("flip 1")
        assert refusal(table.at(other).post("moves", move="flip 2", seq=0)) == (409, "stale")
        assert table.at(other).state().history == made.history
