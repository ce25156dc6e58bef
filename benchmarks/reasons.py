"""Whether Ratzzia's reasons are true and name what matters, in hints and mistakes' cards of seeded games.

python -m benchmarks.reasons --positions 300 --seed 1000
"""

import collections
import itertools

import click

import ratz
import ratz.coach
from tests.coach.reason_checks import check, explained_share, seeded_positions


@click.command(help=__doc__)
@click.option("--positions", default=300, show_default=True)
@click.option("--seed", "first", default=0, show_default=True, help="That of the first game.")
@click.option("--board", default="harvest", show_default=True)
@click.option("--truth/--no-truth", default=True, help="Whether to check the figures, which takes longest.")
@click.option("--show", is_flag=True, help="Print each reason, to be read.")
def main(positions: int, first: int, board: str, truth: bool, show: bool) -> None:
    found = (pair for seed in itertools.count(first) for pair in seeded_positions(seed, 0.1, board))
    codes, faults, shares = collections.Counter[str](), 0, []
    for game, after in itertools.islice(found, positions):
        hint, grade = ratz.analyse(game).plans[0], ratz.coach.grade(after)
        told = [("hint", hint, hint.plan, hint.against)]
        if grade and grade.cost >= 0.01:
            told.append(("card", grade.played, grade.played.against, grade.played.plan))
        for kind, move, better, worse in told:
            codes[move.reason_code] += 1
            plans = " | ".join(map(", ".join, (move.plan, move.against)))
            words = f"{kind} {game.position}\n  {plans}\n  {move.reason}"
            if worse and not any(plan[0].startswith(("roll", "reroll")) for plan in (better, worse)):
                lead, *parts = explained_share(game, better, worse)
                shares += [parts] * int(lead >= 0.01)
                words += f" (lead {100 * lead:.1f}, explained {parts[0]:.0%})"
            try:
                if truth:
                    check(game, move)
            except AssertionError as error:
                faults += 1
                click.echo(f"FALSE {words}\n  {error}")
            if show:
                click.echo(words)
    click.echo(", ".join(f"{code} {count}" for code, count in codes.most_common()))
    click.echo(f"{codes.total()} reasons" + f", {faults} false" * truth)
    whole, alone = (sum(share[index] >= 0.5 for share in shares) for index in (0, 1))
    click.echo(f"Of {len(shares)} leads of a point or more, the reason explains half or more in {whole}.")
    click.echo(f"Its first part alone does in {alone}.")
    if faults:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
