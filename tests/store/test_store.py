"""The same tests on both databases."""

import asyncio
import contextlib
import os
import shutil
import sqlite3
import tempfile
import threading
from pathlib import PureWindowsPath

import pytest

from ratz import RatzError
from ratz.store import Store, connection_thread, migrations
from ratz.store.commits import commit_group
from ratz.store.sqlite import address_of
from ratz.tables.ports import Change, Conflict, StoredTable, Unavailable, Write
from tests.server.process import wait_for
from tests.store.postgres import running_cluster

HOSTILE = "'; DROP TABLE ratz_tables; -- %s ? 莉莉"


@pytest.fixture(scope="module")
def cluster():
    with running_cluster() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "new folder" / "games #1?.db")
    return request.getfixturevalue("cluster").new_database()


@pytest.fixture
def store(location):
    opened = Store(location)
    yield opened
    opened.close()


@pytest.fixture
def run():
    with asyncio.Runner() as runner:
        yield runner.run


def change(table, seq, roster=None):
    return Change(table, seq, 100.5 + seq, seq, f"move {seq}", roster, f"after {seq}")


def first(table, members=(), expires=None):
    row = StoredTable(table, f"code-{table}", HOSTILE, 100.5, expires)
    return Write(change(table, 0, HOSTILE), row, frozenset(members))


async def together(*writes):
    return await asyncio.gather(*writes, return_exceptions=True)


def test_what_was_written_is_there_for_the_next_process(store, location, run):
    run(store.write(first("a")))
    run(store.write(Write(change("a", 1))))
    store.close()
    again = Store(location)
    assert run(again.table("a")) == first("a").new_table
    assert run(again.changes("a")) == [change("a", 0, HOSTILE), change("a", 1)]
    assert run(again.changes("a", 1)) == [change("a", 1)]
    again.close()


@pytest.mark.parametrize(("table", "seq"), [("a", 1), ("a", 3), ("unknown", 1)])
def test_a_change_must_take_the_next_number(store, run, table, seq):
    run(store.write(first("a"), Write(change("a", 1))))
    with pytest.raises(Conflict):
        run(store.write(Write(change(table, seq))))
    assert len(run(store.changes("a"))) == 2


def test_a_conflict_spares_the_others_in_its_group(store, run):
    names = [f"t{number}" for number in range(100)]
    run(store.write(*map(first, names)))
    results = run(together(*(store.write(Write(change(name, 1))) for name in ["t7", *names])))
    assert [type(result) for result in results if result] == [Conflict]
    assert all(len(run(store.changes(name))) == 2 for name in names)


def test_writes_that_go_together_fail_together(store, run):
    run(store.write(first("a")))
    with pytest.raises(Conflict):
        run(store.write(first("b"), Write(change("a", 5))))
    assert run(store.table("b")) is None


def test_a_device_lists_its_own_tables_latest_first(store, run):
    run(store.write(first("a", ["mia"]), first("b", ["mia", "opa"]), first("c", ["opa"])))
    run(store.write(Write(change("b", 1, "new roster")), Write(change("b", 2))))
    listed = [(row.id, row.roster, row.standing) for row in run(store.summaries("mia", 10))]
    assert listed == [("b", "new roster", "after 2"), ("a", HOSTILE, "after 0")]


def test_finished_and_expired_tables_are_found_and_erased_whole(store, run):
    run(store.write(first("running"), first("finished", ["mia"]), first("tutorial", expires=150)))
    run(store.write(Write(change("finished", 1), over=True)))
    assert run(store.find_code("code-running")) == "running"
    assert run(store.find_code("code-finished")) is None
    assert run(store.outdated(now=120, ended_before=101)) == []
    assert sorted(run(store.outdated(now=200, ended_before=102))) == ["finished", "tutorial"]
    run(store.erase("finished"))
    assert run(store.changes("finished")) == run(store.summaries("mia", 10)) == []


def test_a_game_that_ended_before_it_was_imported_is_kept_from_its_import(store, run):
    imported = first("imported")
    run(store.write(imported._replace(change=imported.change._replace(made=5.0), over=True)))
    assert [run(store.outdated(now=200, ended_before=time)) for time in (100, 101)] == [[], ["imported"]]


def test_a_later_schema_keeps_the_data_and_is_refused_by_this_version(store, location, run, monkeypatch):
    run(store.write(first("a")))
    store.close()
    with monkeypatch.context() as patch:
        patch.setattr(migrations, "STEPS", [*migrations.STEPS, ["ALTER TABLE ratz_tables ADD note TEXT"]])
        Store(location).close()
        later = Store(location)
    assert run(later.table("a")).setup == HOSTILE
    later.close()
    with pytest.raises(RatzError, match="newer Ratz"):
        Store(location)


