"""The games, and the ways to start one. Numba is imported when the first game is made."""

import functools
import importlib
import pkgutil
import secrets
from collections.abc import Callable
from typing import Any, Literal

from ratz.core.errors import BoardError, PositionError, RatzError, RecordError
from ratz.core.game import Game
from ratz.core.house_rules import HouseRule, whole_number
from ratz.core.positions import Reader, board_tag, require, tidy_position
from ratz.core.record import Record, bad_line
from ratz.core.record.reading import MAX_RECORD_BYTES, parse_whole_lines
from ratz.core.replaying import SEEDS, replay
from ratz.core.rules import Rules
from ratz.core.spec import AnyBoard, BoardSource, GameSpec
from ratz.core.start import USUAL, Start
from ratz.core.text import StrPath, fold, quoted, read_text

CATALOGUE: dict[str, GameSpec] = {}


def register(*specs: GameSpec) -> None:
    """Add games. The packages in this folder are added by being there."""
    CATALOGUE.update((spec.name, spec) for spec in sorted(specs, key=lambda spec: spec.order))


register(
    *(
        importlib.import_module(f"{__name__}.{game.name}").SPEC
        for game in pkgutil.iter_modules(__path__)
        if game.ispkg
    )
)


def all_house_rules() -> dict[str, HouseRule]:
    """Those of every game, by name. Games may share a name if they give it the same kind."""
    return {rule.name: rule for spec in CATALOGUE.values() for rule in spec.house_rules}


def spec_for(name: str) -> GameSpec:
    """A game by its name or an alias, in any letter case."""
    key = fold(str(name))
    for spec in CATALOGUE.values():
        if key == spec.name or key in spec.aliases:
            return spec
    raise RatzError(f"there is no game {quoted(name)}: choose {' or '.join(CATALOGUE)}")


def spec_in(position: str) -> GameSpec:
    """The game that a position names."""
    name = tidy_position(position).replace("/", " ").partition(" ")[0]
    try:
        return spec_for(name)
    except RatzError:
        raise PositionError(f"it must start with {' or '.join(CATALOGUE)}, not {quoted(name)}") from None


class _Default(int):
    """A number that the caller didn't give."""


_TWO = _Default(2)


def new(
    game: str,
    players: int = _TWO,
    seed: int | None = None,
    *,
    board: BoardSource | None = None,
    dice: Literal["auto", "manual"] = "auto",
    position: str | None = None,
    **house_rules: Any,
) -> Game:
    """Start a game of `"ruebenratz"` or `"ratzzia"`.

    The same `seed` and moves give the same dice. `board` is a Ratzzia board: `"harvest"` (if left out),
    `"winter"`, `"pantry"`, a file, a `Board` or a dict. With `dice="manual"` the caller plays the
    chance moves too.

    House rules: `carrots` is 5 or 9 for a short Rübenratz, and `head_start` is each seat's first score.
    `goal` and `nudge` replace those of Ratzzia's board.

    With a `position`, as `Game.position` gives it, the game starts there. It says how many play, and
    finds its board if that is built in.
    """
    source = fold(str(dice))
    if source not in ("auto", "manual"):
        raise RatzError(f"dice must be 'auto' or 'manual', not {quoted(dice)}")
    seed = secrets.randbits(48) if seed is None else whole_number(seed, "the seed") % SEEDS
    if position is not None:
        spec_in(position)
        players = Reader(position).players if players is _TWO else players
    rules = rules_for(game, players, board, Start(house_rules, position))
    if position is None:  # A stored position opens on any board.
        rules.for_new_game()
    return Game(rules, None if source == "manual" else seed)


def load(path: StrPath) -> Game:
    """Open a game record, checking every move. Raises RecordError, which names the first bad line."""
    return from_text(read_text(path, MAX_RECORD_BYTES, RecordError))


def parse_record(text: str | bytes) -> Record:
    """Read the file's structure, without playing its moves."""
    record, fault = parse_whole_lines(text, all_house_rules().values())
    if fault:
        raise fault
    return record


