"""Drains the queue of `after` abilities, with the `whenever` abilities in between."""

from __future__ import annotations

from collections.abc import Awaitable

from ..language.resumable import NO_RESULT, WAIT, resumable  # noqa: F401 - resumable routines name WAIT
from .journal import play_behind
from .state import Instance, Job, State
from .triggers import seat_from_turn, trigger


def settle(s: State, cause: int) -> Awaitable[int]:
    if s.queue or _standing(s, cause, 0, ()):
        return _drain(s, cause, play_behind(s, cause), 0)
    return NO_RESULT


def react(s: State, cause: int, player: int) -> Awaitable[int]:
    return _drain(s, cause, -1, player) if player and _standing(s, cause, player, ()) else NO_RESULT


@resumable
async def _drain(s: State, cause: int, since: int, player: int) -> int:
    """Takes only the jobs whose event came after `since`; none if that is -1."""
    idle: tuple[Instance, ...] = ()  # a `whenever` that changed nothing waits until something else does
    while True:
        job = _next_job(s, cause, since, player, idle)
        if job is None:
            return 0
        changes = s.changes
        await trigger(s, job[4], job[5], job[6])
        idle = () if s.changes != changes else (*idle, job[6])


def _standing(s: State, cause: int, player: int, idle: tuple[Instance, ...]) -> Job | None:
    """The first `whenever` whose condition holds."""
    abilities, first = s.program.abilities, None
    for instance in s.live[s.program.whenever]:
        index, holder, card = instance
        you = abilities[index].test(s, cause, holder, card)
        if you is not None and player in (0, you) and instance not in idle:
            job = abilities[index].priority, 0, seat_from_turn(s, holder), index, cause, you, instance
            first = job if first is None else min(first, job)
    return first


def _next_job(s: State, cause: int, since: int, player: int, idle: tuple[Instance, ...]) -> Job | None:
    standing = _standing(s, cause, player, idle) if s.live[s.program.whenever] else None
    while s.queue and since >= 0:
        at = 0
        while at < len(s.queue) and s.queue[at][4] <= since:
            at += 1
        if at == len(s.queue) or (standing and standing < s.queue[at]):
            break
        job, s.queue = s.queue[at], s.queue[:at] + s.queue[at + 1 :]
        _, _, _, index, event, you, instance = job
        ability = s.program.abilities[index]
        if instance in s.live[ability.hook] and (not ability.still or ability.still(s, event, you, instance[2])):
            return job
    return standing
