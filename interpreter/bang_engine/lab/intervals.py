"""Estimates with 95% intervals."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass, fields
from statistics import NormalDist

from ..api.records import Json

Z = NormalDist().inv_cdf(0.975)


def rate(wins: int, games: int) -> Json:
    """With Wilson's interval."""
    middle = (wins + Z**2 / 2) / (games + Z**2)
    spread = Z * (wins * (games - wins) / games + Z**2 / 4) ** 0.5 / (games + Z**2)
    low, high = middle - spread if wins else 0.0, middle + spread if wins < games else 1.0
    return {"games": games, "wins": wins, "rate": wins / games, "low": low, "high": high}


def mean_of(games: Counter[int]) -> tuple[float, float, float]:
    """Of a whole number, with Agresti and Min's interval, which holds up when it is 0 in nearly all games."""
    total, count = sum(value * times for value, times in games.items()), games.total() + 2
    mean, middle = total / games.total(), total / count
    spread = Z * math.sqrt(((sum(value**2 * times for value, times in games.items()) + 1) / count - middle**2) / count)
    return mean, min(mean, middle - spread), max(mean, middle + spread)


@dataclass
class Mean:
    """Of trials that come in groups, such as the positions of one game. Only the groups are independent."""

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

    def as_json(self) -> Json:
        """A little variance is added, or a few trials that happen to agree would claim to be exact."""
        mean, spread = self.total / self.trials, 2.0
        if (free := self.groups - 1) > 0:
            squares = max(0, self.squared_totals - 2 * mean * self.products + mean**2 * self.squared_trials) + 0.1
            student = Z + (Z**3 + Z) / 4 / free + 3 / free**2  # the quantile of Student's t, nearly
            spread = student * math.sqrt(squares * self.groups / free) / self.trials
        return {
            "difference": mean,
            "low": max(mean - spread, -1.0),
            "high": min(mean + spread, 1.0),
            "trials": self.trials,
        }


def margin(row: Json) -> float:
    """Half its interval."""
    return float(row["high"] - row["low"]) / 2


def sign(row: Json) -> int:
    """0 if it could be noise."""
    return int(row["low"] > 0) - int(row["high"] < 0)


def differ(one: Json, other: Json, among: int) -> bool:
    """Whether two estimates are further apart than chance allows, if so many such pairs are looked at."""
    allowed = NormalDist().inv_cdf(1 - 0.025 / among) / Z * math.hypot(margin(one), margin(other))
    return bool(abs(one["difference"] - other["difference"]) > allowed)
