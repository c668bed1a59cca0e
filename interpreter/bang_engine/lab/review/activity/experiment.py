"""Finds out whether an ability makes a difference, by playing the same game on without it.

When a followed power acts, the move is made again in a copy in which that power is held back. This control gets the
same moves as the game until the players could tell the two apart, or until a turn ends with nothing left between them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from ....api.decisions import decision_of
from ....api.lens import Lens
from ....api.records import Option
from ....packs.book import Ability
from ....position import ItemQuestion, Play, Position, Requirement, RuleError, Run, Test, TrialAllowance, Watcher
from ..effort import Effort
from .powers import Power, Powers

Move = Callable[[Position], None]

_STEP_WORK = 22  # for choosing a move, and for the copy and the comparison, besides what the move itself costs
_JOURNAL_WORK = 15  # the further work of a move that is written down
_NOTE_WORK = 1  # for each thing that the watcher hears of


class Act(NamedTuple):
    """A power has run, forbidden something, or changed a value from `before` to `after`."""

    ability: Ability
    player: int
    turn: int  # the player whose turn it was
    before: Any = None
    after: Any = None


class Use(NamedTuple):
    """An ability's effect as it began and as it ended."""

    unpaid: Run  # before its cost
    start: Run
    end: Run


@dataclass
class Difference:
    """A power has mattered. The game's position is only for reading until the next move."""

    power: Power
    act: Act  # its latest
    game: Position
    since: int  # the length of the journal when the control parted from the game
    control: Position | None  # None if that ran into a fault, or if it was enough that the power was used

    @cached_property
    def allowed(self) -> list[Play]:
        """Gives the plays that are open only because of it."""
        return _plays_lost(self.game, _HoldingBack(self.power)) if self.act.ability.is_passive else []

    @cached_property
    def ruled_out(self) -> list[Play]:
        """Gives the plays that are open in the control only because it is held back there."""
        return _plays_lost(self.control, Watcher()) if self.control and self.act.ability.is_passive else []


@dataclass
class _Control:
    position: Position
    since: int
    act: Act
    turns: int  # how many had begun when the power last acted


class Experiment:
    """One game in which some powers are followed. `log` and `differences` are about the last move."""

    def __init__(
        self, position: Position, powers: Powers, followed: Iterable[Power], effort: Effort, has_journal: bool
    ) -> None:
        self.log = Log(powers)
        self.position = effort.metered(position).watched_by(self.log)
        self.followed = set(followed)
        self.differences: list[Difference] = []
        self._powers = powers
        self._effort = effort
        self._controls: dict[Power, _Control] = {}
        self._move_work = _STEP_WORK + (_JOURNAL_WORK if has_journal else 0)

    def choose(self, option: int) -> None:
        self.make(lambda position: position.apply(option))

    def make(self, move: Move) -> None:
        """Makes the move in the game and in each control. It raises `RuleError` if the game has a fault."""
        position, log = self.position, self.log
        earlier = position.copy()
        log.clear()
        self.differences = []
        _advance(position, move)
        for power, act in log.acts.items():
            if power in self.followed:
                self._follow(power, act, earlier)
        self._effort.spend(self._move_work * (1 + len(self._controls)) + _NOTE_WORK * log.notes)
        for power, control in list(self._controls.items()):
            self._compare(power, control, move)

    def _follow(self, power: Power, act: Act, earlier: Position) -> None:
        position = self.position
        if not act.ability.is_passive and power.works_by_being_used(act.ability):
            self.differences.append(Difference(power, act, position, earlier.journal.length, None))
            self._controls.pop(power, None)
            return
        older = self._controls.get(power)
        control = older.position if older else earlier.watched_by(_HoldingBack(power))
        since = older.since if older else earlier.journal.length
        self._controls[power] = _Control(control, since, act, position.turns)

    def _compare(self, power: Power, control: _Control, move: Move) -> None:
        other: Position | None = control.position
        try:
            _advance(control.position, move)
        except RuleError:
            other = None
        if other is None or self._can_be_told_apart(other, power):
            self.differences.append(Difference(power, control.act, self.position, control.since, other))
            del self._controls[power]
        elif self.position.turns > control.turns and _hidden_part(self.position) == _hidden_part(other):
            del self._controls[power]

    def _can_be_told_apart(self, control: Position, power: Power) -> bool:
        game = self.position
        if game.outward != control.outward:
            return True
        if game.counters == control.counters and game.marks == control.marks:
            return False
        return self._counts(game, power) != self._counts(control, power)

    def _counts(self, position: Position, power: Power) -> list[tuple[object, int, Any]]:
        """Gives each counter that other code reads, with its player or card and what it holds."""
        cells = zip(self._powers.rules.engine.cells, position.counters, strict=True)
        held = [(counter, player, value) for (counter, player), value in cells if value]
        for card in sorted(position.marks):
            held += [(counter, card, value) for counter, value in position.marks[card].items()]
        return [each for each in held if each[0] not in power.private_counters]


