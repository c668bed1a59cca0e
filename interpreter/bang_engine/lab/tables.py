"""A report as titled tables of plain text, for the terminal and the page alike."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..api.records import Json


class Table(NamedTuple):
    title: str
    heads: tuple[str, ...]
    rows: list[tuple[str, ...]]


def _rate(row: Json | None) -> str:
    return f"{row['rate']:.1%} ({row['low']:.1%} to {row['high']:.1%})" if row else "-"


def _change(middle: float, low: float, high: float) -> str:
    return f"{middle * 100:+.1f} ({low * 100:+.1f} to {high * 100:+.1f})"


def _edge(row: Json) -> str:
    return "nothing to compare with" if row["edge"] is None else _change(row["edge"], row["edge_low"], row["edge_high"])


def ranked(report: Json) -> list[tuple[str, Json]]:
    """The characters from the strongest down, and then those who have no edge."""
    return sorted(report["characters"].items(), key=lambda each: (each[1]["edge"] is None, -(each[1]["edge"] or 0)))


def of_simulation(report: Json) -> Iterator[Table]:
    teams = report["teams"]
    yield Table(
        "Teams",
        ("Team", "Wins", "Win rate (95% interval)"),
        [(team, f"{row['wins']:,}", _rate(row)) for team, row in teams.items()],
    )
    if len(report["sizes"]) > 1:
        rows = [(size, *(_rate(rates.get(team)) for team in teams)) for size, rates in report["sizes"].items()]
        yield Table("Table sizes", ("Players", *teams), rows)
    falls = report["eliminations"]
    rows = [
        (
            role,
            _rate(row),
            f"{falls[role]['rate']:.0%}",
            str(falls[role]["turn"]["median"]) if falls[role]["turn"] else "-",
        )
        for role, row in report["roles"].items()
    ]
    yield Table("Roles", ("Role", "Win rate", "Eliminated", "Median turn"), rows)
    rows = [(name, f"{row['games']:,}", f"{row['rate']:.1%}", _edge(row)) for name, row in ranked(report)]
    yield Table("Characters", ("Character", "Games", "Win rate", "Points over his roles"), rows)
    rows = [
        (name, *(f"{row[each]:.2f}" for each in ("played", "used", "held"))) for name, row in report["cards"].items()
    ]
    yield Table("Cards, times a game", ("Card", "Played", "Used in play", "Held unused"), rows)


def of_comparison(report: Json) -> Iterator[Table]:
    rows: list[tuple[str, ...]] = []
    for variant in report["variants"]:
        for team, row in variant["teams"].items():
            rates = (
                f"{each['teams'][team]['rate']:.1%}" if team in each["teams"] else "-"
                for each in (report, variant["summary"])
            )
            rows.append((variant["name"], team, *rates, _change(row["difference"], row["low"], row["high"])))
    yield Table("Win rates on the same deals", ("Variant", "Team", "Without", "With", "Points (95% interval)"), rows)


def tables(report: Json) -> Iterator[Table]:
    return of_comparison(report) if "variants" in report else of_simulation(report)


def notes(report: Json) -> Iterator[str]:
    for variant in report.get("variants", ()):
        yield f"{variant['name']}:"
        yield from (f"  {each}" for each in variant["findings"])
        yield from (f"  Warning: {each}" for each in variant["warnings"])
    turns, sizes = report["turns"], ", ".join(map(str, report["players"]))
    stopped = " It was stopped early." * report["interrupted"]
    yield f"{report['games']:,} games of {sizes} players; {report['unfinished']:,} cut off unfinished.{stopped}"
    length = f"{turns['mean']:.1f} turns (80% take {turns['p10']} to {turns['p90']})"
    yield f"A game takes {length} and {report['decisions'] / report['games']:.0f} decisions."
    yield f"Bots {report['bots']}; seed {report['seed']}; packs {', '.join(report['packs'])} ({report['rules'][:12]})."
    yield "These are bots' results, not people's."
