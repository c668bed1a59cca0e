"""Every name that generated code can reach, and the small helpers among them."""

from __future__ import annotations

from collections.abc import Awaitable, Iterable
from itertools import chain
from typing import Any

from ..language import limits
from ..language.resumable import WAIT
from ..language.typed import ACTION_ID, CANCELLED
from . import cards, instances, journal, options, settling, triggers
from .errors import RuleError
from .state import EVERYBODY, State

Items = tuple[int, ...]


def bounded(number: int) -> int:
    if abs(number) > limits.NUMBER:
        raise RuleError(f"A number grew past {limits.NUMBER:,}.")
    return number


def divide(number: int, by: int) -> int:
    if not by:
        raise RuleError("A number was divided by 0.")
    return number // by


def _short(items: Items) -> Items:
    if len(items) > limits.LIST:
        raise RuleError(f"A list grew past {limits.LIST:,} items.")
    return items


def joined(first: Items, second: Items) -> Items:
    return _short(first + second)


def flattened(lists: Iterable[Items]) -> Items:
    return _short(tuple(chain.from_iterable(lists)))


def without(items: Items, unwanted: Items) -> Items:
    dropped = set(unwanted)
    return tuple([each for each in items if each not in dropped])


def present(*items: int) -> Items:
    return tuple(filter(None, items)) if 0 in items else items


def item(position: int, items: Items) -> int:
    return items[position - 1] if 0 < position <= len(items) else 0


def charged(s: State, items: Items) -> Items:
    s.steps -= len(items)
    if s.steps < 0:
        cards.overrun()
    return items


def names_of(s: State, handles: Items) -> Items:
    return tuple(map(s.names.__getitem__, handles)) if handles else ()


def seating(s: State, start: int) -> Items:
    at = s.seats.index(start) if start else 0
    return s.seats[at:] + s.seats[:at] if at else s.seats


def recorded(s: State, action: int) -> Items:
    s.steps -= len(s.events) // 16
    return tuple([at for at, event in enumerate(s.events) if event[ACTION_ID] == action and not event[CANCELLED]])


def _storable(value: Any) -> Any:
    return value if isinstance(value, tuple) else bounded(value)


def count(s: State, cause: int, index: int, value: Any) -> None:
    """A counter that holds an empty list holds 0."""
    before, value = s.counters[index], value or 0
    if before != value and index not in s.program.nobodys_counters:
        s.counters[index] = _storable(value)
        s.changes += 1
        if s.log and (counter := s.program.counters[index]).visible:
            noted = (journal.noted(s, counter.type, each) for each in (before, value))
            journal.write(s, cause, "count", index, None, *noted)


def mark(s: State, cause: int, card: int, index: int, value: Any) -> None:
    before, value = s.marks.get((card, index), 0), value or 0
    if card and before != value:
        if value:
            s.marks[card, index] = _storable(value)
        else:
            del s.marks[card, index]
        s.changes += 1
        if s.log and s.program.counters[index].visible:
            noted = (journal.noted(s, s.program.counters[index].type, each) for each in (before, value))
            journal.write(s, cause, "count", index, journal.sighting(s, card), *noted)


def pass_turn(s: State, player: int) -> None:
    s.turn = player
    s.changes += 1


def finish(s: State, winners: Items) -> Awaitable[int]:
    s.winners = tuple(sorted(set(winners)))
    for card in (card for player in s.seats for card in s.zones[s.program.role + player]):
        s.known[card] = EVERYBODY
    if s.log:
        journal.write(s, 0, "finish", s.winners)
    return WAIT


def broken(s: State, index: int) -> None:
    invariant = s.program.book.invariants[index]
    raise RuleError(f"The invariant `{invariant.id}` does not hold. {invariant.text}".strip(), invariant=invariant.id)


_FUNCTIONS = (
    bool, len, map, max, min, range, sum, tuple,
    bounded, divide, joined, flattened, without, present, item, charged, names_of, seating, recorded,
    count, mark, pass_turn, finish, broken,
    cards.move, cards.shift, cards.deal, cards.shuffle, cards.reveal, cards.confuse_twins,
    cards.pick, cards.pick_card, cards.overrun,
    instances.swap_seats,
    instances.leave, instances.enter, instances.grant, instances.expire, instances.active, instances.steps,
    journal.declare, journal.narrate, journal.play_behind,
    options.offer, options.choose, options.payable, options.playable, options.aims, triggers.perform,
    triggers.put, triggers.intercept, triggers.fire, triggers.enqueue, triggers.open_share,
    settling.settle, settling.react,
)  # fmt: skip
RUNTIME: dict[str, Any] = {function.__name__: function for function in _FUNCTIONS}
