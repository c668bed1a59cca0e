"""A review as a reader meets it, in one language. The terminal, the page and the JSON all show this."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...scenarios.writing import flow
from ...wording import Sentence
from .activity import Activity
from .evidence import Evidence
from .findings import Finding, FindingKind
from .reviewing import Review, own_ids
from .wording import Name, ReviewWords, names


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
    words: ReviewWords
    title: str
    verdict: str
    entries: Sequence[Entry]
    sections: Sequence[Section]
    advice: Sequence[str]  # what to do next


def report_of(review: Review, evidence: Sequence[Evidence], lang: str, studio_command: str = "") -> Report:
    """`evidence` has an item for each finding."""
    subject = review.subject
    words = ReviewWords(subject.rules, lang)
    title = words("title", name=Name(subject.pack, "packs"))
    entries = [
        Entry(finding, f"{number}. {_title(finding, words)}{_weight(finding, words)}", text_of(finding, words), shown)
        for number, (finding, shown) in enumerate(zip(review.findings, evidence, strict=True), 1)
    ]
    sections = [section for section in _sections(review, words) if section.items]
    advice = [words.say(each) for each in _advice(review, studio_command)]
    return Report(words, title, words.say(_verdict(review)), entries, sections, advice)


def text_of(finding: Finding, words: ReviewWords) -> str:
    return " ".join(map(words.say, finding.sentences))


def _title(finding: Finding, words: ReviewWords) -> str:
    kind = words(f"kind-{finding.kind}")
    return f"{kind}: {words.say(names(finding.ids))}" if finding.ids else kind


def _weight(finding: Finding, words: ReviewWords) -> str:
    return f" ({words('serious')})" if finding.kind.is_serious else ""


def _verdict(review: Review) -> Sentence:
    count, serious = len(review.findings), review.serious
    if not count:
        return Sentence("review.verdict-nothing-else" if review.intended else "review.verdict-nothing")
    if serious in (0, count):
        return Sentence("review.verdict-serious" if serious else "review.verdict-mild", count=count)
    return Sentence("review.verdict-mixed", findings=count, count=serious)


def _sections(review: Review, words: ReviewWords) -> Iterator[Section]:
    rules = review.subject.rules
    intended = [Item(_title(each, words), mark.why or text_of(each, words)) for each, mark in review.intended]
    yield Section(words("section-intended"), intended)
    unused = [Item("", f"`{_as_written(each.kind, each.ids)}`") for each in review.unused_intentions]
    yield Section(words("section-unused"), unused)
    doubts = [Item("", doubt.sentence(rules, words.lang)) for doubt in review.doubts]
    yield Section(words("section-doubts"), doubts, words("doubts-lead"))
    yield Section(words("section-activity"), [_activity(each, words) for each in review.activities])
    searches = {words(f"search-{key}"): result for key, result in review.results.items()}
    searched = [
        Item(title, " ".join(map(words.say, each.searched))) for title, each in searches.items() if each.searched
    ]
    yield Section(words("section-searched"), searched)
    left_out = [
        Item(title, " ".join(map(words.say, each.left_out))) for title, each in searches.items() if each.left_out
    ]
    yield Section(words("section-left-out"), [*_unloaded(review, words), *left_out])


def _activity(activity: Activity, words: ReviewWords) -> Item:
    lines = [words("occasion", told=each.sentence, example=each.example) for each in activity.occasions]
    return Item("", words.say(activity.summary), lines)


def _as_written(kind: str, ids: Sequence[str]) -> str:
    """Gives a mark as it stands under `intended`."""
    return flow({"kind": str(kind), "ids": list(ids)})


def _unloaded(review: Review, words: ReviewWords) -> Iterator[Item]:
    book = review.subject.rules.book
    loaded = tuple(Name(pack.id, "packs") for pack in book.packs if pack.id != review.subject.pack)
    yield Item(words("search-sets"), words("sets-loaded", packs=loaded))
    if drafts := tuple(Name(key, kind.section) for key, kind in book.drafts.items() if review.subject.adds(kind)):
        yield Item(words("search-drafts"), words("drafts-left-out", names=drafts))


def _advice(review: Review, studio_command: str) -> Iterator[Sentence]:
    if studio_command:
        yield Sentence("review.advice-studio", command=studio_command)
    if markable := next((each for each in review.findings if each.kind is not FindingKind.FAULT), None):
        mark = _as_written(markable.kind, own_ids(review.subject, markable.ids))
        yield Sentence("review.advice-intended", mark=f"intended: [{mark}]")
    yield Sentence("review.advice-effort", flag=f"--effort {review.scale * 5:g}")
