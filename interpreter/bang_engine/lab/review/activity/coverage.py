"""Counts the chances that each power has had, and says whether they are enough to call it dead."""

from __future__ import annotations

from collections import Counter as Tally
from dataclasses import dataclass, field

from ....language import types as t
from ....language.symbols import Counter
from ....packs.book import Ability, Kind
from ....position import ItemQuestion, Position, RuleError, Run, Test
from .experiment import Experiment, Use
from .powers import Power, Powers

# A power is called dead only after this many turns in which it had a chance. One that takes a chance in 40 is then
# overlooked twice in a hundred, and the search goes on for several times as long if it can.
_FEWEST_CHANCES = 150
_FEWEST_CHANCES_IF_PASSIVE = 400  # most readings of a value, and most bans, bear on nothing that a player wants to do
_FEWEST_CHANCES_BY_RANK = 600  # it may be waiting for one card of the whole deck
_FEWEST_CHECKS = 1_000  # the same where only its check was seen, which may test a name as well as a rank
_FEWEST_TURNS = 1_200  # in force, where it is the moment itself that never came. That is about forty whole games
_FEWEST_GAMES = 25
_HIGHEST_COUNT = 30  # that a game may start at


@dataclass
class Record:
    """What one power did in the games in which it was followed. Each count is of turns."""

    has_mattered: bool = False
    has_turned_up: bool = False  # it has moved cards between the deck and the discard pile
    has_done_more: bool = False  # than that
    untaken: list[Test] = field(default_factory=list)  # the steps that can change something, and have never run
    games: int = 0
    in_place: int = 0  # its card lay where it works or is played from
    acted: int = 0
    applied: int = 0  # as a modifier, whether or not it changed the value
    is_offered: bool = False
    has_faulted: bool = False  # then the move in which it acted was lost
    tested: Tally[Test] = field(default_factory=Tally)
    held: set[Test] = field(default_factory=set)

    @property
    def works(self) -> bool:
        return self.has_mattered and not self.only_turns_up

    @property
    def only_turns_up(self) -> bool:
        """A check is no effect, as long as the steps that wait for its outcome have not run."""
        return self.has_turned_up and not self.has_done_more and bool(self.untaken)

    @property
    def obstacle(self) -> Test | None:
        """Gives the test that has never held, if it has never got past one."""
        if self.acted or self.applied:
            return None
        failed = [each for each in self.tested if each not in self.held]
        return max(failed, key=self.tested.__getitem__, default=None)

    def certainty(self, power: Power) -> float:
        """Gives the chances that it has had, as a multiple of those that are needed to call it dead."""
        chances = _FEWEST_CHANCES_BY_RANK if power.reads_ranks else _FEWEST_CHANCES
        shares = [self.games / _FEWEST_GAMES]
        if self.only_turns_up:
            shares.append(self.acted / _FEWEST_CHECKS)
        elif self.acted or self.applied:
            needed = max(chances, _FEWEST_CHANCES_IF_PASSIVE) if power.first.is_passive else chances
            shares.append((self.acted or self.applied) / needed)
        elif self.is_offered:  # the bots let every such chance go by
            shares.append(0)
        else:
            obstacle = self.obstacle
            shares += [self.tested[each] / chances for each in self.tested if _is_of_its_own_moment(each, power)]
            if obstacle is None or obstacle.requirement.reason == "moment":
                shares.append(self.in_place / _FEWEST_TURNS)
        return min(shares)


def _is_of_its_own_moment(test: Test, power: Power) -> bool:
    """A copy for borrowing is seldom tried, and says nothing new."""
    return test.requirement.ability.timing != "perform" or power.first.timing == "perform"


@dataclass
class _Turn:
    number: int = -1
    in_place: set[Power] = field(default_factory=set)
    acted: set[Power] = field(default_factory=set)
    applied: set[Power] = field(default_factory=set)
    tested: dict[Test, None] = field(default_factory=dict)


