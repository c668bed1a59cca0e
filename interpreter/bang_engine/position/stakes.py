"""Tries what the options of one question would cost and come to, for their labels."""

from __future__ import annotations

from contextlib import suppress
from itertools import takewhile
from typing import Any

from ..machine import driver
from ..machine.allowance import STEPS
from ..machine.entries import Chain, Counted, Moved
from ..machine.errors import RuleError
from ..machine.metering import pay_for_copy
from ..machine.questions import Play
from ..machine.state import State

_STEPS_FOR_LABELS = STEPS // 5
_STEPS_FOR_A_FAULT = 5_000  # to unwind it and find its chain


class Appraiser:
    """All its trials share one allowance, since there may be many. Once that is spent, it is sure of nothing."""

    def __init__(self, state: State) -> None:
        assert state.question
        self._s, self._question, self._steps = state, state.question, _STEPS_FOR_LABELS

    @property
    def spent(self) -> int:
        """The steps that its trials have taken."""
        return _STEPS_FOR_LABELS - self._steps

    def counts_of(self, play: Play) -> list[Counted]:
        """What that option would do to counters, as far as that is sure: its cost, and an effect that only counts."""
        if not self._can_try("cost", play):
            return []
        trial, eye = self._s.copy(), 1 << self._question.player
        trial.journal = Chain()
        self._try(trial, "cost", play)
        if self._steps < 0:
            return []
        # What follows a card that was turned up could tell which it is.
        sure = takewhile(lambda each: type(each) is not Moved or each.origin.viewers & eye, trial.journal.since())
        return [each for each in sure if type(each) is Counted]

    def is_idle(self, play: Play) -> bool:
        """Whether it is plain that the option would have no effect of its own."""
        return self._can_try("is_idle", play) and bool(self._try(self._s.copy(), "is_idle", play))

    def _can_try(self, routine: str, play: Play) -> bool:
        program = self._s.program
        return self._steps > 0 and (routine, program.book.abilities[play[0]]) in program.lowered.routines

    def _try(self, trial: State, routine: str, play: Play) -> Any:
        index, card, target = play[:3]
        function = trial.program.function(routine, trial.program.book.abilities[index])
        paid = (0,) * len(trial.program.abilities[index].prompts)
        trial.fired = None if trial.fired is None else set()
        trial.notes = None

        def run(s: State) -> Any:
            try:
                pay_for_copy(s)
                return function(s, self._question.event, self._question.player, card, target, paid)
            finally:
                self._steps = s.steps

        with suppress(RuleError):  # the move itself will report it
            return driver.within_limits(trial, run, steps=self._steps)
        self._steps -= _STEPS_FOR_A_FAULT
        return None
