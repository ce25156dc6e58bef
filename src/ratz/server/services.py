"""The parts of a running server, and the chores that it does by the clock."""

import asyncio
import contextlib
import itertools
from collections.abc import AsyncIterator

from ratz.server.clients import Clients
from ratz.server.coaching import Answers
from ratz.server.hall import Hall
from ratz.server.options import Options
from ratz.server.relay import Relay
from ratz.server.table import Table
from ratz.server.warmup import Warmup
from ratz.server.workers import Workers
from ratz.store import Store

CHORES_SECONDS = 15
_CHORES_BETWEEN_ERASING = 240


class Services:
    def __init__(self, store: Store, options: Options) -> None:
        self.store = store
        self.options = options
        self.limits = options.limits
        self.workers = Workers()
        self.clients = Clients(options.limits)
        self.hall = Hall(store, options, self.workers)
        self.relay = Relay(self.hall)
        self.warmup = Warmup()
        self.hints = Answers(self.workers.advising, capacity=256)
        self.reviews = Answers(self.workers.reviewing, capacity=32)

    async def open_table(self, table_id: str, seq: int | None = None) -> Table:
        await self.warmup.rules.wait()
        return await self.hall.open(table_id.lower(), seq)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.store.listen(self.relay.receive)
        self.hall.spawn(self.warmup.run(self.workers.reviewing))
        self.hall.spawn(self._do_chores())
        try:
            yield
        finally:
            await self.hall.close()
            self.workers.close()
            self.store.close()

    async def _do_chores(self) -> None:
        for round_number in itertools.count():
            if round_number % _CHORES_BETWEEN_ERASING == 0:
                self.hall.spawn(self.hall.erase_outdated())
            await asyncio.sleep(min(CHORES_SECONDS, self.limits.idle_seconds))
            self.hall.drop_idle()
            self.relay.keep_alive()
            self.clients.forget_idle()
