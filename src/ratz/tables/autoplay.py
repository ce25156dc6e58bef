"""What a table does by itself: its bots move, and its turn timer is kept up to date."""

import asyncio
import random
from collections.abc import Callable, Coroutine
from typing import Any

from ratz import bots
from ratz.core.engine import spec_of
from ratz.tables.model.changes import Proposal
from ratz.tables.model.place import DEFAULT_LEVEL
from ratz.tables.ports import Unavailable
from ratz.tables.refusals import Refusal, log
from ratz.tables.table import Table
from ratz.tables.timer import TurnTimer

RETRY_SECONDS = 1.0
# The process that made the latest change moves the bots. Another takes over after this long.
TAKEOVER_SECONDS = 2.0
# A bot that starts gives the host's device this long to contribute to the dice.
CONTRIBUTION_SECONDS = 1.0

Spawn = Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]


class Autoplay:
    __slots__ = ("_pause", "_playing", "_spawn", "_table", "_thought", "_timer")

    def __init__(self, table: Table, spawn: Spawn) -> None:
        self._table = table
        self._spawn = spawn
        self._playing: asyncio.Task[None] | None = None
        self._pause: tuple[int, asyncio.Event] | None = None
        self._thought: tuple[int, asyncio.Future[str]] | None = None
        self._timer = TurnTimer(table, spawn)

    @property
    def is_busy(self) -> bool:
        return self._playing is not None

    def wake(self) -> None:
        """Call this whenever the table or its subscribers have changed."""
        if self._pause and self._pause[0] != self._table.seq:
            self._pause[1].set()
        if self._thought and self._thought[0] != self._table.seq:
            self._thought[1].cancel()
        if self._playing is None and self._level_to_move():
            self._playing = self._spawn(self._play_bots())
        self._timer.update()

    def stop(self) -> None:
        self._timer.stop()
        if self._thought:
            self._thought[1].cancel()

    def _level_to_move(self) -> str | None:
        table = self._table
        seat = table.position.to_move
        if seat is None or not table.roster.places[seat].is_automatic:
            return None
        if table.is_void or table.roster.is_waiting or table.halt:
            return None
        return table.roster.places[seat].level or DEFAULT_LEVEL

    async def _play_bots(self) -> None:
        players: dict[str, bots.Bot] = {}  # Kept through a turn, since a bot may hold a plan.
        try:
            while level := self._level_to_move():
                seq = self._table.seq
                if patience := self._patience():
                    await self._wait_for_change(seq, patience)
                if seq == self._table.seq:
                    await self._move(players.setdefault(level, bots.bot(level)), seq)
        finally:
            self._playing = None

    async def _wait_for_change(self, seq: int, seconds: float) -> None:
        ended = asyncio.Event()
        self._pause = (seq, ended)
        call_off = self._table.ports.clock.call_later(seconds, ended.set)
        try:
            await ended.wait()
        finally:
            call_off()

    def _patience(self) -> float:
        table = self._table
        if not table.changed_here:
            return TAKEOVER_SECONDS
        host = table.roster.host
        awaited = table.may_contribute(host, table.roster)
        return CONTRIBUTION_SECONDS if awaited and table.seq == 0 and table.roster.seats_of(host) else 0

    async def _move(self, player: bots.Bot, seq: int) -> None:
        table = self._table
        move = await self._choose(player)
        if move is None:
            return

        def decide() -> Proposal:
            return Proposal(table.after_move(move) if table.seq == seq else table.position, table.roster)

        try:
            await table.change(decide)
        except (Unavailable, Refusal):
            await self._wait_for_change(seq, RETRY_SECONDS)

    async def _choose(self, player: bots.Bot) -> str | None:
        """None if the table has changed or gone meanwhile."""
        game = self._table.position.game.copy()
        legal = game.legal_moves
        if len(legal) == 1:
            return legal[0]
        table, work = self._table, lambda: player.choose(game)
        if player.level in spec_of(game).trained_levels:
            job = table.lessons.run("bot", game, work, table.id)
        else:
            job = table.ports.jobs.run("bot", work, table.id)
        self._thought = (self._table.seq, job)
        try:
            if not job.done():
                await asyncio.wait([job])
            return None if job.cancelled() else job.result()
        except Exception:
            log.exception(
                "The %s bot failed, and makes a random move so that the game goes on.", player.level
            )
            return random.choice(legal)
