"""Says how two boards differ, beyond what dice, training and asking many questions would explain."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean

from ratz.lab.balance.figures import Study, Table
from ratz.lab.balance.measures import MEASURES
from ratz.lab.estimates import Rate, critical_value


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
        MEASURES["turns"].read,
        "Games are longer on “{name}”",
        "Games are shorter on “{name}”",
        "No clear difference in length",
        "{second:.1f} turns a player against {first:.1f} ({change:+.1f} ± {margin:.1f})",
        scale=1,
    ),
    "sausage": _Measure(
        MEASURES["sausage"].read,
        "The sausage columns give more of the food on “{name}”",
        "The sausage columns give less of the food on “{name}”",
        "No clear difference in where food comes from",
        "{second:.1f}% from sausage columns against {first:.1f}% ({change:+.1f} ± {margin:.1f} points)",
    ),
    "busiest": _Measure(
        MEASURES["busiest"].read,
        "The busiest column is busier on “{name}”",
        "The busiest column is less busy on “{name}”",
        "No clear difference in how busy the busiest column is",
        "{second:.1f}% of payouts against {first:.1f}% ({change:+.1f} ± {margin:.1f} points)",
    ),
    "hunts": _Measure(
        MEASURES["hunts"].read,
        "The cat hunts more often on “{name}”",
        "The cat hunts less often on “{name}”",
        "No clear difference in hunts",
        "{second:.1f} a game against {first:.1f} ({change:+.1f} ± {margin:.1f})",
        scale=1,
    ),
    "empty": _Measure(
        MEASURES["empty"].read,
        "The pantry is empty more often on “{name}”",
        "The pantry is empty less often on “{name}”",
        "No clear difference in how often the pantry is empty",
        "{second:.1f}% of turns against {first:.1f}% ({change:+.1f} ± {margin:.1f} points)",
    ),
    "shared": _Measure(
        MEASURES["shared"].read,
        "Players share more columns on “{name}”",
        "Players share fewer columns on “{name}”",
        "No clear difference in shared columns",
        "{second:.1f}% of payouts against {first:.1f}% ({change:+.1f} ± {margin:.1f} points)",
    ),
    "hand": _Measure(
        MEASURES["hand"].read,
        "Players hold more dice on “{name}”",
        "Players hold fewer dice on “{name}”",
        "No clear difference in dice in hand",
        "{second:.1f} at the start of a turn against {first:.1f} ({change:+.1f} ± {margin:.1f})",
        scale=1,
    ),
    "hunted": _Measure(
        lambda table: table.hunted,
        "More games see a hunt on “{name}”",
        "Fewer games see a hunt on “{name}”",
        "About as many games see a hunt",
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


def worth_telling(studies: Sequence[Study]) -> list[Difference]:
    """Nearly every game has a hunt on most boards, so that share says something only where it differs."""
    return [change for change in differences(studies) if change.clear or change.measure != "hunted"]


def _difference(name: str, first: Study, second: Study) -> Difference:
    measure = _MEASURES[name]
    readings = [[measure.read(table) for table in study.tables] for study in (first, second)]
    before, after = (fmean(reading.rate for reading in board) for board in readings)
    tables = [*first.tables, *second.tables]
    margin = _margin_of_sum([measure.read(table) for table in tables], tables) / len(first.tables)
    clear = abs(after - before) > margin and all(table.trainings > 1 for table in tables)
    verdict = (measure.more if after > before else measure.less) if clear else measure.same
    shown = {"first": before, "second": after, "change": after - before, "margin": margin}
    figures = measure.figures.format(**{key: value * measure.scale for key, value in shown.items()})
    return Difference(name, before, after, margin, clear, f"{verdict.format(name=second.name)}: {figures}.")


def _margin_of_sum(readings: Sequence[Rate], tables: Sequence[Table]) -> float:
    """Welch's, made so wide that equal boards exceed it in any of the measures only one time in 20."""
    freedoms = [table.trainings - 1 for table in tables]
    variances = [(r.margin / critical_value(1, n)) ** 2 for r, n in zip(readings, freedoms, strict=True)]
    doubt = sum(variance**2 / n for variance, n in zip(variances, freedoms, strict=True) if n)
    freedom = round(sum(variances) ** 2 / doubt) if doubt else 0
    return critical_value(len(_MEASURES), freedom) * math.sqrt(sum(variances))
