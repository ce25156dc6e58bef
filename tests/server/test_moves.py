"""Moves, undo, typed dice and bots."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import ratz
from ratz import bots
from tests.samples import CLASSIC
from tests.server.harness import Device, checked_state, refusal, serving

TWO_DICE = CLASSIC.read_text().replace("dice = 7", "dice = 2")


def test_a_double_tap_makes_one_move(site):
    table = site.table("ratzzia")
    with ThreadPoolExecutor() as pool:
        responses = list(pool.map(lambda _: table.post("moves", move="roll", seq=0), range(4)))
    assert sorted(response.status_code for response in responses) == [200, 409, 409, 409]
    assert len(table.state().history) == 2


def test_a_repeated_last_move_of_a_turn_is_stale_not_forbidden(site):
    host = site.table("ratzzia", ["human", "open"], board=TWO_DICE, dice="typed")
    host.stranger().join()
    state = host.play("roll", "dice 3 4", "place 3 cat", "end")
    assert state.to_move == 1
    assert refusal(host.post("moves", move="end", seq=state.seq - 1)) == (409, "stale")


def test_only_the_seats_holder_moves(site):
    host = site.table(seats=["human", "open"])
    guest, before = host.stranger().join(), host.state()
    assert refusal(host.stranger().try_move("flip 1")) == (401, "no_token")
    assert refusal(Device(site, host.id, site.table().token).try_move("flip 1")) == (403, "not_allowed")
    assert refusal(guest.try_move("flip 1")) == (403, "not_your_turn")
    assert host.state() == before


@pytest.mark.parametrize("move", ["hop cw", "flip 16", "stalk 3", "", "flip 1\nstalk 2"])
def test_an_illegal_move_changes_nothing(site, move):
    table = site.table()
    before = table.state()
    assert refusal(table.try_move(move)) == (422, "illegal_move")
    assert table.state() == before


def test_a_move_may_be_typed_loosely(site):
    assert site.table().play("  FLIP   5 ").history[0] == "flip 5"


def test_no_move_follows_the_end(finished):
    assert refusal(finished.try_move("throw 1")) == (422, "illegal_move")


def test_undo_takes_back_a_placement_but_never_a_throw(site):
    host = site.table("ratzzia", ["human", "open"])
    guest = host.stranger().join()
    rolled = host.play("roll")
    assert not rolled.can_undo
    assert refusal(host.try_undo()) == (409, "not_now")
    placed = host.play(f"place {rolled.view['rolled'][0]} cat")
    assert (placed.can_undo, guest.state().can_undo) == (True, False)
    assert refusal(guest.try_undo()) == (409, "not_now")
    undone = checked_state(host.try_undo())
    assert (undone.history, undone.view, undone.events) == (rolled.history, rolled.view, [])
    assert undone.seq == placed.seq + 1
    assert refusal(host.post("undo", seq=placed.seq)) == (409, "stale")
    assert not host.play(placed.history[-1], "end").can_undo


def test_the_same_dice_are_there_after_an_undo_and_a_restart(database):
    with serving(database) as site:
        table = site.table("ratzzia")
        rolled = table.play("roll")
        table.play(f"place {rolled.view['rolled'][0]} cat")
        table.try_undo()
    with serving(database) as site:
        state = table.at(site).state()
        assert (state.history, state.seq, state.can_undo) == (rolled.history, rolled.seq + 2, False)


def test_typed_dice_are_asked_for_checked_and_can_be_corrected(site):
    table = site.table(dice="typed")
    state = table.play("flip 5")
    assert (state.to_move, state.chance.word, state.fairness) == (None, "stalk", None)
    assert refusal(table.try_move("stalk 5")) == (422, "illegal_move")
    table.play("stalk 9", "throw 2", "dice 3 3")
    assert checked_state(table.try_undo()).chance.count == 2
    assert table.play("dice 3 1").history[-1] == "dice 1 3"
    assert "dice: typed in" in table.get("record").text


def test_a_thinking_bot_holds_up_no_other_table(site, monkeypatch):
    thinking, done = threading.Event(), threading.Event()

    def think(_, game):
        thinking.set()
        done.wait()
        return game.legal_moves[0]

    monkeypatch.setattr(bots.Bot, "choose", think)
    slow = site.table(seats=["expert", "human"])
    thinking.wait()
    try:
        assert site.table().play("flip 1").seq == 1
        assert slow.state().history == []
    finally:
        done.set()
    slow.until(lambda state: state.to_move == 1)


@pytest.mark.parametrize("game", ["ruebenratz", "ratzzia"])
def test_bots_finish_a_game_whose_record_loads(site, tmp_path, game):
    table = site.table(game, ["medium", "medium"])
    with table.live() as live:
        state = live.until("state", lambda state: state.is_over)
    (tmp_path / "game").write_bytes(table.get("record").content)
    loaded = ratz.load(tmp_path / "game")
    assert (loaded.history, loaded.view(), loaded.winners) == (state.history, state.view, state.winners)
