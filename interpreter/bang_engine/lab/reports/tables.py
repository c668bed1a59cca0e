"""A study's figures as tables. Those whose rows have bars are also drawn as charts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from ..intervals import Estimate
from ..outcomes import FEEL_FIGURES, Group, Kill
from ..results import Change, Count, Finding, Summary, Variant
from .verdicts.comparisons import adapted_groups
from .verdicts.statements import independent_opinions
from .words import Words

Figure = TypeVar("Figure")
Titled = Sequence[tuple[str, Figure]]

_MOST_COLUMNS = 4
NO_FIGURE = "-"


class Bar(NamedTuple):
    middle: float
    low: float
    high: float
    mark: float = 0
    before: float | None = None

    @classmethod
    def of(cls, estimate: Estimate, mark: float | None = None, before: float | None = None) -> Bar:
        return cls(estimate.value, estimate.low, estimate.high, mark or 0, before)


class Row(NamedTuple):
    cells: list[str]
    bar: Bar | None = None
    about: str = ""  # a card's text
    stands_out: bool = False


class ReportTable(NamedTuple):
    title: str
    heads: list[str]
    rows: list[Row]
    key: str = ""
    labels: int = 1  # how many columns name a row
    is_of_rates: bool = False
    needs_key: bool = False  # its heads cannot be read without the key, so a terminal shows that too

    def shown(self) -> Iterator[Row]:
        """Rows that are named by several columns come in groups, and only the first of each repeats its name."""
        above = None
        for row in self.rows:
            name, *rest = row.cells
            yield row._replace(cells=["", *rest]) if self.labels > 1 and name == above else row
            above = name


def of_summary(summary: Summary, say: Words) -> Iterator[ReportTable]:
    for table_of in (_rates, _feel, _roles, _characters, _cards):
        table = table_of(summary, say)
        if table.rows:
            yield table


def _by_size(
    by_size: Mapping[int, Mapping[Group, Figure]], overall: Mapping[Group, Figure], say: Words
) -> Iterator[tuple[str, Group, Figure]]:
    """Gives each size's figures, and then those over all sizes of the groups that are at several."""
    for size, figures in by_size.items():
        for group, figure in figures.items():
            yield str(size), group, figure
    for group, figure in overall.items():
        if sum(group in figures for figures in by_size.values()) > 1:
            yield say("all"), group, figure


def _group_words(groups: Mapping[Group, object]) -> tuple[str, str]:
    """Gives the ids of the column's head and of the chart's key."""
    if all(group.kind == "team" for group in groups):
        return "team", "rate-key"
    return "who", "seat-key"


def _fair(share: float | None, say: Words) -> str:
    return NO_FIGURE if share is None else say.percent(share, 0)


def _rates(summary: Summary, say: Words) -> ReportTable:
    rows = []
    for size, group, wins in _by_size(summary.by_size, summary.overall, say):
        if group.kind != "role":  # they have a table of their own
            rate = wins.rate.estimate
            rows.append(
                Row([size, say.group(group), say.rate_of(wins.rate), _fair(wins.fair, say)], Bar.of(rate, wins.fair))
            )
    head, key = _group_words(summary.overall)
    keys = [key, *_range_key(each.rate for rates in summary.by_size.values() for each in rates.values())]
    heads = say.each("players", head, "win-rate", "fair")
    return ReportTable(say("by-size"), heads, rows, " ".join(say.each(*keys)), 2, is_of_rates=True)


def _range_key(findings: Iterable[Finding]) -> list[str]:
    return ["range-key"] if any(each.is_range for each in findings) else []


def _each_size_and_all(by_size: Mapping[int, Figure], overall: Figure, say: Words) -> Iterator[tuple[str, Figure]]:
    for size, figures in by_size.items():
        yield str(size), figures
    if len(by_size) > 1:
        yield say("all"), overall


