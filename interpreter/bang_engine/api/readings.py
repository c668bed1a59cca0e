"""How values came about, put together from a traced program's notes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from ..language.typed import Value
from ..machine.notes import Note
from ..machine.state import State


@dataclass
class Reading:
    value: Value
    arguments: tuple[Any, ...]
    state: State
    result: Any = 0
    modifiers: list[Note] = field(default_factory=list)


def with_readings(notes: Iterable[Note]) -> Iterator[Note | Reading]:
    """The notes, with all those of one value joined into a reading."""
    open_readings: list[Reading] = []
    for note in notes:
        if note.kind == "reading":
            value = list(note.state.program.book.symbols.values.values())[note.subject]
            open_readings.append(Reading(value, note.facts, note.state))
        elif note.kind == "modifier":
            open_readings[-1].modifiers.append(note)
        elif note.kind == "value":
            open_readings[-1].result = note.facts[-1]
            yield open_readings.pop()
        else:
            yield note
