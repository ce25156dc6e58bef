"""The models of `wire` as plain data, which is quicker to make. The tests hold it to those models."""

import functools
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from ratz.core.engine import rules_of, state_of
from ratz.core.rules import Rules
from ratz.tables import wire
from ratz.tables.model.position import Position
from ratz.tables.model.roster import Roster
from ratz.tables.model.setups import Setup
from ratz.tables.ports import StoredSummary
from ratz.tables.subscribers import Attendance

Fields = dict[str, Any]


def encode(data: object) -> str:
    return to_json(data).decode()


def merged(*objects: str) -> str:
    """JSON objects as one. Encoding a whole state anew for each viewer would slow a move by a third."""
    return "{" + ",".join([text[1:-1] for text in objects]) + "}"


class GameJson:
    """The part of a `wire.State` that each move changes, whole or as an update."""

    __slots__ = ("_fields", "_position", "_view", "_whole")

    def __init__(
        self, position: Position, roster: Roster, seq: int, kept: int, halt: wire.Halt | None
    ) -> None:
        self._position = position
        self._fields = encode(_game_fields(position, roster, seq, kept, halt))
        self._view = rules_of(position.game).changing_view(state_of(position.game))
        self._whole: str | None = None

    def whole(self) -> str:
        if self._whole is None:
            game = self._position.game
            view = merged(_fixed_view(rules_of(game)), encode(self._view))
            self._whole = merged(self._fields, encode({"history": game.history}), f'{{"view":{view}}}')
        return self._whole

    def update(self, before: "GameJson", kept: int, moves: list[str]) -> str:
        """With the moves that follow the first `kept`, and only the keys of the view that differ."""
        view = {key: value for key, value in self._view.items() if value != before._view[key]}
        return merged(encode({"type": "update", "kept": kept, "moves": moves, "view": view}), self._fields)


def _game_fields(position: Position, roster: Roster, seq: int, kept: int, halt: wire.Halt | None) -> Fields:
    game = position.game
    status, chance = roster.status(position.is_over, halt), game.chance
    is_open = not (position.is_over or status == "lobby")
    return {
        "seq": seq,
        "status": status,
        "halt": halt,
        "to_move": position.to_move if is_open else None,
        "legal_moves": game.legal_moves if is_open else (),
        "is_over": position.is_over,
        "winners": position.winners,
        "scores": position.scores,
        "thrower": _thrower(position, roster) if status == "playing" else None,
        "chance": chance and {"word": chance.word, "count": chance.count, "options": chance.options},
        "events": game.events(kept) if kept < len(position) else (),
    }


@functools.lru_cache(maxsize=64)
def _fixed_view(rules: Rules) -> str:
    return encode(rules.fixed_view())


def people_json(own: Fields, setup: Setup, roster: Roster, present: Attendance, is_over: bool) -> str:
    """The part of a `wire.State` that only the roster, the subscribers and the end of the game change."""
    fields = {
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
    return encode(own | fields)


def presence(roster: Roster, present: Attendance, left: float | None, paused: bool) -> str:
    """A `wire.Presence`."""
    fields = {
        "type": "presence",
        "connected": [place.kind == "bot" or place.holder in present.players for place in roster.places],
        "host_connected": roster.host in present.players,
        "spectators": present.spectators,
        "seconds_left": left,
        "clock_paused": paused,
    }
    return encode(fields)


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
        "you": you(roster, device, contribute=False)._asdict(),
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


class You(NamedTuple):
    """A `wire.You`."""

    seats: tuple[int, ...]
    former_seats: tuple[int, ...]
    host: bool
    former_host: bool
    contribute: bool


def you(roster: Roster, device: str | None, contribute: bool) -> You:
    seats, former = tuple(roster.seats_of(device)), tuple(roster.former_seats_of(device))
    return You(
        seats, former, device == roster.host, bool(device) and device == roster.former_host, contribute
    )


@functools.lru_cache(maxsize=256)
def viewer_json(
    you: You, undo: bool, reopen: tuple[int, ...], stalled: bool, left: float | None, paused: bool
) -> str:
    """The part of a `wire.State` that differs from one viewer or moment to the next."""
    own = {"you": you._asdict(), "can_undo": undo, "can_reopen": reopen, "stalled": stalled}
    return encode(own | {"seconds_left": left, "clock_paused": paused})
