"""Puts the rule sets of a comparison in order by one figure, and finds which of them cannot be told apart."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from ..api.rules import Rules
from ..bots.roster import teams_of
from ..language.names import fold, suggest
from .intervals import Estimate, bonferroni
from .outcomes import FEEL_FIGURES, FIGURES_IN_TURNS, Group
from .results import MANY_CUT_OFF, Comparison, Finding, Summary, Variant
from .study import BadStudy
from .teams import has_teams

EVENNESS = "evenness"
FIGURES = (EVENNESS, *FEEL_FIGURES)  # by these the lowest comes first, and by a team's rate the highest
_FEWEST_TO_RANK = 2  # variants, unless a ranking is asked for


class Measure(NamedTuple):
    """A figure as it is reported."""

    estimate: Estimate
    is_range: bool  # its interval covers bots that disagree or are still learning

    @classmethod
    def of(cls, finding: Finding) -> Measure:
        return cls(finding.estimate, finding.is_range)


class Gap(NamedTuple):
    """The team or seat that is furthest from its fair share, at any table size."""

    size: int
    group: Group
    is_above: bool
    distance: Measure


@dataclass(frozen=True)
class Standing:
    """One rule set's place in a ranking."""

    place: int | None  # of the variant in the comparison; None for the rules as they are
    summary: Summary
    rank: int | None  # from 1; None if it has no such figure
    figure: Measure | None
    gap: Gap | None
    tied_with: tuple[int, ...]  # the ranks of those that these games cannot tell it from


@dataclass(frozen=True)
class Ranking:
    by: str  # one of `FIGURES`, or a team
    standings: tuple[Standing, ...]  # the first comes first, and those with no rank last
    sizes: tuple[int, ...]  # of the tables at which its games were played

    @property
    def is_by_team(self) -> bool:
        return self.by not in FIGURES


class _Entrant(NamedTuple):
    place: int | None
    summary: Summary
    figure: Measure | None
    change: Finding | None  # of that figure from the rules as they are, deal by deal


def read_figure(written: str, rule_sets: Sequence[Rules], sizes: Sequence[int]) -> str:
    """Gives the figure that `--rank` names. Raises `BadStudy`."""
    figure = fold(str(written).strip())
    for each in FIGURES:
        if fold(each) == figure:
            return each
    in_teams = [
        rules for rules in rule_sets if any(has_teams(rules, size) for size in sizes if size in rules.table_sizes)
    ]
    teams = sorted({team for rules in in_teams for team in teams_of(rules)})
    if figure in teams:
        return figure
    sentences = [f"`--rank {written}` is not a figure to rank by.", suggest(figure, [*FIGURES, *teams])]
    sentences.append(f"The figures are: {', '.join(FIGURES)}.")
    if teams:
        sentences.append(f"To rank by a team's wins, name it: {', '.join(teams)}.")
    else:
        sentences.append("No team can be named, since players do not win in teams at these tables.")
    raise BadStudy(" ".join(filter(None, sentences)))


def ranking_of(comparison: Comparison) -> Ranking | None:
    """Ranks the variants together with the rules as they are. A single variant is ranked only if that was asked for."""
    if comparison.rank_by is None and len(comparison.variants) < _FEWEST_TO_RANK:
        return None
    by = comparison.rank_by or EVENNESS
    entrants = [_Entrant(None, comparison.plain, _figure(comparison.plain, by), None)]
    for place, variant in enumerate(comparison.variants):
        entrants.append(_Entrant(place, variant.summary, _figure(variant.summary, by), _change(variant, by)))
    direction = 1 if by in FIGURES else -1
    scores = {at: direction * each.figure.estimate.value for at, each in enumerate(entrants) if each.figure}
    ranked = {rank: entrants[at] for rank, at in enumerate(sorted(scores, key=scores.__getitem__), 1)}
    ties = _ties(ranked)
    standings = [_standing(each, rank, ties[rank]) for rank, each in ranked.items()]
    standings += [_standing(each, None, []) for each in entrants if not each.figure]
    return Ranking(by, tuple(standings), tuple(comparison.plain.feel_by_size))


