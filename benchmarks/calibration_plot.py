"""The calibration plot as SVG: forecasts against results, and their difference magnified."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

TENTHS = 10
TARGET = 0.03

_INK, _PAPER, _GRID, _BAND = "#4A2E1B", "#FFF6E5", "#E6D5B8", "#DCEBC4"
# Each series has a shape of its own, so that colour tells nothing alone.
_STYLES = (
    ("#C8401E", "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0"),
    ("#1F66B3", "M-3.5 -3.5h7v7h-7z"),
    ("#2E7D32", "M0 -4.5l4.5 8h-9z"),
    ("#7B3FA0", "M0 -5l5 5l-5 5l-5 -5z"),
    (_INK, "M0 4.5l4.5 -8h-9z"),
)
_TOP, _HEIGHT = 90, 280


class Tenth(NamedTuple):
    """The mean forecast, the share of wins that followed, and the half-width of the 95% interval."""

    said: float
    won: float
    margin: float

    @property
    def error(self) -> float:
        return self.won - self.said


@dataclass(frozen=True)
class _Panel:
    left: int
    width: int
    low: float
    high: float

    def x(self, chance: float) -> float:
        return round(self.left + self.width * chance, 1)

    def y(self, value: float) -> float:
        shown = min(self.high, max(self.low, value))
        return round(_TOP + _HEIGHT * (self.high - shown) / (self.high - self.low), 1)

    def frame(self, heading: str, ticks: dict[float, str]) -> Iterator[str]:
        yield _text(self.left, _TOP - 12, heading, "start")
        for value, label in ticks.items():
            yield f'<path d="M{self.left} {self.y(value)}h{self.width}" stroke="{_GRID}"/>'
            yield _text(self.left - 8, self.y(value) + 4, label, "end")
        for percent in range(0, 101, 20):
            yield _text(self.x(percent / 100), _TOP + _HEIGHT + 20, f"{percent}%", "middle")
        yield _text(self.x(0.5), _TOP + _HEIGHT + 42, "Win chance shown", "middle")


def plot(title: str, curves: dict[str, list[Tenth]]) -> str:
    whole, detail = _Panel(60, 280, 0, 1), _Panel(410, 460, -0.09, 0.09)
    band = detail.y(-TARGET) - detail.y(TARGET)
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 430" font-family="sans-serif"'
        ' font-size="13">',
        f'<title>{title}</title><rect width="900" height="430" rx="12" fill="{_PAPER}"/>',
        f'<text x="20" y="28" font-size="16" font-weight="bold" fill="{_INK}">{title}</text>',
        f'<path d="M{detail.left} {detail.y(0)}h{detail.width}" stroke="{_BAND}" stroke-width="{band:.1f}"/>',
        *whole.frame("Games then won", {n / 100: f"{n}%" for n in range(0, 101, 20)}),
        *detail.frame(
            "Won minus shown, in points, with 95% intervals", {n / 100: f"{n:+}" for n in range(-9, 10, 3)}
        ),
        f'<path d="M{whole.x(0)} {whole.y(0)}L{whole.x(1)} {whole.y(1)}" stroke="{_INK}"/>',
    ]
    for index, (label, tenths) in enumerate(curves.items()):
        colour = _STYLES[index][0]
        parts += [_mark(index, 26 + 110 * index, 48), _text(36 + 110 * index, 52, label, "start")]
        for place, tenth in enumerate(tenths):
            x = detail.x((place + (index + 1.5) / (len(curves) + 2)) / TENTHS)
            low, high = detail.y(tenth.error - tenth.margin), detail.y(tenth.error + tenth.margin)
            parts.append(f'<path d="M{x} {low}V{high}" stroke="{colour}"/>')
            parts.append(_mark(index, x, detail.y(tenth.error)))
            parts.append(_mark(index, whole.x(tenth.said), whole.y(tenth.won)))
    return "\n".join([*parts, "</svg>\n"])


def _mark(series: int, x: float, y: float) -> str:
    colour, shape = _STYLES[series]
    return f'<path transform="translate({x} {y})" d="{shape}" fill="{colour}"/>'


def _text(x: float, y: float, text: str, anchor: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{_INK}">{text}</text>'
