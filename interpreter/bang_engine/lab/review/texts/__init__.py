"""Finds texts that give another number, target or effect than their code, and asks which is meant.

`reading.py` reads a text with the phrases of `lexicons/`, and `code.py` reads the checked tree. `comparing.py` sets the
one against the other. Wherever either cannot be read with confidence, nothing is reported.
"""

from __future__ import annotations

from collections.abc import Iterator

from ....packs.book import Kind
from ....wording import Sentence
from ..activity.examples import Aim, example_scenario
from ..effort import SECOND, Effort
from ..findings import Finding, FindingKind, SearchResult
from ..subject import Subject
from ..wording import names, some_names
from .comparing import LONGEST_TEXT, Comparer
from .mismatch import Aspect, Mismatch
from .questions import about_text, differences

USUAL_WORK = 2 * SECOND

_WORK_PER_CHARACTER = 15
_WORK_PER_NODE = 10
_LEAST_FOR_EVIDENCE = SECOND // 20  # with less, hardly any scenario is found
_MOST_QUESTIONS = 3  # about one text

_Doubts = dict[str, tuple[Mismatch, ...]]  # by the language of the text


def items_with_texts(subject: Subject) -> list[Kind]:
    """Gives the pack's cards, characters and events. The text of a role or a rule tells of more than its own code."""
    return [kind for kind in subject.items if kind.section in ("cards", "characters", "events")]


def search(subject: Subject, effort: Effort) -> SearchResult:
    survey = _Survey(subject, effort)
    for kind in items_with_texts(subject):
        survey.add(kind)
    findings = []
    for done, (kind, doubts) in enumerate(survey.doubts.items()):
        fair_share = effort.left // (len(survey.doubts) - done)
        share = Effort(max(fair_share, _LEAST_FOR_EVIDENCE) if effort.left else 0)
        findings.append(_finding(subject, kind, doubts, share))
        effort.spend(share.spent)
    searched = (Sentence("review.texts-searched", count=survey.compared),)
    return SearchResult(tuple(findings), searched, tuple(survey.left_out()))


def _aim(doubts: _Doubts) -> Aim:
    """Gives the target that shows them best. A wrong number may be a distance."""
    codes = " ".join(repr(each.code) for mismatches in doubts.values() for each in mismatches)
    aspects = {each.aspect for mismatches in doubts.values() for each in mismatches}
    if "review.texts-party-one" in codes:  # the code lets the player aim at himself
        return Aim.NEAREST
    return Aim.FARTHEST if Aspect.TARGET in aspects or "distance" in codes else Aim.ANOTHER


class _Survey:
    """Compares texts for as long as the effort lasts, and keeps what came of each."""

    def __init__(self, subject: Subject, effort: Effort) -> None:
        self._comparer = Comparer(subject)
        self._effort = effort
        self.doubts: dict[Kind, _Doubts] = {}
        self.compared = 0
        self._not_compared: dict[str, list[str]] = {}  # by language
        self._without_text: list[str] = []
        self._not_reached: list[str] = []

    def add(self, kind: Kind) -> None:
        texts = self._comparer.texts_of(kind)
        if not texts:
            self._without_text.append(kind.id)
        elif self._effort.is_spent:
            self._not_reached.append(kind.id)
        else:
            for lang, text in texts.items():
                self._compare(kind, lang, text)

    def _compare(self, kind: Kind, lang: str, text: str) -> None:
        nodes_before = self._comparer.nodes_read
        comparison = self._comparer.compare(kind, text, lang)
        nodes = self._comparer.nodes_read - nodes_before
        self._effort.spend(min(len(text), LONGEST_TEXT) * _WORK_PER_CHARACTER + nodes * _WORK_PER_NODE)
        if not comparison.was_made:
            self._not_compared.setdefault(lang, []).append(kind.id)
            return
        self.compared += 1
        if comparison.mismatches:
            self.doubts.setdefault(kind, {})[lang] = comparison.mismatches[:_MOST_QUESTIONS]

    def left_out(self) -> Iterator[Sentence]:
        for lang, ids in sorted(self._not_compared.items()):
            yield about_text("review.texts-not-compared", lang, names=some_names(ids))
        if self._without_text:
            yield Sentence("review.texts-without-text", names=some_names(self._without_text))
        if self._not_reached:
            yield Sentence("review.texts-not-reached", names=some_names(self._not_reached))
        yield Sentence("review.texts-limits")


def _finding(subject: Subject, kind: Kind, doubts: _Doubts, effort: Effort) -> Finding:
    (name,) = names([kind.id])
    questions = list(differences(name, doubts))
    facts = []
    for lang, mismatches in doubts.items():
        for mismatch in mismatches:
            facts.append({"translation": lang or None, "aspect": str(mismatch.aspect), "quote": mismatch.quote})
    scenario = None if effort.is_spent else example_scenario(subject, kind, effort, _aim(doubts))
    if scenario is None:
        questions.append(Sentence("review.texts-no-example"))
    questions.append(Sentence("review.texts-question"))
    return Finding(FindingKind.TEXT_MISMATCH, (kind.id,), tuple(questions), scenario, facts={"mismatches": facts})
