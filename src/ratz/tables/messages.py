"""The models of `wire` as plain data, which is quicker to make. The tests hold it to those models."""

import functools
from typing import Any

from pydantic_core import from_json, to_json

from ratz.core.engine import rules_of, state_of
from ratz.core.game import Game
from ratz.core.rules import Rules
from ratz.tables import wire
from ratz.tables.model.position import Position
from ratz.tables.model.roster import Roster
from ratz.tables.model.setups import Setup
from ratz.tables.ports import Change, StoredSummary
from ratz.tables.subscribers import Attendance

Fields = dict[str, Any]


def encode(data: object) -> str:
    return to_json(data).decode()


def game_fields(position: Position, roster: Roster, events_since: int, halt: wire.Halt | None) -> Fields:
    """The part of a `wire.State` that each move changes, without its history and the view's fixed keys."""
    game = position.game
    status, chance = roster.status(position.is_over, halt), game.chance
    is_open = not (position.is_over or status == "lobby")
    return {
        "status": status,
        "halt": halt,
        "to_move": position.to_move if is_open else None,
        "legal_moves": game.legal_moves if is_open else [],
        "is_over": position.is_over,
        "winners": position.winners,
        "scores": position.scores,
        "view": rules_of(game).changing_view(state_of(game)),
        "thrower": _thrower(position, roster) if status == "playing" else None,
        "chance": chance and {"word": chance.word, "count": chance.count, "options": chance.options},
        "events": game.events(events_since) if events_since < len(position) else [],
    }


def as_state(game: Game, fields: Fields) -> Fields:
    """Completes the `game_fields`."""
    view = _fixed_view(rules_of(game)) | fields["view"]
    return fields | {"type": "state", "history": game.history, "view": view, "notice": None}


def as_update(change: Change, fields: Fields, old_view: Fields) -> Fields:
    view = {
        key: value for key, value in fields["view"].items() if key not in old_view or value != old_view[key]
    }
    return fields | {"type": "update", "kept": change.kept, "moves": change.moves.splitlines(), "view": view}


@functools.lru_cache(maxsize=64)
def _fixed_view(rules: Rules) -> Fields:
    return rules.fixed_view()


def people_fields(setup: Setup, roster: Roster, present: Attendance, is_over: bool) -> Fields:
    """The part of a `wire.State` that tells who plays, and on what terms."""
    return {
        "game": setup.game,
        "seats": [place.shown(place.holder in present.players, is_over) for place in roster.places],
        "host_connected": roster.host in present.players,
        "spectators": present.spectators,
        "settings": roster.settings,
        "fairness": setup.fairness(roster.entropy, is_over),
        "rematch": roster.rematch,
        "filled_seat": roster.filled,
        "played_on_from": setup.played_on_from,
        "on_view": roster.on_view,
    }


def presence(roster: Roster, present: Attendance, left: float | None, paused: bool) -> Fields:
    """A `wire.Presence`."""
    return {
        "type": "presence",
        "connected": [place.kind == "bot" or place.holder in present.players for place in roster.places],
        "host_connected": roster.host in present.players,
        "spectators": present.spectators,
        "seconds_left": left,
        "clock_paused": paused,
    }


def needs_position(row: StoredSummary) -> bool:
    """Its summary can't tell whether it is stuck, or which of several devices is to throw real dice."""
    _, to_move, _, winners = from_json(row.standing)
    if winners:
        return False
    is_shared_throw = to_move is None and len(Roster.model_validate_json(row.roster).members) > 1
    return is_shared_throw or Setup.model_validate_json(row.setup).can_get_stuck


def summary(row: StoredSummary, device: str, move_limit: int, position: Position | None = None) -> Fields:
    """A `wire.TableSummary`. `position` is given if the row needs it."""
    setup, roster = Setup.model_validate_json(row.setup), Roster.model_validate_json(row.roster)
    plies, to_move, scores, winners = from_json(row.standing)
    is_over = bool(winners)
    halt = roster.halt(is_over, plies >= move_limit, position is not None and position.game.is_stuck)
    status = roster.status(is_over, halt)
    return {
        "id": row.id,
        "game": setup.game,
        "identity": setup.identity(row.id),
        "played_on_from": setup.played_on_from,
        "from_position": setup.house_rules.position is not None,
        "status": status,
        "halt": halt,
        "seats": [place.shown(False, is_over) for place in roster.places],
        "you": you(roster, device, contribute=False),
        "to_move": to_move if status == "playing" else None,
        "thrower": _thrower(position, roster) if position is not None and status == "playing" else None,
        "scores": scores,
        "winners": winners,
        "plies": plies,
        "dice": roster.settings.dice,
        "created": row.created,
        "updated": row.updated,
        "played": row.played,
    }


def _thrower(position: Position, roster: Roster) -> int | None:
    return position.turn if position.to_move is None and len(roster.members) > 1 else None


def you(roster: Roster, device: str | None, contribute: bool) -> Fields:
    """A `wire.You`."""
    return {
        "seats": roster.seats_of(device),
        "former_seats": roster.former_seats_of(device),
        "host": device == roster.host,
        "former_host": bool(device) and device == roster.former_host,
        "contribute": contribute,
    }
