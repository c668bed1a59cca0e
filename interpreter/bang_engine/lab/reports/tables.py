"""A study's figures as tables. Those whose rows have bars are also drawn as charts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...api.records import Json
from ..ladder import SECTIONS
from ..study import HELD
from .verdicts import edge_of
from .words import Words

Columns = Sequence[tuple[str, Json]]  # summaries, each with its title
_MOST_COLUMNS = 4


class Bar(NamedTuple):
    middle: float
    low: float
    high: float
    mark: float = 0
    before: float | None = None


class Row(NamedTuple):
    cells: list[str]
    bar: Bar | None = None
    about: str = ""  # a card's text
    stands_out: bool = False


class Table(NamedTuple):
    title: str
    heads: list[str]
    rows: list[Row]
    key: str = ""
    labels: int = 1  # how many columns name a row
    is_of_rates: bool = False

    def shown(self) -> Iterator[Row]:
        """Rows that are named by several columns come in groups, and only the first of each repeats its name."""
        for row, above in zip(self.rows, [None, *self.rows], strict=False):
            is_grouped = self.labels > 1 and above is not None and above.cells[0] == row.cells[0]
            yield row._replace(cells=["", *row.cells[1:]]) if is_grouped else row


def _bar(row: Json) -> Bar:
    return Bar(row["difference"], row["low"], row["high"])


def of_simulation(report: Json, say: Words) -> Iterator[Table]:
    pooled = {say("all"): report["teams"]} if len(report["sizes"]) > 1 else {}
    rows = []
    for size, teams in (report["sizes"] | pooled).items():
        for team, row in teams.items():
            fair = row.get("fair", _fair(report, team))
            cells = [size, say.team(team), say.rate(row), say.percent(fair, 0)]
            rows.append(Row(cells, Bar(row["rate"], row["low"], row["high"], fair)))
    yield Table(say("by-size"), say.each("players team win-rate fair"), rows, say("rate-key"), 2, True)
    rows = []
    for role, row in report["roles"].items():
        falls = report["eliminations"][role]
        turn = str(falls["turn"]["median"]) if falls["turn"] else "-"
        rows.append(Row([say.name(role), say.rate(row), say.percent(falls["rate"], 0), turn]))
    yield Table(say("roles"), say.each("role win-rate eliminated median-turn"), rows)
    rows = []
    for name, row in sorted(
        report["characters"].items(), key=lambda each: (each[1]["edge"] is None, -(each[1]["edge"] or 0))
    ):
        edge = edge_of(row)
        cells = [
            say.name(name),
            say.number(row["games"]),
            say.percent(row["rate"]),
            say.change(edge) if edge else say("no-edge"),
        ]
        rows.append(Row(cells, _bar(edge) if edge else None, say.text(name)))
    yield Table(say("characters"), say.each("character games win-rate edge"), rows)
    rows = [
        Row(
            [say.name(name), *(say.number(row[each], ".2f") for each in ("played", "used", "held"))],
            None,
            say.text(name),
        )
        for name, row in report["cards"].items()
    ]
    yield Table(say("cards"), say.each("card played used held"), rows)


def _fair(summary: Json, team: str) -> float:
    """Over all sizes."""
    rows = [teams[team] for teams in summary["sizes"].values() if team in teams]
    return float(sum(each["fair"] * each["games"] for each in rows) / (sum(each["games"] for each in rows) or 1))


def of_variant(report: Json, variant: Json, say: Words) -> Iterator[Table]:
    sizes, own, rows = dict(variant["sizes"]), variant["summary"], []
    if len(sizes) > 1:
        sizes[say("all")] = variant["teams"]
    for size, teams in sizes.items():
        for team, row in teams.items():
            now = own["sizes"].get(size, own["teams"]).get(team, {"rate": 0, "low": 0, "high": 0})
            before, fair = row.get("without", now["rate"] - row["difference"]), row.get("fair", _fair(own, team))
            cells = [
                size,
                say.team(team),
                say.percent(before),
                say.percent(now["rate"]),
                say.percent(fair, 0),
                say.change(row),
            ]
            rows.append(Row(cells, Bar(now["rate"], now["low"], now["high"], fair, before)))
    heads, key = say.each("players team without with fair change"), " ".join(say.each("rate-key ring-key"))
    yield Table(say("by-size-of", name=variant["title"]), heads, rows, key, 2, True)
    if any("is_the_same_play" not in each for each in variant["checks"].values()) and variant["games_changed"]:
        ways = {say("adapted-bots", bots=report["bots"]): {"games": own["games"], "teams": variant["teams"]}}
        ways |= {
            say("held-bots", bots=report["bots"]) if key == HELD else key: each
            for key, each in variant["checks"].items()
        }
        rows = [
            Row([say.team(team), bots, say.number(way["games"]), say.change(row)], _bar(row))
            for team in variant["teams"]
            for bots, way in ways.items()
            if (row := way["teams"].get(team))
        ]
        yield Table(say("by-bots", name=variant["title"]), say.each("team bots games change"), rows, labels=2)


def of_counts(report: Json, say: Words) -> Iterator[Table]:
    def span(row: Json, middle: str, form: str) -> str:
        return say(
            "span",
            middle=say.number(row[middle], form),
            **{each: say.number(row[each], form) for each in ("low", "high")},
        )

    variants = report.get("variants", ())
    for pattern in report["counts"]:
        rows = []
        for variant in (None, *variants):
            row = (variant["summary"] if variant else report)["counts"][pattern]
            cells = [variant["title"] if variant else say("as-they-are"), span(row, "mean", ".3f")]
            change = span(variant["counts"][pattern], "difference", "+z.3f") if variant else ""
            rows.append(Row([*cells, say.percent(row["at_all"]["rate"]), *[change] * bool(variants)]))
        heads = say.each("rules per-game at-all" + " count-change" * bool(variants))
        yield Table(say("counts", pattern=pattern), heads, rows)


def of_kills(columns: Columns, say: Words) -> Iterator[Table]:
    for title, keys, absent in (
        ("kills-by-role", ("victim", "killer"), "nobody"),
        ("kills-by-card", ("card",), "no-card"),
    ):
        for start in range(0, len(columns), _MOST_COLUMNS):
            shown, times = columns[start : start + _MOST_COLUMNS], dict[tuple[str, ...], Counter[int]]()
            for at, (_, summary) in enumerate(shown):
                for kill in summary["kills"]:
                    names = tuple(say.name(kill[key]) if kill[key] else say(absent) for key in keys)
                    times.setdefault(names, Counter())[at] += kill["times"]
            rows = [
                Row(
                    [
                        *names,
                        *(
                            say.number(100 * times[names][at] / each["games"], ".1f")
                            for at, (_, each) in enumerate(shown)
                        ),
                    ]
                )
                for names in sorted(times, key=lambda names: (names[:-1], -times[names].total()))
            ]
            heads = [*map(say, keys), *(name for name, _ in shown)]
            yield from [Table(say(title), heads, rows, labels=len(keys))] * bool(rows)


def of_ratings(report: Json, say: Words) -> Iterator[Table]:
    by_role = []
    for section in (each for each in SECTIONS if report[each]):
        rungs = [(say.name(name), name, row) for name, row in report[section].items()]
        if section == "cards" and report["average_card"]:
            rungs.append((say("average-card"), "", report["average_card"]))
        rows, is_all = [], report[section].keys() <= {*report["subjects"]}
        for title, name, row in sorted(rungs, key=lambda each: -each[2]["difference"]):
            uses = [
                say.percent(row[each], 0) if row[each] is not None else "-"
                for each in ("played", "changed")
                if each in row
            ]
            is_subject = name in report["subjects"]
            rows.append(Row([title, say.change(row), *uses], _bar(row), say.text(name), is_subject and not is_all))
            by_role += [(title, row["roles"])] * is_subject
        heads = say.each("card gain played had-effect" if section == "cards" else "character gain")
        yield Table(say(f"ladder-of-{section}"), heads, rows, say(f"{section}-key"))
    rows = [
        Row([title, say.name(role), say.change(row)], _bar(row))
        for title, roles in by_role
        for role, row in roles.items()
    ]
    yield from [Table(say("by-role"), say.each("name role gain"), rows, labels=2)] * bool(rows)


def of_target(report: Json, say: Words) -> Table:
    rows = [
        Row(
            [str(each["value"]), say.number(each["miss"]["trials"]), say.change(each["miss"])],
            _bar(each["miss"]),
            "",
            each["value"] == report["best"],
        )
        for each in report["variants"]
    ]
    heads = say.each("value trials miss" if "subject" in report["target"] else "value games miss")
    return Table(say("misses"), heads, rows, say("misses-key"))
