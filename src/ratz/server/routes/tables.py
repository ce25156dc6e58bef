"""Making, finding, listing and leaving tables."""

import unicodedata

from fastapi import APIRouter, Request, Response

from ratz.server import actions, messages, records, seating, tokens, wire
from ratz.server.clients import client_of
from ratz.server.position import Position
from ratz.server.refusals import Refusal
from ratz.server.routes.common import Device, OpenTable, Server, Token, Viewer, json_response
from ratz.server.setups import setup_for
from ratz.server.table import Step, Table

LISTED_TABLES = 1000
_RECORD_BODY = {"requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}}

router = APIRouter(prefix="/api", tags=["Tables"])


@router.post("/tables", status_code=201)
async def create_table(body: wire.NewTable, request: Request, token: Token, server: Server) -> wire.Created:
    """Play starts when no seat is open."""
    server.clients.tables.spend(client_of(request.scope))
    token = tokens.same_or_new(token)
    for seat in body.seats:
        seat.name = seating.clean_name(seat.name, server.limits.name_length)
    roster = seating.first_roster(body.seats, body.settings, tokens.hashed(token))
    await server.warmup.rules.wait()
    setup = await server.workers.loading.run(lambda: setup_for(body))
    start = await server.workers.loading.run(setup.start)
    return _created(await server.hall.create(setup, Step(Position(start), roster)), token)


@router.post("/tables/import", status_code=201, openapi_extra=_RECORD_BODY)
async def import_record(request: Request, token: Token, server: Server) -> wire.Created:
    """The token holds every person's seat. An unfinished game goes on, with dice that can't be checked."""
    server.clients.tables.spend(client_of(request.scope))
    token, data = tokens.same_or_new(token), await request.body()
    host = tokens.hashed(token)
    await server.warmup.rules.wait()
    setup, step = await server.workers.advising.run(lambda: records.table_from(data, host, server.limits))
    return _created(await server.hall.create(setup, step), token)


def _created(table: Table, token: str) -> wire.Created:
    fairness = table.setup.fairness([], is_over=False)
    return wire.Created(id=table.id, token=token, commitment=fairness.commitment if fairness else None)


@router.get("/tables", response_model=wire.TableList)
async def list_tables(device: Viewer, server: Server) -> Response:
    """The latest 1,000 tables at which this token is the host or holds a seat."""
    if device is None:
        return json_response(messages.encode({"tables": []}))
    listings = await server.store.listings(device, LISTED_TABLES)
    summaries = await server.workers.loading.run(lambda: [messages.summary(row, device) for row in listings])
    return json_response(messages.encode({"tables": summaries}))


@router.get("/codes/{code}")
async def find_table_by_code(code: str, request: Request, server: Server) -> wire.TableRef:
    """Spaces and dashes in the code don't matter."""
    client = client_of(request.scope)
    server.clients.wrong_codes.spend(client)
    digits = "".join(str(unicodedata.decimal(sign)) for sign in code if sign.isdecimal())
    table_id = await server.store.find_code(digits)
    if table_id is None:
        raise Refusal("no_code", f"No running game has that code. A code has {tokens.CODE_DIGITS} digits.")
    server.clients.wrong_codes.refund(client)
    return wire.TableRef(id=table_id)


@router.get("/tables/{table_id}", response_model=wire.State)
async def get_state(table: OpenTable, device: Viewer) -> Response:
    """Anyone who knows the id may watch."""
    return json_response(table.messages.state(device))


@router.delete("/tables/{table_id}", status_code=204)
async def leave_table(device: Device, table: OpenTable, server: Server) -> None:
    """Take the table off this token's list. A bot plays on for it, and the last to leave erases the table."""
    await actions.leave(server.hall, table, device)


@router.patch("/tables/{table_id}/settings", response_model=wire.State)
async def change_settings(body: wire.SettingsChange, device: Device, table: OpenTable) -> Response:
    """For the host."""
    await table.change_roster(lambda roster: seating.change_settings(roster, device, body))
    return json_response(table.messages.state(device))


@router.post("/tables/{table_id}/rematch")
async def ask_for_rematch(
    device: Device, table: OpenTable, request: Request, server: Server
) -> wire.TableRef:
    """The same group with the next player starting. Everyone who asks gets the same table."""
    server.clients.tables.spend(client_of(request.scope))
    return wire.TableRef(id=await actions.rematch(table, device))
