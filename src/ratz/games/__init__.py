"""The games, and the ways to start one. Numba is imported when the first game is made."""

import functools
import importlib
import operator
import secrets
from dataclasses import dataclass
from typing import Literal, SupportsIndex

from ratz.core.errors import BoardError, RatzError, RecordError
from ratz.core.game import Game
from ratz.core.record import MAX_RECORD_BYTES, Record, bad_line, parse_whole_lines
from ratz.core.replaying import SEEDS, replay
from ratz.core.rules import Rules
from ratz.core.text import StrPath, fold, quoted, read_text
from ratz.games.ratzzia.board import Board, default_board, load_board, parse_board


@dataclass(frozen=True)
class Listing:
    title: str
    min_players: int
    max_players: int
    has_board: bool


CATALOGUE = {
    "ruebenratz": Listing("Rübenratz", 2, 4, has_board=False),
    "ratzzia": Listing("Ratzzia", 2, 5, has_board=True),
}


def game_name(name: str) -> str:
    """A game's key in CATALOGUE, from its name in any letter case, with or without the umlaut."""
    key = fold(str(name)).replace("ü", "ue").replace("ruben", "rueben")
    if key not in CATALOGUE:
        raise RatzError(f"there is no game {quoted(name)}: choose {' or '.join(CATALOGUE)}")
    return key


def new(
    game: str,
    players: int = 2,
    seed: int | None = None,
    *,
    board: StrPath | Board | None = None,
    dice: Literal["auto", "manual"] = "auto",
) -> Game:
    """Start a game of `"ruebenratz"` or `"ratzzia"`.

    The same `seed` and moves give the same dice. `board` is a Ratzzia board file. With
    `dice="manual"` the caller plays the chance moves too.
    """
    source = fold(str(dice))
    if source not in ("auto", "manual"):
        raise RatzError(f"dice must be 'auto' or 'manual', not {quoted(dice)}")
    seed = secrets.randbits(48) if seed is None else _whole_number(seed, "the seed") % SEEDS
    if board is not None and not isinstance(board, Board):
        board = load_board(board)
    return Game(rules_for(game, players, board), None if source == "manual" else seed)


def load(path: StrPath) -> Game:
    """Open a game record, checking every move. Raises RecordError, which names the first bad line."""
    return from_text(read_text(path, MAX_RECORD_BYTES, RecordError))


def from_text(text: str | bytes) -> Game:
    record, fault = parse_whole_lines(text)
    try:
        game = from_record(record)
    except RecordError as error:
        # Half a move on the last line is better explained as the cut that it is.
        raise fault if fault and fault.line == error.line else error from None
    if fault:
        raise fault
    return game


def from_record(record: Record) -> Game:
    part = "game"
    try:
        name = game_name(record.game)
        part = "players"
        _check_players(name, record.players)
        part = "board"
        if CATALOGUE[name].has_board and record.board_text is None:
            part = "game"
            raise BoardError("a record of this game needs a '--- board ---' section")
        # Blank lines in front make the board's messages count lines as the record does.
        padding = "\n" * record.lines.get("board", 0)
        board = None if record.board_text is None else parse_board(padding + record.board_text)
        rules = rules_for(name, record.players, board)
    except RatzError as cause:
        line = cause.params.get("line") if isinstance(cause, BoardError) else None
        if isinstance(line, int):
            raise RecordError(str(cause), line) from None
        raise bad_line(record.lines.get(part), str(cause)) from None
    return replay(rules, record)


def rules_for(game: str, players: int, board: Board | None = None) -> Rules:
    name = game_name(game)
    count = _check_players(name, players)
    if CATALOGUE[name].has_board:
        return _shared_rules(name, count, board or default_board())
    if board is not None:
        raise RatzError(f"{CATALOGUE[name].title} has no board file")
    return _shared_rules(name, count)


@functools.lru_cache(maxsize=64)
def _shared_rules(name: str, players: int, *board: Board) -> Rules:
    rules: Rules = importlib.import_module(f"{__name__}.{name}.rules").RULES(players, *board)
    return rules


def _check_players(name: str, players: int) -> int:
    listing, count = CATALOGUE[name], _whole_number(players, "players")
    if not listing.min_players <= count <= listing.max_players:
        raise RatzError(
            f"{listing.title} is for {listing.min_players} to {listing.max_players} players, not {count}"
        )
    return count


def _whole_number(value: SupportsIndex, what: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise RatzError(f"{what} must be a whole number, not {quoted(value)}") from None
