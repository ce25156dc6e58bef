"""One trial of a board: a neighbour's network learns it in compiled self-play, and the later games count."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratz.bots.ratzzia.network import Network
from ratz.bots.ratzzia.searcher import QUICK
from ratz.bots.ratzzia.self_play import TURNS_A_PLAYER, SelfPlay
from ratz.games import rules_for
from ratz.games.ratzzia.board import Board
from ratz.kernels.ratzzia.rules.state import OVER
from ratz.kernels.runtime.rows import ROW
from ratz.lab.balance.census import Census, Sample, census_of, table_of, tally
from ratz.lab.balance.measures import MEASURES
from ratz.lab.estimates import Rate, across_trainings, mean_of
from ratz.lab.simulation.totals import Totals

_FIRST_RATE, _LAST_RATE = 8e-4, 1e-4
# The counted games are played about as carefully as `hard` plays.
_EXPLORING_NOISE, _COUNTING_NOISE = 0.6, 0.15


@dataclass(frozen=True)
class Figures:
    """How a board plays with one number of players."""

    measures: dict[str, Rate]
    columns: list[float]  # The share of games in which each pays.
    shares: list[float | None]  # Each column's share of the payouts, the Safeguard apart.
    starting: float  # What the first seat wins beyond the last.
    unfinished: float


class Outcome(NamedTuple):
    census: Census
    wins: NDArray[np.float32]  # Each seat's result in each game, less the luck of dice and exploring.
    network: Network


@dataclass(frozen=True)
class Trial:
    """Trials with one seed throw the same dice in each turn, so boards are compared on like luck."""

    board: Board
    players: int
    network: Network
    seed: int
    exploring: int
    counted: int

    def run(self) -> Outcome:
        rules, games = rules_for("ratzzia", self.players, self.board), self.exploring + self.counted
        play = SelfPlay(rules, self.network, self.seed)
        rows, tallies, shares = np.zeros(self.counted, ROW), [], []
        for number in range(games):
            rate = _FIRST_RATE + (_LAST_RATE - _FIRST_RATE) * number / games
            counts = number >= self.exploring
            noise = _COUNTING_NOISE if counts else _EXPLORING_NOISE
            dice, turns = self.seed * games + number, TURNS_A_PLAYER * self.players
            trace = play.searcher.play_out(rules.first_state, dice, turns, QUICK._replace(noise=noise))
            play.learn_from(rules.first_state, trace, rate)
            if counts:
                last, row, moves = trace["state"][-1], rows[number - self.exploring], trace["moves"].ravel()
                row["turns"], row["winners"] = len(trace), int(last["phase"] == OVER) << int(last["active"])
                tallies.append(tally(rules, moves[moves >= 0]))
                shares.append(trace["chances"][-1] - trace["luck"].sum(axis=0))
        census = census_of(self.board, Totals.of(rows, self.players), rows, np.concatenate(tallies))
        return Outcome(census, np.array(shares)[:, : self.players], bare(play.network()))


def figures_of(board: Board, outcomes: Sequence[Outcome]) -> Figures:
    """From one trial of a board or several. With several, the intervals allow for how they differ."""
    by_seat = np.concatenate([outcome.wins for outcome in outcomes]).T
    table = table_of(board, [Sample(outcome.census, Totals.empty(len(by_seat))) for outcome in outcomes])
    seats = tuple(
        across_trainings(mean_of(wins.tolist()), [float(each.wins[:, seat].mean()) for each in outcomes])
        for seat, wins in enumerate(by_seat)
    )
    table = replace(table, seats=seats)
    return Figures(
        {name: measure.read(table) for name, measure in MEASURES.items()},
        [column.paid.rate for column in table.columns],
        [column.share.rate if column.share else None for column in table.columns],
        seats[0].rate - seats[-1].rate,
        table.capped / table.games,
    )


def bare(network: Network) -> Network:
    """As in a resume file, so that a resumed search goes on as an unbroken one would."""
    return Network(network.rows, network.weights).as_stored()
