"""A game at the keyboard: people take turns with bots, and every move is saved."""

import os
import shlex
import time
from pathlib import Path

from rich.console import Console
from rich.text import Text

from ratz import bots, coach
from ratz.core.engine import can_take_back
from ratz.core.errors import STUCK, IllegalMove, RatzError
from ratz.core.folders import data_folder
from ratz.core.game import Game
from ratz.core.text import fold, printable
from ratz.terminal import screen
from ratz.terminal.hints import hints
from ratz.terminal.style import preparing, seat_labels, seat_of

_PAUSE_SECONDS = 0.5
_HELP = """\
Type a move's number or the move itself. Enter plays the only move, if there is just one.
  moves      list every legal move
  hint       ask the coach; 'hint 3' for three plans, 'hint MOVE' about that move
  chances    show or hide the bar of win chances
  undo       take back a move of this turn (never a throw, unless you typed it in)
  position   print the position as one line, for 'ratz analyse' or 'ratz play --position'
  save FILE  write the game record
  quit       stop; the game can be resumed"""


def new_save_path(game: Game) -> Path:
    return data_folder() / "games" / f"{game.name}-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.ratz"


def _contents(path: Path) -> bytes | None:
    return path.read_bytes() if os.path.isfile(path) else None


class _Leave(Exception):
    """The player wants to stop."""


class TerminalGame:
    def __init__(self, game: Game, console: Console, path: Path, seed: int | None, chances: bool) -> None:
        self._game = game
        self._console = console
        self._path = path
        self._replaceable = {path.resolve()}
        self._chances = chances
        self._saved = True
        self._left = _contents(path)
        self._typed_dice = game.to_record().typed
        self._bots = {
            number: bots.bot(level, None if seed is None else seed + number)
            for number in range(game.players)
            if (level := seat_of(game, number).level)
        }

    def run(self) -> None:
        """Play until the game ends or the players leave. Ctrl-C is passed on, with the game saved."""
        try:
            self._save()
        except OSError as error:
            advice = "Name another place with `ratz play --save FILE`, or set RATZ_DATA_DIR"
            raise RatzError(f"can't keep the game in {self._path}: {error.strerror}. {advice}") from error
        self._console.print("Type 'help' for the commands.", style="dim")
        try:
            while not (self._game.is_over or self._game.is_stuck):
                self._take_turn()
            self._console.print(screen.board(self._game))
            if self._game.is_stuck:
                self._console.print(STUCK, style="red")
        except (_Leave, EOFError):
            pass
        finally:
            self._say_goodbye()

    def _take_turn(self) -> None:
        seat = self._game.to_move
        if seat is not None and seat in self._bots:
            self._game.play(self._bots[seat].choose(self._game))
            self._report(_PAUSE_SECONDS if self._console.is_terminal else 0)
            return
        self._show()
        while not self._obey(self._ask()):
            pass

    def _show(self) -> None:
        chance = self._game.chance
        if not chance or chance.word != "dice":
            self._console.print("", screen.board(self._game))
        if self._chances:
            with preparing():
                chances = coach.win_chances(self._game)
            self._console.print(screen.chances_bar(chances))
        if not chance:
            self._console.print("", screen.menu(self._game))

    def _ask(self) -> str:
        if chance := self._game.chance:
            prompt = Text(
                screen.look(self._game).PROMPTS.get(chance.word, f"Type the {chance.count} you threw")
            )
        else:
            prompt = seat_labels(self._game)[self._game.to_move or 0]
        return self._console.input(prompt + Text("> ")).strip().lstrip("\ufeff")

    def _obey(self, line: str) -> bool:
        """Act on a typed line, and say whether the board must be drawn again."""
        word, _, rest = line.partition(" ")
        try:
            return self._command(fold(word), rest.strip(), line)
        except (RatzError, OSError) as error:
            self._console.print(printable(str(error)), style="red")
            return False

    def _command(self, word: str, rest: str, line: str) -> bool:
        match word:
            case "quit" | "q" | "exit":
                raise _Leave
            case "help" | "?":
                self._console.print(_HELP)
            case "moves":
                self._console.print(screen.menu(self._game, whole=True))
            case "hint":
                with preparing():
                    lines = list(hints(self._game, rest))
                self._console.print(*lines, sep="\n")
            case "position":
                self._console.print(self._game.position, soft_wrap=True)
            case "save":
                self._save_as(Path(os.path.expanduser(rest.strip("\"'"))) if rest else self._path)
            case "chances":
                self._chances = not self._chances
                return True
            case "undo":
                self._undo()
                self._keep()
                return True
            case _:
                self._game.play(self._as_move(line))
                self._report(0)
                return True
        return False

    def _save_as(self, path: Path) -> None:
        is_foreign = path.resolve() not in self._replaceable
        self._replaceable.add(path.resolve())
        if is_foreign and path.is_file() and path.stat().st_size:
            raise RatzError(f"{path} exists: to replace it, give the same command again")
        self._game.save(path)
        if not self._saved or path.resolve() == self._path.resolve():
            self._path, self._left, self._saved = path, _contents(path), True
        self._console.print(f"Saved as {printable(str(path))}.", soft_wrap=True)

    def _as_move(self, line: str) -> str:
        if chance := self._game.chance:
            if not line[:1].isdigit():
                return line
            numbers = line.replace(",", " ")
            return f"dice {' '.join(numbers)}" if chance.word == "dice" else f"{chance.word} {numbers}"
        moves = screen.numbered_moves(self._game)
        if not line and len(moves) == 1:
            return moves[0]
        if line and not line.isdecimal():
            return line
        if not 1 <= int(line[:9] or 0) <= len(moves):
            raise IllegalMove(f"choose a move from 1 to {len(moves)}, or type 'help'")
        return moves[int(line[:9]) - 1]

    def _undo(self) -> None:
        game = self._game
        if self._typed_dice:
            game.undo()
            while game.to_move in self._bots and game.history:  # Or the bot would only move again.
                game.undo()
        elif can_take_back(game):
            game.undo()
        else:
            raise IllegalMove("undo works within a turn, and never back past a throw")

    def _report(self, pause: float) -> None:
        self._keep()  # First, since Ctrl-C most often comes during a pause.
        for sentence in screen.story(self._game, self._game.events()):
            self._console.print(sentence)
            time.sleep(pause)

    def _save(self) -> None:
        if _contents(self._path) not in (self._left, None):  # Another terminal plays there too.
            self._path = new_save_path(self._game)
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._game.save(self._path)
        self._left = _contents(self._path)

    def _keep(self) -> None:
        try:
            self._save()
        except OSError as error:
            if self._saved:
                self._console.print(printable(f"Can't save ({error}). Try 'save FILE'."), style="red")
            self._saved = False
        else:
            self._saved = True

    def _say_goodbye(self) -> None:
        if self._saved:
            path = printable(shlex.quote(str(self._path)))
            action = "Was it luck? ratz review" if self._game.is_over else "To go on: ratz play"
            if self._game.is_stuck:
                action = "To look back: ratz replay"
            self._console.print(f"\nSaved. {action} {path}", soft_wrap=True)
        else:
            self._console.print("\nThe last moves could not be saved.", style="red")
