"""Collects the lines of one function. `expressions.py` and `statements.py` complete it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from ..language import tree as d
from ..lowering.routines import Routine
from ..machine.metering import SCANNED_PER_STEP, SHORT
from .code import Line
from .costs import UNSAFE
from .unit import Unit, call_of
from .work import FEW_LISTENERS, FREE_LOOP, LONGEST_PREPAID, WORK_PER_STEP, free_work, longest, steps_for, work_of_call

_INLINED_NODES, _LARGEST_INLINED = 700, 60
_DEEPEST_BLOCK, _DEEPEST_LOOP = 50, 12  # Python allows 100 and 20
_FEWEST_FREE_PASSES = 3  # a loop that would have fewer pays pass by pass, as it may well end early


class Writer(ABC):
    def __init__(self, unit: Unit, routine: Routine) -> None:
        self.unit, self.routine, self.origin = unit, routine, (routine.place, routine.name)
        self.lines: list[Line] = []
        self.names: dict[str, str] = {}  # the Python for each slot that is not a local of that same name
        self.work = 0  # that is not yet paid for, in the function or in one pass of the innermost loop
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

    def call(self, routine: Routine, *arguments: str) -> str:
        """Gives the Python that calls the routine's function."""
        self.work += work_of_call(routine.kind)
        return call_of(self.unit.function(routine).__name__, *arguments)

    def scanned(self, items: d.Expression, python: str) -> str:
        """Gives Python for the same list, which first pays for a scan if the list is long."""
        if isinstance(items, d.Constant) and isinstance(items.value, frozenset):
            return python
        if (most := longest(items, self.unit.layout.most_cards)) <= LONGEST_PREPAID:
            self.work += most * WORK_PER_STEP // SCANNED_PER_STEP
            return python
        if d.is_operation(items, "joined"):  # making it has just cost as much
            return python
        name = python if python.isalnum() else self.fresh()
        first = name if name == python else f"{name} := {python}"
        return f"({name} if len({first}) <= {SHORT} else scan(s, {name}))"

    def payment(self, work: int) -> list[Line]:
        """Gives the lines that pay for that work."""
        return [Line(f"s.steps -= {steps_for(work)}", self.origin), Line("if s.steps < 0: overrun()", self.origin)]

    def paid_lines(self) -> list[Line]:
        """Gives the whole function's lines, with its payment if it needs one."""
        if self.work <= free_work(self.routine.kind):
            return self.lines
        return self.payment(self.work) + self.lines

    @contextmanager
    def loop(self, item: str, source: str, most_passes: int, is_of_listeners: bool = False) -> Iterator[None]:
        """Opens a `for`. Once its body is written, its work is known, and it is made to pay where it must."""
        source, outer_work = self.held(source), self.work
        self.work = 1
        with self.under(f"for {item} in {source}"):
            yield
        header, pass_work = self.lines[-1], self.work
        usual_passes = FEW_LISTENERS if is_of_listeners else SHORT
        free_passes = min(FREE_LOOP // pass_work, most_passes, usual_passes)
        if free_passes < min(most_passes, _FEWEST_FREE_PASSES):
            header.body = self.payment(pass_work) + (header.body or [])
            self.work = outer_work
            return
        if free_passes < most_passes:
            steps = f"len({source}) * {pass_work} // {WORK_PER_STEP}"
            is_seldom_empty = is_of_listeners or most_passes <= SHORT  # else it is quicker to pass over an empty list
            lines = [Line(f"if len({source}) > {free_passes}: spend(s, {steps})", self.origin), header]
            self.lines[-1:] = lines if is_seldom_empty else [Line(f"if {source}", self.origin, lines)]
        self.work = outer_work + free_passes * pass_work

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
