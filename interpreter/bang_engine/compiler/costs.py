"""Guesses at what code costs to run: to put cheap tests first, and to charge steps only where work can run away."""

from __future__ import annotations

import math

from ..language import templates as py
from ..language import typed as d
from ..packs.book import Ability

UNSAFE = math.inf  # it may fail or recur, so it must stay behind the tests that guard it
HOOK = 40
_OPERATIONS = {py.TIMES: UNSAFE, py.DIVIDED: UNSAFE, py.RECORDED: 30, py.AIMS: 300, py.PLAYABLE: 1000}
_PASSES, _DEEPEST, _FREE_STATEMENTS = 4, 12, 12


class Costs:
    def __init__(self, passives: dict[d.Definition | None, list[Ability]]) -> None:
        self._passives = passives
        self._known: dict[d.Definition, float] = {}
        self._depth = 0

    def of(self, *expressions: d.Expression | None) -> float:
        return sum(self._of(each) for each in expressions if each)

    def _of(self, expression: d.Expression) -> float:
        match expression:
            case d.Each(parts=(items, keep, make)):
                return self._of(items) + _PASSES * self.of(keep, make)
            case d.ValueCall(value=definition) | d.Allowed(action=definition):
                return self.of(*expression.parts) + self.of_reading(definition)
            case d.Operation(template=template):
                return self.of(*expression.parts) + _OPERATIONS.get(template, 1)
        return self.of(*expression.parts) + 1

    def of_reading(self, definition: d.Definition) -> float:
        """Of a value, or of asking whether an action is allowed."""
        if definition not in self._known and self._depth < _DEEPEST:
            self._known[definition] = UNSAFE  # for as long as it is being worked out
            self._depth += 1
            cost = self.of(*formulas_of(definition))
            for ability in self._passives.get(definition, ()):
                if (own := self.of(*formulas_of(ability))) == UNSAFE or ability.is_rule:
                    cost += own
            self._depth -= 1
            self._known[definition] = cost + HOOK * any(not each.is_rule for each in self._passives.get(definition, ()))
        return self._known.get(definition, UNSAFE)


def formulas_of(owner: d.Definition | Ability) -> list[d.Expression]:
    if isinstance(owner, Ability):
        found = [*owner.pattern, *owner.conditions, owner.amount]
    elif isinstance(owner, d.Value):
        found = [owner.base, owner.at_least, owner.at_most]
    else:
        found = [owner.needs if isinstance(owner, d.Action) else None]
    return [each for each in found if each]


def size_of(owner: d.Definition | Ability) -> int:
    return sum(1 for _ in d.walk(*formulas_of(owner))) + 1


def is_slight(action: d.Action) -> bool:
    """Whether it has no loop, and few statements even with those of all that it calls."""
    pending, left = [action], _FREE_STATEMENTS
    while pending and left >= 0:
        body = pending.pop().body
        left -= 1 + sum(_FREE_STATEMENTS if isinstance(each, d.For) else 1 for each in d.statements_in(body))
        pending += [each.action for each in d.expressions_in(body) if isinstance(each, d.ActionCall)]
    return left >= 0
