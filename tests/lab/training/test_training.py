"""Learning by self-play, and the command that runs it."""

import dataclasses
import json

import numpy as np
import pytest

import ratz
from ratz.bots.ratzzia import network_for
from ratz.bots.ratzzia.exam import Exam
from ratz.bots.ratzzia.network import load_network
from ratz.bots.ratzzia.searcher import Searcher
from ratz.bots.ratzzia.self_play import SelfPlay
from ratz.bots.ratzzia.weight_files import trained_network
from ratz.cli import main
from ratz.core.engine import setup_of, state_of
from ratz.games import rules_for
from ratz.games.ratzzia.board import load_board
from ratz.kernels.ratzzia.learning import features, updates
from ratz.kernels.ratzzia.search import entry as searches
from ratz.kernels.ratzzia.search.workspace import new_record, new_workspace
from ratz.lab.training import trainer
from ratz.lab.training.rules_of_thumb import rules_of_thumb
from ratz.lab.training.units import with_idle_units_reset, with_units
from tests.bots.ratzzia.positions import odd_network, searcher
from tests.samples import TRIAL

BOARD = load_board(TRIAL)


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("RATZ_DATA_DIR", str(tmp_path))


def run(capsys, *words):
    with pytest.raises(SystemExit) as stop:
        main(["train", "--board", str(TRIAL), *words])
    return stop.value.code, *capsys.readouterr()


def targets(chances, luck):
    """The first seat's, in a game of two."""
    trace, examples = np.zeros(len(chances), searches.TURN), np.zeros(len(chances), updates.EXAMPLE)
    trace["chances"][:, :2] = [(chance, 1 - chance) for chance in chances]
    trace["luck"][:, :2] = [(gain, -gain) for gain in luck]
    updates.remember(trace["state"][:1].copy(), trace, 0.5, examples, 0)
    assert examples["target"].sum(axis=1) == pytest.approx(1)
    return examples["target"][:, 0]


def test_targets_are_lambda_returns_without_the_luck():
    assert targets([0.6, 1.0], [0.1, 0.3]) == pytest.approx([(0.6 + 0.7) / 2 - 0.1, 0.7])


def test_a_target_stays_a_chance_whatever_the_luck():
    assert targets([1.0], [-0.2]) == pytest.approx([1])


def turns_of(network, rules, games=10):
    """Each seat's chances by this network, and its units' inputs, in games between rules of thumb."""
    thumbs = Searcher(rules.setup, rules_of_thumb(rules.setup))
    memory, chances, inputs = new_workspace(), [], []
    for dice in range(games):
        for state in thumbs.play_out(rules.first_state, dice, 60)["state"][:-1]:
            searches.appraise(rules.setup, network.block, memory, np.array([state]))
            chances.append(memory["chances"][0, :2].copy())
            inputs.extend(memory["sums"][0, :2] + memory["sums"][0, features.SHARED])
    return np.array(chances), np.array(inputs)


def test_idle_units_fire_again_after_a_reset_and_the_judgement_stays():
    rules, network = rules_for("ratzzia", 2, load_board("winter")), trained_network(load_board("winter"), 2)
    weights = network.weights.copy()
    weights[np.isin(network.rows, features.OWN_WAIT), 60:] -= 50
    network = dataclasses.replace(network, weights=weights)
    before, idle = turns_of(network, rules)
    after, reset = turns_of(with_idle_units_reset(network, rules), rules)
    assert (idle > 0).any(axis=0).sum() < 64
    assert (reset > 0).any(axis=0).sum() > 120
    assert abs(after - before).mean() < 0.01


def test_large_steps_leave_the_units_firing():
    rules = rules_for("ratzzia", 2, load_board("winter"))
    play = SelfPlay(rules, with_units(rules_of_thumb(rules.setup), rules, 128, 1), seed=1)
    while play.turns < 6000:
        play.advance(3e-3)
    assert (turns_of(play.network(), rules)[1] > 0).any(axis=0).sum() > 105


def test_slopes_agree_with_small_changes_to_the_weights():
    game = ratz.new("ratzzia", 3, board=TRIAL)
    network = odd_network(game)
    search, table = searcher(game, network), network.block["rows"][0]
    example, learner = np.zeros(1, updates.EXAMPLE), new_record(updates.LEARNER)
    example["state"], example["target"][0, 0] = state_of(game), 1
    updates.study(setup_of(game), network.block, new_workspace(), learner, example, 0, 1, 1, 0)
    slopes = learner["slope"][0]
    assert all(slopes[rows].any() for rows in (features.GAP, features.DEEP_INPUT, features.DEEP_OUTPUT))
    for weight in zip(*np.nonzero(slopes[:, :6]), strict=True):
        losses = []
        for change in (0.002, -0.004):
            table[weight] += change
            losses.append(-np.log(search.appraise(state_of(game))[0]))
        table[weight] += 0.002
        assert (losses[0] - losses[1]) / 0.004 == pytest.approx(slopes[weight], abs=1e-3)


