"""The boards that are one small edit away, within what the designer has pinned."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ratz.core.errors import BoardError, RatzError
from ratz.core.text import fold, quoted
from ratz.games.ratzzia.board import Board, Column, Space, board_from_data, why_refused
from ratz.games.ratzzia.fields import suggestion
from ratz.games.ratzzia.layout import PLAYER_COUNTS

PARTS = ("food", "spaces")
# As in the published game, fillers are for 2 and 3 players only.
_FILLER_LEVELS = (2, 3, 4)
_FACES = range(1, 7)

Spaces = tuple[Space, ...]


@dataclass(frozen=True)
class Limits:
    """`pins` holds words such as `fives.food` and `cat.spaces`."""

    pins: tuple[str, ...]
    tallest: int
    fillers: int

    def allow(self, old: Board, new: Board) -> bool:
        """A board that is over a limit already may come down to it, but not grow."""
        pairs = zip(old.columns, new.columns, strict=True)
        if any(len(after.spaces) > max(self.tallest, len(before.spaces)) for before, after in pairs):
            return False
        if _fillers(new) > max(self.fillers, _fillers(old)):
            return False
        before, after = _parts(old), _parts(new)
        return all(before[pin] == after[pin] for pin in self.pins)


def _fillers(board: Board) -> int:
    rows = (board.cat, *(column.spaces for column in board.columns))
    return sum(space.players > Space.players for row in rows for space in row)


def _parts(board: Board) -> dict[str, object]:
    """What each pin holds still. Spaces without food may come and go under a pin on food."""
    parts: dict[str, object] = {"cat.spaces": board.cat}
    for column in board.columns:
        parts[f"{column.id}.spaces"] = [(space.die, space.players) for space in column.spaces]
        parts[f"{column.id}.food"] = column.food, [space for space in column.spaces if space.food]
    return parts


def read_pins(words: Iterable[str], board: Board) -> tuple[str, ...]:
    """From a column's id, `cat`, `food`, `spaces`, or an id and a part with a dot between."""
    parts = list(_parts(board))
    meanings = {part: [pin for pin in parts if pin.endswith(f".{part}")] for part in PARTS}
    for row in ("cat", *(column.id for column in board.columns)):
        meanings[row] = [pin for pin in parts if pin.startswith(f"{row}.")]
    known = list(meanings)
    meanings |= {pin: [pin] for pin in parts}
    pins = set()
    for word in map(fold, words):
        if word not in meanings:
            hint = suggestion(word, parts if "." in word else known)
            raise RatzError(f"there is no {quoted(word)} to pin; {hint}")
        pins.update(meanings[word])
    return tuple(sorted(pins))


def neighbours(board: Board, limits: Limits) -> list[Board]:
    edited = [replace(board, cat=row) for row in _cat_edits(board.cat)]
    for index, column in enumerate(board.columns):
        for other in _column_edits(column):
            edited.append(
                replace(board, columns=(*board.columns[:index], other, *board.columns[index + 1 :]))
            )
    return [new for new in dict.fromkeys(edited) if new != board and limits.allow(board, new)]


def is_playable(board: Board, counts: Iterable[int] = PLAYER_COUNTS) -> bool:
    try:
        board_from_data(board.to_data())
    except BoardError:
        return False
    return not any(why_refused(board, players) for players in counts)


def _cat_edits(row: Spaces) -> Iterator[Spaces]:
    """The grey spaces stay. The others are alike, so those with fillers go last."""
    grey, rest = (tuple(space for space in row if space.die == kind) for kind in ("any", "="))
    added = [(), *((Space("=", players=players),) for players in _FILLER_LEVELS)]
    for kept in (rest, *(rest[:n] + rest[n + 1 :] for n in range(len(rest)))):
        for new in added:
            yield (*grey, *sorted(kept + new, key=lambda space: space.players))


def _column_edits(column: Column) -> Iterator[Column]:
    spaces = column.spaces
    for change in (-1, 1):
        if column.food + change >= 0:
            yield replace(column, food=column.food + change)
        for at, space in enumerate(spaces):
            if space.food + change >= 0:
                other = replace(space, food=space.food + change)
                yield replace(column, spaces=(*spaces[:at], other, *spaces[at + 1 :]))
    for row in _height_edits(spaces):
        yield replace(column, spaces=row)


def _height_edits(spaces: Spaces) -> Iterator[Spaces]:
    """Pairs come and go together, and a run such as 6 5 4 changes at its top only."""
    dice = [space.die for space in spaces]
    size = 2 if dice[1::2] == ["="] * (len(dice) // 2) and len(dice) % 2 == 0 else 1
    repeats = dice == dice[:size] * (len(dice) // size)
    for at in range(0 if repeats else len(spaces) - size, len(spaces), size):
        below, part, above = spaces[:at], spaces[at : at + size], spaces[at + size :]
        yield below + above
        for players in _FILLER_LEVELS:
            yield (*below, *(replace(space, players=players) for space in part), *above)
    for players in _FILLER_LEVELS:
        if repeats:
            at = size * ((len(spaces) // size + 1) // 2)
            yield (*spaces[:at], *(Space(die, 0, players) for die in dice[:size]), *spaces[at:])
        elif isinstance(dice[-1], int) and isinstance(dice[-2], int) and 2 * dice[-1] - dice[-2] in _FACES:
            yield (*spaces, Space(2 * dice[-1] - dice[-2], 0, players))
