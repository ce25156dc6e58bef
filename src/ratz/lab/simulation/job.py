"""What a simulation plays. A job and a game's number decide everything about that game."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from numbers import Integral
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from ratz.bots import Bot
from ratz.bots.interface import Player
from ratz.core.checks import whole_number
from ratz.core.errors import RatzError
from ratz.core.game import Game
from ratz.core.record import Seat
from ratz.core.spec import AnyBoard, BoardSource, GameSpec
from ratz.core.start import USUAL, Start
from ratz.core.text import quoted
from ratz.games import rules_for
from ratz.kernels.runtime.rows import ROW, Rows, number_rows
from ratz.lab.limits import DEFAULT_MAX_STEPS, MOST_STEPS
from ratz.lab.simulation.entrants import Entrant, entrant


@dataclass(frozen=True)
class Job:
    spec: GameSpec
    bots: tuple[Entrant, ...]
    seed: int
    board: AnyBoard | None
    rotate: bool
    max_steps: int
    # The weights travel with the job: a cluster has no copy of those that the user trained.
    network: Any = field(default=None, compare=False, repr=False)
    start: Start = USUAL  # Its head starts are the bots', in their order.

    @property
    def game(self) -> str:
        return self.spec.name

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(bot.name for bot in self.bots)

    @property
    def key(self) -> np.uint64:
        return np.uint64(int.from_bytes(hashlib.sha256(f"ratz run {self.seed}".encode()).digest()[:8]))

    @property
    def weights_digest(self) -> str | None:
        return self.network and hashlib.sha256(self.network.weights.tobytes()).hexdigest()[:16]

    def built_in_player(self, level: str, seed: int) -> Player:
        if self.network is None or level not in self.spec.trained_levels:
            return Bot(level, seed)
        return cast(Player, self.spec.part("bots").player(level, seed, self.network))

    def luck_of(self, game: Game) -> NDArray[np.float64]:
        """What the dice gave each seat, in the network's opinion. Without a network it isn't measured."""
        if self.network is None:
            return np.zeros(self.players)
        return cast(NDArray[np.float64], self.spec.part("bots").luck_by_move(game, self.network).sum(axis=0))

    def rows(self, numbers: range) -> Rows:
        """Rows for these games, with their seeds and seating, not yet played."""
        rows = np.zeros(len(numbers), ROW)
        number_rows(rows, numbers.start, self.key, self.players if self.rotate else 1)
        return rows

    def seated(self, shift: int) -> list[Entrant]:
        return [self.bots[(seat - shift) % self.players] for seat in range(self.players)]

    def new_game(self, seed: int, shift: int) -> Game:
        game = Game(rules_for(self.spec, self.players, self.board, self.start.shifted(shift)), seed)
        game.seats = [
            Seat("", bot.name) if bot.built_in else Seat(bot.name.partition(":")[2], None)
            for bot in self.seated(shift)
        ]
        return game


def make_job(
    name: str,
    players: int | None,
    bots: object,
    seed: int | None,
    board: BoardSource | None = None,
    rotate: bool = False,
    max_steps: int = DEFAULT_MAX_STEPS,
    start: Start = USUAL,
    network: Any = None,
) -> Job:
    """Check a caller's arguments. One bot plays every seat; without `players`, a list decides."""
    listed = list(bots) if isinstance(bots, Sequence) and not isinstance(bots, str) else [bots]
    if players is None:
        players = max(2, len(listed))
    rules = rules_for(name, players, board, start).for_new_game()
    if len(listed) not in (1, rules.players):
        raise RatzError(f"{len(listed)} bots can't fill {players} seats: name one for all, or one for each")
    entrants = tuple(map(entrant, listed)) * (rules.players // len(listed))
    cap = whole_number("max_steps", max_steps, 1, MOST_STEPS)
    if network is None and any(bot.name in rules.spec.trained_levels for bot in entrants):
        network = rules.spec.part("bots").network_for(Game(rules, None))
    return Job(rules.spec, entrants, run_seed(seed), rules.board, bool(rotate), cap, network, rules.start)


def run_seed(seed: int | None) -> int:
    if seed is None:
        return secrets.randbelow(10**9)
    if not isinstance(seed, Integral):
        raise RatzError(f"the seed must be a whole number, not {quoted(seed)}")
    return int(seed)
