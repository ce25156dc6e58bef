"""Says in plain words what looks wrong with a board, and how two boards differ."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from ratz.lab.balance.figures import Study, Table
from ratz.lab.estimates import Rate

SEAT_TOLERANCE = 0.025
OFTEN_ENOUGH = 1 / 3
DEAD = 0.05
FEWEST_TURNS, MOST_TURNS = 10, 18
MOST_CAPPED = 0.01
MOST_RETRIEVING = 0.2
MOST_LUCK = 0.9
# A report looks at up to 14 seats, so one of them often leaves a 95% interval by chance. This makes it 99%.
SEAT_CAUTION = 1.32

# What is wrong, the figure that shows it, and what a designer might try.
_WORDS = {
    "unfinished": (
        "Some games never end",
        "{rate:.0%} are cut off",
        "Check that the Safeguard can be filled, and that players earn enough food to use it.",
    ),
    "favoured_seat": (
        "Seat {seat} is favoured",
        "it wins {rate:.1%}, where {fair:.1%} is fair",
        "Early seats gain from short games; later ones start with more food, and gain when it is scarce.",
    ),
    "handicapped_seat": (
        "Seat {seat} is at a disadvantage",
        "it wins {rate:.1%}, where {fair:.1%} is fair",
        "Early seats lose when food is scarce, since they start with less; later ones lose in short games.",
    ),
    "dead_column": (
        "The column “{column}” is dead",
        "it pays in {rate:.0%} of games",
        "Shorten it, or ask for different numbers instead of many of one.",
    ),
    "rare_column": (
        "The column “{column}” seldom pays",
        "it pays in {rate:.0%} of games",
        "Take a space away, or put more food on it.",
    ),
    "rare_cat": ("The cat seldom hunts", "it comes in {rate:.0%} of games", "Shorten the cat row."),
    "drags": (
        "Games drag",
        "they take {turns:.1f} turns each",
        "Lower the goal, shorten the Safeguard or put more food on the board.",
    ),
    "too_short": (
        "Games are over too soon",
        "they take {turns:.1f} turns each",
        "Raise the goal, or make the Safeguard taller.",
    ),
    "much_retrieving": (
        "Dice get stuck on the board",
        "{rate:.0%} of turns go on taking them back",
        "Shorter columns pay sooner and send the dice home.",
    ),
    "mostly_luck": (
        "Playing well hardly helps",
        "{rate:.0%} of the result is luck",
        "Try longer games, or rewards that differ more, so that choices count.",
    ),
}


@dataclass(frozen=True)
class Finding:
    """`code` and `params` let an interface say the same in another language."""

    code: str
    params: dict[str, Any]

    @property
    def headline(self) -> str:
        return _WORDS[self.code][0].format(**self.params)

    @property
    def evidence(self) -> str:
        return _WORDS[self.code][1].format(**self.params)

    @property
    def advice(self) -> str:
        return _WORDS[self.code][2]

    @property
    def text(self) -> str:
        return f"{self.headline} with {self.params['players']} players: {self.evidence}."


def findings(study: Study) -> list[Finding]:
    """The gravest first."""
    found = [
        Finding(code, {"players": table.players, **params})
        for table in study.tables
        for check in (_seats, _length, _columns, _play)
        for code, params in check(table)
    ]
    return sorted(found, key=lambda finding: list(_WORDS).index(finding.code))


_Found = Iterator[tuple[str, dict[str, Any]]]


def is_unfair(table: Table, seat: Rate) -> bool:
    """Off its share by more than the tolerance, and by more than chance explains."""
    return abs(seat.rate - table.fair) > max(SEAT_TOLERANCE, SEAT_CAUTION * seat.margin)


def _seats(table: Table) -> _Found:
    for seat, wins in enumerate(table.seats, 1):
        if is_unfair(table, wins):
            code = "favoured_seat" if wins.rate > table.fair else "handicapped_seat"
            yield code, {"seat": seat, "rate": wins.rate, "fair": table.fair}


def _length(table: Table) -> _Found:
    if table.capped > MOST_CAPPED * table.games:
        yield "unfinished", {"rate": table.capped / table.games}
    if table.turns.mean > MOST_TURNS:
        yield "drags", {"turns": table.turns.mean}
    if table.turns.mean < FEWEST_TURNS:
        yield "too_short", {"turns": table.turns.mean}


def _columns(table: Table) -> _Found:
    for column in table.columns:
        if column.paid.rate < OFTEN_ENOUGH:
            code = "dead_column" if column.paid.rate < DEAD else "rare_column"
            yield code, {"column": column.id, "rate": column.paid.rate}


def _play(table: Table) -> _Found:
    if table.hunted.rate < OFTEN_ENOUGH:
        yield "rare_cat", {"rate": table.hunted.rate}
    if table.retrieving > MOST_RETRIEVING:
        yield "much_retrieving", {"rate": table.retrieving}
    if table.luck.low > MOST_LUCK:
        yield "mostly_luck", {"rate": table.luck.rate}


@dataclass(frozen=True)
class Difference:
    """One measure on two boards, averaged over the numbers of players. `margin` is that of the change."""

    measure: str
    first: float
    second: float
    margin: float
    clear: bool
    text: str


@dataclass(frozen=True)
class _Measure:
    read: Callable[[Table], Rate]
    more: str
    less: str
    same: str
    figures: str
    scale: int = 100


_MEASURES = {
    "luck": _Measure(
        lambda table: table.luck,
        "Luck decides more on “{name}”",
        "Luck decides less on “{name}”",
        "No clear difference in luck",
        "{second:.1f}% of the result against {first:.1f}% ({change:+.1f} ± {margin:.1f} points)",
    ),
    "turns": _Measure(
        lambda table: Rate(table.turns.mean, table.turns.low, table.turns.high),
        "Games are longer on “{name}”",
        "Games are shorter on “{name}”",
        "No clear difference in length",
        "{second:.1f} turns a player against {first:.1f} ({change:+.1f} ± {margin:.1f})",
        scale=1,
    ),
    "hunted": _Measure(
        lambda table: table.hunted,
        "The cat hunts more often on “{name}”",
        "The cat hunts less often on “{name}”",
        "No clear difference in hunts",
        "{second:.1f}% of games against {first:.1f}% ({change:+.1f} ± {margin:.1f} points)",
    ),
    "first_seat": _Measure(
        lambda table: table.seats[0],
        "Starting is worth more on “{name}”",
        "Starting is worth less on “{name}”",
        "No clear difference in what starting is worth",
        "{second:.1f}% of wins for seat 1 against {first:.1f}% ({change:+.1f} ± {margin:.1f} points)",
    ),
}


def differences(studies: Sequence[Study]) -> list[Difference]:
    """How the second board differs from the first; nothing for one board."""
    return [_difference(name, *studies) for name in _MEASURES] if len(studies) > 1 else []


def _difference(name: str, first: Study, second: Study) -> Difference:
    measure = _MEASURES[name]
    readings = [[measure.read(table) for table in study.tables] for study in (first, second)]
    before, after = (fmean(reading.rate for reading in board) for board in readings)
    margin = math.hypot(*(reading.margin for board in readings for reading in board)) / len(first.tables)
    clear = abs(after - before) > margin
    verdict = (measure.more if after > before else measure.less) if clear else measure.same
    shown = {"first": before, "second": after, "change": after - before, "margin": margin}
    figures = measure.figures.format(**{key: value * measure.scale for key, value in shown.items()})
    return Difference(name, before, after, margin, clear, f"{verdict.format(name=second.name)}: {figures}.")
