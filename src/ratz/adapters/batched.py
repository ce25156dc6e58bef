"""Thousands of games stepped in one call, for reinforcement learning with plain NumPy."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ratz.adapters._encoding import ACTIVE_SEAT, MAX_DECISIONS, Encoding, positive
from ratz.core.errors import IllegalMove
from ratz.core.spec import BoardSource
from ratz.core.start import Start

__all__ = ["BatchedEnv", "Step", "env"]


class Step(NamedTuple):
    """One row for each game. A game that has just ended shows its successor's first position."""

    observations: NDArray[np.float32]  # As the seat to move sees it.
    masks: NDArray[np.bool_]
    to_move: NDArray[np.int64]
    rewards: NDArray[np.float32]  # One column for each seat, for the game that has just ended.
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class BatchedEnv:
    """`games` games side by side. Each starts again by itself when it ends or reaches `max_decisions`."""

    def __init__(
        self,
        game: str,
        players: int = 2,
        *,
        games: int = 1024,
        seed: int | None = None,
        board: BoardSource | None = None,
        max_decisions: int = MAX_DECISIONS,
        **house_rules: Any,
    ) -> None:
        self._encoding = Encoding.of(game, players, board, Start(house_rules))
        self._max_decisions = positive(max_decisions, "max_decisions")
        self._random = np.random.default_rng(seed)
        self.games = positive(games, "games")
        self.players = self._encoding.rules.players
        self.actions = self._encoding.actions
        self.observation_size = self._encoding.observation_size
        self._first = self._encoding.rules
        self._rows = np.arange(self.games)
        self._states = np.repeat(self._encoding.rules.first_state, self.games)
        self._seeds = np.zeros(self.games, np.uint64)
        self._decisions = np.zeros(self.games, np.int64)
        self._masks = self._encoding.masks(self._states)
        self._restart(self._rows)

    def reset(self, seed: int | None = None, *, position: str | None = None) -> Step:
        """Start every game again. With a `position`, all games start there until the next reset."""
        self._first = self._encoding.rules_from(position)
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._restart(self._rows)
        nothing = np.zeros(self.games, np.bool_)
        return self._report(np.zeros((self.games, self.players), np.float32), nothing, nothing.copy())

    def step(self, actions: ArrayLike) -> Step:
        """Play one action in each game. If any is illegal, raise IllegalMove and change no game."""
        rules = self._encoding.rules
        terminated = np.zeros(self.games, np.bool_)
        self._encoding.kernels.play_all(
            rules.setup, self._states, self._legal(actions), self._seeds, terminated
        )
        self._decisions += 1
        truncated = (self._decisions >= self._max_decisions) & ~terminated
        rewards = np.zeros((self.games, self.players), np.float32)
        for game in np.flatnonzero(terminated):
            rewards[game] = self._encoding.rewards(rules.winners(self._states[game : game + 1]))
        self._restart(np.flatnonzero(terminated | truncated))
        return self._report(rewards, terminated, truncated)

    def _legal(self, actions: ArrayLike) -> NDArray[np.int64]:
        chosen = np.asarray(actions)
        if chosen.shape != (self.games,) or chosen.dtype.kind not in "iu":
            raise IllegalMove(
                f"expected {self.games} whole numbers, not {chosen.dtype} of shape {chosen.shape}"
            )
        numbers = chosen.astype(np.int64)
        within = numbers.clip(0, self.actions - 1)
        legal = (within == numbers) & (self._masks[self._rows, within] == 1)
        if not legal.all():
            game = int(legal.argmin())
            raise IllegalMove(f"action {chosen[game]} is not legal in game {game}")
        return numbers

    def _restart(self, games: NDArray[np.intp]) -> None:
        rules = self._first
        self._states[games] = rules.first_state
        self._seeds[games] = self._random.bit_generator.random_raw(len(games))
        self._decisions[games] = 0
        for game in games if rules.starts_by_chance else ():
            state = self._states[game : game + 1]
            while rules.advance(rules.setup, state, rules.draw(rules.setup, state, self._seeds[game])):
                pass

    def _report(
        self, rewards: NDArray[np.float32], terminated: NDArray[np.bool_], truncated: NDArray[np.bool_]
    ) -> Step:
        self._masks = self._encoding.masks(self._states)
        return Step(
            self._encoding.observations(self._states, ACTIVE_SEAT),
            self._masks.view(np.bool_).copy(),  # Kernels trust the mask, so the caller gets a copy.
            self._states["active"].astype(np.int64),
            rewards,
            terminated,
            truncated,
        )


env = BatchedEnv
