"""Python for an expression. Whatever acts or loops is first put on lines of its own."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from ..language import templates as py
from ..language import typed as d
from ..language import types as t
from ..language.typed import Expression
from . import lists, values
from .code import Line, flattened
from .plan import call_of
from .writer import Writer

_LOCAL = re.compile(r"(?<![\w.])(?:[xpt]\d+|c|e|own|you|this|target|value)\b")
_LARGEST_LITERAL = 8


class Expressions(Writer):
    action: d.Action | None = None  # whose fields are the parameters `p4`, `p5`, ...
    recorded = False  # whether that action has an event, where others can change its fields

    @contextmanager
    def when(self, test: str) -> Iterator[None]:
        if test == "1":
            yield
        else:
            with self.under(f"if {test}"):
                yield

    def is_parameter(self, field: d.Field) -> bool:
        event = field.parts[0]
        is_own = field.action is self.action and isinstance(event, d.Local) and self.expression(event) == "c"
        is_settable = field.position < d.EVENT_HEAD or (self.recorded and field.position in field.action.assigned)
        return is_own and not is_settable

    def condition(self, expression: Expression) -> str:
        """Where Python tests for truth anyway, no conversion is needed."""
        if isinstance(expression, d.Operation) and expression.template == py.ANY:
            return lists.short_cut(self, expression) or self.expression(expression.parts[0])
        if isinstance(expression, d.Allowed) and not self.is_deep:
            return values.allowed(self, expression.action, self.parts(expression.parts))
        if isinstance(expression, d.Logic) and not self.is_deep:
            return self._logic(expression.operator, expression.parts, self.condition)
        return self.expression(expression)

    def all_of(self, tests: Sequence[Expression]) -> str:
        return self._logic("and", tests, self.condition) if tests else "1"

    def expression(self, expression: Expression) -> str:
        if self.is_deep and expression.parts and not d.acts(expression):
            name, arguments = self._helper(expression)
            return call_of(name, *arguments)
        match expression:
            case d.Constant(value=value):
                is_large = isinstance(value, frozenset) or (isinstance(value, tuple) and len(value) > _LARGEST_LITERAL)
                return self.plan.module.constant(value) if is_large else repr(value)
            case d.Local(slot=slot):
                return self.names.get(slot, slot)
            case d.Field() if self.is_parameter(expression):
                return f"p{expression.position}"
            case d.Field(parts=(event,)):
                python = f"s.events[{self.expression(event)}][{expression.position}]"
                return f"({python} or ())" if expression.type.item else python
            case d.Contents(parts=(zone,)):
                return f"s.zones[{self.expression(zone)}]"
            case d.ActionCall() | d.Operation(acts=True):
                return self.temporary(self.call(expression))
            case d.Operation():
                return lists.short_cut(self, expression) or self._operation(expression)
            case d.ValueCall(value=value):
                return values.read(self, value, self.parts(expression.parts))
            case d.Allowed(action=action):
                return py.ANY.format(values.allowed(self, action, self.parts(expression.parts)))
            case d.Logic():
                return self._logic(expression.operator, expression.parts, self.expression)
            case d.Branch():
                return self._branch(expression)
            case d.Listing():
                return f"present({', '.join(self.parts(expression.parts))})"
            case d.Each():
                return lists.collected(self, expression)
            case d.Choice():
                return self._choice(expression)
            case d.Offer():
                return self._offer(expression)
        raise AssertionError(expression)

    def kept(self, expression: Expression) -> d.Local:
        """The same, worked out now."""
        return d.Local(expression.type, (), self.temporary(self.expression(expression)))

    def parts(self, parts: Sequence[Expression]) -> list[str]:
        """Left to right: a part is kept aside if a later one could change it."""
        last_to_act = max((position for position, each in enumerate(parts) if position and d.acts(each)), default=0)
        return [
            self.temporary(self.expression(each)) if position < last_to_act else self.expression(each)
            for position, each in enumerate(parts)
        ]

    def call(self, call: d.ActionCall | d.Operation) -> str:
        parts = self.parts(call.parts)
        if isinstance(call, d.ActionCall):
            return f"await {call_of(f'a{call.action.index}', 'c', *parts)}"
        return "await " * call.waits + call.template.format(*parts)

    def _operation(self, operation: d.Operation) -> str:
        if operation.template == py.NOT:
            return py.NOT.format(self.condition(operation.parts[0]))
        parts = self.parts(operation.parts)
        if operation.template == py.SAME and all(map(str.isdigit, parts)):
            return str(int(parts[0] == parts[1]))
        if operation.template in (py.PLUS, py.MINUS) and parts[1] == "0":
            return parts[0]
        is_repeated = (operation.template.count(f"{{{position}}}") > 1 for position in range(len(parts)))
        return operation.template.format(*(self.held(each) if next(is_repeated) else each for each in parts))

    def _logic(self, operator: str, parts: Sequence[Expression], write: Callable[[Expression], str]) -> str:
        left = write(parts[0])
        for part in parts[1:]:
            lines, right = self.apart(partial(write, part))
            if lines:
                left = self.temporary(left)
                with self.under(f"if {left}" if operator == "and" else f"if not {left}"):
                    self.lines += lines
                    self.line(f"{left} = {right}")
            else:
                left = "0" if (operator, right) == ("and", "0") else f"({left} {operator} {right})"
        return left

    def _branch(self, branch: d.Branch) -> str:
        test = self.condition(branch.parts[0])
        then, otherwise = (self.apart(partial(self.expression, each)) for each in branch.parts[1:])
        if not then[0] and not otherwise[0]:
            return f"({then[1]} if {test} else {otherwise[1]})"
        result = self.fresh()
        for header, (lines, answer) in ((f"if {test}", then), ("else", otherwise)):
            with self.under(header):
                self.lines += lines
                self.line(f"{result} = {answer}")
        return result

    def _helper(self, expression: Expression) -> tuple[str, list[str]]:
        """A function that works it out, and the locals to call it with."""
        inner = Expressions(self.plan, self.origin)
        inner.names, inner.action, inner.recorded = self.names, self.action, self.recorded
        inner.temporaries, inner.room, inner.passes = self.temporaries, self.room, self.passes
        inner.line(f"return {inner.expression(expression)}")
        self.room = inner.room
        used = {name for line, _ in flattened(inner.lines) for name in _LOCAL.findall(line.text)}
        free = sorted(used - {f"t{each}" for each in range(self.temporaries + 1, inner.temporaries + 1)})
        name = self.plan.module.new_name("helper")
        self.plan.module.define(name, partial(Line, f"def {call_of(name, *free)}", self.origin, inner.lines))
        return name, free

    def _acted(self, items: Expression) -> Expression:
        """The same list, with whatever acts in it done now."""
        if not d.acts(items):
            return items
        if isinstance(items, d.Each):
            return replace(items, parts=(self._acted(items.parts[0]), *items.parts[1:]))
        return self.kept(items)

    def _choice(self, choice: d.Choice) -> str:
        """The list is a function of its own, so that a sample can list the options again with other cards."""
        chooser, listed, prompt = choice.parts
        player = self.expression(self.kept(chooser) if d.acts(listed) else chooser)
        lister, arguments = self._helper(self._acted(listed))
        # If an empty list is itself a secret, he is asked all the same.
        filtered = any(isinstance(each, d.Each) and d.is_secret(each) for each in d.walk(listed))
        always = d.is_secret(listed) if choice.optional else filtered
        asking = self.expression(prompt), self.plan.module.constant(t.WRITTEN[choice.type.name])
        listing = lister, f"({''.join(f'{each}, ' for each in arguments)})"
        flags = str(choice.optional), str(always)
        return self.temporary(f"await {call_of('choose', 'c', player, *listing, *asking, *flags)}")

    def _offer(self, offer: d.Offer) -> str:
        player, may_pass = self.parts(offer.parts)
        player = self.held(player)
        is_open = self.plan.may_ask(offer.action, player)
        used = self.fresh() if is_open == "1" else self.temporary("0")
        with self.when(is_open):
            self.line(f"{used} = await {call_of('offer', 'c', player, may_pass, f'plays{offer.action.index}')}")
        if offer.action.cancellable:
            self.line(f"if s.events[c][{d.CANCELLED}]: return {(offer.action.gives or t.NOTHING).empty}")
        return used
