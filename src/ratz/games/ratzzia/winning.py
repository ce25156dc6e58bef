"""Boards that follow every rule of the file, and on which a game can't or may not end."""

from ratz.core.errors import BoardError
from ratz.games.ratzzia.fields import Place
from ratz.games.ratzzia.layout import PLAYER_COUNTS, Board, Column


def why_refused(board: Board, players: int) -> BoardError | None:
    """Why no new game may start on it. Stored games still open, so reading a board doesn't ask this."""
    spaces, dice = len(board.cat_at(players)), players * board.dice
    if spaces <= dice:
        return None
    cause = (
        f"with {players} players it has {spaces} spaces, and the players have only {dice} dice together."
        " It could hold them all without a hunt, and nobody could move again."
        " Shorten it, or give each player more dice"
    )
    return Place("cat").fault("long_cat_row", cause, players=players, spaces=spaces, dice=dice)


def refusals(board: Board) -> list[BoardError]:
    """One for each player count at which the board is refused."""
    return [error for players in PLAYER_COUNTS if (error := why_refused(board, players))]


def why_nobody_wins(board: Board) -> BoardError | None:
    """A warning, if so at some player count. It finds the sure cases only, and a balance report the rest."""
    return next(filter(None, (_obstacle(board, players) for players in PLAYER_COUNTS)), None)


def _obstacle(board: Board, players: int) -> BoardError | None:
    count = f"nobody can win with {players} players"
    dice = players * board.dice
    if any(column.power == "candy" and _height(column, players) <= dice for column in board.columns):
        dice += board.candy_dice
    guards = [
        (_height(column, players), position, column.id)
        for position, column in enumerate(board.columns, 1)
        if column.power == "safeguard" and any(space.die == "=" for space in column.spaces_at(players))
    ]
    spaces, position, word = min(guards)
    if spaces > dice:
        cause = f"{count}: the Safeguard has {spaces} spaces, and only {dice} dice can be in play"
        return Place(word, position).fault("too_few_dice", cause, players=players, spaces=spaces, dice=dice)
    paying = (column for column in board.columns if _height(column, players) <= dice)
    food = sum(board.start_food[:players])
    if food < board.goal and not any(_pays(column, players) for column in paying):
        cause = f"{count}: no column that can be filled pays food, and {food} at the start is below the goal"
        return BoardError(cause, "no_food", {"players": players})
    return None


def _height(column: Column, players: int) -> int:
    return len(column.spaces_at(players))


def _pays(column: Column, players: int) -> bool:
    return bool(column.food or any(space.food for space in column.spaces_at(players)))
