"""Writes down what happens, each fact with who saw it."""

from __future__ import annotations

from typing import Any

from ..language import types as t
from ..language.definitions import Action
from .entries import Cause, Entry, Narrated, Played, Sighting
from .layout import ABILITY, ACTION_ID, ACTOR, CARD, EVERYBODY, NAME, PARENT, PLAY, TARGET, TARGET_CARD, TARGETS
from .metering import RECORD, SHORT, WALKED_PER_STEP, spend
from .state import State

_SIGHTING = 3  # the steps for noting one item of a list


def play_behind(s: State, event: int) -> int:
    """The use of an ability that an event comes from, or 0."""
    events, depth = s.events, 0
    while events[event][ACTION_ID] > PLAY:
        event = events[event][PARENT]
        depth += 1
    if depth > SHORT:
        spend(s, depth // WALKED_PER_STEP)
    return event


def cause_of(s: State, event: int) -> Cause | None:
    """That same use, as the journal tells it."""
    record = s.events[play_behind(s, event)]
    if not record[ACTION_ID]:
        return None
    is_secret = record[ACTION_ID] != PLAY and record[CARD]  # such as the ability of a hidden role
    return Cause(record[NAME], record[ACTOR], s.known[record[CARD]] if is_secret else EVERYBODY)


def write(s: State, entry: Entry) -> None:
    """Callers first see whether there is a journal, to spare making the entry."""
    if s.journal:
        spend(s, RECORD)
        s.journal = s.journal.plus(entry)
    elif s.outline:
        spend(s, RECORD)
        s.outline = s.outline.plus(entry)


def sighting(s: State, card: int) -> Sighting | None:
    """A card's face, and who knows it now."""
    return Sighting(s.faces[card], s.known[card]) if card else None


def noted(s: State, kind: t.Type | None, value: Any) -> Any:
    """A value that means the same later: a card as a `Sighting`, and a zone as a `Location`."""
    if kind is t.CARD:
        return sighting(s, value)
    if kind and kind.item:
        spend(s, _SIGHTING * len(value or ()))
        return tuple([noted(s, kind.item, each) for each in value or ()])
    return s.program.locations[value] if kind is t.ZONE else value


def narrate(s: State, sentence: tuple[Action, str], cause: int, *fields: Any) -> None:
    """An action's `announce` or `tell`; the last of its fields is its result."""
    if s.journal:
        action, key = sentence
        spend(s, len(fields))
        kinds = (*(each.type for each in action.parameters), action.gives)
        values = tuple([noted(s, kind, value) for kind, value in zip(kinds, fields, strict=True)])
        write(s, Narrated(cause_of(s, cause), action, key, values))


def tell_play(s: State, play: int) -> None:
    """That an ability is played or used."""
    if s.journal or s.outline:
        record = s.events[play]
        ability, card = s.program.book.abilities[record[ABILITY]], sighting(s, record[CARD])
        aim = record[TARGET] if ability.target else 0, sighting(s, record[TARGET_CARD]), record[TARGETS]
        write(s, Played(cause_of(s, record[PARENT]), ability, record[ACTOR], card, record[NAME], *aim))
