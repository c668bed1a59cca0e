"""The quick bot of this search. It plays at random, but it seldom passes, and it favours the cards under study."""

from __future__ import annotations

from collections.abc import Collection
from random import Random

from ....bots.smart.random_games import any_of
from ....packs.book import Book, Kind
from ....position import ItemQuestion, Position

USUAL_PASSING = 0.12  # the chance that it passes when it could play

_FAVOUR = 0.6  # the chance that it takes a play of a favourite when it has one
_MOST_PLAYS = 20  # in one play phase, since a pack may allow plays without end


class CuriousBot:
    """It decides for every seat. A decision with one option takes no chance, so it may or may not be put."""

    def __init__(self, book: Book, favourites: Collection[Kind], chance: Random, passing: float = USUAL_PASSING):
        self._abilities = book.abilities
        self._favourites = favourites
        self._chance = chance
        self._passing = passing
        self._turns = 0
        self._plays = 0

    def choose(self, position: Position) -> int:
        question = position.question
        assert question
        options = question.options
        if len(options) == 1:
            return 0
        last = len(options) - 1
        may_pass = options[last] is None
        if may_pass and (self._has_played_enough(position) or self._chance.random() < self._passing):
            return last
        candidates: list[int] | range = range(last if may_pass else last + 1)
        if not isinstance(question, ItemQuestion) and self._chance.random() < _FAVOUR:
            favoured = [at for at in candidates if self._abilities[options[at][0]].holder in self._favourites]
            candidates = favoured or candidates
        return any_of(candidates, self._chance)

    def _has_played_enough(self, position: Position) -> bool:
        if not position.is_play_phase():
            return False
        if position.turns != self._turns:
            self._turns = position.turns
            self._plays = 0
        self._plays += 1
        return self._plays > _MOST_PLAYS
