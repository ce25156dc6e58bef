"""How soon a rollout tells apart two plans that differ by about 2 points, on one core.

    python -m benchmarks.rollouts --each 4

Each position comes from a game of its own, and the coach puts its second plan 1.5 to 3 points behind. A
longer run on other dice says how far behind that plan really is.
"""

import argparse
import itertools
import random
import statistics
import time
from collections.abc import Iterator

import numpy as np

import ratz
from ratz.bots.interface import bots_for

TABLES = [("ratzzia", players) for players in (2, 3, 4, 5)] + [("ruebenratz", 3), ("ruebenratz", 4)]
LEAST, MOST = 0.015, 0.03
SECONDS = 10


def positions(name: str, players: int, first_seed: int) -> Iterator[tuple[ratz.Game, list[list[str]]]]:
    """Each with the coach's two best plans."""
    for seed in itertools.count(first_seed):
        game = ratz.new(name, players, seed)
        bot = ratz.bot("hard", seed)
        while not game.is_over:
            game.play(bot.choose(game))
        bots, history = bots_for(game), game.history
        for ply in random.Random(seed).sample(range(1, len(history)), len(history) - 1):
            here = game.at(ply)
            if len(here.legal_moves) > 1 and not bots.goes_on(history[ply - 1]):
                best, *others = bots.advise(here).plans
                if others and LEAST <= best.chances[here.to_move] - others[0].chances[here.to_move] <= MOST:
                    yield here, [list(best.plan), list(others[0].plan)]
                    break


def true_gap(game: ratz.Game, plans: list[list[str]], playouts: int) -> tuple[float, float]:
    """With its standard error."""
    play_out, results = bots_for(game).playout_for(game), []
    for plan in plans:
        after = game.copy()
        for move in plan:
            after.play(move)
        results.append([play_out(after, seed) for seed in range(playouts)])
    gaps = np.subtract(*results)
    return float(gaps.mean()), float(gaps.std() / playouts**0.5)


def timed_rollout(game: ratz.Game) -> tuple[ratz.Rollout, float]:
    """With the usual three plans, until it has finished or had three times its time."""
    began = time.process_time()

    def look(so_far: ratz.Rollout) -> None:
        if time.process_time() > began + 3 * SECONDS:
            raise TimeoutError(so_far)

    try:
        found = ratz.rollout(game, progress=look)
    except TimeoutError as late:
        (found,) = late.args
    return found, time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=4, help="positions for each game and number of players")
    parser.add_argument("--playouts", type=int, default=300, help="of the longer run")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    times, wrong = [], 0
    print("game        players     true gap  playouts  seconds  finding")
    for name, players in TABLES:
        for game, plans in itertools.islice(positions(name, players, options.seed), options.each):
            gap, error = true_gap(game, plans, options.playouts)
            found, seconds = timed_rollout(game)
            better = next(each for each in found.plans if each.plan == plans[gap < 0])
            wrong += better.standing == "worse" and found.plans[0].plan in plans
            if abs(gap) >= LEAST:
                is_told_apart = found.finished and found.finding in ("confirmed", "overturned")
                times.append(seconds if is_told_apart else np.inf)
            figures = f"{100 * gap:6.1f} ± {100 * error:.1f} {found.playouts:9} {seconds:8.1f}"
            print(f"{name:12}{players:7} {figures}  {found.finding}", flush=True)
    print(f"{len(times)} true gaps of {100 * LEAST} points or more.")
    print(f"{sum(each <= SECONDS for each in times)} were told apart within {SECONDS} s.")
    print(f"The median was {statistics.median(times):.1f} s. The better plan was called worse {wrong} times.")


if __name__ == "__main__":
    main()
