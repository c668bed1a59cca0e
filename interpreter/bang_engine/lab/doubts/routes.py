"""Finds the code that leads to a kind of step, such as one that ends the game, and what decides whether it does."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ...language.definitions import Action
from ...language.tree import Block, Evaluate, Expression, Local, Operation, Statement, Store, statements_in, walk

IsGoal = Callable[[Operation], bool]


@dataclass(frozen=True)
class Route:
    """The way from some steps to the goal."""

    actions: frozenset[Action]  # those that are called on the way
    deciding: tuple[Expression, ...]  # the tests and locals on the way, and all that the goal and the calls are given


class Routes:
    """Follows calls into the given actions, and no others."""

    def __init__(self, is_goal: IsGoal, actions: list[Action]) -> None:
        self._is_goal = is_goal
        self._leading = set[Action]()
        while found := {each for each in actions if each not in self._leading and self._steps_towards(each.body)}:
            self._leading |= found

    def from_steps(self, steps: Block) -> Route | None:
        """Gives None if they cannot reach the goal."""
        if not self._steps_towards(steps):
            return None
        actions, deciding = set[Action](), list[Expression]()
        blocks = [steps]
        while blocks:
            block = blocks.pop()
            deciding += _tests_and_locals(block)
            for step in self._steps_towards(block):
                deciding += step.parts
                if step.name == "action" and step.about in self._leading - actions:
                    actions.add(step.about)
                    blocks.append(step.about.body)
                    deciding += filter(None, [step.about.needs, *step.about.initial])
        return Route(frozenset(actions), tuple(deciding))

    def _steps_towards(self, block: Block) -> list[Operation]:
        parts = (part for statement in statements_in(block) for part in statement.parts)
        steps = (each for each in walk(*parts) if isinstance(each, Operation) and each.acts)
        return [
            step for step in steps if self._is_goal(step) or (step.name == "action" and step.about in self._leading)
        ]


def _tests_and_locals(block: Block) -> Iterator[Expression]:
    for statement in statements_in(block):
        if statement.body or statement.otherwise or _sets_a_local(statement):
            yield from statement.parts


def _sets_a_local(statement: Statement) -> bool:
    if isinstance(statement, Store):
        return any(isinstance(place, Local) for place in statement.places)
    return isinstance(statement, Evaluate) and bool(statement.slot)
