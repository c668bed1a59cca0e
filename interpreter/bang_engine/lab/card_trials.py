"""Rates cards: a game goes on from the same position with and without one more card in the turn player's hand."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from ..bots.cutoff import Cutoff
from ..bots.roster import ADVISER, bot_class
from ..bots.smart.bot import Critic
from ..bots.smart.idleness import changes_anything
from ..bots.smart.reader import Reader
from ..position import Face, Position
from .outcomes import cards_of_seats
from .ratings import AVERAGE, Experiment, Gain, Trials
from .simulation import Deal, Playing, in_lockstep, start

_LAST_TURN_TO_FORK = 1000  # each fork is a copy of the game, so an endless game would fill the memory with them
_USUAL_FORKS = 12  # of a game
_REFERENCES_IN = 6  # a reference is tried in one position of so many


class Trial(NamedTuple):
    card: str | None
    is_planned: bool = False  # its holder plays that turn with a search


@dataclass
class _Game:
    """It stands at the start of a play phase, unless it is over."""

    s: Position
    bots: dict[int, Any]
    cutoff: Cutoff
    card: int = 0  # the one that was handed out
    was_played: bool = False
    had_effect: bool = False

    def fork(self) -> _Game:
        return _Game(self.s.copy(), {seat: copy(bot) for seat, bot in self.bots.items()}, copy(self.cutoff))

    def next_turn(self, reader: Reader, stand_ins: dict[int, Any] | None = None) -> Playing[bool]:
        """Says whether one came."""
        s, turn, bots = self.s, self.s.turns, self.bots | (stand_ins or {})
        while (question := s.question) and not self.cutoff.is_reached:
            if s.turns != turn and s.is_play_phase():
                return True
            at = (yield bots[question.player], s) if len(question.options) > 1 else 0
            option = question.options[at]
            if self.card and not self.was_played and type(option) is tuple and option[1] == self.card:
                self.was_played = True
                self.had_effect = changes_anything(reader, s, at)
            self.cutoff.count_question(len(question.options))
            s.apply(at)
        return False

    def chances(self) -> Playing[list[float]]:
        found: list[float] = yield Critic(self.bots[1]), self.s
        return found

    def results(self) -> list[float]:
        """Gives nothing if it was cut off."""
        winners = self.s.winners
        return [] if winners is None else [seat in winners for seat in sorted(self.s.seats)]

    def shows_the_card(self) -> bool:
        """Whether it can still act."""
        s = self.s
        at = s.location(self.card)
        return bool(self.card and (at.owner or at.zone.active or any(self.card in s.granted(each) for each in s.seats)))


class _Attempt(NamedTuple):
    """A trial at one fork of one deal, each given by its place."""

    deal: int
    fork: int
    trial: Trial
    game: _Game


class _Course(NamedTuple):
    """Of a game without any further card."""

    forks: list[_Game]
    chances: dict[int, list[float]]  # by turn
    results: list[float]
    lost_trials: int = 0  # those that it would have had, if it had not been cut off

    def chance(self, player: int, turn: int) -> float:
        return next((each for at, each in self.chances.items() if at >= turn), self.results)[player - 1]


@dataclass(frozen=True)
class CardRating(Experiment):
    rounds: int = 0  # after so many, the critic's chances stand in for the rest of a game; never, if it is 0
    planned: bool = False  # whether to measure how much more a search makes of each subject

    @property
    def batch(self) -> int:
        most = min(60, self.games // 30, 120 // (len(self.subjects) + len(self.references) // _REFERENCES_IN))
        return 1 if self.planned else max(2, most)

    def play(self, first: int, deals: list[Deal]) -> Trials:
        reader = Reader(self.settings[0].rules.book)
        courses = in_lockstep([(deal, self._course(reader, deal)) for deal in deals])
        attempts = [
            _Attempt(number, place, trial, fork.fork())
            for number, course in enumerate(courses)
            for place, fork in enumerate(course.forks)
            for trial in self._trials(first + number + place)
        ]
        ends = in_lockstep([(deals[each.deal], self._try(reader, each, deals[each.deal])) for each in attempts])
        found = Trials()
        found.unfinished = sum(course.lost_trials for course in courses)
        found.games = found.unfinished + len(attempts)
        gains: dict[tuple[int, int], dict[Trial, float]] = defaultdict(dict)  # by deal and fork
        for attempt, (turn, chances) in zip(attempts, ends, strict=True):
            if not chances:
                found.unfinished += 1
                continue
            course = courses[attempt.deal]
            player = course.forks[attempt.fork].s.turn
            gains[attempt.deal, attempt.fork][attempt.trial] = chances[player - 1] - course.chance(player, turn)
            if attempt.trial.card is not None and not attempt.trial.is_planned:
                found.played[attempt.trial.card] += attempt.game.was_played
                found.changed[attempt.trial.card] += attempt.game.had_effect
        for number, course in enumerate(courses):
            forks = enumerate(course.forks)
            found.add_deal(gain for place, fork in forks for gain in self._gains(fork, gains[number, place]))
        return found

    def _trials(self, number: int) -> list[Trial]:
        """Each position tries every subject, and some of the references."""
        cards = [*self.subjects, *self.references[number % _REFERENCES_IN :: _REFERENCES_IN]]
        if self.against is not None:
            cards.append(self.against)
        trials = [Trial(card) for card in dict.fromkeys(cards)]
        if self.planned:
            trials += [Trial(card, is_planned=True) for card in (*cards, None)]
        return trials

    def _gains(self, fork: _Game, gains: dict[Trial, float]) -> Iterator[Gain]:
        """Gives each card's gain in one position, less that of the trials that it is measured against."""
        role = cards_of_seats(self.settings[0].rules, fork.s)[fork.s.turn].role
        for trial, gain in gains.items():
            if trial.card is None or trial.is_planned != self.planned:
                continue
            baselines = [] if self.against is None else [Trial(self.against)]
            if self.planned:
                baselines = [Trial(None, is_planned=True), Trial(trial.card)]
            if all(each in gains for each in baselines):
                yield Gain(trial.card, role, gain - sum(gains[each] for each in baselines))

    def _course(self, reader: Reader, deal: Deal) -> Playing[_Course]:
        """A coin picks the positions, since a fixed number of them would give those of short games more weight."""
        setting, coin, forks, chances = self.settings[0], Random(deal[1]).random, [], {}
        s = start(setting, *deal)
        game = _Game(s, setting.lineup.for_position(setting.rules, s, deal[1]), Cutoff())
        goes_on = s.is_play_phase() or (yield from game.next_turn(reader))
        while goes_on:
            may_fork = s.turns < _LAST_TURN_TO_FORK
            if may_fork and coin() < (0.1 if self.planned else 0.4):
                forks.append(game.fork())
            if may_fork and self.rounds:
                chances[s.turns] = yield from game.chances()
            goes_on = yield from game.next_turn(reader)
        if s.winners is None:
            return _Course([], {}, [], lost_trials=min(len(forks), _USUAL_FORKS) * len(self._trials(0)))
        return _Course(forks, chances, game.results())

    def _try(self, reader: Reader, attempt: _Attempt, deal: Deal) -> Playing[tuple[int, list[float]]]:
        """Gives the turn in which it ends, and each seat's chance then. There are none if it was cut off."""
        trial, game = attempt.trial, attempt.game
        _, seed = deal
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
