"""Whether comparisons by `ratz balance` can be believed. Run `python -m benchmarks.balance --help`."""

import random
from dataclasses import replace

import click

from ratz.games.ratzzia.board import Board, load_board
from ratz.lab.balance.census import Sample, table_of
from ratz.lab.balance.differences import Difference, differences
from ratz.lab.balance.effort import FULL
from ratz.lab.balance.figures import Study
from ratz.lab.balance.measures import MEASURES
from ratz.lab.balance.studying import Bench
from ratz.lab.limits import COMPARED_TRAININGS as EACH
from ratz.lab.workers.pools import local_pool


@click.command()
@click.argument("board", default="harvest", callback=lambda _, __, name: load_board(name))
@click.option("--players", type=click.IntRange(2, 5), default=2, show_default=True)
@click.option("--pool", "size", type=click.IntRange(2 * EACH), default=18, show_default=True)
@click.option("--plant", type=click.IntRange(1), default=1, show_default=True, help="More food for seat 2.")
@click.option("--seed", default=1, show_default=True)
@click.option("--workers", type=int)
def main(board: Board, players: int, size: int, plant: int, seed: int, workers: int | None) -> None:
    """Compare a board with itself, and with one on which seat 2 starts with more food.

    Each training in a pool learns and plays as much as one of a default comparison does. A comparison draws
    different trainings for its two sides. Comparisons share trainings, so they aren't independent.
    """
    first, second, *others = board.start_food
    planted = replace(board, start_food=(first, second + plant, *others))
    games, luck_games = (number * size // EACH for number in (FULL.games, FULL.luck_games))
    seconds = FULL.training_seconds * size / EACH
    effort = replace(FULL, trainings=size, games=games, luck_games=luck_games, training_seconds=seconds)
    with local_pool(workers, compiled=False) as pool:
        bench = Bench(effort, seed, pool, lambda *_: None)
        networks = bench.separate_networks(board, players)
        plain = bench.samples(board, players, networks)
        seats_only = Bench(replace(effort, luck_games=0), seed + 2, pool, lambda *_: None)
        changed = seats_only.samples(planted, players, networks)

    click.echo(f"From the lowest to the highest of {size} trainings:")
    tables = [table_of(board, [sample]) for sample in plain]
    for measure in MEASURES.values():
        low, *_, high = sorted(measure.read(table).rate for table in tables)
        click.echo(f"  {measure.title}: {measure.show(low)} to {measure.show(high)}")
    for name, samples in (("As it is", plain), ("Planted", changed)):
        seats = table_of(board, samples).seats
        click.echo(f"{name}: " + " / ".join(f"{seat.rate:.1%} ± {100 * seat.margin:.1f}" for seat in seats))

    chance = random.Random(seed)
    for draws in (40, 400):
        claims = found = 0
        for _ in range(draws):
            picks = chance.sample(range(size), 2 * EACH)
            one, same, other = (
                [s[n] for n in picks[at::2]] for s, at in ((plain, 0), (plain, 1), (changed, 1))
            )
            claims += any(change.clear for change in _compare(board, one, same).values())
            seat = _compare(board, one, other)["first_seat"]
            found += seat.clear and seat.second < seat.first
        click.echo(
            f"Of {draws} comparisons, {claims} claim a false difference and {found} find the planted one."
        )


def _compare(board: Board, *sides: list[Sample]) -> dict[str, Difference]:
    studies = [Study(board.name, board, (table_of(board, side),)) for side in sides]
    return {change.measure: change for change in differences(studies)}


if __name__ == "__main__":
    main()
