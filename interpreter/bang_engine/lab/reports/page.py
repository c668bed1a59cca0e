"""A document as one HTML page, which opens offline and runs no script."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import NamedTuple

from .differences import Entry
from .document import Document
from .tables import Bar, Row, Table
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


def _row(table: Table, row: Row, x: _Scale | None) -> str:
    cells = []
    for at, text in enumerate(map(escape, row.cells)):
        about = f"<small>{escape(row.about)}</small>" * bool(row.about and not at)
        cells.append(f'<th scope="row"><span>{text}</span>{about}</th>' if at < table.labels else f"<td>{text}</td>")
    if x:
        cells.append(f'<td class="bar">{_drawn(row.bar, x) if row.bar else ""}</td>')
    kinds = " ".join(["own"] * row.stands_out + ["first"] * bool(row.cells[0]))
    return f'<tr class="{kinds}">{"".join(cells)}</tr>'


def _table(table: Table, say: Words) -> str:
    bars = [row.bar for row in table.rows if row.bar]
    x = _Scale.of(bars) if bars else None
    heads = [f'<th class="{"label" * (at < table.labels)}">{escape(each)}</th>' for at, each in enumerate(table.heads)]
    heads += [f'<th class="bar">{_axis(x, table.is_of_rates, say)}</th>'] if x else []
    rows = "\n".join(_row(table, row, x) for row in table.shown())
    key = f'<p class="key">{escape(table.key)}</p>' * bool(table.key)
    kind = f"chart columns-{len(table.heads)} labels-{table.labels}" if x else "plain"
    body = f'<table class="{kind}"><thead><tr>{"".join(heads)}</tr></thead><tbody>\n{rows}\n</tbody></table>'
    return f'<section><h2>{escape(table.title)}</h2>{key}<div class="wide">{body}</div></section>'


def _entry(entry: Entry) -> str:
    state = f" <span>{escape(entry.state)}</span>" * bool(entry.state)
    lines = "".join(f"<code>{escape(each)}</code>" for each in entry.lines)
    texts = f"<p>{escape(entry.text)}</p><small>{escape(entry.old_text)}</small>"
    return f"<article><h3>{escape(entry.name)}{state}</h3>{texts}{lines}</article>"


def _prose(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))


def _parts(document: Document) -> Iterator[str]:
    say = document.say
    yield f"<h1>{escape(document.title)}</h1>"
    for title, text, entries in document.subjects:
        yield f"<h2>{escape(title)}</h2>" * (len(document.subjects) > 1) + f'<p class="lead">{escape(text)}</p>' * bool(
            text
        )
        yield f'<div class="entries">{"".join(map(_entry, entries))}</div>'
    yield f'<section class="verdict"><h2>{say("verdict")}</h2>'
    for title, sentences in document.verdicts:
        yield (
            f"<h3>{escape(title)}</h3>" * bool(title)
            + f"<ul>{''.join(f'<li>{_prose(each)}</li>' for each in sentences)}</ul>"
        )
    yield "</section>"
    yield from (_table(each, say) for each in document.tables)
    yield f"<section><h2>{say('method')}</h2><p>{_prose(' '.join(document.notes))}</p></section>"


def page(document: Document) -> str:
    style = Path(__file__).with_name("page.css").read_text(encoding="utf-8")
    head = f'<meta charset="utf-8"><meta name="viewport" content="width=device-width"><style>{style}</style>'
    title, body = f"<title>{escape(document.title)}</title>", "\n".join(_parts(document))
    lang = escape(document.say.lang)
    return f'<!doctype html>\n<html lang="{lang}"><head>{head}{title}</head><body>{body}</body></html>\n'
