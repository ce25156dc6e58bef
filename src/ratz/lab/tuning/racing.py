"""The steps of a search. Each depends on the search so far alone, never on the clock or the workers."""

import math
import random
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial

from ratz.bots.ratzzia.learnt import network_for
from ratz.bots.ratzzia.network import Network
from ratz.lab.tuning.proposals import layout, propose
from ratz.lab.tuning.state import Question, Search, Standing
from ratz.lab.tuning.trials import Figures, Trial, bare
from ratz.lab.workers.batches import run_batches
from ratz.lab.workers.pools import Pool

# Games that only teach and games that count, as multiples of a trial's usual number.
_SETTLING, _RACING, _CONFIRMING = (4.0, 2.0), (0.5, 1.0), (0.5, 3.0)
_FINALISTS_ONE_IN = 4
# A rival must lead by this many steps, and this many standard errors, or chance would carry the board away.
_LEAST_LEAD, _CAUTION = 0.1, 0.7


class Race:
    """`games` is a trial's counted games with two players. With more, games are longer, and fewer."""

    def __init__(self, pool: Pool, games: int, tell: Callable[[str, float], object]) -> None:
        self._pool, self._games, self._tell = pool, games, tell

    def begin(self, question: Question) -> Search:
        board, networks = question.board, {}
        for players in question.targets.ranges:
            networks[players] = bare(
                network_for(board, players, lambda part: self._tell("learning the board", part))
            )
        start = Standing(board, {}, networks)
        (start,) = self._try([start], list(networks), _SETTLING, f"{question.seed}", "learning the board")
        return Search(question, start.figures, start)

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

    def confirm(self, search: Search) -> Search:
        """The winner of a race was lucky as well as good, so measure it on dice that chose nothing."""
        seed, counts = f"{search.question.seed} {search.rounds} check", list(search.first)
        (best,) = self._try([search.best], counts, _CONFIRMING, seed, "checking the best board")
        return replace(search, best=best)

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
            exploring, counted = (max(2, round(2 * self._games * part / players)) for part in lengths)
            for each in standings:
                trial = Trial(each.board, players, each.networks[players], dice, exploring, counted)
                trials.setdefault((players, layout(each.board, players)), trial)
        results: list[tuple[Figures, Network]] = []
        self._tell(stage, 0)
        with closing(
            run_batches(partial(_run, list(trials.values())), range(len(trials)), self._pool)
        ) as done:
            for batch in done:
                results += batch
                self._tell(stage, len(results) / len(trials))
        found = dict(zip(trials, results, strict=True))

        def updated(each: Standing) -> Standing:
            own = {players: found[players, layout(each.board, players)] for players in counts}
            figures = {players: result[0] for players, result in own.items()}
            networks = {players: result[1] for players, result in own.items()}
            return Standing(each.board, each.figures | figures, each.networks | networks)

        return list(map(updated, standings))


def _run(trials: list[Trial], numbers: range) -> list[tuple[Figures, Network]]:
    return [trials[number].run() for number in numbers]
