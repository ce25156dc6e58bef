"""One WebSocket, from its handshake to its end. `docs/http.md` describes what is said over it."""

import asyncio
import contextlib
import functools
from abc import ABC, abstractmethod

from pydantic import ValidationError
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from ratz.core.errors import RatzError
from ratz.server.clients import client_of
from ratz.server.http.routes import token_of
from ratz.server.services import Services
from ratz.tables import actions, messages, wire
from ratz.tables.messages import Fields
from ratz.tables.model import tokens
from ratz.tables.ports import Unavailable
from ratz.tables.refusals import Refusal, refusal_for

PROTOCOL = "ratz.2"
# A browser can't offer its token unless the server picks some subprotocol. This one keeps to whole states.
WHOLE_STATES = "ratz"
BACKLOG = 64
_TOKEN_PREFIX = "token."
_RECONNECT = 1012
_CLOSE_CODES_START = 4000
# The task that reads a socket sees it close as well, and tidies up.
_CLOSED = (WebSocketDisconnect, RuntimeError, OSError)


class SocketSubscriber:
    """One WebSocket, with the messages that it hasn't taken yet."""

    def __init__(self, socket: WebSocket, device: str | None, protocol: str | None) -> None:
        self.device, self.protocol = device, protocol
        self.wants_presence = protocol is not None
        self._socket = socket
        self._backlog: list[Fields] = []
        self._sending: asyncio.Task[None] | None = None

    @property
    def wants_updates(self) -> bool:
        return self.protocol == PROTOCOL and len(self._backlog) < BACKLOG

    def send(self, message: Fields) -> None:
        if message["type"] in ("state", "list") and len(self._backlog) >= BACKLOG:
            self._backlog.clear()  # These make up for all before them, so a slow client can skip to one.
        if len(self._backlog) < BACKLOG:
            self._backlog.append(message)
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
                await self._socket.send_text(messages.encode(self._backlog.pop(0)))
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
        protocol = next((name for name in (PROTOCOL, WHOLE_STATES) if name in offered), None)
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
        tell = functools.partial(subscriber.send, {"type": "list"})
        lists.add(device, tell)
        try:
            tell()
            while (message := await receive())["type"] == "websocket.receive":
                self._server.clients.requests.spend(client)
                if message.get("text") == "ping":
                    subscriber.send({"type": "pong"})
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
            while (message := await receive())["type"] == "websocket.receive":
                server.clients.requests.spend(client)
                if message.get("text") == "ping":
                    subscriber.send({"type": "pong", "seq": table.seq})
                elif subscriber.protocol == PROTOCOL:
                    await self._move(table.id, subscriber, message.get("text") or "")
        finally:
            subscriber.stop()
            actions.unsubscribe(table, subscriber)
            server.relay.report(table, ask=True)

    async def _move(self, table_id: str, subscriber: SocketSubscriber, text: str) -> None:
        """A move that is made needs no answer besides the table's update."""
        seq = None
        try:
            move = wire.Move.model_validate_json(text)
            seq = move.seq
            table = await self._server.open_table(table_id, seq)
            await table.move(subscriber.device or "", move)
        except (Refusal, RatzError, ValidationError) as error:
            refusal = refusal_for(error)
            subscriber.send(
                {"type": "refused", "seq": seq, "status": refusal.status, **dict(refusal.problem)}
            )
