"""Loading the compiled rules and bots while the page is served already. As a program, it fills the cache."""

import asyncio
import contextlib
import functools
import gc
import os
import subprocess
import sys
from collections.abc import Callable, Iterator

from ratz import bots, games
from ratz.coach.precompile import precompile
from ratz.tables import wire
from ratz.tables.ports import Jobs
from ratz.tables.refusals import log

CACHE_MARK = "server"
# Cached bots load in less. Compiling them takes far longer, and people can start playing meanwhile.
_WAIT_FOR_BOTS_SECONDS = 3


@functools.cache
def load_rules() -> None:
    for name in games.CATALOGUE:
        precompile(games.new(name))


@functools.cache
def load_bots_for(name: str, players: int) -> None:
    try:
        precompile(games.new(name, players), bots.LEVELS, advice=True, playouts=True)
    except Exception as error:
        log.warning("The bots for %s can't be prepared: %s", name, error)


def stages() -> list[tuple[str, int]]:
    return [(name, players) for name in games.CATALOGUE for players in (2, 3)]


def cache_is_cold() -> bool:
    from ratz.kernels.runtime.cache_marks import needs_filling

    return needs_filling(CACHE_MARK)


class Precompiler:
    def __init__(self) -> None:
        self.rules = asyncio.Event()
        self.ready = asyncio.Event()
        self.finished = asyncio.Event()
        self.has_failed = False
        self._to_load = stages()
        self.owns_process = False
        """The process does nothing but serve, so it is worth keeping lean."""

    async def run(self, jobs: Jobs) -> None:
        try:
            is_cold = self.owns_process and await jobs.run("loading", cache_is_cold)
            with _compiler(is_cold) as next_stage:
                await jobs.run("loading", lambda: self._load(next_stage, load_rules))
                self.rules.set()
                asyncio.get_running_loop().call_later(
                    0 if is_cold else _WAIT_FOR_BOTS_SECONDS, self.ready.set
                )
                for stage in stages():
                    load = functools.partial(load_bots_for, *stage)
                    await jobs.run("loading", functools.partial(self._load, next_stage, load))
                    self._to_load.remove(stage)
            self.ready.set()
        except Exception:
            log.exception("The rules could not be loaded.")
            self.has_failed = True
            self.rules.set()  # Requests run into the failure too, rather than waiting for ever.
        self.finished.set()

    def delay_for(self, game: str) -> wire.Readiness | None:
        """None once the game's bots are loaded."""
        left = [at for at, (name, _) in enumerate(self._to_load, 1) if name == game]
        if not left or self.finished.is_set():
            return None
        done = self.rules.is_set() + len(stages()) - len(self._to_load)
        return wire.Readiness(
            waiting_for="compiler", progress=done / (done + left[-1] + (not self.rules.is_set()))
        )

    def _load(self, wait_for_compiler: Callable[[], object], load: Callable[[], None]) -> None:
        wait_for_compiler()
        load()
        if self.owns_process:
            # Numba leaves so many objects that looking through them would halt every table for 0.1 s.
            gc.freeze()


@contextlib.contextmanager
def _compiler(wanted: bool) -> Iterator[Callable[[], object]]:
    """A process that fills the cache. Compiling here would hold the GIL and cost 130 MB for good.

    Gives a function that waits for the rules and, called again, for each stage of the bots.
    """
    if not wanted:
        yield lambda: None
        return
    command = [sys.executable, "-m", __name__]
    child = subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    try:
        yield child.stdout.readline if child.stdout else child.wait
    finally:
        child.kill()
        child.wait()


def _fill_cache() -> None:
    from ratz.kernels.runtime.cache_marks import mark_filled

    load_rules()
    print("rules", flush=True)
    if hasattr(os, "nice"):
        os.nice(10)  # People are playing by now.
    for stage in stages():
        load_bots_for(*stage)
        if stage == stages()[-1]:
            mark_filled(CACHE_MARK)
        print(*stage, flush=True)


if __name__ == "__main__":
    _fill_cache()