def _feel(summary: Summary, say: Words) -> ReportTable:
    rows = []
    findings: list[Finding] = []
    for size, feel in _each_size_and_all(summary.feel_by_size, summary.feel, say):
        cells = [size]
        for figure in FEEL_FIGURES:
            finding = feel.figures.get(figure)
            cells.append(say.feel_of(figure, finding) if finding else NO_FIGURE)
        rows.append(Row(cells))
        findings += feel.figures.values()
    heads = say.each("players", *(f"{figure}-head" for figure in FEEL_FIGURES))
    return ReportTable(say("feel"), heads, rows if summary.finished else [], _feel_key(findings, say))


def _feel_key(findings: Iterable[Finding], say: Words) -> str:
    keys = ["feel-key"]
    if any(each.is_range for each in findings):
        keys.append("feel-range-key")
    return " ".join(say.each(*keys))


def _roles(summary: Summary, say: Words) -> ReportTable:
    has_falls = any(each.rate for each in summary.eliminations.values())
    rows = []
    for role, falls in summary.eliminations.items():
        wins = summary.roles.get(role)
        cells = [say.name(role), say.rate_of(wins.rate) if wins else NO_FIGURE]
        if has_falls:
            cells += [say.percent(falls.rate, 0), str(falls.turn.median) if falls.turn else NO_FIGURE]
        rows.append(Row(cells))
    heads = say.each("role", "win-rate")
    if has_falls:
        heads += say.each("eliminated", "median-turn")
    is_telling = len(rows) > 1 and (has_falls or summary.finished)
    return ReportTable(say("roles"), heads, rows if is_telling else [], say("roles-key"))


def _characters(summary: Summary, say: Words) -> ReportTable:
    edges = {name: each.edge for name, each in summary.characters.items() if each.edge}
    ranked = sorted(edges, key=lambda name: -edges[name].value)
    rows = []
    for name in dict.fromkeys((*ranked, *summary.characters)):
        rate = summary.characters[name].rate
        cells = [say.name(name), say.number(rate.samples), say.percent(rate.value)]
        if edge := edges.get(name):
            rows.append(Row([*cells, say.change(edge)], Bar.of(edge), say.text(name), edge.sign(len(edges)) != 0))
        else:
            rows.append(Row([*cells, say("no-edge")], None, say.text(name)))
    return ReportTable(say("characters"), say.each("character", "games", "win-rate", "edge"), rows, say("edges-key"))


def _cards(summary: Summary, say: Words) -> ReportTable:
    rows = []
    for name, use in summary.cards.items():
        times = [say.number(each, ".2f") for each in (use.played, use.used, use.held)]
        rows.append(Row([say.name(name), *times], about=say.text(name)))
    return ReportTable(say("cards"), say.each("card", "played", "used", "held"), rows)


def of_variants(plain: Summary, variants: Titled[Variant], bots: str, say: Words) -> Iterator[ReportTable]:
    for title, variant in variants:
        if variant.overall:
            yield _changes(title, variant, say)
            yield from _changes_by_bots(title, variant, bots, say)
            yield _changes_of_feel(title, variant, say)
    yield from of_counts(plain, variants, say)
    yield from of_kills([(say("without"), plain), *((title, each.summary) for title, each in variants)], say)


def _changes(title: str, variant: Variant, say: Words) -> ReportTable:
    rows = []
    for size, group, change in _by_size(variant.by_size, variant.overall, say):
        rates = [say.percent(change.before), say.percent(change.after.value), _fair(change.fair, say)]
        rows.append(Row([size, say.group(group), *rates, say.change_of(change.difference)], _bar_of(change)))
    head, key = _group_words(variant.overall)
    heads = say.each("players", head, "without", "with", "fair", "change")
    differences = (each.difference for changes in variant.by_size.values() for each in changes.values())
    keys = [key, "ring-key", *_range_key(differences)]
    return ReportTable(say("by-size-of", name=title), heads, rows, " ".join(say.each(*keys)), 2, is_of_rates=True)


