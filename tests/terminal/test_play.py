import os
import re
import signal
import subprocess
import sys

import pytest

import ratz
from tests.commands.running import run
from tests.samples import CLASSIC, DATA, TRIAL


@pytest.fixture
def record(tmp_path):
    return tmp_path / "game.ratz"


def start(*arguments, **variables):
    inherited = {key: value for key, value in os.environ.items() if key != "NO_COLOR"}
    return subprocess.Popen(
        [sys.executable, "-m", "ratz", *map(str, arguments)],
        env=inherited | {"TERM": "xterm-256color"} | variables,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@pytest.mark.parametrize("name", ["ruebenratz", "ratzzia"])
def test_a_whole_game_by_numbers(name, record, tmp_path):
    board = tmp_path / "short.toml"
    board.write_text(CLASSIC.read_text().replace("goal = 25", "goal = 4"))
    options = ["--board", board] if name == "ratzzia" else []
    result = run(
        "play", name, *options, "--seats", "Mia,medium", "--seed", 3, "--save", record, typed="1\n" * 2000
    )
    assert (result.status, ratz.load(record).is_over) == (0, True)
    assert re.search("(Mia|Medium bot) wins!", result.out)


def test_the_end_of_input_saves_and_the_game_resumes_with_the_same_dice(record):
    first = run("play", "ratzzia", "--seats", "Mia,Opa", "--seed", 7, "--save", record, typed=" ROLL \n")
    assert (first.status, f"ratz play {record}" in first.out) == (0, True)
    twin = ratz.new("ratzzia", seed=7)
    twin.play("roll")
    reroll = next(move for move in twin.legal_moves if move.startswith("reroll"))
    twin.play(reroll)
    assert "Mia>" in run("play", record, typed=f"{reroll}\nquit\n").out
    assert ratz.load(record).history == twin.history


def test_bad_lines_are_explained_and_undo_stops_at_a_throw(record):
    typed = "fly\n99\n²\n\nundo\n1\nundo\nhelp\nmoves\n"
    result = run("play", "ratzzia", "--seats", "A,B", "--seed", 1, "--save", record, typed=typed)
    assert "'fly' is not legal" in result.out
    assert "choose a move from 1 to 1" in result.out
    assert result.out.count("never back past a throw") == 1
    assert len(ratz.load(record).history) == 2


def test_real_dice_are_typed_in_and_can_be_corrected(record):
    typed = "flip 3\n9\nthrow 2\n1 4\n31\nundo\n2, 2\n"
    result = run("play", "ruebenratz", "--real-dice", "--seats", "A,B", "--save", record, typed=typed)
    assert "the possible numbers are 1, 2, 3" in result.out
    assert ratz.load(record).history == ["flip 3", "stalk 9", "throw 2", "dice 2 2"]
    assert "dice: typed in" in record.read_text()


def test_the_coach_gives_a_hint_and_a_bar(record):
    result = run("play", "ruebenratz", "--seed", 1, "--chances", "--save", record, typed="1\nhint\n")
    assert re.search(r"throw \d \(\w+ di\w+\): .*\d", result.out)
    assert "♥ 52% ★ 48%" in result.out


def hinted(record, *lines, board="winter"):
    typed = "\n".join(["roll", "1 2 3 4 6 6 6", "reroll 1", "1", *lines, ""])
    options = ("--seats", "Mia,Ben", "--real-dice", "--board", board, "--chances", "--save", record)
    return " ".join(run("play", "ratzzia", *options, typed=typed).out.split())


@pytest.mark.parametrize(
    ("line", "plans"), [("hint", 1), ("hint 3", 3), ("HINT place 6 cat", 1), ("hint 0", 0)]
)
def test_a_hint_prints_as_many_whole_plans_as_were_asked_for(record, line, plans):
    text = hinted(record, line)
    assert len(re.findall(r"place \d \w+, end[^:]*: [^(]+\(wins [\d.]+%\)", text)) == plans
    assert ("from 1 to 10 plans" in text) == (plans == 0)


def test_a_hint_about_a_move_names_the_victim(record):
    lines = "place 6 gobbler", "place 6 gobbler", "hint place 6 gobbler", "hint place 5 fives"
    text = hinted(record, *lines, board=CLASSIC)
    assert re.search(r"> place 6 gobbler, [^:]*steal 1 \(★ Ben\)", text)
    assert "'place 5 fives' is not legal" in text


def test_a_new_board_is_learnt_and_the_terminal_says_so(record, tmp_path, monkeypatch):
    monkeypatch.setenv("RATZ_DATA_DIR", str(tmp_path))
    monkeypatch.setattr("ratz.bots.ratzzia.learnt._unsaved", {})
    result = run("play", "ratzzia", "--board", TRIAL, "--seats", "Mia,easy", "--save", record)
    assert "Learning the board “Trial” for 2 players" in result.err


def test_names_stay_text(record):
    result = run("play", "ruebenratz", "--seats", "[red]a:cat:\x1b[2J,李", "--save", record)
    assert "[red]a:cat:\ufffd[2J" in result.out
    assert "\x1b" not in result.out


def test_an_existing_file_is_not_overwritten(record):
    record.write_text("precious")
    assert run("play", "ratzzia", "--save", record).status == 2
    assert record.read_text() == "precious"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "chess"], "no game 'chess'"),
        (["play", "gone.ratz"], "can't read gone.ratz"),
        (["play", "ratzzia", "--players", 6], "2 to 5 players"),
        (["replay", CLASSIC], "not a game record"),
    ],
)
def test_bad_input_exits_with_a_message(arguments, cause):
    result = run(*arguments)
    assert (result.status, cause in result.err) == (2, True)


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_saves_and_leaves_quietly(record):
    with start("play", "ruebenratz", "--seats", "Mia,Opa", "--save", record) as process:
        process.stdin.write(b"flip 4\n")
        process.stdin.flush()
        next(line for line in process.stdout if b"throw 2" in line)
        process.send_signal(signal.SIGINT)
        rest = process.stdout.read().decode()
    assert (process.returncode, "Traceback" in rest, "Saved." in rest) == (130, False, True)
    assert ratz.load(record).history[0] == "flip 4"


