"""A review as one HTML page, which opens offline and runs no script."""

from __future__ import annotations

from collections.abc import Iterator

from ...scenarios.writing import scenario_file
from ..reports.markup import prose, tag, whole_page
from .report import Entry, Item, Report, Section


def page(report: Report) -> str:
    return whole_page(report.title, report.words.lang, _parts(report))


def _parts(report: Report) -> Iterator[str]:
    yield tag("h1", report.title)
    yield f'<section class="verdict">{tag("p", report.verdict, "answer")}</section>'
    for entry in report.entries:
        yield _entry(entry, report)
    yield from map(_section, report.sections)
    yield "".join(f'<p class="key advice">{prose(each)}</p>' for each in report.advice)


def _entry(entry: Entry, report: Report) -> str:
    parts = [tag("h3", entry.title), f"<p>{prose(entry.text)}</p>"]
    parts += [tag("code", command) for command in entry.evidence.commands]
    if entry.evidence.scenario:
        summary = tag("summary", report.words("the-scenario"))
        parts.append(f"<details>{summary}{tag('pre', scenario_file(entry.evidence.scenario))}</details>")
    kind = "finding serious" if entry.finding.kind.is_serious else "finding"
    return f'<article class="{kind}">{"".join(parts)}</article>'


def _section(section: Section) -> str:
    lead = f'<p class="key">{prose(section.lead)}</p>' if section.lead else ""
    items = "".join(map(_item, section.items))
    return f'<section>{tag("h2", section.title)}{lead}<ul class="items">{items}</ul></section>'


def _item(item: Item) -> str:
    title = tag("b", f"{item.title}: ") if item.title else ""
    details = "".join(f"<li>{prose(each)}</li>" for each in item.details)
    return f"<li>{title}{prose(item.text)}{f'<ul>{details}</ul>' if details else ''}</li>"
