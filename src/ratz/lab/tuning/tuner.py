"""A whole search: what was asked, when it stops, and what it keeps."""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from ratz.core.errors import RatzError
from ratz.core.text import StrPath
from ratz.games import rules_for
from ratz.games.ratzzia.board import MAX_SPACES, Board
from ratz.games.ratzzia.layout import PLAYER_COUNTS
from ratz.lab.checks import whole_number
from ratz.lab.limits import MOST_WORKERS, TUNING_FILLERS, TUNING_GAMES, TUNING_MINUTES, TUNING_TALLEST
from ratz.lab.simulation.job import run_seed
from ratz.lab.tuning.comparison import Comparison
from ratz.lab.tuning.edits import Limits, is_playable, neighbours, read_pins
from ratz.lab.tuning.racing import Race
from ratz.lab.tuning.state import MOST_ROUNDS, Question, Search, load_search
from ratz.lab.tuning.targets import read_targets
from ratz.lab.workers.cluster import Cluster
from ratz.lab.workers.pools import local_pool

_FEWEST_CANDIDATES = 8
_MOST_GAMES = 1_000_000


def tune(
    board: Board,
    *,
    players: Iterable[int] = PLAYER_COUNTS,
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
    progress: Callable[[float, str], object] = lambda fraction, stage: None,
    found: Callable[[Comparison], object] = lambda comparison: None,
) -> Comparison:
    """Search until every range is met, or the minutes or rounds are over. The options are `ratz tune`'s.

    After each round the search is saved in `checkpoint`, and `found` is told how it stands.
    """
    question = _question(board, sorted(set(players)), ranges, pins, tallest, fillers, run_seed(seed))
    whole_number("games", games, 4, _MOST_GAMES)
    if candidates is not None:
        whole_number("candidates", candidates, 1, MOST_WORKERS)
    budget = _budget(minutes, rounds)
    file = None if checkpoint is None else Path(checkpoint)
    search = load_search(file, question) if file and file.exists() and not fresh else None

    def tell(stage: str, done: float) -> None:
        progress(budget.used(search.rounds if search else 0), f"{stage.capitalize()}: {done:.0%}")

    def keep(new: Search) -> Search:
        if file:
            new.save(file)
        found(Comparison.of(new))
        return new

    with local_pool(workers, compiled=False) if scheduler is None else Cluster(scheduler) as pool:
        if pool.width > 1:
            pool.head_start = 0  # Every trial is long enough to be worth a worker.
        race = Race(pool, games, tell)
        if search:
            found(Comparison.of(search))
        search = search or keep(race.begin(question))
        while True:
            # Only what rounds find is saved, so it makes no difference where a search was stopped.
            over = budget.used(search.rounds) >= 1
            if over or question.targets.are_met(search.best.figures):
                checked = race.confirm(search)
                if over or question.targets.are_met(checked.best.figures):
                    return Comparison.of(checked)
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
    if not counts:
        raise RatzError("name at least one number of players")
    for count in counts:
        rules_for("ratzzia", count, board).for_new_game()
    limits = Limits(
        read_pins([pins] if isinstance(pins, str) else pins, board),
        whole_number("tallest", tallest, 1, MAX_SPACES),
        whole_number("fillers", fillers, 0, MAX_SPACES * MAX_SPACES),
    )
    if not any(is_playable(near, counts) for near in neighbours(board, limits)):
        raise RatzError("everything is pinned, so there is no other board to try")
    targets = read_targets([ranges] if isinstance(ranges, str) else ranges, counts, board.dice)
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
    if not minutes > 0:
        raise RatzError("a search must take more than no time")
    most = MOST_ROUNDS if rounds is None else whole_number("rounds", rounds, 1, MOST_ROUNDS)
    return _Budget(time.monotonic(), 60 * minutes, most)
