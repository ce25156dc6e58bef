"""One WebSocket, from its handshake to its end."""

import asyncio
import contextlib
import functools
from abc import ABC, abstractmethod
from collections.abc import Callable

from pydantic import ValidationError
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from ratz.core.errors import RatzError
from ratz.server.clients import client_of
from ratz.server.http.routes import token_of
from ratz.server.services import Services
from ratz.tables import actions, wire
from ratz.tables.messages import encode
from ratz.tables.model import tokens
from ratz.tables.ports import Unavailable
from ratz.tables.refusals import Refusal, refusal_for
from ratz.tables.table import Table

PROTOCOL = "ratz"
# The page's own: it is sent updates in place of whole states, and heartbeats, and may send its moves.
PAGE_PROTOCOL = "ratz.page.1"
BACKLOG = 64
_TOKEN_PREFIX = "token."
_RECONNECT = 1012
_CLOSE_CODES_START = 4000
# The task that reads a socket sees it close as well, and tidies up.
_CLOSED = (WebSocketDisconnect, RuntimeError, OSError)


def _nothing() -> None:
    pass


class SocketSubscriber:
    """One WebSocket, with the messages that it hasn't taken yet."""

    __slots__ = ("_backlog", "_sending", "_socket", "device", "is_page", "on_send", "wants_presence")

    def __init__(self, socket: WebSocket, device: str | None, protocol: str | None) -> None:
        self.device = device
        self.wants_presence, self.is_page = protocol is not None, protocol == PAGE_PROTOCOL
        self.on_send: Callable[[], None] = _nothing
        self._socket = socket
        self._backlog: list[str] = []
        self._sending: asyncio.Task[None] | None = None

    @property
    def wants_updates(self) -> bool:
        return self.is_page and len(self._backlog) < BACKLOG

    def send(self, text: str, *, is_state: bool = False) -> None:
        self.on_send()
        if is_state and len(self._backlog) >= BACKLOG:
            self._backlog.clear()  # A state is complete, so a slow client can skip to it.
        if len(self._backlog) < BACKLOG:
            self._backlog.append(text)
            self._sending = self._sending or asyncio.create_task(self._drain())

    def close(self) -> None:
        self.stop()
        self._sending = asyncio.create_task(self.hang_up(_RECONNECT))

    async def hang_up(self, code: int, reason: str = "") -> None:
        with contextlib.suppress(*_CLOSED):
            await self._socket.close(code, reason)

    def stop(self) -> None:
        if self._sending:
            self._sending.cancel()

    async def _drain(self) -> None:
        with contextlib.suppress(*_CLOSED):
            while self._backlog:
                await self._socket.send_text(self._backlog.pop(0))
            self._sending = None


class Endpoint(ABC):
    """The handshake, the limits and the refusals, which are the same for every socket."""

    def __init__(self, server: Services) -> None:
        self._server = server

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        client, socket = client_of(scope), WebSocket(scope, receive, send)
        offered: list[str] = scope.get("subprotocols", [])
        # A browser can't set headers here, and a token in the URL would reach the logs.
        keys = [name.removeprefix(_TOKEN_PREFIX) for name in offered if name.startswith(_TOKEN_PREFIX)]
        device = tokens.viewer(keys[0] if keys else token_of(HTTPConnection(scope)))
        protocol = next((name for name in (PAGE_PROTOCOL, PROTOCOL) if name in offered), None)
        subscriber = SocketSubscriber(socket, device, protocol)
        scope["headers"].clear()  # Nothing reads them again, and there may be thousands of sockets.
        await socket.accept(protocol)
        try:
            with self._server.clients.connection(client):
                await self._serve(scope, subscriber, receive, client)
        except (Refusal, Unavailable) as error:
            refusal = refusal_for(error)
            await subscriber.hang_up(_CLOSE_CODES_START + refusal.status, refusal.problem.detail)

    @abstractmethod
    async def _serve(self, scope: Scope, subscriber: SocketSubscriber, receive: Receive, client: str) -> None:
        """Until the socket closes."""


class ListEndpoint(Endpoint):
    """Says when to ask for the device's list again: on connecting, and after each change."""

    async def _serve(self, scope: Scope, subscriber: SocketSubscriber, receive: Receive, client: str) -> None:
        device, lists = subscriber.device, self._server.registry.lists
        if device is None:
            raise Refusal("no_token", "Only a token has a list.")
        tell = functools.partial(subscriber.send, encode({"type": "list"}), is_state=True)
        lists.add(device, tell)
        try:
            tell()
            while (message := await receive())["type"] == "websocket.receive":
                self._server.clients.requests.spend(client)
                if message.get("text") == "ping":
                    subscriber.send(encode({"type": "pong"}))
        finally:
            subscriber.stop()
            lists.remove(device, tell)


class TableEndpoint(Endpoint):
    async def _serve(self, scope: Scope, subscriber: SocketSubscriber, receive: Receive, client: str) -> None:
        server = self._server
        table = await server.open_table(scope["path_params"].get("table_id", ""))
        await actions.subscribe(table, subscriber)
        try:
            server.relay.report(table, ask=True)
            await self._listen(table, subscriber, receive, client)
        finally:
            subscriber.stop()
            actions.unsubscribe(table, subscriber)
            server.relay.report(table, ask=True)

    async def _listen(
        self, table: Table, subscriber: SocketSubscriber, receive: Receive, client: str
    ) -> None:
        def pong() -> None:
            subscriber.send(encode({"type": "pong", "seq": table.seq}))

        heartbeats = self._server.heartbeats
        if subscriber.is_page:
            subscriber.on_send = functools.partial(heartbeats.postpone, pong)
            heartbeats.postpone(pong)
        try:
            while (message := await receive())["type"] == "websocket.receive":
                self._server.clients.requests.spend(client)
                if message.get("text") == "ping":
                    pong()
                elif subscriber.is_page:
                    await self._move(table.id, subscriber, message.get("text") or "")
        finally:
            subscriber.on_send = _nothing
            heartbeats.forget(pong)

    async def _move(self, table_id: str, subscriber: SocketSubscriber, text: str) -> None:
        """The table's update is the answer. After a refusal the page asks again over HTTP, to learn why."""
        try:
            await self._server.move(table_id, subscriber.device or "", wire.Move.model_validate_json(text))
        except (Refusal, RatzError, ValidationError):
            subscriber.send(encode({"type": "refused"}))
