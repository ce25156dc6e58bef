"""Built-in bots in the seats that no agent takes."""

from collections.abc import Sequence
from dataclasses import dataclass

from ratz.bots import Bot
from ratz.core.errors import RatzError
from ratz.core.game import Game
from ratz.core.text import quoted


@dataclass(frozen=True)
class Opponents:
    """They keep nothing between turns, so a game goes the same way in a copy and in any row of a batch."""

    levels: dict[int, str]  # By seat.

    def play(self, game: Game, seed: int, decisions: int) -> None:
        """Play until an agent is to move or the game is over. The two numbers seed the bots."""
        bots: dict[int, Bot] = {}
        while (seat := game.to_move) is not None and seat in self.levels:
            if seat not in bots:
                bots[seat] = Bot(self.levels[seat], (decisions * game.players + seat) << 64 | seed)
            game.play(bots[seat].choose(game))


def opponents_for(bots: Sequence[str | None] | None, players: int) -> Opponents | None:
    if bots is None:
        return None
    if not isinstance(bots, list | tuple) or len(bots) != players or None not in bots:
        example = [None] + ["easy"] * (players - 1)
        raise RatzError(
            f"bots needs a level or None for each of the {players} seats, and at least one None"
            f" for an agent, as in {example}, not {quoted(bots)}"
        )
    return Opponents({seat: Bot(level).level for seat, level in enumerate(bots) if level is not None})
