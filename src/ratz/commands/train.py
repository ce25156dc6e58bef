"""`ratz train`: teach the Ratzzia bots a board."""

import json
from pathlib import Path
from typing import Any

import click

from ratz.commands._boards import board_from
from ratz.commands._shared import ending_gently, json_option
from ratz.lab.limits import FEWEST_UNITS, MOST_TRAINING_MINUTES


@click.command("train")
@click.option(
    "--board",
    "board_file",
    metavar="NAME|FILE",
    help="harvest, winter, pantry or a file.  [default: harvest]",
)
@click.option(
    "--players", "counts", type=click.IntRange(2, 5), multiple=True, help="May be repeated.  [default: all]"
)
@click.option(
    "--minutes",
    type=click.FloatRange(0, MOST_TRAINING_MINUTES, min_open=True),
    help="For all player counts together.  [default: 5, or what an interrupted run had left]",
)
@click.option("--fresh", is_flag=True, help="Start from rules of thumb, not from earlier weights.")
@click.option(
    "--units", type=click.IntRange(FEWEST_UNITS, 128), default=128, show_default=True, help="Hidden units."
)
@click.option("--seed", type=click.IntRange(min=0), default=0, help="For the dice of self-play.")
@click.option(
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder for the weights.  [default: the one where the bots look]",
)
@json_option
def command(board_file: str | None, counts: tuple[int, ...], as_json: bool, **options: Any) -> None:
    """Train the Ratzzia bots on a board for longer than they do by themselves.

    New weights replace the old ones only if they play at least as well.
    Ctrl-C keeps what has been learnt, and the same command goes on from there.
    """
    board = None if board_file is None else board_from(board_file)

    from ratz.lab.training.train import train

    try:
        with ending_gently():
            training = train(
                board,
                players=counts or None,
                found=lambda each: None if as_json else click.echo(each.to_text()),
                **options,
            )
    except KeyboardInterrupt:
        without = ", without --fresh," * options["fresh"]
        click.echo(f"\nStopped, and what was learnt is kept. Run this again{without} to go on.", err=True)
        raise
    if as_json:
        click.echo(json.dumps(training.to_data(), indent=2))
    elif options["output"] is None and any(each.is_kept for each in training.networks):
        click.echo(f"The bots now use these weights on the board “{training.board.name}”.")