def test_a_migration_that_fails_leaves_nothing_behind(store, location, monkeypatch):
    store.close()
    steps, good = migrations.STEPS, "CREATE TABLE ratz_extra (id TEXT)"
    monkeypatch.setattr(migrations, "STEPS", [*steps, [good, "NOT SQL"]])
    with pytest.raises(RatzError):
        Store(location)
    monkeypatch.setattr(migrations, "STEPS", [*steps, [good]])
    Store(location).close()


def test_a_database_that_hangs_is_given_up_on_and_the_waiting_write_is_dropped(store, run, monkeypatch):
    async def write_behind_a_hanging_query():
        with monkeypatch.context() as patch:
            patch.setattr(connection_thread, "TIMEOUT_SECONDS", 0.01)
            return await together(store._writer.call(lambda _: back.wait()), store.write(first("a")))

    back = threading.Event()
    assert [type(result) for result in run(write_behind_a_hanging_query())] == [Unavailable, Unavailable]
    back.set()
    run(store.write(first("b")))
    assert run(store.table("a")) is None


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Opa, " * 200)
    with pytest.raises(RatzError, match=r"letter\.txt: file is not a database"):
        Store(str(letter))
    assert letter.read_text() == "Dear Opa, " * 200


@pytest.mark.parametrize(
    "url", ["mysql://ratz:hunter2@127.0.0.1/x", "postgresql://ratz:hunter2@[127.0.0.1/x"]
)
def test_a_bad_url_is_refused_without_repeating_its_password(url):
    with pytest.raises(RatzError, match=r"(?i)postgresql") as caught:
        Store(url)
    assert "hunter2" not in str(caught.value)


def test_sqlite_flushes_every_commit_to_a_private_file(tmp_path, run):
    store = Store(str(tmp_path / "games.db"))
    synchronous = run(store._writer.call(lambda connection: connection.run("PRAGMA synchronous")))
    store.close()
    assert synchronous == [(2,)]
    assert sqlite3.connect(store.name).execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert os.name != "posix" or os.stat(store.name).st_mode & 0o077 == 0


@pytest.mark.parametrize("closed", ["", "games.db", "games.db-wal", "games.db-lock"])
def test_a_database_that_cannot_be_written_is_not_opened(tmp_path, monkeypatch, closed):
    monkeypatch.setenv("RATZ_DATA_DIR", str(tmp_path))
    Store(None).close()
    (tmp_path / closed).touch()
    monkeypatch.setattr(os, "access", lambda path, _: path != tmp_path / closed)  # Root may write anything.
    with pytest.raises(
        RatzError, match=f"{closed}.* is read-only for this user. Make it writable, or .*--db"
    ):
        Store(None)


def test_the_sqlite_file_alone_holds_every_game_once_writes_pause(tmp_path, monkeypatch, run):
    def games_in_a_copy():
        copy = shutil.copy(store.name, tempfile.mkdtemp(dir=tmp_path))
        with contextlib.suppress(sqlite3.Error), contextlib.closing(sqlite3.connect(copy)) as raw:
            return raw.execute("SELECT id FROM ratz_tables").fetchall()

    monkeypatch.setattr(connection_thread, "QUIET_SECONDS", 0.05)
    with contextlib.closing(Store(str(tmp_path / "games.db"))) as store:
        run(store.write(first("a")))
        assert wait_for(games_in_a_copy, 60) == [("a",)]


@pytest.mark.parametrize(
    ("path", "address"),
    [(r"\\nas\share\my games", "file:////nas/share/my%20games"), (r"C:\a#b", "file:///C%3A/a%23b")],
)
def test_a_windows_path_gives_sqlite_no_authority(path, address):
    assert address_of(PureWindowsPath(path)) == f"{address}?mode=rw"


def test_a_commit_whose_answer_was_lost_counts_once(store, run, monkeypatch):
    def commit_then_lose_the_connection(group, connection):
        commit_group(group[:1], connection)
        connection.is_lost = lambda: True
        raise Unavailable("cut")

    monkeypatch.setattr("ratz.store.store.commit_group", commit_then_lose_the_connection)
    assert run(together(store.write(first("a")), store.write(first("b")))) == [None, None]
    assert [len(run(store.changes(name))) for name in "ab"] == [1, 1]
