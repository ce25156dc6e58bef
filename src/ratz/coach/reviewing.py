"""Making a review, one move at a time."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from ratz.bots.interface import Option, bots_for
from ratz.coach.analysis import shares, side_by_side, win_chances
from ratz.coach.grades import ERRORS, NOTABLE, Choice, verdict_of
from ratz.coach.reviews import Decision, Review, SeatReview, Throw
from ratz.core.engine import active_seat
from ratz.core.game import Game

HIGHLIGHTS = 3
# Floats on this grid add and subtract without rounding, so the parts equal the whole to the last bit.
_GRID = 2.0**40
_ROUNDING = 1e-5
_LEAST_AT_STAKE = 5  # With fewer decisions' worth of open game, an error rate gets no name.


def review(game: Game, progress: Callable[[float], object] | None = None) -> Review:
    """Review a game, finished or not. `progress` gets the share done, and may raise to stop the work."""
    job = ReviewJob(game)
    while job.progress < 1:
        job.step()
        if progress:
            progress(job.progress)
    return job.result()


class _Mistake(NamedTuple):
    """A notable choice, with the position before its first move to leave the best plan."""

    choice: Choice
    position: Game
    played: Option

    def idea(self) -> str:
        bots, position = bots_for(self.position), self.position
        better = bots.nearest_better(position, self.played, bots.best_option(position))
        return bots.idea_of(position, better, self.played)

    def decision(self) -> Decision:
        choice, position = self.choice, self.position
        played, better = side_by_side(position, self.played, bots_for(position).best_option(position))
        ply, verdict = len(position.history), verdict_of(choice.cost)
        return Decision(ply, choice.cost, played, better, choice.kind, choice.ply, choice.end, verdict)


class ReviewJob:
    """A review in short steps, for a host that has other work between them. To stop it, drop it."""

    def __init__(self, game: Game) -> None:
        self._game, self._history = game.copy(), game.history
        self._position = game.at(0)
        self._ply = self._start = 0  # The next move, and where the decision under way began.
        self._mover = active_seat(game.at(0))
        self._chart: list[list[float]] = []
        self._choices: list[Choice] = []
        self._mistakes: list[_Mistake] = []
        self._throws: dict[int, int] = {}  # For each chance move, whose turn it was.
        self._others = [0.0] * game.players
        self._ideas: list[dict[str, float]] = [{} for _ in range(game.players)]

    @property
    def progress(self) -> float:
        return self._ply / len(self._history) if self._history else 1.0

    def step(self) -> bool:
        """Review one more move, and say whether any are left."""
        if not self._chart:
            self._chart.append(_on_grid(win_chances(self._position)))
        if self.progress < 1:
            self._review_move()
        return self.progress < 1

    def result(self) -> Review:
        """The review, after whatever steps are left."""
        while self.step():
            pass
        game = self._game
        return Review(
            game=game.name,
            players=game.players,
            is_over=game.is_over,
            winners=list(game.winners),
            exact=bots_for(game).is_exact(game),
            note=None,
            history=self._history,
            win_chances=self._chart,
            seats=[self._seat_review(seat) for seat in range(game.players)],
            decisions=self._choices,
        )

    def _review_move(self) -> None:
        position, bots, move = self._position, bots_for(self._game), self._history[self._ply]
        mover = position.to_move
        position.play(move)
        self._ply += 1
        if mover is None:
            self._throws[self._ply - 1] = self._mover
        elif bots.goes_on(move) and self.progress < 1:
            self._chart.append(_on_grid(win_chances(position)))
            return
        else:
            self._mover, began = mover, self._game.at(self._start)
            played = bots.played_option(began, self._history[self._start : self._ply])
        # The value of a move that leads to a throw is already the mean over that throw.
        is_known = mover is not None and position.is_chance
        self._chart.append(_on_grid(played.chances if is_known else win_chances(position)))
        if mover is not None and len(began.legal_moves) > 1:
            self._charge(began, played)
        self._start = self._ply

    def _charge(self, began: Game, played: Option) -> None:
        """Charge every seat the difference between the decision made and the best one."""
        bots, seat, chart = bots_for(began), self._mover, self._chart
        ideal, actual = chart[self._start], _on_grid(played.chances)
        # A plan that the search passed over may turn out better than its own. That is no one's loss.
        cost = max(0.0, ideal[seat] - actual[seat])
        for other in range(began.players):
            if other != seat and actual[seat] <= ideal[seat]:
                self._others[other] += actual[other] - ideal[other]
        choice = Choice(self._start, self._ply, seat, bots.kind_of(began, played), cost)
        self._choices.append(choice)
        if cost >= NOTABLE:
            ply = choice.ply
            while ply + 1 < choice.end and abs(chart[ply + 1][seat] - ideal[seat]) < _ROUNDING:
                ply += 1
            rest = played.plan[ply - choice.ply :]
            mistake = _Mistake(choice, self._game.at(ply), Option(rest[0], played.chances, rest))
            self._mistakes.append(mistake)
            if verdict_of(cost) in ERRORS:
                idea = mistake.idea()
                self._ideas[seat][idea] = self._ideas[seat].get(idea, 0.0) + cost

    def _seat_review(self, seat: int) -> SeatReview:
        chart = [chances[seat] for chances in self._chart]
        choices = [choice for choice in self._choices if choice.seat == seat]
        mistakes = [mistake for mistake in self._mistakes if mistake.choice.seat == seat]
        mistakes.sort(key=lambda mistake: -mistake.choice.cost)
        costs: dict[str, float] = {}
        for choice in choices:
            costs[choice.kind] = costs.get(choice.kind, 0.0) + choice.cost
        lost = sum(costs.values(), 0.0)
        decisions = self._others[seat] - lost
        # Besides the throws, this takes up what an estimate revises once it can see further.
        luck = chart[-1] - chart[0] - decisions
        throws = [
            Throw(ply, self._history[ply], by, chart[ply + 1] - chart[ply])
            for ply, by in self._throws.items()
        ]
        throws.sort(key=lambda throw: -abs(throw.gain))
        # Errors cost most in an even game and little in a settled one, so that is what a choice weighs.
        at_stake = sum(4 * chart[choice.ply] * (1 - chart[choice.ply]) for choice in choices)
        rate = lost / at_stake if at_stake else 0.0
        usual, verdicts = bots_for(self._game).usual_errors(self._game), [verdict_of(c.cost) for c in choices]
        return SeatReview(
            seat=seat,
            start=chart[0],
            result=chart[-1],
            swing=chart[-1] - chart[0],
            luck=luck,
            decisions=decisions,
            own_decisions=0.0 - lost,
            other_decisions=self._others[seat],
            verdict="decisions" if abs(decisions) > abs(luck) else "luck",
            choices=len(choices),
            mistakes=len(mistakes),
            costliest=[mistake.decision() for mistake in mistakes[:HIGHLIGHTS]],
            luckiest=[throw for throw in throws if throw.gain >= NOTABLE][:HIGHLIGHTS],
            unluckiest=[throw for throw in throws if throw.gain <= -NOTABLE][:HIGHLIGHTS],
            error_per_decision=lost / max(1, len(choices)),
            cost_by_kind=costs,
            cost_by_idea=self._ideas[seat],
            errors={verdict: verdicts.count(verdict) for verdict in reversed(ERRORS)},
            error_rate=rate,
            level=_level(rate, usual) if at_stake >= _LEAST_AT_STAKE else None,
        )


def _level(rate: float, usual: Mapping[str, float]) -> str:
    """The bot whose usual rate is nearest. `expert` makes no errors, and gets what is far below `hard`."""
    rates = {**usual, "expert": usual["hard"] / 4}
    return min(rates, key=lambda level: abs(math.log(max(rate, 1e-9) / rates[level])))


def _on_grid(chances: Iterable[float]) -> list[float]:
    return [round(chance * _GRID) / _GRID for chance in shares(chances)]
