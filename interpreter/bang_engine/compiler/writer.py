"""Collects the lines of one function."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .code import Line, Origin
from .plan import Plan

_INLINED_NODES = 500
_DEEPEST_BLOCK, _DEEPEST_LOOP = 50, 12  # Python allows 100 and 20


class Writer:
    def __init__(self, plan: Plan, origin: Origin) -> None:
        self.plan, self.origin = plan, origin
        self.lines: list[Line] = []
        self.names: dict[str, str] = {}  # the Python for each slot that is not a local of that same name
        self.temporaries = 0
        self.room = _INLINED_NODES if plan.optimises else 0
        self.passes = 1  # a guess at how often the current line runs for each step that is charged
        self._depth = self._loops = 0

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
        self.temporaries += 1
        return f"t{self.temporaries}"

    def temporary(self, python: str) -> str:
        name = self.fresh()
        self.line(f"{name} = {python}")
        return name

    def held(self, python: str) -> str:
        """Python that costs nothing to repeat."""
        return python if python.isalnum() else self.temporary(python)

    def charge(self, steps: str = "1") -> None:
        self.line(f"s.steps -= {steps}")
        self.line("if s.steps < 0: overrun()")
