"""`ratz balance`: a report on a Ratzzia board."""

import json
from dataclasses import replace
from pathlib import Path

import click

from ratz.commands._boards import board_from, check_destination
from ratz.commands._shared import (
    beginning_has,
    ending_gently,
    json_option,
    protect,
    scheduler_option,
    words,
    workers_option,
)
from ratz.core.progress import STARTING, progress_bar
from ratz.core.text import printable, write_atomically

_FILE = click.Path(dir_okay=False, path_type=Path)
_EXAMPLES = """\b
Examples:
  ratz balance mine.toml --quick --players 3
  ratz balance before.toml after.toml --out changes.html
"""


@click.command(epilog=_EXAMPLES)
@click.argument("files", nargs=-1, type=_FILE, metavar="[BOARD] [OTHER]")
@click.option("--out", type=_FILE, default="balance.html", show_default=True, help="The report.")
@click.option("--players", multiple=True, metavar="N,N,…", help="Numbers of players.  [default: 2,3,4,5]")
@click.option("--quick", is_flag=True, help="A rough look, in about 30 seconds for each number of players.")
@click.option("--nudge", is_flag=True, help="Compare the board without and with the nudge.")
@click.option(
    "--games", type=click.IntRange(1), metavar="N",
    help="Games for each number of players; half as many again measure luck.  [default: 2000]",
)  # fmt: skip
@click.option(
    "--level", type=click.Choice(["hard", "expert"], case_sensitive=False), default="hard", show_default=True,
    help="The bots that play.",
)  # fmt: skip
@click.option(
    "--train-seconds", type=click.FloatRange(0, min_open=True), metavar="S",
    help="Training beyond the first lesson, for each number of players.  [default: 120]",
)  # fmt: skip
@click.option("--seed", type=int, default=1, show_default=True, metavar="N", help="Decides the dice.")
@workers_option
@scheduler_option
@json_option
def command(
    files: tuple[Path, ...],
    out: Path,
    players: tuple[str, ...],
    quick: bool,
    nudge: bool,
    games: int | None,
    level: str,
    train_seconds: float | None,
    seed: int,
    workers: int | None,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Report on a Ratzzia board's balance, or compare two.

    It trains bots for the board if there are none, plays many games and writes one HTML page.
    Without a BOARD it looks at the default one.
    """
    from ratz.games.ratzzia.board import default_board

    if len(files) > (1 if nudge else 2):
        raise click.UsageError("Name one board with --nudge, and at most two without.")
    boards = [board_from(file) for file in files] or [default_board()]
    if nudge:
        boards = [replace(boards[0], nudge=False), replace(boards[0], nudge=True)]
    counts = [click.INT(word) for word in words(players)] or [2, 3, 4, 5]
    check_destination(out, files, "the report")
    protect(out, "a balance report", beginning_has(b": balance report</title>"))

    from ratz.lab.balance import FULL, QUICK, balance

    effort = QUICK if quick else FULL
    effort = replace(effort, level=level, training_seconds=train_seconds or effort.training_seconds)
    if games:
        effort = replace(effort, games=games, luck_games=(games + 1) // 2)
    stages = [STARTING]
    with ending_gently(), progress_bar(stages[0]) as show:
        report = balance(
            *boards, players=counts, effort=effort, seed=seed, workers=workers, scheduler=scheduler,
            progress=lambda fraction: show(fraction, stages[-1]), announce=stages.append,
        )  # fmt: skip
    click.echo(json.dumps(report.to_data(), indent=2) if as_json else report.to_text())
    write_atomically(out, report.to_html())
    click.echo(printable(f"The report is in {out}"), err=True)
