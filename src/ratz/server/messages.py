"""A table as JSON. What all viewers share is encoded once for each change, and only if somebody asks.

These build the models of `wire` by hand, for speed. A test holds them to those models.
"""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, Any

from pydantic_core import from_json, to_json

from ratz.server import play
from ratz.server.roster import Roster
from ratz.server.setups import Setup
from ratz.store import Listing

if TYPE_CHECKING:
    from ratz.server.table import Table


class Messages:
    __slots__ = ("_game", "_people", "_table")

    def __init__(self, table: Table) -> None:
        self._table = table
        self._game: str | None = None
        self._people: str | None = None

    def forget(self, people_too: bool) -> None:
        self._game = None
        if people_too:
            self._people = None

    def forget_people(self) -> None:
        self._people = None

    def state(self, device: str | None) -> str:
        """A `wire.State`."""
        self._game = self._game or _fields(self._game_fields())
        self._people = self._people or _fields(self._people_fields())
        return f"{{{self._game},{self._people},{_fields(self._viewer_fields(device))}}}"

    def presence(self) -> str:
        """A `wire.Presence`."""
        people = self._people_fields()
        connected = [seat["connected"] for seat in people["seats"]]
        fields = {
            "connected": connected,
            "spectators": people["spectators"],
            "seconds_left": self._seconds_left(),
        }
        return encode({"type": "presence", **fields})

    def _game_fields(self) -> dict[str, Any]:
        table = self._table
        game, roster = table.position.game, table.roster
        status = roster.status(game.is_over)
        chance = game.chance
        return {
            "type": "state",
            "seq": table.seq,
            "status": status,
            "to_move": game.to_move if status == "playing" else None,
            "legal_moves": game.legal_moves if status == "playing" else (),
            "is_over": game.is_over,
            "winners": game.winners,
            "scores": game.scores,
            "chance": chance and {"word": chance.word, "count": chance.count, "options": chance.options},
            "fairness": table.setup.fairness(roster.entropy, game.is_over),
            "events": game.events(table.events_since) if table.events_since < len(table.position) else (),
            "view": game.view(),
            "history": game.history,
        }

    def _people_fields(self) -> dict[str, Any]:
        table = self._table
        roster = table.roster
        present = table.audience.everywhere(roster.members)
        return {
            "id": table.id,
            "code": table.code,
            "game": table.setup.game,
            "seats": [place.shown(place.holder in present.players) for place in roster.places],
            "spectators": present.spectators,
            "settings": roster.settings,
            "rematch": roster.rematch,
            "notice": "untrained" if table.is_untrained else None,
        }

    def _viewer_fields(self, device: str | None) -> dict[str, Any]:
        table = self._table
        contribute = play.may_contribute(table.position, table.roster, table.setup, device)
        return {
            "you": _you(table.roster, device, contribute),
            "can_undo": play.undo_target(table.position, table.roster, device) is not None,
            "seconds_left": self._seconds_left(),
        }

    def _seconds_left(self) -> float | None:
        ends = self._table.turn_ends
        return None if ends is None else round(max(0.0, ends - time.monotonic()), 1)


def summary(listing: Listing, device: str) -> dict[str, Any]:
    """A `wire.TableSummary`."""
    roster = Roster.model_validate_json(listing.roster)
    plies, to_move, scores, winners = from_json(listing.standing)
    return {
        "id": listing.id,
        "game": Setup.model_validate_json(listing.setup).game,
        "status": roster.status(is_over=bool(winners)),
        "seats": [place.shown(connected=False) for place in roster.places],
        "you": _you(roster, device, contribute=False),
        "to_move": None if roster.is_waiting else to_move,
        "scores": scores,
        "winners": winners,
        "plies": plies,
        "dice": roster.settings.dice,
        "created": listing.created,
        "updated": listing.updated,
    }


def _you(roster: Roster, device: str | None, contribute: bool) -> dict[str, Any]:
    return {"seats": roster.seats_of(device), "host": device == roster.host, "contribute": contribute}


def encode(data: object) -> str:
    return to_json(data).decode()


def _fields(data: dict[str, Any]) -> str:
    return encode(data)[1:-1]
