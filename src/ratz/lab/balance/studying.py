"""Trains and plays what a balance report needs."""

import itertools
import math
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from functools import partial

from ratz.bots.ratzzia.learnt import known_network, network_for
from ratz.bots.ratzzia.lesson import first_seconds
from ratz.bots.ratzzia.weight_files import trained_network
from ratz.core.errors import RatzError
from ratz.games import rules_for
from ratz.games.ratzzia.board import Board
from ratz.games.ratzzia.layout import PLAYER_COUNTS
from ratz.lab.balance.census import Census, table_of, take_census
from ratz.lab.balance.effort import FULL, STEPS_A_PLAYER, WEAKER_LEVEL, Effort
from ratz.lab.balance.figures import Study, Table
from ratz.lab.balance.report import Report
from ratz.lab.checks import whole_number
from ratz.lab.limits import MOST_GAMES
from ratz.lab.simulation.job import Job, make_job, run_seed
from ratz.lab.training.trainer import train
from ratz.lab.workers.batches import run_batches
from ratz.lab.workers.cluster import Cluster
from ratz.lab.workers.pools import Pool, local_pool

# Only for weighing games against training in the progress shown.
_SECONDS_A_GAME = 0.04


def balance(
    board: Board,
    other: Board | None = None,
    *,
    players: Iterable[int] = PLAYER_COUNTS,
    effort: Effort = FULL,
    seed: int | None = 1,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[float], object] = lambda fraction: None,
    announce: Callable[[str], object] = lambda stage: None,
) -> Report:
    """Study one board, or compare two. An exception from `progress` stops the work."""
    boards, counts = [board] if other is None else [board, other], sorted(set(players))
    if not counts:
        raise RatzError("name at least one number of players")
    for each, count in itertools.product(boards, counts):
        rules_for("ratzzia", count, each).for_new_game()
    whole_number("games", effort.games, 1, MOST_GAMES)
    seed = run_seed(seed)
    with local_pool(workers, compiled=False) if scheduler is None else Cluster(scheduler) as pool:
        bench = _Bench(effort, seed, pool, progress, announce)
        bench.expect([(board, count) for board in boards for count in counts])
        studies = [
            Study(name, board, tuple(bench.table(name, board, count) for count in counts))
            for name, board in zip(_names(boards), boards, strict=True)
        ]
    return Report(tuple(studies), effort, seed)


def _names(boards: Sequence[Board]) -> list[str]:
    """Names that tell the boards apart."""
    if len({board.name for board in boards}) == len(boards):
        return [board.name for board in boards]
    if boards[0].nudge != boards[1].nudge:
        return [board.name + " with the nudge" * board.nudge for board in boards]
    return [f"{board.name} ({number})" for number, board in enumerate(boards, 1)]


class _Bench:
    def __init__(
        self,
        effort: Effort,
        seed: int,
        pool: Pool,
        progress: Callable[[float], object],
        announce: Callable[[str], object],
    ) -> None:
        self._effort, self._seed, self._pool = effort, seed, pool
        self._progress, self._announce = progress, announce
        self._new: list[tuple[Board, int]] = []
        self._untrained: list[tuple[Board, int]] = []
        self._done = self._total = 0.0

    def expect(self, tables: Sequence[tuple[Board, int]]) -> None:
        effort = self._effort
        self._new = [table for table in tables if not known_network(*table)]
        self._untrained = [
            table for table in tables if effort.training_seconds and not trained_network(*table)
        ]
        self._total = len(self._new) * first_seconds() + len(self._untrained) * effort.training_seconds
        self._total += len(tables) * (effort.games + effort.luck_games) * _SECONDS_A_GAME

    def table(self, name: str, board: Board, players: int) -> Table:
        effort = self._effort
        if (board, players) in self._new + self._untrained:
            self._announce(f"Training bots for {name}, {players} players")
            self._train(board, players)
        self._announce(f"Playing {name}, {players} players")
        equals = self._job(board, [effort.level] * players, self._seed)
        unequals = self._job(board, [effort.level] + [WEAKER_LEVEL] * (players - 1), self._seed + 1)
        return table_of(
            board, self._play(equals, effort.games), self._play(unequals, effort.luck_games).totals
        )

    def _job(self, board: Board, bots: list[str], seed: int) -> Job:
        return make_job("ratzzia", len(bots), bots, seed, board, True, STEPS_A_PLAYER * len(bots))

    def _train(self, board: Board, players: int) -> None:
        if (board, players) in self._new:
            network_for(board, players, lambda part: self._tell(part * first_seconds()))
            self._done += first_seconds()
        if (board, players) in self._untrained:
            seconds = self._effort.training_seconds
            with suppress(OSError):  # Without a data folder to write to, the first lesson has to do.
                train(board, players, seconds, tell=lambda part, _: self._tell(part * seconds))
            self._done += seconds

    def _play(self, job: Job, games: int) -> Census:
        effort = self._effort
        allowed = (effort.playing_seconds or math.inf) * games / (effort.games + effort.luck_games)
        with closing(run_batches(partial(take_census, job), range(games), self._pool)) as batches:
            census = next(batches)
            started = time.monotonic()  # The first game may have had to wait for the compiler.
            for batch in batches:
                census += batch
                part = max(census.totals.games / games, (time.monotonic() - started) / allowed)
                if part >= 1:
                    break
                self._tell(part * games * _SECONDS_A_GAME)
        self._done += games * _SECONDS_A_GAME
        self._tell(0)
        return census

    def _tell(self, further: float) -> None:
        self._progress(min(1.0, (self._done + further) / self._total))
