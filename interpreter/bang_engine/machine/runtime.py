"""Every name that generated code can reach, and the small helpers among them."""

from __future__ import annotations

from itertools import filterfalse
from typing import Any

from ..compiler.layout import EVERYBODY, WAIT
from ..language import limits
from ..language.typed import ACTION_ID, CANCELLED
from . import asking, cards, counters, instances, journal, options, settling, triggers
from .errors import RuleError
from .state import State

Items = tuple[int, ...]


def divide(number: int, by: int) -> int:
    if not by:
        raise RuleError("A number was divided by 0.")
    return number // by


def limited(items: Items) -> Items:
    if len(items) > limits.LIST:
        raise RuleError(f"A list grew past {limits.LIST:,} items.")
    return items


def joined(first: Items, second: Items) -> Items:
    return limited(first + second) if first and second else first or second


def without(items: Items, unwanted: Items) -> Items:
    if not items or not unwanted:
        return items
    return (*filterfalse({*unwanted}.__contains__, items),)


def present(*items: int) -> Items:
    return (*filter(None, items),)


def marked_total(s: State, counter: int, zones: frozenset[int]) -> int:
    total, places = 0, s.places
    for card, marks in s.marks.items():
        if counter in marks and places[card] in zones:
            total += marks[counter]
    return total


def names_of(s: State, handles: Items) -> Items:
    return (*map(s.names.__getitem__, handles),) if handles else ()


def recorded(s: State, action: int) -> Items:
    s.steps -= len(s.events) // 16
    return tuple([at for at, event in enumerate(s.events) if event[ACTION_ID] == action and not event[CANCELLED]])


def pass_turn(s: State, player: int) -> None:
    s.turn = player
    s.changes += 1


def finish(s: State, winners: Items) -> Any:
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
    bool, iter, len, max, min, sum, tuple,
    divide, limited, joined, without, present, marked_total, names_of, recorded, pass_turn, finish, broken,
    counters.bounded, counters.count, counters.mark,
    cards.move, cards.shift, cards.deal, cards.shuffle, cards.reveal, cards.confuse_twins,
    cards.pick, cards.pick_card, cards.overrun,
    instances.leave, instances.enter, instances.swap_seats, instances.steps,
    instances.grant, instances.expire, instances.active,
    journal.declare, journal.narrate, journal.play_behind,
    asking.offer, asking.choose,
    options.payable, options.playable, options.aims, options.aimed_at, options.is_listed_alike,
    options.permitted, options.yields_to_twin, options.as_other_cards,
    triggers.put, triggers.trigger, triggers.replace, triggers.intercept, triggers.fire, triggers.perform,
    settling.queue, settling.settle, settling.react,
)  # fmt: skip
RUNTIME: dict[str, Any] = {function.__name__: function for function in _FUNCTIONS}
RUNTIME |= {"once": dict.fromkeys, "bits": [1 << player for player in range(limits.SEATS + 1)]}
