"""Making a rollout, one playout at a time, until the answer is clear."""

import math
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratz.bots.interface import bots_for
from ratz.coach.analysis import MOST_PLANS, win_chances
from ratz.coach.rollouts import Finding, RolledPlan, Rollout, Standing
from ratz.core.checks import whole_number
from ratz.core.errors import STUCK, IllegalMove, RatzError
from ratz.core.game import Game
from ratz.core.text import quoted

PLANS = 3
PLAYOUTS = 1000
MOST_PLAYOUTS = 20_000
# Plans that surely differ by less than this are as good as each other.
CLOSE = 0.005

_RISK = 0.05  # That a plan's margin ever fails.
_ROUNDING = 1e-6
_LOOK_EVERY = 4
_UNCERTAIN = (1e-6, 1 - 1e-6)  # With luck taken off, a mean may stray past 0 or 1.
# Most of the spread comes from rare games, which a short run may not have met. So margins count one result
# that is this far out besides the real ones, and nothing is settled before `_LEAST` playouts.
_SURPRISE = 0.15
_LEAST = 32
_TUNING = 0.1  # Makes the margins narrowest at about 100 playouts.


def rollout(
    game: Game,
    *,
    plans: int = PLANS,
    also: Sequence[Sequence[str]] = (),
    playouts: int = PLAYOUTS,
    seed: int = 0,
    progress: Callable[[Rollout], object] | None = None,
) -> Rollout:
    """Play out the coach's best `plans` and those in `also`, until the answer is clear.

    Each gets at most `playouts`. `progress` gets the rollout so far, and may raise to stop the work.
    """
    job = RolloutJob(game, plans=plans, also=also, playouts=playouts, seed=seed)
    told = job.so_far
    while job.step():
        if progress and job.so_far is not told:
            progress(told := job.so_far)
    return job.result()


class _Candidate(NamedTuple):
    plan: list[str]
    after: Game
    chances: list[float]  # The coach's.
    is_hint: bool = False

    def is_worth(self, chances: Sequence[float]) -> bool:
        """Plans that are worth just the same end alike, but for their order or a mirror image."""
        return np.allclose(self.chances, chances, rtol=0, atol=_ROUNDING)


