"""Large data files, which are fetched when Python first opens them. Until then each is there, and empty."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterable
from typing import Any


class NotArrived(BaseException):
    """Ends the work that opened the file. The host runs it again after `arrival`.

    It is no `Exception`, so that no code on the way takes the file for damaged and does without it.
    """

    def __init__(self, arrival: asyncio.Future[None]) -> None:
        self.arrival = arrival


def fetch_on_opening(paths: Iterable[str], fetch: Callable[[str], Awaitable[object]]) -> None:
    """`fetch` fills in a file, however long that takes."""
    missing: dict[str, asyncio.Future[None] | None] = dict.fromkeys(paths)

    async def bring(path: str) -> None:
        await fetch(path)
        del missing[path]

    def check(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and (path := str(arguments[0])) in missing:
            arrival = missing[path] = missing[path] or asyncio.ensure_future(bring(path))
            raise NotArrived(arrival)

    sys.addaudithook(check)
