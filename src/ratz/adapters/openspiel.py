"""Importing this module registers every game with OpenSpiel.

`pyspiel.load_game("ratzzia", {"players": 3})` also takes `board` (a name or a file) and `max_decisions`.
"""

import functools
from typing import Any, ClassVar

import numpy as np

from ratz.adapters._encoding import MAX_DECISIONS, Encoding, needing_extra, positive
from ratz.core.engine import play_code, state_of
from ratz.core.errors import IllegalMove, RatzError
from ratz.core.game import Game
from ratz.core.notation import Chance
from ratz.core.spec import GameSpec
from ratz.games import CATALOGUE

with needing_extra("openspiel"):
    import pyspiel
    from open_spiel.python.observation import IIGObserverForPublicInfoGame

__all__: list[str] = []

_MOST_DRAWS_IN_A_ROW = 16
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


@functools.lru_cache(maxsize=256)
def _outcomes(chance: Chance) -> tuple[dict[int, str], list[tuple[int, float]]]:
    """Each outcome's move and probability by action: a throw's place in sorted order, or what is drawn."""
    moves, probabilities = zip(*chance.outcomes(), strict=True)
    actions = range(len(moves)) if chance.word == "dice" else chance.options
    return dict(zip(actions, moves, strict=True)), list(zip(actions, probabilities, strict=True))


def _game_type(spec: GameSpec) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=spec.name,
        long_name=spec.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=spec.max_players,
        min_num_players=spec.min_players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": 2, "max_decisions": MAX_DECISIONS}
        | ({"board": spec.part("boards").DEFAULT} if spec.has_board else {}),
    )


class _SpielGame(pyspiel.Game):  # type: ignore[misc]
    SPEC: ClassVar[GameSpec]

    def __init__(self, params: dict[str, Any] | None = None, encoding: Encoding | None = None) -> None:
        """A copy brings its `encoding`, since the board's file may be gone or changed."""
        kind = _game_type(self.SPEC)
        given = kind.parameter_specification | (params or {})
        if (board := given.get("board")) == "":  # Earlier releases serialised their default board so.
            board = self.SPEC.part("boards").FORMER_DEFAULT
        encoding = encoding or Encoding.of(self.SPEC.name, given["players"], board)
        limit = positive(given["max_decisions"], "max_decisions")
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.actions,
            max_chance_outcomes=encoding.rules.most_outcomes,
            num_players=encoding.rules.players,
            min_utility=-1 / (encoding.rules.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            # OpenSpiel bounds chance moves by this too, and one decision can bring a chain of them.
            max_game_length=limit + _MOST_DRAWS_IN_A_ROW,
        )
        super().__init__(kind, info, params or {})
        self.encoding, self.limit = encoding, limit

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(), self.encoding)

    def __deepcopy__(self, memo: object) -> "_SpielGame":
        return self

    def new_initial_state(self, position: str | None = None) -> "_SpielState":
        return _SpielState(self, position)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            if params:
                raise RatzError(f"observations take no parameters, but got {params}")
            return _Observer(self.encoding)
        return IIGObserverForPublicInfoGame(iig_obs_type, params)


class _SpielState(pyspiel.State):  # type: ignore[misc]
    """`ratz_game` is the position as a Ratz game with manual dice."""

    def __init__(self, game: _SpielGame, position: str | None = None) -> None:
        super().__init__(game)
        self.ratz_game = Game(game.encoding.rules_from(position), seed=None)
        self._game, self._encoding, self._position = game, game.encoding, position
        self._decisions_left = game.limit
        self._settle()

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (self._game, self.history(), self._position)

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def _settle(self) -> None:
        """OpenSpiel asks who is to move several times a step, so work it out once."""
        game = self.ratz_game
        self._mask = self._encoding.masks(state_of(game))[0]
        if game.is_chance:
            self._player = _CHANCE
        elif self._decisions_left == 0 or game.is_over:
            self._player = _TERMINAL
        else:
            self._player = int(state_of(game)["active"][0])

    def current_player(self) -> int:
        return self._player

    def is_terminal(self) -> bool:
        return self._player == _TERMINAL

    def returns(self) -> list[float]:
        return self._encoding.rewards(self.ratz_game.winners)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        chance = self.ratz_game.chance
        return _outcomes(chance)[1].copy() if chance else []

    def _legal_actions(self, player: int) -> list[int]:
        actions: list[int] = self._mask.nonzero()[0].tolist()
        return actions

    def _apply_action(self, action: int) -> None:
        game, move = self.ratz_game, self._move(action)
        if game.is_chance:
            game.play(move)
        else:
            play_code(game, self._encoding.rules.codes[move])
            self._decisions_left -= 1
        self._settle()

    def _action_to_string(self, player: int, action: int) -> str:
        try:
            return self._move(action)
        except IllegalMove:
            return f"action {action}"

    def _move(self, action: int) -> str:
        game = self.ratz_game
        if self.is_terminal():
            raise IllegalMove("the game is over")
        if chance := game.chance:
            if action not in (moves := _outcomes(chance)[0]):
                raise IllegalMove(f"{action} is not a possible chance outcome")
            return moves[action]
        return self._encoding.move(game, action, self._mask)

    def __str__(self) -> str:
        view = self.ratz_game.view()
        return "\n".join(f"{key}: {value}" for key, value in view.items() if key not in ("board", "outlook"))


def _replayed(game: _SpielGame, actions: list[int], position: str | None = None) -> _SpielState:
    state = game.new_initial_state(position)
    for action in actions:
        state.apply_action(action)
    return state


class _Observer:
    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        self.tensor = np.zeros(encoding.observation_size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: _SpielState, player: int) -> None:
        self.tensor[:] = self._encoding.observations(state_of(state.ratz_game), player)[0]

    def string_from(self, state: _SpielState, player: int) -> str:
        return str(state)


for _spec in CATALOGUE.values():
    # OpenSpiel takes a class for each game, and pickle finds it here by its name.
    _name = f"_{_spec.name.capitalize()}"
    globals()[_name] = type(_name, (_SpielGame,), {"SPEC": _spec, "__module__": __name__})
    pyspiel.register_game(_game_type(_spec), globals()[_name])
