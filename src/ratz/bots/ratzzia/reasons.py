"""Ratzzia's reasons. Each tells what sets one plan apart from another."""

from collections.abc import Sequence

import numpy as np

from ratz.bots.interface import Option
from ratz.bots.ratzzia import alternatives
from ratz.bots.ratzzia.advice import lookahead_of, option_of
from ratz.bots.ratzzia.alternatives import throws
from ratz.bots.ratzzia.differences import Decision
from ratz.bots.ratzzia.lookahead import ROLL
from ratz.bots.ratzzia.plan_reasons import THREAT, Comparison, Ending
from ratz.bots.ratzzia.searcher import Line
from ratz.bots.ratzzia.throw_reasons import Throw
from ratz.bots.wording import Reason, Sentence, in_100, sentence
from ratz.core.engine import rules_of, state_of, word_of
from ratz.core.game import Game
from ratz.core.rules import Block

_SHARES = 2  # Of a lookahead's work. The plans after that are only told how far behind they are.
_MOST_REROLLS = 10  # Of up to 323.
_POWERS = {
    "annie": "Anxious Annie",
    "candy": "Candy Jar",
    "safeguard": "Safeguard",
    "gobbler": "Greedy Gobbler",
    "accountant": "Accountant",
}


def explain(game: Game, options: Sequence[Option]) -> list[Reason]:
    pairs, rerolls = _Pairs(game), 0
    best, *others = map(pairs.line, options)
    decision, seat = pairs.decision, pairs.decision.seat
    known = {decision.after(*best.moves).tobytes(): pairs.hint(best, others)}
    limit = decision.searcher.work + _SHARES * decision.lookahead.strength.work
    ends = [decision.after(*line.moves).tobytes() for line in (best, *others)]
    for line, end in zip(others, ends[1:], strict=True):
        if end in known:
            continue
        rerolls += throws(line.moves)
        if not decision.is_clear(best.chances[seat], line.chances[seat]):
            known[end] = Reason([sentence("as_good")])
        elif decision.searcher.work < limit and (rerolls <= _MOST_REROLLS or not throws(line.moves)):
            known[end] = pairs.lost(best, line)
        else:
            known[end] = Reason([pairs.behind(best, line)])
    return [known[end] for end in ends]


def contrast(game: Game, better: Option, worse: Option) -> tuple[Reason, Reason]:
    pairs = _Pairs(game)
    lines, seat = (pairs.line(better), pairs.line(worse)), pairs.decision.seat
    if not pairs.decision.is_clear(better.chances[seat], worse.chances[seat]):
        return Reason([sentence("close")]), Reason([sentence("as_good")])
    return pairs.gained(*lines), pairs.lost(*lines)


def idea_of(game: Game, better: Option, worse: Option) -> str:
    pairs = _Pairs(game)
    return pairs.idea(pairs.line(better), pairs.line(worse))


def nearest_better(game: Game, played: Option, best: Option) -> Option:
    pairs = _Pairs(game)
    return option_of(game, alternatives.nearest_better(pairs.decision, pairs.line(played), pairs.line(best)))


def column_names(game: Game) -> dict[str, str]:
    powers = [column.power for column in game.board.columns]
    return {
        column.id: column.name
        or (
            _POWERS[column.power]
            if column.power and powers.count(column.power) == 1
            else column.id.capitalize()
        )
        for column in game.board.columns
    }