class RolloutJob:
    """A rollout in short steps, for a host that has other work between them. To stop it, drop it."""

    def __init__(
        self,
        game: Game,
        *,
        plans: int = PLANS,
        also: Sequence[Sequence[str]] = (),
        playouts: int = PLAYOUTS,
        seed: int = 0,
    ) -> None:
        self._count = whole_number("plans", plans, 1, MOST_PLANS)
        self._most = whole_number("playouts", playouts, 1, MOST_PLAYOUTS)
        self._seeds = random.Random(whole_number("seed", seed, 0, 2**64 - 1))
        self._game = game.at(len(game.history))  # Its dice are manual, so it sees no throw.
        self._seat = _decider(self._game)
        self._also = _tried(self._game, also)
        self._candidates: list[_Candidate] = []
        self._results: list[float] = []  # Each candidate's for one seed, and then for the next.
        self.so_far = Rollout([], 0, "open", exact=False, finished=False)

    def step(self) -> bool:
        """Choose the plans, or play one of them out once. Says whether there is more to do."""
        if not self._candidates:
            self._begin()
        elif not self.so_far.finished:
            self._play()
        return not self.so_far.finished

    def result(self) -> Rollout:
        """The rollout, after whatever steps are left."""
        while self.step():
            pass
        return self.so_far

    def _begin(self) -> None:
        game, bots = self._game, bots_for(self._game)
        options = bots.advise(game).plans
        hint = self._candidate(_after(game, options[0].plan))
        best = [hint]
        for option in options[1:]:
            if len(best) < self._count and not any(each.is_worth(option.chances) for each in best):
                best.append(self._candidate(_after(game, option.plan)))
        # Where a plan of the caller's is one of the best in another order, it is shown in the caller's.
        found: list[_Candidate] = []
        for new in (*map(self._candidate, self._also), *best):
            if not any(each.is_worth(new.chances) for each in found):
                found.append(new._replace(is_hint=hint.is_worth(new.chances)))
        self._candidates = sorted(found, key=lambda each: not each.is_hint)  # It leads among equals.
        if not bots.is_exact(game):
            self._play_out = bots.playout_for(game)
        else:
            self._judge(np.array([[each.chances[self._seat] for each in self._candidates]]), exact=True)

    def _candidate(self, after: Game) -> _Candidate:
        """The coach makes the rest of a plan's moves, up to a throw or the end of the turn."""
        while after.to_move == self._seat:
            after = _after(after, bots_for(after).best_option(after).plan)
        return _Candidate(after.history[len(self._game.history) :], after, win_chances(after))

    def _play(self) -> None:
        width = len(self._candidates)
        if len(self._results) % width == 0:
            self._seed = self._seeds.getrandbits(62)
        self._results.append(self._play_out(self._candidates[len(self._results) % width].after, self._seed))
        done, begun = divmod(len(self._results), width)
        if not begun and (done == self._most or done % _LOOK_EVERY == 0):
            self._judge(np.reshape(self._results, (done, width)), exact=False)

    def _judge(self, results: NDArray[np.float64], exact: bool) -> None:
        """`results` has a row for each seed and a column for each candidate."""
        means, done = results.mean(axis=0), len(results)
        order = np.argsort(-means.round(9), kind="stable")
        plans = []
        for index in order:
            candidate, gaps = self._candidates[index], results[:, order[0]] - results[:, index]
            behind, is_best = max(0.0, float(gaps.mean())), index == order[0]
            # Any of the rivals may get ahead of the best plan by luck, so they share the risk.
            margin = 0.0 if exact or is_best else margin_of(gaps, _RISK / (len(order) - 1))
            standing = _standing(behind, margin) if exact or done >= _LEAST else "open"
            coach_chance = candidate.chances[self._seat]
            is_known = exact or coach_chance in (0, 1)
            plans.append(
                RolledPlan(
                    plan=candidate.plan,
                    win_chance=coach_chance if is_known else float(means[index].clip(*_UNCERTAIN)),
                    margin=0.0 if is_known else margin_of(results[:, index], _RISK),
                    behind=behind,
                    behind_margin=margin,
                    standing="best" if is_best else standing,
                    coach_chance=coach_chance,
                    is_hint=candidate.is_hint,
                )
            )
        is_clear = done >= _LEAST and all(plan.standing != "open" for plan in plans)
        finished = exact or is_clear or done == self._most
        self.so_far = Rollout(plans, 0 if exact else done, _finding(plans), exact, finished)


def margin_of(results: NDArray[np.float64], risk: float) -> float:
    """How far their mean may be from the truth, however often it is looked at as results come in.

    It is the normal mixture boundary of a confidence sequence: 3 standard errors or more, where a single look
    would need 2.
    """
    count, grown = len(results), len(results) * _TUNING + 1
    error = math.sqrt(float(results.var()) * count + _SURPRISE**2) / count
    return error * math.sqrt(grown / (grown - 1) * math.log(grown / risk**2))


def _standing(behind: float, margin: float) -> Standing:
    if behind + margin < CLOSE:
        return "close"
    return "worse" if behind > margin else "open"


def _finding(plans: Sequence[RolledPlan]) -> Finding:
    if any(plan.is_hint and plan.standing == "worse" for plan in plans):
        return "overturned"
    standings = {plan.standing for plan in plans}
    return "open" if "open" in standings else "close" if "close" in standings else "confirmed"


def _decider(game: Game) -> int:
    if game.is_stuck:
        raise RatzError(STUCK)
    if game.to_move is None:
        due = "the game is over" if game.is_over else "chance is due"
        raise RatzError(f"{due}, so there are no plans to play out")
    return game.to_move


def _tried(game: Game, plans: Sequence[Sequence[str]]) -> list[Game]:
    if not isinstance(plans, Sequence) or not all(isinstance(plan, list | tuple) and plan for plan in plans):
        raise RatzError("also must be a list of plans, and each plan a list of one or more moves")
    if len(plans) > MOST_PLANS:
        raise RatzError(f"also may hold up to {MOST_PLANS} plans, not {len(plans)}")
    return [_after(game, plan) for plan in plans]


def _after(game: Game, plan: Sequence[str]) -> Game:
    after = game.copy()
    for move in plan:
        if after.to_move != game.to_move:
            raise IllegalMove(f"a plan ends at a throw or with the turn, so {quoted(move)} can't follow")
        after.play(move)
    return after
