"""`ratz.balance`: a report on a Ratzzia board, or on two."""

from collections.abc import Iterable
from dataclasses import replace

from ratz.core.checks import whole_number
from ratz.core.errors import RatzError
from ratz.core.spec import BoardSource
from ratz.core.text import quoted
from ratz.lab.balance.effort import FULL, LEVELS, QUICK
from ratz.lab.balance.report import BalanceReport
from ratz.lab.balance.studying import report_on
from ratz.lab.checks import amount, asked_board, player_counts
from ratz.lab.limits import (
    COMPARED_TRAININGS,
    MOST_GAMES,
    MOST_TRAINING_MINUTES,
    MOST_TRAININGS,
    QUICK_TRAININGS,
)
from ratz.lab.progress import Progress, showing
from ratz.lab.simulation.job import run_seed
from ratz.lab.workers.cluster import Cluster
from ratz.lab.workers.pools import local_pool


def balance(
    board: BoardSource | None = None,
    other: BoardSource | None = None,
    *,
    players: int | Iterable[int] | None = None,
    quick: bool = False,
    nudge: bool = False,
    games: int | None = None,
    level: str = "hard",
    train_seconds: float | None = None,
    trainings: int | None = None,
    seed: int | None = 1,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> BalanceReport:
    """Report on a Ratzzia board's balance, or compare two. The options are those of `ratz balance`.

    Args:
        board, other: A built-in board's name, a file, a `Board` or a dict.
        players: One number of players or several; 2 to 5 by default.
        trainings: Sets of bots that learn the board separately, so that margins allow for training.
        progress: Gets the share that is done and the stage, in place of a bar. It may raise to stop the work.
    """
    boards = [asked_board(board)] if other is None else [asked_board(board), asked_board(other)]
    if nudge and other is not None:
        raise RatzError("the nudge is compared on one board: name no other")
    if nudge:
        boards = [replace(boards[0], nudge=False), replace(boards[0], nudge=True)]
    counts = player_counts(players, *boards)
    if level not in LEVELS:
        raise RatzError(f"the level must be {' or '.join(LEVELS)}, not {quoted(level)}")
    effort = replace(QUICK if quick else FULL, level=level)
    if games is not None:
        games = whole_number("games", games, 1, MOST_GAMES)
        effort = replace(effort, games=games, luck_games=(games + 1) // 2)
    if train_seconds is not None:
        seconds = amount("train_seconds", train_seconds, 60 * MOST_TRAINING_MINUTES)
        effort = replace(effort, training_seconds=seconds)
    if trainings is None:
        trainings = 1 if len(boards) == 1 else QUICK_TRAININGS if quick else COMPARED_TRAININGS
    # With one training for each board, nobody could tell the boards' differences from the bots'.
    trainings = whole_number("trainings", trainings, len(boards), MOST_TRAININGS)
    effort, seed = replace(effort, trainings=min(trainings, effort.games)), run_seed(seed)
    with (
        showing(progress) as tell,
        local_pool(workers, compiled=False) if scheduler is None else Cluster(scheduler) as pool,
    ):
        return report_on(boards, counts, effort, seed, pool, tell)
