"""Where batches run on this machine: in the caller, in threads or in processes."""

import math
import multiprocessing
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from typing import Any, Self, TypeVar

import loky

from ratz.core.checks import whole_number
from ratz.lab.limits import MOST_WORKERS

T = TypeVar("T")

# Worker processes leave by themselves after this long without work, so a killed run leaves none behind.
IDLE_SECONDS = 30


class Pool:
    """Runs every batch in the caller. Subclasses start workers once the head start is over."""

    _workers = 1
    batch_seconds = 0.1
    head_start = math.inf
    shares_memory = True
    # What waiting for a batch raises when workers have died.
    losses: tuple[type[BaseException], ...] = (BrokenExecutor,)
    _executor: Executor | None = None

    @property
    def width(self) -> int:
        """How many batches can run at once."""
        return self._workers

    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        if self._executor is None:
            self._executor = self._start()
        return self._executor.submit(function, *arguments)

    def result(self, future: Future[T]) -> T:
        return future.result()

    def restart(self) -> bool:
        """Replace dead workers, if this kind of pool can."""
        self.close()
        return True

    def close(self) -> None:
        executor, self._executor = self._executor, None
        if executor is not None:
            self._stop(executor)

    def _start(self) -> Executor:
        return ThreadPoolExecutor(self.width, thread_name_prefix="ratz-batch")

    def _stop(self, executor: Any) -> None:
        executor.shutdown(cancel_futures=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class Threads(Pool):
    """For batches that run in a kernel, without the GIL."""

    head_start = 0.005

    def __init__(self, width: int) -> None:
        self._workers = width


class Processes(Threads):
    """For batches that run Python. Unlike `multiprocessing`, loky needs no `__main__` guard in scripts."""

    head_start = 0.5
    batch_seconds = 0.25
    shares_memory = False

    def _start(self) -> Executor:
        executor: Executor = loky.ProcessPoolExecutor(
            self.width, timeout=IDLE_SECONDS, initializer=_leave_interrupts_to_parent
        )
        return executor

    def _stop(self, executor: Any) -> None:
        executor.shutdown(kill_workers=True)


def local_pool(workers: int | None, compiled: bool) -> Pool:
    """A pool of so many workers; by default, one for each core that this process may use."""
    width = loky.cpu_count() if workers is None else whole_number("workers", workers, 1, MOST_WORKERS)
    if width == 1:
        return Pool()
    # A worker of a `multiprocessing.Pool` may start no processes, and threads would share the bots.
    if not compiled and multiprocessing.current_process().daemon:
        return Pool()
    return Threads(width) if compiled else Processes(width)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
