"""Saying no: every refusal reaches the client as a `Problem`, with a status that follows from its code."""

import logging
from collections.abc import Sequence

from pydantic import ValidationError

from ratz.core.errors import STUCK, BoardError, IllegalMove, PositionError, RatzError, RecordError
from ratz.core.game import Game
from ratz.core.text import printable
from ratz.tables.ports import Damaged, Unavailable
from ratz.tables.wire import ErrorCode, Problem

_CODES_BY_STATUS: dict[int, tuple[ErrorCode, ...]] = {
    401: ("no_token",),
    403: ("not_allowed", "not_your_turn", "hints_off", "foreign_site", "bad_link"),
    404: ("not_found", "no_table", "no_code"),
    409: ("stale", "table_full", "not_now", "too_long"),
    413: ("too_large",),
    422: ("bad_request", "bad_name", "bad_board", "bad_position", "bad_record", "illegal_move"),
    429: ("too_many",),
    500: ("internal",),
    503: ("storage",),
}
_STATUS = {code: status for status, codes in _CODES_BY_STATUS.items() for code in codes}

log = logging.getLogger("ratz.tables")


class Refusal(Exception):
    def __init__(self, code: ErrorCode, detail: str, /, **params: object) -> None:
        super().__init__(detail)
        self.status = _STATUS[code]
        params = {key: printable(each) if isinstance(each, str) else each for key, each in params.items()}
        self.problem = Problem(detail=printable(detail), code=code, params=params)


def no_table() -> Refusal:
    return Refusal("no_table", "There is no such table. It may have been deleted.")


def require_unstuck(game: Game) -> None:
    if game.is_stuck:
        raise Refusal("not_now", STUCK, reason="stuck")


def refusal_for(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case Damaged():
            return Refusal("storage", "The server's database is damaged, and must be restored from a backup.")
        case Unavailable():
            return Refusal("storage", "The server can't use its database just now. Try again in a moment.")
        case IllegalMove():
            return Refusal("illegal_move", str(error))
        case BoardError():
            return Refusal("bad_board", str(error), **{**error.params, "reason": error.code})
        case PositionError():
            return Refusal("bad_position", str(error), **error.params, reason=error.code)
        case RecordError():
            return Refusal("bad_record", str(error), line=error.line)
        case RatzError():
            return Refusal("bad_request", str(error))
        case ValidationError():
            fault = error.errors()[0]
            return bad_field(fault["type"], fault["loc"], fault["msg"])
    return Refusal("internal", "Something went wrong in the server.")


def bad_field(kind: str, path: Sequence[object], message: str) -> Refusal:
    """From one of Pydantic's faults."""
    if kind == "json_invalid":
        return Refusal("bad_request", "The body is not valid JSON.")
    return Refusal("bad_request", f"{'.'.join(map(str, path))[:80] or 'body'}: {message}")
