"""What a roll or a reroll is for, read from the search's table of throws and checked by playing it out."""

import collections
import functools
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ratz.bots.interface import Option
from ratz.bots.ratzzia.advice import lookahead_of
from ratz.bots.ratzzia.lookahead import ROLL
from ratz.bots.ratzzia.outcomes import Counts, Outcomes
from ratz.bots.ratzzia.plan_merits import Trial
from ratz.bots.ratzzia.ranking import ranking_of
from ratz.bots.ratzzia.searcher import Line
from ratz.bots.wording import Reason, reason
from ratz.core.engine import rules_of, state_of, word_of
from ratz.core.game import Game
from ratz.kernels.ratzzia.rules import state as z

_Mask = NDArray[np.bool_]  # Some of a throw's outcomes.

# A win says more than a column that fills, and that says more than one face. These weigh what each gains.
_WIN_WEIGHT, _FACE_WEIGHT = 4.0, 0.4
_MOST_AIMS = 4
_SLIGHT = 1e-5
_MANY_WAYS = 1.5  # When all the ways to an aim are this much likelier than the best one, they are counted.
_MOST_SEARCHED = 126  # The outcomes of four dice. The table only estimates, but a search of each takes time.


def roll_merits(game: Game) -> Iterator[Reason]:
    lookahead = lookahead_of(game)
    searcher = lookahead.searcher()
    state = searcher.after(state_of(game), ROLL)
    fills = np.bitwise_or.reduce(Outcomes(searcher, lookahead.throws(state), state).fills)
    dice, columns = int(state["rolling"][0]), (int(fills) & ~(1 << z.CAT)).bit_count()
    yield reason("roll", dice=dice, columns=columns) if columns else reason("roll_few", dice=dice)


def reroll_merits(game: Game, option: Option) -> Iterator[Reason]:
    reroll = _Reroll(game, option.move)
    yield from reroll.aims()
    count = len(option.move.split()) - 1
    if column := reroll.sure_column():
        yield reason("reroll_sure", column=column, count=count)
    if (gain := round(1000 * (option.chances[reroll.seat] - reroll.staying()))) > 0:
        yield reason("reroll_edge", count=count, gain=gain)


