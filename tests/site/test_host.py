"""`ratz.browser`, run natively. The tests in tests/browser run it in Pyodide, over IndexedDB."""

import asyncio
import contextlib
import json

from ratz import __version__
from ratz.browser.host import Host
from ratz.browser.jobs import QueuedJobs
from ratz.browser.storage import BrowserStorage
from tests.browser.harness.site import MemoryDatabase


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


def test_the_site_serves_the_table_of_operations():
    async def scenario():
        replies = asyncio.Queue()
        host = Host(MemoryDatabase(), replies.put_nowait)

        async def call(name, /, **args):
            host.receive(json.dumps({"type": "call", "ref": 1, "name": name, "args": args}))
            reply = json.loads(await replies.get())
            return reply["answer"] if reply["type"] == "answer" else reply["code"]

        assert (await call("site"))["version"] == __version__
        at = {"id": (await call("create", game="ruebenratz", seats=[{"kind": "human"}] * 2))["id"]}
        state = await call("changeSeat", **at, seat=1, name="Opa")
        assert (await call("move", **at, move="flip 3", seq=state["seq"]))["history"][0] == "flip 3"
        assert await call("move", **at, move="flip 3", seq=state["seq"]) == "stale"
        assert "Opa" in await call("record", **at)
        assert await call("replay", **at, start=-1) == "bad_request"
        assert (await call("checkBoard", **(await call("defaultBoard"))["data"]))["problem"] is None
        assert await call("leave", **at) is None
        assert await call("state", **at) == "no_table"
        await host.registry.close()

    asyncio.run(scenario())
