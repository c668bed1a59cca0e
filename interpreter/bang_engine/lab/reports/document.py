"""A study as a reader meets it: what was tried, the verdict, the figures, and the method."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...api.records import Json
from ...api.rules import Rules
from ..ladder import SECTIONS
from ..targets import nearest_of
from . import tables, verdicts
from .differences import Subject, entry_of, subject_of
from .tables import Table
from .words import Words

_MOST_SHOWN = 12


@dataclass
class Document:
    say: Words
    title: str
    subjects: list[Subject]
    verdicts: list[tuple[str, list[str]]]  # paragraphs, some with a title
    tables: list[Table]
    notes: list[str]


def document_of(report: Json, rule_sets: Sequence[Rules], lang: str) -> Document:
    """It adds to each of the report's variants its `title`, `findings` and `warnings`."""
    say, plain, variants = Words(lang, rule_sets), rule_sets[0], report.get("variants", [])
    subjects = [
        subject_of(each["name"], plain, rules, say) for each, rules in zip(variants, rule_sets[1:], strict=True)
    ]
    for variant, subject in zip(variants, subjects, strict=True):
        is_telling = [each.title for each in subjects].count(subject.title) == 1
        variant["title"] = subject.title if is_telling else variant["name"]
        if "summary" in variant:
            variant["findings"] = [*verdicts.of_variant(report, variant, say)]
            variant["warnings"] = [*verdicts.warnings(variant, say)]
    subjects = [each._replace(title=variant["title"]) for each, variant in zip(subjects, variants, strict=True)]
    found = Document(say, say("simulation"), subjects, [], [], [*_notes(report, say)])
    if "subjects" in report:
        _ratings(found, report, plain)
    elif "target" in report:
        _target(found, report)
    elif variants:
        found.title = say("comparisons") if variants[1:] else say("comparison", name=variants[0]["title"])
        _variants(found, report, variants)
    else:
        found.verdicts = [("", [*verdicts.of_simulation(report, say)])]
        found.tables = [*tables.of_simulation(report, say), *tables.of_counts(report, say)]
        found.tables += tables.of_kills([(say("eliminated"), report)], say)
    return found


def _variants(found: Document, report: Json, variants: list[Json]) -> None:
    say, is_alone = found.say, len(variants) == 1 and not found.verdicts
    for each in variants:
        warnings = (say("warning", text=text) for text in each["warnings"])
        found.verdicts.append(("" if is_alone else each["title"], [*each["findings"], *warnings]))
        found.tables += tables.of_variant(report, each, say)
    found.tables += tables.of_counts(report, say)
    found.tables += tables.of_kills(
        [(say("without"), report), *((each["title"], each["summary"]) for each in variants)], say
    )


def _target(found: Document, report: Json) -> None:
    say, at = found.say, nearest_of([each["miss"] for each in report["variants"]])
    found.subjects = [subject := found.subjects[at]]
    found.title = say("target", name=subject.entries[0].name if subject.entries else report["path"])
    found.verdicts, found.tables = [("", [*verdicts.of_target(report, say)])], [tables.of_target(report, say)]
    if "summary" in report["variants"][at]:
        _variants(found, report, [report["variants"][at]])


def _ratings(found: Document, report: Json, rules: Rules) -> None:
    say, names = found.say, report["subjects"]
    found.title = say("rating", name=say.name(names[0])) if len(names) == 1 else say("ratings")
    entries = [entry_of(rules, section, each, say) for section in SECTIONS for each in names if each in report[section]]
    found.subjects = [Subject("", "", entries)] * (len(names) <= _MOST_SHOWN)
    found.verdicts = [("", each) for each in verdicts.of_ratings(report, say)]
    found.tables = [*tables.of_ratings(report, say)]


def _notes(report: Json, say: Words) -> Iterator[str]:
    sizes = say.listed(report["players"])
    if turns := report.get("turns"):
        games, unfinished = say.number(report["games"]), say.number(report["unfinished"])
        yield say("played-games", games=games, sizes=sizes, unfinished=unfinished)
        mean, decisions = say.number(turns["mean"], ".1f"), say.number(report["decisions"] / report["games"])
        yield say("length", turns=mean, least=turns["p10"], most=turns["p90"], decisions=decisions)
    else:
        yield say("tables", sizes=sizes)
    yield from [say("stand-in")] * (report.get("whole_games") is False)
    yield from [say("stopped")] * report["interrupted"]
    packs = ", ".join(report["packs"])
    yield say("facts", bots=report["bots"], seed=report["seed"], packs=packs, rules=report["rules"][:12])
    yield say("not-people")
