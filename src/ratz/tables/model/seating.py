"""Who may change a roster, and how. Each function returns the new roster; `place` has a seat's life."""

from collections.abc import Collection
from typing import NamedTuple

from ratz.core.text import printable
from ratz.tables import wire
from ratz.tables.model import tokens
from ratz.tables.model.place import Event, Place
from ratz.tables.model.position import Position
from ratz.tables.model.roster import Roster
from ratz.tables.refusals import Refusal

_TO_BECOME: dict[str, Event] = {"human": "sit", "bot": "seat_bot", "open": "reopen"}


class Situation(NamedTuple):
    """What decides, besides the roster, who may do what."""

    position: Position
    connected: Collection[str]
    is_stalled: bool
    """Nothing has happened for so long that being connected no longer shows that somebody is there."""

    def is_away(self, device: str | None) -> bool:
        return self.is_stalled or device not in self.connected


def clean_name(name: str | None, limit: int) -> str | None:
    name = " ".join((name or "").split())
    if len(name) > limit:
        raise Refusal("bad_name", f"A name can have at most {limit} characters.", limit=limit)
    if printable(name) != name:
        raise Refusal("bad_name", "A name can't contain control characters.", limit=limit)
    return name or None


def require_member(roster: Roster, device: str) -> None:
    if device not in roster.members:
        raise Refusal("not_allowed", "This token has no seat at this table.")


def require_host(roster: Roster, device: str) -> None:
    if device != roster.host:
        raise Refusal("not_allowed", "Only the host can do that.")


def place_at(roster: Roster, seat: int) -> Place:
    if not 0 <= seat < len(roster.places):
        raise Refusal("not_found", f"The seats of this table are 0 to {len(roster.places) - 1}.")
    return roster.places[seat]


def first_roster(seats: list[wire.NewSeat], settings: wire.NewSettings, host: str) -> Roster:
    wishes = [seat.avatar for seat in seats]
    free = (avatar for avatar in range(wire.AVATARS) if avatar not in wishes)
    places = []
    for index, seat in enumerate(seats):
        avatar = next(free) if seat.avatar is None or seat.avatar in wishes[:index] else seat.avatar
        place = Place(kind="open", avatar=avatar)
        if seat.kind != "open":
            place = place.after(_TO_BECOME[seat.kind], host)
        places.append(place.but(name=seat.name, level=place.level and (seat.level or place.level)))
    return Roster(places=tuple(places), host=host, settings=settings)


def join(roster: Roster, device: str, request: wire.Join) -> tuple[Roster, int]:
    """The device takes an open seat, or takes back one that it had."""
    # A request that names nothing can't be told from a second player's at the same device.
    given = request.model_dump_json(exclude_none=True)
    digest = None if given == "{}" else tokens.hashed(given)[:16]
    for seat in roster.seats_of(device):
        if seat == request.seat or (digest and roster.places[seat].joined_with == digest):
            return roster, seat
    seat = _seat_to_join(roster, device, request.seat)
    waiting = roster.places[seat]
    if waiting.kind == "open":
        # A kept seat's name is for its own person, and for whoever asks for that very seat.
        is_newcomer = waiting.is_kept and seat != request.seat and device not in waiting.earlier
        name = request.name or (None if is_newcomer else waiting.name)
        place = waiting.after("sit", device).but(name=name, joined_with=digest)
        return _with_avatar(roster.with_place(seat, place), seat, request.avatar), seat
    return roster.with_place(seat, waiting.after("recover", device).but(joined_with=digest)), seat


def _seat_to_join(roster: Roster, device: str, wanted: int | None) -> int:
    places, former = roster.places, roster.former_seats_of(device)
    free = [seat for seat, place in enumerate(places) if place.kind == "open"]
    if wanted is not None and wanted in (*former, *free):
        return wanted
    choice = [seat for seat in former if not places[seat].holder]
    choice += sorted(free, key=lambda seat: places[seat].is_kept)
    if not choice:
        raise Refusal("table_full", "Every seat is taken. You can still watch.")
    return choice[0]


def _with_avatar(roster: Roster, seat: int, avatar: int | None) -> Roster:
    """A bot or an open seat gives its avatar up in exchange. Another device's player doesn't."""
    place = roster.places[seat]
    if avatar is None:
        return roster
    for other_seat, other in enumerate(roster.places):
        if other.avatar == avatar:
            if other.kind == "human" and other_seat != seat and (other.holder or "") != place.holder:
                return roster
            roster = roster.with_place(other_seat, other.but(avatar=place.avatar))
    return roster.with_place(seat, place.but(avatar=avatar))


def contribute(roster: Roster, device: str, entropy: str) -> Roster:
    # Those who were turned out of the lobby are dropped, so that the list stays short.
    present = [pair for pair in roster.contributions if pair[0] in roster.members]
    return roster.but(contributions=(*present, (device, entropy)))


