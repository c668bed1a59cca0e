"""Estimates with 95% intervals, and the tests that compare them."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from statistics import NormalDist

Histogram = Mapping[float, int]  # how many games gave each value

_TAIL = 0.025
Z = NormalDist().inv_cdf(1 - _TAIL)
_Z_OF_POWER = NormalDist().inv_cdf(0.8)
SMALLEST_CHANGE = 0.005  # half a point; nobody needs to settle less


def bonferroni(tests: int) -> float:
    """Gives how much wider intervals must be if all of so many are to hold together, 95 times in 100."""
    return NormalDist().inv_cdf(1 - _TAIL / max(tests, 1)) / Z


def student(freedom: int) -> float:
    """Gives the quantile of Student's t that takes the place of `Z`, nearly."""
    return Z + (Z**3 + Z) / 4 / freedom + 3 / freedom**2


@dataclass(frozen=True)
class Estimate:
    """A measured value with its 95% interval."""

    value: float
    low: float
    high: float
    samples: int  # the games or trials behind it

    @property
    def margin(self) -> float:
        """Gives half the width of the interval."""
        return (self.high - self.low) / 2

    @property
    def reach(self) -> float:
        """Gives the furthest that the interval lies from 0."""
        return max(-self.low, self.high)

    def sign(self, tests: int = 1) -> int:
        """Gives 1 or -1 if it is clearly above or below 0 when so many like it are looked at, and otherwise 0."""
        stretch = bonferroni(tests)
        if self.value > stretch * (self.value - self.low):
            return 1
        if -self.value > stretch * (self.high - self.value):
            return -1
        return 0

    def differs_from(self, other: Estimate, tests: int = 1) -> bool:
        """Says whether the two are further apart than chance allows when so many such pairs are looked at."""
        return abs(self.value - other.value) > bonferroni(tests) * math.hypot(self.margin, other.margin)

    def is_clearly_above(self, other: Estimate, tests: int = 1) -> bool:
        return self.low > other.high and self.differs_from(other, tests)

    def covering(self, others: Iterable[Estimate]) -> Estimate:
        """Gives the same value with an interval that also covers theirs."""
        estimates = [self, *others]
        return replace(self, low=min(each.low for each in estimates), high=max(each.high for each in estimates))

    def minus(self, amount: float) -> Estimate:
        return Estimate(self.value - amount, self.low - amount, self.high - amount, self.samples)

    def within(self, least: float, most: float) -> Estimate:
        value, low, high = (min(max(each, least), most) for each in (self.value, self.low, self.high))
        return Estimate(value, low, high, self.samples)

    def with_unknown(self, share: float, least: float, most: float) -> Estimate:
        """Widens the interval for a share of the games whose results could be anything from `least` to `most`."""
        low = self.low + share * min(least - self.low, 0)
        high = self.high + share * max(most - self.high, 0)
        return replace(self, low=low, high=high)


def wilson(wins: float, games: int) -> Estimate:
    """Gives a rate with Wilson's interval."""
    middle = (wins + Z**2 / 2) / (games + Z**2)
    spread = Z * math.sqrt(max(wins * (games - wins), 0) / games + Z**2 / 4) / (games + Z**2)
    low = middle - spread if wins else 0.0
    high = middle + spread if wins < games else 1.0
    return Estimate(wins / games, low, high, games)


def total_of(histogram: Histogram) -> float:
    return math.fsum(value * times for value, times in histogram.items())


def mean_of(histogram: Histogram) -> Estimate:
    """Gives the mean with Agresti and Min's interval, which holds up when nearly all games give 0."""
    games = sum(histogram.values())
    total = total_of(histogram)
    squares = math.fsum(value**2 * times for value, times in histogram.items())
    # The method adds two games, which together add 0 to the total and 1 to the squares.
    padded = games + 2
    middle = total / padded
    spread = Z * math.sqrt(((squares + 1) / padded - middle**2) / padded)
    mean = total / games
    return Estimate(mean, min(mean, middle - spread), max(mean, middle + spread), games)


def mean_count_of(histogram: Histogram) -> Estimate:
    """Gives the mean of counts. The interval of `mean_of` leans towards 0, so they are measured from the usual one."""
    mean = total_of(histogram) / sum(histogram.values())
    usual = round(mean)
    from_usual = mean_of({count - usual: times for count, times in histogram.items()})
    return replace(from_usual.minus(-usual), value=mean)


def mean_share_of(histogram: Histogram) -> Estimate:
    """Gives the mean of shares from 0 to 1. They are measured from that mean, so the interval leans neither way."""
    mean = total_of(histogram) / sum(histogram.values())
    from_mean = Counter[float]()
    for share, times in histogram.items():
        from_mean[share - mean] += times
    estimate = mean_of(from_mean)
    return Estimate(mean, mean - estimate.margin, mean + estimate.margin, estimate.samples).within(0, 1)


def games_to_settle(change: Estimate) -> int:
    """Gives how many paired games would tell a change of that size from none, with a power of 80%."""
    detectable = change.margin * (Z + _Z_OF_POWER) / Z
    return math.ceil((change.samples + 2) * (detectable / max(abs(change.value), SMALLEST_CHANGE)) ** 2)


@dataclass
class Mean:
    """The mean of trials that come in groups, such as the positions of one game. Only the groups are independent."""

    groups: int = 0
    trials: int = 0
    total: float = 0.0
    squared_trials: int = 0
    squared_totals: float = 0.0
    products: float = 0.0

    @classmethod
    def of_group(cls, results: list[float]) -> Mean:
        trials, total = len(results), math.fsum(results)
        return cls(1, trials, total, trials**2, total**2, trials * total)

    def absorb(self, other: Mean) -> None:
        for each in fields(self):
            setattr(self, each.name, getattr(self, each.name) + getattr(other, each.name))

    def estimate(self) -> Estimate:
        """A little variance is added, or a few trials that happen to agree would claim to be exact."""
        mean = self.total / self.trials
        freedom = self.groups - 1
        if not freedom:
            return Estimate(mean, -1.0, 1.0, self.trials)
        squares = max(0, self.squared_totals - 2 * mean * self.products + mean**2 * self.squared_trials) + 0.1
        spread = student(freedom) * math.sqrt(squares * self.groups / freedom) / self.trials
        return Estimate(mean, max(mean - spread, -1.0), min(mean + spread, 1.0), self.trials)
