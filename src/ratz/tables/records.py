"""Between tables and game records."""

from typing import NamedTuple

from pydantic import ValidationError

from ratz import bots, games
from ratz.core.engine import rules_of
from ratz.core.record import Record, Seat, TableNotes, bad_line
from ratz.core.record.writing import format_record
from ratz.core.text import printable
from ratz.tables import messages, wire
from ratz.tables.model import seating, tokens
from ratz.tables.model.position import Position
from ratz.tables.model.roster import Roster
from ratz.tables.model.setups import IDENTITY_DIGITS, Import, Secret, Setup
from ratz.tables.ports import TableLimits
from ratz.tables.refusals import Refusal
from ratz.tables.table import Table

_ROOM_FOR_A_BOARD = 2000


def record_of(table: Table) -> Record:
    setup, roster, game = table.setup, table.roster, table.position.game
    origin = setup.imported or Import()
    return Record(
        game=setup.game,
        players=setup.players,
        moves=tuple(game.history),
        seats=_seats_at(roster),
        board_text=setup.board,
        seed=origin.seed,
        seed_from=origin.seed_from,
        start=setup.house_rules,
        typed=setup.secret is None,
        fairness=setup.fairness(roster.entropy, game.is_over),
        notes=TableNotes(
            id=setup.identity(table.id),
            date=int(table.played),
            hints=roster.settings.hints,
            chances=roster.settings.win_bar,
            timer=roster.settings.turn_seconds,
            practice_from=setup.played_on_from,
        ),
    )


def _seats_at(roster: Roster) -> list[Seat]:
    """Figures in their usual order go without saying."""
    is_usual = all(place.avatar == seat for seat, place in enumerate(roster.places))
    return [
        Seat(
            place.name or "", place.level if place.kind == "bot" else None, None if is_usual else place.avatar
        )
        for place in roster.places
    ]


def file_of(table: Table) -> tuple[str, str]:
    """The name and the text of its record."""
    return f"{table.setup.game}-{table.id[:8]}.ratz", format_record(record_of(table))


class Arrival(NamedTuple):
    """A record's game, ready for a table."""

    setup: Setup
    position: Position
    roster: Roster
    moves: list[str]
    """The record's, without the dice that were due after them."""
    identity: str
    is_named: bool
    """The record has an id. Without one, `identity` is its commitment, or else a hash of all that it says."""
    date: int | None

    def in_place_of(self, identity: str, roster: Roster) -> "Arrival":
        """With what a table of this game knew, and the record doesn't say."""
        origin = (self.setup.imported or Import()).but(identity=identity)
        settings = roster.settings.model_copy(update={"dice": self.roster.settings.dice})
        return self._replace(
            setup=self.setup.but(imported=origin),
            roster=self.roster.but(settings=settings),
            identity=identity,
        )


def arrival(data: bytes, host: str, limits: TableLimits) -> Arrival:
    """The importer holds every person's seat. An unfinished game goes on with new dice. This blocks."""
    limit = limits.moves_per_game
    if data.count(b"\n") > limit + _ROOM_FOR_A_BOARD:
        raise Refusal("too_long", f"This record is longer than the limit of {limit} moves.", limit=limit)
    game = games.from_text(data)
    record = games.parse_record(data)
    notes, moves = record.notes, list(game.history)
    seats = [_seat(seat, limits) for seat in record.seats or [Seat()] * game.players]
    roster = seating.first_roster(seats, _settings(record), host)
    named = notes.id or (record.fairness and record.fairness.commitment)
    identity = (named or tokens.hashed(messages.encode([game.at(0).position, record.seats, moves])))[
        :IDENTITY_DIGITS
    ]
    dice = Import(seed=record.seed, seed_from=record.seed_from, fairness=record.fairness)
    setup = Setup(
        game=game.name,
        players=game.players,
        board=game.board.to_toml() if game.board else None,
        secret=None if record.typed else Secret.new(),
        house_rules=rules_of(game).start,
        imported=(dice if game.is_over else Import()).but(
            identity=identity, played_on_from=notes.practice_from
        ),
    )
    position = setup.after(Position(setup.start()), moves, roster)
    return Arrival(setup, position, roster, moves, identity, notes.id is not None, notes.date)


def _settings(record: Record) -> wire.NewSettings:
    notes = record.notes
    given = {"hints": notes.hints, "win_bar": notes.chances, "turn_seconds": notes.timer}
    known = {name: value for name, value in given.items() if value is not None}
    try:
        return wire.NewSettings.model_validate({"dice": "typed" if record.typed else "fair", **known})
    except ValidationError as error:
        cause = f"no table has a timer of {notes.timer} seconds"
        raise bad_line(record.lines["timer"], cause) from error


def _seat(seat: Seat, limits: TableLimits) -> wire.NewSeat:
    # A researcher's own bot isn't here, so its seat goes to the importer under its name.
    if seat.level in bots.LEVELS:
        kind, level, name = "bot", seat.level, seat.name
    else:
        kind, level, name = "human", None, seat.name or seat.level or ""
    name = printable(" ".join(name.split()))[: limits.name_length]
    return wire.NewSeat.model_validate(
        {"kind": kind, "level": level, "name": name or None, "avatar": seat.figure}
    )
