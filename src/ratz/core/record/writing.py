"""Writing a record as text."""

import json
from datetime import UTC, datetime

from ratz.core.record import RULES_VERSION, Record, Seat, TableNotes
from ratz.core.start import Start
from ratz.core.text import printable


def _version(record: Record) -> int:
    """The oldest format that holds the record, so that older releases read all that they can."""
    if record.notes != TableNotes():
        return 3
    return 2 if record.start or any(seat.figure is not None for seat in record.seats) else 1


def format_record(record: Record) -> str:
    lines = [
        f"ratz record {_version(record)}",
        f"game: {record.game}",
        f"rules: {RULES_VERSION}",
        f"players: {record.players}",
        *_format_start(record.start),
        *_format_notes(record.notes),
    ]
    for number, seat in enumerate(record.seats):
        if seat != Seat():
            level = f" bot {seat.level}" if seat.level else ""
            figure = "" if seat.figure is None else f" figure {seat.figure}"
            name = json.dumps(printable(seat.name), ensure_ascii=False)
            lines.append(f"seat {number}: {name}{level}{figure}")
    lines += _format_dice(record)
    if record.board_text is not None:
        lines += ["", "--- board ---", record.board_text.strip()]
    lines += ["", "--- moves ---", *record.moves, f"--- end: {len(record.moves)} moves ---", ""]
    return "\n".join(lines)


def _format_start(start: Start) -> list[str]:
    values = {
        "carrots": start.carrots,
        "head start": " ".join(map(str, start.head_start)),
        "position": start.position,
    }
    return [f"{key}: {value}" for key, value in values.items() if value]


def _format_notes(notes: TableNotes) -> list[str]:
    switch = {True: "on", False: "off", None: None}
    date = None if notes.date is None else f"{datetime.fromtimestamp(notes.date, UTC):%Y-%m-%dT%H:%M:%SZ}"
    values = {
        "id": notes.id,
        "date": date,
        "hints": switch[notes.hints],
        "chances": switch[notes.chances],
        "timer": notes.timer,
        "practice from": notes.practice_from,
    }
    return [f"{key}: {value}" for key, value in values.items() if value is not None]


def _format_dice(record: Record) -> list[str]:
    if record.typed:
        return ["dice: typed in"]
    if fairness := record.fairness:
        return [
            "dice: fair",
            f"commitment: {fairness.commitment}",
            *(f"contribution: {part}" for part in fairness.contributions),
            *([f"secret: {fairness.secret}"] if fairness.secret else []),
        ]
    if record.seed is None:
        return ["dice: unknown"]
    return [f"dice: seed {record.seed}" + (f" from throw {record.seed_from}" if record.seed_from else "")]
