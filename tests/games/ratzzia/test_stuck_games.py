"""A cat row that could hold every die: refused for new games, while stored ones open and tell the truth."""

import json
from dataclasses import replace

import pytest

import ratz
from ratz.core.game import Game
from ratz.core.record import Seat
from ratz.games import rules_for
from ratz.games.ratzzia.board import Space, load_board, parse_board
from ratz.lab.balance import balance
from ratz.lab.tuning.edits import is_playable
from ratz.tables import actions, boards, wire
from ratz.tables.coaching import positions
from tests.commands.running import run
from tests.tables.host import Device, MemoryHost, refused

WINTER = load_board("winter")
TWO_DICE = replace(WINTER, dice=2)  # Cat rows of 6, 7, 9 and 9.
LONG_ROW = replace(WINTER, dice=4, cat=(Space("any"), *[Space("=")] * 9))
CAUSE = "the cat row: with 2 players it has 6 spaces, and the players have only 4 dice together"
INTO_THE_CAT_ROW = ["roll", "dice 1 1", "place 1 cat", "place 1 cat", "end", "roll", "dice 1 1", "end"]


def stored_game(moves=INTO_THE_CAT_ROW):
    game = Game(rules_for("ratzzia", 2, TWO_DICE), seed=None)
    for move in moves:
        game.play(move)
    return game


@pytest.fixture
def record(tmp_path):
    game = stored_game([*INTO_THE_CAT_ROW, "end", "end"])
    game.seats = [Seat(level="random")] * 2
    game.save(tmp_path / "stuck.ratz")
    return tmp_path / "stuck.ratz"


@pytest.mark.parametrize(("board", "counts"), [(TWO_DICE, [2, 3, 4]), (LONG_ROW, [2]), (WINTER, [])])
def test_only_the_player_counts_that_could_get_stuck_are_refused(board, counts):
    assert parse_board(board.to_toml()) == board
    assert [problem.params["players"] for problem in boards.check(board.to_data()).refusals] == counts
    for players in range(2, 6):
        assert boards.preview(boards.BoardTrial(board=board.to_toml(), players=players))["players"] == players
        assert is_playable(board, [players]) == (players not in counts)
        if players in counts:
            with pytest.raises(ratz.BoardError, match=f"with {players} players"):
                ratz.new("ratzzia", players, board=board)
        else:
            assert ratz.new("ratzzia", players, board=board).legal_moves == ["roll"]


def test_a_row_as_long_as_all_dice_ends_in_a_hunt():
    game = ratz.new("ratzzia", board=replace(TWO_DICE, cat=WINTER.cat[:4]), dice="manual")
    for move in INTO_THE_CAT_ROW:
        game.play(move)
    assert (game.is_stuck, game.legal_moves) == (False, ["roll"])


def test_the_lab_and_the_commands_name_the_cause(tmp_path):
    with pytest.raises(ratz.BoardError, match=CAUSE):
        ratz.simulate("ratzzia", bots=["random"] * 2, games=1, board=TWO_DICE)
    with pytest.raises(ratz.BoardError, match=CAUSE):
        balance(WINTER, other=TWO_DICE, players=[2])
    file = tmp_path / "board.toml"
    file.write_text(TWO_DICE.to_toml())
    played = run("play", "ratzzia", "--board", file)
    assert (played.status, CAUSE in " ".join(played.err.split())) == (2, True)
    assert CAUSE in run("board", "check", file).out
    checked = json.loads(run("board", "check", file, "--json").out)
    assert [each["players"] for each in checked["refusals"]] == [2, 3, 4]


def test_a_stored_game_opens_and_nobody_has_a_chance(record):
    game = ratz.load(record)
    stuck_from = len(INTO_THE_CAT_ROW)
    assert [game.at(ply).is_stuck for ply in range(11)] == [ply >= stuck_from for ply in range(11)]
    analysis = ratz.analyse(ratz.new("ratzzia", board=TWO_DICE, position=game.position))
    assert (analysis.win_chances, analysis.moves) == ([0, 0], [])


def test_the_terminal_stops_its_bots(record):
    assert "This game is stuck" in run("play", record).out
    assert len(ratz.load(record).history) == 10


def test_a_table_is_refused_and_a_stored_one_says_that_it_is_stuck(record):
    with MemoryHost() as host:
        assert refused(host.table, "ratzzia", board=TWO_DICE.to_toml()) == "bad_board"
        created = host.run(actions.import_record(host.registry, None, record.read_bytes()))
        host.restart()
        device = Device(host, created.id, created.token)
        listed = device.listed()[created.id]
        assert (listed.status, listed.halt) == ("over", "stuck")
        host.wait(60)
        state = device.state()
        assert (state.status, state.halt, state.is_over, len(state.history)) == ("over", "stuck", False, 10)
        assert refused(device.rematch) == "bad_board"
        host.run(actions.change_settings(device.table, device.device, wire.SettingsChange(win_bar=True)))
        assert refused(host.run, host.advice.win_chances(device.table)) == "not_now"
        draft = wire.PositionDraft.model_validate_json(host.run(positions.at_table(device.table)))
        assert host.run(positions.check(host.jobs, draft)).problem is None
        assert refused(host.run, positions.judge(host.registry, draft)) == "not_now"


def test_a_stored_table_plays_until_it_is_stuck(tmp_path):
    stored_game(INTO_THE_CAT_ROW[:-1]).save(tmp_path / "game.ratz")
    with MemoryHost() as host:
        created = host.run(actions.import_record(host.registry, None, (tmp_path / "game.ratz").read_bytes()))
        device = Device(host, created.id, created.token)
        assert device.listed()[created.id].halt is None
        assert device.play("end").halt == "stuck"
        assert refused(device.play, "end") == "not_now"
        assert device.undo().halt is None
