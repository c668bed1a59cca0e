"""Python for statements."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack

from ..language import tree as d
from ..lowering.routines import Routine
from . import lists
from .expressions import Expressions
from .pauses import Pause
from .unit import Unit
from .work import longest

_MOST_NESTED_TESTS = 6


class Function(Expressions):
    def __init__(self, unit: Unit, routine: Routine, resumes: dict[int, tuple[str, Pause]] | None = None) -> None:
        super().__init__(unit, routine)
        self._resumes = resumes or {}  # by the `id` of each statement that may wait: where it goes on
        self._give: Callable[[str], object] = lambda result: self.line(f"return {result}")

    def block(self, block: d.Block) -> None:
        outer = self.origin
        for statement in block:
            self.origin = statement.place, outer[1]
            self._statement(statement)
        self.origin = outer

    def _statement(self, statement: d.Statement) -> None:
        match statement:
            case d.Evaluate(parts=(expression,)):
                self._evaluate(statement, expression)
            case d.Return(parts=(result,)):
                self._give(self.expression(result))
            case d.Break():
                self.line("break")
            case d.If(parts=(condition,)) if any(map(self._is_never, d.conjuncts(condition))):
                self.block(statement.otherwise)
            case d.If(parts=(condition,), otherwise=()):
                tests = d.conjuncts(condition)
                with ExitStack() as nested:
                    for test in tests if len(tests) <= _MOST_NESTED_TESTS and not self.is_deep else [condition]:
                        nested.enter_context(self.when(self.condition(test)))
                    self.block(statement.body)
            case d.If(parts=(condition,)):
                with self.under(f"if {self.condition(condition)}"):
                    self.block(statement.body)
                with self.under("else"):
                    self.block(statement.otherwise)
            case d.Loop():
                self._while(statement)
            case d.For(parts=(items,)):
                self._for(statement, items)

    def _while(self, loop: d.Statement) -> None:
        """A pass pays as it ends, so the last one counts as the work of the code around the loop."""
        outer_work, self.work = self.work, 1
        with self.under("while True"):
            self.block(loop.body)
            self.lines += self.payment(self.work)
        self.work += outer_work

    def _is_never(self, test: d.Expression) -> bool:
        """In code that is written in place, a local may stand for a constant."""
        if not d.is_operation(test, "same") or any(each.parts for each in test.parts):
            return False
        one, other = map(self.expression, test.parts)
        return one.isdigit() and other.isdigit() and one != other

    def _evaluate(self, statement: d.Evaluate, expression: d.Expression) -> None:
        slot = self.names.get(statement.slot, statement.slot)
        match expression:
            case d.Operation(name="record", about=action, parts=(cause, *fields)) if action == self.action:
                values = [*map(self.expression, fields), repr(action.gives.empty)]
                for local, value in zip(self.field_slots, values, strict=False):
                    self._assign(local, value)
                if not self.unit.is_recorded(action):
                    return
                fields = [d.Local(each.type, (), local) for each, local in zip(fields, self.field_slots, strict=False)]
                expression = d.operation(expression.type, "record", cause, *fields, about=action)
            case d.Operation(name="set_field", parts=(_, event, value)) if own := self.local_for(expression, event):
                slot, expression = own, value
        python = self.expression(expression)
        if id(statement) in self._resumes:
            name, pause = self._resumes[id(statement)]
            frame, python = ", ".join((name, *pause.kept)), f"({slot} := {python})" if slot else python
            self.line(f"if {python} is WAIT: s.frames.append(({frame},)); return WAIT")
        elif slot:
            self._assign(slot, python)
        elif not python.isalnum():
            self.line(python)

    def _assign(self, local: str, python: str) -> None:
        if local != python:
            self.line(f"{local} = {python}")

    def _for(self, loop: d.For, items: d.Expression) -> None:
        def one_pass(item: str) -> None:
            with self.naming(self.names | {loop.slot: item}):
                self.block(loop.body)

        if self.routine.kind in (
            "options",
            "window",
            "test",
        ):  # they change nothing, so the list need not be made first
            return lists.each(self, items, one_pass)
        with self.loop(loop.slot, self.expression(items), longest(items)):
            self.block(loop.body)
        return None

    def if_applies(self, test: Routine, arguments: list[str], then: Callable[[str], object]) -> None:
        *steps, otherwise = self.unit.body(test)
        if not self.has_room_for(test):
            answer = self.temporary(self.call(test, *arguments))
            with self.naming(dict(zip(test.parameters, arguments, strict=True))):
                is_hit = f"{answer} != {self.expression(otherwise.parts[0])}"
            with self.when(is_hit):
                then(answer)
            return
        outer, self._give, self.origin = (self._give, self.origin), then, (test.place, test.name)
        with self.inside(test, arguments), self.naming(self.names | {"you": self.fresh()}):
            self.block(tuple(steps))
        self._give, self.origin = outer