def from_text(text: str | bytes) -> Game:
    record, fault = parse_whole_lines(text, all_house_rules().values())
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
        spec, board = spec_for(record.game), None
        part = "players"
        _check_players(spec, record.players)
        part = "game" if record.board_text is None else "board"
        if record.board_text is not None:
            # Blank lines in front make the board's messages count lines as the record does.
            board = spec.part("boards").parse_board("\n" * record.lines.get("board", 0) + record.board_text)
        elif spec.has_board:
            raise BoardError("a record of this game needs a '--- board ---' section")
        for name, value in record.start.house_rules.items():
            part = name.replace("_", " ")
            Start({name: value}).checked(spec, record.players)
        part = part if record.start.position is None else "position"
        rules = rules_for(spec, record.players, board, record.start)
    except RatzError as cause:
        line = cause.params.get("line") if isinstance(cause, BoardError) else None
        if isinstance(line, int):
            raise RecordError(str(cause), line) from None
        raise bad_line(record.lines.get(part), str(cause)) from None
    return replay(rules, record)


def rules_for(
    game: str | GameSpec, players: int, board: BoardSource | None = None, start: Start = USUAL
) -> Rules:
    spec = game if isinstance(game, GameSpec) else spec_for(game)
    count = _check_players(spec, players)
    if start:
        start, board = _moved_onto_board(spec, start.checked(spec, count), board)
    if start.position is not None:
        board = board_of(start.position, spec, count, board)
    if board is None and not spec.has_board:
        return _shared_rules(spec.part("rules"), start, count)
    boards = spec.part("boards")
    loaded = boards.default_board() if board is None else boards.load_board(board)
    return _shared_rules(spec.part("rules"), start, count, loaded)


def _moved_onto_board(
    spec: GameSpec, start: Start, board: BoardSource | None
) -> tuple[Start, BoardSource | None]:
    """The start without the house rules that a board keeps, and the board with them."""
    rest = dict(start.house_rules)
    keys = {
        rule.name: rest.pop(rule.name) for rule in spec.house_rules if rule.on_board and rule.name in rest
    }
    if not keys:
        return start, board
    boards = spec.part("boards")
    plain = boards.default_board() if board is None else boards.load_board(board)
    return Start(rest, start.position), plain.to_data() | keys


def board_of(position: str, spec: GameSpec, players: int, board: BoardSource | None) -> Any:
    """The position's board, once its game, players and board have proved to be those that were asked for."""
    named, words = spec_in(position), Reader(position)
    require(named is spec, f"it is one of {named.title}, not of {spec.title}", "game")
    require(words.players == players, f"it is for {words.players} players, not {players}", "players")
    if not spec.has_board:
        return board
    boards, tag = spec.part("boards"), words.board()
    built_in = [boards.built_in_board(name) for name in boards.BUILT_IN]
    tag = board_tag(boards.built_in_board(tag)) if tag in boards.BUILT_IN else tag
    known = next((each for each in built_in if board_tag(each) == tag), None)
    if board is None:
        known = known or next(filter(None, (boards.tagged(each, tag) for each in built_in)), None)
        require(known, f"its board, {quoted(tag)}, is not built in: give that board too", "board")
        return known
    given = boards.load_board(board)
    cause = f"it is for the board {quoted(known.name if known else tag)}, not for {quoted(given.name)}"
    require(board_tag(given) == tag, f"{cause} ({board_tag(given)})", "board")
    return given


@functools.lru_cache(maxsize=64)
def _shared_rules(kind: Callable[..., Rules], start: Start, players: int, *board: AnyBoard) -> Rules:
    rules = kind(players, *board)
    if start:
        rules.begin_at(start)
    return rules


def _check_players(spec: GameSpec, players: int) -> int:
    count = whole_number(players, "players")
    if not spec.min_players <= count <= spec.max_players:
        raise RatzError(f"{spec.title} is for {spec.min_players} to {spec.max_players} players, not {count}")
    return count
