"""The site's engine takes a backup's games and files. web/tests/backup has the tests of the file itself."""

import json

import pytest

from tests.browser.harness.site import MemoryDatabase, NativeEngine
from tests.samples import DATA

PEOPLE = [{"kind": "human"}, {"kind": "human"}]
FIRST_GAMES = json.loads((DATA / "browser" / "backup-1.json").read_bytes())["games"]


@pytest.fixture
def engine():
    with NativeEngine() as running:
        yield running


@pytest.fixture
def tablet():
    with NativeEngine() as running:
        yield running


def backup_of(engine):
    database = engine.database
    return [{"entry": dict(entry), "changes": database.changes(entry["id"])} for entry in database.entries()]


def restore(engine, pieces):
    return engine.call(
        "restore", pieces=[each if isinstance(each, str) else json.dumps(each) for each in pieces]
    )


def play(engine, table_id, *choices):
    """Makes the legal move with each of these indexes."""
    state = engine.call("state", id=table_id)
    for choice in choices:
        move = state["legal_moves"][choice]
        state = engine.call("move", id=table_id, seq=state["seq"], move=move)
    return state["history"]


def histories(engine):
    return sorted(play(engine, table["id"]) for table in engine.call("list")["tables"])


@pytest.mark.parametrize("dice", ["fair", "typed"])
def test_restoring_goes_forwards_only_and_keeps_both_of_two_ways(engine, tablet, dice):
    table_id = engine.call("create", game="ruebenratz", seats=PEOPLE, settings={"dice": dice})["id"]
    early = backup_of(engine)
    one_way = play(engine, table_id, 0)
    late = backup_of(engine)
    with NativeEngine() as phone:
        assert [restore(phone, each) for each in (early, late, early)] == [["restored"]] * 2 + [["unwanted"]]
        assert histories(phone) == [one_way]

    restore(tablet, early)
    other_way = play(tablet, table_id, 1)
    assert [restore(tablet, late) for _ in range(2)] == [["restored"], ["unwanted"]]
    assert histories(tablet) == sorted([one_way, other_way])
    assert len({table["identity"] for table in tablet.call("list")["tables"]}) == 1

    assert sorted(restore(engine, backup_of(tablet))) == ["restored", "unwanted"]
    assert histories(engine) == histories(tablet)


def test_a_changed_setting_makes_no_second_game(engine, tablet):
    table_id = engine.call("create", game="ruebenratz", seats=PEOPLE)["id"]
    restore(tablet, backup_of(engine))
    tablet.call("changeSettings", id=table_id, hints=False)
    further = play(engine, table_id, 0, 0)
    assert [restore(tablet, backup_of(engine)) for _ in range(2)] == [["restored"], ["unwanted"]]
    assert histories(tablet) == [further]


def test_an_old_backup_brings_no_twin_of_a_game_that_came_back_further_on(engine, tablet):
    table_id = engine.call("create", game="ruebenratz", seats=PEOPLE)["id"]
    play(engine, table_id, 0)
    old = backup_of(engine)
    away = tablet.call("import", file=engine.call("record", id=table_id).encode())["id"]
    further = play(tablet, away, 0, 0)
    engine.call("import", file=tablet.call("record", id=away).encode())
    assert restore(engine, old) == ["unwanted"]
    assert histories(engine) == [further]


def test_a_guided_game_and_one_on_view_come_back_unlisted(engine, tablet):
    engine.call("create", game="ruebenratz", seats=PEOPLE, settings={"tutorial": True})
    engine.call("import", file=(DATA / "records" / "format-1-ruebenratz.ratz").read_bytes(), on_view=True)
    assert restore(tablet, backup_of(engine)) == ["unwanted"] * 2
    assert tablet.database.contents() == engine.database.contents()
    assert tablet.call("list")["tables"] == []


def test_a_file_is_added_only_where_there_is_none(engine):
    pieces = [{"file": "bots/a.npz", "data": data} for data in ("AAEC", "AwQF", "not base64")]
    assert restore(engine, pieces) == ["restored", "unwanted", "damaged"]
    assert engine.database.contents()["files"] == [{"name": "bots/a.npz", "data": "AAEC"}]


def test_the_first_backup_format_restores_what_the_first_storage_held(engine):
    stored = json.loads((DATA / "browser" / "indexeddb-1.json").read_bytes())
    assert restore(engine, FIRST_GAMES) == ["restored"] * 2
    with NativeEngine(MemoryDatabase(**stored)) as original:
        assert engine.call("list") == original.call("list")
        assert histories(engine) == histories(original)


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ("hop cw", "hop up"),
        ('"kept": 0', '"kept": "none"'),
        ('"updated":', '"updated": NaN, "was":'),
        ('"updated":', '"updated": "x", "was":'),
        ('"changes": [', '"changes": [], "were": ['),
        ('"entry"', '"entri"'),
    ],
)
def test_a_damaged_game_keeps_no_other_out(engine, sound, damaged):
    other, game = FIRST_GAMES
    assert restore(engine, [json.dumps(game).replace(sound, damaged, 1), "7", other]) == [
        "damaged",
        "damaged",
        "restored",
    ]
    assert list(engine.database.tables) == [other["entry"]["id"]]
