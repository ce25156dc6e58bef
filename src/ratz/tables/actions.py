"""What a device can do besides moving. Each change is stored before its function returns.

Those that take a `token` hand out a new one if there is none. The others take its hash, the `device`.
"""

import contextlib
import unicodedata
from collections.abc import Sequence

from ratz.tables import messages, records, wire
from ratz.tables.model import handover, seating, tokens
from ratz.tables.model.changes import Proposal, first_write
from ratz.tables.model.position import Position
from ratz.tables.model.roster import Roster
from ratz.tables.model.setups import Secret, Setup, setup_for
from ratz.tables.ports import StoredSummary, Subscriber, Unavailable
from ratz.tables.refusals import Refusal
from ratz.tables.registry import LISTED_TABLES, Registry
from ratz.tables.same_game import KeptGames
from ratz.tables.table import Table

REACTION_SECONDS = 0.25


async def create(registry: Registry, token: str | None, request: wire.NewTable) -> wire.Created:
    token, ports = tokens.same_or_new(token), registry.ports
    for seat in request.seats:
        seat.name = seating.clean_name(seat.name, ports.limits.name_length)
    roster = seating.first_roster(request.seats, request.settings, tokens.hashed(token))
    setup = await ports.jobs.run("loading", lambda: setup_for(request))
    start = Proposal(setup.after(Position(await ports.jobs.run("loading", setup.start)), [], roster), roster)
    return await add_table(registry, setup, start, token, request.request_id)


async def import_record(
    registry: Registry, token: str | None, data: bytes, request_id: str | None = None, on_view: bool = False
) -> wire.Imported:
    """A game that the device has already gets no twin. `on_view` leaves the device's list as it is."""
    token, ports = tokens.same_or_new(token), registry.ports
    host = tokens.hashed(token)
    game = await ports.jobs.run("advice", lambda: records.arrival(data, host, ports.limits))
    kept = await KeptGames.of(ports, host)
    found = await kept.compare(game.identity, game.setup, game.moves, None if game.is_named else game.roster)
    if found.whole:
        created = _created(await registry.open(found.whole.id), token)
    else:
        if found.behind and not game.is_named:
            game = game.in_place_of(found.behind[0].identity, found.behind[0].roster)
        roster = game.roster
        if on_view:
            roster = handover.move_device(roster, host, tokens.hashed(tokens.new_token())).but(on_view=True)
        start = Proposal(game.position, roster)
        created = await add_table(registry, game.setup, start, token, request_id, game.date)
    for older in () if on_view else found.behind:
        await registry.erase(older.id)
    is_repeat = request_id and created.id == tokens.table_id_for(token, request_id)
    is_known = found.whole and not is_repeat
    outcome = "known" if is_known else "further" if found.behind else "parted" if found.parted else "new"
    return wire.Imported.model_validate({**dict(created), "outcome": outcome})


async def add_table(
    registry: Registry,
    setup: Setup,
    start: Proposal,
    token: str,
    request_id: str | None,
    played: float | None = None,
) -> wire.Created:
    table_id = tokens.table_id_for(token, request_id) if request_id else None
    return _created(await registry.add(setup, start, table_id, played), token)


def _created(table: Table, token: str) -> wire.Created:
    fairness = table.setup.fairness([], is_over=False)
    return wire.Created(id=table.id, token=token, commitment=fairness.commitment if fairness else None)


async def list_tables(registry: Registry, device: str | None, start: int = 0) -> str:
    """A `wire.TableList`, as JSON."""
    if device is None:
        return messages.encode({"tables": [], "more": False})
    ports = registry.ports
    stop, limit = start + LISTED_TABLES, ports.limits.moves_per_game
    found = await ports.storage.summaries(device, stop + 1)
    rows = found[start:stop]
    opened = await _opened_among(registry, rows)
    tables = await ports.jobs.run(
        "loading", lambda: [messages.summary(row, device, limit, opened.get(row.id)) for row in rows]
    )
    return messages.encode({"tables": tables, "more": len(found) > stop})


async def _opened_among(registry: Registry, rows: Sequence[StoredSummary]) -> dict[str, Position]:
    """The positions of the few tables whose stored summaries don't say enough."""
    positions = {}
    for row in await registry.ports.jobs.run("loading", lambda: [*filter(messages.needs_position, rows)]):
        with contextlib.suppress(Unavailable, Refusal):
            positions[row.id] = (await registry.open(row.id)).position
    return positions


async def find_by_code(registry: Registry, code: str) -> wire.TableRef:
    digits = "".join(str(unicodedata.decimal(sign)) for sign in code if sign.isdecimal())
    table_id = await registry.ports.storage.find_code(digits)
    if table_id is None:
        raise Refusal("no_code", f"No running game has that code. A code has {tokens.CODE_DIGITS} digits.")
    return wire.TableRef(id=table_id)


