"""How strong Ratzzia's players are. Run `python -m benchmarks.ratzzia_strength --help`."""

import functools
import itertools
import statistics
import time
from pathlib import Path

import click

import ratz
from benchmarks.ratzzia_strength import yardstick as positions
from benchmarks.ratzzia_strength.boards import typed_board
from benchmarks.ratzzia_strength.duels import Entrant, duel, interval
from ratz.bots import LEVELS, bot
from ratz.bots.ratzzia import player
from ratz.bots.ratzzia.exam import Exam
from ratz.bots.ratzzia.learnt import network_for
from ratz.bots.ratzzia.lesson import first_lesson
from ratz.bots.ratzzia.network import Network, load_network
from ratz.bots.ratzzia.weight_files import file_name
from ratz.games import rules_for
from ratz.games.ratzzia.board import Board, load_board

players_option = click.option("--players", "counts", type=click.IntRange(2, 5), multiple=True)
board_option = click.option(
    "--board", default="harvest", show_default=True, callback=lambda _, __, name: load_board(name)
)
games_option = click.option("--games", type=click.IntRange(2), default=120, show_default=True)
level_option = click.option(
    "--level", "name", type=click.Choice(LEVELS[1:]), default="expert", show_default=True
)
file_type = click.Path(exists=True, path_type=Path)


def level(name: str) -> Entrant:
    return functools.partial(bot, name)


@click.group()
def main() -> None:
    """In a match, one challenger takes each seat in turn. Every ± is a 95% interval."""


@main.command()
@players_option
@games_option
@board_option
@click.option("--level", "only", type=click.Choice(LEVELS[1:]), multiple=True)
def levels(counts: tuple[int, ...], games: int, board: Board, only: tuple[str, ...]) -> None:
    """Each level against the one below."""
    for (lower, higher), players in itertools.product(itertools.pairwise(LEVELS), counts or range(2, 6)):
        if higher in (only or LEVELS):
            result = duel(board, players, level(higher), level(lower), games)
            click.echo(f"{higher} against {lower}, {players} players, {result}; {result.times}")


@main.command()
@level_option
@click.option("--weights", type=file_type, help="For Winter with two players.  [default: the shipped ones]")
def yardstick(name: str, weights: Path | None) -> None:
    """The win chance that a player gives away in a game, by the rolled-out positions."""
    network = weights and load_network(weights)
    low, high = positions.losses(functools.partial(positions.choice_of, player(name, 1, network)))
    click.echo(f"{name}, {len(low)} positions: at least {interval(low)}, at most {interval(high)}")


@main.command()
@click.option("--count", type=click.IntRange(1, 5000), default=1000, show_default=True)
def make_yardstick(count: int) -> None:
    """Choose the positions and roll them out."""
    with click.progressbar(length=count) as bar:
        positions.make(count, bar.update)


@main.command()
@click.argument("weights", type=file_type)
@board_option
@click.option("--players", type=click.IntRange(2, 5), default=2)
@games_option
def network(weights: Path, board: Board, players: int, games: int) -> None:
    """A weights file against the network that the bots use, both with the quick search."""
    click.echo(interval(_match(board, players, load_network(weights), network_for(board, players), games)))


def _match(board: Board, players: int, challenger: Network, others: Network, games: int) -> list[float]:
    exam = Exam(rules_for("ratzzia", players, board), challenger, others)
    while len(exam.results) < games:
        exam.step()
    return exam.results


@main.command()
@click.argument("folder", type=click.Path(path_type=Path))
def typed_boards(folder: Path) -> None:
    """Write five boards that are like typed-in ones, for training their rivals."""
    folder.mkdir(exist_ok=True)
    for seed in range(1, 6):
        (folder / f"{seed}.toml").write_text(typed_board(seed).to_toml(), encoding="utf-8")


@main.command()
@click.argument("folder", type=file_type)
@players_option
@games_option
def lessons(folder: Path, counts: tuple[int, ...], games: int) -> None:
    """The first lesson on each typed board, against the weights for it in FOLDER."""
    warming = first_lesson(typed_board(1), 2)
    while warming.progress < 0.05:  # Compiling is no part of a lesson's time.
        warming.step()
    for players in counts or (2, 4):
        shares = []
        for board in map(typed_board, range(1, 6)):
            if (path := folder / file_name(board, players)).exists():
                began, lesson = time.process_time(), first_lesson(board, players)
                while lesson.seconds_left:
                    lesson.step()
                seconds = time.process_time() - began
                results = _match(board, players, lesson.network(), load_network(path), games)
                click.echo(f"{board.name}, {players} players: {seconds:.1f} s, {interval(results)}")
                shares += results
        click.echo(f"{players} players together: {interval(shares)}")


@main.command()
@games_option
@board_option
@level_option
def lengths(games: int, board: Board, name: str) -> None:
    """The longest of many two-player games, in turns a player."""
    result = ratz.simulate("ratzzia", 2, bots=name, games=games, seed=1, board=board, workers=1)
    turns = sorted(count / 2 for count in result._totals.turns.elements())
    click.echo(f"{games} games: mean {statistics.fmean(turns):.1f}, longest {turns[-5:]}")


if __name__ == "__main__":
    main()
