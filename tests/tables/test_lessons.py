"""A host learns a new board by itself, beside the games at its tables."""

import dataclasses
import json

import pytest

from ratz.bots.ratzzia import learnt
from ratz.bots.ratzzia.exam import Exam
from ratz.bots.ratzzia.network import network_from_bytes
from ratz.games.ratzzia.board import load_board
from ratz.tables import lesson_files, wire
from ratz.tables.coaching import readiness, study
from ratz.tables.ports import Unavailable
from tests.samples import TRIAL
from tests.tables.host import MemoryHost

BOARD = load_board(TRIAL)


@pytest.fixture(autouse=True)
def _only_the_host_learns(tmp_path, monkeypatch):
    monkeypatch.setenv("RATZ_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("RATZ_LESSON_SECONDS", "0.05")
    monkeypatch.setattr(learnt, "first_lesson", lambda *_: pytest.fail("a job stopped to learn"))


@pytest.fixture
def host():
    with MemoryHost() as made:
        yield made


def prepare(host, board=BOARD, players=2):
    request = wire.Preparation(game="ratzzia", players=players, board=board.to_toml())
    return host.run(readiness.before_table(host.registry, request))


def stored(host, ending):
    return {name: data for name, data in host.registry.ports.files.items() if name.endswith(ending)}


def weights(host):
    (data,) = stored(host, ".npz").values()
    return network_from_bytes(data, "it")


def step(host, until):
    while not until():
        host.call(host.jobs.waiting.pop(0))


def with_dice(count):
    return dataclasses.replace(BOARD, dice=count)


def test_people_move_during_the_lesson_and_the_bot_after_it(host):
    host.jobs.held.add("lesson")
    mia = host.table("ratzzia", ["human", "expert"], board=BOARD.to_toml())
    assert mia.do(lambda table, _: readiness.at_table(table)).waiting_for == "lesson"
    while (state := mia.state()).to_move == 0:
        move = wire.Move(move=state.legal_moves[0], seq=state.seq)
        assert json.loads(mia.do(study.tutor, move))["grade"] is None
        mia.play(move.move)
    assert mia.state().to_move == 1
    host.release()
    assert mia.state().to_move == 0
    assert mia.do(lambda table, _: readiness.at_table(table)).waiting_for is None
    assert wire.Hint.model_validate_json(mia.do(host.advice.hint)).plans
    assert json.loads(host.run(host.advice.review(mia.table)))["seats"]


def test_a_random_bot_and_a_built_in_board_need_no_lesson(host):
    host.jobs.held.add("lesson")
    mia = host.table("ratzzia", ["random", "human"], board=BOARD.to_toml())
    host.wait(2)
    assert mia.state().to_move == 1
    assert prepare(host, dataclasses.replace(load_board("winter"), goal=15)).waiting_for is None
    assert not host.jobs.waiting


@pytest.mark.parametrize("is_better", [True, False])
def test_idle_time_goes_on_to_weights_that_replace_the_first_only_if_they_pass(host, monkeypatch, is_better):
    monkeypatch.setattr(Exam, "is_passed", is_better)
    host.jobs.held.add("lesson")
    prepare(host)
    step(host, lambda: stored(host, ".npz"))
    first = weights(host)
    assert prepare(host).waiting_for is None
    host.release()
    assert (weights(host).games > first.games) == is_better
    assert not stored(host, ".draft")
    host.restart()
    host.jobs.held.add("lesson")
    assert prepare(host, dataclasses.replace(BOARD, goal=BOARD.goal - 2)).waiting_for is None
    assert not host.jobs.waiting


def test_a_restart_goes_on_from_the_latest_draft(host, monkeypatch):
    monkeypatch.setenv("RATZ_LESSON_SECONDS", "0.5")
    host.jobs.held.add("lesson")
    step(host, lambda: prepare(host).progress > 0.6)
    before = prepare(host).progress
    host.restart()
    assert before - 0.2 < prepare(host).progress <= before


def test_damaged_and_unwritable_files_only_cost_a_lesson(host, monkeypatch):
    prepare(host)
    files = host.registry.ports.files
    files.update(dict.fromkeys(files, b"\xff"))
    host.restart()

    async def refuse(*_):
        raise Unavailable("full")

    monkeypatch.setattr(files, "write_file", refuse)
    assert prepare(host).waiting_for == "lesson"
    assert prepare(host).waiting_for is None


def test_the_boards_used_least_lately_give_way():
    with MemoryHost(learnt_boards=2) as host:
        for dice in (3, 4, 3, 5):
            prepare(host, with_dice(dice))
            host.restart()
        host.jobs.held.add("lesson")
        assert [prepare(host, with_dice(dice)).waiting_for for dice in (3, 4, 5)] == [None, "lesson", None]


def test_boards_that_the_editor_passes_through_push_no_weights_out(monkeypatch):
    monkeypatch.setattr(lesson_files, "MOST_DRAFTS", 1)
    with MemoryHost(learnt_boards=1) as host:
        prepare(host)
        kept = stored(host, ".npz")
        monkeypatch.setenv("RATZ_LESSON_SECONDS", "0.5")
        host.jobs.held.add("lesson")
        for dice in (3, 5, 6):
            host.wait(5)
            step(host, lambda dice=dice: prepare(host, with_dice(dice)).progress > 0.15)
        assert (stored(host, ".npz"), len(stored(host, ".draft"))) == (kept, 1)


def test_learning_rests_when_it_has_had_its_share_of_the_hour(monkeypatch):
    monkeypatch.setenv("RATZ_LESSON_SECONDS", "60")
    with MemoryHost(learning_seconds_per_hour=1) as host:
        prepare(host)
        rested = prepare(host).progress
        assert 0 < rested == prepare(host).progress < 1
        for _ in range(60):
            host.wait(3600)
            if prepare(host).progress > rested:
                break
        assert rested < prepare(host).progress < 1
