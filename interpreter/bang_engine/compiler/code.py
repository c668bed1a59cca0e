"""Lines of Python, and the module that makes functions of them."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from types import CodeType, FunctionType
from typing import Any

from ..machine.program import Origin

FILE_NAME = "<compiled rules>"


@dataclass(slots=True)
class Line:
    """With a `body`, it is the header of a block, without its colon."""

    text: str
    origin: Origin
    body: list[Line] | None = None


def flattened(lines: Iterable[Line], depth: int = 0) -> Iterator[tuple[Line, int]]:
    for line in lines:
        yield line, depth
        if line.body is not None:
            yield from flattened(line.body or [Line("pass", line.origin)], depth + 1)


def _stub(*arguments: Any, compiled: Callable[[], FunctionType]) -> Any:
    return compiled()(*arguments)


class Module:
    """Most games touch few of the cards, so a function is written and compiled only when it is first called."""

    def __init__(self, runtime: dict[str, Any]) -> None:
        self.namespace = {"__builtins__": {}, **runtime}
        self.source: list[str] = []
        self.origins: list[Origin] = []  # of each line of the source
        self._constants: dict[int, str] = {}
        self._unwritten: dict[str, Callable[[], Line]] = {}
        self.lock = threading.RLock()

    def constant(self, value: object) -> str:
        name = self._constants.setdefault(id(value), f"k{len(self._constants)}")
        self.namespace[name] = value
        return name

    def new_name(self, prefix: str) -> str:
        return f"{prefix}{len(self.namespace)}"

    def define(self, name: str, write: Callable[[], Line]) -> FunctionType:
        stub = self.namespace[name] = FunctionType(_stub.__code__, self.namespace, name)
        stub.__kwdefaults__ = {"compiled": partial(self._compiled, name)}
        self._unwritten[name] = write
        return stub

    def compile_all(self, resumes: bool = False) -> None:
        """The places to go on from after a pause are many, and few are ever reached."""
        while names := [name for name in list(self._unwritten) if resumes or not name.startswith("resume")]:
            for name in names:
                self._compiled(name)

    def _compiled(self, name: str) -> FunctionType:
        """The stub itself takes on the new code, since tables and frames already refer to it."""
        function: FunctionType = self.namespace[name]
        with self.lock:
            if name in self._unwritten:
                lines = list(flattened([self._unwritten[name]()]))
                source = [f"{' ' * depth}{line.text}{':' * (line.body is not None)}" for line, depth in lines]
                constants = compile("\n".join(source), FILE_NAME, "exec").co_consts
                code = next(each for each in constants if isinstance(each, CodeType))
                first = len(self.origins) + 1
                self.origins += [line.origin for line, _ in lines]
                self.source += source
                function.__code__ = code.replace(co_firstlineno=first)  # last, as another thread may run it at once
                del self._unwritten[name]
        return function
