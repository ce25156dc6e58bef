"""Playing."""

from fastapi import APIRouter, Request, Response

from ratz.server import actions, wire
from ratz.server.routes.common import (
    Device,
    OpenTable,
    Token,
    device_of,
    json_response,
    open_table,
    services_of,
)

router = APIRouter(prefix="/api/tables/{table_id}", tags=["Play"])


@router.post("/moves", response_model=wire.State)
async def make_move(table_id: str, body: wire.Move, request: Request, token: Token) -> Response:
    """Answers once the move is on disk. 401 or 403: not your seat. 409: `seq` is stale. 422: illegal."""
    device = device_of(token)
    table = await open_table(request, table_id, body.seq)
    await actions.move(table, device, body, services_of(request).limits.moves_per_game)
    return json_response(table.messages.state(device))


@router.post("/undo", response_model=wire.State)
async def undo_move(body: wire.Undo, device: Device, table: OpenTable) -> Response:
    """Possible when the state says `can_undo`."""
    await actions.undo(table, device, body.seq)
    return json_response(table.messages.state(device))
