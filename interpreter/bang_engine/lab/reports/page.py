"""A document as one HTML page, which opens offline and runs no script."""

from __future__ import annotations

import math
from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from .document import Document
from .entries import Entry
from .extreme_games import GameList
from .markup import prose, tag, whole_page
from .tables import Bar, ReportTable, Row
from .verdicts.statements import CAVEATS, Paragraph
from .words import Words


class _Scale(NamedTuple):
    """Places are percentages of a cell's width, so a chart fits any screen while its text keeps its size."""

    ticks: list[float]

    @classmethod
    def of(cls, bars: list[Bar]) -> _Scale:
        values = [0, *(value for bar in bars for value in bar if value is not None)]
        step = next(
            each for each in (0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1) if max(values) - min(values) <= 4 * each
        )
        first, last = math.floor(min(values) / step), math.ceil(max(values) / step)
        return cls([each * step for each in range(first, max(last, first + 1) + 1)])

    def __call__(self, value: float) -> str:
        return f"{7 + 86 * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]):.1f}%"


def _upright(at: str, kind: str) -> str:
    return f'<line class="{kind}" x1="{at}" x2="{at}" y2="100%"/>'


def _drawn(bar: Bar, x: _Scale) -> str:
    parts = [*(_upright(x(each), "grid") for each in x.ticks), _upright(x(bar.mark), "mark")]
    parts.append(f'<line class="span" x1="{x(bar.low)}" x2="{x(bar.high)}" y1="50%" y2="50%"/>')
    if bar.before is not None:
        parts.append(f'<circle class="before" cx="{x(bar.before)}" cy="50%" r="5"/>')
    return f'<svg aria-hidden="true">{"".join(parts)}<circle cx="{x(bar.middle)}" cy="50%" r="4"/></svg>'


def _axis(x: _Scale, is_of_rates: bool, say: Words) -> str:
    labels = (
        say.number(100 * each, "g") + "%" if is_of_rates else say.number(100 * each, "+g" if each else "g")
        for each in x.ticks
    )
    texts = (f'<text x="{x(each)}" y="70%">{label}</text>' for each, label in zip(x.ticks, labels, strict=True))
    return f'<svg aria-hidden="true">{"".join(texts)}</svg>'


def _row(table: ReportTable, row: Row, x: _Scale | None) -> str:
    name, *labels = map(escape, row.cells[: table.labels])
    cells = [f'<th scope="row"><span>{name}</span>{tag("small", row.about)}</th>']
    cells += [f'<th scope="row"><span>{label}</span></th>' for label in labels]
    cells += [f"<td>{escape(figure)}</td>" for figure in row.cells[table.labels :]]
    if x:
        cells.append(f'<td class="bar">{_drawn(row.bar, x) if row.bar else ""}</td>')
    kinds = []
    if row.stands_out:
        kinds.append("own")
    if name:
        kinds.append("first")
    return f'<tr class="{" ".join(kinds)}">{"".join(cells)}</tr>'


def _table(table: ReportTable, say: Words) -> str:
    bars = [row.bar for row in table.rows if row.bar]
    x = _Scale.of(bars) if bars else None
    heads = [f'<th class="label">{escape(each)}</th>' for each in table.heads[: table.labels]]
    heads += [f"<th>{escape(each)}</th>" for each in table.heads[table.labels :]]
    kind = "plain"
    if x:
        heads.append(f'<th class="bar">{_axis(x, table.is_of_rates, say)}</th>')
        kind = f"chart columns-{len(table.heads)} labels-{table.labels}"
    if table.is_of_rates:
        kind += " rates"
    rows = "\n".join(_row(table, row, x) for row in table.shown())
    body = f'<table class="{kind}"><thead><tr>{"".join(heads)}</tr></thead><tbody>\n{rows}\n</tbody></table>'
    return f'<section>{tag("h2", table.title)}{tag("p", table.key, "key")}<div class="wide">{body}</div></section>'


def _entry(entry: Entry) -> str:
    texts = tag("p", entry.text) + tag("small", entry.old_text)
    lines = "".join(tag("code", each) for each in entry.lines)
    return f"<article><h3>{escape(entry.name)} {tag('span', entry.state)}</h3>{texts}{lines}</article>"


def _games(listed: GameList) -> str:
    items = "".join(f"<li>{escape(each.text)}{tag('code', each.command)}</li>" for each in listed.games)
    return f'<section>{tag("h2", listed.title)}<ul class="games">{items}</ul></section>'


def _paragraph(paragraph: Paragraph, say: Words) -> str:
    items = []
    for statement in paragraph.statements:
        kind = "caveat" if statement.kind in CAVEATS else statement.kind.value
        items.append(f'<li class="{kind}">{prose(statement.worded(say))}</li>')
    return f"{tag('h3', paragraph.title)}<ul>{''.join(items)}</ul>"


def _parts(document: Document) -> Iterator[str]:
    say = document.say
    yield tag("h1", document.title)
    yield f'<section class="verdict"><h2>{say("verdict")}</h2>'
    yield from (_paragraph(each, say) for each in document.verdict.in_reading_order())
    yield tag("p", say("not-people"), "key")
    yield "</section>"
    for subject in document.subjects:
        if subject.text or subject.entries:
            yield tag("h2", subject.title if len(document.subjects) > 1 else say("tried"))
            yield tag("p", subject.text, "lead")
            yield f'<div class="entries">{"".join(map(_entry, subject.entries))}</div>'
    yield from (_table(each, say) for each in document.tables)
    yield from map(_games, document.extremes)
    yield f"<section><h2>{say('method')}</h2><p>{prose(' '.join(document.notes))}</p></section>"


def page(document: Document) -> str:
    return whole_page(document.title, document.say.lang, _parts(document))
