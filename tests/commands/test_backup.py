import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ratz.store import Store
from tests.commands.running import run
from tests.server.harness import serving


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.setenv("RATZ_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setattr("ratz.store.sqlite.BUSY_SECONDS", 0.2)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "data" / "games.db"


def test_a_private_backup_is_taken_during_play_and_restored_afterwards(database):
    with serving(database) as site:
        table = site.table()
        assert run("backup", "Opa's games").status == 0
        saved = table.play("flip 3")
        assert run("backup", "Opa's games").status == 0
        later = table.play("throw 1")
        assert "another Ratz server" in run("backup", "--restore", "Opa's games").err
    assert os.name != "posix" or os.stat("Opa's games").st_mode & 0o077 == 0
    restored = run("backup", "--restore", "Opa's games")
    (old,) = database.parent.glob("before-restore-*/games.db")
    assert str(old) in restored.out
    with serving(database) as site:
        assert table.at(site).state().history == saved.history
        assert table.at(site).play("throw 1").history == later.history
    with serving(old) as site:
        assert table.at(site).state().history == later.history


def test_a_nightly_backup_goes_on_after_games_are_deleted(database):
    Path("nightly").touch()
    with serving(database) as site:
        old = site.table()
        assert run("backup", "nightly").status == 0
        old.call("DELETE")
        new = site.table()
        assert run("backup", "nightly").status == 0
    with serving("nightly") as site:
        assert [table.at(site).get().status_code for table in (old, new)] == [404, 200]


@pytest.mark.parametrize("here", ["a new computer", "behind", "gone another way"])
def test_a_backup_with_moves_that_the_database_lacks_is_not_replaced(database, here):
    with serving("old computer") as site:
        table = site.table()
        run("backup", "early", "--db", "old computer")
        table.play("flip 3")
        run("backup", "late", "--db", "old computer")
        assert "in use" in run("backup", "old computer", "--db", "late").err
    if here != "a new computer":
        run("backup", "--restore", "early")
    with serving(database) as site:
        if here == "gone another way":
            table.at(site).play("flip 4", "throw 1")
    before, result = Path("late").read_bytes(), run("backup", "late")
    assert "moves of 1 game that the database lacks. To bring them back, add --restore" in result.err
    assert (result.status, Path("late").read_bytes()) == (2, before)


DIE_AT_A_STEP = """
import os, sys
from ratz.cli import main
left = int(sys.argv[1])
def count(event, arguments):
    global left
    if event in ("os.rename", "os.remove", "shutil.copyfile") and (left := left - 1) < 0:
        os._exit(9)
sys.addaudithook(count)
main(["backup", "--restore", "early", "--db", sys.argv[2]])
"""


def test_a_restore_that_is_killed_at_any_step_leaves_one_whole_database(database, monkeypatch):
    monkeypatch.setattr("ratz.store.connection_thread.QUIET_SECONDS", None)
    with serving(database) as site:
        table = site.table()
        run("backup", "early")
        table.play("flip 3")
        shutil.copytree(database.parent, "crashed")  # The move is only in the log.
    found = []
    while 0 not in found:
        file = Path(shutil.copytree("crashed", f"step {len(found)}"), "games.db")
        done = subprocess.run([sys.executable, "-c", DIE_AT_A_STEP, str(len(found)), file])
        assert done.returncode == 9
        with serving(file) as site:
            found.append(table.at(site).state().seq)
    assert set(found[:-1]) == {1}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["data/games.db"], "belongs to the database"),
        (["data/games.db-wal"], "belongs to the database"),
        (["data"], "is not a file"),
        (["nowhere/backup"], "can't write"),
        (["whole", "--db", "mistyped.db"], "no such file"),
        (["letter"], "no whole backup"),
        (["cut"], "no whole backup"),
        (["--restore", "missing"], "there is no file"),
        (["--restore", "empty"], "no whole backup"),
        (["--restore", "letter"], "no whole backup"),
        (["--restore", "cut"], "no whole backup"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(database, tmp_path, arguments, words):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    Store(str(database)).close()
    run("backup", "whole")
    whole = (tmp_path / "whole").read_bytes()
    for name, data in {"empty": b"", "letter": b"Dear Opa, " * 200, "cut": whole[:-5000]}.items():
        (tmp_path / name).write_bytes(data)
    before, result = files(), run("backup", *arguments)
    assert (result.status, words in result.err) == (2, True), result.err
    assert files() == before
