"""A roll or a reroll, compared with ending the turn without it or with another reroll."""

import collections
from collections.abc import Iterator

from ratz.bots.ratzzia.differences import Decision
from ratz.bots.ratzzia.lookahead import ROLL, SAME
from ratz.bots.ratzzia.prospects import Rows, prospect_of, searched
from ratz.bots.ratzzia.searcher import THOROUGH
from ratz.bots.wording import Params, Sentence, in_100, sentence
from ratz.core.rules import Block
from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.runtime.codes import DETAIL, KIND_SHIFT, unpack_faces

_WORTH_NAMING = 0.1
_SHARES = 4  # Of a lookahead's work. Only boards with a great many plans need more.
_CHANGE = 0.04
_TELLING = {"odds_win": 2, "odds_any": 0.3}  # A win says more than a column, and that more than any.
_TIE = 1e-4  # Smaller differences are the same plan in another order.


class Throw:
    def __init__(self, decision: Decision, ids: list[str], move: int) -> None:
        self._decision, self._ids, self._state = decision, ids, decision.after(move)
        self._prospect = prospect_of(decision.searcher, decision.lookahead.throws(self._state), self._state)
        self._plans: dict[int, list[int]] = {}
        if move != ROLL:
            work = _SHARES * decision.lookahead.strength.work
            self._prospect, self._plans = searched(decision.searcher, self._prospect, self._state, work)
        self._kept = unpack_faces(int(self._state["rolled"][0]))
        self._faces, self._dice = unpack_faces(move & DETAIL), int(self._state["rolling"][0])

    def over_retrieving(self, end: Block) -> list[Sentence]:
        prospect = self._prospect
        if (fills := prospect.fills_odds(*self._decision.columns)) >= 2 * _WORTH_NAMING:
            return [*self._wins(), sentence("roll_fill", dice=self._dice, percent=in_100(fills))]
        return [*self._wins(), sentence("roll_beats", percent=self._beats(self._first_look(end))["better"])]

    def under_retrieving(self, end: Block, column: int) -> Sentence:
        fills, hand = self._prospect.fills_odds(*self._decision.columns), end["hand"][0, self._decision.seat]
        figures = {"dice": self._dice, "percent": in_100(fills), "hand": int(hand)}
        return sentence(
            "retrieve" if hand > self._dice else "retrieve_candy", column=self._ids[column], **figures
        )

    def over_staying(self, end: Block) -> list[Sentence]:
        """What is kept and why, and how often the throw improves on the plan that ends like this."""
        improves = self._improves(self._staying(end))
        gamble = [sentence("gamble")] if improves.params["better"] < improves.params["worse"] else []
        return [*self._wins(), *(list(self._keeps())[:2] or self._aim()), improves, *gamble]

    def missed(self, end: Block) -> Sentence:
        return self._improves(self._first_look(end)).lost()

    def _improves(self, worth: float) -> Sentence:
        odds = self._beats(worth)
        return sentence("improves" if odds["worse"] else "free", faces=self._faces, **odds)

    def under_staying(self, end: Block, filled: list[str]) -> list[Sentence]:
        odds = {name: self._prospect.fills_odds(self._ids.index(name)) for name in filled}
        risked = [name for name in sorted(odds, key=odds.__getitem__)[:1] if odds[name] < 1 - _CHANGE]
        risks = [sentence("sure", column=name, percent=in_100(odds[name])) for name in risked]
        beats = self._beats(self._staying(end))
        outweighs = [sentence("outweighs")] if beats["better"] >= beats["worse"] else []
        return [*risks, sentence("stay", faces=self._faces, **beats), *outweighs]

    def over(self, other: "Throw") -> list[Sentence]:
        return [*(list(self._keeps())[:2] or self._aim()), *self._better_odds(other)]

    def under(self, better: "Throw") -> list[Sentence]:
        """The dice that this reroll should have kept or thrown, and what that does to the odds."""
        ours, theirs = collections.Counter(self._kept), collections.Counter(better._kept)
        said = sentence("thrown", faces=sorted((ours - theirs).elements()))
        if missing := theirs - ours:
            said = sentence("kept", faces=sorted(missing.elements()))
            for _, use in reversed(list(better._keeps())):
                if "column" in use and (faces := missing & collections.Counter(use["faces"])):
                    said = sentence("kept_for", faces=sorted(faces.elements()), column=use["column"])
        return [said, *(each.lost() for each in better._better_odds(self))]

    def _better_odds(self, other: "Throw") -> list[Sentence]:
        """The win, column or hunt whose changed odds explain most of the gap to another reroll."""
        ours, theirs = self._prospect, other._prospect
        odds = (ours.odds + theirs.odds) / 2
        events: list[tuple[str, Params, Rows]] = [("odds_win", {}, ours.worth >= 1)]
        events += [
            ("odds_hunt", {}, ours.filling(z.CAT)),
            ("odds_any", {}, ours.filling(*self._decision.columns)),
        ]
        events += [("odds_fill", {"column": name}, ours.filling(at)) for at, name in enumerate(self._ids)]
        best, said = 0.0, []
        for code, params, rows in events:
            this, that, both = ours.how_often(rows), theirs.how_often(rows), odds[rows].sum()
            if abs(this - that) < _CHANGE or (code != "odds_hunt" and this < that):
                continue
            above = odds[rows] @ (ours.worth[rows] - odds @ ours.worth) / (both * (1 - both))
            if (gain := (this - that) * above * _TELLING.get(code, 1)) > best:
                best, said = gain, [sentence(code, **params, this=in_100(this), other=in_100(that))]
        return said

    def _first_look(self, end: Block) -> float:
        return float(self._decision.searcher.appraise(end)[self._decision.seat])

    def _staying(self, end: Block) -> float:
        """At one look another plan for these dice may seem better, but they can't beat themselves."""
        decision = self._decision
        best = decision.searcher.best_plans(decision.state, THOROUGH)[0]
        return max(self._first_look(end), float(best.chances[decision.seat]))

    def _beats(self, worth: float) -> dict[str, int]:
        prospect = self._prospect
        tie = max(SAME, 4 * _TIE * worth * (1 - worth))
        return {
            "better": in_100(prospect.how_often(prospect.worth > worth + tie)),
            "worse": in_100(prospect.how_often(prospect.worth < worth - tie)),
        }

    def _wins(self) -> list[Sentence]:
        odds = self._prospect.win_odds
        return [sentence("throw_wins", percent=in_100(odds))] if odds >= _CHANGE else []

    def _likely_columns(self) -> list[tuple[float, int]]:
        odds = [(self._prospect.fills_odds(column), column) for column in self._decision.columns]
        return sorted((pair for pair in odds if pair[0] >= _WORTH_NAMING), reverse=True)

    def _keeps(self) -> Iterator[Sentence]:
        """Where the kept dice go: in the column that fills most often, and then where they mostly do."""
        prospect, left = self._prospect, collections.Counter(self._kept)
        others = [*self._decision.columns, z.CAT]
        for odds, column in self._likely_columns():
            if used := self._mostly_placed(column, left, prospect.filling(column)):
                left -= collections.Counter(used)
                yield sentence("keep_fill", faces=used, column=self._ids[column], percent=in_100(odds))
                others.remove(column)
                break
        for column in others:
            if used := self._mostly_placed(column, left, prospect.odds > 0):
                left -= collections.Counter(used)
                where = {} if column == z.CAT else {"column": self._ids[column]}
                yield sentence("keep_place" if where else "keep_cat", faces=used, **where)
        if left and (due := int(self._state["wants"][0, z.CAT])) != z.ANY:
            yield sentence("keep_safe", faces=sorted(left.elements()), face=due)

    def _aim(self) -> list[Sentence]:
        odds = self._prospect.fills_odds(*self._decision.columns)
        if odds < _WORTH_NAMING:
            return []
        return [sentence("keep_none" if not self._kept else "throw_fills", percent=in_100(odds))]

    def _mostly_placed(self, column: int, dice: collections.Counter[int], rows: Rows) -> list[int]:
        """Those of the dice that go in this column after most of these outcomes."""
        plans = [(self._prospect.odds[row], plan) for row, plan in self._plans.items() if rows[row]]
        half = sum(odds for odds, _ in plans) / 2
        return [
            face
            for face, count in sorted(dice.items())
            for nth in range(count)
            if sum(odds for odds, plan in plans if plan.count(_placing(face, column)) > nth) > half
        ]


def _placing(face: int, column: int) -> int:
    return z.PLACE << KIND_SHIFT | column << 8 | face
