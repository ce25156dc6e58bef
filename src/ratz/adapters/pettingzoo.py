"""The games as PettingZoo AEC environments. docs/adapters.md lists actions and observations."""

import random
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ratz.adapters._encoding import MAX_DECISIONS, Encoding, finite, needing_extra, positive
from ratz.adapters._opponents import Opponents, opponents_for
from ratz.core.engine import active_seat, play_code, spec_of, state_of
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


def _seat_of(agent: str) -> int:
    return int(agent.removeprefix("player_"))


class RatzEnv(AECEnv):  # type: ignore[misc]
    """Dice are thrown inside `step`. An illegal action raises `ratz.IllegalMove` and changes nothing.

    `bots` has a level for each seat that a built-in bot takes, and None for each agent. `score_reward`
    is added to an agent's reward for each food that it sacks, or each carrot that it takes.
    """

    # For pickles from before these options.
    _opponents: Opponents | None = None
    _score_reward = 0.0

    def __init__(
        self,
        game: str,
        players: int = 2,
        *,
        board: BoardSource | None = None,
        render_mode: str | None = None,
        max_decisions: int = MAX_DECISIONS,
        bots: Sequence[str | None] | None = None,
        score_reward: float = 0.0,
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
        self._opponents = opponents_for(bots, encoding.rules.players)
        self._score_reward = finite(score_reward, "score_reward")
        self._random = random.Random()
        self._game: Game | None = None
        self.metadata = {
            "name": f"{encoding.rules.spec.name}_v1",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
            "render_fps": 2,
        }
        taken = self._opponents.levels if self._opponents else {}
        self.possible_agents = [f"player_{n}" for n in range(encoding.rules.players) if n not in taken]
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
        self._seed = self._random.getrandbits(48) if seed is None else int(seed) % SEEDS
        self._game = Game(rules, self._seed)
        self._decisions = 0
        if self._opponents:
            self._opponents.play(self._game, self._seed, self._decisions)
        self._skip_agent_selection = None
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._report(self._game, self._game.scores)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        if agent not in self.possible_agents:
            raise RatzError(f"the agents are {', '.join(self.possible_agents)}, not {quoted(agent)}")
        rows = self._encoding.observations(state_of(self._started()), _seat_of(agent))
        mask = self._mask.copy() if agent == self.agent_selection else np.zeros_like(self._mask)
        return {"observation": rows[0], "action_mask": mask}

    def step(self, action: int | None) -> None:
        game = self._started()
        if not self.agents:
            raise RatzError("the game is over: call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        scores = game.scores
        play_code(game, self._encoding.rules.codes[self._encoding.move(game, action, self._mask)])
        self._decisions += 1
        if self._opponents:
            self._opponents.play(game, self._seed, self._decisions)
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._report(game, scores)
        if self._decisions >= self._max_decisions and not game.is_over:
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

    def _report(self, game: Game, scores_before: list[int]) -> None:
        """Show the agents the position, and reward what has happened since those scores."""
        self._mask: NDArray[np.int8] = self._encoding.masks(state_of(game))[0]
        if (active := f"player_{active_seat(game)}") in self.agents:  # A bot's turn may end the game.
            self.agent_selection = active
        winners, scores = game.winners, game.scores
        shares = self._encoding.rewards(winners)
        self.rewards = {
            agent: shares[seat] + self._score_reward * (scores[seat] - scores_before[seat])
            for agent, seat in zip(self.agents, map(_seat_of, self.agents), strict=True)
        }
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, bool(winners))

    def _started(self) -> Game:
        if self._game is None:
            raise RatzError("call reset() first")
        return self._game


env = raw_env = RatzEnv
