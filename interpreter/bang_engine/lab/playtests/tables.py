"""The tables that only a report on played games has."""

from __future__ import annotations

from collections.abc import Iterator

from ..outcomes import Group
from ..reports.tables import Bar, ReportTable, Row
from ..results import Finding
from .beside import Pairing, clear_differences
from .intake import LeftOut
from .results import Playtests
from .samples import Sample
from .words import PlaytestWords


def of_samples(playtests: Playtests, say: PlaytestWords) -> ReportTable:
    rows = []
    for sample in playtests.samples:
        sizes = ", ".join(say("at-table", count=games, size=size) for size, games in sample.sizes.items())
        labels = [say.version(sample.version), say(f"company-{sample.company}")]
        counts = [say.number(len(sample.finished)), say.number(len(sample.unfinished))]
        rows.append(Row([*labels, *counts, sizes]))
    heads = say.each("rules", "who-played", "finished", "unfinished", "table-sizes")
    return ReportTable(say("the-games"), heads, rows, labels=2)


def name_of(pairing: Pairing, say: PlaytestWords) -> str:
    return say.group(pairing.about) if isinstance(pairing.about, Group) else say(f"{pairing.about}-head")


def figures_of(pairing: Pairing, say: PlaytestWords) -> tuple[str, str]:
    """Gives the played games' figure and the lab's, each with its interval."""
    played = Finding(pairing.played)
    if isinstance(pairing.about, Group):
        return say.rate_of(played), say.rate_of(pairing.lab)
    return say.feel_of(pairing.about, played), say.feel_of(pairing.about, pairing.lab)


def beside_the_lab(paired: list[Pairing], say: PlaytestWords) -> Iterator[ReportTable]:
    clear = clear_differences(paired)
    wins, feel = [], []
    for pairing in paired:
        row = Row([str(pairing.size), name_of(pairing, say), *figures_of(pairing, say)], stands_out=pairing in clear)
        if isinstance(pairing.about, Group):
            wins.append(row._replace(bar=Bar.of(pairing.played, pairing.fair, pairing.lab.own.value)))
        else:
            feel.append(row)
    columns = say.each("these-games", "lab-bots")
    heads = [*say.each("players", "who"), *columns]
    yield ReportTable(say("wins-beside"), heads, wins, say("beside-key"), labels=2, is_of_rates=True)
    yield ReportTable(say("feel-beside"), [*say.each("players", "figure"), *columns], feel, labels=2)


def by_occupant(sample: Sample, say: PlaytestWords) -> ReportTable:
    rows = []
    for (occupant, role), (_, rate) in sorted(sample.by_occupant.items(), key=lambda each: each[0].role):
        if occupant != "idle":
            cells = [say.name(role), say(f"occupant-{occupant}"), say.number(rate.samples), say.rate(rate)]
            rows.append(Row(cells, Bar.of(rate)))
    heads = say.each("role", "played-by", "games", "win-rate")
    return ReportTable(say("by-occupant"), heads, rows, say("by-occupant-key"), labels=2, is_of_rates=True)


def unplayed_cards(sample: Sample, say: PlaytestWords, most: int | None = None) -> ReportTable:
    holdings = sample.holdings
    cards = holdings.unplayed()
    rows = []
    for card in cards[:most]:
        counts = holdings.held[card], holdings.playable[card], holdings.discarded[card], holdings.played[card]
        rows.append(Row([say.name(card), *map(say.number, counts)], about=say.text(card)))
    title = say("unplayed-by-anybody" if sample.company == "unknown" else "unplayed")
    if len(rows) < len(cards):
        title = say("first-of", title=title, shown=len(rows), count=len(cards))
    return ReportTable(
        title, say.each("card", "times-held", "playable", "discarded", "played"), rows, say("unplayed-key")
    )


def reason_of(left_out: LeftOut, say: PlaytestWords) -> str:
    if left_out.fault:
        return say(f"unreadable-games.{left_out.fault}", detail=left_out.detail)
    if left_out.reason == "goes-differently" and left_out.detail:
        return say("why-move-differs", move=left_out.detail)
    return say(f"why-{left_out.reason}", detail=left_out.detail)


def not_counted(playtests: Playtests, say: PlaytestWords) -> ReportTable:
    rows = [Row([each.source, reason_of(each, say)]) for each in playtests.left_out]
    for sample in playtests.samples:
        rows += [Row([game.source, say("why-unfinished")]) for game in sample.unfinished]
    return ReportTable(say("not-counted"), say.each("source", "why"), rows)
