"""Who is in the game, and whose abilities are live."""

from __future__ import annotations

from bisect import bisect
from functools import lru_cache

from ..language import limits
from .errors import RuleError
from .journal import write
from .state import State


@lru_cache(maxsize=4096)
def _rings(seats: tuple[int, ...], present: int) -> tuple[tuple[tuple[int, ...], ...], ...]:
    """For each player: those in the game from him on, the same without him, and the steps to each."""
    starts = (0, *(seats.index(player) for player in range(1, len(seats) + 1)))
    circles = tuple(tuple(each for each in seats[at:] + seats[:at] if present >> each & 1) for at in starts)
    others = tuple(tuple(each for each in circle if each != player) for player, circle in enumerate(circles))
    players = range(len(seats) + 1)
    return circles, others, tuple(tuple(steps(one, other, circles[0]) for other in players) for one in players)


def steps(one: int, other: int, ring: tuple[int, ...]) -> int:
    if one not in ring or other not in ring:
        return limits.UNLIMITED
    gap = abs(ring.index(one) - ring.index(other))
    return min(gap, len(ring) - gap)


def seat(s: State, present: int) -> None:
    s.present = present
    s.circles, s.others, s.gaps = _rings(s.seats, present)
    s.changes += 1


def leave(s: State, player: int) -> None:
    if s.present >> player & 1:
        seat(s, s.present & ~(1 << player))
        for card in _fleeting(s, player):
            switch_off(s, card, player)
        if s.log:
            write(s, 0, "leave", player)


def enter(s: State, player: int) -> None:
    if player and not s.present >> player & 1:
        seat(s, s.present | 1 << player)
        for card in _fleeting(s, player):
            switch_on(s, card, player)
        if s.log:
            write(s, 0, "enter", player)


def _fleeting(s: State, player: int) -> list[int]:
    """The cards whose abilities he has only while he is in the game."""
    cards = [card for zone in s.program.fleeting_zones for card in s.zones[zone + player]]
    return cards + [card for card, holder, _ in s.grants if holder == player]


def refresh(s: State) -> None:
    """Works out `live` anew."""
    s.live = s.program.always_live[:]
    for zone in s.program.active_zones:
        if works_in(s, zone):
            for card in s.zones[zone]:
                switch_on(s, card, s.program.owners[zone])
    for card, player, _ in s.grants:
        if s.present >> player & 1:
            switch_on(s, card, player)


def works_in(s: State, zone: int) -> bool:
    spot = s.program.spots[zone]
    return spot.always_active or (spot.zone.active and bool(s.present & spot.owner_mask))


def switch_on(s: State, card: int, holder: int) -> None:
    live = s.live
    for hook, ability in s.program.listeners[s.names[card]]:
        instance, instances = (ability, holder, card), live[hook]
        at = bisect(instances, instance)
        live[hook] = instances[:at] + (instance,) + instances[at:]


def switch_off(s: State, card: int, holder: int) -> None:
    live = s.live
    for hook, ability in s.program.listeners[s.names[card]]:
        at = live[hook].index((ability, holder, card))
        live[hook] = live[hook][:at] + live[hook][at + 1 :]


def grant(s: State, card: int, player: int, until: int) -> None:
    if card and player and (card, player, until) not in s.grants:
        if len(s.grants) >= limits.GRANTS:
            raise RuleError(f"More than {limits.GRANTS} grants are in force at once.")
        s.grants += ((card, player, until),)
        s.changes += 1
        if s.present >> player & 1:
            switch_on(s, card, player)


def expire(s: State, action: int, player: int) -> None:
    kept = tuple(each for each in s.grants if each[1:] != (player, action))
    if len(kept) < len(s.grants):
        s.grants = kept
        refresh(s)


def active(s: State, layer: int, card: int, holder: int) -> bool:
    """A switch-off reaches only the layers after its own, so two of them can never chase each other."""
    abilities = s.program.abilities
    for index, you, this in s.live[s.program.switch_offs]:
        if abilities[index].layer < layer and abilities[index].test(s, 0, you, this, card, holder):
            return False
    return True


def swap_seats(s: State, one: int, other: int) -> None:
    if one and other:
        s.seats = tuple({one: other, other: one}.get(player, player) for player in s.seats)
        seat(s, s.present)
