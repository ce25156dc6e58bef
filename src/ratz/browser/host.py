"""Takes the page's messages and answers them. `web/src/transport/local/protocol.ts` describes both."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import Any

from pydantic_core import from_json

from ratz import __version__
from ratz.browser import backups
from ratz.browser.device import DEVICE, TOKEN
from ratz.browser.jobs import QueuedJobs
from ratz.browser.late_files import NotArrived
from ratz.browser.storage import BrowserStorage, Database, Refused
from ratz.tables import actions, wire
from ratz.tables.coaching.study import Advice
from ratz.tables.messages import encode
from ratz.tables.operations import OPERATIONS, Call, TextFile
from ratz.tables.ports import Ports, TableLimits
from ratz.tables.refusals import log, refusal_for
from ratz.tables.registry import Registry

CHORES_SECONDS = 60
# A device's lessons are all its owner's, but their weights are in every backup.
LIMITS = TableLimits(learnt_boards=16, learning_seconds_per_hour=3600)


class _SiteCall(Call):
    def site(self) -> wire.Site:
        limit = LIMITS.name_length
        return wire.Site(version=__version__, ready=True, public_url=None, local_only=True, name_length=limit)


class _Follower:
    device: str | None = DEVICE
    wants_presence, wants_updates = True, False

    def __init__(self, ref: int, post: Callable[[str], object]) -> None:
        self._ref, self._post = ref, post
        self.closed = asyncio.Event()

    def send(self, message: dict[str, Any]) -> None:
        self._post(encode({"type": "live", "ref": self._ref, "message": message}))

    def close(self) -> None:
        self.closed.set()


class Host:
    """`post` sends JSON to the page."""

    def __init__(self, database: Database, post: Callable[[str], object]) -> None:
        self._post = post
        jobs = QueuedJobs()
        self._storage = BrowserStorage(database, jobs.held)
        self.registry = Registry(Ports(self._storage, self._storage, jobs, limits=LIMITS))
        self._advice = Advice()
        self._following: dict[int, asyncio.Task[None]] = {}
        self.registry.spawn(self._do_chores())

    def receive(self, text: str, file: Any = None) -> None:
        """`file` is a JavaScript array of the bytes that go with a call."""
        match from_json(text):
            case {"type": "call", "ref": ref, "name": name, "args": args}:
                self.registry.spawn(self._answer(ref, name, args, b"" if file is None else file.to_bytes()))
            case {"type": "follow", "ref": ref, "id": table_id}:
                self._following[ref] = self.registry.spawn(self._follow(ref, table_id))
            case {"type": "unfollow", "ref": ref} if ref in self._following:
                self._following.pop(ref).cancel()
            case {"type": "changed", "id": table_id} if table_id in self.registry.tables:
                self.registry.spawn(self.registry.tables[table_id].catch_up())

    async def _answer(self, ref: int, name: str, args: dict[str, Any], data: bytes) -> None:
        try:
            answer = await self._serve_when_possible(name, args, data)
        except Exception as error:
            refusal = refusal_for(error)
            if refusal.problem.code == "internal":
                log.exception("The operation %s failed.", name)
            if isinstance(error, Refused):
                refusal.problem.params["reason"] = error.reason
            self._post(
                encode({"type": "refusal", "ref": ref, "status": refusal.status, **dict(refusal.problem)})
            )
        else:
            self._post(f'{{"type":"answer","ref":{ref},"answer":{answer}}}')

    async def _serve_when_possible(self, name: str, args: dict[str, Any], data: bytes) -> str:
        """Reading a user's file may need the models that tell its encoding."""
        while True:
            try:
                return await self._serve(name, dict(args), data)
            except NotArrived as late:
                await asyncio.shield(late.arrival)

    async def _serve(self, name: str, args: dict[str, Any], data: bytes) -> str:
        if name == "restore":  # The site's own, in `web/src/transport/local/protocol.ts`.
            return encode(await backups.restore(self._storage, self.registry, **args))
        operation = OPERATIONS[name]
        path = {part: args.pop(part) for part in operation.path_names}
        call = _SiteCall(self.registry, self._advice, TOKEN, path, data)
        answer = await operation.perform(call, operation.request.model_validate(args))
        if isinstance(answer, TextFile):
            return encode(answer.text)
        return answer if isinstance(answer, str) else encode(answer)

    async def _follow(self, ref: int, table_id: str) -> None:
        with contextlib.suppress(Exception):  # The page then asks for the state, and is told the cause.
            table, follower = await self.registry.open(table_id), _Follower(ref, self._post)
            await actions.subscribe(table, follower)
            try:
                await follower.closed.wait()
            finally:
                actions.unsubscribe(table, follower)
        self._following.pop(ref, None)
        self._post(encode({"type": "lost", "ref": ref}))

    async def _do_chores(self) -> None:
        self.registry.spawn(self.registry.erase_outdated())
        while True:
            await asyncio.sleep(CHORES_SECONDS)
            self.registry.drop_idle()
