"""What a simulation found."""

from dataclasses import asdict, dataclass
from typing import Any

from ratz.core.game import Game
from ratz.lab.estimates import Rate, Spread, rate_of, spread_of
from ratz.lab.simulation.job import Job
from ratz.lab.simulation.luck import FEWEST_GAMES
from ratz.lab.simulation.playing import play_game
from ratz.lab.simulation.totals import WHOLE_WIN, Totals

FORMAT = 1


@dataclass(frozen=True)
class WithoutLuck:
    seat_rates: list[Rate]
    bot_rates: list[Rate]


@dataclass(frozen=True, repr=False)
class Result:
    """Two results are equal when the same games went the same way, wherever they were played."""

    _job: Job
    _totals: Totals

    def __repr__(self) -> str:
        return f"<Result of {self.games} games of {self._job.game}, seed {self.seed}: wins {self.wins}>"

    @property
    def seed(self) -> int:
        return self._job.seed

    @property
    def bots(self) -> list[str]:
        return list(self._job.names)

    @property
    def games(self) -> int:
        return self._totals.games

    @property
    def capped(self) -> int:
        """The games that were cut off at `max_steps`. Nobody wins those."""
        return self._totals.capped

    @property
    def steps(self) -> int:
        """Moves made, chance included."""
        return self._totals.steps

    @property
    def wins(self) -> list[float]:
        """Wins for each seat. A shared win is split evenly."""
        return [share / WHOLE_WIN for share in self._totals.seat_shares]

    @property
    def bot_wins(self) -> list[float]:
        """Wins for each of `bots`, wherever it sat."""
        return [share / WHOLE_WIN for share in self._totals.bot_shares]

    @property
    def seat_rates(self) -> list[Rate]:
        return [rate_of(wins, self.games) for wins in self.wins]

    @property
    def bot_rates(self) -> list[Rate]:
        return [rate_of(wins, self.games) for wins in self.bot_wins]

    @property
    def without_luck(self) -> WithoutLuck | None:
        """The same rates more exactly, with the luck of the dice taken off.

        None unless a trained bot plays, whose network judges the throws, and there are 30 games or more.
        """
        if self._job.network is None or self.games < FEWEST_GAMES:
            return None
        return WithoutLuck(self._totals.seats_without_luck(), self._totals.bots_without_luck())

    @property
    def turns(self) -> Spread:
        """The length of a game, in turns a player."""
        return spread_of(self._totals.turns, per=self._job.players)

    def game(self, number: int) -> Game:
        """Play one game of the run again, to look at or to save. The first is number 0."""
        return play_game(self._job, number)

    def to_data(self) -> dict[str, Any]:
        job, exact = self._job, self.without_luck
        return {
            "format": FORMAT,
            "game": job.game,
            "board": job.board and {"name": job.board.name, "fingerprint": job.board.fingerprint},
            "players": job.players,
            **job.start.to_data(),
            "seed": self.seed,
            "rotate": job.rotate,
            "max_steps": job.max_steps,
            "games": self.games,
            "capped": self.capped,
            "steps": self.steps,
            "turns": asdict(self.turns),
            "wins": self.wins,
            "seats": [asdict(rate) for rate in self.seat_rates],
            "bots": [
                {"name": name, "wins": wins, **asdict(rate)}
                for name, wins, rate in zip(self.bots, self.bot_wins, self.bot_rates, strict=True)
            ],
            "without_luck": exact
            and {"seats": list(map(asdict, exact.seat_rates)), "bots": list(map(asdict, exact.bot_rates))},
        }
