"""Sets counters. One that holds an empty list holds 0."""

from __future__ import annotations

from typing import Any

from ..language import limits
from . import journal
from .errors import RuleError
from .state import State

_LOWEST, _HIGHEST = -limits.NUMBER, limits.NUMBER


def bounded(number: int) -> int:
    if not _LOWEST <= number <= _HIGHEST:
        raise RuleError(f"A number grew past {limits.NUMBER:,}.")
    return number


def count(s: State, cause: int, index: int, value: Any) -> None:
    before, value = s.counters[index], value or 0
    if before != value and index not in s.program.nobodys_counters:
        s.counters[index] = value if type(value) is tuple or _LOWEST <= value <= _HIGHEST else bounded(value)
        s.changes += 1
        if s.log:
            _note(s, cause, index, 0, before, value)


def mark(s: State, cause: int, card: int, index: int, value: Any) -> None:
    before, value = s.marks[card].get(index, 0) if card in s.marks else 0, value or 0
    if card and before != value:
        set_marks(s, card, {index: value if type(value) is tuple else bounded(value)})
        s.changes += 1
        if s.log:
            _note(s, cause, index, card, before, value)


def set_marks(s: State, card: int, values: dict[int, Any]) -> None:
    marks = s.marks.pop(card, {}) | values
    if 0 in marks.values():
        marks = {index: value for index, value in marks.items() if value}
    if marks:
        s.marks[card] = marks


def _note(s: State, cause: int, index: int, card: int, before: Any, after: Any) -> None:
    if (counter := s.program.counters[index]).visible:
        values = journal.noted(s, counter.type, before), journal.noted(s, counter.type, after)
        journal.write(s, cause, "count", index, journal.sighting(s, card), *values)
