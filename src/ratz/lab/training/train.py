"""`ratz.train`: training the bots for each number of players in turn."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from ratz.coach.notebook import html_table
from ratz.core.checks import whole_number
from ratz.core.errors import RatzError
from ratz.core.spec import BoardSource
from ratz.core.text import StrPath
from ratz.games.ratzzia.board import Board
from ratz.kernels.ratzzia.search.workspace import UNITS
from ratz.lab.checks import amount, asked_board, player_counts
from ratz.lab.limits import FEWEST_UNITS, MOST_TRAINING_MINUTES, TRAINING_MINUTES
from ratz.lab.progress import Progress, showing
from ratz.lab.training.trainer import Trained, draft_for, train_network


@dataclass(frozen=True, repr=False)
class Training:
    """What `ratz.train` did. `networks` has an entry for each number of players."""

    board: Board
    networks: list[Trained]

    def __repr__(self) -> str:
        kept = sum(each.is_kept for each in self.networks)
        return f"<Training on {self.board.name}: {kept} of {len(self.networks)} networks kept>"

    def _repr_html_(self) -> str:
        heads = ("Players", "Games so far", "Seconds so far", "Won against the old weights", "Kept in")
        rows = [
            (
                str(each.players),
                f"{each.games:,}",
                f"{each.seconds:,.0f}",
                "–" if each.share is None else f"{each.share:.1%} (even: {1 / each.players:.0%})",
                str(each.file) if each.is_kept else "The old weights stay.",
            )
            for each in self.networks
        ]
        return html_table(f"Training on {self.board.name}", heads, rows)

    def to_text(self) -> str:
        return "\n".join(each.to_text() for each in self.networks)

    def to_data(self) -> dict[str, Any]:
        return {"board": self.board.name, "networks": [each.to_data() for each in self.networks]}


def train(
    board: BoardSource | None = None,
    *,
    players: int | Iterable[int] | None = None,
    minutes: float | None = None,
    fresh: bool = False,
    units: int = UNITS,
    seed: int = 0,
    output: StrPath | None = None,
    progress: Progress | None = None,
    found: Callable[[Trained], object] = lambda trained: None,
) -> Training:
    """Train the Ratzzia bots on a board. The options are those of `ratz train`.

    New weights replace the old ones only if they play at least as well. After an interruption,
    the same call goes on with what was learnt.

    Args:
        board: A built-in board's name, a file, a `Board` or a dict.
        players: One number of players or several; 2 to 5 by default.
        minutes: For all of them together; 5 by default.
        progress: Gets the share that is done and the stage, in place of a bar. It may raise to stop the work.
        found: Called as each number of players is finished.
    """
    board = asked_board(board)
    counts, folder = player_counts(players, board), None if output is None else Path(output)
    if minutes is not None and not amount("minutes", minutes, MOST_TRAINING_MINUTES):
        raise RatzError("training must take more than no time")
    units, seed = whole_number("units", units, FEWEST_UNITS, UNITS), whole_number("seed", seed, 0, 2**128)
    networks = []
    for count, seconds in _share_time(board, counts, minutes, fresh, folder).items():
        with showing(progress) as show:
            tell = partial(_tell, show, count)
            networks.append(
                train_network(
                    board, count, seconds, tell=tell, folder=folder, fresh=fresh, units=units, seed=seed
                )
            )
        found(networks[-1])
    return Training(board, networks)


def _tell(show: Progress, players: int, done: float, stage: str) -> None:
    show(done, f"{players} players: {stage}")


def _share_time(
    board: Board, counts: list[int], minutes: float | None, fresh: bool, folder: Path | None
) -> dict[int, float]:
    """The seconds for each player count. A run that was cut short is finished before another begins."""
    share = 60 * (TRAINING_MINUTES if minutes is None else minutes) / len(counts)
    drafts = {players: None if fresh else draft_for(board, players, folder) for players in counts}
    left = {players: max(draft.seconds_left, 0.01) for players, draft in drafts.items() if draft}
    owed = {n: min(share, left[n]) if minutes and n in left else left.get(n, share) for n in counts}
    return {players: seconds for players, seconds in owed.items() if players >= min(left, default=0)}
