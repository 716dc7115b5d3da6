"""From counts to means, intervals and differences."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from math import fsum, hypot, sqrt
from statistics import NormalDist
from typing import TypeVar

from opsroom.forecast.tally import Heading

Value = TypeVar("Value", int, float)

RISK = 0.05
"""Of an interval missing the true mean, and of calling any difference real when none is."""


@dataclass(frozen=True)
class Estimate:
    title: str
    is_a_chance: bool
    mean: float
    low: float
    high: float
    """`low` and `high` are the 95% interval of the mean."""
    error: float
    """The standard error of the mean."""
    runs: int
    """The runs in which the measure had a value."""
    usual: tuple[float, float]
    """Eight campaigns in ten come out between these."""
    distribution: list[tuple[float, int]]
    """Each value, and the runs that gave it."""

    @staticmethod
    def of(heading: Heading, counts: Mapping[float, int]) -> "Estimate":
        distribution, runs, mean = sorted(counts.items()), sum(counts.values()), mean_of(counts)
        error = sqrt(fsum(n * (value - mean) ** 2 for value, n in distribution) / (runs - 1) / runs)
        if heading.is_a_chance and counts.keys() <= {0, 1}:
            low, high = _wilson(mean, runs)
        else:
            reach = error * _student(RISK, runs - 1)
            low, high = mean - reach, mean + reach
        if heading.is_a_chance:
            low, high = max(0, min(low, mean)), min(1, max(high, mean))
        usual = usual_range(counts)
        return Estimate(
            heading.title, heading.is_a_chance, mean, low, high, error, runs, usual, distribution
        )

    @property
    def spread(self) -> float:
        """The standard deviation of single campaigns."""
        return self.error * sqrt(self.runs)

    @property
    def is_yes_or_no(self) -> bool:
        return self.is_a_chance and all(value in (0, 1) for value, _ in self.distribution)

    def shown(self, value: float, sign: str = "") -> str:
        return f"{value:{sign}.1%}" if self.is_a_chance else f"{value:{sign}.{self._decimals}f}"

    @property
    def _decimals(self) -> int:
        return 2 if 0 < abs(self.mean) < 10 else 1

    @property
    def interval(self) -> str:
        return f"{self.shown(self.low)} to {self.shown(self.high)}"

    @property
    def usually(self) -> str:
        low, high = (f"{each:.0%}" if self.is_a_chance else f"{each:g}" for each in self.usual)
        return "" if self.is_yes_or_no else low if low == high else f"{low} to {high}"


@dataclass(frozen=True)
class Difference:
    by: float
    beyond_chance: bool

    @staticmethod
    def between(base: Estimate, other: Estimate, among: int) -> "Difference":
        """The risk is shared `among` all the differences that are looked at (Bonferroni)."""
        by, freedom = other.mean - base.mean, min(base.runs, other.runs) - 1
        return Difference(
            by, abs(by) > hypot(base.error, other.error) * _student(RISK / among, freedom)
        )


def mean_of(counts: Mapping[Value, int]) -> float:
    return fsum(value * n for value, n in counts.items()) / sum(counts.values())


def usual_range(counts: Mapping[Value, int]) -> tuple[Value, Value]:
    values = sorted(counts)
    so_far = list(accumulate(counts[value] for value in values))
    low, high = (values[bisect_left(so_far, so_far[-1] * part)] for part in (0.1, 0.9))
    return low, high


def _student(risk: float, freedom: int) -> float:
    """The two-sided quantile of Student's t, by its expansion about the normal one."""
    z = NormalDist().inv_cdf(1 - risk / 2)
    terms = [(z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96]
    terms.append((3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384)
    return z + sum(term / freedom**power for power, term in enumerate(terms, start=1))


def _wilson(share: float, runs: int) -> tuple[float, float]:
    """Unlike the plain interval, it does not shrink to nothing when something never happened."""
    z = NormalDist().inv_cdf(1 - RISK / 2)
    middle = share + z * z / (2 * runs)
    reach = z * sqrt(share * (1 - share) / runs + z * z / (4 * runs * runs))
    return (middle - reach) / (1 + z * z / runs), (middle + reach) / (1 + z * z / runs)
