"""The CPU time of a whole Ratzzia review, beside that of another checkout on the same games of Winter.

git worktree add ../ratz-peer COMMIT
python -m benchmarks.review ../ratz-peer
"""

import os
import subprocess
import sys
from pathlib import Path

import click

import ratz

# Runs in either checkout. A few moves of another game load the kernels and weights first.
_TIMER = """
import sys, time, ratz
game = ratz.new("ratzzia", int(sys.argv[1]), board="winter", dice="manual")
for move in sys.argv[2:]:
    game.play(move)
other = ratz.new("ratzzia", game.players, seed=0, board="winter")
for _ in range(6):
    other.play(other.legal_moves[0])
ratz.review(other)
marks = [time.process_time()]
ratz.review(game, lambda share: marks.append(time.process_time()))
marks.append(time.process_time())
print(marks[-1] - marks[0], max(after - before for before, after in zip(marks, marks[1:])))
"""


def timed(checkout: Path, game: ratz.Game) -> tuple[float, float]:
    """The CPU seconds of the review, and of its longest step."""
    path = os.pathsep.join(filter(None, [str(checkout / "src"), os.environ.get("PYTHONPATH")]))
    command = [sys.executable, "-c", _TIMER, str(game.players), *game.history]
    whole, step = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": path}).split()
    return float(whole), float(step)


@click.command(help=__doc__)
@click.argument("peer", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--games", type=click.IntRange(1), default=1, show_default=True, help="For each player count.")
@click.option("--players", "counts", type=click.IntRange(2, 5), multiple=True, help="[default: all]")
def main(peer: Path, games: int, counts: tuple[int, ...]) -> None:
    if not (peer / "src" / "ratz").is_dir():
        raise click.BadParameter(f"{peer} is no checkout of Ratz")
    for players in counts or range(2, 6):
        ours, theirs, moves = [], [], 0
        for seed in range(1, games + 1):
            game, bot = ratz.new("ratzzia", players, seed, board="winter"), ratz.bot("medium", seed)
            while not game.is_over:
                game.play(bot.choose(game))
            moves += len(game.history)
            ours.append(timed(Path(__file__).parents[1], game))
            theirs.append(timed(peer, game))
        own, other = (sum(whole for whole, _ in times) for times in (ours, theirs))
        click.echo(
            f"{players} players, {moves / games:.0f} moves a game: {own / games:.1f} s against"
            f" {other / games:.1f} s, a ratio of {own / other:.2f};"
            f" longest step {1000 * max(step for _, step in ours):.0f} ms"
        )


if __name__ == "__main__":
    main()
