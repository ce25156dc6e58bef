import json

import ratz
from ratz.coach import RolloutJob
from tests.commands.running import run

HOPPING = "ruebenratz 3p yyyyyoyyysyyyyyy 5,5,5 0,0,0 b hop 13"


def test_analyse_prints_plans_and_data():
    assert "hop cw" in run("analyse", HOPPING).out
    found = json.loads(run("analyse", *HOPPING.split(), "--json").out)
    assert found["moves"][0]["plan"] == ["hop cw"]
    assert len(found["win_chances"]) == 3


def test_analyse_plays_plans_out():
    assert "The coach's plan is the best." in run("analyse", HOPPING, "--rollout").out
    found = json.loads(run("analyse", HOPPING, "--also", "hop ccw", "--json").out)["rollout"]
    assert [(each["plan"], each["standing"]) for each in found["plans"]] == [
        (["hop cw"], "best"),
        (["hop ccw"], "worse"),
    ]


def test_an_interrupted_rollout_prints_what_it_has_found(monkeypatch):
    step = RolloutJob.step

    def interrupted(job):
        if job.so_far.playouts == 8:
            raise KeyboardInterrupt
        return step(job)

    monkeypatch.setattr(RolloutJob, "step", interrupted)
    assert "not been told apart. Playouts of each plan: 8." in run("analyse", HOPPING, "--rollout").out


def test_analyse_names_the_cause_of_a_refusal():
    result = run("analyse", HOPPING.replace("13", "14"))
    assert result.status == 2
    assert "faces from 1 to 3" in result.err


def test_play_starts_at_a_position_and_prints_it(tmp_path):
    path = tmp_path / "game.ratz"
    out = run(
        "play", "--position", HOPPING, "--seats", "Mia,Opa", "--save", path, typed="position\nquit\n"
    ).out
    game = ratz.load(path)
    assert game.position in out
    assert game.legal_moves == ["hop cw", "hop ccw"]
    assert game.to_move == 1
