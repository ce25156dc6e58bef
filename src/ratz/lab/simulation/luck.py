"""Takes the luck of the dice off wins, which leaves the same figure with a much narrower interval."""

from dataclasses import dataclass
from operator import add
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ratz.lab.estimates import Rate, rate_of

# Luck is summed in whole millionths of a win, so that batches can't change the sums.
WHOLE = 10**6
# With fewer games, it is too unsure how much of the results luck explains.
FEWEST_GAMES = 30
# So many games' worth of spread is always left, in case the sample has missed the rare surprises.
_DOUBT = 2


@dataclass(frozen=True)
class Luck:
    """Sums over games, for each seat or each bot. A game whose luck wasn't measured adds nothing."""

    total: tuple[int, ...]
    squared: tuple[int, ...]
    in_wins: tuple[int, ...]

    @classmethod
    def zero(cls, players: int) -> Self:
        return cls(*[(0,) * players] * 3)

    @classmethod
    def of(cls, luck: NDArray[np.float64], shares: NDArray[np.float64]) -> Self:
        """From a row for each game. `shares` are of the win."""
        whole = np.rint(luck * WHOLE).astype(np.int64)
        terms = whole, whole * whole, np.rint(whole * shares).astype(np.int64)
        return cls(*(tuple(term.sum(axis=0).tolist()) for term in terms))

    def __add__(self, other: Self) -> Self:
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return type(self)(*(tuple(map(add, *pair)) for pair in pairs))

    def taken_off(self, wins: list[float], games: int) -> list[Rate]:
        """Each one's rate of wins, less as much of its luck as predicts the results.

        Between equal bots that is all of it, and for a bot that always wins it is none.
        """
        if games < FEWEST_GAMES:
            return [rate_of(won, games) for won in wins]
        rate, luck = np.array(wins) / games, np.array(self.total, float) / WHOLE / games
        spread = rate * (1 - rate)
        luck_spread = np.array(self.squared, float) / WHOLE**2 / games - luck**2
        together = np.array(self.in_wins, float) / WHOLE / games - rate * luck
        # One weight for all, so that the rates still add up.
        weight = together.sum() / luck_spread.sum() if luck_spread.sum() > 0 else 0.0
        left = spread - 2 * weight * together + weight**2 * luck_spread + _DOUBT * spread / games
        worth = games * np.maximum(1, spread / np.maximum(left, 1e-12))  # As many plain games.
        adjusted = np.clip(rate - weight * luck, 0, 1)
        return list(map(rate_of, (adjusted * worth).tolist(), worth.tolist()))
