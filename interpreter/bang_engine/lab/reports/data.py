"""A study's result as plain data: the JSON of `--json`, and flat rows for a sheet or a data frame."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict
from typing import TypeVar

from ...api.records import Json
from ..intervals import Estimate
from ..outcomes import Group, GroupKind
from ..ranking import ranking_of
from ..results import (
    Change,
    CharacterResult,
    Comparison,
    Doubted,
    EvenTarget,
    Finding,
    Ladder,
    Method,
    Rating,
    RatingTarget,
    Result,
    Simulation,
    Spread,
    Summary,
    Sweep,
    Target,
    TargetSearch,
    Variant,
    WinRate,
)
from .document import Document
from .feel_data import changes_of_feel_json, extremes_json, feel_json, ranking_json
from .verdicts.sizes import untried_sizes
from .verdicts.statements import Kind, Paragraph
from .verdicts.trust import sentence_of
from .words import Words

Figure = TypeVar("Figure")


def json_of(result: Result, document: Document) -> Json:
    if isinstance(result, Simulation):
        figures = json_of_summary(result.summary)
    elif isinstance(result, Comparison):
        figures = _comparison(result, document)
    elif isinstance(result, Ladder):
        figures = _ladder(result)
    else:
        figures = _search(result, document)
    return (
        {"verdict": json_of_verdict(document)}
        | figures
        | _method(result.method, document.say)
        | {"untried_players": untried_sizes(result)}
    )


def json_of_verdict(document: Document) -> list[Json]:
    return [
        {"kind": each.kind.value, "about": paragraph.title or None, "text": each.text}
        for paragraph in document.verdict.in_reading_order()
        for each in paragraph.statements
    ]


def rows_of(result: Result) -> Iterator[Json]:
    if isinstance(result, Simulation):
        yield from _rows_by_size(result.summary.by_size, _win_rate)
    elif isinstance(result, Comparison):
        ranking = ranking_of(result)
        ranks = {each.place: each.rank for each in ranking.standings} if ranking else {}
        for place, variant in enumerate(result.variants):
            labels: Json = {"variant": variant.name}
            if isinstance(result, Sweep):
                labels["value"] = result.values[place]
            if ranking:
                labels["rank"] = ranks[place]
            yield from (labels | row for row in _rows_by_size(variant.by_size, _change_of_rates))
    elif isinstance(result, Ladder):
        for section, ratings in result.ratings.items():
            for name, rating in ratings.items():
                labels = {"id": name, "section": section, "is_subject": rating.is_subject}
                yield labels | _difference(rating.gain.estimate) | {"played": rating.played, "changed": rating.changed}
    else:
        for candidate in result.candidates:
            if candidate.miss:
                labels = {"variant": candidate.name, "value": candidate.value}
                yield labels | _difference(candidate.miss.estimate) | {"is_best": candidate is result.best}


def _rows_by_size(by_size: Mapping[int, Mapping[Group, Figure]], row_of: Callable[[Figure], Json]) -> Iterator[Json]:
    for size, figures in by_size.items():
        for group, figure in figures.items():
            name = int(group.id) if group.kind == "seat" else group.id
            yield {"players": size, group.kind: name} | row_of(figure)


def _of_kind(kind: GroupKind, figures: Mapping[Group, Figure], json_of: Callable[[Figure], Json]) -> Json:
    return {group.id: json_of(figure) for group, figure in figures.items() if group.kind == kind}


def _teams_and_seats(by_size: Mapping[int, Mapping[Group, Figure]], json_of: Callable[[Figure], Json]) -> Json:
    return {
        "sizes": {str(size): _of_kind("team", figures, json_of) for size, figures in by_size.items()},
        "seats": {str(size): _of_kind("seat", figures, json_of) for size, figures in by_size.items()},
    }


def _doubt(doubted: Doubted, say: Words) -> Json:
    return doubted.doubt.to_json() | {"variant": doubted.variant or None, "text": sentence_of(doubted, say)}


def _method(method: Method, say: Words) -> Json:
    return {
        "doubts": [_doubt(each, say) for each in method.doubts],
        "practice": [asdict(each) | {"variant": each.variant or None} for each in method.practices],
        "packs": list(method.rules.packs),
        "rules": method.rules.fingerprint,
        "seconds": method.seconds,
        "players": list(method.sizes),
        "seed": method.seed,
        "bots": method.bots,
        "fix": dict(method.fix),
        "interrupted": method.interrupted,
    }


def _interval(name: str, estimate: Estimate) -> Json:
    return {name: estimate.value, "low": estimate.low, "high": estimate.high}


def _difference(estimate: Estimate) -> Json:
    return _interval("difference", estimate) | {"trials": estimate.samples}


def _rate(wins: float, rate: Estimate) -> Json:
    whole_or_not = int(wins) if wins == int(wins) else wins
    return {"games": rate.samples, "wins": whole_or_not} | _interval("rate", rate)


def _win_rate(wins: WinRate) -> Json:
    return _rate(wins.wins, wins.rate.estimate) | {"fair": wins.fair}


def _character(character: CharacterResult) -> Json:
    row = _rate(character.wins, character.rate)
    if edge := character.edge:
        return row | {"edge": edge.value, "edge_low": edge.low, "edge_high": edge.high}
    return row | {"edge": None, "edge_low": None, "edge_high": None}


def _spread(spread: Spread) -> Json:
    return {"mean": spread.mean, "p10": spread.p10, "median": spread.median, "p90": spread.p90}


def json_of_summary(summary: Summary) -> Json:
    turns = None
    if summary.turns:
        histogram = {str(length): games for length, games in summary.turns.histogram.items()}
        turns = _spread(summary.turns) | {"histogram": histogram}
    return {
        "games": summary.games,
        "unfinished": summary.unfinished,
        "decisions": summary.decisions,
        "teams": _of_kind("team", summary.overall, _win_rate),
        **_teams_and_seats(summary.by_size, _win_rate),
        "roles": {role: _rate(each.wins, each.rate.estimate) for role, each in summary.roles.items()},
        "roles_changed": summary.roles_changed,
        "shared_wins": summary.shared_wins,
        "no_winner": summary.no_winner,
        "characters": {name: _character(each) for name, each in summary.characters.items()},
        "turns": turns,
        "feel": feel_json(summary),
        "extremes": extremes_json(summary),
        "eliminations": {
            role: {"rate": each.rate, "times": each.times, "turn": _spread(each.turn) if each.turn else None}
            for role, each in summary.eliminations.items()
        },
        "kills": [
            {"killer": kill.killer or None, "victim": kill.victim, "card": kill.card or None, "times": times}
            for kill, times in summary.kills.items()
        ],
        "counts": {
            name: _interval("mean", each.mean) | {"at_all": _rate(each.games_with_any, each.at_all)}
            for name, each in summary.counts.items()
        },
        "cards": {
            name: {"played": each.played, "used": each.used, "held": each.held} for name, each in summary.cards.items()
        },
    }


def _comparison(comparison: Comparison, document: Document) -> Json:
    variants = [_variant(each, document.variants[place]) for place, each in enumerate(comparison.variants)]
    figures = json_of_summary(comparison.plain) | {"ranking": ranking_json(comparison)}
    if not isinstance(comparison, Sweep):
        return figures | {"variants": variants}
    valued = [each | {"value": value} for each, value in zip(variants, comparison.values, strict=True)]
    return figures | {"variants": valued, "path": comparison.path}


def _change_of_rates(change: Change) -> Json:
    rates = {"without": change.before, "with": change.after.value, "fair": change.fair}
    return rates | _interval("difference", change.difference.estimate)


def _change(change: Change) -> Json:
    return _change_of_rates(change) | {"games_needed": change.games_needed, **_dissent(change.difference)}


def _dissent(finding: Finding) -> Json:
    return {"disputed_by": list(finding.dissenters), "is_range": finding.is_range}


def _variant(variant: Variant, paragraph: Paragraph) -> Json:
    rules = variant.summary.rules
    length = variant.feel.get("length")
    is_warning = (Kind.WARNING, Kind.CUT_OFF)
    return {
        "name": variant.name,
        "title": paragraph.title,
        "findings": [each.text for each in paragraph.statements if each.kind not in is_warning],
        "warnings": [each.text for each in paragraph.statements if each.kind in is_warning],
        "teams": _of_kind("team", variant.overall, _change),
        **_teams_and_seats(variant.by_size, _change),
        "roles": _of_kind("role", variant.overall, _change),
        "turns": _interval("difference", length.difference.own) if length else None,
        "feel": changes_of_feel_json(variant),
        "counts": {name: _interval("difference", each) for name, each in variant.counts.items()},
        "games_changed": variant.games_changed,
        "changed": list(variant.changed_ids),
        "summary": json_of_summary(variant.summary) | {"packs": list(rules.packs), "rules": rules.fingerprint},
        "checks": _checks(variant),
        "planning": {card: _difference(each) for card, each in variant.planning.items()},
    }


def _checks(variant: Variant) -> Json:
    by_bots: dict[str, dict[Group, Estimate]] = {"held": dict(variant.held)} if variant.held else {}
    for group, change in variant.overall.items():
        for bots, estimate in change.difference.opinions.items():
            by_bots.setdefault(bots, {})[group] = estimate
    return {
        bots: {
            "games": max(each.samples for each in found.values()),
            "teams": _of_kind("team", found, _difference),
            "seats": _of_kind("seat", found, _difference),
            "roles": _of_kind("role", found, _difference),
        }
        for bots, found in by_bots.items()
    }


def _ladder(ladder: Ladder) -> Json:
    return {
        "subjects": list(ladder.subjects),
        "unrated": [*ladder.unratable, *ladder.unmeasured],
        **{section: {name: _rating(each) for name, each in rated.items()} for section, rated in ladder.ratings.items()},
        "average_card": _rating(ladder.average_card) if ladder.average_card else None,
        "whole_games": ladder.whole_games,
        "unfinished": ladder.unfinished,
    }


def _rating(rating: Rating) -> Json:
    row = _difference(rating.gain.estimate) | {
        "roles": {role: _difference(each) for role, each in rating.by_role.items()},
        "is_reference": rating.is_reference,
    }
    if rating.played is not None:
        row |= {"played": rating.played, "changed": rating.changed}
    if rating.is_subject:
        row |= _dissent(rating.gain)
        row["checks"] = {bots: _difference(each) for bots, each in rating.gain.opinions.items()}
        row["planning"] = _difference(rating.planning) if rating.planning else None
    return row


def _search(search: TargetSearch, document: Document) -> Json:
    variants = []
    for place, candidate in enumerate(search.candidates):
        paragraph = document.variants[place]
        entry: Json = {"name": candidate.name, "title": paragraph.title, "checks": {}}
        if candidate.variant:
            entry = _variant(candidate.variant, paragraph)
        entry |= {"value": candidate.value, "miss": None}
        if miss := candidate.miss:
            entry["miss"] = _difference(miss.estimate) | _dissent(miss)
            for bots, estimate in miss.opinions.items():
                if candidate.variant:
                    entry["checks"].setdefault(bots, {})["miss"] = _difference(estimate)
                else:
                    entry["checks"][bots] = _difference(estimate)
        variants.append(entry)
    return (json_of_summary(search.plain) if search.plain else {}) | {
        "variants": variants,
        "path": search.path,
        "target": _target(search.target),
        "nearest": search.nearest.value if search.nearest else None,
        "best": search.best.value if search.best else None,
        "whole_games": search.whole_games,
    }


def _target(target: Target) -> Json:
    if isinstance(target, RatingTarget):
        return {"subject": target.subject, "section": target.section, "like": target.like}
    if isinstance(target, EvenTarget):
        return {"even": list(target.teams)}
    return {"team": target.team, "rate": target.rate}
