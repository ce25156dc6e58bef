"""Routes for the board editor. Boards are kept on the device, so nothing here stores anything."""

from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.responses import StreamingResponse

import ratz
from ratz.core.errors import BoardError
from ratz.games import CATALOGUE
from ratz.games.ratzzia.board import Board, board_from_data, default_board, parse_board
from ratz.server.balancing import start_balance
from ratz.server.refusals import refusal_for
from ratz.server.wire import Problem

router = APIRouter(prefix="/api/boards", tags=["Boards"])

_RATZZIA = CATALOGUE["ratzzia"]


class BoardFile(BaseModel):
    """A playable board, as the keys and values of its file and as the file's text."""

    data: dict[str, Any]
    toml: str


class BoardCheck(BaseModel):
    """The text of the board's file, or the first thing that is wrong with the board."""

    toml: str | None = None
    problem: Problem | None = None


class BoardTrial(BaseModel):
    """The text of a board file, and how many play on it."""

    board: str
    players: Annotated[int, Field(ge=_RATZZIA.min_players, le=_RATZZIA.max_players)]


def _file_of(board: Board) -> BoardFile:
    return BoardFile(data=board.to_data(), toml=board.to_toml())


@router.get("/default")
def get_default_board() -> BoardFile:
    """The board that Ratz comes with."""
    return _file_of(default_board())


@router.post("/read")
async def read_board(request: Request) -> BoardFile:
    """Read the bytes of a board file, in any usual encoding."""
    return _file_of(await run_in_threadpool(parse_board, await request.body()))


@router.post("/check")
def check_board(data: dict[str, Any]) -> BoardCheck:
    """Check the keys and values of a board file. A board in the making is often faulty, so that is a 200."""
    try:
        return BoardCheck(toml=board_from_data(data).to_toml())
    except BoardError as error:
        refusal = refusal_for(error)
        return BoardCheck(problem=Problem(detail=refusal.detail, code=refusal.code, params=refusal.params))


@router.post("/preview")
def preview_board(trial: BoardTrial) -> dict[str, Any]:
    """The view at the start of a game on this board."""
    return ratz.new("ratzzia", trial.players, board=parse_board(trial.board), dice="manual").view()


@router.post("/balance", response_class=StreamingResponse)
async def balance_board(trial: BoardTrial) -> StreamingResponse:
    """A quick balance report, as JSON Lines: `{progress}` until `{report, html}` or `{problem}`.

    Hanging up stops the work. The server makes one report at a time, and answers 429 meanwhile.
    """
    board = await run_in_threadpool(parse_board, trial.board)
    lines = await start_balance(board, trial.players)
    return StreamingResponse(lines, media_type="application/x-ndjson", headers={"X-Accel-Buffering": "no"})
