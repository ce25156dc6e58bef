"""Playing. `ratz.server.shortcut` calls `make_move` directly, and serves the WebSocket."""

import time

from fastapi import APIRouter, Response

from ratz.server import actions, wire
from ratz.server.messages import encode
from ratz.server.refusals import Refusal
from ratz.server.routes.common import Device, OpenTable, Server, Token, device_of, json_response

_REACTION_SECONDS = 0.25

router = APIRouter(prefix="/api/tables/{table_id}", tags=["Play"])


@router.post("/moves", response_model=wire.State)
async def make_move(table_id: str, body: wire.Move, token: Token, server: Server) -> Response:
    """Answers once the move is on disk. 401 or 403: not your seat. 409: `seq` is stale. 422: illegal."""
    device = device_of(token)
    table = await server.open_table(table_id, body.seq)
    await actions.move(table, device, body, server.limits.moves_per_game)
    return json_response(table.messages.state(device))


@router.post("/undo", response_model=wire.State)
async def undo_move(body: wire.Undo, device: Device, table: OpenTable) -> Response:
    """Possible when the state says `can_undo`."""
    await actions.undo(table, device, body.seq)
    return json_response(table.messages.state(device))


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
