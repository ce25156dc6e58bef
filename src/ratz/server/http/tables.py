"""Making, finding and leaving tables, and taking their seats."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from ratz.server.clients import client_of
from ratz.server.http.common import Device, OpenTable, Server, Token, Viewer, json_response
from ratz.tables import actions, links, wire
from ratz.tables.coaching import practice

_RECORD_BODY = {"requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}}

router = APIRouter(prefix="/api", tags=["Tables"])
seats = APIRouter(prefix="/api/tables/{table_id}", tags=["Seats"])


@router.post("/tables", status_code=201)
async def create_table(body: wire.NewTable, request: Request, token: Token, server: Server) -> wire.Created:
    """Play starts when no seat is open."""
    server.clients.tables.spend(client_of(request.scope))
    await server.precompiler.rules.wait()
    return await actions.create(server.registry, token, body)


@router.post("/tables/import", status_code=201, openapi_extra=_RECORD_BODY)
async def import_record(
    request: Request,
    token: Token,
    server: Server,
    request_id: wire.RequestId | None = None,
    on_view: bool = False,
) -> wire.Imported:
    """The token holds every person's seat. An unfinished game goes on, with dice that can't be checked.

    A game that the token has already gets no twin. With `on_view`, the table only shows the record.
    """
    server.clients.tables.spend(client_of(request.scope))
    data = await request.body()
    await server.precompiler.rules.wait()
    return await actions.import_record(server.registry, token, data, request_id, on_view)


@router.get("/tables", response_model=wire.TableList)
async def list_tables(
    device: Viewer, server: Server, start: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> Response:
    """The tables at which this token is the host or holds a seat: 1,000 from `start`, by their dates."""
    return json_response(await actions.list_tables(server.registry, device, start))


@router.get("/codes/{code}")
async def find_table_by_code(code: str, request: Request, server: Server) -> wire.TableRef:
    """Spaces and dashes in the code don't matter."""
    client = client_of(request.scope)
    server.clients.wrong_codes.spend(client)
    found = await actions.find_by_code(server.registry, code)
    server.clients.wrong_codes.refund(client)
    return found


@router.get("/tables/{table_id}", response_model=wire.State)
async def get_state(table: OpenTable, device: Viewer) -> Response:
    """Anyone who knows the id may watch."""
    return json_response(table.state(device))


@router.delete("/tables/{table_id}", status_code=204)
async def leave_table(device: Device, table: OpenTable, server: Server) -> None:
    """Take the table off this token's list. A bot stands in while others play; the last one erases it."""
    await actions.leave(server.registry, table, device)


@router.patch("/tables/{table_id}/settings", response_model=wire.State)
async def change_settings(body: wire.SettingsChange, device: Device, table: OpenTable) -> Response:
    """For the host."""
    await actions.change_settings(table, device, body)
    return json_response(table.state(device))


@router.post("/tables/{table_id}/rematch")
async def ask_for_rematch(
    device: Device, table: OpenTable, request: Request, server: Server
) -> wire.TableRef:
    """The same group with the next player starting. Everyone who asks gets the same table."""
    if table.roster.rematch is None:
        server.clients.tables.spend(client_of(request.scope))
    return await actions.rematch(table, device)


@router.post("/tables/{table_id}/play-on", status_code=201)
async def play_on(
    body: wire.PlayOn, table: OpenTable, request: Request, token: Token, server: Server
) -> wire.Created:
    """A new table at a move of this one, against bots. Its dice are its own, and can't be checked."""
    server.clients.tables.spend(client_of(request.scope))
    return await practice.play_on(server.registry, table, token, body)


@seats.post("/join")
async def join_table(table: OpenTable, token: Token, body: wire.Join | None = None) -> wire.Joined:
    """Take an open seat, or take one back; 409 when there is none. A name gives no claim to a seat."""
    return await actions.join(table, token, body or wire.Join())


@seats.post("/entropy", response_model=wire.State)
async def contribute_to_dice(body: wire.Contribution, device: Device, table: OpenTable) -> Response:
    """`fairness.contributions` shows whether it came in time."""
    await actions.contribute(table, device, body)
    return json_response(table.state(device))


@seats.patch("/seats/{seat}", response_model=wire.State)
async def change_seat(seat: int, body: wire.SeatChange, device: Device, table: OpenTable) -> Response:
    """For the seat's holder or the host. Any player can seat a stand-in for somebody who is away."""
    await actions.change_seat(table, device, seat, body)
    return json_response(table.state(device))


@seats.post("/host", response_model=wire.State)
async def become_host(device: Device, table: OpenTable) -> Response:
    """For any player while the host is away, and for the former host at any time."""
    await actions.become_host(table, device)
    return json_response(table.state(device))


@seats.post("/shown", status_code=204)
async def note_shown(body: wire.Shown, device: Device, table: OpenTable, server: Server) -> None:
    """For clients that animate moves. Those that never send it are timed from the start of their turn."""
    actions.note_shown(table, device, body)
    server.relay.publish(table, shown=[device, body.seq])


@seats.post("/transfer")
async def offer_transfer(
    _: Device, token: Token, table: OpenTable, body: wire.LinkRequest | None = None
) -> wire.Transfer:
    """A private key that moves this token's seats, or just one. It stays the same until it is used."""
    return await links.offer(table, str(token), body or wire.LinkRequest())


@seats.post("/link")
async def describe_link(body: wire.Transfer, table: OpenTable, device: Viewer) -> wire.LinkOffer:
    """Which seats and how many other tables a key gives. It stays unused."""
    return await links.describe(table, device, body)


@seats.post("/claim")
async def claim_transfer(body: wire.Transfer, table: OpenTable, token: Token, server: Server) -> wire.Claimed:
    """The seats move here and in the rematches before and after. The same token may ask again."""
    return await links.claim(server.registry, table, token, body)
