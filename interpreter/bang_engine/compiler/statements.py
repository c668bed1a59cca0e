"""Python for statements, and for a whole function."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ..language import templates as py
from ..language import typed as d
from . import lists
from .code import Line, Origin
from .expressions import Expressions
from .plan import Plan, call_of
from .resumable import make_resumable


def define(plan: Plan, name: str, parameters: list[str], origin: Origin, write: Callable[[Function], None]) -> None:
    """A function of the state and those parameters. `write` is called when it is first needed."""

    def written() -> Line:
        f = Function(plan, origin)
        write(f)
        make_resumable(plan.module, parameters, f.lines)
        return Line(f"def {call_of(name, *parameters)}", origin, f.lines)

    plan.module.define(name, written)


class Function(Expressions):
    leave: Callable[[str], None] | None = None  # writes what a `return` does, if that is more than to return

    def block(self, statements: Iterable[d.Statement]) -> None:
        outer = self.origin
        for statement in statements:
            self.origin = statement.place, outer[1]
            self._statement(statement)
        self.origin = outer

    def _statement(self, statement: d.Statement) -> None:
        match statement:
            case d.Evaluate(parts=(expression,)):
                self._evaluate(expression)
            case d.Store(places=places):
                values = self.parts(statement.parts)
                values = [self.temporary(each) for each in values] if len(values) > 1 else values
                for place, value in zip(places, values, strict=True):
                    self._store(place, value)
            case d.Return() if self.leave:
                self.leave("".join(self.parts(statement.parts)))
            case d.Return():
                self.line("return 0")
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
            case d.Repeat(parts=(times,)):
                left = self.temporary(self.expression(times))
                with self.under(f"while {left} > 0"):
                    self.line(f"{left} -= 1")
                    self.charge()
                    self.block(statement.body)
            case d.For(parts=(items,)):
                self._for(statement, items)

    def _evaluate(self, expression: d.Expression) -> None:
        match expression:
            case d.ActionCall() if self.plan.is_idle(expression.action):
                self.parts(expression.parts)
            case d.Operation(template=py.SETTLE):
                hook = self.plan.hook("whenever", None)
                with self.under("if s.queue" + f" or (s.live[{hook}] and is_standing(s))" * bool(hook)):
                    self.line(self.call(expression))
            case d.Operation(template=py.MOVE, parts=(d.Operation(template=py.ALONE, parts=(one,)), to)):
                card, zone = self.parts((one, to))
                card = self.held(card)
                self.line(f"if {card}: shift(s, c, {card}, {zone})")
            case d.ActionCall() | d.Operation():
                self.line(self.call(expression))
            case _:
                self.expression(expression)

    def _for(self, loop: d.For, items: d.Expression) -> None:
        outer = self.passes
        with self.under(f"for {loop.slot} in {self.expression(items)}"):
            if outer == 1 and lists.is_few(items):
                self.passes = lists.guessed_length(items)
            else:
                self.charge()
            self.block(loop.body)
        self.passes = outer

    def put(self, event: str, position: int, value: str) -> None:
        """Sets a field of an event. Often it is so already."""
        event, value = self.held(event), self.held(value)
        self.line(f"if s.events[{event}][{position}] != {value}: put(s, {event}, {position}, {value})")

    def _store(self, place: d.Expression, value: str) -> None:
        match place:
            case d.Counter(parts=()):  # mostly it is so already
                value = self.held(value)
                self.line(f"if {place.template} != {value}: {place.store.format(value)}")
            case d.Counter():
                self.line(place.store.format(*self.parts(place.parts), value))
            case d.Field(parts=(event,)) if not self.is_parameter(place):
                self.put(self.expression(event), place.position, value)
            case _:
                self.line(f"{self.expression(place)} = {value}")
