import asyncio
import json
import threading

import httpx
import pytest

from ratz.games.ratzzia.board import default_board, load_board, parse_board
from ratz.lab import balance as lab
from ratz.lab.balance import reporting
from ratz.lab.balance.effort import Effort
from ratz.server import balancing
from ratz.tables.refusals import Refusal
from tests.samples import TRIAL

TEXT = TRIAL.read_text(encoding="utf-8")


@pytest.fixture
def client(site):
    with httpx.Client(base_url=site.base_url.join("api/boards/"), timeout=120, trust_env=False) as client:
        yield client


@pytest.fixture
def endless_report(monkeypatch):
    """Puts a report that never ends in the lab's place. The event is set once it has been stopped."""
    stopped = threading.Event()

    def balance(board, progress, **_):
        try:
            while not stopped.wait(0.01):
                progress(0.5, "Playing")
        finally:
            stopped.set()

    monkeypatch.setattr(lab, "balance", balance)
    yield stopped
    stopped.set()


def last_line(response):
    return json.loads(response.text.splitlines()[-1])


def test_the_default_board_passes_its_own_check(client):
    default = client.get("default").json()
    assert parse_board(default["toml"]) == default_board()
    assert client.post("check", json=default["data"]).json() == {
        "toml": default["toml"],
        "problem": None,
        "warning": None,
        "refusals": [],
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_in_any_usual_encoding(client, encoding):
    content = TEXT.replace("Trial", "Küche").replace("\n", "\r\n").encode(encoding)
    assert client.post("read", content=content).json()["data"] == load_board(TRIAL).to_data() | {
        "name": "Küche"
    }


@pytest.mark.parametrize(
    ("content", "reason"),
    [(b"", "missing"), (b"goal 3", "syntax"), (b"#" * 70_000, "too_large")],
    ids=["empty", "syntax", "large"],
)
def test_a_bad_file_is_refused_with_its_reason(client, content, reason):
    response = client.post("read", content=content)
    assert (response.status_code, response.json()["params"]["reason"]) == (422, reason)


def test_a_check_says_where_the_problem_is(client):
    data = load_board(TRIAL).to_data()
    data["column"][2]["spaces"][1]["food"] = 100
    checked = client.post("check", json=data).json()
    place = {"column": "colc", "position": 3, "space": 2}
    assert checked["toml"] is None
    assert checked["problem"]["params"] == place | {"reason": "range", "key": "food", "low": 0, "high": 99}


def test_a_preview_leaves_out_the_covered_spaces(client):
    views = [client.post("preview", json={"board": TEXT, "players": players}).json() for players in (3, 4)]
    assert [len(view["board"]["columns"][5]["spaces"]) for view in views] == [2, 3]


@pytest.mark.parametrize("route", ["preview", "balance"])
@pytest.mark.parametrize("trial", [{"board": TEXT, "players": 6}, {"board": "goal = 3", "players": 2}])
def test_a_bad_trial_is_refused(client, route, trial):
    assert client.post(route, json=trial).status_code == 422


def test_a_balance_report_ends_with_its_figures_and_its_page(client, monkeypatch):
    monkeypatch.setattr(reporting, "QUICK", Effort(6, 3, training_seconds=0, playing_seconds=600))
    outcome = last_line(client.post("balance", json={"board": TEXT, "players": 3}))
    (table,) = outcome["report"]["boards"][0]["tables"]
    assert (table["players"], table["games"]) == (3, 6)
    assert "Trial" in outcome["html"]


def test_a_report_that_takes_too_long_is_stopped(client, monkeypatch, endless_report):
    monkeypatch.setattr(balancing, "TIME_LIMIT_SECONDS", 0.05)
    outcome = last_line(client.post("balance", json={"board": TEXT, "players": 2}))
    assert outcome["problem"]["code"] == "too_long"
    assert endless_report.is_set()


def test_one_report_runs_at_a_time_and_stops_when_nobody_listens(endless_report):
    async def listen_and_hang_up():
        lines = balancing.start_balance(default_board(), 2)
        while json.loads(await anext(lines)) != {"progress": 0.5}:
            pass
        with pytest.raises(Refusal, match="one balance report at a time"):
            balancing.start_balance(default_board(), 2)
        await lines.aclose()

    asyncio.run(listen_and_hang_up())
    assert endless_report.wait(60)


def test_a_built_in_board_is_fetched_by_name(client):
    assert client.get("built-in/winter").json()["data"]["name"] == "Winter"
    assert "choose from harvest, winter, pantry" in client.get("built-in/cellar").json()["detail"]
