"""Threads for slow work, so that the event loop never waits for a bot or a review."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

_T = TypeVar("_T")


class Pool:
    def __init__(self, name: str, threads: int) -> None:
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix=name)

    def run(self, work: Callable[[], _T]) -> asyncio.Future[_T]:
        return asyncio.wrap_future(self._threads.submit(work))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


class Workers:
    """Separate pools, so that quick jobs don't queue behind slow ones."""

    def __init__(self) -> None:
        self.loading = Pool("loading", 2)
        self.thinking = Pool("thinking", 8)
        self.advising = Pool("advising", 3)
        self.reviewing = Pool("reviewing", 1)

    def close(self) -> None:
        for pool in (self.loading, self.thinking, self.advising, self.reviewing):
            pool.close()
