"""Sums what happens on a board over many games, and turns the sums into figures."""

import functools
import operator
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self, cast

import numpy as np
from numpy.typing import NDArray

from ratz.core.engine import rules_of
from ratz.core.game import Game
from ratz.core.rules import Rules
from ratz.games.ratzzia.board import Board
from ratz.kernels.ratzzia.rules.state import STATE
from ratz.kernels.ratzzia.rules.tally import TALLY, tally_game
from ratz.kernels.runtime.log import new_log
from ratz.kernels.runtime.rows import Rows
from ratz.lab.balance.figures import ColumnFigures, Table, luck_share
from ratz.lab.balance.worse_columns import worse_columns
from ratz.lab.estimates import Rate, Z, across_trainings, rate_of, spread_of
from ratz.lab.simulation.job import Job
from ratz.lab.simulation.playing import play_in_python
from ratz.lab.simulation.totals import Totals

# The figures that are one count over another.
_RATIOS = {
    "hunts": ("hunts", "games"),
    "retrieving": ("retrievals", "turns"),
    "empty": ("empty", "turns"),
    "shared": ("shared", "all_payouts"),
    "hand": ("hand", "turns"),
    "sausage": ("sausage_food", "all_food"),
}
# The same for each column.
_SHARE = ("payouts", "other_payouts")


@dataclass(frozen=True)
class Census:
    totals: Totals
    sums: dict[str, NDArray[np.int64]]

    def __add__(self, other: Self) -> Self:
        sums = {name: value + other.sums[name] for name, value in self.sums.items()}
        return type(self)(self.totals + other.totals, sums)


class Sample(NamedTuple):
    """The games of one training: between equal bots, and with the first bot the stronger one."""

    even: Census
    uneven: Totals


def take_census(job: Job, numbers: range) -> Census:
    rows = job.rows(numbers)
    tallies, luck = zip(*((tally_of(g), job.luck_of(g)) for g in play_in_python(job, rows)), strict=True)
    board = cast(Board, job.board)
    return census_of(board, Totals.of(rows, job.players, np.array(luck)), rows, np.concatenate(tallies))


def census_of(board: Board, totals: Totals, rows: Rows, tallies: NDArray[Any]) -> Census:
    """From each game's row and its tally."""
    plain = [at for at, column in enumerate(board.columns) if column.power is None]
    others = [at for at, column in enumerate(board.columns) if column.power != "safeguard"]
    payouts = tallies["payouts"]
    won = rows["winners"][:, None] >> np.arange(payouts.shape[2]) & 1
    by_game = {name: tallies[name] for name in TALLY.names or ()} | {
        "games": np.ones(len(rows), np.int64),
        "payouts": payouts.sum(axis=2),
        "all_payouts": payouts.sum(axis=(1, 2)),
        "other_payouts": payouts[:, others].sum(axis=(1, 2))[:, None],
        "sausage_food": tallies["food"][:, plain].sum(axis=1),
        "all_food": tallies["food"].sum(axis=1),
        "paid": payouts.any(axis=2),
        "winners_payouts": (payouts * won[:, None, :]).sum(axis=2),
        "hunted": tallies["hunts"] > 0,
    }
    sums = {name: values.sum(axis=0, dtype=np.int64) for name, values in by_game.items()}
    for part, whole in (*_RATIOS.values(), _SHARE):
        above, below = np.broadcast_arrays(by_game[part], by_game[whole])
        sums[f"{part}/{whole}"] = np.sum(
            [above * above, above * below, below * below], axis=1, dtype=np.int64
        )
    return Census(totals, sums)


def tally_of(game: Game) -> NDArray[Any]:
    rules = rules_of(game)
    return tally(rules, np.array([rules.codes[move] for move in game.history], np.int32))


def tally(rules: Rules, moves: NDArray[np.int32]) -> NDArray[Any]:
    counts = np.zeros(1, TALLY)
    tally_game(rules.setup, rules.first_state.copy(), moves, new_log(STATE), counts)
    return counts


