"""Runs a play or a triggered ability, and the abilities that answer an event."""

from __future__ import annotations

from collections.abc import Awaitable
from typing import TYPE_CHECKING, Any

from ..language.resumable import NO_RESULT, WAIT, resumable  # noqa: F401 - resumable routines name WAIT
from ..language.typed import ACTION_ID, CANCELLED, EVENT_HEAD, PARENT
from .cards import overrun
from .journal import sighting, write
from .options import ask, offer, plays_of
from .state import ABILITY, ACTOR, AFFECT, CARD, EVERYBODY, PLAY, TARGETS, TRIGGER, Cards, Instance, Play, State

if TYPE_CHECKING:
    from .program import Routines


def put(s: State, event: int, position: int, value: Any) -> None:
    if event:
        fields = list(s.events[event])
        fields[position] = value
        s.events[event] = tuple(fields)


def _record(s: State, ability: Routines, event: int, you: int, play: Play, paid: Cards) -> int:
    index, card, name, target = play
    s.steps -= 1
    if s.steps < 0:
        overrun()
    target_card = 0
    if ability.aims_at_cards:
        target_card, target = target, s.program.owners[s.places[target]]
    targets = ability.aims(s, event, you, card) if ability.aims else (target,) if target else ()
    if ability.tally:
        key = ability.tally, you, 0 if ability.shares_tally else card, 0 if ability.per_turn else event
        s.uses[key] = s.uses.get(key, 0) + 1
    kind, origin = PLAY if ability.chosen else TRIGGER, s.places[card]
    s.events.append(
        (kind, event, 0, 0, card, name, you, target, origin, targets, target_card, paid, ability.hostile, you, index)
    )
    if ability.chosen:
        s.known[card] = EVERYBODY
        if s.log:
            write(s, event, "play", index, you, sighting(s, card), name, target, sighting(s, target_card), targets)
    if s.fired is not None:
        s.fired.add(index)
    return len(s.events) - 1


@resumable
async def perform(s: State, event: int, you: int, play: Play, paid: Cards) -> int:
    ability, card, target = s.program.abilities[play[0]], play[1], play[3]
    own = _record(s, ability, event, you, play, paid)
    hooks = s.program.play_hooks if ability.chosen else s.program.no_hooks
    if hooks.check_before:
        hooks.check_before(s, own)
    if ability.fixed_target:
        target = (s.events[own][TARGETS] or (0,))[0]
    if ability.cost:
        await ability.cost(s, own, event, you, card, target)
    stopped = 0
    if s.live[hooks.before]:
        stopped = await intercept(s, hooks.before, own)
    if not stopped:
        if ability.begin:
            await ability.begin(s, own, event, you, card, target)
        if not ability.aimed or (ability.aims_at_cards and not s.events[own][TARGETS]):
            await ability.do(s, own, event, you, card, target)
        else:
            for player in s.events[own][TARGETS]:
                if s.program.affects:
                    await _affect(s, ability, own, player, target)
                else:
                    await ability.do(s, own, event, you, card, target if ability.aims_at_cards else player)
    if ability.finish:
        await ability.finish(s, own, event, you, card, target)
    if not stopped:
        if s.live[hooks.upon]:
            await fire(s, hooks.upon, own)
        if s.live[hooks.after]:
            enqueue(s, hooks.after, own)
        if hooks.check_upon:
            hooks.check_upon(s, own)
    return 1


@resumable
async def _affect(s: State, ability: Routines, play: int, player: int, target: int) -> None:
    """One target's share of a play, as an event that others can cancel or pass on."""
    s.events.append((AFFECT, play, 0, 0, player))
    share, hooks, record = len(s.events) - 1, s.program.affect_hooks, s.events[play]
    if s.live[hooks.before]:
        await intercept(s, hooks.before, share)
    while s.program.windows[AFFECT].is_open and not s.events[share][CANCELLED]:
        used = await offer(s, share, s.events[share][EVENT_HEAD], True)
        if not used:
            break
    if not s.events[share][CANCELLED]:
        target = target if ability.aims_at_cards else s.events[share][EVENT_HEAD]
        await ability.do(s, share, record[PARENT], record[ACTOR], record[CARD], target)
        if s.live[hooks.upon]:
            await fire(s, hooks.upon, share)
        enqueue(s, hooks.after, share)


def trigger(s: State, event: int, you: int, instance: Instance) -> Awaitable[int]:
    """Runs an ability whose moment has come, asking first if there is anything to decide. Says whether it ran."""
    index, _, card = instance
    ability = s.program.abilities[index]
    if ability.is_plain:
        return _run_plainly(s, ability, event, you, card)
    plays = plays_of(s, event, you, instance)
    if not ability.chosen:
        return perform(s, event, you, plays[0], ()) if plays else NO_RESULT
    if not s.present >> you & 1 or not (plays or (ability.could and not s.unattended)):
        return NO_RESULT
    return ask(s, you, -index - 1, event, None, plays, plays_of, (event, you, instance), ability.optional)


@resumable
async def _run_plainly(s: State, ability: Routines, event: int, you: int, card: int) -> int:
    own = _record(s, ability, event, you, (ability.index, card, ability.name, 0), ())
    await ability.do(s, own, event, you, card, 0)
    return 1


def _in_order(s: State, hook: int) -> tuple[Instance, ...]:
    """`before` ahead of `instead`; then by priority, by seat from the turn player, and by definition."""
    instances = s.live[hook]
    return instances if len(instances) == 1 else _sorted(s, instances)


def _sorted(s: State, instances: tuple[Instance, ...]) -> tuple[Instance, ...]:
    abilities = s.program.abilities
    return tuple(sorted(instances, key=lambda each: (abilities[each[0]].rank, seat_from_turn(s, each[1]))))


def seat_from_turn(s: State, player: int) -> int:
    seats = s.seats
    return (seats.index(player) - seats.index(s.turn)) % len(seats) if player and s.turn else 0


def _is_running(s: State, event: int, index: int, you: int) -> bool:
    while event:
        record = s.events[event]
        if record[ACTION_ID] <= PLAY and (record[ABILITY], record[ACTOR]) == (index, you):
            return True
        event = record[PARENT]
    return False


@resumable
async def intercept(s: State, hook: int, event: int) -> int:
    """The `before` and `instead` abilities. Says whether the action was cancelled or replaced."""
    for instance in _in_order(s, hook):
        ability = s.program.abilities[instance[0]]
        you = ability.test(s, event, instance[1], instance[2])
        # A replacement may call the action that it replaces.
        if (
            you is None
            or instance not in s.live[hook]
            or (ability.replaces and _is_running(s, event, instance[0], you))
        ):
            continue
        ran = await trigger(s, event, you, instance)
        if ran and ability.replaces:
            put(s, event, CANCELLED, 1)
        if s.events[event][CANCELLED]:
            return 1
    return 0


@resumable
async def fire(s: State, hook: int, event: int) -> None:
    for instance in _in_order(s, hook):
        you = s.program.abilities[instance[0]].test(s, event, instance[1], instance[2])
        if you is not None and instance in s.live[hook]:
            await trigger(s, event, you, instance)


def enqueue(s: State, hook: int, event: int) -> None:
    abilities = s.program.abilities
    for instance in s.live[hook]:
        index, holder, card = instance
        you = abilities[index].test(s, event, holder, card)
        if you is not None:
            job = abilities[index].priority, 1, seat_from_turn(s, holder) if holder else 0, index, event, you, instance
            s.queue = tuple(sorted(s.queue + (job,))) if s.queue else (job,)
            s.steps -= len(s.queue)