class _Pairs:
    """Words for any two plans of one decision, whether they throw dice or end the turn."""

    def __init__(self, game: Game) -> None:
        self._game, self._ids = game, [column.id for column in game.board.columns]
        self._comparisons: dict[tuple[tuple[int, ...], ...], Comparison] = {}
        self._throws: dict[int, Throw] = {}
        self.decision = Decision(lookahead_of(game), state_of(game))

    def line(self, option: Option) -> Line:
        return Line([rules_of(self._game).codes[move] for move in option.plan], np.array(option.chances))

    def hint(self, best: Line, others: list[Line]) -> Reason:
        """The best plan against the obvious other one. For a throw, that is the best plan without it."""
        decision = self.decision
        if len(self._game.legal_moves) == 1:
            return Reason([sentence("forced"), *self._standing_threat()])
        rival = next((line for line in others if throws(line.moves) != throws(best.moves)), None)
        if rival and [ROLL] in (best.moves, rival.moves):
            if decision.is_clear(best.chances[decision.seat], rival.chances[decision.seat]):
                return self.gained(best, rival)
        elif rival and throws(best.moves):
            return self.gained(best, rival)
        elif other := alternatives.obvious_other(decision, best.moves, [line.moves for line in others]):
            return self.gained(best, Line(other, best.chances))
        return Reason([sentence("close"), *self._standing_threat(best)])

    def gained(self, better: Line, worse: Line) -> Reason:
        said = self._sentences(better, worse, lost=False) or [sentence("subtle")]
        return Reason(said, self.idea(better, worse), self._words(worse))

    def lost(self, better: Line, worse: Line) -> Reason:
        said = self._sentences(better, worse, lost=True) or [self.behind(better, worse)]
        return Reason(said, self.idea(better, worse), self._words(better))

    def idea(self, better: Line, worse: Line) -> str:
        if not (throws(better.moves) or throws(worse.moves)):
            return self._comparison(better, worse).idea()
        return "dice" if [ROLL] in (better.moves, worse.moves) else "reroll"

    def behind(self, better: Line, worse: Line) -> Sentence:
        gap = (better.chances - worse.chances)[self.decision.seat]
        return sentence("behind", loss=max(1, round(1000 * gap)))

    def _sentences(self, better: Line, worse: Line, lost: bool) -> list[Sentence]:
        after, is_retrieve = self.decision.after, worse.moves == [ROLL]
        if not (throws(better.moves) or throws(worse.moves)):
            comparison = self._comparison(better, worse)
            return comparison.lost() if lost else comparison.gained()
        if is_retrieve:
            said = [self._throw(worse).under_retrieving(after(*better.moves), better.moves[0] & 255)]
            said += self._averted_threat(better)
        elif better.moves == [ROLL]:
            said = self._throw(better).over_retrieving(after(*worse.moves))
        elif not throws(better.moves):
            ending = Ending(self._game, better.moves)
            said = self._throw(worse).under_staying(ending.state, ending.paid)
        elif throws(worse.moves) and lost:
            return self._throw(worse).under(self._throw(better))
        elif throws(worse.moves):
            said = self._throw(better).over(self._throw(worse))
        elif lost:
            return [self._throw(better).missed(after(*worse.moves))]
        else:
            said = self._throw(better).over_staying(after(*worse.moves))
        return [each.lost() for each in said] if lost else said + self._standing_threat(better)

    def _comparison(self, better: Line, worse: Line) -> Comparison:
        plans = tuple(better.moves), tuple(worse.moves)
        if plans not in self._comparisons:
            endings = (Ending(self._game, plan) for plan in plans)
            self._comparisons[plans] = Comparison(self._game, self.decision, *endings)
        return self._comparisons[plans]

    def _throw(self, line: Line) -> Throw:
        move = line.moves[0]
        if move not in self._throws:
            self._throws[move] = Throw(self.decision, self._ids, move)
        return self._throws[move]

    def _standing_threat(self, plan: Line | None = None) -> list[Sentence]:
        """After a plan that ends the turn, or else with the board as it is."""
        decision, ends = self.decision, plan is not None and not throws(plan.moves)
        end = decision.after(*plan.moves) if plan and ends else decision.untouched()
        odds, seat = self._worst_threat(end)
        said = sentence("threat" if ends else "threat_now", seat=seat, percent=in_100(odds))
        return [said] if odds >= THREAT else []

    def _averted_threat(self, retrieve: Line) -> list[Sentence]:
        decision, end = self.decision, self.decision.after(*retrieve.moves)
        before, seat = self._worst_threat(decision.untouched())
        if before - (after := decision.win_odds(end, seat)) < THREAT:
            return []
        return [sentence("averts", seat=seat, before=in_100(before), after=in_100(after))]

    def _worst_threat(self, end: Block) -> tuple[float, int]:
        """The best odds of any rival to win next turn, and that rival."""
        return max((self.decision.win_odds(end, seat), seat) for seat in self.decision.rivals)

    def _words(self, line: Line) -> list[str]:
        return [word_of(self._game, move) for move in line.moves]