def test_a_little_self_play_beats_the_rules_of_thumb():
    rules = rules_for("ratzzia", 2, BOARD)
    thumbs = rules_of_thumb(rules.setup)
    play = SelfPlay(rules, with_units(thumbs, rules, 32, 1), seed=1)
    while play.games < 300:
        play.advance(2e-3 * (1 - play.games / 300))
    exams = Exam(rules, play.network(), thumbs), Exam(rules, thumbs, play.network())
    for exam in exams:
        while len(exam.results) < 150:
            exam.step()
    assert [exam.is_passed for exam in exams] == [True, False]
    assert exams[0].share > 0.55


@pytest.fixture
def _passing(monkeypatch):
    monkeypatch.setattr(Exam, "is_passed", True)


@pytest.mark.usefixtures("_passing")
def test_the_command_trains_every_player_count_and_the_bots_use_it(capsys):
    status, out, _ = run(capsys, "--minutes", "0.004", "--json")
    assert status == 0
    trained = json.loads(out)["networks"]
    assert [(each["players"], each["kept"]) for each in trained] == [(count, True) for count in range(2, 6)]
    assert network_for(ratz.new("ratzzia", 4, board=TRIAL)).games == trained[2]["games"] > 0


@pytest.mark.usefixtures("_passing")
def test_an_interrupted_run_keeps_its_games_and_is_finished_by_the_next(capsys, monkeypatch):
    before, advance = network_for(ratz.new("ratzzia", 2, board=TRIAL)), SelfPlay.advance

    def some_games(self, rate):
        if self.games == 30:
            raise KeyboardInterrupt
        advance(self, rate)

    with monkeypatch.context() as patch:
        patch.setattr(SelfPlay, "advance", some_games)
        status, _, err = run(capsys, "--players", "2")
    assert status == 130
    assert "again" in err
    cut = trainer.draft_for(BOARD, 2)
    assert cut.games == before.games + 30
    assert cut.seconds + cut.seconds_left == pytest.approx(before.seconds + 300)
    assert trained_network(BOARD, 2) is None

    assert run(capsys, "--players", "2", "--minutes", "0.002")[0] == 0
    assert trained_network(BOARD, 2).games > cut.games
    assert trainer.draft_for(BOARD, 2) is None


@pytest.mark.parametrize("words", [("--units", "8"), ("--fresh",)])
def test_weaker_weights_replace_nothing(capsys, monkeypatch, words):
    monkeypatch.setenv("RATZ_LESSON_SECONDS", "1")
    path = trainer.weights_path(load_board("winter"), 2)
    trained_network(load_board("winter"), 2).save(path)
    good = path.read_bytes()
    status, out, _ = run(capsys, "--board", "winter", "--players", "2", "--minutes", "0.001", *words)
    assert (status, "The old ones stay" in out, path.read_bytes()) == (0, True, good)


@pytest.mark.usefixtures("_passing")
def test_python_trains_a_board_given_as_a_dict(tmp_path):
    training = ratz.train(
        BOARD.to_data() | {"name": "<b>"}, players=3, minutes=0.001, output=tmp_path / "own"
    )
    (network,) = training.to_data()["networks"]
    assert load_network(network["file"]).games == network["games"] > 0
    assert isinstance(training, ratz.Training)
    assert "Training on &lt;b&gt;" in training._repr_html_()


def test_a_second_training_at_once_is_refused(capsys):
    answers = []

    def meanwhile(*_):
        answers.append(answers or run(capsys, "--players", "2", "--minutes", "0.001"))

    ratz.train(BOARD, players=2, minutes=0.001, progress=meanwhile)
    assert (answers[0][0], "another run" in answers[0][2]) == (2, True)


@pytest.mark.usefixtures("_passing")
def test_damaged_weights_are_set_aside(capsys):
    path = trainer.weights_path(BOARD, 2)
    path.parent.mkdir()
    path.write_text("not weights")
    assert run(capsys, "--players", "2", "--minutes", "0.001")[0] == 0
    assert path.with_suffix(".damaged").read_text() == "not weights"
    assert load_network(path).games > 0


@pytest.mark.parametrize("words", [("--minutes", "0"), ("--minutes", "nan"), ("--players", "6")])
def test_bad_options_are_refused(capsys, words):
    assert run(capsys, *words)[0] == 2
