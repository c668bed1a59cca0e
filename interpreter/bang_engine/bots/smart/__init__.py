"""The bot that learns any rule set by trying it, and plays for its team. docs/lab.md says how."""

from __future__ import annotations

from collections.abc import Callable

from ...api.records import Option
from ...api.rules import Rules
from ...position import Position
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
        return seat.decision.options[self.pick(seat.sample(0).moment.position.copy())]

    def pick(self, position: Position) -> int:
        """The index of its choice, straight from the position, which is faster than a view."""
        assert position.question
        me, moment = position.question.player, self._seed + position.journal.length
        stances = self._beliefs.stances(position, me)
        best = self._judge.best(position, stances, moment)
        return self._judge.look_ahead(position.sample(me, moment), stances) if best is None else best