def change_seat(roster: Roster, device: str, seat: int, change: wire.SeatChange, now: Situation) -> Roster:
    place = place_at(roster, seat)
    if device != place.holder and not _stands_in_for_the_absent(roster, device, seat, change, now):
        require_host(roster, device)
    if change.kind not in (None, place.kind):
        roster = roster.but(filled=seat if place.kind == "open" else None)
        place = _with_kind(roster, device, seat, change, now.position)
    if change.stand_in is not None:
        place = place.after("stand_in" if change.stand_in else "arrive")
    if change.level and place.is_automatic:
        place = place.but(level=change.level)
    if change.model_fields_set & {"name", "avatar"} and place.kind == "human" and place.holder != device:
        raise Refusal("not_allowed", "Players choose their own names and avatars.")
    if "name" in change.model_fields_set:
        place = place.but(name=change.name)
    return _with_avatar(roster.with_place(seat, place), seat, change.avatar)


def _stands_in_for_the_absent(
    roster: Roster, device: str, seat: int, change: wire.SeatChange, now: Situation
) -> bool:
    """Any player may, for somebody who keeps the game waiting."""
    place = roster.places[seat]
    if device not in roster.members or change.model_dump(exclude_none=True) != {"stand_in": True}:
        return False
    return place.stand_in or (
        not roster.is_waiting and seat == now.position.turn and now.is_away(place.holder)
    )


def _with_kind(roster: Roster, device: str, seat: int, change: wire.SeatChange, position: Position) -> Place:
    place = roster.places[seat]
    if change.kind != "open":
        require_host(roster, device)
    if change.was not in (None, place.kind):
        raise Refusal("stale", f"That seat is no longer {change.was}.")
    in_lobby = roster.is_waiting and seat not in position.movers
    if not in_lobby and (change.kind != "open" or seat not in reopenable(roster, device, position)):
        raise Refusal("not_now", "The game has started. A bot can stand in for a player who is gone.")
    return place.after(_TO_BECOME[str(change.kind)], device)


def reopenable(roster: Roster, device: str | None, position: Position) -> list[int]:
    """Filling the last seat starts the game. That can be taken back until a person has moved."""
    moved = position.movers
    if device is None or any(p.kind == "human" and seat in moved for seat, p in enumerate(roster.places)):
        return []
    return [
        seat
        for seat, place in enumerate(roster.places)
        if seat not in moved and (place.holder == device or (place.kind == "bot" and device == roster.host))
    ]


def arrive(roster: Roster, device: str, lives: Collection[str] = ("stood_in", "awaited")) -> Roster:
    for seat in roster.seats_of(device):
        if roster.places[seat].life in lives:
            roster = roster.after("arrive", seat)
    return roster


def change_settings(roster: Roster, device: str, change: wire.SettingsChange) -> Roster:
    require_host(roster, device)
    given = change.model_dump(exclude_unset=True)
    update = {name: value for name, value in given.items() if value is not None or name == "turn_seconds"}
    return roster.but(settings=roster.settings.model_copy(update=update))


def become_host(roster: Roster, device: str, now: Situation) -> Roster:
    require_member(roster, device)
    if device not in (roster.host, roster.former_host) and not now.is_away(roster.host):
        raise Refusal("not_now", "The host is here.")
    return with_host(roster, device)


def with_host(roster: Roster, device: str) -> Roster:
    if device == roster.host:
        return roster
    former = None if device == roster.former_host else roster.former_host or roster.host
    return roster.but(host=device, former_host=former)


def is_last(roster: Roster, device: str) -> bool:
    """No other device takes part: each has lost its seats to a link, or never came to this rematch."""

    def takes_part(other: str) -> bool:
        places = [roster.places[seat] for seat in roster.seats_of(other)]
        return not all(place.awaited for place in places) if places else not roster.is_displaced(other)

    return not any(map(takes_part, roster.members - {device}))


def leave(roster: Roster, device: str, position: Position) -> Roster:
    """Somebody else stays. The leaver's seats are open again in the lobby; later they are kept for them."""
    for seat in roster.seats_of(device):
        roster = roster.after(
            "reopen" if roster.is_waiting and seat not in position.movers else "leave", seat
        )
    displaced = tuple(other for other in roster.displaced if other != device)
    others = (roster.host, roster.former_host, *(place.holder for place in roster.places), *displaced)
    host = min((other for other in others if other and other != device), key=roster.is_displaced)
    former = None if roster.former_host in (device, host) else roster.former_host
    return roster.but(host=host, former_host=former, displaced=displaced)


def for_rematch(roster: Roster, asker: str) -> Roster:
    """The same group, with the next player starting."""
    places = tuple(place.after("rematch") for place in (*roster.places[1:], roster.places[0]))
    # A seat that was left in an earlier release doesn't know its device, but is shown as kept all the same.
    places = tuple(p.but(earlier=("",)) if p.kind == "open" and not p.earlier else p for p in places)
    return arrive(
        roster.but(places=places, transfers=(), rematch=None, had_rematch=False, filled=None), asker
    )
