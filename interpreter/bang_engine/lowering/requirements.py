"""The tests that an ability makes, and the further code with which a watcher hears of them."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from ..language import tree as d
from ..language import types as t
from ..language.source import Place, Text
from ..packs.book import Ability

_COMPARISONS = ("less", "no_more", "more", "no_less", "same")


class Requirement(NamedTuple):
    """One thing that must hold for an ability, so that a trace or `why_not` can tell which did not.

    A watcher also hears of two reasons inside the effect: `branch` for an `if`, and `step`, which always holds.
    """

    ability: Ability
    reason: str  # `moment`, `own`, `off`, `condition`, `limit`, `target` or `cost`
    text: Text | None


class Test(NamedTuple):
    """One of the tests that a requirement consists of."""

    requirement: Requirement
    number: int


def step_at(ability: Ability, place: Place) -> Test:
    """Gives the test that holds when the step which is written there is taken."""
    return Test(Requirement(ability, "step", place.text), place.offset)


def watched_test(condition: d.Expression, test: Test) -> d.Expression:
    """Gives the same condition, which also tells the watcher its outcome and any two numbers that it compares."""
    compared = condition.parts[0] if d.is_operation(condition, "no") else condition
    is_of_numbers = d.is_operation(compared, *_COMPARISONS) and all(each.type is t.NUMBER for each in compared.parts)
    sides = compared.parts if is_of_numbers and not d.acts(compared) else ()  # they are worked out a second time
    return d.operation(condition.type, "watch_test", condition, *sides, about=test)


def watched_block(ability: Ability, block: d.Block) -> d.Block:
    """Gives the same steps, which also tell the watcher which of them are taken, and how each `if` comes out."""
    steps: list[d.Statement] = []
    for step in block:
        parts = step.parts
        if place := step.place:
            steps.append(d.Evaluate(place, (watched_test(d.TRUE, step_at(ability, place)),)))
            if isinstance(step, d.If):
                branch = Requirement(ability, "branch", place.text)
                tests = enumerate(d.conjuncts(parts[0]), start=place.offset)
                parts = (d.all_of(watched_test(each, Test(branch, number)) for number, each in tests),)
        body, otherwise = watched_block(ability, step.body), watched_block(ability, step.otherwise)
        steps.append(replace(step, parts=parts, body=body, otherwise=otherwise))
    return tuple(steps)
