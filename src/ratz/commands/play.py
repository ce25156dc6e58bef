"""`ratz play`: a game in the terminal."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ratz.commands._house_rules import TakingHouseRules
from ratz.commands._shared import board_option
from ratz.core.errors import RatzError
from ratz.core.positions import Reader
from ratz.core.record import Seat
from ratz.core.text import fold, quoted, read_text

if TYPE_CHECKING:
    from ratz.core.game import Game

_FILE = click.Path(path_type=Path, dir_okay=False)
_LONGEST_NAME = 40


@click.command(cls=TakingHouseRules)
@click.argument("game", required=False, metavar="[GAME_OR_RECORD]")
@click.option("--seats", help="Names and bot levels in order of play, such as Mia,Opa,easy.")
@click.option("--players", type=int, help="How many play. Medium bots fill the rest.  [default: 2]")
@board_option
@click.option("--position", metavar="TEXT", help="Start there. It names the game and how many play.")
@click.option("--seed", type=int, help="The same seed and moves give the same dice.")
@click.option("--real-dice", is_flag=True, help="Throw your own dice and type in the faces.")
@click.option("--chances", is_flag=True, help="Show a bar of win chances.")
@click.option("--save", type=_FILE, help="Where to keep the game.  [default: in your data folder]")
def command(
    game: str | None,
    seats: str | None,
    players: int | None,
    board: str | None,
    position: str | None,
    seed: int | None,
    real_dice: bool,
    chances: bool,
    save: Path | None,
    **house_rules: Any,
) -> None:
    """Play in the terminal: ruebenratz, ratzzia, or a saved record to go on with."""
    from ratz import games
    from ratz.coach.precompile import precompile
    from ratz.terminal.play import TerminalGame, new_save_path
    from ratz.terminal.screen import heading
    from ratz.terminal.style import new_console, preparing

    console = new_console()
    if position is not None:
        named = games.spec_in(position).name
        game, players = game or named, Reader(position).players if players is None else players
    game = game or _ask_for_game()
    if game is None:
        return
    resuming = _is_record(game)
    if resuming and position is not None:
        raise RatzError("a saved game goes on where it stopped: leave out the record or --position")
    if resuming and (players or board or real_dice or {seed, *house_rules.values()} != {None}):
        raise RatzError(
            "a saved game keeps its players, board, house rules and dice: leave those options out"
        )
    if save and save.is_file() and not (resuming and save.samefile(game)):
        raise RatzError(f"{save} exists: go on with it by 'ratz play {save}', or choose another name")
    in_place = False
    with preparing():
        if resuming:
            played = games.load(game)
            in_place = _loses_nothing(played, game)
            chosen = _read_seats(seats, played.players) if seats else None
        else:
            chosen = _read_seats(seats, players)
            count = len(chosen) if players is None else players
            played = games.new(
                game, count, seed, board=board, dice="manual" if real_dice else "auto", position=position,
                **house_rules,
            )  # fmt: skip
        if chosen:
            played.seats = chosen + [Seat(level="medium")] * (played.players - len(chosen))
        precompile(played, {seat.level for seat in played.seats if seat.level})
    path = save or (Path(game) if in_place else new_save_path(played))
    for line in heading(played):
        console.print(line)
    TerminalGame(played, console, path, seed, chances).run()


def _ask_for_game() -> str | None:
    from ratz.games import CATALOGUE, spec_for

    numbered = {str(number): name for number, name in enumerate(CATALOGUE, 1)}
    menu = "  ".join(f"{number}) {CATALOGUE[name].title}" for number, name in numbered.items())
    while True:
        try:
            answer = input(f"{menu}\nWhich game? ").strip()
            return None if fold(answer) in ("q", "quit") else spec_for(numbered.get(answer, answer)).name
        except EOFError:
            return None
        except RatzError as error:
            click.echo(error)


def _is_record(word: str) -> bool:
    from ratz.games import spec_for

    try:
        spec_for(word)
    except RatzError:
        if os.path.exists(word) or "." in word or os.sep in word:
            return True
        raise
    return False


def _read_seats(text: str | None, players: int | None) -> list[Seat]:
    from ratz.bots import LEVELS

    names = [name.strip() for name in (text or "").split(",") if name.strip()]
    for name in names:
        if len(name) > _LONGEST_NAME:
            raise RatzError(f"the name {quoted(name)} is longer than {_LONGEST_NAME} characters")
    if players is not None and len(names) > players:
        raise RatzError(f"--seats names {len(names)} players, but the game has {players}")
    seats = [Seat(level=fold(name)) if fold(name) in LEVELS else Seat(name) for name in names] or [Seat()]
    return seats if len(seats) > 1 else [*seats, Seat(level="medium")]


def _loses_nothing(game: "Game", file: str) -> bool:
    """Saving over a record would lose the proof of checkable dice, and any notes or mail around it."""
    from ratz.core.record.reading import MAX_RECORD_BYTES
    from ratz.core.record.writing import format_record

    record = game.to_record()
    words = set(read_text(file, MAX_RECORD_BYTES).split()) - set(format_record(record).split())
    return not record.fairness and all(word.isdigit() for word in words)  # The format's number may differ.