def _standing(entrant: _Entrant, rank: int | None, tied_with: Sequence[int]) -> Standing:
    gap = widest_gap(entrant.summary)
    return Standing(entrant.place, entrant.summary, rank, entrant.figure, gap, tuple(tied_with))


def _figure(summary: Summary, by: str) -> Measure | None:
    if by == EVENNESS:
        gap = widest_gap(summary)
        return gap.distance if gap else None
    if by in FIGURES_IN_TURNS and summary.unfinished >= MANY_CUT_OFF * summary.games:
        return None  # its longest games are missing, so it would seem to be short
    if by in FEEL_FIGURES:
        found = summary.feel.figures.get(by)
        return Measure.of(found) if found else None
    wins = summary.overall.get(Group("team", by))
    return Measure.of(wins.rate) if wins else None


def _change(variant: Variant, by: str) -> Finding | None:
    if by == EVENNESS:
        return None  # it is no mean of games, so it has no change deal by deal
    if by in FEEL_FIGURES:
        change_of_feel = variant.feel.get(by)
        return change_of_feel.difference if change_of_feel else None
    change_of_wins = variant.overall.get(Group("team", by))
    return change_of_wins.difference if change_of_wins else None


def _ties(ranked: Mapping[int, _Entrant]) -> dict[int, list[int]]:
    """The games chose the order, so any two might have been neighbours. The test therefore allows for all pairs."""
    tests = math.comb(len(ranked), 2)
    ties: dict[int, list[int]] = {rank: [] for rank in ranked}
    for one, other in combinations(ranked, 2):
        if not _are_apart(ranked[one], ranked[other], tests):
            ties[one].append(other)
            ties[other].append(one)
    return ties


def _are_apart(one: _Entrant, other: _Entrant, tests: int) -> bool:
    assert one.figure
    assert other.figure
    for plain, variant in ((one, other), (other, one)):
        if plain.place is None and variant.change:  # the same deals side by side tell more than two means do
            return variant.change.estimate.sign(tests) != 0
    first, second = one.figure.estimate, other.figure.estimate
    return first.is_clearly_above(second, tests) or second.is_clearly_above(first, tests)


def widest_gap(summary: Summary) -> Gap | None:
    """Finds the furthest that any team or seat is from its fair share. An even table does not excuse an uneven one.

    The greatest of many gaps is partly luck, so its interval comes from theirs as widened to hold all together.
    """
    leads = list(_leads(summary))
    if not leads:
        return None
    stretch = bonferroni(len(leads))
    distances = [_distance(each.estimate, stretch) for each in leads]
    widest = max(leads, key=lambda each: abs(each.estimate.value))
    distance = Estimate(
        value=abs(widest.estimate.value),
        low=max(each.low for each in distances),
        high=max(each.high for each in distances),
        samples=summary.finished,
    )
    return Gap(widest.size, widest.group, widest.estimate.value > 0, Measure(distance, widest.is_range))


class _Lead(NamedTuple):
    """How far a team or a seat is above its fair share."""

    size: int
    group: Group
    estimate: Estimate
    is_range: bool


def _leads(summary: Summary) -> Iterator[_Lead]:
    for size, rates in summary.by_size.items():
        for group, wins in rates.items():
            if wins.fair is not None:
                yield _Lead(size, group, wins.rate.estimate.minus(wins.fair), wins.rate.is_range)


def _distance(lead: Estimate, stretch: float) -> Estimate:
    """Gives how far it is from 0, once its interval is that many times as wide."""
    low = lead.value - stretch * (lead.value - lead.low)
    high = lead.value + stretch * (lead.high - lead.value)
    return Estimate(abs(lead.value), max(low, -high, 0), max(high, -low), lead.samples).within(0, 1)
