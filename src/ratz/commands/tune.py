"""`ratz tune`: search for a better Ratzzia board near a given one."""

from __future__ import annotations

import json
import sys
import zlib
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ratz.commands._boards import board_from, check_destination
from ratz.commands._shared import ending_gently, json_option, protect, scheduler_option, words, workers_option
from ratz.core.text import printable, write_atomically
from ratz.lab.limits import TUNING_FILLERS, TUNING_GAMES, TUNING_MINUTES, TUNING_TALLEST

if TYPE_CHECKING:
    from ratz.lab.tuning import Tuning

_FILE = click.Path(dir_okay=False, path_type=Path)
_MARK = "\n# Written by ratz tune: "
_EXAMPLES = """\b
The measures are sausage, busiest, idlest, worse, hunts, empty, shared, hand,
retrieving, turns, rarest and seats.

\b
Examples:
  ratz tune mine.toml
  ratz tune mine.toml --players 2,3 --range turns=8..12 --range shared@2=30%..
  ratz tune mine.toml --pin safeguard,cat --pin fives.food --minutes 60
"""


@click.command(epilog=_EXAMPLES)
@click.argument("file", type=_FILE, metavar="BOARD")
@click.option("--out", type=_FILE, help="The best board.  [default: BOARD-tuned.toml, in this folder]")
@click.option("--players", multiple=True, metavar="N,N,…", help="Numbers of players.  [default: 2,3,4,5]")
@click.option(
    "--range", "ranges", multiple=True, metavar="MEASURE=LOW..HIGH",
    help="Replaces a usual range. May be repeated.",
)  # fmt: skip
@click.option(
    "--pin", "pins", multiple=True, metavar="PART,…",
    help="Left alone: a column's id, cat, food, spaces, ID.food or ID.spaces.",
)  # fmt: skip
@click.option(
    "--tallest", type=int, default=TUNING_TALLEST, show_default=True, metavar="N",
    help="No column grows past this.",
)  # fmt: skip
@click.option(
    "--fillers", type=int, default=TUNING_FILLERS, show_default=True, metavar="N",
    help="The most spaces to cover in small games.",
)  # fmt: skip
@click.option(
    "--minutes", type=float, metavar="M", help=f"No round begins later.  [default: {TUNING_MINUTES}]"
)
@click.option("--rounds", type=int, metavar="N", help="Stop after this round instead.")
@click.option(
    "--candidates", type=int, metavar="N", help="Boards a round.  [default: 8, or to fill the cores]"
)
@click.option(
    "--games", type=int, default=TUNING_GAMES, show_default=True, metavar="N",
    help="Counted in a trial of two players; fewer with more.",
)  # fmt: skip
@click.option("--seed", type=int, default=1, show_default=True, metavar="N", help="Decides edits and dice.")
@click.option("--fresh", is_flag=True, help="Start anew, and replace what an earlier search wrote.")
@workers_option
@scheduler_option
@json_option
def command(
    file: Path,
    out: Path | None,
    players: tuple[str, ...],
    pins: tuple[str, ...],
    as_json: bool,
    **options: Any,
) -> None:
    """Search for a Ratzzia board near BOARD that plays better.

    It changes food, heights and fillers, with bots that learn each board. Ctrl-C keeps the best board so
    far, and the same command goes on from there.
    """
    board = board_from(file)
    counts = [click.INT(word) for word in words(players)] or None
    out = out or Path(f"{file.stem}-tuned.toml")
    resume = Path(f"{out}.resume")
    check_destination(out, [file], "the result")
    writer = _Writer(out)
    protect(out, "as ratz tune left it", _is_signed)

    from ratz.lab.tuning import tune

    try:
        with ending_gently():
            result = tune(
                board, players=counts, pins=words(pins), checkpoint=resume, found=writer.tell, **options
            )
    except KeyboardInterrupt:
        if writer.latest:
            _report(writer.latest, as_json)
            without = ", without --fresh," * options["fresh"]
            text = f"Stopped. The best board is in {out}. Run this again{without} to go on."
            click.echo(printable(text), err=True)
        raise
    _report(result, as_json)
    click.echo(printable(f"The best board is in {out}. `ratz balance` compares the two in full."), err=True)


class _Writer:
    """Keeps the best board's file up to date."""

    def __init__(self, out: Path) -> None:
        self._out = out
        self.latest: Tuning | None = None

    def tell(self, tuning: Tuning) -> None:
        write_atomically(self._out, _signed(tuning.board.to_toml()))
        self.latest = tuning
        print(tuning.summary, file=sys.stderr)  # Unlike click.echo, this goes above the progress bar.


def _signed(text: str) -> str:
    return f"{text}{_MARK}{zlib.crc32(text.encode()):08x}\n"


def _is_signed(file: Path) -> bool:
    """The last line of a file of ours vouches for the rest, so that a designer's edits are never lost."""
    content = file.read_bytes().decode(errors="replace")
    return content == _signed(content.rpartition(_MARK)[0])


def _report(tuning: Tuning, as_json: bool) -> None:
    click.echo(json.dumps(tuning.to_data(), indent=2) if as_json else tuning.to_text())
