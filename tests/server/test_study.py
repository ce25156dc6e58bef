"""Replay, import and the coach."""

import threading

import pytest

import ratz
from ratz import coach, games
from ratz.server.startup.precompiler import Precompiler
from ratz.tables import operations, wire
from tests.server.harness import Device, refusal
from tests.server.process import wait_for


def test_a_replay_leads_to_any_move(finished):
    whole = wire.Replay.model_validate(finished.get("replay").json())
    part = wire.Replay.model_validate(finished.get("replay?start=10&stop=12").json())
    view = whole.view
    for event in whole.events:
        view = view | event.view if event.ply < 10 else view
    assert whole.moves == finished.state().history
    assert whole.movers[:4] == [0, None, 0, None]
    assert (part.view, part.moves) == (view, whole.moves[10:12])
    assert part.events == [event for event in whole.events if event.ply in (10, 11)]
    assert refusal(finished.get("replay?start=99999")) == (422, "bad_request")


def test_a_hint_is_the_coachs_analysis_for_the_player_to_move_only(site):
    host = site.table(seats=["human", "open"])
    guest = host.stranger().join()
    host.play("flip 3")
    hint = wire.Hint.model_validate(host.get("hint").json())
    analysis = ratz.analyse(games.from_text(host.get("record").text))
    assert hint.moves == analysis.moves
    assert refusal(guest.get("hint")) == (403, "not_your_turn")
    assert refusal(host.get("hint?ply=0")) == (409, "not_now")


def test_without_hints_the_coach_is_silent_until_the_end(site):
    table = site.table(hints=False)
    for route in ("hint", "chances", "review"):
        assert refusal(table.get(route)) == (403, "hints_off")
    table.patch("settings", win_bar=True)
    chances = wire.Chances.model_validate(table.stranger().get("chances").json())
    assert (chances.exact, chances.win_chances[0]) == (True, pytest.approx(0.516888, abs=1e-4))


def test_anyone_may_study_a_finished_game(finished):
    spectator = finished.stranger()
    review = wait_for(lambda: spectator.get("review").json())
    assert review["history"] == finished.state().history
    assert spectator.get("hint?ply=2").json()["win_chances"] == pytest.approx(review["win_chances"][2])


def test_a_slow_review_is_worked_out_once_while_the_client_asks_again(site, monkeypatch):
    done, calls, review = threading.Event(), [], coach.ReviewJob.result
    monkeypatch.setattr(operations, "REVIEW_WAIT_SECONDS", 0.01)
    monkeypatch.setattr(coach.ReviewJob, "result", lambda job: calls.append(done.wait()) or review(job))
    table = site.table()
    statuses = [table.get("review").status_code for _ in range(2)]
    assert table.get("review?progress=true").json() == {"progress": 1.0}
    done.set()
    wait_for(lambda: table.get("review").status_code == 200)
    assert (statuses, len(calls)) == ([202, 202], 1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_finished_game_comes_back_whole_from_its_record(site, finished, encoding):
    record = finished.get("record").text
    copy = site.device(site.post("api/tables/import", content=record.replace("\n", "\r\n").encode(encoding)))
    assert copy.get("record").text == record
    assert copy.get("verify").json()["verdict"] == "verified"
    assert copy.listed()[copy.id].status == "over"
    rematch = Device(site, copy.post("rematch").json()["id"], copy.token).state()
    assert rematch.fairness.contributions == []


def test_an_unfinished_game_from_python_goes_on_without_a_claim_about_its_dice(site, tmp_path):
    game = ratz.new("ratzzia", seed=1)
    game.play("roll")
    game.save(tmp_path / "game")
    table = site.device(site.post("api/tables/import", content=(tmp_path / "game").read_bytes()))
    state = table.play(next(move for move in game.legal_moves if move.startswith("reroll")))
    assert (state.history[:2], len(state.history), state.fairness) == (game.history, 4, None)
    assert games.from_text(table.get("record").text).history == state.history
    assert table.get("verify").json()["verdict"] == "unproven"


def test_a_bad_record_is_refused_with_its_line(site, finished):
    lines = finished.get("record").text.splitlines()
    response = site.post("api/tables/import", content="\n".join(lines[:30]))
    assert (refusal(response), response.json()["params"]) == ((422, "bad_record"), {"line": 30})


def test_a_first_start_says_that_it_compiles_and_how_far_it_is():
    precompiler = Precompiler()
    precompiler.rules.set()
    assert [precompiler.delay_for(game).progress for game in ("ruebenratz", "ratzzia")] == [1 / 3, 1 / 5]
    assert precompiler.delay_for("ratzzia").waiting_for == "compiler"
    precompiler.finished.set()
    assert precompiler.delay_for("ratzzia") is None
