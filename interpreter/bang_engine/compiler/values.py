"""Reading a value, and asking whether an action is allowed. A short one is written out in place of the call."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ..language import typed as d
from . import hooks
from .costs import UNSAFE, size_of
from .plan import call_of, parameter_slots

if TYPE_CHECKING:
    from .expressions import Expressions

_LARGEST_INLINED = 40


def _can_inline(f: Expressions, definition: d.Definition) -> bool:
    fits = size_of(definition) <= min(f.room, _LARGEST_INLINED)
    return fits and definition.name != "active" and f.plan.costs.of_reading(definition) < UNSAFE


def is_its_formula(f: Expressions, value: d.Value) -> bool:
    return _can_inline(f, value) and not f.plan.hook("modify", value)


@contextmanager
def inlining(f: Expressions, definition: d.Definition, arguments: list[str]) -> Iterator[None]:
    f.room -= size_of(definition)
    with f.naming(dict(zip(parameter_slots(definition), map(f.held, arguments), strict=True))):
        yield


def read(f: Expressions, value: d.Value, arguments: list[str]) -> str:
    if not _can_inline(f, value):
        return call_of(f"v{value.index}", *arguments)
    with inlining(f, value, arguments):
        return worked_out(f, value)


def worked_out(f: Expressions, value: d.Value) -> str:
    """Its formula, then its modifiers, then its bounds."""
    assert value.base
    result, hook = f.expression(value.base), f.plan.hook("modify", value)
    if hook or value.at_least or value.at_most:
        result = f.temporary(result)
    if hook:
        hooks.modify(f, hook, value, result)
    for bound, comparison in ((value.at_least, "<"), (value.at_most, ">")):
        if bound:
            limit = f.held(f.expression(bound))
            f.line(f"if {result} {comparison} {limit}: {result} = {limit}")
    return result


def allowed(f: Expressions, action: d.Action, arguments: list[str]) -> str:
    if not f.plan.is_guarded(action):
        return "1"
    if not _can_inline(f, action):
        return call_of(f"may{action.index}", *arguments)
    with inlining(f, action, arguments):
        return guard(f, action, "0")


def guard(f: Expressions, action: d.Action, cause: str) -> str:
    """Whether it has what it needs, and nothing forbids it."""
    has_needs = f.condition(action.needs) if action.needs else "1"
    if not (hook := f.plan.hook("forbid", action)):
        return has_needs
    result = f.temporary(has_needs)
    with f.when("1" if has_needs == "1" else result):
        hooks.forbid(f, hook, action, cause, result)
    return result
