"""Runs the abilities that answer an event."""

from __future__ import annotations

from collections.abc import Awaitable
from typing import Any

from ..language.resumable import NO_RESULT, WAIT, resumable  # noqa: F401 - resumable routines name WAIT
from ..language.typed import ACTION_ID, CANCELLED, EVENT_HEAD, PARENT
from .options import ask, offer, performances, plays_of, stand_in_phase
from .state import ABILITY, ACTOR, AFFECT, PLAY, Instance, State


def put(s: State, event: int, position: int, value: Any) -> None:
    if event:
        fields = list(s.events[event])
        fields[position] = value
        s.events[event] = tuple(fields)


@resumable
async def open_share(s: State, play: int, player: int) -> int:
    """One target's share of a play, as an event that others can pass on or cancel. Gives 0 if they cancel it."""
    share = len(s.events)
    s.events.append((AFFECT, play, 0, 0, player))
    if s.live[s.program.before_affect]:
        await intercept(s, s.program.before_affect, share)
    while s.program.windows[AFFECT].is_open and not s.events[share][CANCELLED]:
        used = await offer(s, share, s.events[share][EVENT_HEAD], True)
        if not used:
            break
    return 0 if s.events[share][CANCELLED] else share


def trigger(s: State, event: int, you: int, instance: Instance) -> Awaitable[int]:
    """Runs an ability whose moment has come, asking first if there is anything to decide. Says whether it ran."""
    index, _, card = instance
    ability = s.program.abilities[index]
    if ability.is_plain:
        return ability.run(s, event, you, card, ability.name, 0, ())
    plays = plays_of(s, event, you, instance)
    if not ability.chosen:
        return ability.run(s, event, you, card, ability.name, 0, ()) if plays else NO_RESULT
    if not s.present >> you & 1 or not (plays or (ability.could and not s.unattended)):
        return NO_RESULT
    return ask(s, you, -index - 1, event, None, plays, plays_of, (event, you, instance), ability.optional)


def perform(s: State, cause: int, name: int, player: int, card: int, target: int) -> Awaitable[int]:
    if not s.present >> player & 1:
        return NO_RESULT
    arguments = stand_in_phase(s, cause, player), player, name, card, target
    plays = performances(s, *arguments)
    if len(plays) == 1 and (target or not plays[0][3]):
        ability = s.program.abilities[int(plays[0][0])]
        return ability.run(s, arguments[0], player, *plays[0][1:], ())
    return (
        ask(s, player, -plays[0][0] - 1, arguments[0], None, plays, performances, arguments, False)
        if plays
        else NO_RESULT
    )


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
