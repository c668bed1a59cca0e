"""Writes down what happens, each fact with who saw it. A card is noted by its face, never by its handle."""

from __future__ import annotations

from typing import Any, TypeAlias

from ..compiler.layout import ABILITY, ACTOR, CARD, EVERYBODY, NAME, PLAY, TARGET, TARGET_CARD, TARGETS
from ..language import types as t
from ..language.typed import ACTION_ID, PARENT
from .state import Chain, Face, State

Sighting: TypeAlias = tuple[Face, int]  # a face, and the mask of those who saw it
Cause: TypeAlias = "tuple[int, int, int] | None"  # the name of a card or rule, its player, and who knows that
START: Chain = (None, None, 0)


def play_behind(s: State, event: int) -> int:
    """The play or ability that an event comes from, or 0."""
    events = s.events
    while events[event][ACTION_ID] > PLAY:
        event = events[event][PARENT]
    return event


def cause_of(s: State, event: int) -> Cause:
    record = s.events[play_behind(s, event)]
    if not record[ACTION_ID]:
        return None
    is_secret = record[ACTION_ID] != PLAY and record[CARD]  # such as the ability of a hidden role
    return record[NAME], record[ACTOR], s.known[record[CARD]] if is_secret else EVERYBODY


def write(s: State, cause: int, kind: str, *facts: Any) -> None:
    assert s.log
    s.log = (kind, cause_of(s, cause), *facts), s.log, s.log[2] + 1


def sighting(s: State, card: int) -> Sighting | None:
    return (s.faces[card], s.known[card]) if card else None


def noted(s: State, kind: t.Type | None, value: Any) -> Any:
    if kind == t.CARD:
        return sighting(s, value)
    if kind and kind.item:
        return tuple(noted(s, kind.item, each) for each in value or ())
    return value


def narrate(s: State, cause: int, index: int, key: str, fields: tuple[Any, ...]) -> None:
    """An action's `announce` or `tell`; the last of its fields is its result."""
    action = s.program.actions[index]
    kinds = (*(each.type for each in action.parameters), action.gives)
    write(
        s, cause, "action", index, key, tuple(noted(s, kind, value) for kind, value in zip(kinds, fields, strict=True))
    )


def declare(s: State, play: int) -> None:
    record = s.events[play]
    facts = record[ABILITY], record[ACTOR], sighting(s, record[CARD]), record[NAME]
    aim = record[TARGET] if s.program.book.abilities[record[ABILITY]].target else 0
    write(s, record[PARENT], "play", *facts, aim, sighting(s, record[TARGET_CARD]), record[TARGETS])
