"""What the experiments on cards and on characters have in common."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from .intervals import Estimate, Mean
from .running import ENDLESS, MOSTLY_CUT_OFF, Found, Work

AVERAGE = ""  # in place of an id: whichever card or character chance gives
_FEWEST_DEALS = 100  # with fewer, a run tends to stop when its trials agree by luck
_DEALS_TO_TURN_UP = 30
_ENOUGH_CUT_OFF = 10
ANY_ROLE = ""


class Gain(NamedTuple):
    """What one trial of a card or a character gave its holder."""

    name: str
    role: str
    amount: float


@dataclass
class Trials(Found):
    deals: int = 0
    games: int = 0  # that were played for the trials
    unfinished: int = 0  # those of them that were cut off, and so gave no trial
    means: dict[tuple[str, str], Mean] = field(default_factory=dict)  # by id and role
    played: Counter[str] = field(default_factory=Counter)  # by card: the trials in which it was
    changed: Counter[str] = field(default_factory=Counter)  # by card: the plays that changed anything

    @property
    def names(self) -> list[str]:
        return sorted(name for name, role in self.means if role == ANY_ROLE)

    def estimate(self, name: str, role: str = ANY_ROLE) -> Estimate | None:
        """Its interval covers whatever the games that were cut off could have given."""
        mean = self.means.get((name, role))
        return mean.estimate().with_unknown(self.unfinished / self.games, -1, 1) if mean else None

    def add_deal(self, gains: Iterable[Gain]) -> None:
        amounts: dict[tuple[str, str], list[float]] = {}
        self.deals += 1
        for gain in gains:
            for role in {ANY_ROLE, gain.role}:
                amounts.setdefault((gain.name, role), []).append(gain.amount)
        for key, each in amounts.items():
            self.means.setdefault(key, Mean()).absorb(Mean.of_group(each))

    def absorb(self, other: Self) -> None:
        self.deals += other.deals
        self.games += other.games
        self.unfinished += other.unfinished
        self.played.update(other.played)
        self.changed.update(other.changed)
        for key, mean in other.means.items():
            self.means.setdefault(key, Mean()).absorb(mean)


@dataclass(frozen=True)
class Experiment(Work[Trials]):
    """`games` and `precision` hold for each subject. The references are rated beside them, with fewer trials."""

    subjects: tuple[str, ...] = ()
    references: tuple[str, ...] = ()
    against: str | None = None  # the id whose rating is taken off

    @property
    def deals(self) -> int:
        return ENDLESS

    def share_done(self, found: Trials) -> float:
        if found.unfinished >= _ENOUGH_CUT_OFF and found.unfinished > MOSTLY_CUT_OFF * found.games:
            return 1
        return min(self._share_of(found, subject) for subject in self.subjects)

    def _share_of(self, found: Trials, subject: str) -> float:
        mean = found.means.get((subject, ANY_ROLE))
        if not mean:
            is_never_allowed = found.deals > _DEALS_TO_TURN_UP * (len(self.subjects) + 3)
            return 1 if is_never_allowed else 0
        of_precision = min((self.precision / mean.estimate().margin) ** 2, mean.groups / _FEWEST_DEALS)
        return max(mean.trials / self.games, of_precision)
