"""What players at a table may take back. `Game.undo` itself allows anything."""

from ratz.core.game import Game

_FINAL_EVENTS = ("dice", "stalk", "turn", "over")


def can_take_back(game: Game) -> bool:
    """Whether the last move was a decision in the present turn, with no throw after it."""
    last = len(game.history) - 1
    return last >= 0 and not any(event["type"] in _FINAL_EVENTS for event in game.events(last))
