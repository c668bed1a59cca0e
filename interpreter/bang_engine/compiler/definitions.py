"""Writes the functions of a rule book: each action with its hooks, each value with its modifiers, each invariant."""

from __future__ import annotations

from functools import partial

from ..language import typed as d
from ..language import types as t
from ..packs.book import Invariant
from . import hooks, listing, values
from .abilities import AbilityWriter
from .costs import is_slight
from .plan import Plan, call_of, parameter_slots
from .statements import Function, define

_FREE_COST = 200  # a formula that costs no more is not charged a step


def write(plan: Plan) -> None:
    for action in plan.book.symbols.actions.values():
        slots, origin = parameter_slots(action), (action.form.place, action.name)
        for timing in ("before", "upon"):
            if invariants := plan.watching(action, timing):
                define(plan, f"check_{timing}{action.index}", ["e"], origin, partial(_invariants, invariants))
        if not action.built_in:
            define(plan, f"a{action.index}", ["c", *slots], origin, partial(_action, action))
        if not action.built_in and plan.is_guarded(action):
            define(plan, f"may{action.index}", slots, origin, partial(_may, action))
    for value in plan.book.symbols.values.values():
        define(plan, f"v{value.index}", parameter_slots(value), (value.form.place, value.name), partial(_value, value))
    for index, ability in enumerate(plan.book.abilities):
        AbilityWriter(plan, index, ability).define()
    for window in plan.windows:
        define(plan, f"plays{window.index}", ["e", "you"], (None, ""), partial(listing.write_window, window))
    define(plan, "check_state", [], (None, ""), partial(_invariants, plan.watching(None, "")))
    define(plan, "is_standing", [], (None, ""), lambda f: hooks.return_if_standing(f, plan.hook("whenever", None)))


def _invariants(invariants: list[Invariant], f: Function) -> None:
    for invariant in invariants:
        f.origin = invariant.place, invariant.id
        with f.when(f.all_of(invariant.pattern)):
            f.line(f"if not {f.condition(invariant.holds)}: broken(s, {f.plan.book.invariants.index(invariant)})")


def _may(action: d.Action, f: Function) -> None:
    if f.plan.costs.of_reading(action) > _FREE_COST:
        f.charge()
    f.line(f"return {values.guard(f, action, '0')}")


def _value(value: d.Value, f: Function) -> None:
    slots = parameter_slots(value)
    if value.name == "active":
        return f.line(f"return {call_of('active', f'layers[s.names[{slots[0]}]]', *slots)}")
    if f.plan.costs.of_reading(value) > _FREE_COST:
        f.charge()
    if f.plan.trace:
        f.line(call_of("note", "'reading'", str(value.index), *slots))
    result = f.held(values.worked_out(f, value))
    if f.plan.trace:
        f.line(call_of("note", "'value'", str(value.index), *slots, result))
    return f.line(f"return {result}")


def _action(action: d.Action, f: Function) -> None:
    plan, index, empty = f.plan, action.index, repr((action.gives or t.NOTHING).empty)
    f.action = action
    f.recorded = action.observed or any(plan.watching(action, each) for each in ("before", "upon"))
    if not is_slight(action):
        f.charge()
    if plan.is_guarded(action):
        f.line(f"if not {values.guard(f, action, 'c')}: return {empty}")
    if action.ends_grants:
        f.line(f"if s.grants: expire(s, {index}, p{d.EVENT_HEAD})")
    fields = [f"p{position}" for position, _ in enumerate(action.parameters, d.EVENT_HEAD)]
    for field, initial in zip(fields[len(fields) - len(action.initial) :], action.initial, strict=True):
        f.line(f"{field} = {f.expression(initial)}")
    if plan.trace:
        f.line(call_of("note", "'action'", str(index), *parameter_slots(action)))
    if f.recorded:
        f.line(f"s.events.append(({index}, c, 0, 0, {', '.join(fields)}))")
        f.line("c = len(s.events) - 1")
    if plan.watching(action, "before"):
        f.line(f"check_before{index}(s, c)")
    if hook := plan.hook("before", action):
        f.line(f"if {hooks.intercept(f, hook)}: return s.events[c][{d.RESULT}] or {empty}")
    _narrate(f, action, "announce", empty)
    f.leave = lambda result: _end(f, action, result or empty)
    f.block(action.body)
    if not (action.body and isinstance(action.body[-1], d.Return)):
        _end(f, action, empty)


def _narrate(f: Function, action: d.Action, key: str, result: str) -> None:
    if f.plan.is_narrated(action, key):
        event = d.Local(t.event_of(action.name), (), "c")
        parameters = enumerate(action.parameters, d.EVENT_HEAD)
        fields = f.parts([d.Field(each.type or t.NOTHING, (event,), action, at) for at, each in parameters])
        f.line(f"if s.log: narrate(s, c, {action.index}, {key!r}, ({', '.join([*fields, result])},))")


def _end(f: Function, action: d.Action, result: str) -> None:
    plan = f.plan
    result = f.temporary(result) if action.gives != t.NOTHING else result
    keeps_result = f.recorded and (action.result_is_read or d.RESULT in action.assigned)
    if keeps_result:
        f.put("c", d.RESULT, result)
    _narrate(f, action, "tell", result)
    hooks.fire(f, plan.hook("upon", action))
    if keeps_result and d.RESULT in action.assigned and plan.hook("upon", action):
        f.line(f"{result} = s.events[c][{d.RESULT}]")
    hooks.enqueue(f, plan.hook("after", action))
    if plan.watching(action, "upon"):
        f.line(f"check_upon{action.index}(s, c)")
    f.line(f"return {result}")
