"""A match that new weights must pass before they replace others. It is played in short steps."""

import statistics

from ratz.bots.ratzzia.network import Network
from ratz.bots.ratzzia.searcher import Searcher
from ratz.bots.ratzzia.self_play import TURNS_A_PLAYER, first_state
from ratz.core.rules import Rules
from ratz.kernels.ratzzia.rules import state as z


class Exam:
    """The candidate takes each seat in turn, on the same dice, against a table of the holder."""

    def __init__(self, rules: Rules, candidate: Network, holder: Network) -> None:
        self._sides = Searcher(rules.setup, holder), Searcher(rules.setup, candidate)
        self._first = self._state = first_state(rules)
        self._players, self._turn, self._luck = rules.players, 0, 0.0
        self.results: list[float] = []  # For each game, the candidate's result without the luck.

    @property
    def seconds(self) -> float:
        return sum(side.seconds for side in self._sides)

    @property
    def share(self) -> float:
        return statistics.fmean(self.results)

    @property
    def is_passed(self) -> bool:
        return self.share >= 1 / self._players

    def has_had(self, seconds: float) -> bool:
        """Whether it has had this much work, and the candidate each seat equally often."""
        return self.seconds >= seconds and bool(self.results) and len(self.results) % self._players == 0

    def step(self) -> None:
        """Play a round."""
        deal, seat = divmod(len(self.results), self._players)
        for mover in range(self._players):
            turn = self._sides[mover == seat].play_out(self._state, deal << 16 | self._turn, 1)
            self._state, self._turn = turn["state"].copy(), self._turn + 1
            self._luck += float(turn["luck"][0, seat])
            if self._state["phase"][0] == z.OVER or self._turn == TURNS_A_PLAYER * self._players:
                # Each side's own opinion of an unfinished game would decide the exam, so the holder judges.
                self.results.append(float(self._sides[0].appraise(self._state)[seat]) - self._luck)
                self._state, self._turn, self._luck = self._first, 0, 0.0
                return
