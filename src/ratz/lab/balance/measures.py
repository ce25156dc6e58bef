"""What a board is judged by, and the range in which each measure should lie."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ratz.lab.balance.figures import Shape, Table
from ratz.lab.estimates import Rate

OFTEN_ENOUGH = 1 / 3
FEWEST_TURNS, MOST_TURNS = 8.5, 18
# The shares of payouts are meant for the published board's eight columns beside the Safeguard.
_USUAL_COLUMNS, _BUSIEST, _IDLEST = 8, 0.24, 0.04
_LEAST_SHARED = {2: 0.19, 3: 0.39, 4: 0.45, 5: 0.45}


class Range(NamedTuple):
    low: float = -math.inf
    high: float = math.inf

    def excess(self, value: float) -> float:
        """How far outside the value lies; negative inside."""
        return max(self.low - value, value - self.high)

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high


@dataclass(frozen=True)
class Measure:
    title: str
    read: Callable[[Table], Rate]
    usual: Callable[[Shape], Range]
    step: float  # A miss that players would notice. It weighs one measure against another.
    unit: str = "%"  # Shares are shown as "%" or " points"; counts have no unit.
    digits: int = 0

    def show(self, value: float) -> str:
        return f"{value * (100 if self.unit else 1):.{self.digits}f}{'%' * (self.unit == '%')}"

    def show_reading(self, reading: Rate) -> str:
        margin = f" ± {self.show(reading.margin).rstrip('%')}"
        return self.show(reading.rate) + margin * bool(reading.margin)

    def show_range(self, wanted: Range) -> str:
        low, high = (f"{round(end * (100 if self.unit else 1), 1):g}" for end in wanted)
        if math.isinf(wanted.low):
            return {math.inf: "any", 0: "none"}.get(wanted.high, f"up to {high}{self.unit}")
        return f"from {low}{self.unit}" if math.isinf(wanted.high) else f"{low} to {high}{self.unit}"


def seat_tolerance(players: int) -> float:
    return 0.035 if players == 2 else 0.025


def _figure(name: str) -> Callable[[Table], Rate]:
    return lambda table: table.reading(name)


def _share(pick: Callable[..., Rate]) -> Callable[[Table], Rate]:
    return lambda table: pick(table.shares.values(), key=lambda share: share.rate, default=Rate(1, 1, 1))


def _for_columns(share: float, shape: Shape) -> float:
    return min(1.0, share * _USUAL_COLUMNS / max(1, shape.columns))


def _seat_gap(table: Table) -> Rate:
    worst = max(table.seats, key=lambda seat: abs(seat.rate - table.fair))
    return Rate.around(abs(worst.rate - table.fair), worst.margin)


# Food comes from the sausage columns, and the others are for their powers. Dice stay on the board, rivals
# climb on them, and a hunt is an event.
MEASURES = {
    "sausage": Measure("Food from the sausage columns", _figure("sausage"), lambda _: Range(0.55), 0.05),
    "busiest": Measure(
        "The busiest column's share of payouts",
        _share(max),
        lambda shape: Range(high=_for_columns(_BUSIEST, shape)),
        0.03,
    ),
    "idlest": Measure(
        "The idlest column's share of payouts",
        _share(min),
        lambda shape: Range(_for_columns(_IDLEST, shape)),
        0.02,
        digits=1,
    ),
    "worse": Measure(
        "Columns strictly worse than another",
        lambda table: Rate.around(sum(bool(column.worse_than) for column in table.columns), 0),
        lambda _: Range(high=0),
        2,
        unit="",
    ),
    "hunts": Measure("Hunts a game", _figure("hunts"), lambda _: Range(0.5, 4), 1, unit="", digits=1),
    "empty": Measure("Turns with an empty pantry", _figure("empty"), lambda _: Range(high=0.25), 0.05),
    "shared": Measure(
        "Shared payouts", _figure("shared"), lambda shape: Range(_LEAST_SHARED[shape.players]), 0.05
    ),
    "hand": Measure(
        "Dice in hand", _figure("hand"), lambda shape: Range(shape.dice / 2), 0.5, unit="", digits=1
    ),
    "retrieving": Measure("Turns that retrieve", _figure("retrieving"), lambda _: Range(high=0.2), 0.05),
    "turns": Measure(
        "Turns a player",
        lambda table: Rate(table.turns.mean, table.turns.low, table.turns.high),
        lambda _: Range(FEWEST_TURNS, MOST_TURNS),
        1.5,
        unit="",
        digits=1,
    ),
    "rarest": Measure(
        "Games in which the rarest column pays",
        lambda table: min((column.paid for column in table.columns), key=lambda paid: paid.rate),
        lambda _: Range(OFTEN_ENOUGH),
        0.15,
    ),
    "seats": Measure(
        "Widest gap from a seat's fair share",
        _seat_gap,
        lambda shape: Range(high=seat_tolerance(shape.players)),
        0.025,
        unit=" points",
        digits=1,
    ),
}
