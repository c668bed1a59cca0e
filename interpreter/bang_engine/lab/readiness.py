"""Before a study, this finds out whether the bots understand its rules, and lets them practise."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from ..api.rules import Rules
from ..bots.roster import BOTS, PRACTISED, Lineup
from .doubts import doubts_about
from .results import Doubted, Practised
from .running import Listener

_UNPRACTISED = BOTS.keys() - {"random", *PRACTISED.values()}  # those that play by the shipped weights


def has_unpractised_bots(lineup: Lineup, rules: Rules) -> bool:
    return bool(lineup.names(rules) & _UNPRACTISED)


def doubts_of(
    lineup: Lineup, named: Mapping[Rules, str], sizes: Sequence[int], listener: Listener
) -> Iterator[Doubted]:
    """Nothing can be said of a user's own bot, and nothing need be of `random`."""
    listener.stage("Checking that the bots understand the rules")
    for done, (rules, name) in enumerate(named.items()):
        if lineup.names(rules) & BOTS.keys() - {"random"}:
            listener.progress(done / len(named))
            yield from (Doubted(name, rules, doubt) for doubt in doubts_about(rules, sizes))


def practise(
    lineups: Sequence[Lineup], named: Mapping[Rules, str], sizes: Sequence[int], jobs: int, listener: Listener
) -> Iterator[Practised]:
    """Every practised bot of the lineups practises each rule set at each size, with the same limit."""
    limit = lineups[0].practice
    tables = [
        (bot, rules, players)
        for rules in named
        for players in sizes
        for bot in PRACTISED.values()
        if any(bot in lineup.names(rules) for lineup in lineups)
    ]
    for number, (bot, rules, players) in enumerate(tables, 1):
        listener.stage(f"Practising, {number} of {len(tables)}")
        practice = Lineup(bot, practice=limit).practise(rules, players, jobs, listener.progress)[bot]
        games = sum(stage.games for stage in practice.stages)
        yield Practised(named[rules], players, bot, len(practice.stages), games, practice.is_settled)
