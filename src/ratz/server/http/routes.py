"""The tables' operations as HTTP routes."""

import asyncio
import contextlib
import re
from collections.abc import AsyncIterator, Iterator
from inspect import Parameter, Signature
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.security import HTTPBearer
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, StreamingResponse

from ratz import __version__
from ratz.server.balancing import start_balance
from ratz.server.clients import client_of
from ratz.server.services import Services
from ratz.tables import boards, wire
from ratz.tables.messages import encode
from ratz.tables.operations import OPERATIONS, Call, Operation, TextFile
from ratz.tables.refusals import Refusal
from ratz.tables.table import Table

_FILE_BODY = {"requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}}


def token_of(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() or None if scheme.lower() == "bearer" else None


class ServerCall(Call):
    def __init__(self, server: Services, request: Request, path: dict[str, Any], file: bytes) -> None:
        super().__init__(server.registry, server.advice, token_of(request), path, file)
        self._server, self._client = server, client_of(request.scope)

    def site(self) -> wire.Site:
        options = self._server.options
        return wire.Site(
            version=__version__,
            ready=self._server.precompiler.rules.is_set(),
            public_url=options.public_url,
            local_only=options.loopback and options.public_url is None,
            name_length=options.limits.name_length,
        )

    async def open_table(self, table_id: str, seq: int | None) -> Table:
        return await self._server.open_table(table_id, seq)

    async def admit_new_table(self) -> None:
        self._server.clients.tables.spend(self._client)
        await self._server.precompiler.rules.wait()

    @contextlib.contextmanager
    def guessing_a_code(self) -> Iterator[None]:
        self._server.clients.wrong_codes.spend(self._client)
        yield
        self._server.clients.wrong_codes.refund(self._client)

    def start_delay(self, game: str) -> wire.Readiness | None:
        return self._server.precompiler.delay_for(game)

    def share(self, **message: object) -> None:
        self._server.relay.publish(self.table, **message)

    async def balance(self, trial: boards.BoardTrial) -> object:
        lines = start_balance(await run_in_threadpool(boards.parse, trial.board), trial.players)
        headers = {"X-Accel-Buffering": "no"}
        return StreamingResponse(lines, media_type="application/x-ndjson", headers=headers)


def router_for(server: Services) -> APIRouter:
    # This dependency only declares the token in the OpenAPI schema.
    router = APIRouter(dependencies=[Depends(HTTPBearer(scheme_name="Token", auto_error=False))])
    for name, operation in OPERATIONS.items():
        method, path = operation.route.split()
        is_text = operation.answer is TextFile
        router.add_api_route(
            f"/api/{path}",
            _endpoint(server, operation),
            methods=[method],
            operation_id=name,
            summary=re.sub("(?=[A-Z])", " ", name).capitalize(),
            description=operation.about,
            status_code=204 if operation.answer is None else operation.status,
            response_model=None if is_text else operation.answer,
            openapi_extra=_FILE_BODY if operation.takes_file else None,
            **({"response_class": PlainTextResponse} if is_text else {}),  # type: ignore[arg-type]
        )
    return router


def _endpoint(server: Services, operation: Operation[Any]) -> Any:
    async def endpoint(http: Request, request: Any = None, **path: Any) -> Response:
        call = ServerCall(server, http, path, await http.body() if operation.takes_file else b"")
        async with _until_hang_up(http) if http.method == "GET" else contextlib.nullcontext():
            return _response(await operation.perform(call, request or operation.request()), operation.status)

    endpoint.__signature__ = Signature(list(_parameters(operation)))  # type: ignore[attr-defined]
    return endpoint


def _parameters(operation: Operation[Any]) -> Iterator[Parameter]:
    """FastAPI reads, checks and describes a request by its endpoint's parameters."""
    model, kind = operation.request, Parameter.KEYWORD_ONLY
    yield Parameter("http", kind, annotation=Request)
    for name in operation.path_names:
        yield Parameter(name, kind, annotation=wire.PATH_PARTS[name])
    if model is wire.Nothing:
        return
    if issubclass(model, wire.Query):
        yield Parameter("request", kind, annotation=Annotated[model, Query()])
    elif any(field.is_required() for field in model.model_fields.values()):
        yield Parameter("request", kind, annotation=model)
    else:
        yield Parameter("request", kind, annotation=model | None, default=None)


def _response(answer: object, status: int) -> Response:
    match answer:
        case None:
            return Response(status_code=204)
        case Response():
            return answer
        case TextFile(name, text):
            return PlainTextResponse(text, headers={"Content-Disposition": f'attachment; filename="{name}"'})
    status = 202 if isinstance(answer, wire.Progress) else status
    return Response(answer if isinstance(answer, str) else encode(answer), status, None, "application/json")


@contextlib.asynccontextmanager
async def _until_hang_up(request: Request) -> AsyncIterator[None]:
    """Stop the work for a client that has gone."""

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        deadline.reschedule(0)

    watcher = asyncio.create_task(watch())
    try:
        async with asyncio.timeout(None) as deadline:
            yield
    except TimeoutError:
        if not deadline.expired():
            raise
        raise Refusal("bad_request", "The client has hung up.") from None
    finally:
        watcher.cancel()
