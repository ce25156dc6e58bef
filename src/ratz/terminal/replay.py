"""Stepping through a game record."""

import itertools

from rich.console import Console

from ratz.core.game import Game
from ratz.core.text import fold
from ratz.terminal import screen

_PROMPT = "Enter: next, b: back, a number: that move, a: all the rest, q: quit> "


class Replay:
    def __init__(self, game: Game, console: Console) -> None:
        self._game = game
        self._console = console
        self._history = game.history
        self._events = {
            ply: list(group) for ply, group in itertools.groupby(game.events(0), lambda e: e["ply"])
        }

    def step_through(self, ply: int = 0) -> None:
        last = len(self._history)
        while True:
            self._show(ply)
            try:
                wish = fold(self._console.input(_PROMPT))
            except EOFError:
                wish = "a"
            if wish in ("a", "all"):
                if ply < last:
                    self.run_to_end(ply)
                return
            if wish in ("q", "quit") or (wish == "" and ply == last):
                return
            if wish.isdecimal():
                ply = min(int(wish[:9]), last)
            elif wish in ("", "n", "next", "b", "back"):
                ply = max(0, ply - 1) if wish.startswith("b") else min(ply + 1, last)

    def run_to_end(self, ply: int = 0) -> None:
        self._console.print()
        for index in range(ply, len(self._history) - 1):
            self._tell(index)
        self._show(len(self._history))

    def _show(self, ply: int) -> None:
        move = f": {self._history[ply - 1]}" if ply else ""
        self._console.print(f"\nMove {ply} of {len(self._history)}{move}", style="bold")
        self._console.print(screen.board(self._game.at(ply)))
        self._tell(ply - 1)

    def _tell(self, index: int) -> None:
        for sentence in screen.story(self._game, self._events.get(index, [])):
            self._console.print(sentence)
