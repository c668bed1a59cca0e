"""The tables of ratings, and of the values that were tried for a target."""

from __future__ import annotations

from collections.abc import Iterator

from ..results import Ladder, Rating, RatingTarget, TargetSearch
from .tables import NO_FIGURE, Bar, ReportTable, Row
from .words import Words


def of_ladder(ladder: Ladder, say: Words) -> Iterator[ReportTable]:
    by_role = []
    for section, ratings in ladder.ratings.items():
        has_references = not all(each.is_subject for each in ratings.values())
        rows = []
        for name, rating in ratings.items():
            rows.append(_rating(say.name(name), rating, say.text(name), rating.is_subject and has_references, say))
            if rating.is_subject:
                for role, gain in rating.by_role.items():
                    by_role.append(Row([say.name(name), say.name(role), say.change(gain)], Bar.of(gain)))
        heads = say.each("character", "gain")
        if section == "cards":
            heads = say.each("card", "gain", "played", "had-effect")
            if ladder.average_card:
                rows.append(_rating(say("average-card"), ladder.average_card, "", False, say))
        if rows:
            rows.sort(key=lambda row: -row.bar.middle if row.bar else 0)
            key = " ".join(say.each(f"{section}-key", "ladder-key"))
            yield ReportTable(say(f"ladder-of-{section}"), heads, rows, key)
    if by_role:
        yield ReportTable(say("by-role"), say.each("name", "role", "gain"), by_role, labels=2)


def _rating(title: str, rating: Rating, about: str, stands_out: bool, say: Words) -> Row:
    cells = [title, say.change_of(rating.gain)]
    if rating.played is not None:
        cells.append(say.percent(rating.played, 0))
        cells.append(NO_FIGURE if rating.changed is None else say.percent(rating.changed, 0))
    return Row(cells, Bar.of(rating.gain.estimate), about, stands_out)


def of_search(search: TargetSearch, say: Words) -> Iterator[ReportTable]:
    rows = []
    for candidate in search.candidates:
        if miss := candidate.miss:
            cells = [str(candidate.value), say.number(miss.own.samples), say.change_of(miss)]
            rows.append(Row(cells, Bar.of(miss.estimate), stands_out=candidate is search.best))
    if rows:
        samples = "trials" if isinstance(search.target, RatingTarget) else "games"
        yield ReportTable(say("misses"), say.each("value", samples, "miss"), rows, say("misses-key"))