def _changes_of_feel(title: str, variant: Variant, say: Words) -> ReportTable:
    rows = []
    findings = []
    for size, changes in _each_size_and_all(variant.feel_by_size, variant.feel, say):
        for figure, change in changes.items():
            levels = [say.feel(figure, change.before), say.feel(figure, change.after)]
            rows.append(Row([size, say(f"{figure}-head"), *levels, say.feel_change_of(figure, change.difference)]))
            findings.append(change.difference)
    heads = say.each("players", "figure", "without", "with", "feel-change")
    return ReportTable(say("feel-of", name=title), heads, rows, _feel_key(findings, say), labels=2)


def _bar_of(change: Change) -> Bar:
    """Where the bots disagree, the bar covers all that the rate might become."""
    after = change.after
    if change.difference.is_range:
        after = after.covering([change.difference.estimate.minus(-change.before)])
    return Bar(after.value, max(after.low, 0), min(after.high, 1), change.fair or 0, change.before)


def _changes_by_bots(title: str, variant: Variant, bots: str, say: Words) -> Iterator[ReportTable]:
    others = independent_opinions(each.difference for each in variant.overall.values())
    shows_held = bool(adapted_groups(variant))
    if not variant.games_changed or not (others or shows_held):
        return
    rows = []
    for group, change in variant.overall.items():
        ways = {bots: change.difference.own}
        if shows_held and group in variant.held:
            ways[say("held-bots", bots=bots)] = variant.held[group]
        ways |= {name: each for name, each in change.difference.opinions.items() if name in others}
        for name, found in ways.items():
            rows.append(Row([say.group(group), name, say.number(found.samples), say.change(found)], Bar.of(found)))
    head, _ = _group_words(variant.overall)
    yield ReportTable(say("by-bots", name=title), say.each(head, "bots", "games", "change"), rows, labels=2)


def of_counts(plain: Summary, variants: Titled[Variant], say: Words) -> Iterator[ReportTable]:
    def cells(title: str, count: Count) -> list[str]:
        return [title, say.span(count.mean, lambda each: say.number(each, ".3f")), say.percent(count.at_all.value)]

    for name, count in plain.counts.items():
        heads = say.each("rules", "per-game", "at-all")
        first = cells(say("as-they-are"), count)
        if variants:
            heads.append(say("count-change"))
            first.append("")
        rows = [Row(first)]
        for title, variant in variants:
            change = say.span(variant.counts[name], lambda each: say.number(each, "+z.3f"))
            rows.append(Row([*cells(title, variant.summary.counts[name]), change]))
        yield ReportTable(say("counts", pattern=name), heads, rows)


def of_kills(summaries: Titled[Summary], say: Words) -> Iterator[ReportTable]:
    def roles(kill: Kill) -> tuple[str, ...]:
        return say.name(kill.victim), say.name(kill.killer) if kill.killer else say("nobody")

    def card(kill: Kill) -> tuple[str, ...]:
        return (say.name(kill.card) if kill.card else say("no-card"),)

    if all(len(summary.eliminations) > 1 for _, summary in summaries):
        yield from _kills(say("kills-by-role"), say.each("victim", "killer"), roles, summaries, say)
    yield from _kills(say("kills-by-card"), say.each("card"), card, summaries, say)


def _kills(
    title: str, heads: list[str], labels_of: Callable[[Kill], tuple[str, ...]], summaries: Titled[Summary], say: Words
) -> Iterator[ReportTable]:
    """Gives a column to each summary, in as many tables as that takes."""
    for start in range(0, len(summaries), _MOST_COLUMNS):
        shown = summaries[start : start + _MOST_COLUMNS]
        in_100_games: dict[tuple[str, ...], list[float]] = defaultdict(lambda: [0.0] * _MOST_COLUMNS)
        for column, (_, summary) in enumerate(shown):
            for kill, times in summary.kills.items():
                in_100_games[labels_of(kill)][column] += 100 * times / summary.games
        rows = []
        for labels in sorted(in_100_games, key=lambda each: (each[:-1], -sum(in_100_games[each]))):
            rows.append(Row([*labels, *(say.number(each, ".1f") for each in in_100_games[labels][: len(shown)])]))
        if rows:
            yield ReportTable(title, [*heads, *(name for name, _ in shown)], rows, labels=len(heads))
