import json
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import ratz
from ratz.cli import main
from tests.lab import guests


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(line):
        with pytest.raises(SystemExit) as stop:
            main(shlex.split(line))
        return (stop.value.code, *capsys.readouterr())

    return run


def guest(name):
    return shlex.quote(f"{guests.__file__}:{name}")


def test_the_report_shows_rates_by_bot_and_seat(command):
    line = "simulate Rübenratz --bots 'Medium, easy' --games 500 --seed 4"
    result = ratz.simulate("ruebenratz", bots=["medium", "easy"], games=500, seed=4, rotate=True)
    status, text, _ = command(line)
    best = result.bot_rates[0]
    assert status == 0
    assert re.search(rf"medium +{best.rate:.1%} +{best.low:.1%} – +{best.high:.1%}", text)
    assert f"{result.turns.mean:.1f} ± " in text
    assert json.loads(command(f"{line} --json")[1]) == result.to_data() | {"finished": True}
    assert not list(Path().iterdir())


def test_any_game_of_a_run_can_be_exported(command):
    line = "simulate ruebenratz --bots medium,easy,random --seed 4"
    command(f"{line} --games 20 --out rows.jsonl")
    row = json.loads(Path("rows.jsonl").read_text().splitlines()[17])
    assert command(f"{line} --export 17 game.ratz")[0] == 0
    game = ratz.load("game.ratz")
    assert game.scores == [row[f"score_{seat}"] for seat in range(3)]
    assert [seat.level for seat in game.seats] == [row[f"bot_{seat}"] for seat in range(3)]


def test_a_failing_bot_leaves_its_position_and_nothing_on_standard_output(command):
    status, text, errors = command(f"simulate ruebenratz --bots medium,{guest('Silent')} --seed 6 --json")
    assert (status, text) == (2, "")
    assert "game 0 of the run with seed 6" in errors
    assert ratz.load("ratz-seed-6-game-0.ratz").to_move == 1


def test_a_bot_is_found_in_the_current_folder(command, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    Path("my_first_bot.py").write_text("class Bot:\n  def choose(self, game): return game.legal_moves[0]\n")
    status, text, _ = command("simulate ruebenratz --bots my_first_bot:Bot,medium --games 3 --workers 1")
    assert status == 0
    assert "my_first_bot:Bot" in text


def test_a_bots_file_is_not_mistaken_for_another_module(command):
    Path("json.py").write_text("class JSONDecoder:\n  def choose(self, game): ...\n")
    assert (
        "another module is already called 'json'"
        in command("simulate ruebenratz --bots json.py:JSONDecoder")[2]
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulate", "Name a game"),
        ("simulate chess", "there is no game 'chess'"),
        ("simulate ruebenratz --games 0", "games must be"),
        ("simulate ruebenratz --out missing/rows.csv", "No such file"),
        ("simulate ruebenratz --export 1 game.ratz", "needs the run's --seed"),
        ("simulate ruebenratz --seed 1 --export -1 game.ratz", "the game's number must be"),
        ("simulate --resume missing.resume", "can't read"),
        ("simulate --resume some.resume --seed 1", "The resume file describes the run"),
        ("balance missing.toml", "can't read"),
        ("balance a b c", "at most two"),
        ("balance --players 6", "from 2 to 5"),
        ("balance --players two", "not a valid integer"),
        ("balance --out missing/report.html", "can't write"),
    ],
)
def test_bad_input_exits_with_2(command, line, message):
    status, _, errors = command(line)
    assert status == 2
    assert message in errors
    assert not list(Path().iterdir())


def test_ctrl_c_keeps_what_is_done_and_the_run_resumes(command):
    line = "simulate ruebenratz --games 1000000000 --seed 2 --out rows.csv --json"
    rows, file = Path("rows.csv"), Path("rows.csv.resume")
    # A shell's background jobs inherit an order to ignore Ctrl-C.
    start = (
        "import signal, ratz.cli; signal.signal(signal.SIGINT, signal.default_int_handler); ratz.cli.main()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", start, *line.split()], stdout=-1, stderr=-1, text=True
    ) as run:
        try:
            deadline = time.monotonic() + 300
            while run.poll() is None and time.monotonic() < deadline:
                if rows.exists() and rows.stat().st_size > 5000:
                    break
                time.sleep(0.01)
            run.send_signal(signal.SIGINT)
            text, errors = run.communicate(timeout=120)
        finally:
            run.kill()
    partial = json.loads(text)
    assert (run.returncode, partial["finished"]) == (130, False)
    assert "ratz simulate --resume rows.csv.resume" in errors
    assert len(rows.read_text().splitlines()) == 1 + partial["games"]
    assert "belongs to an unfinished run" in command(line)[2]

    games = str(partial["games"] + 100)
    file.write_text(file.read_text().replace("1000000000", games))
    resumed = command(f"simulate --resume {file} --json")
    assert resumed == command(line.replace("1000000000", games).replace("rows.csv", "whole.csv"))
    assert rows.read_bytes() == Path("whole.csv").read_bytes()
    assert not file.exists()
