"""The lab's sentences, names and figures in one language."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from ...api.rules import Rules
from ...api.texts import Texts
from ...packs.book import HOLDERS
from ...wording import ENGLISH, Wording
from ..intervals import Estimate
from ..outcomes import FIGURES_IN_TURNS, FeelFigure, Group
from ..results import Finding


class Words(Wording):
    """A language that only a pack has gets that pack's names in English sentences."""

    SECTIONS: tuple[str, ...] = ("lab",)

    def __init__(self, lang: str, rule_sets: Sequence[Rules]) -> None:
        super().__init__(lang)
        self._texts = [*map(self.texts, rule_sets)]

    def texts(self, rules: Rules) -> Texts:
        return rules.texts(self.lang if self.lang in rules.languages else ENGLISH)

    def each(self, *keys: str) -> list[str]:
        return [self(key) for key in keys]

    def name(self, key: str) -> str:
        """Gives the name of a card, a character, a role, an event or a rule."""
        named = (texts.name(each, key) for texts in self._texts for each in HOLDERS if key in texts.book.entries[each])
        return next(named, key) if key else self("no-role")  # only a role can be missing

    def text(self, key: str) -> str:
        return next(filter(None, (texts.get(each, key, "text") for texts in self._texts for each in HOLDERS)), "")

    def team(self, key: str) -> str:
        return next(filter(None, (texts.get("words", key) for texts in self._texts)), key)

    def group(self, group: Group) -> str:
        if group.kind == "seat":
            return self("seat-number", number=group.id)
        return self.team(group.id) if group.kind == "team" else self.name(group.id)

    def group_in_sentence(self, group: Group) -> str:
        return self(f"the-{group.kind}", name=group.id if group.kind == "seat" else self.group(group))

    def percent(self, share: float, digits: int = 1) -> str:
        return self.number(share, f".{digits}%")

    def signed(self, share: float) -> str:
        return self.number(share * 100, "+z.1f")

    def span(self, estimate: Estimate, written: Callable[[float], str], form: str = "span") -> str:
        return self(form, middle=written(estimate.value), low=written(estimate.low), high=written(estimate.high))

    def rate(self, estimate: Estimate) -> str:
        return self.span(estimate, self.percent)

    def change(self, estimate: Estimate) -> str:
        return self.span(estimate, self.signed)

    def points(self, estimate: Estimate) -> str:
        return self.span(estimate, self.signed, "points")

    def rate_of(self, finding: Finding) -> str:
        return self.span(finding.estimate, self.percent, "range" if finding.is_range else "span")

    def change_of(self, finding: Finding) -> str:
        """A finding that is disputed is given as a range, with no middle."""
        return self.span(finding.estimate, self.signed, "range" if finding.is_range else "span")

    def points_of(self, finding: Finding) -> str:
        return self.span(finding.estimate, self.signed, "range-of-points" if finding.is_range else "points")

    def feel(self, figure: FeelFigure, value: float) -> str:
        """Writes turns as a number, and a share as a percentage."""
        return self.number(value, ",.1f") if figure in FIGURES_IN_TURNS else self.percent(value)

    def feel_of(self, figure: FeelFigure, finding: Finding) -> str:
        return self.span(finding.estimate, partial(self.feel, figure), "range" if finding.is_range else "span")

    def feel_change(self, figure: FeelFigure, value: float) -> str:
        return self.number(value, "+z,.1f") if figure in FIGURES_IN_TURNS else self.signed(value)

    def feel_change_of(self, figure: FeelFigure, finding: Finding) -> str:
        return self.span(finding.estimate, partial(self.feel_change, figure), "range" if finding.is_range else "span")
