"""Reading a record's text, with the line and cause of each fault."""

import contextlib
import itertools
import json
import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

from ratz.core.errors import RecordError
from ratz.core.house_rules import HouseRule
from ratz.core.record import (
    FORMAT_VERSION,
    RULES_VERSION,
    Fairness,
    Record,
    Seat,
    TableNotes,
    bad_line,
    pasted,
)
from ratz.core.start import Start
from ratz.core.text import decode, fold, quoted

MAX_RECORD_BYTES = 16 * 1024 * 1024
_LONGEST_GREETING = 200  # Lines.

_FIRST_LINE = re.compile(r"`*ratz record (\d{1,6})")
_MARKER = re.compile(r"[-–—]{1,3} ?(board|moves|end ?: ?(\d{1,9}) moves?) ?[-–—]{1,3}")
_SEAT_KEY = re.compile(r"seat (\d)")
_SEAT_VALUE = re.compile(r'(".*")(?:\s+bot\s+(\S{1,100}))?(?:\s+figure\s+([0-4]))?', re.IGNORECASE)
_SEED = re.compile(r"seed (\d{1,20})(?: from throw (\d{1,9}))?")
_HEX = re.compile(r"[0-9a-f]{1,256}")
_HEX_KEYS = ("id", "commitment", "contribution", "secret")
_SWITCH_KEYS, _COUNT_KEYS = ("hints", "chances"), ("timer", "practice from")
_NOTE_KEYS = ("id", "date", *_SWITCH_KEYS, *_COUNT_KEYS)
_SINGLE_KEYS = ("game", "rules", "players", "dice", "commitment", "secret", "position", *_NOTE_KEYS)

_Line = tuple[int, str]


def parse_whole_lines(text: str | bytes, known: Iterable[HouseRule]) -> tuple[Record, RecordError | None]:
    """The record, and any fault in its ending, which matters only if no earlier move is bad."""
    if len(text) > MAX_RECORD_BYTES:
        raise RecordError(f"the record is larger than the limit of {MAX_RECORD_BYTES // 1024} KiB")
    rows = list(map(pasted.unquoted, decode(text).rstrip("` \t\n").rstrip().split("\n")))
    lines = iter(enumerate(rows, 1))
    _check_first_line(lines)
    header, marker = _section(lines)
    head = _Header(header, marker[0] if marker else len(rows), known)
    board_text = None
    if marker and marker[1] == "board":
        head.lines["board"] = marker[0]
        board, marker = _section(lines)
        board_text = pasted.unwrapped_board("\n".join(line for _, line in board)) + "\n"
    if marker is None:
        raise bad_line(len(rows), "the record is cut off before its moves")
    if marker[1] != "moves":
        raise bad_line(marker[0], "expected '--- moves ---'")
    body, marker = _section(lines)
    moves = list(_meaningful(body))
    return head.record(board_text, moves), _fault_in_ending(marker, moves, lines, len(rows))


def _plain(line: str) -> str:
    return " ".join(fold(line).split())


def _meaningful(lines: Iterator[_Line] | list[_Line]) -> Iterator[_Line]:
    return ((number, text) for number, line in lines if (text := line.strip()) and text[0] != "#")


def _check_first_line(lines: Iterator[_Line]) -> None:
    """A greeting may stand above it."""
    top = None
    for number, line in itertools.islice(_meaningful(lines), _LONGEST_GREETING):
        top = top or number
        if match := _FIRST_LINE.fullmatch(_plain(line)):
            if not 1 <= int(match[1]) <= FORMAT_VERSION:
                raise bad_line(number, f"record format {match[1]} needs a newer Ratz")
            return
    raise bad_line(top or 1, "this is not a game record, which starts with 'ratz record' and a number")


def _section(lines: Iterator[_Line]) -> tuple[list[_Line], _Line | None]:
    """The lines before the next marker, and that marker: 'board', 'moves' or the count of moves."""
    found: list[_Line] = []
    for number, line in lines:
        if ("-" in line or not line.isascii()) and (match := _MARKER.fullmatch(_plain(line).rstrip("`"))):
            return found, (number, match[2] or match[1])
        found.append((number, line))
    return found, None


def _fault_in_ending(
    marker: _Line | None, moves: list[_Line], rest: Iterator[_Line], last: int
) -> RecordError | None:
    count = len(moves)
    if marker is None:
        return bad_line(
            last, f"the record is cut off here: it should close with '--- end: {count} moves ---'"
        )
    number, stated = marker
    if not stated.isdigit():
        return bad_line(number, f"a second '--- {stated} ---'")
    if int(stated) != count:
        return bad_line(number, f"the record should have {stated} moves, but has {count}")
    # A signature may follow, but more moves or a second record would be lost.
    verbs = {fold(move).split()[0] for move in {move for _, move in moves}}
    for number, line in _meaningful(rest):
        if _FIRST_LINE.fullmatch(_plain(line)) or line.split()[0] in verbs:
            return bad_line(number, f"{quoted(line)} stands after the end of the record")
    return None


