"""Who is connected to a table, and getting messages to them without waiting for any of them."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import NamedTuple

from starlette.websockets import WebSocket, WebSocketDisconnect

BACKLOG = 64
REPORT_LASTS_SECONDS = 45


class Watcher:
    """One WebSocket, with the messages that it hasn't taken yet."""

    __slots__ = ("_backlog", "_sending", "_socket", "chatty", "device")

    def __init__(self, socket: WebSocket, device: str | None, chatty: bool) -> None:
        self.device = device
        self.chatty = chatty
        """Wants presence and reactions as well as states."""
        self._socket = socket
        self._backlog: list[str] = []
        self._sending: asyncio.Task[None] | None = None

    def send_state(self, text: str) -> None:
        if len(self._backlog) >= BACKLOG:
            self._backlog.clear()  # A state is complete, so a slow client can skip to it.
        self.send(text)

    def send(self, text: str) -> None:
        if len(self._backlog) < BACKLOG:
            self._backlog.append(text)
            self._sending = self._sending or asyncio.create_task(self._quietly(self._drain))

    def close(self, code: int) -> None:
        self.stop()
        self._sending = asyncio.create_task(self.refuse(code))

    async def refuse(self, code: int, reason: str = "") -> None:
        await self._quietly(lambda: self._socket.close(code, reason))

    def stop(self) -> None:
        if self._sending:
            self._sending.cancel()

    async def _drain(self) -> None:
        while self._backlog:
            await self._socket.send_text(self._backlog.pop(0))
        self._sending = None

    @staticmethod
    async def _quietly(action: Callable[[], Awaitable[None]]) -> None:
        # The route that reads this socket sees it close as well, and tidies up.
        with contextlib.suppress(WebSocketDisconnect, RuntimeError, OSError):
            await action()


class Report(NamedTuple):
    """Who is connected through one server process."""

    players: list[str]
    spectators: int


class Audience:
    __slots__ = ("_elsewhere", "_watchers", "quiet_until")

    def __init__(self) -> None:
        self.quiet_until: dict[int, float] = {}
        """When each seat may react again."""
        self._watchers: list[Watcher] = []
        self._elsewhere: dict[str, tuple[Report, float]] = {}

    def __iter__(self) -> Iterator[Watcher]:
        return iter(self._watchers)

    def __len__(self) -> int:
        return len(self._watchers)

    def add(self, watcher: Watcher) -> None:
        self._watchers.append(watcher)

    def remove(self, watcher: Watcher) -> None:
        self._watchers.remove(watcher)

    def chat(self, text: str, but: Watcher | None = None) -> None:
        for watcher in self._watchers:
            if watcher.chatty and watcher is not but:
                watcher.send(text)

    def here(self, members: frozenset[str]) -> Report:
        players = [watcher.device for watcher in self if watcher.device and watcher.device in members]
        return Report(sorted(set(players)), len(self) - len(players))

    def everywhere(self, members: frozenset[str]) -> Report:
        reports = [self.here(members), *(report for report, _ in self._elsewhere.values())]
        players = {player for report in reports for player in report.players}
        return Report(sorted(players & members), sum(report.spectators for report in reports))

    def hear(self, process: str, report: Report) -> bool:
        """Whether it is news."""
        known, _ = self._elsewhere.get(process, (None, 0))
        self._elsewhere[process] = (report, time.monotonic() + REPORT_LASTS_SECONDS)
        return report != known

    def forget_silent_processes(self) -> bool:
        """Whether there were any."""
        now, before = time.monotonic(), len(self._elsewhere)
        self._elsewhere = {process: heard for process, heard in self._elsewhere.items() if heard[1] > now}
        return len(self._elsewhere) < before
