import json

import pytest

import ratz
from ratz.tables import actions, records, wire
from ratz.tables.coaching import study
from tests.samples import TRIAL
from tests.tables.host import Device


def table(host, game="ruebenratz", head_start=(0, 0), **fields):
    seats = [
        {"kind": "bot", "level": "medium", "name": f"Bot {seat}", "head_start": score}
        for seat, score in enumerate(head_start)
    ]
    created = host.run(actions.create(host.registry, None, wire.NewTable(game=game, seats=seats, **fields)))
    return Device(host, created.id, created.token)


def first_scores(device):
    seats, scores = device.state().seats, device.table.position.game.at(0).scores
    return {seat.name: score for seat, score in zip(seats, scores, strict=True)}


def test_a_head_start_follows_its_player_through_restart_rematch_and_import(host):
    first = table(host, head_start=(0, 2, 1), carrots=9)
    host.restart()
    second = Device(host, first.do(actions.rematch).id, first.token)
    _, text = records.file_of(second.table)
    assert "carrots: 9\nhead start: 2 1 0\n" in text
    created = host.run(actions.import_record(host.registry, None, text.encode()))
    imported = Device(host, created.id, created.token)
    third = Device(host, imported.do(actions.rematch).id, created.token)
    for device in (first, second, imported, third):
        assert first_scores(device) == {"Bot 0": 0, "Bot 1": 2, "Bot 2": 1}
        assert sum(device.state().scores) == 9


def test_the_dice_of_a_short_game_check_out(host):
    assert json.loads(host.run(study.verify_dice(table(host, carrots=5).table)))["verdict"] == "verified"


def test_a_head_start_is_held_against_the_goal_of_the_table(host):
    with pytest.raises(ratz.RatzError, match="the goal is 10"):
        table(host, "ratzzia", (10, 0), goal=10)


def test_a_board_is_named_but_never_read_from_the_hosts_disk(host, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("winter", "mine"):
        (tmp_path / name).write_bytes(TRIAL.read_bytes())
    assert host.table("ratzzia", board="Winter").state().view["board"]["name"] == "Winter"
    assert host.table("ratzzia").state().view["board"]["name"] == "Harvest"
    with pytest.raises(ratz.BoardError, match="no built-in board 'mine'"):
        host.table("ratzzia", board="mine")
