"""A lesson: a fixed amount of self-play, with steps that shrink towards its end."""

import dataclasses
import os

import numpy as np

from ratz.bots.ratzzia.network import Network
from ratz.bots.ratzzia.self_play import DECAY, SelfPlay
from ratz.bots.ratzzia.weight_files import file_name, shipped_network
from ratz.games import rules_for
from ratz.games.ratzzia.board import Board, built_in_board
from ratz.kernels.ratzzia.learning import features

# New boards need large steps. The same steps would shake a trained network out of what it knows.
BOLD_RATE, CAREFUL_RATE, LAST_RATE = 1.1e-3, 6e-4, 1e-5
_FORGETTING = 1.2  # A first lesson's weight decay. It has few positions, and another board to forget.
_FIRST_SECONDS = 16.0
_MEMORY = 1 << 16
_MODEL = "winter"


def first_seconds() -> float:
    """The work of a board's first lesson. The tests shorten it."""
    return float(os.environ.get("RATZ_LESSON_SECONDS") or _FIRST_SECONDS)


class Lesson:
    """It goes on from `start` for `start.seconds_left`, so an unfinished lesson is stored as a network."""

    def __init__(
        self,
        board: Board,
        players: int,
        start: Network,
        length: float,
        rate: float,
        decay: float = DECAY,
        seed: int = 0,
    ) -> None:
        seed ^= int(file_name(board, players)[:8], 16)
        self._play = SelfPlay(rules_for("ratzzia", players, board), start, seed, _MEMORY, decay)
        self._start, self._length, self._rate = start, length, rate

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._start.seconds_left - self._play.seconds)

    @property
    def progress(self) -> float:
        return max(0.0, 1 - self.seconds_left / self._length)

    def step(self) -> None:
        self._play.advance(self._rate + (LAST_RATE - self._rate) * self.progress)

    def network(self) -> Network:
        start, play = self._start, self._play
        return dataclasses.replace(
            play.network().as_stored(),
            games=start.games + play.games,
            seconds=start.seconds + play.seconds,
            seconds_left=self.seconds_left,
        )


def first_lesson(board: Board, players: int, begun: Network | None = None) -> Lesson:
    start = begun or dataclasses.replace(starting_network(board, players), seconds_left=first_seconds())
    return Lesson(board, players, start, first_seconds(), BOLD_RATE, _FORGETTING)


def separate_lesson(board: Board, players: int, seconds: float, seed: int) -> Lesson:
    """A first lesson on other dice, which shows how much of what bots do is the chance of their training."""
    start = dataclasses.replace(starting_network(board, players), seconds_left=seconds)
    return Lesson(board, players, start, seconds, BOLD_RATE, _FORGETTING, seed)


def starting_network(board: Board, players: int) -> Network:
    """A shipped network, with each column taken for the one that is most like it. It learns far sooner."""
    model, setup = built_in_board(_MODEL), rules_for("ratzzia", players, board).setup[0]
    source = np.arange(features.ROWS)
    for index, column in enumerate(board.columns):
        alike = [at for at, other in enumerate(model.columns) if other.power == column.power]
        height = len(column.spaces_at(players))
        like = min(
            alike, key=lambda at: (abs(len(model.columns[at].spaces_at(players)) - height), at != index)
        )
        for block in features.COLUMN_BLOCKS:
            source[block[index]] = block[like]
    rows = features.rows_in_use(setup)
    return Network(rows, shipped_network(model, players).table(source[rows]))
