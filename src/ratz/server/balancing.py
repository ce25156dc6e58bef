"""Quick balance reports for the board editor.

A report lives only as long as its request, so it works the same with several server processes.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from concurrent.futures import CancelledError, ThreadPoolExecutor

from ratz.core.errors import RatzError
from ratz.games.ratzzia.board import Board
from ratz.tables.messages import encode
from ratz.tables.ports import Clock
from ratz.tables.refusals import Refusal, log, refusal_for
from ratz.tables.slow_jobs import SlowJob, SlowJobs

TIME_LIMIT_SECONDS = 300
_TICK_SECONDS = 0.25

# One report keeps a core busy, and the tables need the rest.
_reports = SlowJobs(1, "The server makes one balance report at a time. Try again in a minute.")
_thread = ThreadPoolExecutor(1, "balance")


def start_balance(board: Board, players: int) -> AsyncIterator[str]:
    """The JSON lines that tell how a report goes. Closing them stops it."""
    done, deadline = {"progress": 0.0}, time.monotonic() + TIME_LIMIT_SECONDS

    def tell(share: float, _stage: str) -> None:
        if not job.is_running:
            raise CancelledError
        if time.monotonic() > deadline:
            advice = "Use `ratz balance` for this board."
            detail = f"A quick report may take {TIME_LIMIT_SECONDS} seconds. {advice}"
            raise Refusal("too_long", detail, limit=TIME_LIMIT_SECONDS)
        done["progress"] = share

    def report() -> str:
        from ratz.lab.balance import balance

        found = balance(board, players=players, quick=True, workers=1, progress=tell)
        return encode({"report": found.to_data(), "html": found.to_html()})

    async def work() -> str:
        return await asyncio.wrap_future(_thread.submit(report))

    job = _reports.get("editor", object(), lambda: SlowJob(Clock(), work, lambda: done))
    return _lines(job)


async def _lines(job: SlowJob) -> AsyncIterator[str]:
    try:
        with job.wanted():
            while not isinstance(line := await job.within(_TICK_SECONDS), str):
                yield encode(line) + "\n"
    except Exception as error:
        if not isinstance(error, Refusal | RatzError):
            log.exception("A balance report failed")
        line = encode({"problem": refusal_for(error).problem})
    yield line + "\n"
