"""`ratz replay`: step through a game record."""

from pathlib import Path

import click


@click.command()
@click.argument("record", type=click.Path(path_type=Path))
@click.option("--move", type=click.IntRange(min=0), default=0, help="Start after this many moves.")
@click.option("--all", "whole", is_flag=True, help="Tell the game to its end without stopping.")
def command(record: Path, move: int, whole: bool) -> None:
    """Step through a game record, and play on from any of its moves."""
    from ratz.coach.precompile import precompile
    from ratz.games import load
    from ratz.terminal.play import TerminalGame, new_save_path
    from ratz.terminal.replay import Replay
    from ratz.terminal.screen import heading
    from ratz.terminal.style import new_console, preparing

    console = new_console()
    with preparing():
        game = load(record)
        game.at(move)  # Refuses a move that the record doesn't have.
        replay = Replay(game, console)
    for line in heading(game):
        console.print(line)
    if whole:
        replay.run_to_end(move)
    elif played := replay.step_through(move):
        with preparing():
            precompile(played, {seat.level for seat in played.seats if seat.level})
        TerminalGame(played, console, new_save_path(played), seed=None, chances=False).run()
