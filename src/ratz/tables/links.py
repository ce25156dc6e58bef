"""Private links: changing device, handing one seat on, and inviting a person back to theirs."""

import contextlib
import math
import secrets
import sys

from ratz.tables import wire
from ratz.tables.model import handover, tokens
from ratz.tables.model.roster import Link, Roster
from ratz.tables.ports import Damaged, StoredSummary
from ratz.tables.refusals import Refusal
from ratz.tables.registry import Registry
from ratz.tables.table import Table


async def offer(table: Table, token: str, request: wire.LinkRequest) -> wire.Transfer:
    """Until it is used, asking again gives the same key, so a link that was sent stays good."""
    device, now, answer = tokens.hashed(token), table.ports.clock.now(), wire.Transfer(key="")
    all_tables = request.all_tables and request.seat is None

    def edit(roster: Roster) -> Roster:
        known = handover.unused_link(roster, (device, request.seat, all_tables), now)
        salt = str(known.salt) if known else secrets.token_hex(8)
        answer.key = tokens.derived_key(token, salt)
        expires = now + handover.LINK_SECONDS
        link = Link(
            device=device,
            key_hash=tokens.hashed(answer.key),
            expires=expires,
            salt=salt,
            seat=request.seat,
            all_tables=all_tables,
        )
        return handover.offer(roster, link, now, table.situation)

    await table.change_roster(edit)
    return answer


async def describe(table: Table, device: str | None, request: wire.Transfer) -> wire.LinkOffer:
    """What claiming would bring. The link stays as it is."""
    roster, now = table.roster, table.ports.clock.now()
    link = handover.usable_link(roster, device, tokens.hashed(request.key.strip()), now)
    if link.seat is None:
        holder, seats = link.used_by or link.device, roster.seats_of(link.used_by or link.device)
    else:
        holder, seats = roster.places[link.seat].holder or "", [link.seat]
    rows = await _other_tables(table, holder)
    moving = len(_following(table, link, rows, rows))
    return wire.LinkOffer(
        seats=seats,
        one_seat=link.seat is not None,
        own=link.device == device,
        tables_moving=moving,
        tables_staying=len(rows) - moving if link.seat is None else 0,
    )


async def claim(registry: Registry, table: Table, token: str | None, request: wire.Transfer) -> wire.Claimed:
    """The link is used up first. If the other games can't follow, a repeat brings them."""
    token, now = tokens.same_or_new(token), table.ports.clock.now()
    device, key_hash = tokens.hashed(token), tokens.hashed(request.key.strip())
    links: list[Link] = []

    def edit(roster: Roster) -> Roster:
        roster, link = handover.claim(roster, device, key_hash, now)
        links.append(link)
        return roster

    await table.change_roster(edit)
    link, seats = links[-1], table.roster.seats_of(device)
    if link.taken_from and link.taken_from != device and link.seat in (None, *seats):
        avatar = None if link.seat is None else table.roster.places[link.seat].avatar
        theirs, ours = await _other_tables(table, link.taken_from), await _other_tables(table, device)
        for table_id in _following(table, link, theirs, [*theirs, *ours]):
            with contextlib.suppress(Refusal, Damaged):  # One that is gone mustn't keep the others back.
                await _follow(await registry.open(table_id), link.taken_from, device, avatar)
    return wire.Claimed(token=token, seats=seats, moved=link.used_by is not None)


async def _other_tables(table: Table, device: str) -> list[StoredSummary]:
    return [row for row in await table.ports.storage.summaries(device, sys.maxsize) if row.id != table.id]


def _following(
    table: Table, link: Link, theirs: list[StoredSummary], known: list[StoredSummary]
) -> list[str]:
    """The ids of those of the old device's tables that go with the link."""
    series = set(_series(table, known))
    # A repeated claim leaves alone what the old device has begun since the first.
    until = link.expires - handover.LINK_SECONDS if link.used_by else math.inf
    return [row.id for row in theirs if row.id in series or (link.all_tables and row.created <= until)]


def _series(table: Table, known: list[StoredSummary]) -> list[str]:
    """The tables that lead to this one, or from it, by rematches."""
    following = {row.id: Roster.model_validate_json(row.roster).rematch for row in known}
    following[table.id] = table.roster.rematch
    found: list[str] = []
    for steps in (following, {after: before for before, after in following.items() if after}):
        at = steps.get(table.id)
        while at:
            found.append(at)
            at = steps.get(at)
    return found


async def _follow(table: Table, old: str, new: str, avatar: int | None) -> None:
    def edit(roster: Roster) -> Roster:
        if avatar is None:
            return handover.move_device(roster, old, new)
        # Seats turn with each rematch, so a player is known by their figure.
        seats = (seat for seat in roster.seats_of(old) if roster.places[seat].avatar == avatar)
        return next((handover.move_seat(roster, seat, new) for seat in seats), roster)

    await table.change_roster(edit)
