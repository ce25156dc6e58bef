"""Trying a decision again, and playing on from a move."""

import pytest

from ratz import coach, games
from ratz.tables import actions, records, wire
from ratz.tables.coaching import practice, study
from tests.samples import PLACING, POOR_PLACEMENT
from tests.tables.host import Device, refused


def play_on(device, **request):
    host = device.host
    created = host.run(practice.play_on(host.registry, device.table, device.token, wire.PlayOn(**request)))
    return Device(host, created.id, created.token)


def attempt(device, ply, *moves):
    answer = device.host.run(practice.attempt(device.table, wire.Attempt(ply=ply, moves=moves)))
    return wire.Outcome.model_validate_json(answer)


def finish(device):
    while not (state := device.state()).is_over:
        device.play(coach.analyse(device.table.position.game).moves[0].move)
    return state


def test_an_attempt_is_graded_when_the_placement_ends_and_changes_nothing(host):
    me = host.table("ratzzia", board="winter", dice="typed")
    before, ply = me.play(*PLACING, *POOR_PLACEMENT), len(PLACING)
    game = me.table.position.game
    assert attempt(me, ply).legal_moves == game.at(ply).legal_moves
    half = attempt(me, ply, POOR_PLACEMENT[0])
    assert (half.grade, half.events[0].type, half.view) == (None, "place", game.at(ply + 1).view())
    whole = attempt(me, ply, *POOR_PLACEMENT)
    assert (whole.grade.played.plan, whole.legal_moves) == (list(POOR_PLACEMENT), [])
    assert whole.grade.cost == pytest.approx(coach.review(game).decisions[-1].cost, abs=1e-6)
    assert me.state() == before


@pytest.mark.parametrize(
    ("ply", "moves", "code"),
    [
        (9, [], "bad_request"),
        (-1, [], "bad_request"),
        (1, [], "not_now"),
        (5, [], "not_now"),
        (2, ["hop cw"], "illegal_move"),
        (2, ["throw 1", "dice 3"], "illegal_move"),
        (4, ["hop ccw", "throw 1"], "bad_request"),
    ],
)
def test_an_attempt_is_one_decision_that_was_made(host, ply, moves, code):
    me = host.table(dice="typed")
    me.play("flip 0", "stalk 3", "throw 1", "dice 1", "hop cw")
    assert refused(attempt, me, ply, *moves) == code


def test_without_hints_a_running_game_gets_no_coach_by_either_way(host):
    me = host.table(hints=False)
    me.play("flip 0")
    assert refused(attempt, me, 0) == "hints_off"
    assert refused(play_on(me, ply=2, seat=0).do, host.advice.hint) == "hints_off"


def test_playing_on_neither_reuses_nor_reveals_the_dice_of_a_running_table(host):
    me = host.table("ratzzia")
    copies = [play_on(me, ply=0, seat=0) for _ in range(4)]
    secret = me.table.setup.secret
    assert len({secret.root, *(copy.table.setup.secret.root for copy in copies)}) == 5
    assert len({device.play("roll").history[1] for device in (me, *copies)}) > 1
    assert all(copy.state().fairness is None for copy in copies)


def test_the_record_and_the_dice_check_claim_no_proof_and_a_rematch_has_one(host):
    source = host.table(seats=["medium", "easy"], hints=False)
    history = source.state().history
    me = play_on(source, ply=40, seat=1)
    host.restart()
    state = finish(me)
    assert (state.history[:40], state.played_on_from, me.listed()[me.id].played_on_from) == (
        history[:40],
        40,
        40,
    )
    assert [(seat.kind, seat.level) for seat in state.seats] == [("bot", "medium"), ("human", None)]
    text = records.file_of(me.table)[1]
    assert "dice: unknown" in text
    assert games.from_text(text).history == state.history
    assert wire.Verification.model_validate_json(host.run(study.verify_dice(me.table))).verdict == "unproven"
    again = Device(host, me.do(actions.rematch).id, me.token).state()
    assert (again.played_on_from, again.fairness is None) == (None, False)
    assert source.state().history == history
    assert refused(lambda: play_on(source, ply=len(history), seat=0)) == "not_now"


def test_a_game_goes_on_with_its_house_rules_from_a_throw_that_is_due(host):
    seats = [{"kind": "human", "name": "Mia", "head_start": 1}, {"kind": "human", "name": "Opa"}]
    request = wire.NewTable(game="ruebenratz", seats=seats, settings={"dice": "typed"}, carrots=5)
    created = host.run(actions.create(host.registry, None, request))
    source = Device(host, created.id, created.token)
    source.play("flip 0", "stalk 3", "throw 1", "dice 1")
    state = play_on(source, ply=2, moves=["throw 2"], seat=0, level="hard").state()
    assert (state.history[2], len(state.history[3].split()), state.scores) == ("throw 2", 3, [1, 0])
    assert [(seat.name, seat.level) for seat in state.seats] == [("Mia", None), (None, "hard")]
    assert refused(lambda: play_on(source, ply=3, moves=["dice 3"], seat=0)) == "illegal_move"
    assert refused(lambda: play_on(source, ply=2, seat=2)) == "bad_request"
