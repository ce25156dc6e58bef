"""Thousands of games stepped in one call, for reinforcement learning with plain NumPy."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ratz.adapters._encoding import ACTIVE_SEAT, MAX_DECISIONS, Encoding, finite, positive
from ratz.adapters._opponents import opponents_for
from ratz.core.engine import game_in, state_of
from ratz.core.errors import IllegalMove, RatzError
from ratz.core.rules import Rules
from ratz.core.spec import BoardSource
from ratz.core.start import Start

__all__ = ["BatchedEnv", "Step", "env"]

_MOST_FALSE_STARTS = 1000


class Step(NamedTuple):
    """One row for each game. A game that has just ended shows its successor's first position."""

    observations: NDArray[np.float32]  # As the seat to move sees it.
    masks: NDArray[np.bool_]
    to_move: NDArray[np.int64]
    rewards: NDArray[np.float32]  # One column for each seat, for the game in which the action was played.
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class BatchedEnv:
    """`games` games side by side. Each starts again by itself when it ends or reaches `max_decisions`.

    `bots` has a level for each seat that a built-in bot takes, and None for the others. `score_reward`
    is added to a seat's reward for each food that it sacks, or each carrot that it takes.
    """

    def __init__(
        self,
        game: str,
        players: int = 2,
        *,
        games: int = 1024,
        seed: int | None = None,
        board: BoardSource | None = None,
        max_decisions: int = MAX_DECISIONS,
        bots: Sequence[str | None] | None = None,
        score_reward: float = 0.0,
        **house_rules: Any,
    ) -> None:
        self._encoding = Encoding.of(game, players, board, Start(house_rules))
        self._max_decisions = positive(max_decisions, "max_decisions")
        self._opponents = opponents_for(bots, self._encoding.rules.players)
        self._score_reward = finite(score_reward, "score_reward")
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
        self._restart(self._rows, self._first)
        self._masks = self._encoding.masks(self._states)

    def __setstate__(self, stored: dict[str, Any]) -> None:
        """A pickle from an earlier release lacks some options, and some fields of a position."""
        self.__dict__.update({"_opponents": None, "_score_reward": 0.0} | stored)
        self._states = np.zeros(self.games, self._first.first_state.dtype)
        for field in stored["_states"].dtype.names:
            self._states[field] = stored["_states"][field]

    def reset(self, seed: int | None = None, *, position: str | None = None) -> Step:
        """Start every game again. With a `position`, all games start there until the next reset."""
        first = self._encoding.rules_from(position)
        if seed is not None:
            self._random = np.random.default_rng(seed)
        kept = self._states.copy(), self._seeds.copy(), self._decisions.copy()
        try:
            self._restart(self._rows, first)
        except RatzError:
            self._states, self._seeds, self._decisions = kept  # Kernels trust the masks to fit the games.
            raise
        self._first = first
        nothing = np.zeros(self.games, np.bool_)
        return self._report(np.zeros((self.games, self.players), np.float32), nothing, nothing.copy())

    def step(self, actions: ArrayLike) -> Step:
        """Play one action in each game, and the bots' replies. An illegal one raises IllegalMove first."""
        rules = self._encoding.rules
        terminated = np.zeros(self.games, np.bool_)
        scores = self._states["scores"][:, : self.players]
        before = scores.copy()
        self._encoding.kernels.play_all(
            rules.setup, self._states, self._legal(actions), self._seeds, terminated
        )
        self._decisions += 1
        for game in self._rows[~terminated] if self._opponents else ():
            terminated[game] = self._play_bots(game, self._first)
        truncated = (self._decisions >= self._max_decisions) & ~terminated
        rewards = (scores - before) * np.float32(self._score_reward)
        for game in np.flatnonzero(terminated):
            rewards[game] += self._encoding.rewards(rules.winners(self._states[game : game + 1]))
        self._restart(np.flatnonzero(terminated | truncated), self._first)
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

    def _play_bots(self, row: int, rules: Rules) -> bool:
        """Gives whether they ended the game."""
        state, seed = self._states[row : row + 1], int(self._seeds[row])
        if not self._opponents or int(state["active"][0]) not in self._opponents.levels:
            return False
        game = game_in(rules, state, seed)
        self._opponents.play(game, seed, int(self._decisions[row]))
        state[:] = state_of(game)
        return game.is_over

    def _restart(self, games: NDArray[np.intp], rules: Rules) -> None:
        """Every row must show a decision, so a game that bots finish before the first one is replaced."""
        self._deal(games, rules)
        for game in games if self._opponents else ():
            for _ in range(_MOST_FALSE_STARTS):
                if not self._play_bots(game, rules):
                    break
                self._deal(self._rows[game : game + 1], rules)
            else:
                raise RatzError("from this start, the bots end the game before an agent has a decision")

    def _deal(self, games: NDArray[np.intp], rules: Rules) -> None:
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
