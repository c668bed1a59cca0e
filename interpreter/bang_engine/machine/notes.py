"""What a traced program writes down as it runs."""

from __future__ import annotations

from typing import Any, NamedTuple

from .state import State


class Note(NamedTuple):
    """By `kind`, the `subject` and `facts` are:

    - `action`: an action, and its fields.
    - `ability`: an ability that runs or forbids, its holder and its card.
    - `modifier`: the same, with the value before and after.
    - `reading` and `value`: a value, and its arguments; the second also has the answer.
    - `refusal`: an ability, the key of a phrase that says what failed, the text of that test, and the target.
    """

    kind: str
    subject: int
    facts: tuple[Any, ...]
    state: State


def take_note(s: State, kind: str, subject: int, *facts: Any) -> None:
    if s.notes is not None:
        s.notes.append(Note(kind, subject, facts, s))