class Log(Watcher):
    """What the watched abilities did during one move."""

    def __init__(self, powers: Powers) -> None:
        self._power_of = powers.of_ability
        self._unpaid: dict[int, Run] = {}
        self._begun: dict[int, Run] = {}  # an effect may go on over several moves
        self.clear()

    def clear(self) -> None:
        self.acts: dict[Power, Act] = {}
        self.applied: set[Power] = set()  # the modifiers whose tests held, also if they changed nothing
        self.uses: list[Use] = []
        self.tests: dict[Test, bool] = {}  # whether each held at least once
        self.sides: dict[Test, tuple[int, ...]] = {}  # the numbers that each compared last
        self.notes = 0

    def tested(self, requirement: Requirement, number: int, holds: bool, sides: tuple[int, ...]) -> None:
        self.notes += 1
        key = Test(requirement, number)
        if sides:
            self.sides[key] = sides
        if holds or key not in self.tests:
            self.tests[key] = holds

    def may_modify(self, ability: Ability, player: int, turn: int, before: Any, after: Any) -> bool:
        self.notes += 1
        self.applied.add(self._power_of[ability])
        if (before or 0) != (after or 0):
            self.acts[self._power_of[ability]] = Act(ability, player, turn, before, after)
        return True

    def may_forbid(self, ability: Ability, player: int, turn: int) -> bool:
        self.notes += 1
        self.acts[self._power_of[ability]] = Act(ability, player, turn)
        return True

    def will_pay(self, run: Run) -> None:
        self._unpaid[run.event] = run

    def may_run(self, run: Run) -> bool:
        self.acts[self._power_of[run.ability]] = Act(run.ability, run.player, run.turn)
        self._begun[run.event] = run
        return True

    def has_run(self, run: Run) -> None:
        if start := self._begun.pop(run.event, None):
            has_cost = run.ability.blocks.get("cost")  # else that number may be left from an earlier turn
            self.uses.append(Use(self._unpaid.pop(run.event, start) if has_cost else start, start, run))


class _HoldingBack(Watcher):
    def __init__(self, power: Power) -> None:
        self._abilities = frozenset(power.abilities)

    def may_modify(self, ability: Ability, player: int, turn: int, before: Any, after: Any) -> bool:
        return ability not in self._abilities

    def may_forbid(self, ability: Ability, player: int, turn: int) -> bool:
        return ability not in self._abilities

    def may_run(self, run: Run) -> bool:
        return run.ability not in self._abilities


def worded_option(position: Position, option: int, lens: Lens) -> Option:
    """Words it on a copy, so that neither the watcher nor the effort takes that for a part of the game."""
    apart = position.watched_by(Watcher()).on_trial(TrialAllowance())
    return decision_of(apart, lens, 0).options[option]


def _advance(position: Position, move: Move) -> None:
    """Makes the move, and passes for all who could only pass. So it is the same whether or not they are asked."""
    move(position)
    while (question := position.question) and question.options == [None] and not position.is_play_phase():
        position.apply(0)


def _hidden_part(position: Position) -> object:
    return position.counters, position.marks, position.lasting_abilities


def _plays_lost(position: Position, watcher: Watcher) -> list[Play]:
    """Gives the plays of the open question that would not be listed under that watcher."""
    question = position.question
    if not question or isinstance(question, ItemQuestion):
        return []
    other = position.watched_by(watcher)
    try:
        other.ask_again()
    except RuleError:
        return []
    assert other.question
    return [each for each in question.options if each and each not in other.question.options]