class _Header:
    """The `key: value` lines at the top, checked in the order in which they stand."""

    def __init__(self, lines: list[_Line], end: int, known: Iterable[HouseRule]) -> None:
        self.lines: dict[str, int] = {}
        self._end = end
        self._known = {rule.words: rule for rule in known if not rule.on_board}
        self._house_rules: dict[str, Any] = {}
        self._values: dict[str, str] = {}
        self._seats: dict[int, Seat] = {}
        self._contributions: list[str] = []
        for number, line in pasted.unwrapped_header(list(_meaningful(lines))):
            key, _, value = line.partition(":")
            try:
                self._take(_plain(key), value.strip())
            except ValueError as cause:
                raise bad_line(number, str(cause)) from None
            self.lines[_plain(key)] = number

    def _take(self, key: str, value: str) -> None:
        if key in self.lines and key != "contribution":
            raise ValueError(f"{quoted(key)} is given twice")
        if seat := _SEAT_KEY.fullmatch(key):
            self._seats[int(seat[1])] = _read_seat(pasted.straight_quotes(value))
            return
        if rule := self._known.get(key):
            self._house_rules[rule.name] = rule.read(_plain(value))
            return
        value = _plain(value).replace(" ", "") if key in _HEX_KEYS else _plain(value)
        _check_value(key, value)
        if key == "contribution":
            self._contributions.append(value)
        else:
            self._values[key] = value

    def _need(self, key: str) -> str:
        if key not in self._values:
            raise bad_line(self._end, f"'{key}:' is missing above this line")
        return self._values[key]

    def _notes(self) -> TableNotes:
        values = self._values
        hints, chances = (values[key] == "on" if key in values else None for key in _SWITCH_KEYS)
        timer, practice_from = (int(values[key]) if key in values else None for key in _COUNT_KEYS)
        date = _read_date(values["date"]) if "date" in values else None
        return TableNotes(values.get("id"), date, hints, chances, timer, practice_from)

    def record(self, board_text: str | None, moves: list[_Line]) -> Record:
        game, _, players, dice = (self._need(key) for key in ("game", "rules", "players", "dice"))
        for number in self._seats:
            if number >= int(players):
                raise bad_line(self.lines[f"seat {number}"], f"{players} players have no seat {number}")
        seed = _SEED.fullmatch(dice)
        fairness = None
        if dice == "fair":
            fairness = Fairness(
                self._need("commitment"), tuple(self._contributions), self._values.get("secret")
            )
        return Record(
            game=game,
            players=int(players),
            moves=tuple(move for _, move in moves),
            seats=tuple(self._seats.get(n, Seat()) for n in range(int(players))) if self._seats else (),
            board_text=board_text,
            seed=int(seed[1]) if seed else None,
            seed_from=int(seed[2] or 0) if seed else 0,
            typed=dice == "typed in",
            fairness=fairness,
            start=Start(self._house_rules, self._values.get("position")),
            notes=self._notes(),
            lines=self.lines,
            move_lines=[number for number, _ in moves],
        )


def _check_value(key: str, value: str) -> None:
    if key not in (*_SINGLE_KEYS, "contribution"):
        raise ValueError(f"{quoted(key)} is not a key of a record")
    if key == "rules" and value != str(RULES_VERSION):
        raise ValueError(f"this Ratz knows rules version {RULES_VERSION}, not {quoted(value)}")
    if key == "players" and not re.fullmatch("[0-9]", value):
        raise ValueError(f"{quoted(value)} is not a number of players")
    if key == "dice" and value not in ("fair", "typed in", "unknown") and not _SEED.fullmatch(value):
        raise ValueError(f"dice are 'seed N', 'fair', 'typed in' or 'unknown', not {quoted(value)}")
    if key in _HEX_KEYS and not _HEX.fullmatch(value):
        raise ValueError(f"the {key} must be hexadecimal, not {quoted(value)}")
    if key in _SWITCH_KEYS and value not in ("on", "off"):
        raise ValueError(f"{key} are 'on' or 'off', not {quoted(value)}")
    if key in _COUNT_KEYS and not re.fullmatch("[0-9]{1,9}", value):
        raise ValueError(f"'{key}:' takes a whole number, not {quoted(value)}")
    if key == "date":
        _read_date(value)


def _read_date(value: str) -> int:
    with contextlib.suppress(ValueError):
        date = datetime.fromisoformat(value.upper())
        seconds = int(date.replace(tzinfo=date.tzinfo or UTC).timestamp())
        if seconds >= 0 and date.year < 9999:
            return seconds
    raise ValueError(f"a date is written as in '2026-05-03T14:30:00Z', not {quoted(value)}")


def _read_seat(value: str) -> Seat:
    match = _SEAT_VALUE.fullmatch(value)
    if match:
        with contextlib.suppress(json.JSONDecodeError):
            level, figure = match[2] and fold(match[2]), int(match[3]) if match[3] else None
            return Seat(json.loads(match[1]), level, figure)
    form = '"Name" or "Name" bot easy, then perhaps figure 0 to 4'
    raise ValueError(f"a seat is written as {form}, not {quoted(value)}")
