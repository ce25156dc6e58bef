"""`ratz simulate`: many games between bots."""

from __future__ import annotations

import json
import os
import secrets
import shlex
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from ratz.commands._house_rules import TakingHouseRules
from ratz.commands._shared import (
    board_option,
    ending_gently,
    json_option,
    protect,
    scheduler_option,
    words,
    workers_option,
)
from ratz.core.errors import RatzError
from ratz.core.progress import STARTING, progress_bar
from ratz.core.text import printable, read_text
from ratz.lab.limits import DEFAULT_GAMES, DEFAULT_MAX_STEPS

if TYPE_CHECKING:
    from ratz.lab.simulation.job import Job
    from ratz.lab.simulation.run import Run

_FILE = click.Path(dir_okay=False, path_type=Path)
_EXAMPLES = """\b
Examples:
  ratz simulate ruebenratz --players 4 --games 1000000 --out games.csv
  ratz simulate ratzzia --bots mybot:Greedy,medium --seed 1
  ratz simulate ratzzia --bots mybot:Greedy,medium --seed 1 --export 17 game.ratz
"""


@click.command(cls=TakingHouseRules, epilog=_EXAMPLES)
@click.argument("game", required=False)
@click.option("--players", type=int, metavar="N", help="Seats.  [default: one for each bot, or 2]")
@click.option(
    "--bots", "--bot", multiple=True, default=["medium"], show_default=True, metavar="A,B,…",
    help="One for all seats, or one for each: random, easy, medium, hard, expert, or your module:Class.",
)  # fmt: skip
@click.option(
    "--games", type=int, default=DEFAULT_GAMES, show_default=True, metavar="N", help="Games to play."
)
@click.option("--seed", type=int, metavar="N", help="Repeats a run exactly.  [default: a new one]")
@board_option
@click.option(
    "--rotate/--no-rotate", default=True, show_default=True, help="Move the bots on a seat each game."
)
@click.option(
    "--max-steps", type=int, default=DEFAULT_MAX_STEPS, show_default=True, metavar="N",
    help="Cut a game off, with no winner, after so many moves.",
)  # fmt: skip
@click.option("--out", type=_FILE, help="Write a row for each game: .csv, .jsonl or .parquet.")
@click.option(
    "--rows", type=click.Choice(["games", "decisions"], case_sensitive=False), default="games",
    help="With 'decisions', --out gets a row for each decision instead: position, move and result.",
)  # fmt: skip
@click.option(
    "--export", type=(int, _FILE), metavar="N FILE", help="Play only game N of the run, and save its record."
)
@click.option("--resume", type=_FILE, help="Go on with a run that was stopped.")
@workers_option
@scheduler_option
@json_option
def command(
    resume: Path | None, workers: int | None, scheduler: str | None, as_json: bool, **asked: Any
) -> None:
    """Play many games between bots, and report who wins.

    GAME is ruebenratz or ratzzia. Ctrl-C keeps what is done, and says how to resume.
    """
    if resume is None and asked["export"]:
        _export(asked, *asked["export"])
        return
    with progress_bar(STARTING, None):
        run = _new_run(asked) if resume is None else _resumed_run(resume, asked)
    try:
        _play(run, workers, scheduler)
        _report(run, as_json)
    except KeyboardInterrupt:
        _report(run, as_json)
        raise
    except OSError as error:
        if run.result.games and not isinstance(error, BrokenPipeError):
            _report(run, as_json)
        raise
    finally:
        if run.can_resume:
            again = f"ratz simulate --resume {shlex.quote(str(run.file))}"
            click.echo(printable(f"Stopped before all {run.done.games:,} games. To go on: {again}"), err=True)


def _job(asked: dict[str, Any]) -> Job:
    from ratz.core.start import Start
    from ratz.games import CATALOGUE, all_house_rules
    from ratz.lab.simulation.job import make_job

    if asked["game"] is None:
        raise click.UsageError(f"Name a game: {' or '.join(CATALOGUE)}.")
    settings = {key: asked[key] for key in ("seed", "board", "rotate", "max_steps")}
    start = Start({name: asked[name] for name in all_house_rules()})
    return make_job(asked["game"], asked["players"], words(asked["bots"]), start=start, **settings)


def _export(asked: dict[str, Any], number: int, file: Path) -> None:
    from ratz.lab.simulation.playing import play_game

    if asked["seed"] is None:
        raise click.UsageError("--export needs the run's --seed, and its other options as they were.")
    game = play_game(_job(asked), number)
    protect(file, "a simulated game", lambda old: _is_simulated(old, {seat.name for seat in game.seats}))
    game.save(file)
    click.echo(
        printable(f"Saved game {number} as {file}. To watch it, import it under “Your games” in ratz.")
    )


def _is_simulated(file: Path, own_bots: set[str]) -> bool:
    from ratz.core.record.reading import MAX_RECORD_BYTES
    from ratz.games import parse_record

    try:
        record = parse_record(read_text(file, MAX_RECORD_BYTES))
    except RatzError:
        return False
    only_bots = all(seat.level or seat.name in own_bots - {""} for seat in record.seats)
    return record.seed is not None and bool(record.seats) and only_bots


def _new_run(asked: dict[str, Any]) -> Run:
    from ratz.core.checks import whole_number
    from ratz.lab.limits import MOST_GAMES
    from ratz.lab.simulation.output import holds_rows
    from ratz.lab.simulation.simulate import plan_run

    folder = Path() if os.access(".", os.W_OK) else Path(tempfile.gettempdir())
    file = Path(f"{asked['out']}.resume") if asked["out"] else folder / f"ratz-{secrets.token_hex(3)}.resume"
    if file.exists():
        raise RatzError(
            f"{asked['out']} belongs to an unfinished run: use --resume {file}, or delete that file"
        )
    games = whole_number("games", asked["games"], 1, MOST_GAMES)
    run = plan_run(_job(asked), games, asked["out"], file, any_seed=False, rows=asked["rows"])
    if asked["out"]:
        protect(asked["out"], "a simulation's rows", holds_rows)
    return run


def _resumed_run(file: Path, asked: dict[str, Any]) -> Run:
    from ratz.lab.simulation.checkpoint import load_checkpoint
    from ratz.lab.simulation.run import Run

    context = click.get_current_context()
    if any(context.get_parameter_source(name) is ParameterSource.COMMANDLINE for name in asked):
        raise click.UsageError(
            "The resume file describes the run. Add only --workers, --scheduler or --json."
        )
    return Run(load_checkpoint(file), file)


def _play(run: Run, workers: int | None, scheduler: str | None) -> None:
    from ratz.lab.simulation.bot_error import BotError

    games = run.done.games
    try:
        with ending_gently(), progress_bar(STARTING, run.result.games / games) as show:
            run.finish(workers, scheduler, lambda done: show(done.games / games, f"{done.games:,} games"))
    except BotError as error:
        file = Path(run.file or ".").with_name(f"ratz-seed-{error.seed}-game-{error.number}.ratz")
        try:
            error.position.save(file)
        except OSError:
            raise error from None
        raise RatzError(f"{error}\nTo try again: position = ratz.load({str(file)!r})") from error


def _report(run: Run, as_json: bool) -> None:
    from ratz.lab.simulation.summary import summary

    data = run.result.to_data() | {"finished": run.done.finished}
    click.echo(json.dumps(data, indent=2) if as_json else summary(run.result))
