"""Saying no: every refusal reaches the client as a `Problem`, with a status that follows from its code."""

import logging

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from ratz.core.errors import BoardError, IllegalMove, RatzError, RecordError
from ratz.core.text import printable
from ratz.server.wire import ErrorCode
from ratz.store import Unavailable

_CODES_BY_STATUS: dict[int, tuple[ErrorCode, ...]] = {
    401: ("no_token",),
    403: ("not_allowed", "not_your_turn", "hints_off", "foreign_site", "bad_link"),
    404: ("not_found", "no_table", "no_code"),
    409: ("stale", "table_full", "not_now", "too_long"),
    413: ("too_large",),
    422: ("bad_request", "bad_name", "bad_board", "bad_record", "illegal_move"),
    429: ("too_many",),
    500: ("internal",),
    503: ("storage",),
}
STATUS = {code: status for status, codes in _CODES_BY_STATUS.items() for code in codes}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "2"}, 503: {"Retry-After": "2"}}

log = logging.getLogger("ratz.server")


class Refusal(HTTPException):
    def __init__(self, code: ErrorCode, detail: str, /, **params: object) -> None:
        super().__init__(STATUS[code], detail, _HEADERS.get(STATUS[code]))
        self.code = code
        self.params = params

    def response(self) -> JSONResponse:
        problem = {"detail": printable(self.detail), "code": self.code, "params": self.params}
        return JSONResponse(problem, self.status_code, self.headers)


def refusal_for(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case Unavailable():
            return Refusal("storage", "The server can't use its database just now. Try again in a moment.")
        case IllegalMove():
            return Refusal("illegal_move", str(error))
        case BoardError():
            return Refusal("bad_board", str(error), **{**error.params, "reason": error.code})
        case RecordError():
            return Refusal("bad_record", str(error), line=error.line)
        case RatzError():
            return Refusal("bad_request", str(error))
        case RequestValidationError():
            return Refusal("bad_request", _first_fault(error))
        case HTTPException():
            refusal = Refusal("not_found" if error.status_code == 404 else "bad_request", error.detail)
            refusal.status_code, refusal.headers = error.status_code, error.headers
            return refusal
    return Refusal("internal", "Something went wrong in the server.")


def _first_fault(error: RequestValidationError) -> str:
    fault = error.errors()[0]
    if fault["type"] == "json_invalid":
        return "The body is not valid JSON."
    place = ".".join(map(str, fault["loc"][1:] or fault["loc"])) or "body"
    return f"{place[:80]}: {fault['msg']}"


def answer_refusals(app: FastAPI) -> None:
    async def answer(request: Request, error: Exception) -> JSONResponse:
        return refusal_for(error).response()

    for kind in (HTTPException, RatzError, RequestValidationError, Exception):
        app.add_exception_handler(kind, answer)