async def join(table: Table, token: str | None, request: wire.Join) -> wire.Joined:
    joined = wire.Joined(seat=0, token=tokens.same_or_new(token))
    device = tokens.hashed(joined.token)
    request.name = seating.clean_name(request.name, table.ports.limits.name_length)

    def edit(roster: Roster) -> Roster:
        roster, joined.seat = seating.join(roster, device, request)
        return _contribute(table, roster, device, request.entropy)

    await table.change_roster(edit)
    return joined


async def contribute(table: Table, device: str, request: wire.Contribution) -> None:
    seating.require_member(table.roster, device)
    await table.change_roster(lambda roster: _contribute(table, roster, device, request.entropy))


def _contribute(table: Table, roster: Roster, device: str, entropy: str | None) -> Roster:
    counts = table.may_contribute(device, roster)
    return seating.contribute(roster, device, entropy) if entropy and counts else roster


async def change_seat(table: Table, device: str, seat: int, request: wire.SeatChange) -> None:
    if request.name is not None:
        request.name = seating.clean_name(request.name, table.ports.limits.name_length)
    await table.change_roster(
        lambda roster: seating.change_seat(roster, device, seat, request, table.situation)
    )


async def change_settings(table: Table, device: str, request: wire.SettingsChange) -> None:
    await table.change_roster(lambda roster: seating.change_settings(roster, device, request))


async def become_host(table: Table, device: str) -> None:
    await table.change_roster(lambda roster: seating.become_host(roster, device, table.situation))


async def leave(registry: Registry, table: Table, device: str) -> None:
    def edit(roster: Roster) -> Roster:
        if device not in roster.members and roster.former_seats_of(device):
            return roster
        seating.require_member(roster, device)
        return roster if seating.is_last(roster, device) else seating.leave(roster, device, table.position)

    await table.change_roster(edit)
    if device in table.roster.members and seating.is_last(table.roster, device):
        await registry.erase(table.id)


async def rematch(table: Table, device: str) -> wire.TableRef:
    """The next table is made in the same commit that announces it, so there is only one."""

    def decide() -> Proposal:
        seating.require_member(table.roster, device)
        if table.roster.rematch:
            return Proposal(table.position, table.roster)
        if not table.has_ended:
            raise Refusal("not_now", "A rematch has to wait until the game is over.")
        setup, roster = table.setup.for_next_game(), seating.for_rematch(table.roster, device)
        if setup.secret:
            is_unbroken = table.position.is_over and not (table.setup.imported or table.roster.had_rematch)
            chained = setup.secret.for_rematch() if is_unbroken else None
            setup = setup.but(secret=chained or Secret.new())
            roster = roster if chained else roster.but(contributions=())
        start = Proposal(Position(setup.start()), roster)
        row, next_table = first_write(setup, start, table.ports.clock.now())
        return Proposal(table.position, table.roster.but(rematch=row.id), (next_table,))

    await table.change(decide)
    return wire.TableRef(id=str(table.roster.rematch))


async def subscribe(table: Table, subscriber: Subscriber) -> None:
    """It gets the state now and after each change. A player who connects takes over from a stand-in."""
    device, limit = subscriber.device, table.ports.limits.spectators_per_table
    if device and device in table.roster.members:
        # A plain client may answer a `seq` that it fetched before it connected. It arrives by moving.
        lives = ("stood_in", "awaited") if subscriber.wants_presence else ("stood_in",)
        with contextlib.suppress(Unavailable):
            await table.change_roster(lambda roster: seating.arrive(roster, device, lives))
    elif table.attendance.spectators >= limit:
        raise Refusal("too_many", f"This table has reached its limit of {limit} spectators.")
    table.subscribers.append(subscriber)
    table.presence_changed(but=subscriber)
    subscriber.send(table.state(device))


def unsubscribe(table: Table, subscriber: Subscriber) -> None:
    table.subscribers.remove(subscriber)
    table.used_at = table.ports.clock.monotonic()
    table.presence_changed()


def note_shown(table: Table, device: str, request: wire.Shown) -> None:
    seating.require_member(table.roster, device)
    table.note_shown(device, request.seq)


def react(table: Table, device: str, request: wire.NewReaction) -> messages.Fields | None:
    """The message that the subscribers got, or None if it came too soon after the seat's last."""
    seat = next((seat for seat in table.roster.seats_of(device) if request.seat in (None, seat)), None)
    if seat is None:
        raise Refusal("not_allowed", "Only players can react, and only from their own seat.")
    now = table.ports.clock.monotonic()
    if now < table.subscribers.quiet_until.get(seat, now):
        return None
    table.subscribers.quiet_until[seat] = now + REACTION_SECONDS
    message = {"type": "reaction", "seat": seat, "reaction": request.reaction}
    table.subscribers.tell(message)
    return message
