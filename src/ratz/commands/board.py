"""`ratz board`: help for typing in a Ratzzia board."""

import json
from pathlib import Path

import click

from ratz.core.errors import BoardError


@click.group()
def command() -> None:
    """Export a built-in Ratzzia board, or check your own."""


@command.command()
@click.argument("name", required=False)
def export(name: str | None) -> None:
    """Print a built-in board's file, as a start for your own: harvest (the default), winter or pantry."""
    from ratz.games.ratzzia.board import DEFAULT, built_in_text

    click.echo(built_in_text(name or DEFAULT).encode(), nl=False)


@command.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the board, or its fault, as JSON.")
def check(file: Path, as_json: bool) -> None:
    """Check a board file and show how it was read."""
    from ratz.games.ratzzia.board import load_board, refusals, why_nobody_wins
    from ratz.terminal.board_sheet import board_sheet
    from ratz.terminal.style import new_console

    try:
        board = load_board(file)
    except BoardError as error:
        if as_json:
            click.echo(json.dumps({"valid": False, "error": str(error), "code": error.code, **error.params}))
        raise
    warning, refused = why_nobody_wins(board), refusals(board)
    if as_json:
        extra: dict[str, object] = {"warning": str(warning)} if warning else {}
        if refused:
            extra["refusals"] = [{"error": str(each), "code": each.code, **each.params} for each in refused]
        click.echo(json.dumps({"valid": True, "board": board.to_data(), **extra}))
    else:
        new_console().print(board_sheet(board))
        for cause in refused:
            click.echo(f"Refused for new games: {cause}.")
        if warning:
            click.echo(f"Warning: {warning}.")
