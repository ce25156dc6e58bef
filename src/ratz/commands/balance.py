"""`ratz balance`: a report on a Ratzzia board."""

import json
from pathlib import Path
from typing import Any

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
from ratz.core.text import printable, write_atomically
from ratz.lab.limits import COMPARED_TRAININGS, QUICK_TRAININGS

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
@click.option(
    "--quick", is_flag=True, help="A rough look: for one board, about 30 seconds for each number of players."
)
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
    "--train-seconds", type=click.FloatRange(0), metavar="S",
    help="Training beyond the first lesson, for each number of players.  [default: 120]",
)  # fmt: skip
@click.option(
    "--trainings", type=int, metavar="N",
    help="Sets of bots that learn each board separately, so that margins allow for training."
    f"  [default: 1; to compare, {COMPARED_TRAININGS}, or {QUICK_TRAININGS} with --quick]",
)  # fmt: skip
@click.option("--seed", type=int, default=1, show_default=True, metavar="N", help="Decides the dice.")
@workers_option
@scheduler_option
@json_option
def command(
    files: tuple[Path, ...], out: Path, players: tuple[str, ...], as_json: bool, **options: Any
) -> None:
    """Report on a Ratzzia board's balance, or compare two.

    It trains bots for the board if there are none, plays many games and writes one HTML page.
    Without a BOARD it looks at the default one.
    """
    if len(files) > (1 if options["nudge"] else 2):
        raise click.UsageError("Name one board with --nudge, and at most two without.")
    boards = [board_from(file) for file in files]
    counts = [click.INT(word) for word in words(players)] or None
    check_destination(out, files, "the report")
    protect(out, "a balance report", beginning_has(b": balance report</title>"))

    from ratz.lab.balance import balance

    with ending_gently():
        report = balance(*boards, players=counts, **options)
    click.echo(json.dumps(report.to_data(), indent=2) if as_json else report.to_text())
    write_atomically(out, report.to_html())
    click.echo(printable(f"The report is in {out}"), err=True)
