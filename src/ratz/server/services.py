"""The parts of a running server, and the chores that it does by the clock."""

import asyncio
import contextlib
import itertools
import threading
from collections.abc import AsyncIterator

from ratz.core.folders import data_folder
from ratz.server.clients import Clients
from ratz.server.files import FolderFiles
from ratz.server.jobs import ThreadJobs
from ratz.server.live.relay import Relay
from ratz.server.options import Options
from ratz.server.startup.precompiler import Precompiler
from ratz.store import Store
from ratz.tables.coaching.study import Advice
from ratz.tables.ports import Ports
from ratz.tables.registry import Registry
from ratz.tables.table import Table

CHORES_SECONDS = 15
_CHORES_BETWEEN_ERASING = 240


class Services:
    def __init__(self, store: Store, options: Options) -> None:
        self.store = store
        self.options = options
        self.limits = options.limits
        self.jobs = ThreadJobs()
        self.clients = Clients(options.limits)
        self.registry = Registry(
            Ports(store, FolderFiles(data_folder() / "server"), self.jobs, limits=options.limits)
        )
        self.advice = Advice()
        self.relay = Relay(self.registry, store)
        self.precompiler = Precompiler()

    async def open_table(self, table_id: str, seq: int | None = None) -> Table:
        await self.precompiler.rules.wait()
        return await self.registry.open(table_id, seq)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.store.listen(self.relay.receive)
        self.registry.spawn(self.precompiler.run(self.jobs))
        threading.Thread(target=self.store.inspect, name="inspect", daemon=True).start()
        self.registry.spawn(self._do_chores())
        try:
            yield
        finally:
            await self.registry.close()
            self.jobs.close()
            self.store.close()

    async def _do_chores(self) -> None:
        for round_number in itertools.count():
            if round_number % _CHORES_BETWEEN_ERASING == 0:
                self.registry.spawn(self.registry.erase_outdated(self.options.keep_days))
            await asyncio.sleep(min(CHORES_SECONDS, self.limits.idle_seconds))
            self.registry.drop_idle()
            self.relay.keep_alive()
            self.clients.forget_idle()