@pytest.mark.skipif(os.name == "nt", reason="starts the command with POSIX signal settings")
@pytest.mark.parametrize(("variables", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_no_color_is_obeyed(variables, coloured, record):
    with start(
        "play", "ruebenratz", "--seats", "A,B", "--save", record, FORCE_COLOR="1", **variables
    ) as process:
        out = process.communicate(b"")[0]
    assert bool(re.search(rb"\x1b\[(\d+;)*[39]\d[;m]", out)) == coloured


def test_replay_steps_forward_back_and_to_a_move():
    out = run("replay", DATA / "records" / "format-1-ruebenratz.ratz", typed="\n\nb\n100\nq\n").out
    assert re.findall(r"Move (\d+) of 402", out) == ["0", "1", "2", "1", "100"]


@pytest.mark.parametrize("name", ["ruebenratz", "ratzzia"])
@pytest.mark.parametrize("ply", [0, 1, 40])
def test_any_move_of_a_replay_is_played_on_from_with_dice_of_its_own(name, ply):
    source = DATA / "records" / f"format-1-{name}.ratz"
    original, before = ratz.load(source), source.read_bytes()
    result = run("replay", source, typed=f"9999\np\n{ply}\np\n1\nquit\n")
    assert "The game is over here" in result.out
    saved = ratz.load(re.search(r"To go on: ratz play (\S+)", result.out)[1])
    record = saved.to_record()
    assert (saved.history[:ply], len(saved.history) > ply) == (original.history[:ply], True)
    assert (record.seed_from, record.fairness, record.typed) == (original.at(ply).throws, None, False)
    assert record.seed != original.to_record().seed
    assert [seat.level for seat in saved.seats].count(None) == 1
    assert source.read_bytes() == before


def test_replay_without_input_tells_the_whole_game():
    out = run("replay", DATA / "records" / "format-1-ratzzia.ratz").out
    assert "The cat comes out!" in out
    assert out.rstrip().endswith("Seat 1 wins!")


def test_a_tilde_that_names_no_user_is_part_of_the_name(record, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run("play", "ruebenratz", "--seats", "A,B", "--save", record, typed="save ~mine.ratz\n")
    assert (result.status, ratz.load("~mine.ratz").name) == (0, "ruebenratz")
    result = run("simulate", "ruebenratz", "--bots", "~mine.py:Bot")
    assert (result.status, "there is no file '~mine.py'" in result.err) == (2, True)


def test_save_asks_before_it_replaces_another_file(record, tmp_path):
    other = tmp_path / "other.ratz"
    other.write_text("precious")
    result = run("play", "ruebenratz", "--seats", "A,B", "--save", record, typed=f"save {other}\nsave\n")
    assert ("exists" in result.out, other.read_text()) == (True, "precious")
    run("play", record, typed=f"save {other}\n" * 2)
    assert other.read_text() == record.read_text()


def test_a_move_is_saved_before_it_is_told(record, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("ratz.terminal.screen.story", interrupt)
    result = run("play", "ratzzia", "--seats", "random,Mia", "--save", record)
    assert (result.status, ratz.load(record).history[:1]) == (130, ["roll"])


def test_the_board_is_named_and_our_numbers_are_owned_up_to_once(record):
    ours, position = "are ours, not the printed ones", ratz.new("ratzzia").position
    played = run("play", "ratzzia", "--seats", "A,B", "--save", record, typed="roll\n1\n").out
    for out in (played, run("replay", record).out, run("analyse", position).out):
        assert (out.count("Ratzzia on Harvest"), out.count(ours)) == (1, 1)
    own = run("play", "ratzzia", "--seats", "A,B", "--board", CLASSIC, "--save", record.with_stem("own")).out
    assert "Ratzzia on Pantry" in own
    assert ours not in own
