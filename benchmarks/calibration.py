"""Do the coach's win chances come true? Plays games between bots and compares, tenth by tenth.

python -m benchmarks.calibration ruebenratz --plot docs/images/calibration-ruebenratz.svg
"""

import random
from dataclasses import dataclass
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray

import ratz
from benchmarks.calibration_plot import TENTHS, Tenth, plot
from benchmarks.matches import MAX_DECISIONS
from ratz.bots import LEVELS
from ratz.bots.interface import bots_for
from ratz.bots.ratzzia import luck_by_move, network_for
from ratz.bots.ratzzia.searcher import Searcher
from ratz.coach import win_chances
from ratz.core.engine import setup_of, state_of
from ratz.games import CATALOGUE

# A high chance is rare among many players, so positions that look like one are judged more often.
_HIGH, _OFTENER = 0.6, 8


@dataclass(frozen=True)
class Survey:
    """Who plays what, and the share of their decisions that is judged."""

    name: str
    board: str | None
    level: str
    share: float


def sampled_share(survey: Survey, game: ratz.Game) -> float:
    if survey.name != "ratzzia":
        return survey.share
    if game.history and bots_for(game).goes_on(game.history[-1]):
        return 0  # A placement is one decision.
    looks = Searcher(setup_of(game), network_for(game)).think(state_of(game)).chances
    return min(1, survey.share * (_OFTENER if game.players > 2 and looks.max() > _HIGH else 1))


def tally_game(survey: Survey, players: int, seed: int) -> NDArray[np.float64]:
    """Before a turn's first throw and after it, for each tenth: the forecasts' weight and sum, the wins that
    followed, and those less their luck. A forecast weighs as much as the decisions that it stands for."""
    game, bot = ratz.new(survey.name, players, seed, board=survey.board), ratz.bot(survey.level, seed)
    sampler, judged = random.Random(seed), []
    for _ in range(MAX_DECISIONS):
        if game.is_over:
            break
        share = sampled_share(survey, game)
        if sampler.random() < share:
            thrown = game.view()["phase"] not in ("start", "flip", "throw")
            judged.append((len(game.history), thrown, 1 / share, np.array(win_chances(game))))
        game.play(bot.choose(game))
    if not game.is_over:
        raise click.ClickException(f"the game with seed {seed} does not end")
    won, tallies = np.array(win_chances(game)), np.zeros((2, 4, TENTHS))
    luck = np.zeros((len(game.history), players)) if survey.name != "ratzzia" else luck_by_move(game)
    for ply, thrown, weight, said in judged:
        tenths = np.minimum(said * TENTHS, TENTHS - 1).astype(int)
        parts = (None, said, won, won - luck[ply:].sum(axis=0))
        tallies[int(thrown)] += weight * np.array([np.bincount(tenths, part, TENTHS) for part in parts])
    return tallies


def summarise(tallies: NDArray[np.float64], without_luck: bool = False) -> list[Tenth]:
    """Forecasts within one game share its result, so the intervals count games rather than forecasts."""
    counts, said, won, earned = tallies.transpose(1, 2, 0)
    tenths = []
    for count, forecast, result in zip(counts, said, earned if without_luck else won, strict=True):
        if total := count.sum():
            error = result - forecast
            spread = np.linalg.norm(error - count * error.sum() / total) / total
            tenths.append(Tenth(forecast.sum() / total, result.sum() / total, 1.96 * float(spread)))
    return tenths


def report(label: str, tenths: list[Tenth]) -> None:
    errors = " ".join(f"{100 * tenth.error:+5.1f}" for tenth in tenths)
    worst = max(tenths, key=lambda tenth: abs(tenth.error))
    click.echo(f"{label:>32}: {errors}   worst {100 * abs(worst.error):.1f} ± {100 * worst.margin:.1f}")


def report_all(label: str, tallies: NDArray[np.float64], without_luck: bool) -> list[Tenth]:
    """Gives the tenths of all decisions together."""
    report(label, summarise(tallies.sum(axis=1)))
    tenths = summarise(tallies.sum(axis=1), without_luck)
    if without_luck:
        report("without luck", tenths)
        report("without luck, before the roll", summarise(tallies[:, 0], True))
        report("without luck, once the dice lie", summarise(tallies[:, 1], True))
    return tenths


@click.command(help=__doc__)
@click.argument("name", type=click.Choice(list(CATALOGUE)))
@click.option("--board", help="For Ratzzia.  [default: harvest]")
@click.option("--players", "counts", type=int, multiple=True, help="Repeat for several.  [default: all]")
@click.option("--games", default=2000, show_default=True, help="For each player count.")
@click.option("--level", type=click.Choice(LEVELS), default="hard", show_default=True)
@click.option("--share", default=1.0, show_default=True, help="The share of decisions to judge.")
@click.option("--plot", "target", type=click.Path(dir_okay=False, path_type=Path), help="Write an SVG.")
def main(
    name: str,
    board: str | None,
    counts: tuple[int, ...],
    games: int,
    level: str,
    share: float,
    target: Path | None,
) -> None:
    listing = CATALOGUE[name]
    click.echo("Points won above the forecast, from the lowest tenth to the highest")
    # Ratzzia's games are too slow to drown their luck in numbers, so its figures are without it.
    survey, lucky = Survey(name, board, level, share), name == "ratzzia"
    tallies, curves = {}, {}
    for players in counts or range(listing.min_players, listing.max_players + 1):
        seeds = range(players * games, (players + 1) * games)
        tallies[f"{players} players"] = np.array([tally_game(survey, players, seed) for seed in seeds])
        curves[f"{players} players"] = report_all(f"{players} players", tallies[f"{players} players"], lucky)
    if len(tallies) > 1:
        curves["together"] = report_all("together", np.concatenate(list(tallies.values())), lucky)
    if target:
        title = f"{listing.title}: {games:,} games between {level} bots at each player count"
        target.write_text(plot(title + ", without luck" * lucky, curves), encoding="utf-8")


if __name__ == "__main__":
    main()
