"""A review as JSON."""

from __future__ import annotations

from ...api.records import Json
from .activity import Activity
from .findings import Finding
from .report import Entry, Report, text_of
from .reviewing import Review
from .wording import Wording


def json_of(review: Review, report: Report) -> Json:
    say, rules = report.say, review.subject.rules
    return {
        "pack": review.subject.pack,
        "packs": list(rules.packs),
        "effort": review.scale,
        "verdict": report.verdict,
        "findings": [_entry(entry, say) for entry in report.entries],
        "intended": [_finding(finding, say) | {"why": intention.why} for finding, intention in review.intended],
        "unused_intentions": [{"kind": each.kind, "ids": list(each.ids)} for each in review.unused_intentions],
        "doubts": [each.to_json() | {"text": each.sentence(rules, say.words.lang)} for each in review.doubts],
        "activity": {each.id: _activity(each, say) for each in review.activities},
        "searched": {key: [*map(say, result.searched)] for key, result in review.results.items()},
        "left_out": {key: [*map(say, result.left_out)] for key, result in review.results.items()},
    }


def _finding(finding: Finding, say: Wording) -> Json:
    return {
        "kind": finding.kind.value,
        "ids": list(finding.ids),
        "is_serious": finding.kind.is_serious,
        "text": text_of(finding, say),
        "facts": finding.facts,
    }


def _activity(activity: Activity, say: Wording) -> Json:
    lines = [{"text": say(each.sentence), "example": say(each.example)} for each in activity.occasions]
    return {"text": say(activity.summary), "lines": lines, **activity.facts}


def _entry(entry: Entry, say: Wording) -> Json:
    evidence = {"commands": list(entry.evidence.commands), "scenario": entry.evidence.scenario}
    return _finding(entry.finding, say) | {"evidence": evidence}
