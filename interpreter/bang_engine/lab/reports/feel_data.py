"""How games felt, the extreme ones, and the ranking of variants, as JSON and as flat rows."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...api.records import Json
from ...api.seating import player_names
from ..extremes import EXTREME_KINDS, ExtremeKind
from ..outcomes import FEEL_FIGURES, FeelFigure, Outcome
from ..ranking import EVENNESS, Standing, ranking_of
from ..results import Comparison, Feel, FeelChange, Finding, Result, Simulation, Summary, Sweep, TargetSearch, Variant


def feel_json(summary: Summary) -> Json:
    by_size = {str(size): _feel(feel) for size, feel in summary.feel_by_size.items()}
    return _feel(summary.feel) | {"sizes": by_size}


def _feel(feel: Feel) -> Json:
    figures: Json = dict.fromkeys(FEEL_FIGURES)
    for figure, finding in feel.figures.items():
        figures[figure] = _finding("mean", finding)
    return figures | {"no_elimination": feel.without_falls}


def _finding(name: str, finding: Finding) -> Json:
    estimate = finding.estimate
    return {
        name: estimate.value,
        "low": estimate.low,
        "high": estimate.high,
        "games": estimate.samples,
        "disputed_by": list(finding.dissenters),
        "is_range": finding.is_range,
    }


def changes_of_feel_json(variant: Variant) -> Json:
    by_size = {str(size): _changes(changes) for size, changes in variant.feel_by_size.items()}
    return _changes(variant.feel) | {"sizes": by_size}


def _changes(changes: Mapping[FeelFigure, FeelChange]) -> Json:
    figures: Json = dict.fromkeys(FEEL_FIGURES)
    for figure, change in changes.items():
        figures[figure] = {"without": change.before, "with": change.after} | _finding("difference", change.difference)
    return figures


def extremes_json(summary: Summary) -> Json:
    games: Json = dict.fromkeys(EXTREME_KINDS)
    for kind, outcome in summary.extremes.items():
        games[kind] = {
            "players": outcome.players,
            "seed": outcome.seed,
            "finished": outcome.finished,
            "turns": outcome.turns,
            **_what_is_extreme(kind, outcome),
            "watch": summary.watch.command(outcome.players, outcome.seed) if summary.watch else None,
        }
    return games


def _what_is_extreme(kind: ExtremeKind, outcome: Outcome) -> Json:
    names = player_names(outcome.players)
    if kind == "longest_turn" and (turn := outcome.longest_turn):
        return {"turn": turn.number, "player": names[turn.seat - 1], "decisions": turn.decisions}
    if kind == "earliest_elimination" and (first_out := outcome.first_out):
        player = names[outcome.seat_of(first_out) - 1]
        return {"turn": first_out.falls[0], "player": player, "before_first_turn": first_out.fell_before_first_turn}
    return {"decisions": outcome.decisions}


def ranking_json(comparison: Comparison) -> Json | None:
    ranking = ranking_of(comparison)
    if not ranking:
        return None
    standings = [_standing(comparison, each) for each in ranking.standings]
    return {"by": ranking.by, "players": list(ranking.sizes), "standings": standings}


def _standing(comparison: Comparison, standing: Standing) -> Json:
    place = standing.place
    row: Json = {"rank": standing.rank, "variant": None if place is None else comparison.variants[place].name}
    if isinstance(comparison, Sweep):
        row["value"] = None if place is None else comparison.values[place]
    row |= {"figure": None, "low": None, "high": None, "is_range": False}
    if standing.figure:
        estimate, is_range = standing.figure
        row |= {"figure": estimate.value, "low": estimate.low, "high": estimate.high, "is_range": is_range}
    row["tied_with"] = list(standing.tied_with)
    row[EVENNESS] = standing.gap.distance.estimate.value if standing.gap else None
    for figure in FEEL_FIGURES:
        finding = standing.summary.feel.figures.get(figure)
        row[figure] = finding.own.value if finding else None
    return row


class _Played(NamedTuple):
    """One rule set of a study."""

    name: str | None  # None for the rules as they are
    summary: Summary


def _rule_sets(result: Result) -> Iterator[_Played]:
    if isinstance(result, Simulation):
        yield _Played(None, result.summary)
    elif isinstance(result, Comparison):
        yield _Played(None, result.plain)
        yield from (_Played(each.name, each.summary) for each in result.variants)
    elif isinstance(result, TargetSearch) and result.plain:
        yield _Played(None, result.plain)
        yield from (_Played(each.name, each.variant.summary) for each in result.candidates if each.variant)


def feel_rows(result: Result) -> Iterator[Json]:
    """Gives a row for each rule set, table size and figure."""
    for name, summary in _rule_sets(result):
        for size, feel in summary.feel_by_size.items():
            for figure, finding in feel.figures.items():
                yield {"variant": name, "players": size, "figure": figure} | _finding("mean", finding)


def extreme_rows(result: Result) -> Iterator[Json]:
    """Gives a row for each rule set and kind of extreme game."""
    for name, summary in _rule_sets(result):
        for kind, game in extremes_json(summary).items():
            if game:
                yield {"variant": name, "kind": kind} | game