def table_of(board: Board, samples: Sequence[Sample]) -> Table:
    """The figures of all games together, with intervals as wide as the trainings' differences ask."""
    evens, unevens = zip(*samples, strict=True)
    whole = _table(board, functools.reduce(operator.add, evens), functools.reduce(operator.add, unevens))
    parts = [_table(board, *sample) for sample in samples]

    def widened(read: Callable[..., Any], *key: object) -> Rate:
        return across_trainings(read(whole, *key), [read(part, *key).rate for part in parts])

    turns = widened(lambda table: Rate(table.turns.mean, table.turns.low, table.turns.high))
    stronger_wins = widened(lambda table: table.stronger_wins)
    return replace(
        whole,
        trainings=len(samples),
        seats=tuple(widened(lambda table, at: table.seats[at], at) for at in range(whole.players)),
        turns=replace(whole.turns, low=turns.low, high=turns.high),
        columns=tuple(
            replace(
                column,
                paid=widened(lambda table, at: table.columns[at].paid, at),
                share=column.share and widened(lambda table, at: table.columns[at].share, at),
            )
            for at, column in enumerate(whole.columns)
        ),
        hunted=widened(lambda table: table.hunted),
        margins={figure: widened(Table.reading, figure).margin for figure in _RATIOS},
        stronger_wins=stronger_wins,
        luck=luck_share(stronger_wins, whole.players),
    )


def _table(board: Board, even: Census, uneven: Totals) -> Table:
    totals, sums = even.totals, even.sums
    players, games = len(totals.seat_shares), totals.games
    rounds: Counter[int] = Counter()
    for turns, count in totals.turns.items():
        rounds[-(-turns // players)] += count
    stronger_wins = _of_ended(uneven.bots_without_luck()[0], uneven)
    worse = worse_columns(board, players)
    ratios = {figure: _ratio(sums[part], sums[whole]) for figure, (part, whole) in _RATIOS.items()}
    return Table(
        players=players,
        dice=board.dice,
        games=games,
        trainings=1,
        capped=totals.capped,
        seats=tuple(_of_ended(wins, totals) for wins in totals.seats_without_luck()),
        turns=spread_of(totals.turns, per=players),
        rounds=tuple(sorted(rounds.items())),
        columns=tuple(_column(board, index, even, worse) for index in range(len(board.columns))),
        hunted=rate_of(int(sums["hunted"]), games),
        hunts=ratios["hunts"],
        retrieving=ratios["retrieving"],
        empty=ratios["empty"],
        shared=ratios["shared"],
        hand=ratios["hand"],
        sausage=ratios["sausage"],
        margins={figure: float(_margin(even, *counts)) for figure, counts in _RATIOS.items()},
        placed=_ratio(sums["placed"], sums["rolls"]),
        nudging=_ratio(sums["nudges"], sums["rolls"]),
        lead_changes=_ratio(sums["lead_changes"], games),
        luck_games=uneven.games,
        stronger_wins=stronger_wins,
        luck=luck_share(stronger_wins, players),
    )


def _of_ended(wins: Rate, totals: Totals) -> Rate:
    if totals.capped == totals.games:
        return rate_of(0, 0)
    scale = totals.games / (totals.games - totals.capped)
    return Rate(*(min(1.0, scale * figure) for figure in (wins.rate, wins.low, wins.high)))


def _column(board: Board, index: int, census: Census, worse: dict[str, str]) -> ColumnFigures:
    games, sums = census.totals.games, census.sums
    column, payouts = board.columns[index], sums["payouts"][index]
    share = None
    if column.power != "safeguard":
        # The margin from whole games is zero for a column that never paid, and Wilson's is not.
        share = rate_of(int(payouts), int(sums["other_payouts"][0]))
        share = share.at_least(float(_margin(census, *_SHARE)[index]))
    return ColumnFigures(
        id=column.id,
        power=column.power,
        paid=rate_of(int(sums["paid"][index]), games),
        payouts=_ratio(payouts, games),
        share=share,
        food=_ratio(sums["food"][index], payouts),
        moved=_ratio(sums["moved"][index], payouts),
        closer_wins=_ratio(sums["winners_payouts"][index], payouts),
        worse_than=worse.get(column.id),
    )


def _margin(census: Census, part: str, whole: str) -> Any:
    """A game's turns depend on each other, so a ratio's interval comes from how whole games differ."""
    games, total = census.totals.games, np.maximum(1, census.sums[whole])
    ratio, (above, across, below) = census.sums[part] / total, census.sums[f"{part}/{whole}"]
    squares = np.maximum(0, above - 2 * ratio * across + ratio**2 * below)
    return Z * np.sqrt(squares * games / max(1, games - 1)) / total


def _ratio(part: Any, whole: Any) -> float:
    return int(part) / max(1, int(whole))
