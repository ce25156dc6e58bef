"""The games as PettingZoo AEC environments. docs/adapters.md lists actions and observations."""

import random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ratz.adapters._encoding import MAX_DECISIONS, Encoding, needing_extra, positive
from ratz.core.engine import play_code, spec_of, state_of
from ratz.core.errors import RatzError
from ratz.core.game import Game
from ratz.core.replaying import SEEDS
from ratz.core.spec import BoardSource
from ratz.core.start import Start
from ratz.core.text import quoted
from ratz.terminal.screen import board_as_text

with needing_extra("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv

__all__ = ["RatzEnv", "env", "raw_env"]

_RENDER_MODES = ["human", "ansi", "rgb_array"]
_LARGEST_OBSERVATION = np.iinfo(np.int32).max  # Loose food has no limit but its storage.


class RatzEnv(AECEnv):  # type: ignore[misc]
    """Dice are thrown inside `step`. An illegal action raises `ratz.IllegalMove` and changes nothing."""

    def __init__(
        self,
        game: str,
        players: int = 2,
        *,
        board: BoardSource | None = None,
        render_mode: str | None = None,
        max_decisions: int = MAX_DECISIONS,
        **house_rules: Any,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise RatzError(
                f"render_mode must be one of {', '.join(_RENDER_MODES)}, not {quoted(render_mode)}"
            )
        self.render_mode = render_mode
        self._encoding = encoding = Encoding.of(game, players, board, Start(house_rules))
        self._max_decisions = positive(max_decisions, "max_decisions")
        self._random = random.Random()
        self._game: Game | None = None
        self.metadata = {
            "name": f"{encoding.rules.spec.name}_v1",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
            "render_fps": 2,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.rules.players)]
        self.action_spaces = {agent: spaces.Discrete(encoding.actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, _LARGEST_OBSERVATION, (encoding.observation_size,), np.float32),
                action_mask=spaces.Box(0, 1, (encoding.actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def game(self) -> Game:
        """A copy of the present game, to save, analyse or show to a bot."""
        return self._started().copy()

    def legal_actions(self) -> dict[str, int]:
        """Each legal move in the notation, with its action."""
        return self._encoding.legal_actions(self._started(), self._mask)

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a game, with the dice of `ratz.new(seed=seed)`. Later resets follow from that seed.

        With `options={"position": text}`, this game starts there.
        """
        rules = self._encoding.rules_from((options or {}).get("position"))
        if seed is not None:
            self._random.seed(int(seed))
        dice_seed = self._random.getrandbits(48) if seed is None else int(seed) % SEEDS
        self._game = Game(rules, dice_seed)
        self._decisions = 0
        self._mask: NDArray[np.int8] = self._encoding.masks(state_of(self._game))[0]
        self._skip_agent_selection = None
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[state_of(self._game)["active"][0]]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        rows = self._encoding.observations(state_of(self._started()), self.possible_agents.index(agent))
        mask = self._mask.copy() if agent == self.agent_selection else np.zeros_like(self._mask)
        return {"observation": rows[0], "action_mask": mask}

    def step(self, action: int | None) -> None:
        game = self._started()
        if not self.agents:
            raise RatzError("the game is over: call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        play_code(game, self._encoding.rules.codes[self._encoding.move(game, action, self._mask)])
        self._decisions += 1
        self._mask = self._encoding.masks(state_of(game))[0]
        self.agent_selection = self.possible_agents[state_of(game)["active"][0]]
        if game.is_over:
            self.rewards = dict(zip(self.agents, self._encoding.rewards(game.winners), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
        elif self._decisions >= self._max_decisions:
            self.truncations = dict.fromkeys(self.agents, True)
            self._mask[:] = 0
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | NDArray[np.uint8] | None:
        game = self._started()
        if self.render_mode == "rgb_array":
            frame: NDArray[np.uint8] = spec_of(game).part("picture")(game.view()).to_array()
            return frame
        if self.render_mode == "ansi":
            return board_as_text(game)
        if self.render_mode == "human":
            print(board_as_text(game))
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _started(self) -> Game:
        if self._game is None:
            raise RatzError("call reset() first")
        return self._game


env = raw_env = RatzEnv
