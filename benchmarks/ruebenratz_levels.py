"""The table of Rübenratz levels: each against a table of the one below, and the expert's thinking time.

python -m benchmarks.ruebenratz_levels
"""

import click

from benchmarks.matches import match

# The closer two levels are, the more games it takes to tell them apart.
PAIRINGS = (
    ("easy", "random", 400),
    ("medium", "easy", 400),
    ("hard", "medium", 2000),
    ("expert", "hard", 3000),
    ("expert", "medium", 900),
)
PLAYER_COUNTS = (2, 3, 4)


@click.command(help=__doc__)
@click.option("--scale", default=1.0, show_default=True, help="Multiply the number of games.")
@click.option("--seed", default=1, show_default=True)
def main(scale: float, seed: int) -> None:
    click.echo("| One | against | games | " + " | ".join(f"{n} players" for n in PLAYER_COUNTS) + " |")
    click.echo("|---" * (3 + len(PLAYER_COUNTS)) + "|")
    slowest = dict.fromkeys(PLAYER_COUNTS, 0.0)
    for challenger, field, games in PAIRINGS:
        count = round(games * scale)
        matches = {n: match("ruebenratz", n, challenger, field, count, seed) for n in PLAYER_COUNTS}
        click.echo(f"| `{challenger}` | `{field}` | {count:,} | {' | '.join(map(str, matches.values()))} |")
        if challenger == "expert":
            slowest = {n: max(slowest[n], matches[n].p99_ms) for n in PLAYER_COUNTS}
    times = ", ".join(f"{ms:.2f} ms with {n} players" for n, ms in slowest.items())
    click.echo(f"\nAn expert's decision at the 99th percentile: {times}")


if __name__ == "__main__":
    main()
