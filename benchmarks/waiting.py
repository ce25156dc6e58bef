"""How long Ratzzia's bots and coach keep a player waiting. Run `python -m benchmarks.waiting --help`."""

import dataclasses
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click

import ratz
from ratz.games.ratzzia.board import Board, board_from_data, load_board

ROOT = Path(__file__).parents[1]
_FIRST_MOVE = """
import time, ratz
game = ratz.new("ratzzia", 2, seed=1, board="winter")
game.play("roll")
game.play(ratz.bot("easy", 1).choose(game))
print(time.process_time())
"""


@click.group()
def main() -> None:
    """All times are CPU time."""


@main.command()
@click.argument("peer", type=click.Path(exists=True, file_okay=False, path_type=Path))
def first_move(peer: Path) -> None:
    """An easy bot's first move from an empty cache, beside the checkout PEER."""
    with tempfile.TemporaryDirectory() as cache:
        runs = [
            subprocess.Popen(
                [sys.executable, "-c", _FIRST_MOVE],
                env=os.environ | {"PYTHONPATH": str(tree / "src"), "RATZ_CACHE_DIR": f"{cache}/{number}"},
                stdout=subprocess.PIPE,
            )
            for number, tree in enumerate((ROOT, peer))
        ]
        ours, theirs = (float(run.communicate()[0]) for run in runs)
    click.echo(f"{ours:.1f} s against {theirs:.1f} s: {ours / theirs:.2f}")


@main.command()
def hints() -> None:
    """Hints just after the roll, on the boards with most plans beside Winter. Five play."""
    largest = load_board(ROOT / "tests/data/boards/largest.toml")
    boards = [load_board("winter"), largest, _wide("any", "any"), _wide("any", "=")]
    usual = None
    for board in boards:
        seconds = _hint_seconds(board)
        usual = usual or statistics.fmean(seconds)
        mean, longest = statistics.fmean(seconds), max(seconds)
        click.echo(f"{board.name}: mean {mean:.2f} s ({mean / usual:.1f} times), longest {longest:.2f} s")


def _wide(*dice: str) -> Board:
    """Twelve columns of two spaces, with as many dice as a board may have."""
    data = dataclasses.replace(load_board(ROOT / "tests/data/boards/largest.toml"), goal=25).to_data()
    for number, column in enumerate(data["column"]):
        asked = ("any", "=") if column.get("power") == "safeguard" else dice
        column.update(food=number % 3, spaces=[{"die": die, "food": number % 2} for die in asked])
    return board_from_data(data | {"name": f"Twelve columns of {' and '.join(dice)}"})


def _hint_seconds(board: Board) -> list[float]:
    game, bot, seconds = ratz.new("ratzzia", 5, seed=1, board=board), ratz.bot("hard", 1), []
    ratz.analyse(game)
    while len(seconds) < 15 and not game.is_over:
        if game.history[-2:-1] == ["roll"]:
            began = time.process_time()
            ratz.analyse(game)
            seconds.append(time.process_time() - began)
        game.play(bot.choose(game))
    return seconds


if __name__ == "__main__":
    main()
