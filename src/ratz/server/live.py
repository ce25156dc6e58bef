"""One WebSocket, from its handshake to its end."""

import contextlib
import time

from starlette.websockets import WebSocket

from ratz.server import seating, tokens
from ratz.server.audience import Watcher
from ratz.server.clients import client_of
from ratz.server.messages import encode
from ratz.server.refusals import Refusal, refusal_for
from ratz.server.services import Services
from ratz.server.table import Table
from ratz.store import Unavailable

PROTOCOL = "ratz"
_TOKEN_PREFIX = "token."
_CLOSE_CODES_START = 4000


async def watch(server: Services, socket: WebSocket, table_id: str, token: str | None) -> None:
    offered: list[str] = socket.scope.get("subprotocols", [])
    # A browser can't set headers here, and a token in the URL would reach the logs.
    keys = (name.removeprefix(_TOKEN_PREFIX) for name in offered if name.startswith(_TOKEN_PREFIX))
    token = next(keys, token)
    watcher = Watcher(socket, tokens.hashed(token) if token else None, chatty=PROTOCOL in offered)
    await socket.accept(PROTOCOL if watcher.chatty else None)
    try:
        with server.clients.connection(client_of(socket.scope)):
            table = await server.open_table(table_id)
            await _admit(server, table, watcher)
            await _attend(server, table, watcher, socket)
    except (Refusal, Unavailable) as error:
        refusal = refusal_for(error)
        await watcher.refuse(_CLOSE_CODES_START + refusal.status_code, refusal.detail)


async def _admit(server: Services, table: Table, watcher: Watcher) -> None:
    device, limit = watcher.device, server.limits.spectators_per_table
    if device and device in table.roster.members:
        with contextlib.suppress(Unavailable):
            await table.change_roster(lambda roster: seating.come_back(roster, device))
    elif table.audience.everywhere(table.roster.members).spectators >= limit:
        raise Refusal("too_many", f"This table has reached its limit of {limit} spectators.")


async def _attend(server: Services, table: Table, watcher: Watcher, socket: WebSocket) -> None:
    client = client_of(socket.scope)
    table.audience.add(watcher)
    try:
        server.relay.audience_changed(table, but=watcher)
        watcher.send_state(table.messages.state(watcher.device))
        while (message := await socket.receive())["type"] == "websocket.receive":
            server.clients.requests.spend(client)
            if message.get("text") == "ping":
                watcher.send(encode({"type": "pong", "seq": table.seq}))
    finally:
        watcher.stop()
        table.audience.remove(watcher)
        table.used_at = time.monotonic()
        server.relay.audience_changed(table)
