import json

import pytest

import ratz
from ratz.core.errors import PositionError
from ratz.games.ratzzia.board import board_from_text
from ratz.tables import actions, records, wire
from ratz.tables.coaching import positions, study
from ratz.tables.refusals import Refusal, refusal_for
from tests.samples import DATA
from tests.tables.host import Device

SNACK = DATA / "boards" / "snack.toml"
SHORT = "ruebenratz 2p ooyoooysooooyooo 3,10 3,2 b dice xx"


def table(host, position, kinds=("bot", "bot"), **fields):
    seats = [{"kind": kind} for kind in kinds]
    request = wire.NewTable(game=position.split()[0], seats=seats, position=position, **fields)
    created = host.run(actions.create(host.registry, None, request))
    return Device(host, created.id, created.token)


def test_a_game_from_a_position_survives_restart_and_import_and_its_dice_check_out(host):
    first = table(host, SHORT.upper())
    host.restart()
    found = json.loads(host.run(study.verify_dice(first.table)))
    assert found["verdict"] == "verified"
    assert found["throws"][0]["seat"] == 1
    assert json.loads(host.run(study.replay(first.table)))["view"]["scores"] == [3, 2]
    _, text = records.file_of(first.table)
    created = host.run(actions.import_record(host.registry, None, text.encode()))
    assert records.file_of(Device(host, created.id).table)[1] == text


def test_a_rematch_is_a_whole_game_of_the_same_length(host):
    first = table(host, SHORT)
    second = Device(host, first.do(actions.rematch).id, first.token)
    text = records.file_of(second.table)[1]
    assert "carrots: 9\n" in text
    assert "position" not in text


def test_typed_dice_wait_for_the_throw_that_is_due(host):
    device = table(host, SHORT, ("human", "human"), settings={"dice": "typed", "turn_seconds": 30})
    assert device.state().chance.count == 2
    assert device.table.position.turn == 1


def test_the_position_finds_its_built_in_board_and_refuses_another(host):
    text = ratz.new("ratzzia", board="winter").position
    assert table(host, text, ("human", "human")).state().view["board"]["name"] == "Winter"
    for position, fields, reason in [
        (text, {"board": "pantry"}, "board"),
        (text, {"kinds": ["bot"] * 3}, "players"),
        ("ruebenratz 2p oooooooooooooooo 1,2 8,7 a over 1", {}, "over"),
    ]:
        with pytest.raises(PositionError) as refused:
            table(host, position, **fields)
        problem = refusal_for(refused.value).problem
        assert (problem.code, problem.params["reason"]) == ("bad_position", reason)


def test_a_draft_is_checked_on_its_own_board_and_judged_without_a_table(host):
    jobs, text = host.registry.ports.jobs, ratz.new("ratzzia", 3, board="winter").position
    draft = wire.PositionDraft(game="ratzzia", position=text.replace("0,0,0", "0,99,0", 1))
    found = host.run(positions.check(jobs, draft))
    assert (found.position, found.start, found.board) == (None, text, "winter")
    assert found.problem.params == {"reason": "won", "seat": 1, "goal": 25}
    advice = json.loads(
        host.run(positions.judge(host.registry, wire.PositionDraft(game="ruebenratz", position=SHORT)))
    )
    game = ratz.new("ruebenratz", position=SHORT, dice="manual")
    assert advice["win_chances"] == ratz.analyse(game).win_chances


def test_a_decision_is_tried_in_a_position_without_a_table(host):
    def tried(*moves, position="ruebenratz 2p oyyoyyyysyyyyyyy 6,0 0,1 a hop 2"):
        request = wire.PositionAttempt(game="ruebenratz", position=position, moves=list(moves))
        return wire.Outcome.model_validate_json(host.run(positions.attempt(host.registry, request)))

    assert (tried().legal_moves, tried().grade) == (["hop cw", "hop ccw"], None)
    assert (tried("hop cw").grade.verdict, tried("hop cw").view["scores"]) == ("best", [1, 1])
    assert tried("hop ccw").grade.better.move == "hop cw"
    with pytest.raises(Refusal, match="past the end of one decision"):
        tried("hop cw", "stalk 1")
    with pytest.raises(Refusal, match="Nobody has anything to decide"):
        tried("dice 1 1", position=SHORT)


@pytest.mark.parametrize("board", ["harvest", "pantry", SNACK])
@pytest.mark.parametrize("rules", [{}, {"goal": 12, "nudge": True}, {"head_start": [5, 0, 0]}])
def test_every_position_of_a_game_opens_with_its_house_rules(host, board, rules):
    game = ratz.new("ratzzia", 3, seed=1, board=board, **rules)
    player, steps = ratz.bot("random", seed=1), {}
    while not game.is_over and len(game.history) < 400:
        game.play(player.choose(game))
        steps[game.view()["phase"]] = game.position
    own = SNACK.read_text(encoding="utf-8") if board is SNACK else None
    for text in steps.values():
        draft = wire.PositionDraft(game="ratzzia", position=text, board=own)
        found = host.run(positions.check(host.registry.ports.jobs, draft))
        assert (found.position, found.view["board"]) == (text, game.view()["board"])
        assert board_from_text(found.board) == game.board


@pytest.mark.parametrize("goal", [None, 40, 400])
def test_a_tables_position_brings_its_board_only_if_it_cannot_find_that(host, goal):
    request = wire.NewTable(game="ratzzia", seats=[{"kind": "human"}] * 3, board="winter", goal=goal)
    created = host.run(actions.create(host.registry, None, request))
    device = Device(host, created.id, created.token)
    device.play("roll")

    draft = wire.PositionDraft.model_validate_json(host.run(positions.at_table(device.table)))

    assert (draft.board is None) == (goal != 400)
    assert table(host, draft.position, ["human"] * 3, board=draft.board).state().view == device.state().view


def test_a_table_without_hints_keeps_its_position_from_the_coach(host):
    device = table(host, SHORT, ("human", "human"), settings={"hints": False})
    with pytest.raises(Refusal, match="Hints are turned off"):
        host.run(positions.at_table(device.table))
