"""Moves and sockets bypass FastAPI, which would double the time of the one and the memory of the other."""

import re

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from ratz.core.errors import RatzError
from ratz.server import wire
from ratz.server.live import watch
from ratz.server.refusals import refusal_for
from ratz.server.routes.common import token_of
from ratz.server.routes.moves import make_move
from ratz.server.services import Services

_MOVES = re.compile(r"/api/tables/([^/]+)/moves")
_LIVE = re.compile(r"/api/tables/([^/]+)/live")


class Shortcut:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            socket, path = WebSocket(scope, receive, send), _LIVE.fullmatch(scope["path"])
            token = token_of(HTTPConnection(scope))
            scope["headers"].clear()  # Nothing reads them again, and there may be thousands of sockets.
            await watch(self._services, socket, path[1] if path else "", token)
        elif scope.get("method") == "POST" and (path := _MOVES.fullmatch(scope["path"])):
            response = await self._move(Request(scope, receive), path[1])
            await response(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _move(self, request: Request, table_id: str) -> Response:
        try:
            body = wire.Move.model_validate_json(await request.body())
        except ValidationError as error:
            return refusal_for(RequestValidationError(error.errors())).response()
        except (HTTPException, ClientDisconnect) as error:
            return refusal_for(error).response()
        try:
            return await make_move(table_id, body, token_of(request), self._services)
        except (HTTPException, RatzError) as error:
            return refusal_for(error).response()
