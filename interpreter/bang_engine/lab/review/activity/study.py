"""Decides which games are played: first ordinary ones for every item, then arranged ones for those that did nothing."""

from __future__ import annotations

from collections import Counter as Tally
from random import Random

from ....bots.smart.random_games import any_of
from ....packs.book import Kind
from ....position import RuleError
from ..effort import Effort
from ..subject import Subject
from .census import Census
from .coverage import Coverage
from .games import Deal, moves_of
from .powers import Power, powers_of
from .verdicts import Verdicts

_DEALT_TOGETHER = 4
_ARRANGED_TOGETHER = 2  # each brings its partners, and they would get in each other's way
_PLANNING_WORK = 4  # for each item, before each game


class Study:
    def __init__(self, subject: Subject, effort: Effort) -> None:
        self.powers = powers_of(subject)
        self.census = Census(self.powers)
        self.coverage = Coverage(self.powers)
        self.verdicts = Verdicts(subject, self.powers, self.coverage)
        self.ordinary_games = 0
        self.arranged_games = 0
        self._subject = subject
        self._effort = effort
        self._chance = Random(0)
        self._items = [item for item, own in self.powers.of_item.items() if own]
        self._arranged = Tally[Kind]()

    def play_ordinary_games(self, games_each: int, until: int) -> None:
        """Deals each item into so many games, or stops when so much work has been spent."""
        games = self.census.games
        while self._effort.spent < until:
            wanting = [item for item in self._items if games[item] < games_each]
            if not wanting:
                return
            deal = self._deal(wanting, games, is_arranged=False)
            games.update(deal.items)
            self.ordinary_games += 1
            own = [power for item in deal.items for power in self.powers.of_item[item]]
            followed = [each for each in own if each.first.is_passive or not self.coverage.records[each].works]
            self.census.begin_game(own)
            self.coverage.begin_game(followed)
            faults: list[RuleError] = []
            for experiment in moves_of(self._subject, deal, followed, self._effort, journal=True, faults=faults):
                self.coverage.note_move(experiment)
                self.census.note_move(experiment)
            self.coverage.end_game(faults)

    def play_arranged_games(self, certainty: float, until: int) -> None:
        """Goes on until each power has shown an effect, or has had that many times the chances that are needed."""
        while self._effort.spent < until:
            is_for_the_neediest = self.arranged_games % 2  # every other game goes to those that cannot be judged yet
            wanting = (self._below(1) if is_for_the_neediest else []) or self._below(certainty)
            if not wanting:
                return
            deal = self._deal(wanting, self._arranged, is_arranged=True)
            self._arranged.update(deal.items)
            self.arranged_games += 1
            followed = [power for item in deal.items for power in self.verdicts.undecided(item)]
            self.coverage.begin_game(followed)
            faults: list[RuleError] = []
            for experiment in moves_of(self._subject, deal, followed, self._effort, journal=False, faults=faults):
                self.coverage.note_move(experiment)
                experiment.followed = {each for each in experiment.followed if not self.coverage.records[each].works}
                if not experiment.followed:
                    break
            self.coverage.end_game(faults)
            self._count_again(deal, [each for each in followed if self.coverage.records[each].works])

    def _below(self, certainty: float) -> list[Kind]:
        """Gives the items with a power that has shown no effect, and that has not yet had chances enough."""
        lowest = {}
        for item in self._items:
            if suspects := [each for each in self.verdicts.suspects(item) if self.verdicts.can_be_judged(each)]:
                lowest[item] = min(map(self.verdicts.certainty, suspects))
        return [item for item, share in lowest.items() if share < certainty]

    def _count_again(self, deal: Deal, powers: list[Power]) -> None:
        """Plays that game once more with a journal, for the powers that the ordinary games never showed."""
        counted = {cue.power for cue in self.census.counts}
        powers = [each for each in powers if each not in counted]
        if not powers:
            return
        self.census.arranged_games.update(dict.fromkeys((each.holder for each in powers), 1))
        self.census.begin_game(powers)
        passives = [each for each in powers if each.first.is_passive]
        for experiment in moves_of(self._subject, deal, passives, self._effort, journal=True, faults=[]):
            self.census.note_move(experiment)

    def _deal(self, wanting: list[Kind], games: Tally[Kind], is_arranged: bool) -> Deal:
        """Takes those that have had the fewest games, as far as they fit one table."""
        self._effort.spend(_PLANNING_WORK * len(self._items))
        chance = self._chance
        first, *others = sorted(wanting, key=lambda item: (games[item], chance.random()))
        tables = self._subject.rules.book.tables
        sizes = [size for size in tables if first.section != "roles" or first.index in tables[size]]
        players = (
            any_of(sizes, chance) if is_arranged else min(sizes, key=lambda each: abs(each - self._subject.players))
        )
        fitting = [each for each in others if each.section != "roles" or each.index in tables[players]]
        together = min(_ARRANGED_TOGETHER if is_arranged else _DEALT_TOGETHER, players)
        seed = self.ordinary_games + self.arranged_games
        counts = dict(self.coverage.highest_counts) if is_arranged else {}
        items = (first, *fitting[: together - 1])
        return Deal(seed, players, items, is_arranged, counts, left_out=tuple(self.coverage.faulty))
