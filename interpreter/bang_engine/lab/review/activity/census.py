"""Counts the occasions on which each power acted, and keeps an example of each kind."""

from __future__ import annotations

from collections import Counter as Tally
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ....packs.book import Kind
from .experiment import Difference, Experiment, Use
from .powers import Power, Powers
from .results import NOTHING, Result, results_of


class Cue(NamedTuple):
    """A kind of occasion."""

    power: Power
    manner: str  # `played`, `used` or `triggered`; or for a modifier or a ban, `allowed`, `ruled-out` or `mattered`
    action: str  # that it answered, or the value or action that it bears on
    source: int  # the name of the card or rule behind that, or of the play that it allowed or ruled out


@dataclass
class Count:
    """The occasions of one kind. A modifier or a ban counts once in a turn."""

    example: Use | Difference
    in_own_turn: int = 0
    in_other_turns: int = 0
    results: dict[Result, Tally[int]] = field(default_factory=dict)  # how often each came with each amount
    shown: int = 0  # how much came of the example

    @property
    def times(self) -> int:
        return self.in_own_turn + self.in_other_turns

    def note_turn(self, is_own: bool) -> None:
        if is_own:
            self.in_own_turn += 1
        else:
            self.in_other_turns += 1


class Census:
    def __init__(self, powers: Powers) -> None:
        self.counts: dict[Cue, Count] = {}
        self.games = Tally[Kind]()
        self.arranged_games = Tally[Kind]()
        self._powers = powers
        self._counted: list[Power] = []
        self._resting: list[Power] = []  # the modifiers and bans that have counted in this turn
        self._turns = 0

    def begin_game(self, counted: list[Power]) -> None:
        self._counted = counted
        self._resting = []

    def note_move(self, experiment: Experiment) -> None:
        """It also stops following what need not be followed any longer."""
        if experiment.position.turns != self._turns:
            self._turns = experiment.position.turns
            experiment.followed.update(self._resting)
            self._resting = []
        for use in experiment.log.uses:
            power = self._powers.of_ability[use.start.ability]
            if power in self._counted:
                self._note_use(power, use)
        for difference in experiment.differences:
            experiment.followed.discard(difference.power)
            if difference.act.ability.is_passive and difference.power in self._counted:
                self._resting.append(difference.power)
                self._note_difference(difference)

    def _note_use(self, power: Power, use: Use) -> None:
        run = use.start
        ability = run.ability
        manner = "played" if ability.is_played else "used" if ability.timing == "during" else "triggered"
        action = run.action.name if run.action and ability.timing != "whenever" else ""
        source = run.source if action else 0
        count = self.counts.setdefault(Cue(power, manner, action, source), Count(use))
        count.note_turn(run.player == run.turn)
        results = results_of(use, self._powers)
        if NOTHING in results and not power.is_blank and power.works_by_being_used(ability):
            del results[NOTHING]
            results = results or {Result("paid"): 0}
        for result, amount in results.items():
            count.results.setdefault(result, Tally())[amount] += 1
        shown = sum(not each.is_failure for each in results) + (NOTHING not in results)
        if shown > count.shown:
            count.example = use
            count.shown = shown

    def _note_difference(self, difference: Difference) -> None:
        act = difference.act
        allowed, ruled_out = difference.allowed, difference.ruled_out
        manner = "allowed" if allowed else "ruled-out" if ruled_out else "mattered"
        plays = allowed or ruled_out
        source = self._powers.rules.book.abilities[plays[0][0]].holder.index if plays else 0
        assert act.ability.about
        cue = Cue(difference.power, manner, act.ability.about.name, source)
        if cue not in self.counts:
            self.counts[cue] = Count(replace(difference, game=difference.game.copy()))
        self.counts[cue].note_turn(act.player == act.turn)
