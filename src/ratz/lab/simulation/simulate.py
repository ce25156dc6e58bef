"""`ratz.simulate`: many games between bots."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from ratz.core.checks import whole_number
from ratz.core.errors import RatzError
from ratz.core.spec import BoardSource
from ratz.core.start import Start
from ratz.core.text import StrPath, quoted
from ratz.lab.limits import DEFAULT_GAMES, DEFAULT_MAX_STEPS, MOST_GAMES
from ratz.lab.simulation.checkpoint import Checkpoint, load_checkpoint
from ratz.lab.simulation.job import Job, make_job
from ratz.lab.simulation.result import Result
from ratz.lab.simulation.run import Run
from ratz.lab.simulation.totals import Totals


def simulate(
    game: str,
    players: int | None = None,
    bots: object = "random",
    games: int = DEFAULT_GAMES,
    seed: int | None = None,
    workers: int | None = None,
    *,
    board: BoardSource | None = None,
    rotate: bool = False,
    max_steps: int = DEFAULT_MAX_STEPS,
    out: StrPath | None = None,
    rows: Literal["games", "decisions"] = "games",
    checkpoint: StrPath | None = None,
    scheduler: str | None = None,
    progress: Callable[[Result], object] | None = None,
    **house_rules: Any,
) -> Result:
    """Play many games. The same seed gives the same result on any workers, also after resuming.

    Args:
        bots: One bot for all seats, or a list with one for each. A bot is a level, `"module:Class"`,
            a class or an object; yours need one method, `choose(game)`.
        workers: How many cores to use; all by default.
        board, house_rules: As for `ratz.new`. A head start moves on with its bot.
        rotate: Move the bots on one seat with every game. Read `result.bot_wins` then.
        max_steps: Cut a game off, with no winner, at the first decision after so many moves.
        out: A `.csv`, `.jsonl` or `.parquet` file, which gets a row for each game.
        rows: With `"decisions"`, `out` gets a row for each decision instead: position, move and result.
        checkpoint: A file that keeps what is done until the run ends. The same call again goes on from it.
        scheduler: The address of a Dask scheduler, to play there instead of here.
        progress: Called after each batch with the result so far.
    """
    job = make_job(game, players, bots, seed, board, rotate, max_steps, Start(house_rules))
    file = None if checkpoint is None else Path(checkpoint)
    return plan_run(job, games, out, file, seed is None, rows).finish(workers, scheduler, progress)


def plan_run(job: Job, games: int, out: StrPath | None, file: Path | None, any_seed: bool, rows: str) -> Run:
    """A new run, or the rest of the same one if `file` holds its checkpoint."""
    games = whole_number("games", games, 0, MOST_GAMES)
    if rows not in ("games", "decisions"):
        raise RatzError(f"rows must be 'games' or 'decisions', not {quoted(rows)}")
    if rows == "decisions" and out is None:
        raise RatzError("rows of decisions need a file to go to: name one as 'out'")
    path = None if out is None else Path(out).absolute()
    fresh = Checkpoint(job, games, Totals.empty(job.players), path, per_decision=rows == "decisions")
    if file is None or not file.exists():
        return Run(fresh, file)
    saved = load_checkpoint(file, job)
    if any_seed:
        job = replace(job, seed=saved.job.seed)
    if (saved.job, saved.out, saved.per_decision) != (
        job,
        path,
        fresh.per_decision,
    ) or saved.totals.games > games:
        raise RatzError(
            f"{quoted(file, 200)} keeps a different run, not yet finished: resume it or delete it"
        )
    return Run(replace(saved, job=job, games=games), file)
