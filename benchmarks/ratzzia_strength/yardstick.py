"""Positions with rolled-out answers, on which the loss of any search or network is measured.

Each choice has two values, from two halves of its rollouts. Choosing by one half and scoring by the other
gives a loss that could really be avoided. The best mean of both counts the rollouts' noise too.
"""

import json
import lzma
import random
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import ratz
from ratz.bots.interface import Player
from ratz.bots.ratzzia import advise, goes_on, playout_for

FILE = Path(__file__).with_name("yardstick.json.xz")
BOARD, PLAYERS = "winter", 2
ROLLOUTS = 128
_PLANS, _CLOSE = (
    3,
    0.025,
)  # A plan that the coach puts further behind is rolled out only if somebody plays it.
_GAMES = 100


def make(count: int, tell: Callable[[int], object]) -> None:
    decisions = [position for seed in range(_GAMES) for position in _decisions(seed)]
    cases = []
    for number, position in enumerate(random.Random(1).sample(decisions, count)):
        game = ratz.new("ratzzia", position=position, dice="manual")
        plans = advise(game).plans[:_PLANS]
        least = plans[0].chances[game.to_move] - _CLOSE
        ends = [_end(game, plan.plan) for plan in plans if plan.chances[game.to_move] >= least]
        answers = {end: _halves(game, end, number) if len(ends) > 1 else None for end in ends}
        cases.append({"position": position, "answers": answers})
        tell(1)
    data = {"decisions_a_game": len(decisions) / _GAMES / PLAYERS, "cases": cases}
    FILE.write_bytes(lzma.compress(json.dumps(data).encode()))


def _decisions(seed: int) -> list[str]:
    """A placement is one decision, with its powers."""
    game, bot, found = ratz.new("ratzzia", PLAYERS, seed, board=BOARD), ratz.bot("hard", seed), []
    while not game.is_over:
        is_new = game.view()["phase"] in ("start", "place") and not (
            game.history and goes_on(game.history[-1])
        )
        if is_new and len(game.legal_moves) > 1:
            found.append(game.position)
        game.play(bot.choose(game))
    return found


def _end(game: ratz.Game, moves: list[str]) -> str:
    game = game.copy()
    for move in moves:
        game.play(move)
    return game.position


def _halves(game: ratz.Game, end: str, number: int) -> list[float]:
    play_out, after = playout_for(game), ratz.new("ratzzia", position=end, dice="manual")
    results = [play_out(after, number * ROLLOUTS + seed) for seed in range(ROLLOUTS)]
    return [round(float(np.mean(results[half::2])), 5) for half in (0, 1)]


def choice_of(player: Player, game: ratz.Game) -> str:
    """The position after the player's moves, up to a throw or the end of the turn."""
    game, seat = game.copy(), game.to_move
    while game.to_move == seat:
        game.play(player.choose(game))
    return game.position


def losses(choose: Callable[[ratz.Game], str]) -> tuple[list[float], list[float]]:
    """For each position, too low and too high, scaled to one seat's game."""
    data = json.loads(lzma.decompress(FILE.read_bytes()))
    found = np.array([_loss(number, case, choose) for number, case in enumerate(data["cases"])])
    low, high = (data["decisions_a_game"] * found).T.tolist()
    return low, high


def _loss(number: int, case: dict[str, Any], choose: Callable[[ratz.Game], str]) -> tuple[float, float]:
    game = ratz.new("ratzzia", position=case["position"], dice="manual")
    chosen = choose(game)
    answers = {chosen: None} | case["answers"]
    if len(answers) == 1:
        return 0, 0
    values = np.array([halves or _halves(game, end, number) for end, halves in answers.items()])
    first, second = (values - values[0]).T
    return (second[first.argmax()] + first[second.argmax()]) / 2, (first + second).max() / 2
