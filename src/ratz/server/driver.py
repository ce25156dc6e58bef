"""What a table does by itself: its bots move, and its turn timer runs."""

import asyncio
import contextlib
import random
import time
from collections.abc import Callable, Coroutine
from typing import Any

from ratz import bots
from ratz.server import play, seating
from ratz.server.refusals import Refusal, log
from ratz.server.roster import DEFAULT_LEVEL, Roster
from ratz.server.table import Step, Table
from ratz.server.workers import Pool
from ratz.store import Unavailable

RETRY_SECONDS = 1.0
# The process that made the latest change moves the bots. Another takes over after this long.
TAKEOVER_SECONDS = 2.0
# A bot that starts gives the host's device this long to contribute to the dice.
CONTRIBUTION_SECONDS = 1.0

Spawn = Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]


class Driver:
    __slots__ = ("_max_moves", "_news", "_playing", "_spawn", "_table", "_thinking", "_timed", "_timer")

    def __init__(self, table: Table, thinking: Pool, spawn: Spawn, max_moves: int) -> None:
        self._table = table
        self._thinking = thinking
        self._spawn = spawn
        self._max_moves = max_moves
        self._playing: asyncio.Task[None] | None = None
        self._news: asyncio.Event | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._timed: tuple[int, int] | None = None

    @property
    def is_busy(self) -> bool:
        return self._playing is not None

    def wake(self) -> None:
        """Call this whenever the table or its audience has changed."""
        if self._news:
            self._news.set()
        if self._playing is None and self._level_to_move():
            self._playing = self._spawn(self._play_bots())
        self._set_timer(self._seat_on_the_clock())

    def stop(self) -> None:
        self._set_timer(None)

    def _level_to_move(self) -> str | None:
        table = self._table
        seat = table.position.game.to_move
        if seat is None or not table.roster.places[seat].is_automatic:
            return None
        if table.is_void or table.roster.is_waiting or len(table.position) >= self._max_moves:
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
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while seq == self._table.seq:
                    self._news = asyncio.Event()
                    await self._news.wait()

    def _patience(self) -> float:
        table = self._table
        if not table.changed_here:
            return TAKEOVER_SECONDS
        host = table.roster.host
        awaited = play.may_contribute(table.position, table.roster, table.setup, host)
        return CONTRIBUTION_SECONDS if awaited and table.seq == 0 and table.roster.seats_of(host) else 0

    async def _move(self, player: bots.Bot, seq: int) -> None:
        table = self._table
        move = await self._choose(player)

        def decide() -> Step:
            if table.seq != seq:
                return Step(table.position, table.roster)
            after = play.after_move(table.position, table.roster, table.setup, move, self._max_moves)
            return Step(after, table.roster)

        try:
            await table.change(decide)
        except (Unavailable, Refusal):
            await asyncio.sleep(RETRY_SECONDS)

    async def _choose(self, player: bots.Bot) -> str:
        game = self._table.position.game.copy()
        legal = game.legal_moves
        if len(legal) == 1:
            return legal[0]
        try:
            return await self._thinking.run(lambda: player.choose(game))
        except Exception:
            log.exception(
                "The %s bot failed, and makes a random move so that the game goes on.", player.level
            )
            return random.choice(legal)

    def _seat_on_the_clock(self) -> tuple[int, int] | None:
        """The timer rests while no player is connected, and never takes the last person's seat."""
        table, roster = self._table, self._table.roster
        seconds = roster.settings.turn_seconds
        if not seconds or roster.is_waiting:
            return None
        seat = table.position.turn
        people = [index for index, place in enumerate(roster.places) if not place.is_automatic]
        if seat is None or seat not in people or len(people) < 2:
            return None
        return (seat, seconds) if table.audience.everywhere(roster.members).players else None

    def _set_timer(self, timed: tuple[int, int] | None) -> None:
        if timed == self._timed:
            return
        if self._timer:
            self._timer.cancel()
        self._timed, self._timer, self._table.turn_ends = timed, None, None
        if timed:
            self._table.turn_ends = time.monotonic() + timed[1]
            self._timer = asyncio.get_running_loop().call_later(timed[1], self._time_is_up)

    def _time_is_up(self) -> None:
        self._spawn(self._hand_over(self._timer))

    async def _hand_over(self, timer: asyncio.TimerHandle | None) -> None:
        def hand_over(roster: Roster) -> Roster:
            if timer is not self._timer or self._timed is None:
                return roster
            seat = self._timed[0]
            return roster.with_place(seat, seating.with_stand_in(roster.places[seat], True))

        with contextlib.suppress(Unavailable, Refusal):
            await self._table.change_roster(hand_over)
        if timer is self._timer:  # It couldn't be stored, so the player gets the time again.
            self._set_timer(None)
            self.wake()
