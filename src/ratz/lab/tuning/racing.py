"""The steps of a search. Each depends on the search so far alone, never on the clock or the workers."""

import math
import random
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial

from ratz.bots.ratzzia.learnt import network_for
from ratz.bots.ratzzia.network import Network
from ratz.games.ratzzia.board import Board
from ratz.lab.tuning.proposals import layout, propose
from ratz.lab.tuning.state import Question, Search, Standing
from ratz.lab.tuning.trials import Figures, Outcome, Trial, bare, figures_of
from ratz.lab.workers.batches import run_batches
from ratz.lab.workers.pools import Pool

# Games that only teach and games that count, as multiples of a trial's usual number.
_SETTLING, _RACING, _CHECKING = (4.0, 2.0), (0.5, 1.0), (1.0, 0.75)
_CHECKS = 4  # Separate trainings for each board and number of players.
_FINALISTS_ONE_IN = 4
# A rival must lead by this many steps, and this many standard errors, or chance would carry the board away.
_LEAST_LEAD, _CAUTION = 0.1, 0.7


class Race:
    """`games` is a trial's counted games with two players. With more, games are longer, and fewer."""

    def __init__(self, pool: Pool, games: int, tell: Callable[[str, float], object]) -> None:
        self._pool, self._games, self._tell = pool, games, tell

    def begin(self, question: Question) -> Search:
        start = self._settle(question)
        return Search(question, start.figures, start)

    def measure_again(self, search: Search) -> Search:
        """For a stored search whose figures lack some of today's measures."""
        counts, seed = list(search.best.networks), f"{search.question.seed} {search.rounds} again"
        (best,) = self._try([search.best], counts, _RACING, seed, "measuring the best board")
        return replace(search, first=self._settle(search.question).figures, best=best)

    def _settle(self, question: Question) -> Standing:
        start = Standing(question.board, {}, self._first_networks(question))
        return self._try([start], list(start.networks), _SETTLING, f"{question.seed}", "learning the board")[
            0
        ]

    def _first_networks(self, question: Question) -> dict[int, Network]:
        tell = partial(self._tell, "learning the board")
        return {n: bare(network_for(question.board, n, tell)) for n in question.targets.ranges}

    def run_round(self, search: Search, candidates: int) -> Search:
        """All candidates play where the board is worst. The best few then meet it everywhere, on new dice."""
        best, targets, seed = search.best, search.question.targets, f"{search.question.seed} {search.rounds}"
        boards = propose(best.board, best.figures, targets, search.question.limits, candidates, seed)
        worst = max(best.figures, key=lambda players: targets.distance(players, best.figures[players]))
        rivals = [replace(best, board=board) for board in boards]
        best, *rivals = self._try(
            [best, *rivals], [worst], _RACING, f"{seed} heat", f"racing {len(rivals)} boards"
        )
        rivals.sort(key=lambda rival: targets.distance(worst, rival.figures[worst]))
        finalists = [best, *rivals[: math.ceil(len(rivals) / _FINALISTS_ONE_IN)]]
        finalists = self._try(
            finalists, list(best.figures), _RACING, f"{seed} final", "racing the best of them"
        )
        best = finalists[0]
        lead = _LEAST_LEAD + _CAUTION * math.hypot(*(targets.error(*item) for item in best.figures.items()))

        def distance(standing: Standing) -> float:
            return sum(targets.distance(*item) for item in standing.figures.items()) + lead * (
                standing is not best
            )

        winner = min(finalists, key=distance)
        return replace(search, best=winner, rounds=search.rounds + 1, tried=search.tried + len(boards))

    def check(self, search: Search, board: Board) -> dict[int, Figures]:
        """A board's figures from games that chose nothing, since the winner of a race was lucky as well.

        The search's bots have learnt for longer than the first ones, which alone changes how they play.
        So both kinds learn the board again, each several times, and the intervals cover them all.
        """
        starts = self._first_networks(search.question), search.best.networks
        dice = random.Random(f"{search.question.seed} {search.rounds} check")
        trials = [
            self._trial(board, players, starts[number % 2][players], dice.getrandbits(32), _CHECKING)
            for players in reversed(search.first)
            for number in range(_CHECKS)
        ]
        played = list(zip(trials, self._run(trials, "checking the figures"), strict=True))
        return {
            n: figures_of(board, [out for trial, out in played if trial.players == n]) for n in search.first
        }

    def _try(
        self,
        standings: Sequence[Standing],
        counts: list[int],
        lengths: tuple[float, float],
        seed: str,
        stage: str,
    ) -> list[Standing]:
        """Boards that differ only in spaces that are covered share one trial."""
        dice = random.Random(seed).getrandbits(32)
        trials: dict[object, Trial] = {}
        for players in reversed(counts):  # The longest first, so that workers finish together.
            for each in standings:
                trial = self._trial(each.board, players, each.networks[players], dice, lengths)
                trials.setdefault((players, layout(each.board, players)), trial)
        found = dict(zip(trials, self._run(list(trials.values()), stage), strict=True))

        def updated(each: Standing) -> Standing:
            own = {players: found[players, layout(each.board, players)] for players in counts}
            figures = {players: figures_of(each.board, [outcome]) for players, outcome in own.items()}
            networks = {players: outcome.network for players, outcome in own.items()}
            return Standing(each.board, each.figures | figures, each.networks | networks)

        return list(map(updated, standings))

    def _trial(
        self, board: Board, players: int, network: Network, dice: int, lengths: tuple[float, float]
    ) -> Trial:
        exploring, counted = (max(2, round(2 * self._games * part / players)) for part in lengths)
        return Trial(board, players, network, dice, exploring, counted)

    def _run(self, trials: list[Trial], stage: str) -> list[Outcome]:
        outcomes: list[Outcome] = []
        self._tell(stage, 0)
        with closing(run_batches(partial(_run_batch, trials), range(len(trials)), self._pool)) as done:
            for batch in done:
                outcomes += batch
                self._tell(stage, len(outcomes) / len(trials))
        return outcomes


def _run_batch(trials: list[Trial], numbers: range) -> list[Outcome]:
    return [trials[number].run() for number in numbers]
