"""Loading the compiled rules and bots in the background, while the page is served already."""

import asyncio
import contextlib
import functools
import gc
import itertools
import random

from ratz import bots, games
from ratz.core.game import Game
from ratz.server.refusals import log
from ratz.server.workers import Pool

# Cached bots load in less. Compiling them takes far longer, and people can start playing meanwhile.
_WAIT_FOR_BOTS_SECONDS = 3
_REHEARSED_MOVES = 300


class Warmup:
    def __init__(self) -> None:
        self.rules = asyncio.Event()
        self.ready = asyncio.Event()
        self.finished = asyncio.Event()

    async def run(self, pool: Pool) -> None:
        try:
            await pool.run(_rehearse_rules)
        finally:
            self.rules.set()
        loading_bots = pool.run(_rehearse_bots)
        await asyncio.wait([loading_bots], timeout=_WAIT_FOR_BOTS_SECONDS)
        self.ready.set()
        with contextlib.suppress(asyncio.CancelledError):
            await loading_bots
        self.finished.set()


@functools.cache
def _rehearse_rules() -> None:
    """Call each kernel that the event loop will call, so that it never waits for the compiler."""
    for name in games.CATALOGUE:
        game, chooser = games.new(name, seed=1), random.Random(1)
        while not game.is_over and len(game.history) < _REHEARSED_MOVES:
            game.play(chooser.choice(game.legal_moves))
            game.events()
        game.view()
    _spare_the_collector()


@functools.cache
def _rehearse_bots() -> None:
    for players, name in itertools.product((2, 3), games.CATALOGUE):
        try:
            _rehearse_bots_at(games.new(name, players, seed=1))
        except Exception as error:
            log.warning("The bots for %s could not be prepared: %s", name, error)
    _spare_the_collector()


def _rehearse_bots_at(game: Game) -> None:
    for level in ("easy", "medium", "easy", "medium"):
        game.play(bots.bot(level, seed=1).choose(game))
    bots.analyse(game)


def _spare_the_collector() -> None:
    """Numba leaves so many objects behind that looking through them would halt every table for 0.1 s."""
    gc.collect()
    gc.freeze()
