"""A review as a reader meets it, in one language. The terminal, the page and the JSON all show this."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...scenarios.writing import flow
from .activity import Activity
from .evidence import Evidence
from .findings import Finding, FindingKind
from .reviewing import Review, own_ids
from .wording import Name, Sentence, Wording, names


class Entry(NamedTuple):
    """One finding."""

    finding: Finding
    title: str
    text: str
    evidence: Evidence


class Item(NamedTuple):
    title: str
    text: str
    details: Sequence[str] = ()


class Section(NamedTuple):
    title: str
    items: Sequence[Item]
    lead: str = ""


@dataclass(frozen=True)
class Report:
    say: Wording
    title: str
    verdict: str
    entries: Sequence[Entry]
    sections: Sequence[Section]
    advice: Sequence[str]  # what to do next


def report_of(review: Review, evidence: Sequence[Evidence], lang: str, studio_command: str = "") -> Report:
    """`evidence` has an item for each finding."""
    subject = review.subject
    say = Wording(subject.rules, lang)
    title = say(Sentence("review-title", name=Name(subject.pack, "packs")))
    entries = [
        Entry(finding, f"{number}. {_title(finding, say)}{_weight(finding, say)}", text_of(finding, say), shown)
        for number, (finding, shown) in enumerate(zip(review.findings, evidence, strict=True), 1)
    ]
    sections = [section for section in _sections(review, say) if section.items]
    return Report(say, title, say(_verdict(review)), entries, sections, [*map(say, _advice(review, studio_command))])


def text_of(finding: Finding, say: Wording) -> str:
    return " ".join(map(say, finding.sentences))


def _title(finding: Finding, say: Wording) -> str:
    kind = say(Sentence(f"kind-{finding.kind}"))
    return f"{kind}: {say(names(finding.ids))}" if finding.ids else kind


def _weight(finding: Finding, say: Wording) -> str:
    return f" ({say(Sentence('serious'))})" if finding.kind.is_serious else ""


def _verdict(review: Review) -> Sentence:
    count, serious = len(review.findings), review.serious
    if not count:
        return Sentence("verdict-nothing-else" if review.intended else "verdict-nothing")
    if serious in (0, count):
        return Sentence("verdict-serious" if serious else "verdict-mild", count=count)
    return Sentence("verdict-mixed", findings=count, count=serious)


def _sections(review: Review, say: Wording) -> Iterator[Section]:
    rules = review.subject.rules
    intended = [Item(_title(each, say), mark.why or text_of(each, say)) for each, mark in review.intended]
    yield Section(say(Sentence("section-intended")), intended)
    unused = [Item("", f"`{_as_written(each.kind, each.ids)}`") for each in review.unused_intentions]
    yield Section(say(Sentence("section-unused")), unused)
    doubts = [Item("", doubt.sentence(rules, say.words.lang)) for doubt in review.doubts]
    yield Section(say(Sentence("section-doubts")), doubts, say(Sentence("doubts-lead")))
    yield Section(say(Sentence("section-activity")), [_activity(each, say) for each in review.activities])
    searches = {say(Sentence(f"search-{key}")): result for key, result in review.results.items()}
    searched = [Item(title, " ".join(map(say, each.searched))) for title, each in searches.items() if each.searched]
    yield Section(say(Sentence("section-searched")), searched)
    left_out = [Item(title, " ".join(map(say, each.left_out))) for title, each in searches.items() if each.left_out]
    yield Section(say(Sentence("section-left-out")), [*_unloaded(review, say), *left_out])


def _activity(activity: Activity, say: Wording) -> Item:
    lines = [say(Sentence("occasion", told=each.sentence, example=each.example)) for each in activity.occasions]
    return Item("", say(activity.summary), lines)


def _as_written(kind: str, ids: Sequence[str]) -> str:
    """Gives a mark as it stands under `intended`."""
    return flow({"kind": str(kind), "ids": list(ids)})


def _unloaded(review: Review, say: Wording) -> Iterator[Item]:
    book = review.subject.rules.book
    loaded = tuple(Name(pack.id, "packs") for pack in book.packs if pack.id != review.subject.pack)
    yield Item(say(Sentence("search-sets")), say(Sentence("sets-loaded", packs=loaded)))
    if drafts := tuple(Name(key, kind.section) for key, kind in book.drafts.items() if review.subject.adds(kind)):
        yield Item(say(Sentence("search-drafts")), say(Sentence("drafts-left-out", names=drafts)))


def _advice(review: Review, studio_command: str) -> Iterator[Sentence]:
    if studio_command:
        yield Sentence("advice-studio", command=studio_command)
    if markable := next((each for each in review.findings if each.kind is not FindingKind.FAULT), None):
        mark = _as_written(markable.kind, own_ids(review.subject, markable.ids))
        yield Sentence("advice-intended", mark=f"intended: [{mark}]")
    yield Sentence("advice-effort", flag=f"--effort {review.scale * 5:g}")
