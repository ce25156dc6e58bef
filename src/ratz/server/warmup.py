"""Loading the compiled rules and bots in the background, while the page is served already."""

import asyncio
import contextlib
import gc
import subprocess
import sys
from collections.abc import Callable, Iterator

from ratz.server import rehearsal
from ratz.server.refusals import log
from ratz.server.workers import Pool

# Cached bots load in less. Compiling them takes far longer, and people can start playing meanwhile.
_WAIT_FOR_BOTS_SECONDS = 3


class Warmup:
    def __init__(self) -> None:
        self.rules = asyncio.Event()
        self.ready = asyncio.Event()
        self.finished = asyncio.Event()
        self.owns_process = False
        """The process does nothing but serve, so it is worth keeping lean."""

    async def run(self, pool: Pool) -> None:
        try:
            is_cold = self.owns_process and await pool.run(rehearsal.cache_is_cold)
            with _compiler(is_cold) as next_stage:
                await pool.run(lambda: self._load(next_stage, rehearsal.rehearse_rules))
                self.rules.set()
                asyncio.get_running_loop().call_later(
                    0 if is_cold else _WAIT_FOR_BOTS_SECONDS, self.ready.set
                )
                await pool.run(lambda: self._load(next_stage, rehearsal.rehearse_bots))
            self.ready.set()
        except Exception:
            log.exception("The rules could not be loaded.")
            self.rules.set()  # Requests run into the failure too, rather than waiting for ever.
        self.finished.set()

    def _load(self, wait_for_compiler: Callable[[], object], rehearse: Callable[[], None]) -> None:
        wait_for_compiler()
        rehearse()
        if self.owns_process:
            # Numba leaves so many objects that looking through them would halt every table for 0.1 s.
            gc.freeze()


@contextlib.contextmanager
def _compiler(wanted: bool) -> Iterator[Callable[[], object]]:
    """A process that fills the cache. Compiling here would hold the GIL and cost 130 MB for good.

    Gives a function that waits for the rules and, called again, for the end.
    """
    if not wanted:
        yield lambda: None
        return
    command = [sys.executable, "-m", rehearsal.__name__]
    child = subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    try:
        yield child.stdout.readline if child.stdout else child.wait
    finally:
        child.kill()
        child.wait()
