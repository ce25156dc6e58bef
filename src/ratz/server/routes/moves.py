"""Playing."""

import re

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from ratz.core.errors import RatzError
from ratz.server import actions, wire
from ratz.server.refusals import refusal_for
from ratz.server.routes.common import Device, OpenTable, Server, Token, device_of, json_response, token_of
from ratz.server.services import Services

_MOVES_PATH = re.compile(r"/api/tables/([^/]+)/moves")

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


class Shortcut:
    """Takes a move straight to `make_move`. FastAPI's routing would cost more than the move itself."""

    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("method") == "POST" and _MOVES_PATH.fullmatch(scope["path"])
        if not path:
            return await self._app(scope, receive, send)
        request = Request(scope, receive)
        try:
            response = await make_move(path[1], await _read_move(request), token_of(request), self._services)
        except (HTTPException, RatzError, RequestValidationError) as error:
            response = refusal_for(error).response()
        except ClientDisconnect:
            return None
        return await response(scope, receive, send)


async def _read_move(request: Request) -> wire.Move:
    try:
        return wire.Move.model_validate_json(await request.body())
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None
