"""Rates cards: a game goes on from the same position with and without one more card in the turn player's hand."""

from __future__ import annotations

from collections import Counter
from copy import copy
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from ..bots.crew import Bots
from ..bots.roster import ADVISER, bot_class
from ..bots.smart.bot import Critic
from ..bots.smart.moves import Reader
from ..bots.smart.probing import changes_anything
from ..position import Face, Position
from .ratings import AVERAGE, Rating, Ratings
from .simulation import Deal, Playing, cards_of_seats, in_lockstep, start

_LONGEST_GAME = 1000  # in turns
_RUNGS_IN = 6  # a rung is tried in one position of so many


class Trial(NamedTuple):
    card: str | None
    is_planned: bool = False  # its holder plays that turn with a search


@dataclass
class _Game:
    """It stands at the start of a play phase, unless it is over."""

    s: Position
    bots: dict[int, Any]
    card: int = 0  # the one that was handed out
    uses: Counter[str] = field(default_factory=Counter)

    def fork(self) -> _Game:
        return _Game(self.s.copy(), {seat: copy(bot) for seat, bot in self.bots.items()})

    def next_turn(self, reader: Reader, stand_ins: dict[int, Any] | None = None) -> Playing[bool]:
        """Says whether one came."""
        s, turn, bots = self.s, self.s.turns, self.bots | (stand_ins or {})
        for _ in range(Bots.LONGEST_GAME):
            if not (question := s.question) or (s.turns != turn and s.is_play_phase()):
                return bool(question) and s.turns < _LONGEST_GAME
            at = (yield bots[question.player], s) if len(question.options) > 1 else 0
            if self.card and not self.uses and type(option := question.options[at]) is tuple and option[1] == self.card:
                self.uses.update(played=1, changed=changes_anything(reader, s, at))
            s.apply(at)
        return False

    def chances(self) -> Playing[list[float]]:
        found: list[float] = yield Critic(self.bots[1]), self.s
        return found

    def results(self) -> list[float]:
        return [seat in (self.s.winners or ()) for seat in sorted(self.s.seats)]

    def shows_the_card(self) -> bool:
        """Whether it can still act."""
        s = self.s
        at = s.location(self.card)
        return bool(self.card and (at.owner or at.zone.active or any(self.card in s.granted(each) for each in s.seats)))


class _Course(NamedTuple):
    """Of a game without any further card."""

    forks: list[_Game]
    chances: dict[int, list[float]]  # by turn
    results: list[float]

    def chance(self, player: int, turn: int) -> float:
        return next((each for at, each in self.chances.items() if at >= turn), self.results)[player - 1]


@dataclass(frozen=True)
class CardRating(Rating):
    rounds: int = 0  # after so many, the critic's chances stand in for the rest of a game; never, if it is 0
    planned: bool = False  # whether to measure how much more a search makes of each subject

    @property
    def batch(self) -> int:
        most = min(60, self.games // 30, 120 // (len(self.subjects) + len(self.rungs) // _RUNGS_IN))
        return 1 if self.planned else max(2, most)

    def play(self, first: int, deals: list[Deal]) -> Ratings:
        reader, found = Reader(self.settings[0].rules.book), Ratings()
        courses = in_lockstep([(deal, self._course(reader, deal)) for deal in deals])
        tried = [
            (number, at, trial, fork.fork())
            for number, course in enumerate(courses)
            for at, fork in enumerate(course.forks)
            for trial in self._trials(first + number + at)
        ]
        ends = in_lockstep(
            [(deals[number], self._try(reader, trial, game, deals[number][1])) for number, _, trial, game in tried]
        )
        gains: dict[tuple[int, int], dict[Trial, float]] = {}
        for (number, at, trial, game), (turn, chances) in zip(tried, ends, strict=True):
            player = courses[number].forks[at].s.turn
            gains.setdefault((number, at), {})[trial] = chances[player - 1] - courses[number].chance(player, turn)
            if trial.card and not trial.is_planned:
                found.uses.update({(trial.card, what): times for what, times in (*game.uses.items(), ("held", 1))})
        for number, course in enumerate(courses):
            found.add_group(
                (card, cards_of_seats(self.settings[0].rules, fork.s)[fork.s.turn][0], gain)
                for at, fork in enumerate(course.forks)
                for card, gain in self._contrasts(gains[number, at]).items()
            )
        return found

    def _trials(self, number: int) -> list[Trial]:
        """Each position tries every subject, and some of the rungs."""
        cards = [
            *self.subjects,
            *self.rungs[number % _RUNGS_IN :: _RUNGS_IN],
            *[self.against] * (self.against is not None),
        ]
        return [*map(Trial, dict.fromkeys(cards)), *(Trial(each, True) for each in (*cards, None) if self.planned)]

    def _contrasts(self, gains: dict[Trial, float]) -> dict[str, float]:
        if self.planned:
            usual = gains[Trial(None, True)]
            return {each: gains[Trial(each, True)] - usual - gains[Trial(each)] for each in self.subjects}
        against = 0 if self.against is None else gains[Trial(self.against)]
        return {card: gain - against for (card, _), gain in gains.items() if card is not None}

    def _course(self, reader: Reader, deal: Deal) -> Playing[_Course]:
        """A coin picks the positions, since a fixed number of them would give those of short games more weight."""
        setting, coin, forks, chances = self.settings[0], Random(deal[1]).random, [], {}
        s = start(setting, *deal)
        game = _Game(s, setting.lineup.for_position(setting.rules, s, deal[1]))
        goes_on = s.is_play_phase() or (yield from game.next_turn(reader))
        while goes_on:
            if coin() < (0.1 if self.planned else 0.4):
                forks.append(game.fork())
            if self.rounds:
                chances[s.turns] = yield from game.chances()
            goes_on = yield from game.next_turn(reader)
        return _Course(forks, chances, game.results())

    def _try(self, reader: Reader, trial: Trial, game: _Game, seed: int) -> Playing[tuple[int, list[float]]]:
        """The turn in which it ends, and each seat's chance then."""
        s = game.s
        enough = s.turns + self.rounds * len(s.players())
        planner = {s.turn: bot_class(ADVISER)(self.settings[0].rules, seed)} if trial.is_planned else None
        if trial.card is not None:
            game.card = s.hand_out(_face(reader, s, trial.card, Random(seed + s.turns)))
        while (yield from game.next_turn(reader, planner)):
            planner = None
            if self.rounds and s.turns >= enough and not game.shows_the_card():
                return s.turns, (yield from game.chances())
        return max(enough, s.turns) if self.rounds else 0, game.results()


def _face(reader: Reader, s: Position, card: str, chance: Random) -> Face:
    """Like that of any one of its copies."""
    kinds = reader.book.kinds
    names = {kind.index for kind in kinds if kind.pile is reader.deck and card in (kind.id, AVERAGE)}
    faces = [face for face in s.faces if face.name in names] or [Face.of(min(names), 0, 0)]
    face = faces[int(chance.random() * len(faces))]
    return Face.of(face.name, face.rank, face.suit, b"handed out", has_twin=True)
