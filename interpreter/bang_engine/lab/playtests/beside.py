"""Sets each figure of a sample beside the lab's for the same rules and table size."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..intervals import Estimate
from ..outcomes import FeelFigure, Group
from ..results import Finding, Summary

FEWEST_TO_JUDGE = 10  # finished games; with fewer, the intervals are too rough to call anything clear


class Pairing(NamedTuple):
    size: int
    about: Group | FeelFigure  # whose wins, or which figure of how a game feels
    played: Estimate
    lab: Finding
    fair: float | None = None

    @property
    def can_be_judged(self) -> bool:
        return self.played.samples >= FEWEST_TO_JUDGE

    def clearly_differs(self, tests: int) -> bool:
        """Allows for the chance that one of so many pairings seems to differ."""
        lab = self.lab.estimate
        is_apart = self.played.is_clearly_above(lab, tests) or lab.is_clearly_above(self.played, tests)
        return self.can_be_judged and is_apart


def pairings(played: Summary, lab: Summary) -> Iterator[Pairing]:
    """Gives only the figures that both have."""
    for size, rates in played.by_size.items():
        for group, wins in rates.items():
            if of_lab := lab.by_size.get(size, {}).get(group):
                yield Pairing(size, group, wins.rate.estimate, of_lab.rate, wins.fair)
    for size, feel in played.feel_by_size.items():
        lab_figures = lab.feel_by_size[size].figures if size in lab.feel_by_size else {}
        for figure, finding in feel.figures.items():
            if figure in lab_figures:
                yield Pairing(size, figure, finding.estimate, lab_figures[figure])


def clear_differences(paired: list[Pairing]) -> list[Pairing]:
    tests = sum(each.can_be_judged for each in paired)
    return [each for each in paired if each.clearly_differs(tests)]
