"""A seat's life: the states that it can be in, and the events that lead from one to another.

`seating` and `handover` say who may cause an event. With these rules they keep eight promises:

1. A game never moves on while no person plays in it, unless it was set up for bots only.
2. A person can always get their seat back, and any request can be repeated after a lost reply.
3. No table depends on one device, not even the host's.
4. Leaving changes nobody else's history, and nothing points at a table that is gone.
5. The timer counts only time in which the player can act.
6. A record keeps who was who, and nobody gets another's name without choosing it.
7. A list dates and orders games by their latest moves, and offers only a rematch that somebody waits at.
8. A link says which seats it gives, and any one seat can be handed on by the device that holds it.
"""

from typing import Any, Literal

from ratz.tables import wire
from ratz.tables.model.stored import Stored
from ratz.tables.refusals import Refusal

DEFAULT_LEVEL: wire.Level = "medium"
_REMEMBERED_DEVICES = 8

Life = Literal["open", "bot", "awaited", "playing", "stood_in", "left"]
"""`awaited`: held, at a rematch that its player hasn't come to. `left`: a person's, but on no device."""

Event = Literal["sit", "seat_bot", "reopen", "stand_in", "arrive", "leave", "recover", "rematch"]

LIFE: dict[Event, dict[Life, Life]] = {
    # Before play begins, a seat can go to somebody else.
    "sit": {"open": "playing", "bot": "playing"},
    "seat_bot": {"open": "bot", "awaited": "bot", "playing": "bot", "stood_in": "bot", "left": "bot"},
    "reopen": {"bot": "open", "awaited": "open", "playing": "open", "stood_in": "open", "left": "open"},
    # From then on it keeps its name and figure, whoever makes its moves.
    "stand_in": {"awaited": "stood_in", "playing": "stood_in", "stood_in": "stood_in", "left": "left"},
    "arrive": {"awaited": "playing", "playing": "playing", "stood_in": "playing"},
    "leave": {"awaited": "left", "playing": "left", "stood_in": "left"},
    "recover": {"awaited": "playing", "playing": "playing", "stood_in": "playing", "left": "playing"},
    # What it is at the next table. No stand-in comes along.
    "rematch": {
        "bot": "bot",
        "awaited": "awaited",
        "playing": "awaited",
        "stood_in": "awaited",
        "left": "open",
    },
}


class Place(Stored):
    kind: wire.SeatKind
    avatar: int
    name: str | None = None
    level: wire.Level | None = None
    holder: str | None = None
    """The device that plays it, by the hash of its token."""
    stand_in: bool = False
    awaited: bool = False
    earlier: tuple[str, ...] = ()
    """Devices that left it or lost it to an invitation, oldest first. Each can take it back."""
    joined_with: str | None = None
    """A digest of the request that took it, by which a repeat is known."""

    @property
    def life(self) -> Life:
        if self.kind != "human":
            return self.kind
        if self.holder is None:
            return "left"
        return "stood_in" if self.stand_in else "awaited" if self.awaited else "playing"

    @property
    def is_automatic(self) -> bool:
        return self.kind == "bot" or self.stand_in

    @property
    def is_kept(self) -> bool:
        """Open at a rematch, for the person who had left the game before."""
        return self.kind == "open" and bool(self.earlier)

    def after(self, event: Event, device: str | None = None) -> "Place":
        """`device` is the one that sits down or recovers the seat."""
        life = LIFE[event].get(self.life)
        if life is None:
            raise Refusal("not_now", f"That can't be done with a seat that is {_WORDS[self.life]}.")
        place = Place(kind="open", avatar=self.avatar) if event in ("sit", "seat_bot", "reopen") else self
        holder = None if life in ("open", "bot", "left") else device or place.holder
        return place.but(
            kind=life if life in ("open", "bot") else "human",
            level=(place.level or DEFAULT_LEVEL) if life in ("bot", "stood_in", "left") else None,
            holder=holder,
            stand_in=life in ("stood_in", "left"),
            awaited=life == "awaited",
            earlier=place._earlier_than(holder),
        )

    def _earlier_than(self, holder: str | None) -> tuple[str, ...]:
        # Taking a seat back ends the claims of all who came later, so its first player has the last word.
        if holder in self.earlier:
            return self.earlier[: self.earlier.index(holder)]
        if self.holder in (None, holder):
            return self.earlier
        first, *later = (*self.earlier, self.holder)
        return (first, *later[1 - _REMEMBERED_DEVICES :])

    def shown(self, connected: bool, is_over: bool) -> dict[str, Any]:
        """The fields of a `wire.Seat`. A finished game shows who was who, not who stood in."""
        stand_in = self.stand_in and not is_over
        return {
            "kind": self.kind,
            "name": self.name,
            "avatar": self.avatar,
            "level": self.level if stand_in or self.kind == "bot" else None,
            "connected": connected or self.kind == "bot",
            "stand_in": stand_in,
            "left": self.life == "left" or self.is_kept,
            "awaited": self.awaited,
        }


_WORDS: dict[Life, str] = {
    "open": "open",
    "bot": "a bot's",
    "awaited": "taken",
    "playing": "taken",
    "stood_in": "taken",
    "left": "on no device",
}
