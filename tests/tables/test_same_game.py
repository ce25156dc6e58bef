"""A game is the same game wherever it goes."""

import dataclasses
import json
import re

import pytest

import ratz
from ratz.core.record import TableNotes
from ratz.core.record.writing import format_record
from ratz.games import parse_record
from ratz.tables import actions, records, wire
from ratz.tables.coaching import practice
from ratz.tables.model import tokens
from ratz.tables.model.changes import DAY
from tests.samples import DATA
from tests.tables.host import Device, MemoryHost, refused


@pytest.fixture
def server():
    with MemoryHost() as other:
        yield other


def record(device):
    return records.file_of(device.table)[1]


def bring(host, token, text, **options):
    imported = host.run(actions.import_record(host.registry, token, text.encode(), **options))
    return Device(host, imported.id, imported.token), imported.outcome


def play_on(device, count, choice=0):
    for _ in range(count):
        game = device.table.position.game
        chance = game.chance
        device.play(chance.move([chance.options[0]] * chance.count) if chance else game.legal_moves[choice])
    return device.state().history


def without_notes(text):
    """As earlier releases wrote it."""
    return format_record(dataclasses.replace(parse_record(text), notes=TableNotes()))


@pytest.mark.parametrize("dice", ["fair", "typed"])
def test_a_game_goes_away_and_comes_back_as_one_with_its_date_and_settings(host, server, dice):
    home = host.table(dice=dice, hints=False, win_bar=True, turn_seconds=90)
    play_on(home, 3)
    settings, early, played = home.state().settings, record(home), host.clock.now()
    server.wait(3 * DAY)
    away, outcome = bring(server, None, early)
    assert (outcome, away.state().settings, away.listed()[away.id].updated) == ("new", settings, played)
    further = play_on(away, 4)
    host.wait(9 * DAY)

    back, outcome = bring(host, home.token, record(away))
    assert (outcome, back.state().history, back.state().settings) == ("further", further, settings)
    for text in (record(away), early):
        again, outcome = bring(host, home.token, text)
        assert (again.id, outcome) == (back.id, "known")
    assert {key: table.updated for key, table in home.listed().items()} == {back.id: server.clock.now()}


def test_two_ways_are_both_kept_and_each_goes_on_by_itself(host, server):
    home = host.table(dice="typed")
    away, _ = bring(server, None, record(home))
    ways = [play_on(home, 1, 0), play_on(away, 1, 1)]
    assert bring(host, home.token, record(away))[1] == "parted"
    ways[1] = play_on(away, 2)
    assert bring(host, home.token, record(away))[1] == "further"
    listed = home.listed()
    assert sorted(home.at(key).state().history for key in listed) == sorted(ways)
    assert len({table.identity for table in listed.values()}) == 1


def test_a_record_never_replaces_a_table_at_which_others_sit(host, server):
    mia = host.table(seats=["human", "open"])
    opa = mia.join()
    away, _ = bring(server, None, record(mia))
    play_on(away, 2)
    assert bring(host, mia.token, record(away))[1] == "parted"
    assert list(opa.listed()) == [mia.id]
    assert opa.state().history == []


def test_a_record_has_the_date_of_its_last_move(host):
    device = host.table()
    host.wait(60)
    device.finish()
    ended = int(host.clock.now())
    host.wait(DAY)
    device.rematch()
    assert parse_record(record(device)).notes.date == ended
    host.restart()
    assert parse_record(record(device)).notes.date == ended


def test_a_record_does_not_give_away_its_table(host):
    for dice in ("fair", "typed"):
        device = host.table(dice=dice)
        assert device.id not in record(device)


def test_a_rematch_and_a_game_played_on_are_other_games(host, server):
    first = host.table()
    first.finish()
    second = first.rematch()
    created = host.run(practice.play_on(host.registry, first.table, first.token, wire.PlayOn(ply=2, seat=0)))
    assert len({table.identity for table in first.listed().values()}) == 3
    assert second.listed()[second.id].played_on_from is None
    assert bring(server, None, record(first.at(created.id)))[0].state().played_on_from == 2


