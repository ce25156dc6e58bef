"""The engine in a browser, on the WebAssembly kernels, answers as the native one does."""

import json
from pathlib import Path

import pytest

from ratz.bots.levels import LEVELS
from scripts.build_site import sources
from tests import samples
from tests.samples import DATA, SETUPS
from tests.site import answers
from tests.site.harness import ProbeError

PLAYTHROUGHS = sorted(DATA.glob("playthroughs/*.jsonl"))
RECORDS = sorted(DATA.glob("records/*.ratz"))
# WebAssembly can't fuse a multiplication with an addition, so the networks round differently.
ROUNDING = 1e-4


@pytest.fixture(scope="module")
def engine(new_probe):
    probe = new_probe()
    probe.start()
    probe.copy(
        Path(answers.__file__), Path(samples.__file__), *PLAYTHROUGHS, *RECORDS, *DATA.glob("boards/*")
    )
    return probe


def natively(function, *arguments):
    return json.loads(json.dumps(function(*arguments)))


def roughly(data):
    if isinstance(data, dict):
        return {key: roughly(value) for key, value in data.items()}
    if isinstance(data, list):
        return [roughly(value) for value in data]
    return pytest.approx(data, abs=ROUNDING) if isinstance(data, float) else data


def test_every_module_can_be_imported(engine):
    names = list(sources.for_browsers(sources.read_modules()))
    found = engine.python(f"import importlib\nsum(bool(importlib.import_module(name)) for name in {names})")
    assert found == len(names) > 0


@pytest.mark.parametrize("path", PLAYTHROUGHS, ids=lambda path: path.stem)
def test_playthroughs(engine, path):
    _, *steps, last = map(json.loads, path.read_text().splitlines())
    expected = [[step["to_move"], step["scores"], step.get("food"), step["legal"]] for step in steps]
    assert engine.call(answers.playthrough, path.name) == [expected, last["winners"]]


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_stored_records(engine, path):
    assert engine.call(answers.record, path.name) == natively(answers.record, path.name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_users_files_are_decoded(engine, encoding):
    assert engine.call(answers.decoded, encoding) == answers.decoded("utf-8")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("name", "players"), SETUPS)
def test_bots(engine, name, players, level):
    # Ratzzia's expert takes seconds for a whole game, so it plays only one.
    most_moves = 25 if (name, level) == ("ratzzia", "expert") and players > 2 else 400
    question = (answers.bots_game, name, players, level, most_moves)
    assert engine.call(*question) == natively(*question)


def test_bots_on_another_board(engine):
    question = (answers.bots_game, "ratzzia", 3, "hard", 200, 1, "winter")
    assert engine.call(*question) == natively(*question)


@pytest.mark.parametrize(("name", "players"), SETUPS)
def test_the_coach(engine, name, players):
    question = (answers.coaching, name, players, 8)
    assert engine.call(*question) == roughly(natively(*question))


@pytest.mark.parametrize(("name", "players"), [("ratzzia", 2), ("ruebenratz", 4)])
def test_rollouts(engine, name, players):
    assert engine.call(answers.rollout, name, players) == roughly(natively(answers.rollout, name, players))


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        ("entry.start(setup)", "takes 2 arguments"),
        ("entry.start(setup, setup)", "wants an array"),
        ("entry.start(setup, np.zeros(4, STATE)[::2])", "not C-contiguous"),
        ("entry.start(setup, np.frombuffer(bytes(STATE.itemsize), STATE))", "read-only"),
        ("entry.hop_target(1, 2, 'left')", "cannot be interpreted as an integer"),
        ("effects.pips(1)", "not declared with entry_point"),
    ],
)
def test_a_wrong_call_is_an_exception_and_no_crash(engine, call, complaint):
    engine.python(
        "import numpy as np\n"
        "from ratz.kernels.ruebenratz.rules import effects, entry\n"
        "from ratz.kernels.ruebenratz.rules.state import SETUP, STATE\n"
        "setup = np.array([(2,)], SETUP)"
    )
    with pytest.raises(ProbeError, match=complaint):
        engine.python(call)
    assert engine.python("entry.hop_target(15, 3, 0)") == 2
