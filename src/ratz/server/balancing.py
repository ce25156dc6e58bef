"""Quick balance reports for the board editor.

A report lives only as long as its request, so it works the same with several server processes.
"""

import asyncio
import json
import threading
import time
from collections.abc import AsyncIterator
from typing import Any

from ratz.core.errors import RatzError
from ratz.games.ratzzia.board import Board
from ratz.tables.refusals import Refusal, log, refusal_for

TIME_LIMIT_SECONDS = 300
# Long enough for a report that was just stopped to let go.
WAIT_SECONDS = 3.0
_TICK_SECONDS = 0.25

# One report keeps a core busy, and the tables need the rest.
_workbench = threading.Lock()


class _Abandoned(Exception):
    """Nobody is listening any more."""


class _Job:
    def __init__(self) -> None:
        self._progress = 0.0
        self._outcome: dict[str, Any] | None = None
        self._wanted = True
        self._deadline = time.monotonic() + TIME_LIMIT_SECONDS

    def work(self, board: Board, players: int) -> None:
        try:
            self._outcome = self._report(board, players)
        except _Abandoned:
            pass
        except Exception as error:
            if not isinstance(error, Refusal | RatzError):
                log.exception("A balance report failed")
            self._outcome = {"problem": refusal_for(error).problem.model_dump()}
        finally:
            _workbench.release()

    def _report(self, board: Board, players: int) -> dict[str, Any]:
        from ratz.lab.balance import balance

        report = balance(
            board, players=players, quick=True, workers=1, progress=lambda share, _: self._advance(share)
        )
        return {"report": report.to_data(), "html": report.to_html()}

    def _advance(self, share: float) -> None:
        if not self._wanted:
            raise _Abandoned
        if time.monotonic() > self._deadline:
            detail = (
                f"A quick report may take {TIME_LIMIT_SECONDS} seconds. Use `ratz balance` for this board."
            )
            raise Refusal("too_long", detail, limit=TIME_LIMIT_SECONDS)
        self._progress = share

    async def lines(self) -> AsyncIterator[str]:
        try:
            while self._outcome is None:
                yield json.dumps({"progress": self._progress}) + "\n"
                await asyncio.sleep(_TICK_SECONDS)
            yield json.dumps(self._outcome) + "\n"
        finally:
            self._wanted = False


async def start_balance(board: Board, players: int) -> AsyncIterator[str]:
    """Start a report in a thread of its own, and return the JSON lines that tell how it goes."""
    give_up = time.monotonic() + WAIT_SECONDS
    while not _workbench.acquire(blocking=False):
        if time.monotonic() > give_up:
            raise Refusal("too_many", "The server makes one balance report at a time. Try again in a minute.")
        await asyncio.sleep(_TICK_SECONDS)
    job = _Job()
    threading.Thread(target=job.work, args=(board, players), name="balance", daemon=True).start()
    return job.lines()