@pytest.mark.parametrize("path", sorted((DATA / "records").glob("*.ratz")), ids=lambda path: path.stem)
def test_every_format_imported_twice_is_one_game(host, path):
    text = path.read_text(encoding="utf-8")
    device, _ = bring(host, None, text)
    assert bring(host, device.token, text.replace("\n", "\r\n"))[1] == "known"
    (table,) = device.listed().values()
    assert table.from_position == ("position:" in text)


@pytest.mark.parametrize("dice", ["fair", "typed"])
def test_a_record_of_an_earlier_release_finds_its_table(host, server, dice):
    home = host.table(dice=dice, hints=False)
    play_on(home, 25)
    assert bring(host, home.token, without_notes(record(home)))[1] == "known"
    away, _ = bring(server, None, without_notes(record(home)))
    play_on(away, 2)
    identity = home.listed()[home.id].identity
    back, outcome = bring(host, home.token, without_notes(record(away)))
    assert (outcome, back.state().settings.hints) == ("further", False)
    assert [table.identity for table in home.listed().values()] == [identity]


def test_games_that_only_begin_alike_stay_apart(host):
    begun = host.table(dice="typed")
    play_on(begun, 2)
    other = host.table(dice="typed")
    play_on(other, 30)
    assert bring(host, begun.token, without_notes(record(other)))[1] == "new"
    assert len(begun.listed()) == 2


def test_a_game_played_on_in_python_comes_back_as_the_same(host, tmp_path):
    home, path = host.table(hints=False), tmp_path / "game.ratz"
    path.write_text(record(home), encoding="utf-8")
    game = ratz.load(path)
    game.play("flip 3")
    game.save(path)
    back, outcome = bring(host, home.token, path.read_text(encoding="utf-8"))
    assert (outcome, back.state().settings.hints) == ("further", False)


def test_an_old_game_is_kept_for_the_full_time_from_its_import(host, server):
    old = host.table(seats=["easy", "easy"])
    server.wait(100 * DAY)
    device, _ = bring(server, None, record(old))
    for days, count in ((29, 1), (2, 0)):
        server.wait(days * DAY)
        server.run(server.registry.erase_outdated(30))
        assert len(device.listed()) == count


def test_a_date_to_come_and_an_impossible_timer(host):
    text = record(host.table(turn_seconds=60))
    device, _ = bring(host, None, re.sub("date: ....", "date: 2999", text))
    assert device.listed()[device.id].updated == host.clock.now()
    assert refused(bring, host, None, text.replace("timer: 60", "timer: 0")) == "bad_record"


def test_a_game_on_view_stands_still_in_no_list_and_goes_after_a_day(host):
    text = format_record(ratz.new("ruebenratz", seed=1).to_record())
    text = text.replace("dice:", 'seat 0: "" bot easy\nseat 1: "" bot easy\ndice:')
    viewer, _ = bring(host, None, text, on_view=True)
    host.wait(10)
    state = viewer.state()
    assert (state.on_view, state.history, state.you.host, viewer.listed()) == (True, [], False, {})
    host.wait(DAY)
    host.run(host.registry.erase_outdated())
    assert refused(viewer.state) == "no_table"


def test_looking_at_a_game_further_on_changes_nothing(host, server):
    home = host.table()
    away, _ = bring(server, None, record(home))
    play_on(away, 2)
    assert bring(host, home.token, record(away), on_view=True)[0].state().on_view
    assert list(home.listed()) == [home.id]


def test_every_table_can_be_listed(host, monkeypatch):
    monkeypatch.setattr(actions, "LISTED_TABLES", 2)
    token, made = tokens.new_token(), []
    for _ in range(4):
        made.insert(0, host.table(token=token).id)
        host.wait(1)
    asked = (actions.list_tables(host.registry, tokens.hashed(token), start) for start in (0, 2))
    pages = [json.loads(host.run(each)) for each in asked]
    assert [page["more"] for page in pages] == [True, False]
    assert [table["id"] for page in pages for table in page["tables"]] == made
