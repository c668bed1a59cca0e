"""Sets counters, on the table, a player or a card."""

from __future__ import annotations

from typing import Any

from ..language import limits
from ..language.symbols import Counter
from .entries import Counted
from .errors import RuleError
from .journal import cause_of, noted, sighting, write
from .metering import CALL, SHORT, spend, walk
from .state import State

_LARGEST_SUM = 1 << 62


def bounded(value: Any) -> Any:
    """The same number or list, if a pack may hold it."""
    if type(value) is not tuple and not -limits.NUMBER <= value <= limits.NUMBER:
        raise RuleError(f"A number grew past {limits.NUMBER:,}.")
    return value


def bounded_sum(number: int) -> int:
    """A sum may pass the limit on its way to a result, but not grow so long that adding gets slow."""
    return number if -_LARGEST_SUM < number < _LARGEST_SUM else int(bounded(number))


def set_counter(s: State, counter: Counter, cause: int, player: int, value: Any) -> None:
    """Nobody's share of a player's counter stays 0."""
    cell, value = s.program.first[counter] + player, value or 0
    if (before := s.counters[cell]) != value and (player or counter.per == "table"):
        s.counters[cell] = value if type(value) is int and 0 <= value <= limits.NUMBER else bounded(value)
        s.changes += 1
        if s.journal:
            _tell(s, cause, counter, player, 0, before, value)


def set_mark(s: State, counter: Counter, cause: int, card: int, value: Any) -> None:
    """The same for a counter on a card."""
    before, value = s.marks[card].get(counter, 0) if card in s.marks else 0, value or 0
    if card and before != value:
        put_marks(s, card, {counter: bounded(value)})
        s.changes += 1
        if s.journal:
            _tell(s, cause, counter, 0, card, before, value)


def put_marks(s: State, card: int, values: dict[Counter, Any]) -> None:
    """Without a word in the journal. Those at 0 are not kept."""
    marks = s.marks.pop(card, {}) | values
    if len(marks) > SHORT:
        walk(s, marks)
    if 0 in marks.values():
        marks = {counter: value for counter, value in marks.items() if value}
    if marks:
        s.marks[card] = marks


def _tell(s: State, cause: int, counter: Counter, player: int, card: int, before: Any, after: Any) -> None:
    if counter.visible:
        spend(s, CALL)
        values = noted(s, counter.type, before), noted(s, counter.type, after)
        write(s, Counted(cause_of(s, cause), (counter, player), sighting(s, card), *values))
