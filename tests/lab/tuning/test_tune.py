"""Whole searches on the small test board."""

import json
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from ratz import RatzError, Tuning, tune
from ratz.bots.ratzzia.learnt import network_for
from ratz.games.ratzzia.board import Column, Space, load_board, parse_board
from ratz.lab.balance.measures import MEASURES
from ratz.lab.tuning.racing import Race
from ratz.lab.tuning.trials import Trial
from tests.commands.running import run
from tests.samples import DATA, TRIAL

BOARD = load_board(TRIAL)
SMALL = {"players": [2], "games": 6, "candidates": 2, "workers": 1}
COMMAND = ("tune", TRIAL, "--players", 2, "--games", 6, "--candidates", 2, "--workers", 1)
SAMPLE = DATA / "tuning" / "format-1.resume"


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("RATZ_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def unbroken():
    return tune(BOARD, rounds=2, **SMALL).to_data()


def test_a_search_feeds_a_hungry_board_and_stops_when_it_has(monkeypatch):
    monkeypatch.setenv("RATZ_LESSON_SECONDS", "1.5")
    guard = Column("guard", (Space("any"), Space("=")), power="safeguard")
    hungry = replace(BOARD, nudge=False, columns=(guard, Column("shelf", (Space("any", 1),))))
    free = [f"{name}=any" for name in MEASURES if name != "turns"]
    result = tune(hungry, **SMALL, ranges=[*free, "turns=..13"], pins=["guard", "spaces"], rounds=12)
    assert result.before[2].measures["turns"].low > 13 >= result.after[2].measures["turns"].rate
    assert result.rounds < 12
    assert result.board.columns[0] == guard
    assert replace(result.board, columns=hungry.columns) == replace(hungry, name="Trial (tuned)")
    assert "12 of 12 ranges met, from 11" in result.to_text()


def test_an_interrupted_search_keeps_its_board_and_ends_as_an_unbroken_one(monkeypatch, unbroken):
    run_round = Race.run_round

    def one_round(self, search, candidates):
        if search.rounds:
            raise KeyboardInterrupt
        return run_round(self, search, candidates)

    with monkeypatch.context() as patch:
        patch.setattr(Race, "run_round", one_round)
        stopped = run(*COMMAND, "--rounds", 2)
    assert (stopped.status, "Round 1" in stopped.out, "again" in stopped.err) == (130, True, True)
    assert "unchecked" in stopped.out
    assert "±" not in stopped.out
    assert load_board("trial-tuned.toml").name.startswith("Trial")

    resumed = run(*COMMAND, "--rounds", 2, "--json")
    assert "Round 0" not in resumed.err
    assert json.loads(resumed.out) == unbroken
    assert load_board("trial-tuned.toml").to_data() == unbroken["after"]["board"]


def test_processes_find_the_same(unbroken):
    assert tune(BOARD, rounds=2, **SMALL | {"workers": 2}).to_data() == unbroken


def test_a_cluster_finds_the_same(unbroken):
    distributed = pytest.importorskip("distributed")
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None, "host": "127.0.0.1"}
    with distributed.LocalCluster(processes=False, protocol="tcp://", **options) as cluster:
        assert tune(BOARD, rounds=2, scheduler=cluster.scheduler_address, **SMALL).to_data() == unbroken


@pytest.mark.parametrize("version", [1, 2])
def test_a_stored_search_goes_on(version):
    file, seen = shutil.copy(SAMPLE.with_stem(f"format-{version}"), "old.resume"), []
    stored = json.loads(zipfile.ZipFile(file).read("search.json"))
    result = tune(BOARD, rounds=2, checkpoint=file, found=seen.append, **SMALL)
    assert (stored["rounds"], seen[0].rounds, result.rounds, result.tried) == (1, 1, 2, 4)
    assert seen[0].board.columns == parse_board(stored["board"]).columns
    assert json.loads(zipfile.ZipFile(file).read("search.json"))["format"] == 2


def test_the_check_covers_the_first_bots_as_well_as_the_searchs_own(monkeypatch):
    """The search's bots are made to hunt far more, which must not pass for a change in the board."""
    run_trial = Trial.run

    def run_with_habit(trial):
        outcome = run_trial(trial)
        if not np.array_equal(trial.network.weights, network_for(BOARD, 2).weights):
            outcome.census.sums["hunts"] += 100 * trial.counted
        return outcome

    monkeypatch.setattr(Trial, "run", run_with_habit)
    result = tune(BOARD, rounds=1, **SMALL)
    before, after = (figures[2].measures["hunts"] for figures in (result.before, result.after))
    assert abs(after.rate - before.rate) < 50 < min(before.margin, after.margin)
    assert isinstance(result, Tuning)
    assert "Hunts a game" in result._repr_html_()


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"pins": ["cat"]}, "pins"), ({"ranges": ["turns=5..6"]}, "ranges"), ({"players": [2, 3]}, "players")],
)
def test_another_search_is_not_taken_for_the_stored_one(change, cause):
    with pytest.raises(RatzError, match=f"differs from this one in its {cause}"):
        tune(BOARD, rounds=2, checkpoint=shutil.copy(SAMPLE, "old.resume"), **SMALL | change)
    assert Path("old.resume").read_bytes() == SAMPLE.read_bytes()


@pytest.mark.parametrize("size", [0, 900])
def test_a_damaged_resume_file_is_replaced_only_on_request(size):
    Path("trial-tuned.toml.resume").write_bytes(SAMPLE.read_bytes()[:size])
    refused = run(*COMMAND, "--rounds", 1)
    assert (refused.status, "damaged" in refused.err, "--fresh" in refused.err) == (2, True, True)
    assert run(*COMMAND, "--rounds", 1, "--fresh").status == 0


def test_a_designers_edits_to_the_result_are_not_overwritten():
    run(*COMMAND, "--rounds", 1)
    out = Path("trial-tuned.toml")
    edited = out.read_bytes().replace(b"goal = 24", b"goal = 20")
    out.write_bytes(edited)
    refused = run(*COMMAND, "--rounds", 2, "--fresh")
    assert (refused.status, "another file" in refused.err, out.read_bytes()) == (2, True, edited)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("--minutes", "nan"), "more than no time"),
        (("--rounds", 0), "rounds must be"),
        (("--players", 6), "2 to 5"),
        (("--pin", "food,spaces"), "everything is pinned"),
        (("--out", TRIAL, "--fresh"), "would replace the board"),
        (("--out", "missing/best.toml"), "folder is missing"),
    ],
)
def test_bad_options_are_refused_before_any_work(words, cause):
    refused = run(*COMMAND, *words)
    assert (refused.status, list(Path().iterdir())) == (2, [])
    assert cause in refused.err
