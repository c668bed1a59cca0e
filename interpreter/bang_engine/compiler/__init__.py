"""From lowered routines to Python functions, which give the interpreter's results faster.

The code is made only of our own templates, made-up names and integers: no text of a pack can reach it.
"""

from __future__ import annotations

from functools import partial

from ..language import tree as d
from ..lowering.liveness import live_after
from ..lowering.routines import Routine
from .code import Line, flattened
from .pauses import Pause, pauses_in, with_indexed_loops
from .simplifying import simplified, without_unread_locals
from .statements import Function
from .unit import Unit, call_of
from .work import work_of_compiling


class Compiler(Unit):
    def prepared(self, routine: Routine) -> d.Block:
        body = simplified(self, routine.body)
        return with_indexed_loops(without_unread_locals(self, body, live_after(body)))

    def written(self, name: str, routine: Routine) -> Line:
        body, resumes = self.body(routine), dict[int, tuple[str, Pause]]()
        for pause in pauses_in(body, Function(self, routine).field_slots):
            resumes[id(pause.statement)] = (resume := self.module.new_name("resume")), pause
            self.module.define(resume, partial(self._resume, resume, routine, pause, resumes))
        f = Function(self, routine, resumes)
        f.block(body)
        return Line(f"def {call_of(name, *routine.parameters)}", f.origin, f.paid_lines())

    def _resume(self, name: str, routine: Routine, pause: Pause, resumes: dict[int, tuple[str, Pause]]) -> Line:
        f = Function(self, routine, resumes)
        f.line(f"_, {', '.join(pause.kept)} = frame")
        f.block(pause.rest())
        f.work += work_of_compiling(len(list(flattened(f.lines))))
        return Line(f"def {call_of(name, 'frame', pause.statement.slot or '_')}", f.origin, f.paid_lines())
