"""What a search found, beside the board that it began with."""

import itertools
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from html import escape
from typing import Any, Self

from ratz.coach.notebook import html_table
from ratz.games.ratzzia.board import MAX_NAME, Board, Space
from ratz.lab.balance.findings import Finding
from ratz.lab.balance.measures import MEASURES
from ratz.lab.balance.worse_columns import worse_columns
from ratz.lab.tuning.state import Question, Search
from ratz.lab.tuning.trials import Figures

FORMAT = 1
_SUFFIX = " (tuned)"


@dataclass(frozen=True, repr=False)
class Tuning:
    """`board` is the best one found. `before` and `after` hold the figures by number of players.

    Their intervals allow for training once the search is over and `is_checked`.
    """

    board: Board
    before: dict[int, Figures]
    after: dict[int, Figures]
    rounds: int
    tried: int
    is_checked: bool
    _question: Question

    @classmethod
    def of(cls, search: Search, is_checked: bool = False) -> Self:
        board = search.best.board
        if board != search.question.board:
            board = replace(board, name=board.name.removesuffix(_SUFFIX)[: MAX_NAME - len(_SUFFIX)] + _SUFFIX)
        return cls(
            board, search.first, search.best.figures, search.rounds, search.tried, is_checked, search.question
        )

    def __repr__(self) -> str:
        return f"<Tuning of {self._question.board.name}. {self.summary}>"

    def _repr_html_(self) -> str:
        changes = escape("\n".join(self._changes_or_none()))
        tables = (html_table("", heads, rows) for heads, *rows in map(self._table, self.after))
        notes = escape("\n".join(self._notes()))
        return f"<p>{escape(self.summary)}</p><pre>{changes}</pre>{''.join(tables)}<pre>{notes}</pre>"

    def missed(self, figures: dict[int, Figures]) -> list[tuple[int, str]]:
        """The numbers of players and the measures that are out of range."""
        misses = {n: self._question.targets.misses(n, some) for n, some in figures.items()}
        return [(n, name) for n, some in misses.items() for name, miss in some.items() if miss > 0]

    @property
    def summary(self) -> str:
        ranges = len(self.after) * len(MEASURES)
        before, after = (ranges - len(self.missed(figures)) for figures in (self.before, self.after))
        return (
            f"Round {self.rounds}, {self.tried} boards tried: {after} of {ranges} ranges met, from {before}."
        )

    @property
    def changes(self) -> list[str]:
        """Two lines for each row that differs, as `ratz board check` spells spaces."""
        lines = []
        for (name, old), (_, new) in zip(_rows(self._question.board), _rows(self.board), strict=True):
            if old != new:
                lines.append(f"{name}: {old}\n{'→':>{len(name) + 1}} {new}")
        return lines

    @property
    def findings(self) -> list[Finding]:
        """What is still amiss with the best board's columns, which the figures alone don't name."""
        return [
            Finding(code, {"players": players, **params})
            for players in self.after
            for code, params in self._column_faults(players)
        ]

    def _column_faults(self, players: int) -> Iterator[tuple[str, dict[str, Any]]]:
        figures, wanted = self.after[players], self._question.targets.ranges[players]
        for column, share in zip(self.board.columns, figures.shares, strict=True):
            if share is not None and share > wanted["busiest"].high:
                yield "ruling_column", {"column": column.id, "rate": share}
            if share is not None and share < wanted["idlest"].low:
                yield "idle_column", {"column": column.id, "rate": share}
        if (sausage := figures.measures["sausage"].rate) < wanted["sausage"].low:
            yield "wrong_food", {"rate": sausage}
        if len(worse := worse_columns(self.board, players)) > wanted["worse"].high:
            yield from (("worse_column", {"column": one, "better": other}) for one, other in worse.items())

    def to_text(self) -> str:
        lines = [self.summary, "", *self._changes_or_none()]
        tables = list(map(self._table, self.after))
        first, *widths, _ = (max(map(len, cells)) for cells in zip(*itertools.chain(*tables), strict=True))
        for table in tables:
            lines.append("")
            for title, *cells, wanted in table:
                lines.append("  ".join([title.ljust(first), *map(str.rjust, cells, widths), wanted]))
        return "\n".join([*lines, "", *self._notes()])

    def _changes_or_none(self) -> list[str]:
        return self.changes or ["No board was clearly better than this one."]

    def _table(self, players: int) -> list[list[str]]:
        rows = [[f"{players} players", "before ", "after ", "range"]]
        for name, measure in MEASURES.items():
            cells = []
            for figures in (self.before, self.after):
                reading = figures[players].measures[name]
                text = measure.show_reading(reading) if self.is_checked else measure.show(reading.rate)
                cells.append(text + ("*" if (players, name) in self.missed(figures) else " "))
            rows.append(
                [measure.title, *cells, measure.show_range(self._question.targets.ranges[players][name])]
            )
        return rows

    def _notes(self) -> Iterator[str]:
        yield "* is out of range. A seat's gap is marked only if chance can't explain it."
        if self.is_checked:
            yield "Each ± allows for the dice and the bots' training. Trust only a change larger than both."
        else:
            yield "The search is unfinished, so these figures are unchecked and flatter the best board."
        yield from (finding.text for finding in self.findings)

    def to_data(self) -> dict[str, Any]:
        def side(board: Board, figures: dict[int, Figures]) -> dict[str, Any]:
            return {
                "board": board.to_data(),
                "figures": {str(players): asdict(some) for players, some in figures.items()},
                "missed": [{"players": players, "measure": name} for players, name in self.missed(figures)],
            }

        return {
            "format": FORMAT,
            "rounds": self.rounds,
            "tried": self.tried,
            "checked": self.is_checked,
            "findings": [finding.to_data() for finding in self.findings],
            "ranges": self._question.to_data()["ranges"],
            "before": side(self._question.board, self.before),
            "after": side(self.board, self.after),
        }


def _rows(board: Board) -> Iterator[tuple[str, str]]:
    yield "cat", " ".join(map(_spelt, board.cat))
    for column in board.columns:
        yield column.id, " ".join(map(_spelt, column.spaces)) + f", {column.food} above" * bool(column.food)


def _spelt(space: Space) -> str:
    filler = f"/{space.players}p" * (space.players > Space.players)
    return f"({space.die})" + f"+{space.food}" * (space.food > 0) + filler
