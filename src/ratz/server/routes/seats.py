"""Taking seats, changing them, and moving them to another device."""

from fastapi import APIRouter, Response

from ratz.server import actions, seating, tokens, wire
from ratz.server.routes.common import Device, OpenTable, Server, Token, json_response

router = APIRouter(prefix="/api/tables/{table_id}", tags=["Seats"])


@router.post("/join")
async def join_table(
    table: OpenTable, token: Token, server: Server, body: wire.Join | None = None
) -> wire.Joined:
    """Take an open seat; 409 when there is none. A name never gives a claim to a seat."""
    token, body = tokens.same_or_new(token), body or wire.Join()
    body.name = seating.clean_name(body.name, server.limits.name_length)
    return wire.Joined(seat=await actions.join(table, tokens.hashed(token), body), token=token)


@router.post("/entropy", response_model=wire.State)
async def contribute_to_dice(body: wire.Contribution, device: Device, table: OpenTable) -> Response:
    """`fairness.contributions` shows whether it came in time."""
    await actions.contribute(table, device, body.entropy)
    return json_response(table.messages.state(device))


@router.patch("/seats/{seat}", response_model=wire.State)
async def change_seat(
    seat: int, body: wire.SeatChange, device: Device, table: OpenTable, server: Server
) -> Response:
    """For the seat's holder or the host."""
    if body.name is not None:
        body.name = seating.clean_name(body.name, server.limits.name_length)
    await table.change_roster(lambda roster: seating.change_seat(roster, device, seat, body))
    return json_response(table.messages.state(device))


@router.post("/transfer")
async def offer_transfer(device: Device, table: OpenTable) -> wire.Transfer:
    """A private key that moves this token's seats. It replaces any earlier one."""
    key = tokens.new_token()
    await table.change_roster(lambda roster: seating.offer_transfer(roster, device, tokens.hashed(key)))
    return wire.Transfer(key=key)


@router.post("/claim")
async def claim_transfer(body: wire.Transfer, table: OpenTable, token: Token) -> wire.Claimed:
    """The old token loses the seats."""
    token = tokens.same_or_new(token)
    device, key_hash = tokens.hashed(token), tokens.hashed(body.key.strip())
    await table.change_roster(lambda roster: seating.claim_transfer(roster, device, key_hash))
    return wire.Claimed(token=token, seats=table.roster.seats_of(device))
