"""What each named operation of the tree does.

Each function takes the state, then what the operation is `about` if anything, and then its parts. The first part of one
that acts is the event that causes it. Values are integers, with 0 for none, or tuples of them.

The caller pays for one scan of each list among the parts. `metering.py` says how an operation pays for any more.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import filterfalse, repeat
from typing import Any

from ..language import limits
from ..language.definitions import Action
from ..lowering.requirements import Requirement
from ..packs.book import Ability, Invariant
from . import (
    asking,
    beginnings,
    borrowing,
    cards,
    counters,
    effects,
    explaining,
    instances,
    journal,
    options,
    proposals,
    redirecting,
    settling,
    switching,
    tolls,
    triggers,
    watching,
)
from .entries import Finished
from .errors import RuleError
from .journal import noted, sighting
from .layout import ABILITY, ACTION_ID, CANCELLED, EVERYBODY, PARENT, PLAY, TRIGGER, WAIT, position_of
from .metering import RECORD, SHORT, hashed, spend, walk
from .notes import Began, Lacked, Modified, Refused, Used
from .state import State

Items = tuple[int, ...]


def limited(items: Items) -> Items:
    """The same list, if a pack may hold it."""
    if len(items) > limits.LIST:
        raise RuleError(f"A list grew past {limits.LIST:,} items.")
    return items


def _divided(s: State, number: int, by: int) -> int:
    if not by:
        raise RuleError("A number was divided by 0.")
    return number // by


def _without(s: State, items: Items, gone: Items) -> Items:
    if not (items and gone):
        return items
    if len(items) + len(gone) > SHORT:
        hashed(s, items + gone)
    return (*filterfalse({*gone}.__contains__, items),)


def _past(s: State, action: Action) -> Items:
    walk(s, s.events)
    index = action.index
    return tuple([at for at, event in enumerate(s.events) if event[ACTION_ID] == index and not event[CANCELLED]])


def _set_turn(s: State, cause: int, player: int) -> None:
    s.changes += s.turn != player
    s.turn = player


def _finish(s: State, cause: int, winners: Items) -> Any:
    s.winners, roles = tuple(sorted(set(winners))), s.program.first[s.program.book.symbols.zones["role"]]
    for card in (card for player in s.seats for card in s.zones[roles + player]):
        s.known[card] = EVERYBODY
    journal.write(s, Finished(None, s.winners))
    return WAIT


def _append(s: State, action: int, cause: int, fields: tuple[Any, ...]) -> int:
    spend(s, RECORD)
    s.events.append((action, cause, 0, 0, *fields))
    return len(s.events) - 1


def _record(s: State, action: Action, cause: int, *fields: Any) -> int:
    if s.notes is not None and not action.built_in:
        spend(s, RECORD + len(fields))
        parts = (noted(s, each.type, value) for each, value in zip(action.parts.values(), fields, strict=False))
        s.notes.append(Began(action, tuple(parts)))
    return _append(s, action.index, cause, fields)


def _count_use(s: State, cause: int, *tally: int) -> None:
    s.uses[tally] = s.uses.get(tally, 0) + 1


def _required(s: State, requirement: Requirement, holds: Any, target: int) -> Any:
    if s.notes is not None and not holds:
        spend(s, 1)
        s.notes.append(Refused(requirement, target))
    return holds


def _needed(s: State, action: Action, holds: Any, *parts: Any) -> Any:
    if s.notes is not None and not holds:
        spend(s, RECORD + len(parts))
        s.notes.append(Lacked(action, tuple(map(noted, repeat(s), (each.type for each in action.parameters), parts))))
    return holds


def _used(s: State, ability: Ability, player: int, card: int) -> None:
    if s.fired is not None:
        s.fired.add(ability.index)
    if s.notes is not None:
        s.notes.append(Used(ability, player, sighting(s, card)))


def _modified(s: State, ability: Ability, after: Any, before: Any, card: int) -> Any:
    if s.fired is not None:
        s.fired.add(ability.index)
    if s.notes is not None and ability.about:
        spend(s, RECORD)
        values = (noted(s, ability.about.gives, each) for each in (before, after))
        s.notes.append(Modified(ability, sighting(s, card), *values))
    return after


def _broken(s: State, invariant: Invariant) -> None:
    raise RuleError(f"The invariant `{invariant.id}` does not hold. {invariant.text}".strip(), invariant=invariant.id)


OPERATIONS: dict[str, Callable[..., Any]] = {
    # Numbers and truths
    "plus": lambda s, one, other: counters.bounded_sum(one + other),
    "minus": lambda s, one, other: counters.bounded_sum(one - other),
    "times": lambda s, one, other: counters.bounded(one * other),
    "divided": _divided,
    "at_least": lambda s, number, bound: max(number, bound),
    "at_most": lambda s, number, bound: min(number, bound),
    "same": lambda s, one, other: one == other,
    "less": lambda s, one, other: one < other,
    "more": lambda s, one, other: one > other,
    "no_less": lambda s, one, other: one >= other,
    "no_more": lambda s, one, other: one <= other,
    "any": lambda s, value: bool(value),
    "no": lambda s, value: not value,
    # Lists
    "list": lambda s, *items: (*filter(None, items),),
    "numbers": lambda s, *items: items,
    "among": lambda s, item, items: item in items,
    "count": lambda s, items: len(items),
    "first": lambda s, items: items[0] if items else 0,
    "last": lambda s, items: items[-1] if items else 0,
    "item": lambda s, number, items: items[number - 1] if 0 < number <= len(items) else 0,
    "top": lambda s, number, items: items[: max(0, number)],
    "slice": lambda s, items, start, end: items[start:end],
    "rest": lambda s, items: items[1:],
    "reversed": lambda s, items: items[::-1],
    "distinct": lambda s, items: tuple(dict.fromkeys(hashed(s, items))),
    "joined": lambda s, first, second: limited(first + second),
    "without": _without,
    "sum": lambda s, numbers: counters.bounded_sum(sum(numbers)),
    "min": lambda s, numbers: min(hashed(s, numbers) or (0,)),
    "max": lambda s, numbers: max(hashed(s, numbers) or (0,)),
    "random": cards.pick,
    # Players
    "turn": lambda s: s.turn,
    "set_turn": _set_turn,
    "players": lambda s, start: s.circles[start or s.turn],
    "others": lambda s, player: s.others[player],
    "everyone": lambda s, start: s.seatings[start or s.turn],
    "seats": lambda s, one, other, ring: instances.steps(one, other, ring),
    "leave": instances.leave,
    "enter": instances.enter,
    "swap_seats": instances.swap_seats,
    "finish": _finish,
    # Cards and zones
    "zone": lambda s, zone, owner: s.program.first[zone] + owner,
    "contents": lambda s, location: s.zones[location],
    "lies_in": lambda s, card, location: s.locations[card] == location,
    "name": lambda s, card: s.names[card],
    "names": lambda s, handles: (*map(s.names.__getitem__, hashed(s, handles)),),
    "named_among": lambda s, name, handles: any(s.names[card] == name for card in walk(s, handles)),
    "printed": lambda s, printed, name: printed.values[name],
    "rank": lambda s, card: s.faces[card].rank,
    "printed_suit": lambda s, card: s.faces[card].suit,
    "holder": lambda s, card: s.program.owners[s.locations[card]],
    "place": lambda s, card: s.locations[card],
    "position": lambda s, card: s.zones[s.locations[card]].index(card) + 1 if card else 0,
    "revealed": lambda s, handles: tuple([card for card in hashed(s, handles) if s.known[card] == EVERYBODY]),
    "move": cards.move,
    "bury": lambda s, cause, handles, to: cards.move(s, cause, handles, to, under=True),
    "deal": cards.deal,
    "refill": cards.refill,
    "shuffle": cards.shuffle,
    "reveal": cards.reveal,
    "random_card": cards.pick_card,
    "show": lambda s, cause, card: s.known.__setitem__(card, EVERYBODY),
    "mix_twins": lambda s, cause, card: cards.confuse_twins(s, card, EVERYBODY, (card,)),
    # Counters
    "counter": lambda s, counter, player: s.counters[s.program.first[counter] + player] or counter.type.empty,
    "mark": lambda s, counter, card: s.marks.get(card, {}).get(counter, counter.type.empty),
    "set_counter": counters.set_counter,
    "set_mark": counters.set_mark,
    # Events
    "record": _record,
    "record_play": lambda s, cause, *fields: _append(s, PLAY, cause, fields),
    "record_trigger": lambda s, cause, *fields: _append(s, TRIGGER, cause, fields),
    "field": lambda s, field, event: s.events[event][position_of(field)] or field.type.empty,
    "set_field": lambda s, field, cause, event, value: triggers.put(s, event, position_of(field), value),
    "parent": lambda s, event: s.events[event][PARENT],
    "play_behind": journal.play_behind,
    "play_under_way": lambda s: s.play,
    "set_play": lambda s, cause, play: setattr(s, "play", play),
    "effect_name": lambda s, play: play and s.program.holders[s.events[play][ABILITY]],
    "ability_of": lambda s, play: s.events[play][ABILITY],
    "is_played": lambda s, ability: s.program.played[ability],
    "is_never_played": lambda s, card: s.names[card] not in s.program.played_names,
    "past": _past,
    "narrate": journal.narrate,
    "tell_play": journal.tell_play,
    # Explanations
    "is_explaining": explaining.is_explaining,
    "journal_length": explaining.journal_length,
    "single_out": explaining.single_out,
    "tell_field": explaining.field_set,
    "tell_counter": explaining.counter_set,
    "tell_replaced": explaining.replaced,
    "tell_grant": explaining.granted,
    "tell_value": explaining.value_read,
    "tell_forbidden": explaining.forbidden,
    "tell_offer": explaining.offered,
    # Hooks
    "modify": triggers.modify,
    "forbidden": triggers.forbidden,
    "any_applies": triggers.any_applies,
    "intercept": triggers.intercept,
    "intercept_passed_on": redirecting.intercept,
    "fire": triggers.fire,
    "enqueue": settling.enqueue,
    "is_own_doing": triggers.is_own_doing,
    "settle": settling.settle,
    "react": settling.react,
    "grant": instances.grant,
    "expire": instances.expire,
    "active": switching.active,
    "layer": lambda s, card: s.program.layers[s.names[card]],
    # Looking back
    "note_beginning": beginnings.note_beginning,
    "read_back": beginnings.read_back,
    "was_live": beginnings.was_live,
    "intercept_with_leavers": triggers.intercept_with_leavers,
    "fire_with_leavers": triggers.fire_with_leavers,
    "enqueue_with_leavers": settling.enqueue_with_leavers,
    # Further costs
    "tolls_on": lambda s, event, player, *play: tolls.owed(s, event, player, play),
    "can_pay_tolls": tolls.can_pay,
    "pay_toll": tolls.pay,
    "is_converted": tolls.is_converted,
    # Temporary abilities
    "set_up": effects.set_up,
    "end_effect": effects.end,
    "effect_card": lambda s, key: s.effects[key].card,
    "effect_source": lambda s, key: s.effects[key].name,
    "effect_start": lambda s, key: s.effects[key].start,
    "recall": lambda s, key, at: s.effects[key].memory[at],
    "effects": effects.shown_for,
    # Borrowed effects
    "perform": borrowing.perform,
    "aims": borrowing.aims,
    "repeat_play": borrowing.repeat_play,
    "repeat_aims": borrowing.repeat_aims,
    "order": borrowing.order,
    "order_aims": borrowing.order_aims,
    "decider": borrowing.decider,
    "is_ordered": lambda s, event: bool(proposals.terms_of(s, event).boss),
    "borrowed_name": lambda s, event: proposals.terms_of(s, event).name,
    # Proposals
    "played_card": lambda s, play: proposals.card_of(s, play[1]),
    "played_name": lambda s, play: play[3] if len(play) > 3 else s.program.holders[play[0]],
    "proposed_ability": lambda s, play: play[0],
    "aimed_at": proposals.aimed_at,
    "proposed_target": proposals.target_of,
    "proposed_targets": proposals.targets_of,
    "proposed_target_card": lambda s, event, you, play: play[2] * s.program.abilities[play[0]].aims_at_cards,
    "proposed_paid": lambda s, event, you, play: (play[4] if len(play) > 3 else ()) or (),
    "proposed_hostile": lambda s, event, you, play: s.program.book.abilities[play[0]].hostile,
    "is_paid": proposals.is_paid,
    "permitted": proposals.permitted,
    "proposing": proposals.proposing,
    "may_add": proposals.may_add,
    "widened": lambda s, window, event, you, plays: proposals.widened(
        s, event, you, proposals.candidates_in(s, window, you), plays
    ),
    "may_have_extras": proposals.may_have_extras,
    "owed_extra": proposals.owed_extra,
    "add_extra": asking.add_extra,
    # Options and decisions
    "seal": asking.seal,
    "unseal": asking.unseal,
    "offer": asking.offer,
    "choose": asking.choose,
    "routine": lambda s, routine: s.program.runner.function(routine),
    "no_plays": lambda s: [],
    "list_play": lambda s, found, play: found.append(play),
    "list_as": options.list_as,
    "list_as_others": options.list_as_others,
    "list_in_play": options.list_in_play,
    "yields_to_twin": proposals.yields_to_twin,
    "is_listed": options.is_listed,
    "is_listed_alike": options.is_listed_alike,
    "payable": lambda s, card, *pools: options.payable(s, pools, (card,)),
    "playable": borrowing.playable,
    "uses": lambda s, *tally: s.uses.get(tally, 0),
    "count_use": _count_use,
    # For traces and audits
    "required": _required,
    "needed": _needed,
    "used": _used,
    "modified": _modified,
    "broken": _broken,
    # For an engine that watches abilities
    "watch_test": watching.tested,
    "watch_modifier": watching.modified,
    "may_forbid": watching.may_forbid,
    "will_pay": watching.will_pay,
    "may_run": watching.may_run,
    "has_run": watching.has_run,
}
