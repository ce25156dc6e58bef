"""`ratz review`: what decided a game."""

import json
from pathlib import Path

import click

from ratz.commands._shared import json_option
from ratz.core.progress import progress_bar


@click.command()
@click.argument("record", type=click.Path(path_type=Path))
@json_option
def command(record: Path, as_json: bool) -> None:
    """Review a game record: was it luck?

    Shows how the win chances moved, each player's costliest decisions and luckiest throws, and each
    result split into luck and decisions. The game need not be finished.
    """
    from ratz.coach import review
    from ratz.games import load
    from ratz.terminal.review import report
    from ratz.terminal.style import new_console, preparing

    with preparing():
        game = load(record)
    with progress_bar("Reviewing") as progress:
        findings = review(game, progress)
    if as_json:
        click.echo(json.dumps(findings.to_data()))
    else:
        new_console().print(report(game, findings))