class Coverage:
    def __init__(self, powers: Powers) -> None:
        self.records = {power: Record(untaken=[*power.acting_steps]) for power in powers.of_ability.values()}
        self.highest_counts: dict[Counter, int] = {}
        self.faulty: dict[Kind, None] = {}  # the items that have ended a game with a fault
        self._powers = powers
        self._by_name: dict[str, list[Power]] = {}
        for power in self.records:
            self._by_name.setdefault(power.first.name, []).append(power)
        self._abilities = powers.rules.book.abilities
        self._counters = [each for each in powers.rules.book.symbols.counters.values() if _may_pile_up(each)]
        zones = powers.rules.book.symbols.zones
        self._piles = {powers.rules.engine.location(zones[key]).index for key in ("deck", "discard")}
        self._open: list[Power] = []
        self._turn = _Turn()

    def begin_game(self, followed: list[Power]) -> None:
        self._open = [each for each in followed if not self.records[each].works]
        self._turn = _Turn()
        for power in self._open:
            self.records[power].games += 1

    def note_move(self, experiment: Experiment) -> None:
        for difference in experiment.differences:
            self.records[difference.power].has_mattered = True
        position, log = experiment.position, experiment.log
        if position.turns != self._turn.number:
            self._end_turn()
            self._turn.number = position.turns
            self._note_counts(position)
        turn = self._turn
        turn.acted.update(log.acts)
        turn.applied |= log.applied
        for test, holds in log.tests.items():
            turn.tested[test] = None
            if holds:
                record = self.records[self._powers.of_ability[test.requirement.ability]]
                record.held.add(test)
                record.untaken = [each for each in record.untaken if not _is_same_step(each, test)]
        for use in log.uses:
            self._note_use(use)
            if use.end.effects - use.start.effects:
                turn.in_place.update(self._powers.temporaries_of(self._powers.of_ability[use.start.ability]))
        if self._open:
            self._note_question(position)

    def _note_use(self, use: Use) -> None:
        start, end = use.start, use.end
        record = self.records[self._powers.of_ability[start.ability]]
        if record.has_mattered and record.has_done_more:
            return
        changed = {at for at, cards in enumerate(start.zones) if cards != end.zones[at]}
        if changed:  # that is an effect, even if another ability would have stood in for it
            record.has_mattered = True
        if changed and changed <= self._piles:
            record.has_turned_up = True
        if changed - self._piles or start.ability.timing == "instead" or _all_but_cards(start) != _all_but_cards(end):
            record.has_done_more = True

    def _note_question(self, position: Position) -> None:
        question = position.question
        if not question or isinstance(question, ItemQuestion):
            return
        for play in filter(None, question.options):
            if power := self._powers.of_ability.get(self._abilities[play[0]]):
                self.records[power].is_offered = True
        if position.is_play_phase():
            unseen = (each for each in self._open if each not in self._turn.in_place)
            self._turn.in_place.update([each for each in unseen if holder_of(each, position) is not None])

    def end_game(self, faults: list[RuleError]) -> None:
        self._end_turn()
        for fault in faults:
            named = (link.rpartition(": ")[2] for link in fault.chain)  # the nearest comes first
            culprit = next((name for name in named if name in self._by_name), "")
            for power in self._by_name.get(culprit, ()):
                self.records[power].has_faulted = True
                self.faulty[power.holder] = None

    def _end_turn(self) -> None:
        turn = self._turn
        self._turn = _Turn()
        for power in self._open:
            record = self.records[power]
            record.in_place += power in turn.in_place
            record.acted += power in turn.acted
            record.applied += power in turn.applied
        for test in turn.tested:
            power = self._powers.of_ability[test.requirement.ability]
            if power in self._open:
                self.records[power].tested[test] += 1

    def _note_counts(self, position: Position) -> None:
        for counter in self._counters:
            if counter.per == "card":
                counts = [marks.get(counter, 0) for marks in position.marks.values()]
            elif counter.per == "player":
                counts = position.counters_of_all(counter)
            else:
                counts = [position.counter(counter)]
            highest = min(max(counts, default=0), _HIGHEST_COUNT)
            if highest > self.highest_counts.get(counter, 0):
                self.highest_counts[counter] = highest


def _is_same_step(step: Test, test: Test) -> bool:
    """Each pattern of a power has an ability of its own, with the same steps."""
    return test.requirement.reason == "step" and (test.requirement.text, test.number) == (
        step.requirement.text,
        step.number,
    )


def _all_but_cards(run: Run) -> object:
    return run.counters, run.marks, run.effects, run.fields, run.is_cancelled, run.turn


def _may_pile_up(counter: Counter) -> bool:
    is_of_the_core = counter.name in ("life", "further_turns")
    return counter.type is t.NUMBER and counter.lasts != "turn" and not is_of_the_core


def holder_of(power: Power, position: Position) -> int | None:
    """Gives the player with whom it is in place now, or 0 if it is the table's. Gives None if it is not in place."""
    ability = power.first
    if ability.temporary:
        temporaries = [each.temporary for each in power.abilities]
        effects, _ = position.lasting_abilities
        return next((each.holder for each in effects if each.temporary in temporaries), None)
    if ability.is_rule:
        return 0
    for card in position.copies_of(power.holder.index):
        if _is_in_place(ability, card, position):
            return position.location(card).owner
    return None


def _is_in_place(ability: Ability, card: int, position: Position) -> bool:
    location = position.location(card)
    if ability.timing == "perform":
        return False
    if location.owner and ability.window and ability.window.name == "play_phase" and location.owner != position.turn:
        return False
    if zone := ability.origin or ability.zone:
        return location.zone is zone
    return location.zone.active and (not location.owner or location.owner in position.players())
