"""What a balance report knows about a board."""

from dataclasses import dataclass
from typing import NamedTuple

from ratz.games.ratzzia.board import Board
from ratz.lab.estimates import Rate, Spread


class Shape(NamedTuple):
    """What the ranges of a good game depend on."""

    players: int
    dice: int
    columns: int  # Without the Safeguard.


def shape_of(board: Board, players: int) -> Shape:
    return Shape(players, board.dice, sum(column.power != "safeguard" for column in board.columns))


@dataclass(frozen=True)
class ColumnFigures:
    id: str
    power: str | None
    paid: Rate  # The share of games in which it pays at least once.
    payouts: float  # A game.
    share: Rate | None  # Of the payouts of all columns but the Safeguard, which has none.
    food: float  # Gained by all players together, a payout.
    moved: float  # Food that its power sacks, steals or passes on, a payout.
    closer_wins: float  # How often the player in whose turn it paid went on to win.
    worse_than: str | None  # A column that beats it in every way.


@dataclass(frozen=True)
class Table:
    """The figures for one number of players."""

    players: int
    dice: int
    games: int
    trainings: int  # The sets of bots that shared the games. With several, intervals allow for training.
    capped: int
    seats: tuple[Rate, ...]  # Of the games that ended, with the luck of the dice taken off.
    turns: Spread  # A player.
    rounds: tuple[tuple[int, int], ...]  # (rounds begun, games that lasted so long)
    columns: tuple[ColumnFigures, ...]
    hunted: Rate  # The share of games with a hunt.
    hunts: float  # A game.
    retrieving: float  # The share of turns.
    empty: float  # The share of turns that begin with no die in any column.
    shared: float  # The share of payouts with dice of several players.
    hand: float  # The mover's own dice off the board, at the start of a turn.
    sausage: float  # The share of all food that columns without a power pay.
    margins: dict[str, float]  # Half the width of the 95% interval, for each of the six above.
    placed: float  # Dice put on columns, a turn with a roll.
    nudging: float  # The share of turns with a roll.
    lead_changes: float  # A game.
    luck_games: int
    stronger_wins: Rate  # One strong bot among weaker ones.
    luck: Rate

    @property
    def fair(self) -> float:
        return 1 / self.players

    def reading(self, figure: str) -> Rate:
        """One of the figures that have a margin."""
        return Rate.around(getattr(self, figure), self.margins[figure])

    @property
    def shares(self) -> dict[str, Rate]:
        return {column.id: column.share for column in self.columns if column.share}

    @property
    def shape(self) -> Shape:
        return Shape(self.players, self.dice, len(self.shares))


@dataclass(frozen=True)
class Study:
    """One board, at each number of players."""

    name: str
    board: Board
    tables: tuple[Table, ...]


def luck_share(stronger_wins: Rate, players: int) -> Rate:
    """The share of games that would have to be a lottery, if the stronger player won all the others."""
    rate, low, high = (
        (1 - wins) / (1 - 1 / players) for wins in (stronger_wins.rate, stronger_wins.high, stronger_wins.low)
    )
    # The stronger player may win less than a fair share. Move the interval then, but keep its width.
    excess = max(0.0, rate - 1)
    return Rate(rate - excess, max(0.0, low - excess), high - excess)
