"""The `ratz` command. Each module in `ratz.commands` adds one subcommand, named after it."""

import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence

import click

from ratz import __version__, commands
from ratz.core.errors import RatzError
from ratz.core.text import printable

BAD_INPUT = 2
INTERRUPTED = 130


class _Commands(click.Group):
    """Imports a subcommand only when it is asked for, to keep the start quick."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(m.name for m in pkgutil.iter_modules(commands.__path__) if not m.name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        return command


@click.group(
    cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__)
@click.pass_context
def ratz(ctx: click.Context) -> None:
    """Play, learn and study Rübenratz and Ratzzia.

    Without a command, serve the table on this machine and open it in the browser.
    """
    if ctx.invoked_subcommand is None:
        from ratz.commands.serve import play_here

        play_here()


def main(argv: Sequence[str] | None = None) -> None:
    """Run a command. Bad input ends in a message and status 2, never in a traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Many code pages have no "ü".
    try:
        status = ratz.main(argv, prog_name="ratz", standalone_mode=False)
    except click.ClickException as error:
        error.show()
        status = BAD_INPUT
    except (click.Abort, KeyboardInterrupt):
        status = INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    except (RatzError, OSError) as error:
        click.echo("\n".join(map(printable, f"ratz: {error}".splitlines())), err=True)
        status = BAD_INPUT
    sys.exit(status if isinstance(status, int) else 0)
