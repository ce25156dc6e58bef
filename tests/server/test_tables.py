"""Making, finding, listing and leaving tables."""

import contextlib
import shutil
import sqlite3
from pathlib import Path

import pytest

from ratz.tables import wire
from ratz.tables.operations import OPERATIONS
from scripts import wire_types
from tests.samples import TRIAL
from tests.server.harness import Device, refusal, serving
from tests.server.process import wait_for

TWO = [{"kind": "human"}, {"kind": "human"}]


def test_a_game_with_nothing_but_the_smallest_bodies(site):
    seats = [{"kind": "human", "name": "Mia"}, {"kind": "open"}, {"kind": "bot", "level": "easy"}]
    host = site.device(site.post("api/tables", json={"game": "ratzzia", "seats": seats}))
    assert (host.state().status, host.state().legal_moves) == ("lobby", [])
    assert refusal(host.try_move("roll")) == (409, "not_now")
    assert host.stranger().post("join", name="Opa").json().keys() == {"seat", "token"}
    state = host.play("roll")
    assert [seat.name for seat in state.seats] == ["Mia", "Opa", None]
    assert [move.split()[0] for move in state.history] == ["roll", "dice"]
    assert [event.type for event in state.events] == ["roll", "dice"]


def test_health(site):
    wait_for(lambda: site.get("healthz").status_code == 200)
    assert site.head("healthz").status_code == 200
    assert wire.Site.model_validate(site.get("api/site").json()).local_only


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess", "seats": TWO}, "game"),
        ({"game": "ratzzia"}, "seats"),
        ({"game": "ratzzia", "seats": TWO[:1]}, "2 to 5 players"),
        ({"game": "ruebenratz", "seats": TWO[:1] * 5}, "2 to 4 players"),
        ({"game": "ratzzia", "seats": [{"kind": "bot", "level": "best"}, *TWO]}, "seats.0.level"),
        ({"game": "ratzzia", "seats": TWO, "sead": 1}, "sead: Extra inputs"),
        ({"game": "ratzzia", "seats": [{"kind": "open", "goal": 1}, *TWO]}, "seats.0.goal: Extra inputs"),
        ({"game": "ratzzia", "seats": TWO, "goal": 0}, "goal"),
        ({"game": "ratzzia", "seats": TWO, "board": "name = "}, "line 1"),
        ({"game": "ruebenratz", "seats": TWO, "goal": 5}, "no house rule 'goal'"),
        ({"game": "ratzzia", "seats": [{"kind": "human", "name": "\x1b[2J"}, *TWO]}, "control"),
        ({"game": "ratzzia", "seats": [{"kind": "human", "name": "x" * 41}, *TWO]}, "40"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(site, body, cause):
    response = site.post("api/tables", json=body)
    assert refusal(response)[0] == 422
    assert cause in response.json()["detail"]


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"\xff\xfe\xfd", b"[" * 50_000, rb'{"name": "\ud800", "\ud800": 1}'], ids=len
)
@pytest.mark.parametrize("route", ["moves", "claim"])
def test_a_broken_body_is_refused(site, route, body):
    response = site.post(f"api/tables/{site.table().id}/{route}", content=body)
    assert refusal(response) in [(422, "bad_request"), (400, "bad_request")]


def test_curl_needs_no_content_type_and_words_may_be_in_capitals(site):
    body = '{"game": " Rübenratz", "seats": [{"kind": "Human"}, {"kind": "BOT", "level": "Easy"}]}'
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    assert (
        site.device(site.post("api/tables", content=body, headers=headers)).state().seats[1].level == "easy"
    )


@pytest.mark.parametrize(
    "name", ["莉莉", "سارة", "<img src=x>", "'); DROP TABLE--", "👩‍👧", '"--- moves ---']
)
def test_a_name_stays_text_through_the_list_the_record_and_back(site, name):
    table = site.table(seats=[{"kind": "human", "name": f" {name}\n"}, "human"])
    assert table.listed()[table.id].seats[0].name == name
    copy = site.device(site.post("api/tables/import", content=table.get("record").content))
    assert copy.state().seats[0].name == name


def test_an_own_board_with_house_rules(site):
    body = {"game": "ratzzia", "seats": TWO, "board": TRIAL.read_text(), "goal": 7, "nudge": False}
    board = site.device(site.post("api/tables", json=body)).state().view["board"]
    assert (board["goal"], board["nudge"]) == (7, False)
    assert board["name"] != site.table("ratzzia").state().view["board"]["name"]


@pytest.mark.parametrize("table_id", ["0" * 20, "nonsense", "%00"])
def test_an_unknown_table(site, table_id):
    assert refusal(Device(site, table_id).get()) == (404, "no_table")


