"""A command replaces its own earlier output, and no other file."""

from pathlib import Path

import numpy as np
import pytest

import ratz
from ratz.core.record import Seat
from tests.commands.running import run

SIMULATE = ["simulate", "ruebenratz", "--bots", "random", "--games", 2, "--seed", 1, "--workers", 1]
ROWS = ["mine.csv", "mine.jsonl", "mine.parquet"]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RATZ_DATA_DIR", str(tmp_path / "data"))


def family_game():
    game = ratz.new("ruebenratz", seed=1)
    game.seats = [Seat("Mia"), Seat("Opa")]
    game.save("mine.ratz")
    return Path("mine.ratz")


@pytest.mark.parametrize("content", [b"game,winner\n1,Mia\n", b'["game"]\n', b"\xff\xd8\xff"], ids=range(3))
@pytest.mark.parametrize(
    "command",
    [
        *([*SIMULATE, "--out", name] for name in ROWS),
        [*SIMULATE, "--export", 0, "mine.ratz"],
        ["balance", "--out", "mine.html"],
        ["tune", "winter", "--fresh", "--out", "mine.toml"],
        ["solve", "--output", "mine.npz"],
    ],
    ids=lambda command: command[-1],
)
def test_another_file_is_left_alone(command, content):
    (file := Path(command[-1])).write_bytes(content)
    result = run(*command)
    assert (result.status, "name another file" in result.err, file.read_bytes()) == (2, True, content)


@pytest.mark.parametrize("name", ROWS)
def test_a_simulation_replaces_the_rows_of_any_other(name):
    for options in (["--players", 4], ["--rows", "decisions"], []):
        assert run(*SIMULATE, *options, "--out", name).status == 0


def test_an_export_replaces_a_simulated_game_and_not_a_played_one():
    assert [run(*SIMULATE, "--export", number, "bots.ratz").status for number in (0, 1)] == [0, 0]
    before = family_game().read_text()
    assert (run(*SIMULATE, "--export", 0, "mine.ratz").status, Path("mine.ratz").read_text()) == (2, before)


def test_solving_again_replaces_the_table(monkeypatch):
    monkeypatch.setattr("ratz.kernels.ruebenratz.search.solver.build_table", lambda **_: np.zeros((1, 1, 1)))
    monkeypatch.setattr("ratz.bots.ruebenratz.solution.matches_shipped", lambda _: False)
    assert [run("solve", "--output", "table.npz").status for _ in range(2)] == [0, 0]


def test_notes_in_a_record_outlast_playing_on():
    record = family_game()
    record.write_text(noted := f"# Mia's first game\n{record.read_text()}")
    said = run("play", record, typed="flip 1\n").out
    (new,) = Path("data").resolve().glob("games/*")
    assert (record.read_text(), ratz.load(new).history[:1], str(new) in said) == (noted, ["flip 1"], True)


def test_two_terminals_at_one_record_keep_both_games(monkeypatch):
    def move_elsewhere_first(*_):
        other = ratz.load(record)
        other.play("flip 2")
        other.save(record)
        monkeypatch.setattr("builtins.input", lambda *_: "quit")
        return "flip 1"

    record = family_game()
    monkeypatch.setattr("builtins.input", move_elsewhere_first)
    run("play", record)
    assert [ratz.load(file).history[:1] for file in (record, *Path("data").glob("games/*"))] == [
        ["flip 2"],
        ["flip 1"],
    ]


def test_a_game_that_cannot_be_saved_does_not_start():
    Path("data").touch()
    result = run("play", "ruebenratz", "--seats", "Mia,Opa", typed="flip 1\n")
    assert (result.status, "--save FILE" in result.err, result.out) == (2, True, "")
