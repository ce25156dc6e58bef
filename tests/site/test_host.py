"""`ratz.browser`, run natively. The tests in tests/browser run it in Pyodide, over IndexedDB."""

import asyncio
import contextlib
import json
import re

import pytest

from ratz.browser.jobs import QueuedJobs
from ratz.browser.operations import NEED_A_SERVER, OPERATIONS
from ratz.browser.storage import BrowserStorage
from scripts.build_site.tools import WEB
from tests.browser.harness.site import MemoryDatabase, NativeEngine, Refused
from tests.samples import DATA

SAMPLE = (DATA / "browser" / "backup-1.json").read_text(encoding="utf-8")
PEOPLE = [{"kind": "human"}, {"kind": "human"}]


@pytest.fixture
def engine():
    with NativeEngine() as running:
        yield running


def operations_in(file, interface):
    text = (WEB / "src" / "transport" / file).read_text(encoding="utf-8")
    body = text.partition(f"interface {interface} {{")[2].partition("\n}")[0]
    return set(re.findall(r"^  (\w+):", body, re.MULTILINE))


def test_every_operation_of_the_page_is_served_or_known_to_need_a_server():
    asked = operations_in("contract.ts", "Operations") | operations_in("local/protocol.ts", "SiteOperations")
    assert asked == OPERATIONS.keys() | NEED_A_SERVER


def test_jobs_run_most_urgent_first_and_none_while_the_storage_is_busy():
    async def scenario():
        jobs, done = QueuedJobs(), []
        with jobs.held():
            kinds = ("review", "advice", "bot", "advice", "loading")
            outcomes = [jobs.run(kind, lambda kind=kind: done.append(kind)) for kind in kinds]
            outcomes.pop(1).cancel()
            await asyncio.sleep(0.02)
            assert done == []
        await asyncio.gather(*outcomes)
        return done

    assert asyncio.run(scenario()) == ["loading", "bot", "advice", "review"]


def test_named_files_are_kept_replaced_and_deleted():
    async def scenario():
        storage, name = BrowserStorage(MemoryDatabase(), contextlib.nullcontext), "bots/a.npz"
        await storage.write_file(name, b"first")
        await storage.write_file(name, bytes(range(256)))
        assert (await storage.file_names(), await storage.read_file(name)) == ([name], bytes(range(256)))
        await storage.delete_file(name)
        assert (await storage.file_names(), await storage.read_file(name)) == ([], None)

    asyncio.run(scenario())


def play(engine, table_id, *choices):
    """Makes the legal move with each of these indexes."""
    state = engine.call("state", id=table_id)
    for choice in choices:
        state = engine.call("move", id=table_id, seq=state["seq"], move=state["legal_moves"][choice])
    return state["history"]


def histories(engine):
    return sorted(play(engine, table["id"]) for table in engine.call("list")["tables"])


def test_restoring_goes_forwards_only_and_keeps_both_of_two_ways(engine):
    table_id = engine.call("create", game="ruebenratz", seats=PEOPLE)["id"]
    engine.call("create", game="ruebenratz", seats=PEOPLE, settings={"tutorial": True})
    play(engine, table_id, 0)
    early = engine.call("backUp", boards=[]).encode()
    one_way = play(engine, table_id, 0, 0)
    late = engine.call("backUp", boards=[]).encode()

    with NativeEngine() as tablet:
        assert [tablet.call("restore", file=file)["games"] for file in (early, late, early)] == [1, 1, 0]
        assert histories(tablet) == [one_way]
    with NativeEngine() as tablet:
        tablet.call("restore", file=early)
        other_way = play(tablet, table_id, 1)
        assert [tablet.call("restore", file=late)["games"] for _ in range(2)] == [1, 0]
        assert histories(tablet) == sorted([one_way, other_way])


@pytest.mark.parametrize(
    "data",
    [
        SAMPLE.encode(),
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        json.dumps(json.loads(SAMPLE), indent=2, sort_keys=True, ensure_ascii=False).encode("utf-16"),
    ],
    ids=["as saved", "Notepad", "reformatted"],
)
def test_the_first_backup_format_restores_what_the_first_storage_held(engine, data):
    stored = json.loads((DATA / "browser" / "indexeddb-1.json").read_bytes())
    assert engine.call("restore", file=data) == {"games": 2, "boards": json.loads(SAMPLE)["boards"]}
    with NativeEngine(MemoryDatabase(**stored)) as original:
        assert engine.call("list") == original.call("list")
        assert histories(engine) == histories(original)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "other"),
        ("[]", "other"),
        ("ratz 1\ngame ruebenratz", "other"),
        (SAMPLE[:-200], "damaged"),
        (SAMPLE.replace('"updated":', '"updated":NaN,"was":'), "damaged"),
        (SAMPLE.replace('"games"', '"gone"'), "damaged"),
        (SAMPLE.replace('"version":1', '"version":2'), "newer"),
        (SAMPLE.replace("hop cw", "hop up"), "game"),
        (SAMPLE.replace('"kept":0', '"kept":"none"'), "game"),
        (SAMPLE.replace('"updated":', '"updated":"x","was":'), "game"),
        (SAMPLE.replace('"changes":[', '"changes":[],"were":['), "game"),
        (SAMPLE.replace('"games":[', '"games":[null,'), "game"),
    ],
    ids=range(12),
)
def test_a_faulty_backup_names_its_fault_and_stores_nothing(engine, text, reason):
    with pytest.raises(Refused) as caught:
        engine.call("restore", file=text.encode())
    assert caught.value.params["reason"] == reason
    assert engine.database.tables == {}
