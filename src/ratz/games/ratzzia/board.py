"""Reading and checking a Ratzzia board file. docs/boards.md describes it."""

import functools
import itertools
import os
import re
import tomllib
from dataclasses import replace
from importlib import resources

from ratz.core.errors import BoardError
from ratz.core.positions import board_tag
from ratz.core.spec import BoardSource
from ratz.core.text import decode, fold, printable, quoted, read_text
from ratz.games.ratzzia.fields import Fields, Place, suggestion, whole_number
from ratz.games.ratzzia.layout import BOARD_FORMAT, PLAYER_COUNTS, POWERS, Board, Column, Space
from ratz.games.ratzzia.winning import refusals, why_nobody_wins, why_refused

__all__ = [
    "BUILT_IN",
    "DEFAULT",
    "FORMER_DEFAULT",
    "POWERS",
    "Board",
    "Column",
    "Space",
    "board_from_data",
    "board_from_text",
    "built_in_board",
    "built_in_text",
    "default_board",
    "has_our_numbers",
    "load_board",
    "parse_board",
    "refusals",
    "tagged",
    "why_nobody_wins",
    "why_refused",
]

BUILT_IN = ("harvest", "winter", "pantry")
DEFAULT = "harvest"
FORMER_DEFAULT = "pantry"  # What an earlier release meant, where it stored no board's name.

MAX_BOARD_BYTES = 64 * 1024
MAX_COLUMNS = 12
MAX_SPACES = 12
MAX_DICE = 10
MAX_CANDY_DICE = 6
MAX_GOAL = 999
_LAST_GOAL_TRIED = 100  # For a position's board. Each costs a fingerprint.
MAX_FOOD = 99
MAX_NAME = 60
MAX_ID = 24

_BOARD_KEYS = ("name", "goal", "dice", "candy_dice", "nudge", "start_food", "cat", "column", "format")
# Catalan has the middle dot inside words.
_ID = re.compile(rf"[^\W_][\w·-]{{0,{MAX_ID - 1}}}")
# What word processors and phones put in for plain quotes and spaces.
_TYPOGRAPHY = str.maketrans(dict.fromkeys("“”„", '"') | dict.fromkeys("‘’", "'") | {"\u00a0": " "})
_CAPITAL_SWITCH = re.compile(r"(?im)^([^#\n\"'=]*=[ \t]*)(true|false)\b")


def built_in_text(name: str) -> str:
    if fold(name) not in BUILT_IN:
        raise BoardError(f"there is no built-in board {quoted(name)}; {suggestion(fold(name), BUILT_IN)}")
    return resources.files(__package__).joinpath(f"{fold(name)}.toml").read_text(encoding="utf-8")


@functools.lru_cache(maxsize=8)
def built_in_board(name: str) -> Board:
    return parse_board(built_in_text(name))


def default_board() -> Board:
    return built_in_board(DEFAULT)


def has_our_numbers(board: Board) -> bool:
    """Whether it is a built-in board, perhaps with house rules."""
    ours = map(built_in_board, BUILT_IN)
    return any(board == replace(each, goal=board.goal, nudge=board.nudge) for each in ours)


def tagged(board: Board, tag: str) -> Board | None:
    """The board with the house rules that give it the tag of a position, if any do."""
    if board_tag(board) == tag:
        return board
    rules = _rules_by_tag(board).get(tag)
    return rules and replace(board, goal=rules[0], nudge=rules[1])


@functools.lru_cache(maxsize=16)
def _rules_by_tag(board: Board) -> dict[str, tuple[int, bool]]:
    rules = itertools.product(range(1, _LAST_GOAL_TRIED + 1), (False, True))
    return {board_tag(replace(board, goal=goal, nudge=nudge)): (goal, nudge) for goal, nudge in rules}


