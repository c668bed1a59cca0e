"""Turns a tally into rates with their intervals."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ..api.rules import Rules
from .feel import feel_of
from .intervals import Estimate, Histogram, Z, mean_count_of, total_of, wilson
from .outcomes import Group
from .results import CardUse, CharacterResult, Count, Eliminations, Finding, Spread, Summary, WinRate
from .simulation import Setting
from .tallies import Casting, GroupAt, Tally
from .teams import fair_share, shown_groups
from .watching import Watch

Others = Mapping[str, Tally]  # the same deals as other bots played them, by their name
_NO_OTHERS: Others = {}


def summarise(
    rules: Rules, setting: Setting, tally: Tally, others: Others = _NO_OTHERS, watch: Watch | None = None
) -> Summary:
    """`rules` are the setting's as the user knows them, without what counts events."""
    groups = {size: shown_groups(size, tally, [(setting.rules, tally)]) for size in sorted(tally.sizes)}
    rows = sum(map(len, groups.values()))

    def rate(group: Group, sizes: Sequence[int]) -> WinRate:
        return win_rate(rules, tally, group, sizes, others, rows)

    overall = {group: rate(group, sizes) for group, sizes in sizes_by_group(groups).items()}
    return Summary(
        rules=rules,
        games=tally.games,
        unfinished=tally.unfinished,
        decisions=tally.decisions,
        by_size={size: {each: rate(each, [size]) for each in groups[size]} for size in groups},
        overall=overall,
        roles={group.id: rate(group, sizes) for group, sizes in _roles(tally)},
        characters=_characters(tally),
        roles_changed=tally.roles_changed,
        lone_wins={team: games for team, games in sorted(tally.lone_wins.items()) if Group("team", team) in overall},
        shared_wins=sum(games for winners, games in tally.winners.items() if winners > 1),
        no_winner=tally.winners[0],
        turns=_spread(tally.turns),
        eliminations={role: _eliminations(tally, role) for role in sorted(tally.dealt)},
        kills={kill: tally.kills[kill] for kill in sorted(tally.kills, key=lambda each: (-tally.kills[each], each))},
        counts={name: _count(tally.counts[place]) for place, name in enumerate(setting.counts)},
        cards=_cards(setting.rules, tally),
        feel=feel_of(tally, sorted(tally.sizes), others),
        feel_by_size={size: feel_of(tally, [size], others) for size in sorted(tally.sizes)},
        extremes=tally.extremes.games(),
        watch=watch,
    )


def sizes_by_group(groups: Mapping[int, Iterable[Group]]) -> dict[Group, list[int]]:
    sizes: dict[Group, list[int]] = {}
    for size, listed in groups.items():
        for group in listed:
            sizes.setdefault(group, []).append(size)
    return sizes


def win_rate(
    rules: Rules, tally: Tally, group: Group, sizes: Sequence[int], others: Others = _NO_OTHERS, tests: int = 1
) -> WinRate:
    """The interval also covers all that the games which were cut off could have come to."""
    games = {size: tally.wins.pooled([GroupAt(size, group)]).total() for size in sizes}
    finished = sum(games.values())
    if not finished:  # these rules never deal it
        return WinRate(0, Finding(Estimate(0, 0, 0, 0)), None)
    wins = total_of(tally.wins.pooled(GroupAt(size, group) for size in sizes))
    rate = wilson(wins, finished).with_unknown(tally.share_cut_off(sizes), 0, 1)
    shares = [(fair_share(rules, size, group) or 0) * games[size] / finished for size in sizes]
    opinions = {bots: win_rate(rules, each, group, sizes).rate.own for bots, each in others.items()}
    played = {bots: each for bots, each in opinions.items() if each.samples}
    return WinRate(wins, Finding.checked(rate, played, tests, least=0), sum(shares) or None)


def _roles(tally: Tally) -> list[tuple[Group, list[int]]]:
    """Gives each role with its table sizes. A game counts once for it, however many seats had that role."""
    sizes = sizes_by_group({size: tally.groups_at(size, "role") for size in sorted(tally.sizes)})
    return sorted(sizes.items())


def _characters(tally: Tally) -> dict[str, CharacterResult]:
    found = {}
    cut_off = tally.share_cut_off(tally.sizes)
    for character in sorted({casting.character for casting in tally.seats} - {""}):
        castings = sorted(casting for casting in tally.seats if casting.character == character)
        results = tally.seats.pooled(castings)
        rate = wilson(total_of(results), results.total()).with_unknown(cut_off, 0, 1)
        edge = _edge(tally, castings)
        found[character] = CharacterResult(total_of(results), rate, edge and edge.with_unknown(cut_off, -1, 1))
    return found


def _edge(tally: Tally, castings: Iterable[Casting]) -> Estimate | None:
    """Gives how much more often a character won than the same roles did, at the same tables, without him."""
    compared = 0
    surplus = variance = 0.0
    for casting in castings:
        own = tally.seats[casting]
        everybody = tally.seats.pooled(
            each for each in tally.seats if each.size == casting.size and each.role == casting.role
        )
        # Those who share his role may win with him, so their seats are left out with his own.
        others = everybody - own - tally.role_mates.pooled([casting])
        if not others:
            continue
        seats = own.total()
        finished = tally.sizes[casting.size] - tally.cut_off[casting.size]
        other_games = others.total() * min(1, finished / everybody.total())
        usual_rate = (total_of(everybody) + 1) / (everybody.total() + 2)
        compared += seats
        surplus += total_of(own) - seats * total_of(others) / others.total()
        variance += usual_rate * (1 - usual_rate) * (seats + seats**2 / other_games)
    if not compared:
        return None
    edge = surplus / compared
    spread = Z * math.sqrt(variance) / compared
    return Estimate(edge, max(edge - spread, -1.0), min(edge + spread, 1.0), compared)


def _spread(histogram: Histogram) -> Spread | None:
    if not histogram:
        return None
    ordered = {int(value): histogram[value] for value in sorted(histogram)}
    mean = total_of(histogram) / sum(ordered.values())
    return Spread(mean, _quantile(ordered, 0.1), _quantile(ordered, 0.5), _quantile(ordered, 0.9), ordered)


def _quantile(ordered: Mapping[int, int], share: float) -> int:
    left = share * sum(ordered.values())
    for value, times in ordered.items():
        left -= times
        if left <= 0:
            return value
    return max(ordered)


def _eliminations(tally: Tally, role: str) -> Eliminations:
    turns = tally.first_falls.pooled([role])
    seats = tally.dealt[role]
    return Eliminations(turns.total() / seats, tally.falls[role] / seats, _spread(turns))


def _count(games: Counter[float]) -> Count:
    mean = mean_count_of(games)
    with_any = games.total() - games[0]
    return Count(replace(mean, low=max(mean.low, 0.0)), with_any, wilson(with_any, games.total()))


def _cards(rules: Rules, tally: Tally) -> dict[str, CardUse]:
    book = rules.book
    played, used = Counter[int](), Counter[int]()
    for index, times in tally.plays.items():
        ability = book.abilities[index]
        if ability.origin:
            played[ability.holder.index] += times
        else:
            used[ability.holder.index] += times
    choosable = {each.holder for each in book.abilities if each.chosen and each.holder.copies}
    return {
        kind.id: CardUse(
            played[kind.index] / tally.games, used[kind.index] / tally.games, tally.held[kind.index] / tally.games
        )
        for kind in sorted(choosable, key=lambda each: each.id)
    }
