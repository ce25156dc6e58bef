"""Carries a simulation on from a checkpoint, keeping what is done however it stops."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ratz.lab.simulation.bot_error import BotError
from ratz.lab.simulation.checkpoint import Checkpoint
from ratz.lab.simulation.job import Job
from ratz.lab.simulation.output import Format, Output
from ratz.lab.simulation.playing import is_compiled, play_games, run_kernel
from ratz.lab.simulation.result import Result
from ratz.lab.simulation.totals import Totals
from ratz.lab.workers.batches import run_batches
from ratz.lab.workers.cluster import Cluster
from ratz.lab.workers.pools import Pool, local_pool

SAVE_SECONDS = 10.0
SPARE_BYTES = 1 << 16


@dataclass(frozen=True)
class _Batch:
    """What workers run."""

    job: Job
    format: Format | None

    def __call__(self, numbers: range) -> tuple[Totals, bytes]:
        job, form = self.job, self.format
        rows, luck, data = job.rows(numbers), None, []
        if is_compiled(job) and not (form and form.per_decision):
            run_kernel(job, rows)
        else:
            luck = np.zeros((len(rows), job.players))
            for index, game in enumerate(play_games(job, rows)):
                luck[index] = job.luck_of(game)
                if form and form.per_decision:
                    data.append(form.decisions(rows[index], game))
        if form and not form.per_decision:
            data.append(form.games(rows))
        return Totals.of(rows, job.players, luck), b"".join(data)


class Run:
    def __init__(self, start: Checkpoint, file: Path | None) -> None:
        """The checkpoint is kept in `file` until the run has finished."""
        # Replaced in one step, so that Ctrl-C can't part the sums from the rows.
        self.done = start
        self.file = file
        self._output = Output(start.out, start.job.names, start.per_decision) if start.out else None

    @property
    def result(self) -> Result:
        return Result(self.done.job, self.done.totals)

    @property
    def can_resume(self) -> bool:
        return self.file is not None and self.file.exists()

    def finish(
        self, workers: int | None, scheduler: str | None, progress: Callable[[Result], object] | None
    ) -> Result:
        with self._pool(workers, scheduler) as pool:
            if self._output:
                self.done = replace(self.done, out_size=self._output.open(self.done.out_size))
            worth_saving = True
            try:
                with self._room_for_checkpoint():
                    self._play(pool, progress)
            except BotError:
                worth_saving = False  # The bot will be changed, and its games with it.
                raise
            finally:
                self._wind_up(worth_saving)
        return self.result

    @contextmanager
    def _room_for_checkpoint(self) -> Iterator[None]:
        """Keep some of the rows' disk until they stop, since they may stop by filling it."""
        if not (self.file and self._output):
            yield
            return
        with ExitStack() as stack:
            with suppress(OSError):  # The rows will run into the same fault, and report it.
                spare = stack.enter_context(tempfile.TemporaryFile(dir=self._output.path.parent, buffering=0))
                spare.write(os.urandom(SPARE_BYTES))  # Zeros take no room on a disk that compresses.
            yield

    def _pool(self, workers: int | None, scheduler: str | None) -> Pool:
        job = self.done.job
        if scheduler is None:
            return local_pool(workers, is_compiled(job) and not self.done.per_decision)
        return Cluster(scheduler, {bot.file for bot in job.bots if bot.file})

    def _play(self, pool: Pool, progress: Callable[[Result], object] | None) -> None:
        task = _Batch(self.done.job, self._output.format if self._output else None)
        save_at = time.monotonic() + SAVE_SECONDS
        with closing(run_batches(task, range(self.done.totals.games, self.done.games), pool)) as batches:
            for totals, rows in batches:
                size = self._output.append(rows) if self._output else 0
                self.done = replace(self.done, totals=self.done.totals + totals, out_size=size)
                if time.monotonic() >= save_at:
                    self._save()
                    save_at = time.monotonic() + SAVE_SECONDS
                if progress:
                    progress(self.result)

    def _save(self) -> None:
        if self.file and self.done.totals.games:
            if self._output:
                self._output.sync()
            self.done.save(self.file)

    def _wind_up(self, worth_saving: bool) -> None:
        finished = self.done.finished
        try:
            # Also when finished: making a large Parquet file takes a while, and may be interrupted.
            if worth_saving and (self._output or not finished):
                self._save()
        finally:
            if self._output:
                self._output.close(self.done.out_size, keep_spool=self.can_resume and not finished)
        if self.file and finished:
            self.file.unlink(missing_ok=True)
