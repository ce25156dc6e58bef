"""The report's plots, as inline SVG. Each takes one table for each board; the second differs in shape too."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from ratz.lab.balance.figures import Table
from ratz.lab.balance.markup import svg, tag
from ratz.lab.balance.measures import FEWEST_TURNS, MOST_TURNS, OFTEN_ENOUGH, seat_tolerance
from ratz.lab.estimates import Rate

SERIES = ("first", "second")
WIDTH, HEIGHT = 400, 220
LEFT, RIGHT, TOP, BOTTOM = 42, 392, 12, 190
MOST_BARS = 45


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        return self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start)

    def ticks(self, about: int) -> list[float]:
        rough = (self.high - self.low) / about
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
        return [step * n for n in range(math.ceil(self.low / step), math.floor(self.high / step) + 1)]


def marker(series: str, x: float, y: float) -> Element:
    if series == SERIES[0]:
        return tag(f"circle.mark.{series}", cx=x, cy=y, r=6)
    return tag(f"path.mark.{series}", d=f"M{x:.1f} {y - 7.5:.1f}l7.5 7.5-7.5 7.5-7.5-7.5z")


def key(series: str) -> Element:
    return tag("svg.key", marker(series, 9, 9), viewBox="0 0 18 18", aria_hidden="true")


def seat_plot(tables: Sequence[Table]) -> Element:
    players, fair = tables[0].players, tables[0].fair
    tolerance = seat_tolerance(players)
    gaps = [abs(end - fair) for table in tables for seat in table.seats for end in (seat.low, seat.high)]
    reach = 1.25 * max(2 * tolerance, *gaps)
    x = Scale(-0.5, players - 0.5, LEFT, RIGHT)
    y = Scale(max(0, fair - reach), min(1.1, fair + reach), BOTTOM, TOP)
    top, bottom = y(fair + tolerance), y(fair - tolerance)
    shifts = (0,) if len(tables) == 1 else (-15, 15)
    rates = "; ".join(", ".join(f"{seat.rate:.1%}" for seat in table.seats) for table in tables)
    return svg(
        "svg.plot", WIDTH, HEIGHT, f"Wins from the first seat to the last: {rates}",
        tag("rect.target", x=LEFT, y=top, width=RIGHT - LEFT, height=bottom - top),
        _percent_axis(y),
        tag("line.fair", x1=LEFT, x2=RIGHT, y1=y(fair), y2=y(fair)),
        (_label(f"Seat {seat + 1}", x(seat), HEIGHT - 9) for seat in range(players)),
        (
            _estimate(series, x(seat) + shift, y, wins)
            for series, shift, table in zip(SERIES, shifts, tables, strict=False)
            for seat, wins in enumerate(table.seats)
        ),
    )  # fmt: skip


def _estimate(series: str, x: float, y: Scale, wins: Rate) -> Iterator[Element]:
    yield tag(f"line.whisker.{series}", x1=x, x2=x, y1=y(wins.low), y2=y(wins.high))
    yield marker(series, x, y(wins.rate))
    yield tag("text.value", f"{100 * wins.rate:.1f}", x=x, y=min(y(wins.high), y(wins.rate) - 5) - 7)


def length_plot(tables: Sequence[Table]) -> Element:
    longest = max(MOST_TURNS + 2, *(min(1.4 * table.turns.p95, table.rounds[-1][0]) for table in tables))
    step = math.ceil(longest / MOST_BARS)
    bars = math.ceil(longest / step) + 1
    shares = [_shares(table, step, bars) for table in tables]
    x = Scale(-step / 2, (bars - 0.5) * step, LEFT, RIGHT)
    y = Scale(0, 1.1 * max(map(max, shares)), BOTTOM, TOP)
    left, right = x(FEWEST_TURNS), x(MOST_TURNS)
    width = (RIGHT - LEFT) / bars
    means = " and ".join(f"{table.turns.mean:.1f}" for table in tables)
    return svg(
        "svg.plot", WIDTH, HEIGHT, f"Games by length: on average {means} turns a player",
        tag("rect.target", x=left, y=TOP, width=right - left, height=BOTTOM - TOP),
        _percent_axis(y),
        (
            tag("rect.bar.first", x=x(n * step) - 0.42 * width, y=y(share), width=0.84 * width,
                height=BOTTOM - y(share), rx=1.5)
            for n, share in enumerate(shares[0]) if share
        ),
        (_outline(other, width, y) for other in shares[1:]),
        (_label(f"{tick:g}", x(tick), HEIGHT - 4) for tick in x.ticks(7)),
        (marker(SERIES[n], x(table.turns.mean), BOTTOM + 5) for n, table in enumerate(tables)),
    )  # fmt: skip


def _shares(table: Table, step: int, bars: int) -> list[float]:
    """The share of games in each bar. The last one takes all that were longer."""
    games: Counter[int] = Counter()
    for rounds, count in table.rounds:
        games[min((rounds + step // 2) // step, bars - 1)] += count
    return [games[bar] / table.games for bar in range(bars)]


def _outline(shares: Sequence[float], width: float, y: Scale) -> Element:
    steps = "".join(f"V{y(share):.1f}h{width:.2f}" for share in shares)
    return tag("path.outline.second", d=f"M{LEFT} {BOTTOM}{steps}V{BOTTOM}")


def _percent_axis(y: Scale) -> Iterator[Element]:
    for tick in y.ticks(5):
        yield tag("line.grid", x1=LEFT, x2=RIGHT, y1=y(tick), y2=y(tick))
        yield tag("text.axis.end", f"{round(100 * tick, 1):g}%", x=LEFT - 6, y=y(tick) + 4)


def _label(text: str, x: float, y: float) -> Element:
    return tag("text.axis", text, x=x, y=y)


def share_bar(series: str, share: Rate) -> Element:
    """A bar that stretches to its cell, with its interval, and a mark at the least that is wanted."""

    def at(value: float) -> str:
        return f"{value:.1%}"

    return tag(
        "svg.share",
        tag("rect.track", y=3, width="100%", height=12, rx=6),
        tag(f"rect.bar.{series}", y=3, width=at(share.rate), height=12, rx=6),
        tag("line.interval", x1=at(share.low), x2=at(share.high), y1=9, y2=9),
        tag("line.least", x1=at(OFTEN_ENOUGH), x2=at(OFTEN_ENOUGH), y1=0, y2=18),
        aria_hidden="true",
    )
