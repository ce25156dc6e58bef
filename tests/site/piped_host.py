"""`ratz.browser` for the component tests in web/tests: a message of JSON on each line, in and out."""

import asyncio
import functools
import sys

from ratz.browser.host import Host
from tests.browser.harness.site import MemoryDatabase


async def serve():
    host = Host(MemoryDatabase(), functools.partial(print, flush=True))
    while line := await asyncio.to_thread(sys.stdin.readline):
        host.receive(line)
    await host.registry.close()


if __name__ == "__main__":
    asyncio.run(serve())
