"""A `Game` as bots, adapters and tables need it: its kernel's arrays and codes. Not for users."""

import numpy as np

from ratz.core.game import Game
from ratz.core.rules import Block, Rules
from ratz.core.spec import GameSpec


def spec_of(game: Game) -> GameSpec:
    return game._rules.spec


def rules_of(game: Game) -> Rules:
    return game._rules


def setup_of(game: Game) -> Block:
    return game._setup


def state_of(game: Game) -> Block:
    """The live position, not a copy: read it only."""
    return game._state


def game_in(rules: Rules, state: Block, seed: int) -> Game:
    """A game without a past, at a copy of a position with a decision. It is for bots, and has no record."""
    game = Game(rules, None)
    game._checkpoints = [state.tobytes()]
    game._rewind(0)
    game._seed, game._chance_due = np.uint64(seed), False
    return game


def active_seat(game: Game) -> int:
    """Whose turn it is, also while chance is due."""
    return int(game._state["active"][0])


def word_of(game: Game, code: int) -> str:
    """A kernel's move in the notation."""
    return game._rules.words[int(code)]


def play_code(game: Game, code: int) -> None:
    """Like `Game.play`, for a move that is known to be legal."""
    game._play_code(code)


def can_take_back(game: Game) -> bool:
    """Whether players may undo the last move: a decision by the seat that is still to move."""
    seat, history = game.to_move, game._history
    if seat is None or not history or game._is_chance_move(history[-1]):
        return False
    before, _ = game._state_at(len(history) - 1)
    return int(before["active"][0]) == seat
