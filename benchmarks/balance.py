"""Whether comparisons by `ratz balance` can be believed. Run `python -m benchmarks.balance --help`."""

import random
from dataclasses import replace

import click

from ratz.games.ratzzia.board import Board, load_board
from ratz.lab.balance.census import table_of
from ratz.lab.balance.differences import Difference, differences
from ratz.lab.balance.effort import FULL
from ratz.lab.balance.figures import Study, Table
from ratz.lab.balance.measures import MEASURES
from ratz.lab.balance.studying import Bench
from ratz.lab.estimates import Rate
from ratz.lab.limits import COMPARED_TRAININGS as EACH
from ratz.lab.workers.pools import local_pool

PLANTED = 0.05  # Between the first two seats.


@click.command()
@click.argument("board", default="harvest", callback=lambda _, __, name: load_board(name))
@click.option("--players", type=click.IntRange(2, 5), default=2, show_default=True)
@click.option("--pool", "size", type=click.IntRange(2 * EACH), default=2 * EACH, show_default=True)
@click.option("--goal", type=click.IntRange(1, 999), help="A lower one makes the games shorter.")
@click.option("--seed", default=1, show_default=True)
@click.option("--workers", type=int)
def main(board: Board, players: int, size: int, goal: int | None, seed: int, workers: int | None) -> None:
    """Compare a board with itself, as it is and with 5 points planted between two seats' wins.

    Each training in a pool has a first lesson and plays as much as one of a default comparison does. A
    comparison draws different trainings for its two sides. Comparisons share them, and so are related.
    """
    board = replace(board, goal=goal or board.goal)
    games, luck_games = (number * size // EACH for number in (FULL.games, FULL.luck_games))
    effort = replace(FULL, trainings=size, games=games, luck_games=luck_games, training_seconds=0)
    with local_pool(workers, compiled=False) as pool:
        bench = Bench(effort, seed, pool, lambda *_: None)
        samples = bench.samples(board, players, bench.separate_networks(board, players))

    click.echo(f"From the lowest to the highest of {size} trainings:")
    tables = [table_of(board, [sample]) for sample in samples]
    for measure in MEASURES.values():
        low, *_, high = sorted(measure.read(table).rate for table in tables)
        click.echo(f"  {measure.title}: {measure.show(low)} to {measure.show(high)}")

    chance = random.Random(seed)
    for draws in (40, 200):
        claims = found = 0
        for _ in range(draws):
            picks = chance.sample(range(size), 2 * EACH)
            one, other = (
                table_of(board, [samples[n] for n in half]) for half in (picks[:EACH], picks[EACH:])
            )
            claims += any(change.clear for change in _compare(board, one, other).values())
            seat = _compare(board, one, _planted(other))["first_seat"]
            found += seat.clear and seat.second > seat.first
        click.echo(
            f"Of {draws} comparisons, {claims} claim a false difference and {found} find the planted one."
        )


def _planted(table: Table) -> Table:
    """As if every training's first seat had won more, at the second one's cost."""
    first, second, *others = table.seats
    moved = (
        Rate.around(first.rate + PLANTED / 2, first.margin),
        Rate.around(second.rate - PLANTED / 2, second.margin),
    )
    return replace(table, seats=(*moved, *others))


def _compare(board: Board, *tables: Table) -> dict[str, Difference]:
    studies = [Study(board.name, board, (table,)) for table in tables]
    return {change.measure: change for change in differences(studies)}


if __name__ == "__main__":
    main()
