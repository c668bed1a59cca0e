"""Keeps how things stood as an event began, so that the abilities which answer it can look back."""

from __future__ import annotations

from typing import Any

from ..lowering.routines import Hook, Watchers
from ..packs.book import Ability
from .layout import ACTION_ID, FIRST_PART
from .metering import CALL, RECORD, hashed, pay_for_copy, scan, spend, walk
from .program import Function, Instance
from .state import Beginning, State

LEFT = 0  # as the mask of an instance: it is no longer live, and still answers the event that took it away


def note_beginning(s: State, watchers: Watchers, event: int) -> None:
    """It costs nothing while no ability that would look back is live."""
    watching = [s.program.abilities[index] for hook in watchers.hooks for index, *_ in walk(s, s.live[hook])]
    needs_table = watchers.is_always_kept or any(each.reads_the_beginning for each in watching)
    if not (needs_table or any(each.may_have_left for each in watching)):
        return
    table = None
    if needs_table:
        pay_for_copy(s)
        table = s.copy()
        table.beginnings = table.journal = table.outline = table.question = None
    spend(s, RECORD)
    s.beginnings = hashed(s, s.beginnings or {}) | {event: Beginning(scan(s, s.live)[:], table)}


def read_back(s: State, event: int, reader: Function, arguments: tuple[Any, ...]) -> Any:
    """Calls the reader on the table as it was when that event began, or as it is if that was not kept."""
    beginning = s.beginnings.get(event) if s.beginnings else None
    spend(s, CALL)
    if beginning is None or beginning.table is None:
        return reader(s, *arguments)
    pay_for_copy(s)
    then = beginning.table.copy()
    then.faces, then.names, then.copies = s.faces, s.names, s.copies  # a sample has other faces than the game had
    then.program, then.notes, then.fired, then.steps = s.program, s.notes, s.fired, s.steps
    then.events, then.beginnings = s.events, s.beginnings
    then.watcher = s.watcher
    try:
        return reader(then, *arguments)
    finally:
        s.steps = then.steps


def _live_at_first(s: State, event: int, hook: int) -> list[Instance]:
    beginning = s.beginnings.get(event) if s.beginnings else None
    return walk(s, beginning.live[hook]) if beginning else []


def was_live(s: State, ability: Ability, event: int, holder: int, card: int) -> bool:
    """Whether he had that card's ability when the event began."""
    instances = _live_at_first(s, event, s.program.abilities[ability.index].hook)
    return any(each[:3] == (ability.index, holder, card) for each in instances)


def leavers(s: State, hook: Hook, event: int) -> list[Instance]:
    """Gives the abilities that this event has taken away, with their card or their holder, and that still answer it."""
    found = []
    for instance in _live_at_first(s, event, hook.index):
        index, holder, card, _ = instance
        code = s.program.abilities[index]
        if not code.may_have_left or instance in scan(s, s.live[hook.index]):
            continue
        if s.names[card] != code.ability.holder.index:  # a sample has made another card of it
            continue
        is_his_exit = code.ability.sees_holders_exit and s.events[event][FIRST_PART] == holder
        is_its_exit = code.ability.sees_own_exit and card in _cards_of(s, event)
        if (is_his_exit or is_its_exit) and not _answers_elsewhere(s, hook, event, instance):
            found.append((index, holder, card, LEFT))
    return found


def _cards_of(s: State, event: int) -> list[int]:
    record = s.events[event]
    return [record[at] for at in s.program.card_parts[record[ACTION_ID]]]


def _answers_elsewhere(s: State, hook: Hook, event: int, instance: Instance) -> bool:
    """A card that went from one player to another answers once, and for its new holder if it can."""
    index, _, card, _ = instance
    for other_index, holder, other_card, _ in walk(s, s.live[hook.index]):
        if (other_index, other_card) == (index, card):
            spend(s, CALL)
            if s.program.abilities[index].test(s, event, holder, card) is not None:
                return True
    return False
