"""The bot that learns any rule set by trying it, and plays for its team. docs/lab.md says how."""

from __future__ import annotations

from collections.abc import Callable

from ...api.records import Option
from ...api.rules import Rules
from ...machine.sampling import sample
from ...machine.state import State
from ..seat import Seat
from .beliefs import Beliefs
from .library import judge_of


class SmartBot:
    """Its choice depends only on its seed and on what its seat may know."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self._judge, self._seed = judge_of(rules), seed
        self._beliefs = Beliefs(self._judge)

    @staticmethod
    def prepare(rules: Rules, progress: Callable[[float], None]) -> None:
        judge_of(rules, progress)

    def choose(self, seat: Seat) -> Option:
        return seat.decision.options[self.pick(seat._game._state.copy())]

    def pick(self, s: State) -> int:
        """The position of its choice, straight from the machine's state, which is faster than a view."""
        assert s.question and s.log
        me, moment = s.question.player, self._seed + s.log[2]
        stances = self._beliefs.stances(s, me)
        best = self._judge.best(s, stances, moment)
        return self._judge.look_ahead(sample(s, me, moment), stances) if best is None else best
