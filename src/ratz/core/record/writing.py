"""Writing a record as text."""

import json
from datetime import UTC, datetime

from ratz.core.record import FORMAT_VERSION, RULES_VERSION, Record, Seat, TableNotes
from ratz.core.text import printable


def format_record(record: Record) -> str:
    lines = [
        f"ratz record {FORMAT_VERSION}",
        f"game: {record.game}",
        f"rules: {RULES_VERSION}",
        f"players: {record.players}",
        *(f"{key.replace('_', ' ')}: {_spelt(value)}" for key, value in record.start.to_data().items()),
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


def _spelt(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return " ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _format_notes(notes: TableNotes) -> list[str]:
    date = None if notes.date is None else f"{datetime.fromtimestamp(notes.date, UTC):%Y-%m-%dT%H:%M:%SZ}"
    values = {
        "id": notes.id,
        "date": date,
        "hints": notes.hints,
        "chances": notes.chances,
        "timer": notes.timer,
        "practice from": notes.practice_from,
    }
    return [f"{key}: {_spelt(value)}" for key, value in values.items() if value is not None]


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
