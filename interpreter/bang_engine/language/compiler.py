"""Compiles the typed tree to Python.

The code is made only of our own templates, made-up names and integers: no text of a pack can reach it.
Action 7 is the function `a7`, with `may7` to ask whether it is allowed, and value 3 is `v3`.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from . import typed as d
from . import types as t
from .resumable import WAIT, transform
from .source import Place
from .typed import Expression, Statement

FILE_NAME = "<compiled rules>"
_LOCAL = re.compile(r"(?<![\w.])(?:[xpt]\d+|c|e|own|you|this|target|value)\b")
_CHEAP = re.compile(r"[\w.\[\]]+")
_LARGEST_LITERAL = 8
_LARGEST_INLINED = 12


class Module:
    """The functions of one rule set. `origins` says, for each line, where in a pack it came from and whose it is."""

    def __init__(self, inlines: bool) -> None:
        self.inlines = inlines
        self.lines: list[str] = []
        self.origins: list[tuple[Place | None, str]] = []
        self.constants: dict[int, tuple[str, object]] = {}
        self.guarded: set[d.Action] = set()  # those that have a `may` function
        self.idle: set[d.Action] = set()  # those that would do nothing at all
        self.modified: dict[d.Value, int] = {}  # the hook of each value that an ability modifies
        self.whenever = 0  # the hook of the `whenever` abilities
        self.helpers = 0

    @contextmanager
    def function(self, header: str, place: Place | None = None, owner: str = "") -> Iterator[Function]:
        function = Function(self, place, owner)
        yield function
        self.lines += [f"{'async ' * function.awaits}def {header}:", *(function.lines or [" pass"])]
        self.origins += [(place, owner), *(function.origins or [(place, owner)])]

    def constant(self, value: object) -> str:
        return self.constants.setdefault(id(value), (f"k{len(self.constants)}", value))[0]

    def build(self, runtime: dict[str, Any]) -> dict[str, Any]:
        namespace = {"__builtins__": {}, "WAIT": WAIT, **runtime, **dict(self.constants.values())}
        exec(compile(transform(ast.parse("\n".join(self.lines))), FILE_NAME, "exec"), namespace)
        return namespace


class Function:
    def __init__(self, module: Module, place: Place | None, owner: str) -> None:
        self.module = module
        self.place = place
        self.owner = owner
        self.lines: list[str] = []
        self.origins: list[tuple[Place | None, str]] = []
        self.awaits = False
        self.action: d.Action | None = None  # whose fields are the parameters `p4`, `p5`, ...
        self.recorded = False  # whether that action has an event, where others can change its fields
        self.leave: Callable[[str], None] = lambda result: self.line(f"return {result or 0}")
        self._depth = 1
        self._temporaries = 0
        self._inlining: list[dict[str, str]] = []

    def line(self, text: str) -> None:
        self.awaits |= "await " in text
        self.lines.append(" " * self._depth + text)
        self.origins.append((self.place, self.owner))

    @contextmanager
    def under(self, header: str) -> Iterator[None]:
        self.line(f"{header}:")
        self._depth += 1
        length = len(self.lines)
        yield
        if len(self.lines) == length:
            self.line("pass")
        self._depth -= 1

    def temporary(self, python: str) -> str:
        self._temporaries += 1
        self.line(f"t{self._temporaries} = {python}")
        return f"t{self._temporaries}"

    def charge(self) -> None:
        self.line("s.steps -= 1")
        self.line("if s.steps < 0: overrun()")

    def block(self, statements: Iterable[Statement]) -> None:
        outer = self.place
        for statement in statements:
            self.place = statement.place
            self._statement(statement)
        self.place = outer

    def _statement(self, statement: Statement) -> None:
        match statement:
            case d.Evaluate(parts=(d.ActionCall() as call,)) if call.action in self.module.idle:
                self._parts(call.parts)
            case d.Evaluate(parts=(d.Operation(template="settle(s, c)") as call,)):
                with self.under(f"if s.queue or s.live[{self.module.whenever}]"):
                    self.line(self._call(call))
            case d.Evaluate(
                parts=(
                    d.Operation(
                        template="move(s, c, {0}, {1})", parts=(d.Operation(template="present({0})") as one, to)
                    ),
                )
            ):
                card, zone = self._parts((*one.parts, to))
                card = card if card.isidentifier() else self.temporary(card)
                self.line(f"if {card}: shift(s, c, {card}, {zone})")
            case d.Evaluate(parts=(d.ActionCall() | d.Operation() as call,)):
                self.line(self._call(call))
            case d.Evaluate(parts=(expression,)):
                self.expression(expression)
            case d.Store(places=places):
                values = self._parts(statement.parts)
                values = [self.temporary(each) for each in values] if len(values) > 1 else values
                for place, value in zip(places, values, strict=True):
                    self.store(place, value)
            case d.Return():
                self.leave("".join(self._parts(statement.parts)))
            case d.Break():
                self.line("break")
            case d.If(parts=(condition,)):
                with self.under(f"if {self.condition(condition)}"):
                    self.block(statement.body)
                if statement.otherwise:
                    with self.under("else"):
                        self.block(statement.otherwise)
            case d.While(parts=(condition,)):
                with self.under("while True"):
                    self.charge()
                    for test in d.conjuncts(condition):
                        self.line(f"if not {self.condition(test)}: break")
                    self.block(statement.body)
            case d.For(parts=(items,)):
                with self.under(f"for {statement.slot} in {self.expression(items)}"):
                    self.charge()
                    self.block(statement.body)

    def store(self, place: Expression, value: str) -> None:
        match place:
            case d.Counter():
                if not place.parts and value.isdigit():  # mostly it is so already
                    self.line(f"if {place.template} != {value}: {place.store.format(value)}")
                else:
                    self.line(place.store.format(*self._parts(place.parts), value))
            case d.Field(parts=(event,)) if not self._is_parameter(place):
                self.line(f"put(s, {self.expression(event)}, {place.position}, {value})")
            case _:
                self.line(f"{self.expression(place)} = {value}")

    def _is_parameter(self, field: d.Field) -> bool:
        own = field.action is self.action and field.parts == (d.Local(t.event_of(field.action.name), (), "c"),)
        return own and not (self.recorded and field.position in field.action.assigned)

    def condition(self, expression: Expression) -> str:
        """Where Python tests for truth anyway, no conversion is needed."""
        if isinstance(expression, d.Operation) and expression.template == "bool({0})":
            return self.expression(expression.parts[0])
        if isinstance(expression, d.Logic) and not d.acts(expression):
            return f"({f' {expression.operator} '.join(map(self.condition, expression.parts))})"
        return self.expression(expression)

    def expression(self, expression: Expression) -> str:
        """Python for its value. Whatever acts is first put on lines of its own, so that it can pause."""
        match expression:
            case d.Constant(value=value):
                is_large = not isinstance(value, int) and (
                    isinstance(value, frozenset) or len(value) > _LARGEST_LITERAL
                )
                return self.module.constant(value) if is_large else repr(value)
            case d.Local(slot=slot):
                return self._inlining[-1][slot] if self._inlining else slot
            case d.Field() if self._is_parameter(expression):
                return f"p{expression.position}"
            case d.Field(parts=(event,)):
                python = f"s.events[{self.expression(event)}][{expression.position}]"
                return f"({python} or ())" if expression.type.item else python
            case d.Contents(parts=(zone,)):
                return f"s.zones[{self.expression(zone)}]"
            case d.ActionCall() | d.Operation(acts=True):
                return self.temporary(self._call(expression))
            case d.Operation():
                return self._call(expression)
            case d.ValueCall(value=value):
                return self._value(value, self._parts(expression.parts))
            case d.Allowed(action=action):
                arguments = ", ".join(["s", "0", *self._parts(expression.parts)])
                return f"may{action.index}({arguments})" if action in self.module.guarded else "1"
            case d.Logic():
                return self._logic(expression)
            case d.Branch():
                return self._branch(expression)
            case d.Each():
                return self._each(expression)
            case d.Choice():
                return self._choice(expression)
            case d.Offer(action=action):
                used = self.temporary(f"await offer(s, c, {', '.join(self._parts(expression.parts))})")
                if action.cancellable:
                    self.line(f"if s.events[c][{d.CANCELLED}]: return {(action.gives or t.NOTHING).empty}")
                return used
        raise AssertionError(expression)

    def _parts(self, parts: tuple[Expression, ...]) -> list[str]:
        """Left to right: a part is kept aside if a later one could change it."""
        last_to_act = max((position for position, each in enumerate(parts) if d.acts(each)), default=0)
        return [
            self.temporary(self.expression(each)) if position < last_to_act else self.expression(each)
            for position, each in enumerate(parts)
        ]

    def _call(self, call: d.ActionCall | d.Operation) -> str:
        parts = self._parts(call.parts)
        if isinstance(call, d.ActionCall):
            return f"await a{call.action.index}({', '.join(['s', 'c', *parts])})"
        return "await " * call.waits + call.template.format(*parts)

    def _value(self, value: d.Value, parts: list[str]) -> str:
        """A short formula is written out in place, and the function is called only while a modifier is live."""
        call = f"v{value.index}({', '.join(['s', *parts])})"
        if value.base is None or value.at_least or value.at_most or value.name == "active" or not self.module.inlines:
            return call
        nodes = list(d.walk(value.base))
        is_short = len(nodes) <= _LARGEST_INLINED and not any(isinstance(each, d.Each) for each in nodes)
        if not is_short or len(self._inlining) > 1 or not all(map(_CHEAP.fullmatch, parts)):
            return call
        self._inlining.append({f"p{position}": part for position, part in enumerate(parts, d.EVENT_HEAD)})
        formula = self.expression(value.base)
        self._inlining.pop()
        hook = self.module.modified.get(value)
        return f"({call} if s.live[{hook}] else {formula})" if hook else formula

    def _logic(self, logic: d.Logic) -> str:
        if not any(map(d.acts, logic.parts[1:])):
            return f"({f' {logic.operator} '.join(map(self.expression, logic.parts))})"
        result = self.temporary(self.expression(logic.parts[0]))
        for part in logic.parts[1:]:
            with self.under(f"if {result}" if logic.operator == "and" else f"if not {result}"):
                self.line(f"{result} = {self.expression(part)}")
        return result

    def _branch(self, branch: d.Branch) -> str:
        condition, then, otherwise = branch.parts
        test = self.condition(condition)
        if not d.acts(then) and not d.acts(otherwise):
            return f"({self.expression(then)} if {test} else {self.expression(otherwise)})"
        result = self.temporary("0")
        for header, answer in ((f"if {test}", then), ("else", otherwise)):
            with self.under(header):
                self.line(f"{result} = {self.expression(answer)}")
        return result

    def _each(self, each: d.Each) -> str:
        items, keep, make = each.parts
        source, made = self.expression(items), self.expression(make)
        if any(isinstance(inner, d.Each) for inner in d.walk(keep, make)):  # nesting multiplies the work
            source = f"charged(s, {source})"
        test = "" if isinstance(keep, d.Constant) and keep.value else f" if {self.condition(keep)}"
        if make.type.item:
            return f"flattened([{made} for {each.slot} in {source}{test}])"
        if make.type != t.NUMBER and made != each.slot:
            return f"present(*[{made} for {each.slot} in {source}{test}])"
        return f"tuple([{made} for {each.slot} in {source}{test}])"

    def _choice(self, choice: d.Choice) -> str:
        """The list is a function of its own, so that a sample can list the options again with other cards."""
        player, items, prompt = self._parts(choice.parts)
        names = "".join(f"{name}, " for name in sorted(set(_LOCAL.findall(items))))
        self.module.helpers += 1
        lister = f"list{self.module.helpers}"
        with self.module.function(f"{lister}(s, {names})", self.place, self.owner) as function:
            function.line(f"return {items}")
        # If an empty list is itself a secret, he is asked all the same.
        listed = choice.parts[1]
        filtered = any(isinstance(each, d.Each) and d.is_secret(each) for each in d.walk(listed))
        always = d.is_secret(listed) if choice.optional else filtered
        kind = self.module.constant(t.WRITTEN[choice.type.name])
        return self.temporary(
            f"await choose(s, c, {player}, {lister}, ({names}), {prompt}, {kind}, {choice.optional}, {always})"
        )
