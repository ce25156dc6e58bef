"""Crashes, a full disk and a lost, shared or damaged database."""

import contextlib
import sqlite3

import psutil
import pytest

from ratz.store import Store
from tests.commands.running import run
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
        with table.stranger().live() as live:
            live.next()
            process.rlimit(psutil.RLIMIT_FSIZE, (4096, unlimited[1]))  # Less than a page of the log.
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


def test_a_second_server_on_one_sqlite_file_refuses_until_the_first_has_died(database, monkeypatch):
    monkeypatch.setattr("ratz.store.sqlite.BUSY_SECONDS", 0.05)
    link = database.with_name("link.db")
    link.symlink_to(database)
    with ServerProcess("--db", database):
        second = run("serve", "--port", 0, "--db", link)
        assert second.status == 2
        assert second.err.endswith("another Ratz server is using it; stop that one first\n")
    Store(str(link)).close()


def damage_the_changes(database):
    with contextlib.closing(sqlite3.connect(database)) as raw:
        (page,) = raw.execute("SELECT rootpage FROM sqlite_master WHERE name = 'ratz_changes'").fetchone()
        (size,) = raw.execute("PRAGMA page_size").fetchone()
    with open(database, "r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


@pytest.mark.parametrize("found_by", ["the start", "a player"])
def test_a_damaged_page_is_logged_once_and_a_backup_mends_it(database, caplog, monkeypatch, found_by):
    backup = database.with_name("backup")
    with serving(database) as site:
        table = site.table()
        before = table.play("flip 3")
        assert run("backup", backup, "--db", database).status == 0
    damage_the_changes(database)
    if found_by == "a player":
        monkeypatch.setattr(Store, "inspect", lambda _: None)
    with serving(database) as site:
        if found_by == "the start":
            wait_for(lambda: caplog.messages, 60)
        for _ in range(2):
            answer = table.at(site).get()
            assert (answer.status_code, "damaged" in answer.text) == (503, True)
        wait_for(site.services.precompiler.ready.is_set)
        assert refusal(site.get("healthz")) == (503, "storage")
    assert ["is damaged" in line and "ratz backup --restore" in line for line in caplog.messages] == [True]
    assert run("backup", backup, "--db", database).status == 2
    assert run("backup", "--restore", backup, "--db", database).status == 0
    with serving(database) as site:
        assert table.at(site).state().history == before.history
        wait_for(lambda: site.get("healthz").status_code == 200, 60)


def test_a_start_that_failed_is_not_called_starting(database, monkeypatch):
    monkeypatch.setattr("ratz.server.startup.precompiler.Precompiler._load", lambda *_: 1 / 0)
    with serving(database) as site:
        wait_for(site.services.precompiler.finished.is_set)
        answer = site.get("healthz")
    assert (answer.status_code, answer.json()) == (503, {"status": "failed"})


def test_a_stored_move_that_has_been_garbled_is_logged_once_and_spares_other_tables(database, caplog):
    with serving(database) as site:
        garbled, whole = site.table(), site.table()
        garbled.play("flip 3")
    with contextlib.closing(sqlite3.connect(database)) as raw, raw:
        raw.execute("UPDATE ratz_changes SET moves = replace(moves, 'flip', 'flop')")
    with serving(database) as site:
        wait_for(lambda: site.get("healthz").status_code == 200, 60)
        assert [refusal(garbled.at(site).get()) for _ in range(2)] == [(503, "storage")] * 2
        assert refusal(site.get("healthz")) == (503, "storage")
        assert whole.at(site).play("flip 3").seq == 1
    assert [f"table {garbled.id} is damaged" in line for line in caplog.messages] == [True]
