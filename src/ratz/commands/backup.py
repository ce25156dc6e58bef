"""`ratz backup`: copy a server's games to a file, and back."""

from pathlib import Path

import click

from ratz.core.text import printable


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--db",
    metavar="PATH_OR_URL",
    envvar="RATZ_DB",
    show_envvar=True,
    help="A SQLite file or a postgresql:// URL.  [default: the file in your data folder]",
)
@click.option("--restore", is_flag=True, help="Replace the games with those in FILE. Stop Ratz first.")
def command(file: Path, db: str | None, restore: bool) -> None:
    """Save all the server's games in FILE, or restore them.

    A backup can be taken while people play. Only you can read it, since it holds the dice of running games.
    FILE is replaced only if it is an earlier backup of these games.
    """
    from ratz.store import backups
    from ratz.store.locations import database_at

    database = database_at(db)
    if restore:
        old = backups.restore(database, file)
        kept = f" What it held before is in {old}." if old else ""
        click.echo(printable(f"Restored {database.name} from {file}.{kept}"))
    else:
        backups.back_up(database, file)
        click.echo(printable(f"Saved the games of {database.name} in {file}."))
