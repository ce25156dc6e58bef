"""Every legal move with the best line that it starts, and the best lines that end differently."""

import functools

from ratz.bots.ratzzia.lookahead import END, ROLL, SAME, Lookahead
from ratz.bots.ratzzia.outcomes import shifted
from ratz.bots.ratzzia.searcher import QUICK, Chances, Line, thawed
from ratz.core.rules import Block
from ratz.kernels.ratzzia.rules import state as z
from ratz.kernels.ratzzia.search.workspace import multisets
from ratz.kernels.runtime.codes import DETAIL, KIND_SHIFT

# On a board with a great many plans, the search narrows after its share of work, and stops after two.
_SHALLOW = QUICK._replace(judged=0)
_SHARES = 3  # Of a lookahead's work, for the moves besides the best.


class Ranking:
    """The best moves get the lookahead's value. Those far behind are only estimated, on the same scale."""

    def __init__(self, lookahead: Lookahead, state: Block) -> None:
        self._lookahead, self._state, self._searcher = lookahead, state, lookahead.searcher()
        self._seat = int(state["active"][0])
        self._best = Line(*lookahead.value(state)[:2])
        self._valued: dict[bytes, Chances] = {self._end(self._best): self._best.chances}
        self._others = self._close_plans()
        self.moves = self._in_order(self._value_moves())

    def plans(self) -> list[Line]:
        """Best first. Lines that are worth the same end alike, but for faces that don't matter."""
        found: dict[bytes, Line] = {}
        last = 2.0
        for line in self._in_order([*self.moves, *self._others]):
            if line.chances[self._seat] < last - SAME and self._end(line) not in found:
                found[self._end(line)], last = line, line.chances[self._seat]
        return list(found.values())

    def _close_plans(self) -> list[Line]:
        """The plans among which the lookahead chose. Several may start with the same move."""
        if self._state["phase"][0] != z.PLACING or _is_reroll(self._best.moves[0]):
            return []
        lines, work = [], 0
        for plan in self._lookahead.close_plans(self._searcher, self._state):
            if work < self._lookahead.strength.work:
                look = self._lookahead.value(self._searcher.after(self._state, *plan.moves))
                lines.append(Line(plan.moves, self._valued.setdefault(self._end(plan), look.chances)))
                work += look.work
        return lines

    def _value_moves(self) -> list[Line]:
        best, seat = self._best, self._seat
        firsts = [self._first_look(move) for move in self._searcher.legal_moves(self._state)]
        top = max(firsts, key=lambda line: line.chances[seat]).chances
        firsts.sort(key=lambda line: (line.moves[0] not in best.moves, -round(line.chances[seat] / SAME)))
        lines, work = [best], 0
        for first in firsts:
            move = first.moves[0]
            if move == best.moves[0]:
                continue
            ends_turn = len(first.moves) == 1 and not _is_reroll(move)  # So one look values it.
            if work < _SHARES * self._lookahead.strength.work * (1 + ends_turn):
                value = self._lookahead.value_of(self._state, move)
                lines.append(Line(value.moves, value.chances))
                self._valued.setdefault(self._end(lines[-1]), value.chances)
                work += value.work
            else:
                estimate = first.chances if top[seat] >= 1 else shifted(first.chances, top, best.chances)
                lines.append(Line(first.moves, self._valued.get(self._end(first), estimate)))
        return lines

    def _first_look(self, move: int) -> Line:
        if move == ROLL:
            return Line([move], self._lookahead.value_of(self._state, move).chances)
        if _is_reroll(move):
            kept = int(self._state["rolled"][0]) - (move & DETAIL)
            return Line([move], self._lookahead.throws(self._state).kept[multisets()[kept]])
        tired = self._searcher.work >= _SHARES * self._lookahead.strength.work
        spent = self._searcher.work >= 2 * _SHARES * self._lookahead.strength.work
        moves = [move, END] if spent and move >> KIND_SHIFT in (z.PLACE, z.CANDY) else [move]
        return self._searcher.finish(self._state, moves, _SHALLOW if tired else None)

    def _in_order(self, lines: list[Line]) -> list[Line]:
        """The best line leads. One that was passed over and turns out as good ties with it."""
        best, seat = self._best, self._seat
        others = [
            line._replace(chances=best.chances) if line.chances[seat] > best.chances[seat] - SAME else line
            for line in lines
            if line.moves != best.moves
        ]
        return [best, *sorted(others, key=lambda line: (-line.chances[seat], len(line.moves)))]

    def _end(self, line: Line) -> bytes:
        return self._searcher.after(self._state, *line.moves).tobytes()


def ranking_of(lookahead: Lookahead, state: Block) -> Ranking:
    return _ranking(lookahead, state.tobytes())


@functools.lru_cache(maxsize=4)
def _ranking(lookahead: Lookahead, state: bytes) -> Ranking:
    return Ranking(lookahead, thawed(state))


def _is_reroll(move: int) -> bool:
    return move >> KIND_SHIFT == z.REROLL
