"""Collects the lines of one function. `expressions.py` and `statements.py` complete it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from ..language import tree as d
from ..lowering.routines import Routine
from .code import Line
from .costs import UNSAFE
from .unit import Unit

_INLINED_NODES, _LARGEST_INLINED = 700, 60
_DEEPEST_BLOCK, _DEEPEST_LOOP = 50, 12  # Python allows 100 and 20


class Writer(ABC):
    def __init__(self, unit: Unit, routine: Routine) -> None:
        self.unit, self.routine, self.origin = unit, routine, (routine.place, routine.name)
        self.lines: list[Line] = []
        self.names: dict[str, str] = {}  # the Python for each slot that is not a local of that same name
        self.passes = 1  # a guess at how often the current line runs for each step that is charged
        self._room, self._temporaries, self._depth, self._loops = _INLINED_NODES, 0, 0, 0

    @abstractmethod
    def expression(self, expression: d.Expression) -> str:
        """Its Python. Whatever loops in it is first put on lines of its own."""

    @abstractmethod
    def condition(self, expression: d.Expression) -> str:
        """The same where Python tests for truth anyway, so that no conversion is needed."""

    @abstractmethod
    def if_applies(self, test: Routine, arguments: list[str], then: Callable[[str], object]) -> None:
        """Writes an ability's test in place. `then` writes what is done with its answer, where it applies."""

    @property
    def is_deep(self) -> bool:
        return self._depth >= _DEEPEST_BLOCK or self._loops >= _DEEPEST_LOOP

    def line(self, text: str) -> None:
        self.lines.append(Line(text, self.origin))

    @contextmanager
    def under(self, header: str) -> Iterator[None]:
        outer, is_loop = self.lines, header.startswith(("for ", "while "))
        self.lines, self._depth, self._loops = [], self._depth + 1, self._loops + is_loop
        outer.append(Line(header, self.origin, self.lines))
        yield
        self.lines, self._depth, self._loops = outer, self._depth - 1, self._loops - is_loop

    def when(self, test: str) -> AbstractContextManager[None]:
        return nullcontext() if test == "1" else self.under(f"if {test}")

    def apart(self, write: Callable[[], str]) -> tuple[list[Line], str]:
        """The lines that an expression needs first, for the caller to put where they belong, and its Python."""
        outer, self.lines, self._depth = self.lines, [], self._depth + 1
        python = write()
        lines, self.lines, self._depth = self.lines, outer, self._depth - 1
        return lines, python

    @contextmanager
    def naming(self, names: dict[str, str]) -> Iterator[None]:
        outer, self.names = self.names, names
        yield
        self.names = outer

    def fresh(self) -> str:
        self._temporaries += 1
        return f"t{self._temporaries}"

    def temporary(self, python: str) -> str:
        self.line(f"{(name := self.fresh())} = {python}")
        return name

    def held(self, python: str) -> str:
        """Python that costs nothing to repeat."""
        return python if python.isalnum() else self.temporary(python)

    def all_held(self, parts: tuple[d.Expression, ...]) -> list[str]:
        return [self.held(self.expression(each)) for each in parts]

    def charge(self, steps: str = "1") -> None:
        self.line(f"s.steps -= {steps}")
        self.line("if s.steps < 0: overrun()")

    def has_room_for(self, routine: Routine) -> bool:
        """Whether it may be written out in place of its call."""
        is_small = _size(self.unit.body(routine)) <= min(self._room, _LARGEST_INLINED)
        return is_small and not self.is_deep and self.unit.costs.of_routine(routine) < UNSAFE

    def formula_of(self, call: d.Expression) -> d.Expression | None:
        """What a call of a value or a guard stands for, if that may be written in its place."""
        if isinstance(call, d.Operation) and call.name == "call" and call.about.kind in ("value", "guard"):
            return self.unit.body(call.about)[0].parts[0] if self.has_room_for(call.about) else None
        return None

    @contextmanager
    def inside(self, routine: Routine, arguments: list[str]) -> Iterator[None]:
        """For writing that routine in place."""
        self._room -= _size(self.unit.body(routine))
        with self.naming(dict(zip(routine.parameters, arguments, strict=True))):
            yield


def _size(block: d.Block) -> int:
    return sum(1 for _ in d.expressions_in(block))
