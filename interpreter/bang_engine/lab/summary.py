"""A tally as rates with 95% intervals, ready for JSON."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

from scipy.stats import binomtest, norm

from ..api.records import Json
from .simulation import Setting, Tally

Z = float(norm.ppf(0.975))


def rate(wins: int, games: int) -> Json:
    low, high = binomtest(wins, games).proportion_ci(method="wilson")
    return {"games": games, "wins": wins, "rate": wins / games, "low": float(low), "high": float(high)}


def _counted(rows: Iterable[tuple[Any, bool, int]]) -> dict[Any, tuple[int, int]]:
    wins, games = Counter[Any](), Counter[Any]()
    for key, won, times in rows:
        wins[key] += won * times
        games[key] += times
    return {key: (wins[key], games[key]) for key in sorted(games)}


def _rates(rows: Iterable[tuple[Any, bool, int]]) -> Json:
    return {key: rate(*counts) for key, counts in _counted(rows).items()}


def _roles(tally: Tally) -> Json:
    """Team-mates of one role win together, so the interval counts a game once, however many seats had that role."""
    rates = _rates((role, won, times) for (_, role, _, won), times in tally.seats.items())
    for role, row in rates.items():
        games = min(
            row["games"], sum(tally.sizes[size] for size in {size for size, each, _, _ in tally.seats if each == role})
        )
        narrow = rate(round(row["rate"] * games), games)
        row |= {"low": min(narrow["low"], row["rate"]), "high": max(narrow["high"], row["rate"])}
    return rates


def _characters(tally: Tally) -> Json:
    """The `edge` is how much more often he won than his roles did at those table sizes."""
    usual = _counted(((size, role), won, times) for (size, role, _, won), times in tally.seats.items())
    rates = _rates((character, won, times) for (_, _, character, won), times in tally.seats.items() if character)
    expected, variance = dict.fromkeys(rates, 0.0), dict.fromkeys(rates, 0.0)
    for (size, role, character, _), times in sorted(tally.seats.items()):
        if character:
            wins, games = usual[size, role]
            smoothed = (wins + 1) / (games + 2)
            expected[character] += times * wins / games
            variance[character] += times * smoothed * (1 - smoothed)
    for character, row in rates.items():
        edge, spread = (row["wins"] - expected[character]) / row["games"], Z * variance[character] ** 0.5 / row["games"]
        row |= {"edge": edge, "edge_low": edge - spread, "edge_high": edge + spread}
    return rates


def _spread(counts: dict[int, int]) -> Json:
    total, below, marks = sum(counts.values()), 0, dict[str, int]()
    for value in sorted(counts):
        below += counts[value]
        marks |= {
            name: value
            for name, share in (("p10", 0.1), ("median", 0.5), ("p90", 0.9))
            if name not in marks and below >= share * total
        }
    return {"mean": sum(value * times for value, times in counts.items()) / total, **marks}


def _eliminations(tally: Tally, roles: Json) -> Json:
    found = {}
    for role, row in roles.items():
        turns = {turn: times for (each, turn), times in tally.falls.items() if each == role}
        found[role] = {"rate": sum(turns.values()) / row["games"], "turn": _spread(turns) if turns else None}
    return found


def _cards(setting: Setting, tally: Tally) -> Json:
    """`held` counts each time that a copy was still in the hand when its holder ended his play phase."""
    book, games = setting.rules._book, tally.totals["games"]
    played, used = Counter[int](), Counter[int]()
    for index, times in tally.plays.items():
        (played if book.abilities[index].origin else used)[book.abilities[index].holder.index] += times
    choosable = {each.holder.index for each in book.abilities if each.chosen and each.holder.copies}
    return {
        kind.id: {
            "played": played[kind.index] / games,
            "used": used[kind.index] / games,
            "held": tally.held[kind.index] / games,
        }
        for kind in sorted(book.kinds, key=lambda each: each.id)
        if kind.index in choosable
    }


def summary(setting: Setting, tally: Tally) -> Json:
    roles = _roles(tally)
    return {
        **{key: tally.totals[key] for key in ("games", "unfinished", "decisions")},
        "packs": list(setting.rules.packs),
        "rules": setting.rules.fingerprint,
        "teams": _rates((team, won, times) for (_, team, won), times in tally.teams.items()),
        "roles": roles,
        "sizes": {
            str(size): _rates((team, won, times) for (each, team, won), times in tally.teams.items() if each == size)
            for size in sorted(tally.sizes)
        },
        "characters": _characters(tally),
        "turns": _spread(tally.turns)
        | {"histogram": {str(turns): tally.turns[turns] for turns in sorted(tally.turns)}},
        "eliminations": _eliminations(tally, roles),
        "cards": _cards(setting, tally),
    }
