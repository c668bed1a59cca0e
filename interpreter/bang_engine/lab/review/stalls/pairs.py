"""Looks for pairs by group testing: one player starts with a whole kit, and a kit that stalls is cut down."""

from __future__ import annotations

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

from .bench import FEW_GAMES, SOME_GAMES
from .culprits import Stall, fewest
from .holding import Holding
from .samples import Comparison

_OWN_CARDS = 3  # in a kit. A player with many more wins so quickly that nothing else shows
_OTHER_CARDS = 3
_CHARACTERS = 2
_STAGES = (1, 2, 4, 8, FEW_GAMES)  # the games after which a kit must still look stalled
_STAGES_OF_A_PART = (8, 16)
_MOST_LEFT = 4  # of a kit that has been cut down; all their pairs are tried
_MOST_FALSE_LEADS = 4  # a card that is just short of a stall makes many kits look stalled, so it leaves them
_SEEDS_OF_A_KIT = 1_000  # each kit has its own, so that the verdict is given on games that did not raise the suspicion

Pair = frozenset[str]


class PairSearch:
    def __init__(self, holding: Holding, own: list[str]) -> None:
        """`own` has those of the pack that do not stall alone."""
        self._holding = holding
        self._bench = holding.bench
        self._own = list(own)
        self._draw = random.Random(0).random
        self._judged: set[Pair] = set()
        self._covered: set[Pair] = set()  # those that a kit has had
        self._false_leads = Counter[str]()
        self._kits = 0

    @property
    def pairs(self) -> int:
        """Counts those that have something of the pack, and nothing that has been blamed."""
        own = len(self._own)
        return own * (own - 1) // 2 + own * len(self._holding.others)

    @property
    def pairs_tried(self) -> int:
        unblamed = {*self._own, *self._holding.others}
        return sum(pair <= unblamed for pair in self._covered)

    def try_a_kit(self) -> Stall | None:
        kit = self._random_kit()
        if not self._pairs_in(kit):
            return None
        self._kits += 1
        looks_stalled = self._looks_stalled(kit, _STAGES)
        if self._bench.is_spent:
            return None
        self._covered.update(self._pairs_in(kit))
        if not looks_stalled:
            return None
        suspects = fewest(kit, lambda ids: self._looks_stalled(ids, _STAGES_OF_A_PART))
        stall = self.among(suspects)
        own_suspects = [key for key in suspects if key in self._own]
        if stall is None and len(own_suspects) == 1:
            self._false_leads.update(own_suspects)
        return stall

    def among(self, suspects: list[str]) -> Stall | None:
        """Gives the first stall of one or two of them. What it blames is in no later kit."""
        if len(suspects) > _MOST_LEFT or any(key not in self._own + self._holding.others for key in suspects):
            return None
        for key in suspects:
            if key in self._own and (stall := self._holding.alone(key, SOME_GAMES)):
                return self._blamed(stall)
        for pair in self._pairs_in(suspects):
            if pair in self._judged:
                continue
            self._judged.add(pair)
            own_first = sorted(pair, key=(self._own + self._holding.others).index)
            if stall := self._holding.together(tuple(own_first)):
                return self._blamed(stall)
        return None

    def _blamed(self, stall: Stall) -> Stall:
        self._own = [key for key in self._own if key not in stall.ids]
        self._holding.set_aside(stall)
        return stall

    def _pairs_in(self, ids: list[str]) -> list[Pair]:
        return [frozenset(pair) for pair in combinations(ids, 2) if any(key in self._own for key in pair)]

    def _looks_stalled(self, kit: list[str], stages: tuple[int, ...]) -> bool:
        background = self._holding.background
        tried = replace(background.handing(tuple(kit)), first_seed=self._kits * _SEEDS_OF_A_KIT)
        usual = self._bench.sample(background, SOME_GAMES)
        return all(Comparison(self._bench.sample(tried, games), usual).looks_stalled() for games in stages)

    def _random_kit(self) -> list[str]:
        """Each of its characters is as likely to be the pack's as not."""
        own = [key for key in self._own if self._false_leads[key] < _MOST_FALSE_LEADS]
        own_cards, own_characters = self._by_section(own)
        other_cards, other_characters = self._by_section(self._holding.others)
        kit: list[str] = []
        for _ in range(_CHARACTERS):
            takes_own = self._draw() < 0.5 or not other_characters
            kit += self._some_of(own_characters if takes_own and own_characters else other_characters, 1)
        return kit + self._some_of(own_cards, _OWN_CARDS) + self._some_of(other_cards, _OTHER_CARDS)

    def _by_section(self, ids: list[str]) -> tuple[list[str], list[str]]:
        cards = [key for key in ids if self._bench.kinds[key].section == "cards"]
        characters = [key for key in ids if self._bench.kinds[key].section == "characters"]
        return cards, characters

    def _some_of(self, pool: list[str], count: int) -> list[str]:
        """Takes them out of the pool. Only `random()` is promised to give the same numbers in every Python."""
        return [pool.pop(int(self._draw() * len(pool))) for _ in range(min(count, len(pool)))]
