"""A whole search: what was asked, when it stops, and what it keeps."""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from numbers import Real
from pathlib import Path

from ratz.core.checks import whole_number
from ratz.core.errors import RatzError
from ratz.core.spec import BoardSource
from ratz.core.text import StrPath
from ratz.games.ratzzia.board import MAX_SPACES, Board
from ratz.lab.checks import asked_board, player_counts
from ratz.lab.limits import MOST_WORKERS, TUNING_FILLERS, TUNING_GAMES, TUNING_MINUTES, TUNING_TALLEST
from ratz.lab.progress import Progress, showing
from ratz.lab.simulation.job import run_seed
from ratz.lab.tuning.edits import Limits, is_playable, neighbours, read_pins
from ratz.lab.tuning.racing import Race
from ratz.lab.tuning.result import Tuning
from ratz.lab.tuning.state import MOST_ROUNDS, Question, Search, load_search
from ratz.lab.tuning.targets import read_targets
from ratz.lab.workers.cluster import Cluster
from ratz.lab.workers.pools import local_pool

_FEWEST_CANDIDATES = 8
_MOST_GAMES = 1_000_000


def tune(
    board: BoardSource | None = None,
    *,
    players: int | Iterable[int] | None = None,
    ranges: Iterable[str] = (),
    pins: Iterable[str] = (),
    tallest: int = TUNING_TALLEST,
    fillers: int = TUNING_FILLERS,
    minutes: float | None = None,
    rounds: int | None = None,
    candidates: int | None = None,
    games: int = TUNING_GAMES,
    seed: int = 1,
    workers: int | None = None,
    scheduler: str | None = None,
    checkpoint: StrPath | None = None,
    fresh: bool = False,
    progress: Progress | None = None,
    found: Callable[[Tuning], object] = lambda tuning: None,
) -> Tuning:
    """Search for a better Ratzzia board near this one. The options are those of `ratz tune`.

    It ends when every range is met, or the minutes or rounds are over.

    Args:
        board: A built-in board's name, a file, a `Board` or a dict.
        players: One number of players or several; 2 to 5 by default.
        checkpoint: A file that keeps the search after each round. The same call again goes on from it.
        progress: Gets the share that is done and the stage, in place of a bar. It may raise to stop the work.
        found: Called after each round with the result so far.
    """
    board = asked_board(board)
    question = _question(board, player_counts(players, board), ranges, pins, tallest, fillers, run_seed(seed))
    whole_number("games", games, 4, _MOST_GAMES)
    if candidates is not None:
        whole_number("candidates", candidates, 1, MOST_WORKERS)
    budget = _budget(minutes, rounds)
    file = None if checkpoint is None else Path(checkpoint)
    search = load_search(file, question) if file and file.exists() and not fresh else None

    def tell(stage: str, done: float) -> None:
        show(budget.used(search.rounds if search else 0), f"{stage.capitalize()}: {done:.0%}")

    def keep(new: Search) -> Search:
        if file:
            new.save(file)
        found(Tuning.of(new))
        return new

    with (
        showing(progress) as show,
        local_pool(workers, compiled=False) if scheduler is None else Cluster(scheduler) as pool,
    ):
        if pool.width > 1:
            pool.head_start = 0  # Every trial is long enough to be worth a worker.
        race = Race(pool, games, tell)
        if search and not search.first:
            search = race.measure_again(search)
        if search:
            found(Tuning.of(search))
        search = search or keep(race.begin(question))
        while True:
            # Only what rounds find is saved, so it makes no difference where a search was stopped.
            over = budget.used(search.rounds) >= 1
            if over or question.targets.are_met(search.best.figures):
                after = race.check(search, search.best.board)
                if over or question.targets.are_met(after):
                    before = after if search.best.board == board else race.check(search, board)
                    checked = replace(search, first=before, best=replace(search.best, figures=after))
                    return Tuning.of(checked, is_checked=True)
            search = keep(race.run_round(search, candidates or max(_FEWEST_CANDIDATES, pool.width - 1)))


def _question(
    board: Board,
    counts: list[int],
    ranges: Iterable[str],
    pins: Iterable[str],
    tallest: int,
    fillers: int,
    seed: int,
) -> Question:
    limits = Limits(
        read_pins([pins] if isinstance(pins, str) else pins, board),
        whole_number("tallest", tallest, 1, MAX_SPACES),
        whole_number("fillers", fillers, 0, MAX_SPACES * MAX_SPACES),
    )
    if not any(is_playable(near, counts) for near in neighbours(board, limits)):
        raise RatzError("everything is pinned, so there is no other board to try")
    targets = read_targets([ranges] if isinstance(ranges, str) else ranges, counts, board)
    return Question(board, targets, limits, seed)


@dataclass(frozen=True)
class _Budget:
    began: float
    seconds: float
    rounds: float

    def used(self, rounds: int) -> float:
        return min(1.0, max((time.monotonic() - self.began) / self.seconds, rounds / self.rounds))


def _budget(minutes: float | None, rounds: int | None) -> _Budget:
    if minutes is None:
        minutes = TUNING_MINUTES if rounds is None else math.inf
    if not (isinstance(minutes, Real) and minutes > 0):
        raise RatzError("a search must take more than no time")
    most = MOST_ROUNDS if rounds is None else whole_number("rounds", rounds, 1, MOST_ROUNDS)
    return _Budget(time.monotonic(), 60 * minutes, most)
