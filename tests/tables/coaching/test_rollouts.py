"""Who may have plans played out, and how that work shares the host."""

import asyncio
import json

import pytest

from ratz import coach
from ratz.tables import actions, slow_jobs, wire
from ratz.tables.coaching import positions, study, work
from tests.tables.host import refused


def ask(device, **request):
    return json.loads(device.do(device.host.advice.rollout_at_table, wire.RolloutRequest(**request)))


def begin(host, device, **request):
    asking = host.advice.rollout_at_table(device.table, device.device, wire.RolloutRequest(**request))
    return host.call(asyncio.ensure_future, asking)


@pytest.fixture
def slow(host, monkeypatch):
    """A table whose rollouts take one step at a time."""
    monkeypatch.setattr(work, "_JOB_SECONDS", 0)
    player = host.table(seats=["human"] * 3, dice="typed")
    player.play("flip 0", "stalk 3")
    host.jobs.held.add("review")
    return player


def test_the_present_goes_with_hints_and_the_past_with_the_review(host):
    first = host.table(seats=["human", "open"])
    guest, _ = first.join(), first.play("flip 3")
    assert ask(first) == coach.rollout(first.table.position.game).to_data()
    assert refused(ask, guest) == "not_your_turn"
    assert ask(guest, ply=0)["exact"]
    assert [refused(ask, first, ply=ply) for ply in (1, 3, -1)] == ["not_now", "bad_request", "bad_request"]
    assert refused(ask, first, also=[["throw 1", "dice 3"]]) == "illegal_move"
    first.do(actions.change_settings, wire.SettingsChange(hints=False))
    assert [refused(ask, first, ply=ply) for ply in (0, None)] == ["hints_off", "hints_off"]


def test_it_tells_how_it_stands_pauses_unasked_and_goes_on(host, slow):
    asked = begin(host, slow)
    for _ in range(9):
        host.call(host.jobs.waiting.pop())
    host.wait(study.PROGRESS_SECONDS)
    so_far = json.loads(asked.result())
    assert (so_far["playouts"], so_far["finished"], len(so_far["plans"])) == (4, False, 2)
    game = slow.table.position.game
    slow.play("throw 1")  # A move doesn't wait for it.
    host.wait(study.ROLLOUT_LINGER_SECONDS)
    host.call(host.jobs.waiting.pop())
    assert not host.jobs.waiting
    host.release()
    calls, found = host.jobs.calls, ask(slow, ply=2)
    assert found == coach.rollout(game).to_data()
    assert host.jobs.calls - calls == 2 * (found["playouts"] - 4)


def test_one_table_cannot_take_all_the_room(host, slow, monkeypatch):
    monkeypatch.setattr(slow_jobs, "RUNNING_FOR_ONE", 1)
    first, twin, other = begin(host, slow), begin(host, slow), begin(host, slow, ply=0)
    elsewhere = begin(host, host.table())
    assert (refused(other.result), len(host.jobs.waiting)) == ("too_many", 2)
    host.release()
    assert first.result() == twin.result() != elsewhere.result()


def test_a_position_needs_no_table(host):
    position = "ruebenratz 2p yyyyybyyyyysyyyy 5,5 0,0 a hop 13"
    request = wire.PositionRollout(game="ruebenratz", position=position, also=[["hop cw"]])
    found = json.loads(host.run(positions.rollout(host.registry, host.advice, request)))
    assert sorted(plan["plan"][0] for plan in found["plans"]) == ["hop ccw", "hop cw"]
