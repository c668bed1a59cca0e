"""One game of self-play after another, each with its own stream of chance."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from ...api.rules import Rules
from ...position import Position, RuleError, TrialAllowance
from ..smart.casts import role_cards
from ..smart.exact import Array, snap
from ..smart.history import History
from ..smart.library import knowledge_of
from ..smart.seats import Request
from ..smart.styles import SPREADS

_SPREADS = np.array([*SPREADS.values()])
_MOST_FORCED = 1000  # moves in a row
_MOST_EMPTY_GAMES = 50


class NothingToDecide(Exception):
    """Under these rules, games end before anybody has a real choice."""


@dataclass(frozen=True)
class Lesson:
    """A table at which a model learns."""

    rules: Rules
    players: int
    has_additions: bool = False  # whether the model's vocabulary and styles apply here
    learning_roles: tuple[str, ...] = ()  # if any are named, all other seats are rivals, and take their best option
    longest_game: int = 700  # in decisions. Nobody wins a longer one


class Mix(NamedTuple):
    """The chances that a seat of a new game is an explorer, and that it is a rival."""

    explorers: float = 0.0  # each has a random style for the whole game
    rivals: float = 0.0  # each plays by the rival model, and teaches the policy nothing


class SeatResult(NamedTuple):
    role: str  # as it was dealt
    won: bool
    is_rival: bool
    style: Array  # by measure


class Result(NamedTuple):
    """A game that is over."""

    has_additions: bool  # as its lesson
    slot: int
    seats: list[SeatResult]
    turns: int


class Slot:
    """It always holds a game that waits for a real choice."""

    def __init__(self, lesson: Lesson, number: int, seed: str, mix: Mix) -> None:
        self.number = number
        self.draw = Random(f"{seed} {number}").random
        self._lesson = lesson
        self._known = knowledge_of(lesson.rules)
        self._deal(mix)

    def _deal(self, mix: Mix) -> None:
        self.position = self._new_position()
        self.last_play_phase = -1  # the last turn in which somebody was asked to play
        self.history = History(self._known)
        self._decisions = 0
        names, ids = self.position.names, self._known.reader.ids
        self._roles = [ids[names[card]] for card in role_cards(self._known, self.position)]
        self.styles = np.array([self._style(mix) for _ in self._roles])
        self.is_rival = [self.draw() < mix.rivals for _ in self._roles]
        if self._lesson.learning_roles:
            self.is_rival = [role not in self._lesson.learning_roles for role in self._roles]
            self.styles[self.is_rival] = 0

    def _new_position(self) -> Position:
        players = self._lesson.players
        roles = self._lesson.rules.book.tables[players]
        for _ in range(_MOST_EMPTY_GAMES):
            position = self._known.engine.new(players, roles, self._seed(), journal=False, asks_all=False)
            position = position.on_trial(TrialAllowance()).outlined()
            position.start()
            if _reaches_a_choice(position):
                return position
        raise NothingToDecide

    def _seed(self) -> int:
        return int(self.draw() * 2**48)

    def _style(self, mix: Mix) -> Array:
        if self.draw() >= mix.explorers:
            return np.zeros(len(_SPREADS))
        # The sum of three uniform numbers is near enough to a normal one, and needs no logarithm.
        noise = [2 * (self.draw() + self.draw() + self.draw()) - 3 for _ in _SPREADS]
        return snap(_SPREADS * noise)

    def request(self) -> Request:
        return Request(self.position, self.history.read(self.position), self._seed())

    def move(self, option: int, mix: Mix) -> Result | None:
        """Makes that move. If the game ends with it, this gives the result and deals the next."""
        self._decisions += 1
        try:
            self.position.apply(option)
            if _reaches_a_choice(self.position) and self._decisions < self._lesson.longest_game:
                return None
            winners = self.position.winners or ()
        except RuleError:  # a real game will report the faulty card
            winners = ()
        won = [seat in winners for seat in range(1, len(self._roles) + 1)]
        seats = [*map(SeatResult, self._roles, won, self.is_rival, self.styles)]
        result = Result(self._lesson.has_additions, self.number, seats, self.position.turns)
        self._deal(mix)
        return result


def _reaches_a_choice(position: Position) -> bool:
    """Makes the forced moves, and says whether a real choice follows."""
    for _ in range(_MOST_FORCED):
        if not position.question:
            return False
        if len(position.question.options) > 1:
            return True
        position.apply(0)
    return False