def load_board(source: BoardSource) -> Board:
    """A file comes before a built-in board of the same name."""
    if isinstance(source, Board):
        return source
    if isinstance(source, dict):
        return board_from_data(source)
    if not isinstance(source, str | bytes | os.PathLike):
        raise BoardError(f"a board is a name, a file, a Board or a dict, not {quoted(source)}", "shape")
    path = os.fsdecode(source)
    if fold(path) in BUILT_IN and not os.path.isfile(path):
        return built_in_board(path)
    if path.isalpha() and not os.path.exists(path):
        hint = suggestion(fold(path), BUILT_IN)
        raise BoardError(f"can't read {quoted(path)}: no such file or built-in board; {hint}")
    text = read_text(path, MAX_BOARD_BYTES, BoardError)
    try:
        return parse_board(text)
    except BoardError as error:
        raise BoardError(f"{printable(path)}: {error}", error.code, error.params) from None


def board_from_text(text: str | bytes) -> Board:
    """A built-in board's name, or a file's text. It reads no file, so it suits what came over the network."""
    is_name = isinstance(text, str) and len(text) <= MAX_NAME and fold(text).isalpha()
    return built_in_board(fold(str(text))) if is_name else parse_board(text)


def parse_board(text: str | bytes) -> Board:
    if len(text) > MAX_BOARD_BYTES:
        limit = MAX_BOARD_BYTES // 1024
        raise BoardError(f"the board is larger than the limit of {limit} KiB", "too_large", {"high": limit})
    return board_from_data(_read_toml(decode(text)))


def _read_toml(text: str) -> object:
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            mended = _CAPITAL_SWITCH.sub(lambda m: m[1] + m[2].lower(), text.translate(_TYPOGRAPHY))
            return tomllib.loads(mended)
    except (ValueError, RecursionError) as error:
        found = re.search(r" \(at (?:line (\d+), column \d+|end of document)\)", str(error))
        if not found:
            raise BoardError(
                "the file is not a board: a value is too long or too deeply nested", "shape"
            ) from None
        lines = text.rstrip().split("\n")
        line = min(int(found[1] or len(lines)), len(lines))
        cause = printable(str(error)[: found.start()][:100])
        hint = ' (words go in quotes, as in "any")' if cause == "Invalid value" else ""
        message = f"line {line}: {cause}{hint}: {quoted(lines[line - 1].strip(), 80)}"
        raise BoardError(message, "syntax", {"line": line}) from None


def board_from_data(data: object) -> Board:
    """The board that a file's keys and values describe. Raises BoardError, naming the place and cause."""
    fields = Fields(data, _BOARD_KEYS, Place())
    if whole_number(version := fields.get("format", BOARD_FORMAT)) != BOARD_FORMAT:
        raise BoardError(f"board format {quoted(version)} needs a newer Ratz", "format")
    columns = fields.items("column", "columns", MAX_COLUMNS)
    board = Board(
        name=_read_name(fields) or "My board",
        goal=fields.number("goal", Board.goal, 1, MAX_GOAL),
        dice=fields.number("dice", Board.dice, 1, MAX_DICE),
        candy_dice=fields.number("candy_dice", Board.candy_dice, 0, MAX_CANDY_DICE),
        nudge=fields.switch("nudge"),
        start_food=_read_start_food(fields),
        cat=_read_spaces(Fields(fields.need("cat"), ("spaces",), Place("cat")), ("die", "players")),
        columns=tuple(_read_column(table, position) for position, table in enumerate(columns, 1)),
    )
    _check_columns_differ(board)
    for players in PLAYER_COUNTS:
        _check_playable(board, players)
    return board


def _read_name(fields: Fields) -> str:
    name = fields.get("name", "")
    if isinstance(name, list | dict) or len(name := " ".join(str(name).split())) > MAX_NAME:
        raise fields.place.fault(
            "name", f"the name must be text of at most {MAX_NAME} characters", high=MAX_NAME
        )
    return printable(name)


