"""Rates and means with their 95% confidence intervals."""

import functools
import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Self

import numpy as np

Z = 1.959964
_DOUBT = 0.05
_MOST_FREEDOM = 200


@dataclass(frozen=True)
class Rate:
    """A share from 0 to 1, and the interval that holds the true one with 95% confidence."""

    rate: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    @classmethod
    def around(cls, rate: float, margin: float) -> Self:
        return cls(rate, rate - margin, rate + margin)

    def at_least(self, margin: float) -> Self:
        return type(self)(self.rate, min(self.low, self.rate - margin), max(self.high, self.rate + margin))

    def stretched(self, factor: float) -> Self:
        below, above = self.rate - self.low, self.high - self.rate
        return type(self)(self.rate, self.rate - factor * below, self.rate + factor * above)


@dataclass(frozen=True)
class Spread:
    """A mean with its 95% interval, and the values that 5%, half and 95% of the samples don't exceed."""

    mean: float
    low: float
    high: float
    p5: float
    median: float
    p95: float


def rate_of(hits: float, trials: float) -> Rate:
    """Wilson's interval, which holds near 0 and 1 too. Shared wins only make it err on the wide side."""
    if trials == 0:
        return Rate(0.0, 0.0, 1.0)
    rate = hits / trials
    pull = Z * Z / trials
    centre = (rate + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull)
    return Rate(rate, max(0.0, min(rate, centre - margin)), min(1.0, max(rate, centre + margin)))


def mean_of(samples: Sequence[float]) -> Rate:
    """The mean of two or more shares, such as results with their luck taken off."""
    return Rate.around(statistics.fmean(samples), Z * _error_of(samples))


def across_trainings(whole: Rate, parts: Sequence[float]) -> Rate:
    """`whole` comes from the games of all trainings, and `parts` are the same figure for each alone.

    Those differ by the dice and by what each training learnt, so their spread allows for both.
    """
    if len(parts) < 2:
        return whole
    return whole.at_least(critical_value(freedom=len(parts) - 1) * _error_of(parts))


def _error_of(samples: Sequence[float]) -> float:
    return statistics.stdev(samples) / math.sqrt(len(samples))


@functools.cache
def critical_value(questions: int = 1, freedom: int = 0) -> float:
    """The standard errors that chance exceeds one time in 20, in any of so many questions (Bonferroni).

    An error that was estimated from few samples has degrees of `freedom`, and follows Student's t.
    """
    wanted = 1 - _DOUBT / questions
    if not 0 < freedom <= _MOST_FREEDOM:
        return statistics.NormalDist().inv_cdf((1 + wanted) / 2)
    # With t = √freedom · tan(angle), the density of the angle is a power of its cosine.
    angles = np.linspace(0, math.pi / 2, 100_001)
    areas = np.cumsum(np.cos((angles[1:] + angles[:-1]) / 2) ** (freedom - 1))
    return math.sqrt(freedom) * math.tan(np.interp(wanted * areas[-1], areas, angles[1:]))


def spread_of(histogram: Mapping[int, int], per: int = 1) -> Spread:
    """The spread of the values counted in a histogram, each divided by `per`."""
    samples = sum(histogram.values())
    if samples == 0:
        return Spread(0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
    total = sum(value * count for value, count in histogram.items())
    squares = sum(value * value * count for value, count in histogram.items())
    variance = (samples * squares - total * total) / (samples * max(1, samples - 1))
    mean, margin = total / samples, Z * math.sqrt(variance / samples)
    values = sorted(histogram)
    reached = list(zip(values, accumulate(histogram[value] for value in values), strict=True))
    marks = [next(value for value, seen in reached if 100 * seen >= share * samples) for share in (5, 50, 95)]
    return Spread(*(figure / per for figure in (mean, max(0.0, mean - margin), mean + margin, *marks)))
