"""`ratz solve`: work out two-player Rübenratz from the rules."""

import json
from pathlib import Path

import click

from ratz.commands._shared import beginning_has, json_option, protect
from ratz.core.errors import RatzError
from ratz.core.progress import progress_bar


@click.command()
@click.option(
    "--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help="Write the table to this file."
)
@json_option
def command(output: Path | None, as_json: bool) -> None:
    """Rebuild the exact table of two-player Rübenratz.

    Ratz ships this table, so playing needs no solve. Without --output, the exit status is 1 if the
    shipped table differs from the rebuilt one.
    """
    from ratz.bots.ruebenratz.solution import SHIPPED, matches_shipped, save_table, starter_chance
    from ratz.kernels.ruebenratz.search.solver import build_table

    if output and not output.parent.is_dir():
        raise RatzError(f"can't write {output}: there is no folder {output.parent}")
    if output and output.resolve() != SHIPPED.resolve():
        protect(output, "a solved table", beginning_has(b"high.npy"))
    with progress_bar("Solving") as progress:
        table = build_table(progress=progress)
    chance, matches = round(starter_chance(table), 6), matches_shipped(table)
    if output:
        save_table(table, output)
    if as_json:
        click.echo(json.dumps({"starter_win_chance": chance, "matches_shipped": matches}))
    else:
        click.echo(f"With perfect play, the starter's chance to win is {chance}.")
        click.echo(f"The shipped table {'agrees' if matches else 'is missing or differs'}.")
        if output:
            click.echo(f"Wrote {click.format_filename(output)}.")
    if not matches and not output:
        raise click.exceptions.Exit(1)
