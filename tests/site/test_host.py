"""`ratz.browser`, run natively. The tests in tests/browser run it in Pyodide, over IndexedDB."""

import asyncio
import contextlib
import re

from ratz.browser.jobs import QueuedJobs
from ratz.browser.operations import NEED_A_SERVER, OPERATIONS
from ratz.browser.storage import BrowserStorage
from scripts.build_site.tools import WEB
from tests.browser.harness.site import MemoryDatabase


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
