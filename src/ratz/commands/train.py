"""`ratz train`: teach the Ratzzia bots a board."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ratz.commands._boards import board_from
from ratz.commands._shared import ending_gently, json_option
from ratz.core.progress import STARTING, progress_bar
from ratz.core.text import printable

if TYPE_CHECKING:
    from ratz.games.ratzzia.board import Board
    from ratz.lab.training.trainer import Trained

DEFAULT_MINUTES = 5.0
MAX_MINUTES = 30 * 24 * 60


@click.command("train")
@click.option(
    "--board", "board_file", metavar="NAME|FILE", help="winter, pantry or a file.  [default: pantry]"
)
@click.option(
    "--players", "counts", type=click.IntRange(2, 5), multiple=True, help="May be repeated.  [default: all]"
)
@click.option(
    "--minutes",
    type=click.FloatRange(0, MAX_MINUTES, min_open=True),
    help="For all player counts together.  [default: 5, or what an interrupted run had left]",
)
@click.option("--fresh", is_flag=True, help="Start from rules of thumb, not from earlier weights.")
@click.option("--units", type=click.IntRange(8, 128), default=128, show_default=True, help="Hidden units.")
@click.option("--seed", type=click.IntRange(min=0), default=0, help="For the dice of self-play.")
@click.option(
    "--output",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder for the weights.  [default: the one where the bots look]",
)
@json_option
def command(
    board_file: str | None,
    counts: tuple[int, ...],
    minutes: float | None,
    fresh: bool,
    units: int,
    seed: int,
    folder: Path | None,
    as_json: bool,
) -> None:
    """Train the Ratzzia bots on a board for longer than they do by themselves.

    New weights replace the old ones only if they play at least as well.
    Ctrl-C keeps what has been learnt, and the same command goes on from there.
    """
    from ratz.games.ratzzia.board import default_board

    board = default_board() if board_file is None else board_from(board_file)
    reports = []
    try:
        with ending_gently():
            shares = _share_time(board, sorted(set(counts or range(2, 6))), minutes, fresh, folder)
            for players, seconds in shares.items():
                reports.append(
                    _train(board, players, seconds, fresh=fresh, folder=folder, units=units, seed=seed)
                )
                if not as_json:
                    click.echo(_describe(reports[-1]))
    except KeyboardInterrupt:
        without = ", without --fresh," * fresh
        click.echo(f"\nStopped, and what was learnt is kept. Run this again{without} to go on.", err=True)
        raise
    if as_json:
        click.echo(
            json.dumps({"board": board.name, "networks": [each.to_data() for each in reports]}, indent=2)
        )
    elif folder is None and any(each.is_kept for each in reports):
        click.echo(f"The bots now use these weights on the board “{board.name}”.")


def _share_time(
    board: Board, counts: list[int], minutes: float | None, fresh: bool, folder: Path | None
) -> dict[int, float]:
    """The seconds for each player count. A run that was cut short is finished before another begins."""
    from ratz.lab.training.trainer import draft_for

    share = 60 * (DEFAULT_MINUTES if minutes is None else minutes) / len(counts)
    drafts = {players: None if fresh else draft_for(board, players, folder) for players in counts}
    left = {players: max(draft.seconds_left, 0.01) for players, draft in drafts.items() if draft}
    owed = {n: min(share, left[n]) if minutes and n in left else left.get(n, share) for n in counts}
    return {players: seconds for players, seconds in owed.items() if players >= min(left, default=0)}


def _train(board: Board, players: int, seconds: float, **options: Any) -> Trained:
    from ratz.lab.training.trainer import train

    with progress_bar(STARTING) as show:
        return train(
            board,
            players,
            seconds,
            tell=lambda part, text: show(part, f"{players} players: {text}"),
            **options,
        )


def _describe(trained: Trained) -> str:
    text = f"{trained.players} players: {trained.games:,} games in {trained.seconds:,.0f} s so far."
    if trained.share is not None:
        text += f" The new weights won {trained.share:.1%} against the old (even: {1 / trained.players:.0%})."
    return (
        f"{text} They are in {printable(str(trained.file))}."
        if trained.is_kept
        else f"{text} The old ones stay."
    )