class _Reroll:
    def __init__(self, game: Game, move: str) -> None:
        self._game, self._move, self._lookahead = game, move, lookahead_of(game)
        self._searcher = self._lookahead.searcher()
        self._state = self._searcher.after(state_of(game), rules_of(game).codes[move])
        self.seat = int(self._state["active"][0])
        self._outcomes = outcomes = Outcomes(self._searcher, self._lookahead.throws(self._state), self._state)
        worth = outcomes.chances[:, self.seat]
        self._wins = worth >= 1
        self._gains = outcomes.odds * (worth - outcomes.odds @ worth)  # What each adds beyond the average.
        self._lacking = np.maximum(outcomes.needs - outcomes.kept, 0)
        self._columns = [column.id for column in game.board.columns]

    def staying(self) -> float:
        """The chance that the hint shows for the best move that rerolls nothing."""
        lines = ranking_of(self._lookahead, state_of(self._game)).moves
        stays = (line for line in lines if not word_of(self._game, line.moves[0]).startswith("reroll"))
        return float(next(stays).chances[self.seat])

    def sure_column(self) -> str | None:
        """A column that is filled whatever falls, short of a hunt."""
        fills = self._outcomes.fills[~self._outcomes.hunted]
        always = int(np.bitwise_and.reduce(fills)) if len(fills) else 0
        return next((name for index, name in enumerate(self._columns) if always >> index & 1), None)

    def aims(self) -> Iterator[Reason]:
        """What the good outcomes have in common, by how much of the reroll's worth lies there."""
        outcomes, calm = self._outcomes, ~self._outcomes.hunted
        aims: list[tuple[float, _Mask, str, str | int]] = [(_WIN_WEIGHT, self._wins, "win", "")]
        aims.append((1, outcomes.hunted, "hunt", ""))
        for index, name in enumerate(self._columns):
            aims.append((1, (outcomes.fills >> index & 1 > 0) & calm, "fill", name))
        aims += [
            (_FACE_WEIGHT, (self._lacking[:, face - 1] > 0) & calm, "face", face) for face in range(1, 7)
        ]
        aims.sort(key=lambda aim: -round(aim[0] * self._gains[aim[1]].sum() / _SLIGHT))
        for _, mask, kind, detail in aims[:_MOST_AIMS]:
            if not self._speaks(mask):
                continue
            if kind == "hunt":
                found = self._hunt()
            elif isinstance(detail, int):
                found = self._face(mask, detail)
            else:
                found = self._fill(mask, detail or None)
            if found:
                yield found

    def _hunt(self) -> Reason | None:
        outcomes = self._outcomes
        if not self._is_borne_out(outcomes.hunted):
            return None
        faces = [int(self._state["wants"][0, z.CAT])] * int(outcomes.taken[outcomes.hunted].min())
        return reason("reroll_hunt", faces=faces, count=len(faces), percent=self._percent(outcomes.hunted))

    def _face(self, mask: _Mask, face: int) -> Reason | None:
        if not (example := self._example(mask)):
            return None
        plan, shows = example[1], self._showing([face])
        placed = _placed(plan)
        column = next((home for shown, home in reversed(placed) if shown == face), "cat")
        if column == "cat" or _nudges(plan) or not self._speaks(shows):
            return None
        dice = [shown for shown, home in placed if home == column]
        while dice[-1] != face:
            dice.pop()
        # A die that needs other new faces below it is less likely to find its place than to fall.
        if set(self._new(dice)) - {face} or not self._is_borne_out(shows):
            return None
        return reason("reroll_place", face=face, column=column, percent=self._percent(shows))

    def _fill(self, mask: _Mask, column: str | None) -> Reason | None:
        """The best way to fill this column, or to win, and the new faces that it can't do without."""
        if not (example := self._example(mask)):
            return None
        throw, plan = example
        whole = Trial(self._game, [self._move, throw, *plan])
        if not (column in whole.paid if column else whole.won) or _nudges(plan):
            return None
        plan, trial = self._trimmed(throw, plan, whole, column)
        placed = _placed(plan)
        new = self._new([face for face, _ in placed])
        faces = sorted(new.elements())
        shows = self._showing(faces)
        if not faces or self._gains[shows].sum() < _SLIGHT:
            return None
        homes = [
            name
            for name in (column, *trial.paid)
            if name and not new - collections.Counter(face for face, home in placed if home == name)
        ]
        if not homes or (column and homes[0] != column) or self._odds(mask) > _MANY_WAYS * self._odds(shows):
            if column:
                return self._often(column, faces)
            return reason("reroll_wins", faces=faces, count=len(faces), percent=self._percent(mask | shows))
        if not self._speaks(shows):
            return None
        aim = {"faces": faces, "count": len(faces), "column": homes[0], "percent": self._percent(shows)}
        if trial.won:
            return Reason("reroll_win", aim)
        if amount := trial.sacked or trial.paid[homes[0]]:
            return Reason("reroll_sack" if trial.sacked else "reroll_pay", {**aim, "amount": amount})
        return Reason("reroll_full", aim)

    def _often(self, column: str, faces: list[int]) -> Reason | None:
        """How often a column is worth filling depends on the best plan for each outcome."""
        if not self._lines:
            return None
        plans = ([self._move, *(word_of(self._game, move) for move in line.moves)] for line in self._lines)
        fills = self._showing(faces) | np.array([column in Trial(self._game, plan).paid for plan in plans])
        if not self._is_borne_out(fills):
            return None
        return reason(
            "reroll_often", faces=faces, count=len(faces), column=column, percent=self._percent(fills)
        )

    @functools.cached_property
    def _lines(self) -> list[Line]:
        """Each outcome with its best plan, or nothing if there are too many."""
        count, lines = len(self._outcomes.odds), []
        for outcome in range(count if count <= _MOST_SEARCHED else 0):
            if self._searcher.work > 3 * self._lookahead.strength.work:
                return []
            lines.append(self._searcher.finish(self._state, [self._outcomes.move(outcome)]))
        return lines

    def _is_borne_out(self, mask: _Mask) -> bool:
        """Whether the searches of each outcome, if there are any, agree that these are the better ones."""
        if not self._lines:
            return True
        odds, worth = self._outcomes.odds, np.array([line.chances[self.seat] for line in self._lines])
        return bool((odds * (worth - odds @ worth))[mask].sum() >= _SLIGHT)

    def _new(self, faces: list[int]) -> collections.Counter[int]:
        """Those of these faces that the kept dice don't show."""
        kept = collections.Counter(dict(enumerate(self._outcomes.kept.tolist(), 1)))
        return collections.Counter(faces) - kept

    def _example(self, mask: _Mask) -> tuple[str, list[str]] | None:
        """A throw and its plan, for the new faces that bring most. The cat takes nothing of it."""
        rows = np.flatnonzero(mask & (self._outcomes.taken == 0))
        if not len(rows):
            return None
        _, ways = np.unique(self._lacking[rows] @ 16 ** np.arange(6, dtype=np.int64), return_inverse=True)
        way = np.argmax(np.bincount(ways, self._gains[rows]).round(7))
        throw = self._outcomes.move(rows[ways == way][0])
        moves = [word_of(self._game, move) for move in self._searcher.finish(self._state, [throw]).moves]
        return moves[0], moves[1:]

    def _trimmed(
        self, throw: str, plan: list[str], whole: Trial, column: str | None
    ) -> tuple[list[str], Trial]:
        """The plan without the dice that the aim doesn't need."""
        guards = {whole.cause_of(event) for event in whole.find("safeguard")}
        placements = plan[: plan.index("end")]
        hunt = {"cat"} if whole.find("hunt") else set()
        for columns in ({column} if column else guards, set(whole.paid)):
            moves = [move for move in placements if move.split()[2] in columns | hunt]
            if not moves or moves == placements:
                continue
            codes = [rules_of(self._game).codes[move] for move in (throw, *moves, "end")]
            short = [word_of(self._game, code) for code in self._searcher.finish(self._state, codes).moves]
            trial = Trial(self._game, [self._move, *short])
            saves = not (column is None or column in guards) or trial.sacked == whole.sacked
            if saves and (column in trial.paid if column else trial.won):
                return short[1:], trial
        return plan, whole

    def _showing(self, faces: list[int]) -> _Mask:
        """The outcomes that hold these faces, and bring no hunt."""
        wanted: Counts = np.bincount(np.array(faces, np.intp), minlength=7)[1:]
        shows: _Mask = (self._outcomes.new >= wanted).all(axis=1) & ~self._outcomes.hunted
        return shows

    def _speaks(self, mask: _Mask) -> bool:
        """Whether these outcomes are better than the others, and likely enough to name."""
        return bool(self._gains[mask].sum() >= _SLIGHT and self._percent(mask) > 0)

    def _odds(self, mask: _Mask) -> float:
        return float(self._outcomes.odds[mask].sum())

    def _percent(self, mask: _Mask) -> int:
        return round(100 * self._odds(mask))


def _placed(plan: list[str]) -> list[tuple[int, str]]:
    """The face and the column of each die from the hand."""
    return [(int(move.split()[1]), move.split()[2]) for move in plan if move.startswith("place")]


def _nudges(plan: list[str]) -> bool:
    return any(move.startswith("nudge") for move in plan)
