"""Guesses at what code costs to run, to put cheap tests first. `work.py` has the bounds by which code pays."""

from __future__ import annotations

import math

from ..language import tree as d
from ..lowering.routines import Lowered, Routine

UNSAFE = math.inf  # it may fail or recur, so it must stay behind the tests that guard it
_OPERATIONS = {"times": UNSAFE, "divided": UNSAFE, "past": 30, "aims": 300, "playable": UNSAFE, "required": 0}
_OPERATIONS |= {
    "repeat_aims": 300,
    "may_add": 300,
    "order_aims": 300,
    "read_back": UNSAFE,
    "can_pay_tolls": UNSAFE,
    "is_converted": UNSAFE,
    "proposed_target": UNSAFE,
    "proposed_targets": UNSAFE,
    "needed": 0,
    "aimed_at": 5,
    "is_listed": UNSAFE,
    "is_listed_alike": 100,
}
_OPERATIONS |= dict.fromkeys(("watch_test", "watch_modifier", "may_forbid"), UNSAFE)  # a watcher hears of their order
_HOOK, _PASSES, _DEEPEST = 40, 4, 12


class Costs:
    def __init__(self, lowered: Lowered) -> None:
        self._lowered, self._known, self._depth = lowered, dict[Routine, float](), 0

    def of(self, expression: d.Expression) -> float:
        parts = list(map(self.of, expression.parts))
        match expression:
            case d.Each():
                return parts[0] + _PASSES * sum(parts[1:])
            case d.Operation(name="call", about=routine):
                return sum(parts) + self.of_routine(routine)
            case d.Operation(name="modify" | "forbidden", about=hook):
                tests = {each: self.of_routine(self._lowered.routines["test", each]) for each in hook.listeners}
                rules = sum(cost for each, cost in tests.items() if each.is_rule or cost == UNSAFE)
                return sum(parts) + rules + _HOOK * any(not each.is_rule for each in tests)
            case d.Operation(name=name):
                return sum(parts) + _OPERATIONS.get(name, 1)
        return sum(parts) + 1

    def of_routine(self, routine: Routine) -> float:
        if routine not in self._known and self._depth < _DEEPEST:
            self._known[routine] = UNSAFE  # for as long as it is being worked out
            self._depth += 1
            cost = self._of_block(routine.body)
            self._known[routine], self._depth = cost, self._depth - 1
        return self._known.get(routine, UNSAFE)

    def _of_block(self, block: d.Block) -> float:
        inner = (
            (_PASSES if isinstance(each, d.For) else 1) * self._of_block(each.body + each.otherwise) for each in block
        )
        return sum(inner) + sum(self.of(part) for each in block for part in each.parts)
