"""Who may ask the coach, and what is worked out how often."""

import asyncio
import json

import pytest

from ratz import coach
from ratz.tables import actions, wire
from ratz.tables.coaching import study, work
from tests.samples import PLACING, POOR_PLACEMENT
from tests.tables.host import Device, refused


def test_during_play_a_hint_is_for_the_player_to_move_and_for_now(host):
    first = host.table(seats=["human", "open"])
    guest, state = first.join(), first.play("flip 3")
    hint = wire.Hint.model_validate_json(first.do(host.advice.hint))
    assert sorted(move.move for move in hint.moves) == sorted(state.legal_moves)
    assert (hint.moves[0].plan, hint.plans[0], hint.note) == ([hint.moves[0].move], hint.moves[0], None)
    assert refused(guest.do, host.advice.hint) == "not_your_turn"
    assert refused(first.do, host.advice.hint, 0) == "not_now"
    first.do(actions.change_settings, wire.SettingsChange(hints=False))
    assert refused(first.do, host.advice.hint) == "hints_off"
    assert refused(host.run, host.advice.review(first.table)) == "hints_off"
    assert refused(host.run, host.advice.win_chances(first.table)) == "hints_off"


def test_after_the_end_anyone_may_study_any_move(host):
    visitor = Device(host, host.table(seats=["medium", "medium"], hints=False).id)
    history = visitor.state().history
    assert wire.Hint.model_validate_json(visitor.do(host.advice.hint, 2)).ply == 2
    assert wire.Replay.model_validate_json(host.run(study.replay(visitor.table, 4))).moves == history[4:]
    check = wire.Verification.model_validate_json(host.run(study.verify_dice(visitor.table)))
    assert check.verdict == "verified"


@pytest.mark.parametrize("ply", [-1, 1])
def test_a_move_that_the_game_lacks_is_refused(host, ply):
    assert refused(host.run, study.replay(host.table().table, ply)) == "bad_request"


def test_a_review_is_worked_out_once_however_many_ask_or_give_up(host):
    table = host.table(seats=["medium", "medium"]).table
    host.jobs.held.add("review")
    gives_up, waits = (host.call(asyncio.ensure_future, host.advice.review(table)) for _ in range(2))
    host.call(gives_up.cancel)
    assert len(host.jobs.waiting) == 1
    host.release()
    assert waits.result() == host.run(host.advice.review(table))


def one_step(host):
    host.call(host.jobs.waiting.pop())


def test_a_review_tells_its_progress_pauses_unasked_and_goes_on(host, monkeypatch):
    monkeypatch.setattr(work, "_JOB_SECONDS", 0)
    table = host.table(seats=["medium", "medium"]).table
    host.jobs.held.add("review")
    asked = host.call(asyncio.ensure_future, host.advice.review_or_progress(table))
    for _ in range(3):
        one_step(host)
    host.wait(study.PROGRESS_SECONDS)
    assert asked.result() == {"progress": 3 / len(table.position)}
    host.wait(study.REVIEW_LINGER_SECONDS)
    one_step(host)
    assert not host.jobs.waiting
    host.release()
    calls = host.jobs.calls
    answer = host.run(host.advice.review_or_progress(table))
    assert json.loads(answer) == coach.review(table.position.game).to_data()
    assert host.jobs.calls - calls == len(table.position) - 3


def test_a_review_stops_when_its_game_is_erased(host, monkeypatch):
    monkeypatch.setattr(work, "_JOB_SECONDS", 0)
    table = host.table(seats=["medium", "medium"]).table
    host.jobs.held.add("review")
    asked = host.call(asyncio.ensure_future, host.advice.review(table))
    host.run(host.registry.erase(table.id))
    one_step(host)
    assert (refused(asked.result), host.jobs.waiting) == ("no_table", [])


def caution(device, move, seq=None):
    request = wire.Move(move=move, seq=device.table.seq if seq is None else seq)
    return wire.Caution.model_validate_json(device.do(study.tutor, request)).grade


def test_the_tutor_warns_of_a_blunder_only_and_under_the_rules_for_hints(host):
    first = host.table(seats=["human", "open"], dice="typed")
    guest, state = first.join(), first.play("flip 0", "stalk 3", "throw 1", "dice 3")
    grade = caution(first, "hop ccw")
    assert (grade.verdict, grade.better.move, caution(first, "hop cw")) == ("blunder", "hop cw", None)
    assert first.state() == state
    assert refused(caution, guest, "hop ccw") == "not_your_turn"
    assert refused(caution, first, "throw 1") == "illegal_move"
    assert refused(caution, first, "hop ccw", state.seq - 1) == "stale"
    first.do(actions.change_settings, wire.SettingsChange(hints=False))
    assert refused(caution, first, "hop ccw") == "hints_off"


def test_the_tutor_lets_a_placement_be_tried_out_until_it_ends(host):
    me = host.table("ratzzia", board="winter", dice="typed")
    me.play(*PLACING)
    assert caution(me, POOR_PLACEMENT[0]) is None
    me.play(*POOR_PLACEMENT[:-1])
    grade = caution(me, "end")
    assert (grade.ply, grade.played.plan) == (len(PLACING), list(POOR_PLACEMENT))


@pytest.mark.parametrize(("giving_up", "worked_out"), [(1, 1), (2, 0)])
def test_a_hint_is_dropped_when_its_last_asker_has_gone(host, monkeypatch, giving_up, worked_out):
    calls, analyse, player = [], study.coach.analyse, host.table()
    monkeypatch.setattr(study.coach, "analyse", lambda game: calls.append(game) or analyse(game))
    host.jobs.held.add("advice")
    askers = [host.call(asyncio.ensure_future, host.advice.hint(player.table, player.device)) for _ in "ab"]
    for asker in askers[:giving_up]:
        host.call(asker.cancel)
    host.release()
    assert len(calls) == worked_out
    assert wire.Hint.model_validate_json(player.do(host.advice.hint)).moves
    assert len(calls) == 1
