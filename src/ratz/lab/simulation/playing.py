"""Plays a job's games: inside a kernel when it has all the bots, and else move by move in Python."""

import random
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ratz.bots.interface import Player
from ratz.core.checks import whole_number
from ratz.core.engine import setup_of, state_of, word_of
from ratz.core.errors import IllegalMove
from ratz.core.game import Game
from ratz.core.text import quoted
from ratz.kernels.runtime.rows import Rows, bot_seed
from ratz.lab.limits import MOST_GAMES
from ratz.lab.simulation.bot_error import BotError
from ratz.lab.simulation.job import Job

_CACHE_LINES = 256
_GLOBALS_IN_USE = threading.RLock()


def is_compiled(job: Job) -> bool:
    return job.spec.batch is not None and set(job.names) <= set(job.spec.part("batch").LEVELS)


def play_game(job: Job, number: int) -> Game:
    """One game of the job again, with all its moves."""
    number = whole_number("the game's number", number, 0, MOST_GAMES)
    (game,) = play_games(job, job.rows(range(number, number + 1)))
    return game


def play_games(job: Job, rows: Rows) -> Iterator[Game]:
    """Fill in each row, and yield its game."""
    if not is_compiled(job):
        yield from play_in_python(job, rows)
        return
    for index, row in enumerate(rows):
        trace = run_kernel(job, rows[index : index + 1], trace_size=job.max_steps)
        game = job.new_game(int(row["seed"]), int(row["shift"]))
        decisions = 0
        while (ply := decisions + game.throws) < row["steps"]:
            game.play(word_of(game, int(trace[ply])))
            decisions += 1
        yield game


def run_kernel(job: Job, rows: Rows, trace_size: int = 0) -> NDArray[np.int32]:
    """Fill in each row of a compiled job. Gives the first decisions, up to `trace_size`."""
    # Each game spells out its own loop: Numba can't cache one that takes the rules as an argument.
    kernel, game = job.spec.part("batch"), job.new_game(0, 0)
    levels = [[kernel.LEVELS.index(bot.name) for bot in job.seated(shift)] for shift in range(job.players)]
    # Threads would slow each other down if their states lay in one cache line.
    margin = _CACHE_LINES // state_of(game).itemsize + 1
    states = np.zeros(2 * margin + 1 + job.players, state_of(game).dtype)[margin:]
    for shift in range(job.players):
        states[1 + shift] = state_of(job.new_game(0, shift))[0]
    trace = np.zeros(trace_size, np.int32)
    kernel.play_games(setup_of(game), states, rows, job.key, np.array(levels, np.int64), job.max_steps, trace)
    return trace


def play_in_python(job: Job, rows: Rows) -> Iterator[Game]:
    """Like `play_games`, move by move even where a kernel has all the bots."""
    has_guests = not all(bot.built_in for bot in job.bots)
    with _lending_globals() if has_guests else nullcontext():
        for row in rows:
            if has_guests:
                seed = int(bot_seed(job.key, row["game"], job.players))
                random.seed(seed)
                np.random.seed(seed)
            yield _Match(job, row).play()


@contextmanager
def _lending_globals() -> Iterator[None]:
    """Users' bots may draw on the global generators, and print. Neither must spoil the results."""
    with _GLOBALS_IN_USE, redirect_stdout(sys.stderr):
        python_state, numpy_state = random.getstate(), np.random.get_state()
        try:
            yield
        finally:
            random.setstate(python_state)
            np.random.set_state(numpy_state)


class _Match:
    def __init__(self, job: Job, row: Any) -> None:
        self.job, self.row = job, row
        self.game = job.new_game(int(row["seed"]), int(row["shift"]))
        self.bots = job.seated(int(row["shift"]))

    def play(self) -> Game:
        game, row = self.game, self.row
        players = [self._player(seat) for seat in range(game.players)]
        turns, decisions, previous = 0, 0, None
        while (seat := game.to_move) is not None and decisions + game.throws < self.job.max_steps:
            turns += seat != previous
            previous = seat
            decisions += 1
            if self.bots[seat].built_in:
                game.play(players[seat].choose(game))
            else:
                self._play_guest(seat, players[seat])
        row["steps"], row["turns"] = decisions + game.throws, turns
        row["scores"][: game.players] = game.scores
        row["winners"] = sum(1 << seat for seat in game.winners)
        return game

    def _player(self, seat: int) -> Player:
        bot, seed = self.bots[seat], int(bot_seed(self.job.key, self.row["game"], seat))
        if bot.built_in:
            return self.job.built_in_player(bot.name, seed)
        with self._blaming(seat):
            return bot.make(seed)

    def _play_guest(self, seat: int, player: Player) -> None:
        copy = self.game.at(len(self.game.history))
        with self._blaming(seat):
            move = player.choose(copy)
        if not isinstance(move, str):
            raise self._error(seat, f"returned {quoted(repr(move))} instead of a move")
        try:
            self.game.play(move)
        except IllegalMove as error:
            raise self._error(seat, f"broke the rules: {error}") from None

    @contextmanager
    def _blaming(self, seat: int) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            raise self._error(
                seat, f"raised {type(error).__name__}: {error}", _their_frames(error)
            ) from error

    def _error(self, seat: int, fault: str, frames: str = "") -> BotError:
        return BotError(
            self.bots[seat].name, seat, fault, frames, self.job.seed, int(self.row["game"]), self.game
        )


def _their_frames(error: BaseException) -> str:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
    return "".join(traceback.format_list(frames[-8:]))
