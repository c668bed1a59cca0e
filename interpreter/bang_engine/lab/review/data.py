"""A review as JSON."""

from __future__ import annotations

from ...api.records import Json
from .activity import Activity
from .findings import Finding
from .report import Entry, Report, text_of
from .reviewing import Review
from .wording import ReviewWords


def json_of(review: Review, report: Report) -> Json:
    words, rules = report.words, review.subject.rules
    return {
        "pack": review.subject.pack,
        "packs": list(rules.packs),
        "effort": review.scale,
        "verdict": report.verdict,
        "findings": [_entry(entry, words) for entry in report.entries],
        "intended": [_finding(finding, words) | {"why": intention.why} for finding, intention in review.intended],
        "unused_intentions": [{"kind": each.kind, "ids": list(each.ids)} for each in review.unused_intentions],
        "doubts": [each.to_json() | {"text": each.sentence(rules, words.lang)} for each in review.doubts],
        "activity": {each.id: _activity(each, words) for each in review.activities},
        "searched": {key: [*map(words.say, result.searched)] for key, result in review.results.items()},
        "left_out": {key: [*map(words.say, result.left_out)] for key, result in review.results.items()},
    }


def _finding(finding: Finding, words: ReviewWords) -> Json:
    return {
        "kind": finding.kind.value,
        "ids": list(finding.ids),
        "is_serious": finding.kind.is_serious,
        "text": text_of(finding, words),
        "facts": finding.facts,
    }


def _activity(activity: Activity, words: ReviewWords) -> Json:
    lines = [{"text": words.say(each.sentence), "example": words.say(each.example)} for each in activity.occasions]
    return {"text": words.say(activity.summary), "lines": lines, **activity.facts}


def _entry(entry: Entry, words: ReviewWords) -> Json:
    evidence = {"commands": list(entry.evidence.commands), "scenario": entry.evidence.scenario}
    return _finding(entry.finding, words) | {"evidence": evidence}
