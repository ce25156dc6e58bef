"""What the board editor asks. Boards are kept on the device, so nothing here stores anything."""

from typing import Annotated, Any

from pydantic import BaseModel, Field, RootModel

from ratz import games
from ratz.core.errors import BoardError
from ratz.core.game import Game
from ratz.tables.refusals import refusal_for
from ratz.tables.wire import Problem

# The editor's requests name no game: they are about the one that has boards.
_SPEC = next(spec for spec in games.CATALOGUE.values() if spec.has_board)


class BoardFile(BaseModel):
    """A playable board, as the keys and values of its file and as the file's text."""

    data: dict[str, Any]
    toml: str


class BoardDraft(RootModel[dict[str, Any]]):
    """The keys and values of a board file, which may be faulty."""


class BoardCheck(BaseModel):
    """The text of the board's file, or the first thing that is wrong with the board."""

    toml: str | None
    problem: Problem | None
    warning: Problem | None
    """The board can be played, but nobody could win on it."""
    refusals: list[Problem]
    """One for each player count, in `params.players`, at which no new game may start on it."""


class BoardTrial(BaseModel):
    """A built-in board's name or the text of a board file, and how many play on it."""

    board: str
    players: Annotated[int, Field(ge=_SPEC.min_players, le=_SPEC.max_players)]


class BalanceReport(BaseModel):
    report: dict[str, Any]
    """What `ratz balance --json` writes."""
    html: str


def parse(text: str | bytes) -> Any:
    return _SPEC.part("boards").board_from_text(text)


def read(text: str | bytes | None = None) -> BoardFile:
    """The default board if no text is given."""
    return _file(_SPEC.part("boards").default_board() if text is None else parse(text))


def built_in(name: str) -> BoardFile:
    return _file(_SPEC.part("boards").built_in_board(name))


def _file(board: Any) -> BoardFile:
    return BoardFile(data=board.to_data(), toml=board.to_toml())


def check(data: dict[str, Any]) -> BoardCheck:
    try:
        board = _SPEC.part("boards").board_from_data(data)
    except BoardError as error:
        return BoardCheck(toml=None, problem=refusal_for(error).problem, warning=None, refusals=[])
    warning = _SPEC.part("boards").why_nobody_wins(board)
    return BoardCheck(
        toml=board.to_toml(),
        problem=None,
        warning=warning and refusal_for(warning).problem,
        refusals=[refusal_for(error).problem for error in _SPEC.part("boards").refusals(board)],
    )


def preview(trial: BoardTrial) -> dict[str, Any]:
    return Game(games.rules_for(_SPEC, trial.players, parse(trial.board)), seed=None).view()
