"""The error rates that reviews find in our bots' games, and how often a review names the right level.

python -m benchmarks.error_rates ratzzia --games 40
"""

import collections
import statistics

import click

import ratz

LEVELS = ("easy", "medium", "hard")


@click.command(help=__doc__)
@click.argument("name", type=click.Choice(["ratzzia", "ruebenratz"]))
@click.option("--games", default=40, show_default=True, help="With two, three and four players in turn.")
@click.option("--seed", "first", default=0, show_default=True)
def main(name: str, games: int, first: int) -> None:
    seats = collections.defaultdict(list)
    for seed in range(first, first + games):
        game = ratz.new(name, 2 + seed % 3, seed)
        levels = [LEVELS[(seed // 3 + seat) % len(LEVELS)] for seat in range(game.players)]
        bots = [ratz.bot(level, seed) for level in levels]
        while not game.is_over:
            game.play(bots[game.to_move].choose(game))
        for level, seat in zip(levels, ratz.review(game).seats, strict=True):
            seats[level].append((game.players, seat))
    for level in LEVELS:
        rates = [
            statistics.median(s.error_rate for n, s in seats[level] if n in ns)
            for ns in ([2, 3, 4], [2], [3], [4])
        ]
        named = collections.Counter(seat.level for _, seat in seats[level])
        click.echo("{}: median {:.5f} (2, 3, 4 players: {:.5f}, {:.5f}, {:.5f})".format(level, *rates))
        click.echo(f"  named {dict(named.most_common())}")


if __name__ == "__main__":
    main()
