"""Writes the Python for a rule book: each action with its hooks, each value with its modifiers, each invariant."""

from __future__ import annotations

from ..language import typed as d
from ..language import types as t
from ..language.compiler import Function, Module
from ..language.source import fold
from ..packs.book import Invariant
from .ability_writer import AbilityWriter
from .plan import Plan, arguments_of, multiplies


class Generator:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.book, self.hooks, self.module = plan, plan.book, plan.hooks, plan.module

    def write(self) -> Module:
        for action in self.book.symbols.actions.values():
            self._checks(action)
            if not action.built_in:
                self._action(action)
        for value in self.book.symbols.values.values():
            self._value(value)
        for index, ability in enumerate(self.book.abilities):
            AbilityWriter(self.plan, index, ability).write()
        self._invariants("check_state(s)", self.plan.watching(None, ""))
        return self.module

    def _checks(self, action: d.Action) -> None:
        for timing in ("before", "upon"):
            if invariants := self.plan.watching(action, timing):
                self._invariants(f"check_{timing}{action.index}(s, e)", invariants)

    def _invariants(self, header: str, invariants: list[Invariant]) -> None:
        with self.module.function(header) as f:
            for invariant in invariants:
                f.place, f.owner = invariant.place, invariant.id
                tests = [*map(f.condition, invariant.pattern), f"not {f.condition(invariant.holds)}"]
                f.line(f"if {' and '.join(tests)}: broken(s, {self.book.invariants.index(invariant)})")

    def _guard(self, f: Function, action: d.Action, refusal: str) -> None:
        if action.needs:
            f.line(f"if not {f.condition(action.needs)}: return {refusal}")
        if hook := self.hooks.get(("forbid", action)):
            with f.under(f"if s.live[{hook}]"):
                bans = f"[1 for i0, i1, i2 in s.live[{hook}] if tests[i0](s, c, i1, i2{arguments_of(action)})]"
                f.line(f"if {bans}: return {refusal}")

    def _action(self, action: d.Action) -> None:
        index, empty, place = action.index, (action.gives or t.NOTHING).empty, action.form.place
        entry = self.book.merged.document["actions"][fold(action.name)]
        if action in self.module.guarded:
            with self.module.function(f"may{index}(s, c{arguments_of(action)})", place, action.name) as f:
                f.charge()
                self._guard(f, action, "0")
                f.line("return 1")
        with self.module.function(f"a{index}(s, c{arguments_of(action)})", place, action.name) as f:
            f.action = action
            f.recorded = action.observed or any(self.plan.watching(action, each) for each in ("before", "upon"))
            f.charge()
            self._guard(f, action, repr(empty))
            if action.ends_grants:
                f.line(f"if s.grants: expire(s, {index}, p{d.EVENT_HEAD})")
            positions = range(d.EVENT_HEAD, d.EVENT_HEAD + len(action.parameters))
            for position, initial in zip(
                positions[len(positions) - len(action.initial) :], action.initial, strict=True
            ):
                f.line(f"p{position} = {f.expression(initial)}")
            if self.plan.trace:
                f.line(f"note(s, 'action', {index}{arguments_of(action)})")
            if f.recorded:
                f.line(f"s.events.append(({index}, c, 0, 0, {''.join(f'p{each}, ' for each in positions)}))")
                f.line("c = len(s.events) - 1")
            if self.plan.watching(action, "before"):
                f.line(f"check_before{index}(s, c)")
            if hook := self.hooks.get(("before", action)):
                with f.under(f"if s.live[{hook}]"):
                    f.line(
                        f"if {f.temporary(f'await intercept(s, {hook}, c)')}: return s.events[c][{d.RESULT}] or {empty}"
                    )
            if "announce" in entry:
                self._narrate(f, action, "announce", repr(empty))
            f.leave = lambda result: self._end(f, action, result or repr(empty), "tell" in entry)
            f.block(action.body)
            if not (action.body and isinstance(action.body[-1], d.Return)):
                f.leave("")

    def _narrate(self, f: Function, action: d.Action, key: str, result: str) -> None:
        event = d.Local(t.event_of(action.name), (), "c")
        fields = enumerate(action.parameters, d.EVENT_HEAD)
        values = "".join(
            f"{f.expression(d.Field(each.type or t.NOTHING, (event,), action, at))}, " for at, each in fields
        )
        f.line(f"if s.log: narrate(s, c, {action.index}, {key!r}, ({values}{result},))")

    def _end(self, f: Function, action: d.Action, result: str, told: bool) -> None:
        upon, after = (self.hooks.get((timing, action)) for timing in ("upon", "after"))
        gives = action.gives != t.NOTHING
        result = f.temporary(result) if gives else result
        if action.result_is_read and f.recorded:
            f.line(f"put(s, c, {d.RESULT}, {result})")
        if told:
            self._narrate(f, action, "tell", result)
        if upon:
            with f.under(f"if s.live[{upon}]"):
                f.line(f"await fire(s, {upon}, c)")
                if d.RESULT in action.assigned:
                    f.line(f"{result} = s.events[c][{d.RESULT}]")
        if after:
            f.line(f"if s.live[{after}]: enqueue(s, {after}, c)")
        if self.plan.watching(action, "upon"):
            f.line(f"check_upon{action.index}(s, c)")
        f.line(f"return {result}")

    def _value(self, value: d.Value) -> None:
        assert value.base
        formulas = value.base, value.at_least, value.at_most
        with self.module.function(f"v{value.index}(s{arguments_of(value)})", value.form.place, value.name) as f:
            if value.name == "active":
                f.line(f"return active(s, layers[s.names[p{d.EVENT_HEAD}]]{arguments_of(value)})")
                return
            if multiplies(*formulas):
                f.charge()
            if self.plan.trace:
                f.line(f"note(s, 'reading', {value.index}{arguments_of(value)})")
            f.line(f"value = {f.expression(value.base)}")
            if hook := self.hooks.get(("modify", value)):
                with f.under(f"for ability, you, this in s.live[{hook}]"):
                    f.line(f"value = tests[ability](s, value, you, this{arguments_of(value)})")
            for bound, comparison in ((value.at_least, "<"), (value.at_most, ">")):
                if bound:
                    limit = f.expression(bound) if isinstance(bound, d.Constant) else f.temporary(f.expression(bound))
                    f.line(f"if value {comparison} {limit}: value = {limit}")
            if self.plan.trace:
                f.line(f"note(s, 'value', {value.index}{arguments_of(value)}, value)")
            f.line("return value")