def _read_start_food(fields: Fields) -> tuple[int, ...]:
    written, seats = fields.get("start_food", Board.start_food), len(Board.start_food)
    amounts = list(map(whole_number, written)) if isinstance(written, list | tuple) else []
    food = tuple(amount for amount in amounts if amount is not None and 0 <= amount <= MAX_FOOD)
    if not len(food) == len(amounts) == seats:
        cause = (
            f"start_food must be a whole number from 0 to {MAX_FOOD} for each of the {seats} seats,"
            f" as in {list(Board.start_food)}, not {quoted(written)}"
        )
        raise fields.place.fault("range", cause, key="start_food", low=0, high=MAX_FOOD)
    return food


def _read_column(table: object, position: int) -> Column:
    # The id is looked up first, so that a fault in any other key can name the column.
    ids = [value for key, value in table.items() if fold(str(key)) == "id"] if isinstance(table, dict) else []
    place = Place(fold(str(ids[0]))[:40] if ids else None, position)
    fields = Fields(table, ("id", "name", "food", "power", "spaces"), place)
    word = fold(str(fields.need("id")))
    if not _ID.fullmatch(word) or word == "cat":
        cause = f"an id is one word of at most {MAX_ID} letters, digits, - or _, and 'cat' is taken"
        raise place.fault("id", cause, high=MAX_ID)
    power = fold(str(fields.get("power", "")))
    if power not in (*POWERS, "", "none"):
        raise place.fault("power", f"there is no power {quoted(power)}; {suggestion(power, POWERS)}")
    return Column(
        id=word,
        name=_read_name(fields) or None,
        food=fields.number("food", 0, 0, MAX_FOOD),
        power=power if power in POWERS else None,
        spaces=_read_spaces(fields, ("die", "food", "players")),
    )


def _read_spaces(owner: Fields, keys: tuple[str, ...]) -> tuple[Space, ...]:
    tables = enumerate(owner.items("spaces", "spaces", MAX_SPACES), 1)
    return tuple(_read_space(Fields(table, keys, replace(owner.place, space=n))) for n, table in tables)


def _read_space(fields: Fields) -> Space:
    food = fields.number("food", 0, 0, MAX_FOOD)
    players = max(fields.number("players", Space.players, 1, PLAYER_COUNTS[-1]), Space.players)
    die = fold(str(fields.need("die")))
    if die in ("any", "="):
        return Space("any" if die == "any" else "=", food, players)
    face = whole_number(die)
    if face is None or not 1 <= face <= 6:
        raise fields.place.fault("die", f'die must be 1 to 6, "any" or "=", not {quoted(die)}')
    return Space(face, food, players)


def _check_columns_differ(board: Board) -> None:
    for position, column in enumerate(board.columns, 1):
        place, earlier = Place(column.id, position), board.columns[: position - 1]
        if any(other.id == column.id for other in earlier):
            raise place.fault("duplicate_id", "duplicate id: an earlier column has it too")
        if column.power == "annie" and any(other.power == "annie" for other in earlier):
            raise place.fault("two_annies", "a board can have only one Annie column")


def _check_playable(board: Board, players: int) -> None:
    count = f"with {players} players"
    for position, column in enumerate(board.columns, 1):
        place, spaces = Place(column.id, position), column.spaces_at(players)
        if not spaces:
            raise place.fault("empty_column", f"{count} it has no space", players=players)
        if spaces[0].die == "=":
            raise place.fault(
                "starts_with_equal",
                f'{count} it starts with "=", which needs a space before it',
                players=players,
            )
    row = "".join("a" if space.die == "any" else str(space.die) for space in board.cat_at(players))
    if not re.fullmatch("a+=+", row):
        cause = f'{count} it must have one or more "any" spaces, then one or more "=" spaces'
        raise Place("cat").fault("cat_row", cause, players=players)
    guards = [(n, column) for n, column in enumerate(board.columns, 1) if column.power == "safeguard"]
    if not guards:
        raise BoardError('there is no Safeguard column: one needs power = "safeguard"', "no_safeguard")
    if not any(space.die == "=" for _, column in guards for space in column.spaces_at(players)):
        position, column = guards[0]
        cause = f'{count} the Safeguard has no pair: it needs an "=" space'
        raise Place(column.id, position).fault("no_pair", cause, players=players)
