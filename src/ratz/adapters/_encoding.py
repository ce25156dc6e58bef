"""Actions, observations and rewards, the same in every adapter."""

import math
import numbers
import operator
from collections.abc import Iterator
from contextlib import contextmanager
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ratz.core.engine import state_of
from ratz.core.errors import IllegalMove, RatzError
from ratz.core.game import Game
from ratz.core.positions import require
from ratz.core.rules import Block, Rules
from ratz.core.spec import BoardSource
from ratz.core.start import USUAL, Start
from ratz.core.text import quoted
from ratz.games import rules_for

# Random players need about 4,000 decisions for a game of Ratzzia, and some games never end.
MAX_DECISIONS = 20_000
ACTIVE_SEAT = -1


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        hint = f"in a checkout of Ratz, run: pip install '.[{extra}]'"
        raise ModuleNotFoundError(
            f"{error}. This adapter needs the '{extra}' extra; {hint}", name=error.name
        ) from None


def positive(value: int, what: str) -> int:
    if not isinstance(value, int | np.integer) or value < 1:
        raise RatzError(f"{what} must be a whole number from 1 up, not {quoted(value)}")
    return int(value)


def finite(value: float, what: str) -> float:
    if not isinstance(value, numbers.Real) or not math.isfinite(value):
        raise RatzError(f"{what} must be a number, not {quoted(value)}")
    return float(value)


def _may_end_by_chance(game: Game) -> bool:
    for move, _ in game.chance_outcomes():
        following = game.copy()
        following.play(move)
        if _may_end_by_chance(following):
            return True
    return game.is_over


class Encoding:
    """One game at one player count on one board, as arrays."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.kernels = rules.spec.part("encoding")
        sizes: tuple[int, int] = self.kernels.sizes(rules.setup)
        self.actions, self.observation_size = sizes

    @classmethod
    def of(cls, game: str, players: int, board: BoardSource | None, start: Start = USUAL) -> "Encoding":
        return cls(rules_for(game, players, board, start).for_new_game())

    def rules_from(self, position: str | None) -> Rules:
        """The rules of an episode that starts there, or at the usual start."""
        rules = self.rules
        if position is None:
            return rules
        rules = rules_for(rules.spec, rules.players, rules.board, Start(position=position))
        cause = "an episode needs a decision, and this game is or may be over before one"
        require(not _may_end_by_chance(Game(rules, seed=None)), cause, "over")
        return rules

    def __reduce__(self) -> tuple[type["Encoding"], tuple[Rules]]:
        return Encoding, (self.rules,)

    def __deepcopy__(self, memo: object) -> "Encoding":
        return self

    def masks(self, states: Block) -> NDArray[np.int8]:
        masks = np.zeros((len(states), self.actions), np.int8)
        self.kernels.mark_actions(self.rules.setup, states, masks)
        return masks

    def observations(self, states: Block, viewer: int) -> NDArray[np.float32]:
        rows = np.zeros((len(states), self.observation_size), np.float32)
        self.kernels.observe(self.rules.setup, states, viewer, rows)
        return rows

    def legal_actions(self, game: Game, mask: NDArray[np.int8]) -> dict[str, int]:
        return {self.move(game, action, mask): action for action in np.flatnonzero(mask).tolist()}

    def move(self, game: Game, action: SupportsIndex | None, mask: NDArray[np.int8]) -> str:
        """The notation of an action that `mask`, the game's own, allows."""
        try:
            index = operator.index(action)  # type: ignore[arg-type]
        except TypeError:
            raise IllegalMove(f"an action is a whole number, not {quoted(action)}") from None
        if not (0 <= index < self.actions and mask[index]):
            raise IllegalMove(f"action {index} is not legal; the mask allows {np.flatnonzero(mask).tolist()}")
        return self.rules.words[self.kernels.move_of(self.rules.setup, state_of(game), index)]

    def rewards(self, winners: list[int]) -> list[float]:
        """Each seat's share of the win, scaled so that a sole winner gets 1 and all sum to 0."""
        players = self.rules.players
        if not winners:
            return [0.0] * players
        return [((seat in winners) * players / len(winners) - 1) / (players - 1) for seat in range(players)]
