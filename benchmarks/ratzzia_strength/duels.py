"""Ratzzia matches with the luck of the dice taken out, which need about a quarter of the games.

A throw's luck is the change that it makes to the table of throws. That averages zero, so the adjusted share
estimates the same figure as the share of games won.
"""

import math
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field

import ratz
from ratz.bots.interface import Player
from ratz.bots.ratzzia import luck_by_move
from ratz.core.game import Game
from ratz.games.ratzzia.board import Board

Entrant = Callable[[int], Player]

MAX_MOVES = 20_000


@dataclass
class Duel:
    """For each game, whether the challenger won, and the same less its luck; and its thinking times."""

    wins: list[float] = field(default_factory=list)
    adjusted: list[float] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{len(self.wins)} games: won {interval(self.wins)}, without luck {interval(self.adjusted)}"

    @property
    def times(self) -> str:
        p99 = statistics.quantiles(self.seconds, n=100)[-1]
        figures = (1000 * seconds for seconds in (statistics.fmean(self.seconds), p99, max(self.seconds)))
        return "mean {:.1f} ms, p99 {:.0f} ms, longest {:.0f} ms".format(*figures)


def duel(board: Board, players: int, challenger: Entrant, others: Entrant, games: int) -> Duel:
    """One challenger takes each seat in turn. A game that doesn't end is lost."""
    result = Duel()
    for number in range(games):
        game = ratz.new("ratzzia", players, seed=10**9 + number, board=board)
        seat = number % players
        table = [(challenger if s == seat else others)(number * players + s) for s in range(players)]
        _play(game, table, seat, result.seconds)
        result.wins.append(float(seat in game.winners))
        result.adjusted.append(result.wins[-1] - luck_by_move(game)[:, seat].sum())
    return result


def _play(game: Game, table: list[Player], timed: int, seconds: list[float]) -> None:
    for _ in range(MAX_MOVES):
        if (mover := game.to_move) is None:
            return
        moves, began = game.legal_moves, time.thread_time()
        move = table[mover].choose(game) if len(moves) > 1 else moves[0]
        if mover == timed and len(moves) > 1:
            seconds.append(time.thread_time() - began)
        game.play(move)


def interval(shares: list[float]) -> str:
    margin = 1.96 * statistics.stdev(shares) / math.sqrt(len(shares))
    return f"{100 * statistics.fmean(shares):.1f}% ± {100 * margin:.1f}"
