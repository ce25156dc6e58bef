"""The WebSocket, and the reactions that travel over it."""

import contextlib
import time

from fastapi import APIRouter, WebSocket

from ratz.server import seating, tokens, wire
from ratz.server.audience import Watcher
from ratz.server.clients import client_of
from ratz.server.messages import encode
from ratz.server.refusals import Refusal, refusal_for
from ratz.server.routes.common import Device, OpenTable, Server, services_of, token_of
from ratz.server.services import Services
from ratz.server.table import Table
from ratz.store import Unavailable

PROTOCOL = "ratz"
_TOKEN_PREFIX = "token."
_CLOSE_CODES_START = 4000
_REACTION_SECONDS = 0.25

router = APIRouter(prefix="/api/tables/{table_id}", tags=["Play"])


@router.post("/reactions", status_code=204)
async def react(body: wire.NewReaction, device: Device, table: OpenTable, server: Server) -> None:
    """Show a picture to everyone at the table. More than four a second from one seat are dropped."""
    seats = table.roster.seats_of(device)
    seat = next((seat for seat in seats if body.seat in (None, seat)), None)
    if seat is None:
        raise Refusal("not_allowed", "Only players can react, and only from their own seat.")
    now = time.monotonic()
    if now >= table.audience.quiet_until.get(seat, 0):
        table.audience.quiet_until[seat] = now + _REACTION_SECONDS
        server.relay.react(table, encode({"type": "reaction", "seat": seat, "reaction": body.reaction}))


@router.websocket("/live")
async def watch(socket: WebSocket, table_id: str) -> None:
    server = services_of(socket)
    offered: list[str] = socket.scope.get("subprotocols", [])
    # A browser can't set headers here, and a token in the URL would reach the logs.
    keys = (name.removeprefix(_TOKEN_PREFIX) for name in offered if name.startswith(_TOKEN_PREFIX))
    token = next(keys, None) or token_of(socket)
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
    table.audience.add(watcher)
    try:
        server.relay.audience_changed(table, but=watcher)
        watcher.send_state(table.messages.state(watcher.device))
        while (message := await socket.receive())["type"] == "websocket.receive":
            server.clients.requests.spend(client_of(socket.scope))
            if message.get("text") == "ping":
                watcher.send(encode({"type": "pong", "seq": table.seq}))
    finally:
        watcher.stop()
        table.audience.remove(watcher)
        table.used_at = time.monotonic()
        server.relay.audience_changed(table)