def test_a_code_leads_to_its_table_however_it_is_spaced(site, finished):
    table = site.table(seats=["human", "open"])
    code = table.state().code
    assert site.get(f"api/codes/{code[:4]} - {code[4:]}").json() == {"id": table.id}
    assert refusal(site.get(f"api/codes/{finished.state().code}")) == (404, "no_code")


def test_a_qr_code_has_the_modules_that_segno_gives(site):
    import segno

    code = wire.QrCode.model_validate(site.post("api/qr", json={"text": "http://127.0.0.1/#/t/1"}).json())
    dark = set()
    for run in code.path.split("M")[1:]:
        x, y, length = map(int, run.partition("v")[0].replace("h", " ").split())
        dark |= {(x + step - 4, y - 4) for step in range(length)}
    matrix = segno.make_qr("http://127.0.0.1/#/t/1", error="m").matrix
    assert dark == {(x, y) for y, row in enumerate(matrix) for x, module in enumerate(row) if module}
    assert code.size == len(matrix) + 8


def test_only_those_who_took_part_list_a_table(site):
    host = site.table(seats=["human", "open"])
    guest, outsider = host.stranger().join(), site.table()
    second = site.table("ratzzia", token=host.token)
    site.table(token=host.token, dice="typed", tutorial=True)
    assert list(host.listed()) == [second.id, host.id]
    assert list(guest.listed()) == [host.id]
    assert list(outsider.listed()) == [outsider.id]
    assert host.stranger().listed() == {}


def test_the_list_tells_how_a_game_stands(finished):
    state, summary = finished.state(), finished.listed()[finished.id]
    assert (summary.status, summary.scores, summary.winners) == ("over", state.scores, state.winners)
    assert summary.plies == len(state.history)


def test_leaving_passes_the_table_on_and_the_last_erases_it(site):
    host = site.table(seats=["human", "open"])
    guest = host.stranger().join()
    assert refusal(Device(site, host.id, site.table().token).call("DELETE")) == (403, "not_allowed")
    assert host.call("DELETE").status_code == 204
    state = guest.until(lambda state: state.to_move == 1)
    assert (state.you.host, state.seats[0].stand_in, host.listed()) == (True, True, {})
    assert guest.call("DELETE").status_code == 204
    assert refusal(guest.get()) == (404, "no_table")


def test_idle_tables_leave_memory_and_come_back(database):
    with serving(database, "idle-seconds=1") as site:
        idle, watched = site.table(), site.table()
        with watched.live():
            before = idle.play("flip 3", "throw 2")
            wait_for(lambda: list(site.services.registry.tables) == [watched.id])
        assert idle.state() == before.model_copy(update={"events": []})


def test_finished_games_are_erased_when_the_operator_says(database):
    with serving(database) as site:
        over, running = site.table(seats=["medium", "medium"]), site.table()
        over.until(lambda state: state.is_over)
    with serving(database, keep_days=0) as site:
        wait_for(lambda: over.at(site).get().status_code == 404)
        assert running.at(site).state().status == "playing"


def test_a_backup_taken_while_serving_can_be_served(database, tmp_path):
    with serving(database) as site:
        table = site.table()
        saved = table.play("flip 3")
        with contextlib.closing(sqlite3.connect(database)) as connection:
            connection.execute("VACUUM INTO ?", [str(tmp_path / "backup.db")])
        later = table.play("throw 2")
    shutil.copy(tmp_path / "backup.db", database)
    with serving(database) as site:
        assert table.at(site).state().history == saved.history
        assert table.at(site).play("throw 2").history == later.history


def test_a_database_of_schema_1_still_opens(database):
    dump = Path(__file__).parents[1] / "data" / "stored" / "database-1.sql"
    with contextlib.closing(sqlite3.connect(database)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    with serving(database) as site:
        tables = Device(site, None, "sample-token-" + "0" * 30).listed()
        over, running = (Device(site, key, "sample-token-" + "0" * 30) for key in reversed(tables))
        assert over.get("verify").json()["verdict"] == "verified"
        assert running.state().seats[0].name == "Mia"
        assert running.play("end").seq == 4
        assert running.state().view["board"]["name"] == "Pantry"


def test_the_pages_types_are_those_of_the_server():
    assert wire_types.TARGET.read_text(encoding="utf-8") == wire_types.render()


def test_every_route_is_in_the_schema_and_the_reference(site):
    paths = site.get("openapi.json").json()["paths"]
    page = site.get("docs").text
    for operation in OPERATIONS.values():
        method, path = operation.route.split()
        assert method.lower() in paths[f"/api/{path}"]
        assert f"{method} /api/{path}" in page
