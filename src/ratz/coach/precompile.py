"""Using kernels once, so that they are compiled or loaded now and not in the middle of a turn."""

from collections.abc import Iterable

from ratz import bots, games
from ratz.coach.analysis import analyse
from ratz.coach.rolling_out import rollout
from ratz.core.game import Game

_RANDOM_MOVES = 300


def precompile(
    like: Game, levels: Iterable[str] = (), *, advice: bool = False, playouts: bool = False
) -> None:
    """Try the rules, these bot levels and perhaps the coach, on a new game with the same set-up."""
    game = Game(games.rules_for(like.name, like.players, like.board), seed=1)

    def play(level: str, moves: int) -> None:
        player = bots.bot(level, seed=1)
        for _ in range(moves):
            if not game.is_over:
                game.play(player.choose(game))

    for level in levels:
        play(level, 2)
    if advice:
        analyse(game)
    if playouts:
        rollout(game, plans=1, playouts=1)
    play("random", _RANDOM_MOVES)
    game.events(0)
