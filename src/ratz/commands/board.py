"""`ratz board`: help for typing in a Ratzzia board."""

import json
from pathlib import Path

import click

from ratz.core.errors import BoardError


@click.group()
def command() -> None:
    """Export the default Ratzzia board, or check your own."""


@command.command()
def export() -> None:
    """Print the default board file, as a start for your own."""
    from ratz.games.ratzzia.board import default_board_text

    click.echo(default_board_text().encode(), nl=False)


@command.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the board, or its fault, as JSON.")
def check(file: Path, as_json: bool) -> None:
    """Check a board file and show how it was read."""
    from ratz.games.ratzzia.board import load_board
    from ratz.terminal.board_sheet import board_sheet
    from ratz.terminal.style import new_console

    try:
        board = load_board(file)
    except BoardError as error:
        if as_json:
            click.echo(json.dumps({"valid": False, "error": str(error), "code": error.code, **error.params}))
        raise
    if as_json:
        click.echo(json.dumps({"valid": True, "board": board.to_data()}))
    else:
        new_console().print(board_sheet(board))
