"""`ratz review` and `ratz solve`, as a user runs them."""

import json
import re

import numpy as np
import pytest

import ratz
from ratz.bots.ruebenratz import solution
from ratz.cli import main
from ratz.core.record import Seat
from tests.bots.playing import played


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")

    def run(*arguments):
        with pytest.raises(SystemExit) as ending:
            main([str(argument) for argument in arguments])
        return ending.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def record(tmp_path):
    game = played("ruebenratz", ["easy", "expert"], seed=2)
    game.seats = [Seat("[red]Mia[/]"), Seat(level="expert")]
    game.save(tmp_path / "game.ratz")
    return tmp_path / "game.ratz"


def test_review_shows_the_chart_the_mistakes_and_the_luck(run, record):
    status, text, _ = run("review", record)
    worst = ratz.review(ratz.load(record)).seats[0].costliest[0]
    assert status == 0
    assert "█" in text
    assert "[red]Mia[/]" in text
    assert "Expert bot: no errors" in text
    assert re.search(rf"move {worst.ply + 1} .* {worst.played.move} .*better: {worst.better.move}", text)
    assert "Luckiest throws" in text


def test_the_printed_split_adds_up(run, record):
    rows = re.findall(
        r"([\d.]+)% +([-+][\d.]+) +([-+][\d.]+) +([-+][\d.]+) +([\d.]+)%", run("review", record)[1]
    )
    assert len(rows) == 2
    for *parts, result in rows:
        assert sum(map(float, parts)) == pytest.approx(float(result), abs=1e-9)


def test_review_as_json_is_the_python_review(run, record):
    assert json.loads(run("review", record, "--json")[1]) == ratz.review(ratz.load(record)).to_data()


@pytest.mark.parametrize(("name", "most"), [("ruebenratz", 0), ("ratzzia", 12)])
def test_an_unfinished_game_can_be_reviewed(run, tmp_path, name, most):
    played(name, ["easy"] * 3, seed=1, most=most).save(tmp_path / "game.ratz")
    status, text, _ = run("review", tmp_path / "game.ratz")
    assert status == 0
    assert "not finished" in text


def test_a_bad_record_is_refused_with_its_line(run, record):
    record.write_text(record.read_text().replace("throw 1", "throw 9", 1))
    status, _, error = run("review", record)
    assert status == 2
    assert re.search(r"line \d+.*throw 9", error)


def test_solve_rebuilds_the_whole_shipped_table(run, tmp_path):
    status, text, _ = run("solve", "--output", tmp_path / "solution.npz", "--json")
    assert (status, json.loads(text)) == (0, {"starter_win_chance": 0.516888, "matches_shipped": True})
    assert (
        np.abs(solution.load_table(tmp_path / "solution.npz") - solution.shipped_table()).max()
        < 2 * solution.PRECISION
    )


def test_solve_refuses_a_missing_folder_before_it_starts(run, tmp_path):
    status, _, error = run("solve", "--output", tmp_path / "nowhere" / "solution.npz")
    assert status == 2
    assert "there is no folder" in error
