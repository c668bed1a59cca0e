"""A report as one HTML page. Its charts are drawn to SVG here, so it opens offline and runs no script."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

import altair as alt
import vl_convert

from ..api.records import Json
from .tables import Table, notes, ranked, tables

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 56rem; margin: 2rem auto; padding: 0 1rem; color: #222; }
table { border-collapse: collapse; } th, td { padding: 0.2rem 0.9rem 0.2rem 0; text-align: left; }
thead { border-bottom: 1px solid #888; } td { font-variant-numeric: tabular-nums; }
p { margin: 0.2rem 0; white-space: pre-wrap; } svg { max-width: 100%; height: auto; margin: 1rem 0; display: block; }
"""


def _intervals(title: str, axis: str, rows: list[Json], by: str = "", mark: float | None = 0) -> Any:
    """Each row has a `name`, and a `middle`, `low` and `high` as shares."""
    chart, names = alt.Chart(alt.Data(values=rows)), alt.Y("name:N", sort=None, title=None)
    groups = (
        {"color": alt.Color("group:N", sort=None, title=by), "yOffset": alt.YOffset("group:N", sort=None)} if by else {}
    )
    scale = alt.X("low:Q", title=axis, axis=alt.Axis(format=".0%" if mark is None else "+.0%"))
    layers = [chart.mark_rule(size=2).encode(scale, alt.X2("high:Q"), names, **groups)]
    layers.append(chart.mark_point(filled=True, size=60, opacity=1).encode(alt.X("middle:Q"), names, **groups))
    if mark is not None:
        layers.append(alt.Chart(alt.Data(values=[{"at": mark}])).mark_rule(color="#888").encode(alt.X("at:Q")))
    return alt.layer(*layers).properties(title=title, width=560)


def _row(name: str, row: Json, middle: str, group: str = "", prefix: str = "") -> Json:
    return {
        "name": name,
        "group": group,
        "middle": row[middle],
        "low": row[f"{prefix}low"],
        "high": row[f"{prefix}high"],
    }


def charts(report: Json) -> Iterator[Any]:
    if variants := report.get("variants"):
        rows = [_row(team, row, "difference", each["name"]) for each in variants for team, row in each["teams"].items()]
        yield _intervals("What each variant changes", "Change in win rate, with its 95% interval", rows, "Variant")
    rows = [
        _row(f"{size} players", row, "rate", team)
        for size, rates in report["sizes"].items()
        for team, row in rates.items()
    ]
    yield _intervals(
        f"Win rates{' without a variant' * bool(variants)}", "Win rate, with its 95% interval", rows, "Team", None
    )
    if not variants:
        rows = [_row(name, row, "edge", prefix="edge_") for name, row in ranked(report) if row["edge"] is not None]
        yield _intervals("Characters", "Win rate over that of his roles, with its 95% interval", rows)
        lengths = [{"turns": int(turns), "games": games} for turns, games in report["turns"]["histogram"].items()]
        bars = alt.Chart(alt.Data(values=lengths)).mark_bar()
        axes = alt.X("turns:Q", bin=alt.Bin(maxbins=40), title="Turns"), alt.Y("sum(games):Q", title="Games")
        yield bars.encode(*axes).properties(title="Game length", width=560, height=160)


def _table(table: Table) -> str:
    def line(cells: Sequence[str], tag: str) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(each)}</{tag}>' for each in cells)}</tr>"

    rows = "\n".join(line(row, "td") for row in table.rows)
    return f"<h2>{escape(table.title)}</h2><table><thead>{line(table.heads, 'th')}</thead><tbody>{rows}</tbody></table>"


def page(report: Json, examples: Table) -> str:
    parts = [f"<p>{escape(each)}</p>" for each in notes(report)]
    parts += [vl_convert.vegalite_to_svg(chart.to_dict()) for chart in charts(report)]
    parts += map(_table, (*tables(report), examples))
    head = f'<meta charset="utf-8"><meta name="viewport" content="width=device-width"><style>{_STYLE}</style>'
    body = "\n".join(("<h1>Balance report</h1>", *parts))
    return f'<!doctype html>\n<html lang="en"><head>{head}<title>Balance</title></head><body>{body}</body></html>\n'
