"""Seats going from one device to another, by a private link."""

from ratz.tables.model import seating
from ratz.tables.model.roster import Link, Roster
from ratz.tables.refusals import Refusal

LINK_SECONDS = 86_400


def unused_link(roster: Roster, purpose: tuple[str, int | None, bool], now: float) -> Link | None:
    links = (link for link in _current(roster, now) if link.salt and not link.used_by)
    return next((link for link in links if link.purpose == purpose), None)


def offer(roster: Roster, link: Link, now: float, situation: seating.Situation) -> Roster:
    seating.require_member(roster, link.device)
    if link.seat is not None:
        place = seating.place_at(roster, link.seat)
        if place.kind != "human":
            raise Refusal("not_now", "Only a person can be invited back to a seat.")
        if place.holder != link.device and not situation.is_away(place.holder):
            raise Refusal("not_now", "That seat's player is here.")
    others = (old for old in _current(roster, now) if old.used_by or old.purpose != link.purpose)
    return roster.but(transfers=(*others, link))


def _current(roster: Roster, now: float) -> list[Link]:
    """A used link is remembered, for a repeat, as long as its user is at the table."""
    members = roster.members
    return [
        link for link in roster.transfers if link.expires > now and (link.used_by or link.device) in members
    ]


def usable_link(roster: Roster, device: str | None, key_hash: str, now: float) -> Link:
    link = next((link for link in _current(roster, now) if link.key_hash == key_hash), None)
    if link is None or link.used_by not in (None, device):
        raise Refusal("bad_link", "This link has been used or has run out. Make a new one.")
    if link.seat is not None and roster.places[link.seat].kind != "human":
        raise Refusal("bad_link", "This link's seat is no longer a person's.")
    return link


def claim(roster: Roster, device: str, key_hash: str, now: float) -> tuple[Roster, Link]:
    """Its own maker leaves a link unused, and using it again changes nothing."""
    links, link = _current(roster, now), usable_link(roster, device, key_hash, now)
    if link.used_by or link.device == device:
        return roster, link
    if link.seat is None:
        old, moved = link.device, move_device(roster, link.device, device)
    else:
        old, moved = roster.places[link.seat].holder or "", move_seat(roster, link.seat, device)
    used = link.but(used_by=device, taken_from=old, expires=now + LINK_SECONDS)
    # Other invitations to that seat end here, and so does what the device used for the same purpose before.
    kept = (
        other
        for other in links
        if other is not link
        and not (other.seat == link.seat and (other.used_by == device or _invites(other)))
    )
    return moved.but(transfers=(*kept, used)), used


def _invites(link: Link) -> bool:
    return link.seat is not None and link.used_by is None


def move_device(roster: Roster, old: str, new: str) -> Roster:
    """The new device becomes all that the old one was, which keeps nothing."""

    def moved(device: str | None) -> str | None:
        return new if device == old else device

    places = []
    for place in roster.places:
        holder = moved(place.holder)
        earlier = dict.fromkeys(moved(device) for device in place.earlier)
        places.append(place.but(holder=holder, earlier=tuple(each for each in earlier if each != holder)))
    host, former = moved(roster.host), moved(roster.former_host)
    roster = roster.but(
        places=tuple(places),
        host=host,
        former_host=None if former == host else former,
        contributions=tuple((moved(who), what) for who, what in roster.contributions),
        displaced=tuple(dict.fromkeys(map(moved, roster.displaced))),
    )
    return roster.but(displaced=tuple(filter(roster.former_seats_of, roster.displaced)))


def move_seat(roster: Roster, seat: int, new: str) -> Roster:
    """The link may have reached the wrong person, so the old holder still lists it, and can take it back."""
    old = roster.places[seat].holder
    if old and old not in roster.displaced:
        roster = roster.but(displaced=(*roster.displaced, old))
    roster = roster.after("recover", seat, new)
    return seating.with_host(roster, new) if old == roster.host and not roster.seats_of(old) else roster
