"""The plain interpreter, which defines the language. The compiler is only a faster way to the same results.

A routine is a tree of a few kinds of statement and expression. This file says what each kind does, `operations.py` what
each named operation does, and `lowering/` which routines a card becomes.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from types import FrameType
from typing import Any

from ..language import tree as d
from ..language import types as t
from ..lowering.routines import Lowered, Routine
from ..packs.book import Ability
from .journal import noted
from .layout import WAIT
from .metering import CALL, GLANCES, RECORD, ZONE_SCANS, scan, spend, walk
from .notes import Modified, Reading
from .operations import OPERATIONS, limited
from .program import Function, Origin
from .state import Frame, State

Locals = dict[str, Any]  # never changed in place, since the copies of a game share their frames
_STATEMENT, _EXPRESSION = 2, 2  # what each costs in steps
_COPIED_PER_STEP = 100  # locals, or statements that are left to do


@dataclass(frozen=True)
class _Again(d.Statement):
    """Stands after one pass of a loop. Its body is the rest of that loop, and `break` skips to just past it."""


@dataclass(frozen=True)
class _Passes(d.Statement):
    """The passes of a `for` that are still to come: one for each of its items, from `at` on."""

    slot: str = ""
    items: Sequence[Any] = ()
    at: int = 0


def call(routine: Routine, s: State, *arguments: Any) -> Any:
    """Gives the routine's result, or `WAIT` once it has left a frame to go on from."""
    spend(s, CALL)
    first_note = len(s.notes or ())
    result = _run(s, routine, routine.body, dict(zip(routine.parameters, arguments, strict=True)))
    if s.notes is not None and routine.kind == "value":
        _note_reading(s, routine, arguments, result, first_note)
    return result


def _run(s: State, routine: Routine, todo: d.Block, names: Locals) -> Any:
    """`todo` is all that is left of the routine, so a pause has only to keep it and the locals."""
    while todo:
        statement, todo = todo[0], todo[1:]
        spend(s, _STATEMENT + (len(todo) + len(names)) // _COPIED_PER_STEP)
        value = evaluate(s, statement.parts[0], names) if statement.parts else None
        match statement:
            case d.Evaluate(slot=slot) if value is WAIT:
                s.frames.append((_resume, routine, todo, names, slot))
                return WAIT
            case d.Evaluate(slot=slot):
                names = names | {slot: value}
            case d.Return():
                return value
            case d.If():
                todo = (statement.body if value else statement.otherwise) + todo
            case d.Loop():
                todo = (*statement.body, _Again(statement.place, (), (statement,)), *todo)
            case d.For(slot=slot) if value:
                todo = (_Passes(statement.place, (), statement.body, slot=slot, items=value), *todo)
            case _Passes(slot=slot, items=items, at=at) if at < len(items):
                spend(s, CALL)
                rest = _Passes(statement.place, (), statement.body, slot=slot, items=items, at=at + 1)
                todo = (*statement.body, _Again(statement.place, (), (rest,)), *todo)
                names = names | {slot: items[at]}
            case _Again():
                todo = statement.body + todo
            case d.Break():
                todo = todo[[type(each) for each in walk(s, todo)].index(_Again) + 1 :]
    return 0


def _resume(s: State, frame: Frame, result: Any) -> Any:
    _, routine, todo, names, slot = frame
    return _run(s, routine, todo, names | {slot: result})


def evaluate(s: State, expression: d.Expression, names: Locals) -> Any:
    """Parts are worked out from left to right."""
    s.steps -= _EXPRESSION
    match expression:
        case d.Constant(value=value):
            return value
        case d.Local(slot=slot):
            return names[slot]
        case d.Operation(name=name, about=about):
            parts = [evaluate(s, each, names) for each in expression.parts]
            if name == "call":
                return call(about, s, *parts)
            if name not in GLANCES:
                _pay_for_scans(s, name, parts)
            return OPERATIONS[name](s, *parts) if about is None else OPERATIONS[name](s, about, *parts)
        case d.Logic(operator=operator):
            for part in expression.parts:
                if bool(value := evaluate(s, part, names)) == (operator == "or"):
                    break
            return value
        case d.Branch(parts=(condition, then, otherwise)):
            return evaluate(s, then if evaluate(s, condition, names) else otherwise, names)
        case d.Each(parts=(items, keep, make), slot=slot):
            made: list[int] = []
            for item in evaluate(s, items, names):
                spend(s, 1 + len(names) // _COPIED_PER_STEP)
                if evaluate(s, keep, inner := names | {slot: item}):
                    value = evaluate(s, make, inner)
                    is_kept = value or expression.is_filter or make.type is t.NUMBER
                    made += scan(s, value) if make.type.item else [value] if is_kept else []
            return limited(tuple(made))
    raise AssertionError(expression)


def _pay_for_scans(s: State, operation: str, parts: list[Any]) -> None:
    if operation in ZONE_SCANS:
        spend(s, s.program.layout.shift_steps)
    for part in parts:
        if type(part) is tuple:
            scan(s, part)


def _note_reading(s: State, routine: Routine, arguments: tuple[Any, ...], result: Any, first_note: int) -> None:
    """Values that were read on the way have taken their own modifiers' notes, so those left are this one's."""
    assert s.notes is not None
    value, since = routine.about, walk(s, s.notes[first_note:])
    spend(s, RECORD + len(arguments))
    parts = tuple(noted(s, each.type, given) for each, given in zip(value.parameters, arguments, strict=True))
    reading = Reading(value, parts, noted(s, value.gives, result), [each for each in since if type(each) is Modified])
    s.notes[first_note:] = [*(each for each in since if type(each) is not Modified), reading]


class Interpreter:
    """As a `Runner`."""

    def __init__(self, lowered: Lowered) -> None:
        self.hooks = lowered.hooks

    def function(self, routine: Routine) -> Function:
        return partial(call, routine)

    def concerns_only_holder(self, ability: Ability) -> bool:
        return False

    def origin(self, frame: FrameType, line: int) -> Origin | None:
        names = frame.f_locals
        return (names["statement"].place, names["routine"].name) if frame.f_code is _run.__code__ else None
