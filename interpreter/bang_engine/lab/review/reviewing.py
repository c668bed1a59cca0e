"""A whole review: the findings of all searches in one order, less those that the author intends."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ...packs.book import Intention
from ..doubts import Doubt
from .activity import Activity, ActivityResult
from .findings import Finding, FindingKind, SearchResult
from .running import Progress, run_searches
from .subject import Subject
from .trust import Trust


@dataclass(frozen=True)
class Review:
    subject: Subject
    scale: float  # of the usual effort
    results: Mapping[str, SearchResult]  # by the key of each search
    findings: tuple[Finding, ...]  # the most serious first
    intended: tuple[tuple[Finding, Intention], ...]
    unused_intentions: tuple[Intention, ...]

    @property
    def serious(self) -> int:
        """How many of its findings are."""
        return sum(finding.kind.is_serious for finding in self.findings)

    @property
    def doubts(self) -> tuple[Doubt, ...]:
        return tuple(doubt for result in self.results.values() if isinstance(result, Trust) for doubt in result.doubts)

    @property
    def activities(self) -> tuple[Activity, ...]:
        results = (each for each in self.results.values() if isinstance(each, ActivityResult))
        return tuple(activity for result in results for activity in result.activities)


def review(subject: Subject, scale: float = 1, jobs: int = 1, progress: Progress = lambda share: None) -> Review:
    return review_of(subject, scale, run_searches(subject, scale, jobs, progress))


def review_of(subject: Subject, scale: float, results: Mapping[str, SearchResult]) -> Review:
    intentions = subject.rules.book.intentions.get(subject.pack, [])
    findings, intended = [], []
    for finding in _distinct(subject, [finding for result in results.values() for finding in result.findings]):
        if intention := next((each for each in intentions if _covers(subject, each, finding)), None):
            intended.append((finding, intention))
        else:
            findings.append(finding)
    unused = [each for each in intentions if not any(_covers(subject, each, finding) for finding, _ in intended)]
    return Review(subject, scale, results, tuple(findings), tuple(intended), tuple(unused))


def _covers(subject: Subject, intention: Intention, finding: Finding) -> bool:
    """A mark holds for each finding of its kind that has its cards, whichever others take part."""
    if intention.kind != finding.kind:
        return False
    return set(own_ids(subject, intention.ids)) <= set(finding.ids) if intention.ids else not finding.ids


def own_ids(subject: Subject, ids: Iterable[str]) -> list[str]:
    """Gives those that are of the pack, or all if none is."""
    own = {kind.id for kind in subject.items}
    return [each for each in ids if each in own] or list(ids)


def _distinct(subject: Subject, findings: list[Finding]) -> list[Finding]:
    """A stall that names nothing is news only if no loop and no other stall explains it."""
    is_explained = any(each.ids and each.kind in (FindingKind.LOOP, FindingKind.STALL) for each in findings)
    kept: list[Finding] = []
    loops = set()
    for finding in findings:
        flaw = finding.kind, frozenset(own_ids(subject, finding.ids))
        if finding.kind is FindingKind.STALL and not finding.ids:
            if is_explained:
                continue
            is_explained = True
        if finding.kind in (FindingKind.LOOP, FindingKind.FAULT):  # both the games and the combinations meet these
            if flaw in loops:
                continue
            loops.add(flaw)
        kept.append(finding)
    return sorted(kept, key=lambda finding: list(FindingKind).index(finding.kind))
