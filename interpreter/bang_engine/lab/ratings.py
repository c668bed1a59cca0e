"""What the experiments on cards and on characters have in common."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from .intervals import Mean, margin
from .running import ENDLESS, Found, Work

AVERAGE = ""  # in place of an id: whichever card or character chance gives
_FEWEST_DEALS = 100  # with fewer, a run tends to stop when its trials agree by luck


@dataclass
class Ratings(Found):
    deals: int = 0
    means: dict[tuple[str, str], Mean] = field(default_factory=dict)  # by id and role; with no role, of all
    uses: Counter[tuple[str, str]] = field(
        default_factory=Counter
    )  # by id: how often it was `held`, `played` and `changed`

    def add_group(self, trials: Iterable[tuple[str, str, float]]) -> None:
        """Those of one deal: each an id, its holder's role, and what he gained."""
        gains: dict[tuple[str, str], list[float]] = {}
        self.deals += 1
        for name, role, gain in trials:
            for key in {(name, ""), (name, role)}:
                gains.setdefault(key, []).append(gain)
        for key, each in gains.items():
            self.means.setdefault(key, Mean()).absorb(Mean.of_group(each))

    def absorb(self, other: Self) -> None:
        self.deals += other.deals
        self.uses.update(other.uses)
        for key, mean in other.means.items():
            self.means.setdefault(key, Mean()).absorb(mean)


@dataclass(frozen=True)
class Rating(Work[Ratings]):
    """`games` and `precision` hold for each subject. The rungs are rated beside them, with fewer trials."""

    subjects: tuple[str, ...] = ()
    rungs: tuple[str, ...] = ()
    against: str | None = None  # the id whose rating is taken off

    @property
    def deals(self) -> int:
        return ENDLESS

    def share_done(self, found: Ratings) -> float:
        shares = []
        for mean in (found.means.get((each, ""), Mean()) for each in self.subjects):
            narrow = (self.precision / margin(mean.as_json())) ** 2 if mean.trials else 0
            shares.append(max(mean.trials / self.games, min(narrow, mean.groups / _FEWEST_DEALS)))
            if not mean.trials and found.deals > 30 * (len(self.subjects) + 3):  # the rules never allow one
                shares[-1] = 1
        return min(shares)
