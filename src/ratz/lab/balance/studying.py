"""Trains and plays what a balance report needs."""

import itertools
import math
import random
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial

from ratz.bots.ratzzia.learnt import known_network, network_for
from ratz.bots.ratzzia.lesson import first_seconds, separate_lesson
from ratz.bots.ratzzia.network import Network
from ratz.bots.ratzzia.weight_files import file_name, trained_network
from ratz.games.ratzzia.board import Board
from ratz.lab.balance.census import Census, Sample, table_of, take_census
from ratz.lab.balance.effort import STEPS_A_PLAYER, WEAKER_LEVEL, Effort
from ratz.lab.balance.figures import Study, Table
from ratz.lab.balance.report import BalanceReport
from ratz.lab.progress import Progress
from ratz.lab.simulation.job import Job, make_job
from ratz.lab.simulation.totals import Totals
from ratz.lab.training.trainer import train_network
from ratz.lab.workers.batches import run_batches
from ratz.lab.workers.pools import Pool

# Only for weighing games against training in the progress shown.
_SECONDS_A_GAME = 0.05


def report_on(
    boards: Sequence[Board], counts: Sequence[int], effort: Effort, seed: int, pool: Pool, progress: Progress
) -> BalanceReport:
    bench = Bench(effort, seed, pool, progress)
    bench.expect([(board, count) for board in boards for count in counts])
    studies = [
        Study(name, board, tuple(bench.table(name, board, count) for count in counts))
        for name, board in zip(_names(boards), boards, strict=True)
    ]
    return BalanceReport(tuple(studies), effort, seed)


def _names(boards: Sequence[Board]) -> list[str]:
    """Names that tell the boards apart."""
    if len({board.name for board in boards}) == len(boards):
        return [board.name for board in boards]
    if boards[0].nudge != boards[1].nudge:
        return [board.name + " with the nudge" * board.nudge for board in boards]
    return [f"{board.name} ({number})" for number, board in enumerate(boards, 1)]


class Bench:
    """One training means the best bots that the board has.

    Several are all made anew, also for a board with trained weights. Otherwise the board with the
    better bots would differ by that alone.
    """

    def __init__(self, effort: Effort, seed: int, pool: Pool, progress: Progress) -> None:
        self._effort, self._seed, self._pool, self._progress = effort, seed, pool, progress
        self._lesson_seconds = max(first_seconds(), effort.training_seconds / effort.trainings)
        self._separate: dict[str, list[Network]] = {}
        self._stage, self._done, self._total = "", 0.0, math.inf
        if effort.trainings > 1 and pool.width > 1:
            pool.head_start = 0  # Every lesson is long enough to be worth a worker.

    def expect(self, tables: Sequence[tuple[Board, int]]) -> None:
        effort = self._effort
        self._total = len(tables) * (effort.games + effort.luck_games) * _SECONDS_A_GAME
        if effort.trainings > 1:
            lessons = {file_name(replace(board, nudge=False), players) for board, players in tables}
            self._total += len(lessons) * effort.trainings * self._lesson_seconds
        else:
            self._total += sum(first_seconds() for table in tables if not known_network(*table))
            self._total += sum(effort.training_seconds for table in tables if not trained_network(*table))

    def table(self, name: str, board: Board, players: int) -> Table:
        self._stage = f"Training bots for {name}, {players} players"
        several = self._effort.trainings > 1
        networks = self.separate_networks(board, players) if several else [self._best_network(board, players)]
        self._stage = f"Playing {name}, {players} players"
        return table_of(board, self.samples(board, players, networks))

    def _best_network(self, board: Board, players: int) -> Network:
        if not known_network(board, players):
            network_for(board, players, lambda part: self._tell(part * first_seconds()))
            self._done += first_seconds()
        if (seconds := self._effort.training_seconds) and not trained_network(board, players):
            with suppress(OSError):  # Without a data folder to write to, the first lesson has to do.
                train_network(board, players, seconds, tell=lambda part, _: self._tell(part * seconds))
            self._done += seconds
        return network_for(board, players)

    def separate_networks(self, board: Board, players: int) -> list[Network]:
        # The nudge hardly matters to a network, but it slows a lesson's games, so the bots would learn less.
        board = replace(board, nudge=False)
        if (name := file_name(board, players)) not in self._separate:
            networks = self._separate[name] = []
            task = partial(_learn, board, players, self._lesson_seconds, f"{self._seed} {name}")
            self._tell(0)
            with closing(run_batches(task, range(self._effort.trainings), self._pool)) as batches:
                for batch in batches:
                    networks += batch
                    self._done += len(batch) * self._lesson_seconds
                    self._tell(0)
        return self._separate[name]

    def samples(self, board: Board, players: int, networks: Sequence[Network]) -> list[Sample]:
        """Each network plays its share of the games."""
        effort, found = self._effort, []
        shares = (_shares(games, len(networks)) for games in (effort.games, effort.luck_games))
        for network, games, luck_games in zip(networks, *shares, strict=True):
            equals = _job(board, [effort.level] * players, self._seed, network)
            unequals = _job(board, [effort.level] + [WEAKER_LEVEL] * (players - 1), self._seed + 1, network)
            even = self._play(equals, games)
            uneven = self._play(unequals, luck_games).totals if luck_games else Totals.empty(players)
            found.append(Sample(even, uneven))
        return found

    def _play(self, job: Job, numbers: range) -> Census:
        effort, games = self._effort, len(numbers)
        allowed = (effort.playing_seconds or math.inf) * games / (effort.games + effort.luck_games)
        with closing(run_batches(partial(take_census, job), numbers, self._pool)) as batches:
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
        self._progress(min(1.0, (self._done + further) / self._total), self._stage)


def _learn(board: Board, players: int, seconds: float, seed: str, numbers: range) -> list[Network]:
    networks = []
    for number in numbers:
        lesson = separate_lesson(board, players, seconds, random.Random(f"{seed} {number}").getrandbits(32))
        while lesson.seconds_left:
            lesson.step()
        networks.append(lesson.network())
    return networks


def _shares(games: int, parts: int) -> list[range]:
    return list(itertools.starmap(range, itertools.pairwise(games * n // parts for n in range(parts + 1))))


def _job(board: Board, bots: list[str], seed: int, network: Network) -> Job:
    players = len(bots)
    return make_job("ratzzia", players, bots, seed, board, True, STEPS_A_PLAYER * players, network=network)
