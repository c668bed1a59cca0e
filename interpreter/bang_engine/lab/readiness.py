"""Before a study, this finds out whether the bots understand its rules, and lets them practise."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..api.rules import Rules
from ..bots.roster import BOTS, PRACTISED, Lineup, bot_class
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


class Task(NamedTuple):
    """One practice that a study needs."""

    bot: str
    rules: Rules
    players: int
    limit: int

    @property
    def is_done(self) -> bool:
        kind: Any = bot_class(self.bot)
        return bool(kind.has_practised(self.rules, self.players, self.limit))


def tasks_of(lineups: Sequence[Lineup], rule_sets: Iterable[Rules], sizes: Sequence[int]) -> list[Task]:
    """Every practised bot of the lineups practises each rule set at each size, with the same limit."""
    return [
        Task(bot, rules, players, lineups[0].practice)
        for rules in rule_sets
        for players in sizes
        for bot in PRACTISED.values()
        if any(bot in lineup.names(rules) for lineup in lineups)
    ]


def practise(tasks: Sequence[Task], named: Mapping[Rules, str], jobs: int, listener: Listener) -> Iterator[Practised]:
    for number, (bot, rules, players, limit) in enumerate(tasks, 1):
        listener.stage(f"Practising, {number} of {len(tasks)}")
        practice = Lineup(bot, practice=limit).practise(rules, players, jobs, listener.progress)[bot]
        games = sum(stage.games for stage in practice.stages)
        yield Practised(named[rules], players, bot, len(practice.stages), games, practice.is_settled)
