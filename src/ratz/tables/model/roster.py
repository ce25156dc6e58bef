"""Who sits at a table, and on what terms. A roster never changes: each edit makes a new one."""

from ratz.tables import wire
from ratz.tables.model.place import Event, Place
from ratz.tables.model.stored import Stored


class Link(Stored):
    """A private link that moves all of a device's seats or, with `seat`, gives that one to its person."""

    device: str
    """The one that made it."""
    key_hash: str
    expires: float
    salt: str | None = None
    """With its maker's token this gives the key again."""
    seat: int | None = None
    all_tables: bool = False
    """The maker's other tables move too, and not only the rematches before and after."""
    used_by: str | None = None
    taken_from: str | None = None

    @property
    def purpose(self) -> tuple[str, int | None, bool]:
        return self.device, self.seat, self.all_tables


class Roster(Stored):
    places: tuple[Place, ...]
    host: str
    settings: wire.NewSettings
    contributions: tuple[tuple[str, str], ...] = ()
    """Each device with its randomness, in the order of arrival."""
    transfers: tuple[Link, ...] = ()
    rematch: str | None = None
    had_rematch: bool = False
    """One was made and erased, so the dice that were meant for it may be known."""
    former_host: str | None = None
    """It was away when another took over, and can take the role back."""
    displaced: tuple[str, ...] = ()
    """Devices that lost a seat to an invitation. The table stays in their lists."""
    filled: int | None = None
    """The open seat that the host filled last."""
    on_view: bool = False
    """It only shows a record: no device holds it, nothing moves, and it is erased after a day."""

    @property
    def members(self) -> frozenset[str]:
        devices = (self.host, self.former_host, *self.displaced, *(place.holder for place in self.places))
        return frozenset(filter(None, devices))

    @property
    def is_waiting(self) -> bool:
        return any(place.kind == "open" for place in self.places)

    @property
    def people(self) -> list[int]:
        """The seats at whose turn the game waits for a person."""
        return [seat for seat, place in enumerate(self.places) if place.holder and not place.stand_in]

    @property
    def is_deserted(self) -> bool:
        """It is a game of people, and none of them plays. Or it is only on view."""
        return self.on_view or (not self.people and any(place.kind == "human" for place in self.places))

    @property
    def entropy(self) -> list[str]:
        return [entropy for _, entropy in self.contributions]

    def seats_of(self, device: str | None) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if device and place.holder == device]

    def former_seats_of(self, device: str | None) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if device in place.earlier]

    def is_displaced(self, device: str) -> bool:
        """All its seats have gone to other devices. It may well be lost."""
        return device in self.displaced and not self.seats_of(device)

    def with_place(self, seat: int, place: Place) -> "Roster":
        roster = self.but(places=(*self.places[:seat], place, *self.places[seat + 1 :]))
        return roster.but(displaced=tuple(filter(roster.former_seats_of, self.displaced)))

    def after(self, event: Event, seat: int, device: str | None = None) -> "Roster":
        return self.with_place(seat, self.places[seat].after(event, device))

    def status(self, is_over: bool, halt: wire.Halt | None) -> wire.Status:
        has_ended = is_over or halt in ("move_limit", "stuck")
        return "over" if has_ended else "lobby" if self.is_waiting else "playing"

    def halt(self, is_over: bool, is_at_limit: bool, is_stuck: bool) -> wire.Halt | None:
        """Why an unfinished game doesn't move on."""
        if is_over:
            return None
        if is_stuck:
            return "stuck"
        return "move_limit" if is_at_limit else "nobody" if self.is_deserted and not self.is_waiting else None
