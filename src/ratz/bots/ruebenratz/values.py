"""What Rübenratz positions and moves are worth."""

import functools
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ratz.bots.interface import Option, final_shares
from ratz.bots.ruebenratz.solution import shipped_table
from ratz.core.engine import setup_of, state_of, word_of
from ratz.core.game import Game
from ratz.kernels.ruebenratz.rules import state as r
from ratz.kernels.ruebenratz.search import entry, habits
from ratz.kernels.ruebenratz.search.standings import standings

# Turns searched with three or four players. A fourth takes 15 times as long and gains almost nothing.
DEPTH = 3

# Chances that agree to this many places differ only by rounding.
_PLACES = 9
_CACHED_TURNS = 1024
_DECIDING = ("yellow", "stalk", "carrots_left", "active", "rabbits", "scores")


def is_exact(game: Game) -> bool:
    return game.players == 2


def rank_moves(game: Game) -> list[Option]:
    """Every legal move, best first. Among equals, going for the stalk leads: decided games must still end."""
    if is_flipping(game):
        return _rank_flips(game)
    seat, direct = state_of(game)["active"][0], habit(game, habits.MEDIUM, 0)
    options = [Option(move, chances, (move,)) for move, chances in move_values(game).items()]
    return sorted(options, key=lambda option: (-option.chances[seat], option.move != direct))


def win_chances(game: Game) -> list[float]:
    """Each seat's chance to win. At a chance point, the mean over all that can happen."""
    if game.is_over:
        return final_shares(game)
    if not game.is_chance:
        return list(rank_moves(game)[0].chances)
    moves, odds = zip(*game.chance_outcomes(), strict=True)
    chances: list[float] = np.dot(odds, [win_chances(_after(game, move)) for move in moves]).tolist()
    return chances


def move_values(game: Game, depth: int | None = None) -> dict[str, list[float]]:
    """Each seat's chance after each throw, hop or `end`: the best that we know, or by a search this deep."""
    turn = _turn(game.players, _turn_key(state_of(game)), depth)
    moves = game.legal_moves
    values = np.zeros((len(moves), r.MAX_PLAYERS))
    entry.fill_move_values(setup_of(game), state_of(game), turn, values)
    return dict(zip(moves, values[:, : game.players].round(_PLACES).tolist(), strict=True))


def habit(game: Game, level: int, seed: int) -> str:
    return word_of(game, entry.habit(setup_of(game), state_of(game), level, seed))


def is_flipping(game: Game) -> bool:
    return bool(state_of(game)["phase"][0] == r.FLIPPING)


def _rank_flips(game: Game) -> list[Option]:
    """Cards from which the ring looks the same, either way round, share one value."""
    ring = f"{int(state_of(game)['yellow'][0]):0{r.SQUARES}b}"[::-1]
    chances: dict[str, list[float]] = {}
    options = []
    for move in game.legal_moves:
        square = int(move.split()[1])
        others = ring[square + 1 :] + ring[:square]
        look = min(others, others[::-1])
        if look not in chances:
            chances[look] = win_chances(_after(game.at(0), move))
        options.append(Option(move, chances[look], (move,)))
    return sorted(options, key=lambda option: -round(option.chances[0], _PLACES))


def _after(game: Game, move: str) -> Game:
    following = game.copy()
    following.play(move)
    return following


def _turn_key(state: NDArray[Any]) -> bytes:
    """The state without what changes during a turn, so that all its decisions share one solution."""
    key = np.zeros(1, r.STATE)
    for name in _DECIDING:
        key[name] = state[name]
    key["rabbits"][0, state["active"][0]] = 0
    return key.tobytes()


@functools.lru_cache(maxsize=_CACHED_TURNS)
def _turn(players: int, key: bytes, depth: int | None) -> NDArray[Any]:
    setup, state = np.array([(players,)], r.SETUP), np.frombuffer(bytearray(key), r.STATE)
    carrots = int(state["carrots_left"][0] + state["scores"].sum())
    if depth is None and players == 2:
        # A short game is the solved one in which both players have taken equally many of the other carrots.
        state["scores"][0, :2] += (r.CARROTS - carrots) // 2
        return entry.solved_turn(setup, state, shipped_table())
    return entry.searched_turn(setup, state, standings(players, carrots), depth or DEPTH)
