"""How a Ratzzia board plays with the shipped bots. Run `python -m benchmarks.balance --help`."""

from dataclasses import replace

import click
import numpy as np

from benchmarks.ratzzia_strength.duels import luck_by_move
from ratz.games.ratzzia.board import Board, default_board, load_board
from ratz.lab.balance import Effort, Report, balance
from ratz.lab.balance.census import census_of, table_of, tally_of
from ratz.lab.balance.effort import STEPS_A_PLAYER
from ratz.lab.balance.figures import Study, Table
from ratz.lab.balance.measures import MEASURES
from ratz.lab.estimates import mean_of
from ratz.lab.simulation.job import make_job
from ratz.lab.simulation.playing import play_in_python
from ratz.lab.simulation.totals import Totals


@click.group()
def main() -> None:
    """Every ± is a 95% interval."""


@main.command()
@click.argument("board", callback=lambda _, __, name: load_board(name))
@click.option("--players", "counts", type=click.IntRange(2, 5), multiple=True)
@click.option("--games", type=click.IntRange(2), default=1000, show_default=True)
@click.option("--level", type=click.Choice(["hard", "expert"]), default="hard", show_default=True)
@click.option("--seed", default=1, show_default=True)
def ranges(board: Board, counts: tuple[int, ...], games: int, level: str, seed: int) -> None:
    """The balance report's measures, with the luck of the dice taken off each seat's wins."""
    for players in counts or range(2, 6):
        table = _table(board, players, games, level, seed)
        seats = " / ".join(f"{100 * seat.rate:.1f}" for seat in table.seats)
        click.echo(f"{players} players, {games} games, {table.capped} cut off; wins by seat {seats}")
        for measure in MEASURES.values():
            reading = measure.read(table)
            outside = "" if measure.usual(players, board.dice).holds(reading.rate) else ", out of range"
            figures = f"{measure.show(reading.rate)} ± {measure.show(reading.margin)}"
            click.echo(f"  {measure.title}: {figures}{outside}")
        click.echo("  " + ", ".join(f"{column.id} {column.paid.rate:.0%}" for column in table.columns))


def _table(board: Board, players: int, games: int, level: str, seed: int) -> Table:
    job = make_job("ratzzia", players, level, seed, board, max_steps=STEPS_A_PLAYER * players)
    rows, tallies, shares = job.rows(range(games)), [], []
    for game in play_in_python(job, rows):
        tallies.append(tally_of(game))
        luck = luck_by_move(game).sum(axis=0)
        shares.append(np.isin(range(players), game.winners) - luck)
    table = table_of(board, census_of(rows, np.concatenate(tallies), players), Totals.empty(players))
    return replace(table, seats=tuple(mean_of(wins.tolist()) for wins in np.transpose(shares)))


@main.command()
def nudge() -> None:
    """Pantry without and with the nudge, in about 7 CPU-minutes."""
    board, effort = default_board(), Effort(games=1600, luck_games=400)
    plain = balance(board, effort=effort).studies[0]
    nudged = balance(replace(board, nudge=True), effort=replace(effort, games=120)).studies[0]
    click.echo("\n".join(map(_nudge_row, plain.tables, nudged.tables)))
    studies = (plain, Study(f"{board.name} with the nudge", nudged.board, nudged.tables))
    click.echo(Report(studies, effort, 1).to_text())


def _nudge_row(*tables: Table) -> str:
    cells = [
        [f"{table.stronger_wins.rate:.1%}" for table in tables],
        [f"{table.luck.rate:.0%} ± {100 * table.luck.margin:.0f}" for table in tables],
        [f"{table.placed:.1f}" for table in tables],
        [f"{table.turns.mean:.1f}" for table in tables],
    ]
    changes = " | ".join(" → ".join(cell) for cell in cells)
    return f"| {tables[0].players} | {changes} | {tables[1].nudging:.0%} |"


if __name__ == "__main__":
    main()
