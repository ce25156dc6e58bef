"""Sums over games. They are whole numbers, so the order and the size of batches can't change them."""

from collections import Counter
from dataclasses import dataclass, field
from operator import add
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ratz.kernels.runtime.rows import MOST_SEATS, Rows
from ratz.lab.estimates import Rate
from ratz.lab.simulation.luck import Luck

# Any number of winners, from one to five, divides this.
WHOLE_WIN = 60

_WON = np.arange(1 << MOST_SEATS)[:, None] >> np.arange(MOST_SEATS) & 1
# For each set of winners, each seat's share.
SHARES = _WON * WHOLE_WIN // np.maximum(1, _WON.sum(axis=1, keepdims=True))


@dataclass(frozen=True)
class Totals:
    seat_shares: tuple[int, ...]
    bot_shares: tuple[int, ...]
    seat_luck: Luck
    bot_luck: Luck
    games: int = 0
    capped: int = 0
    steps: int = 0
    turns: Counter[int] = field(default_factory=Counter)  # How many games took each number of turns.

    @classmethod
    def empty(cls, players: int) -> Self:
        return cls((0,) * players, (0,) * players, Luck.zero(players), Luck.zero(players))

    @classmethod
    def of(cls, rows: Rows, players: int, luck: NDArray[np.float64] | None = None) -> Self:
        """`luck` has a row for each game, and a column for each seat."""
        seat_luck = bot_luck = Luck.zero(players)
        if luck is not None:
            won = SHARES[rows["winners"], :players] / WHOLE_WIN
            seats = np.arange(len(rows))[:, None], (np.arange(players) + rows["shift"][:, None]) % players
            seat_luck, bot_luck = Luck.of(luck, won), Luck.of(luck[seats], won[seats])
        outcomes = np.bincount(rows["shift"] * len(SHARES) + rows["winners"], minlength=players * len(SHARES))
        shares = outcomes.reshape(players, -1) @ SHARES[:, :players]  # By shift, then by seat.
        by_bot = np.sum([np.roll(seats, -shift) for shift, seats in enumerate(shares)], axis=0)
        lengths = np.bincount(rows["turns"])
        seen = np.flatnonzero(lengths)
        return cls(
            seat_shares=tuple(shares.sum(axis=0).tolist()),
            bot_shares=tuple(by_bot.tolist()),
            seat_luck=seat_luck,
            bot_luck=bot_luck,
            games=len(rows),
            capped=int(np.count_nonzero(rows["winners"] == 0)),
            steps=int(rows["steps"].sum(dtype=np.int64)),
            turns=Counter(dict(zip(seen.tolist(), lengths[seen].tolist(), strict=True))),
        )

    def seats_without_luck(self) -> list[Rate]:
        return self.seat_luck.taken_off([share / WHOLE_WIN for share in self.seat_shares], self.games)

    def bots_without_luck(self) -> list[Rate]:
        return self.bot_luck.taken_off([share / WHOLE_WIN for share in self.bot_shares], self.games)

    def __add__(self, other: Self) -> Self:
        turns = self.turns.copy()
        turns.update(other.turns)
        return type(self)(
            tuple(map(add, self.seat_shares, other.seat_shares)),
            tuple(map(add, self.bot_shares, other.bot_shares)),
            self.seat_luck + other.seat_luck,
            self.bot_luck + other.bot_luck,
            self.games + other.games,
            self.capped + other.capped,
            self.steps + other.steps,
            turns,
        )
