"""Who is in the game, and whose abilities are live."""

from __future__ import annotations

from bisect import insort
from functools import lru_cache

from ..language import limits
from .errors import RuleError
from .journal import write
from .state import Rings, State


@lru_cache(maxsize=4096)
def _rings(seats: tuple[int, ...], present: int) -> tuple[tuple[bool, ...], Rings, Rings, Rings, Rings]:
    players = range(len(seats) + 1)
    seatings = tuple(seats[at:] + seats[:at] for at in (0, *map(seats.index, players[1:])))
    circles = tuple(tuple(each for each in seating if present >> each & 1) for seating in seatings)
    others = tuple(tuple(each for each in circle if each != player) for player, circle in enumerate(circles))
    gaps = tuple(tuple(steps(one, other, circles[0]) for other in players) for one in players)
    return tuple(each in circles[0] for each in players), seatings, circles, others, gaps


def steps(one: int, other: int, ring: tuple[int, ...]) -> int:
    if one not in ring or other not in ring:
        return limits.UNLIMITED
    gap = abs(ring.index(one) - ring.index(other))
    return min(gap, len(ring) - gap)


def seat(s: State, present: int) -> None:
    s.present = present
    s.is_in, s.seatings, s.circles, s.others, s.gaps = _rings(s.seats, present)
    s.changes += 1


def leave(s: State, player: int) -> None:
    if s.is_in[player]:
        seat(s, s.present & ~(1 << player))
        s.exits = (*s.exits[:player], s.turns, *s.exits[player + 1 :])
        for card in _fleeting(s, player):
            switch_off(s, card, player)
        if s.log:
            write(s, 0, "leave", player)


def enter(s: State, player: int) -> None:
    if player and not s.is_in[player]:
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
    """Works out `live` and `heeded` anew."""
    s.live, s.heeded = s.program.always_live[:], [0] * len(s.program.always_live)
    s.doubled = False
    for zone in s.program.active_zones:
        if s.zones[zone] and works_in(s, zone):
            for card in s.zones[zone]:
                switch_on(s, card, s.program.owners[zone])
    for card, player, _ in s.grants:
        if s.is_in[player]:
            switch_on(s, card, player)


def works_in(s: State, zone: int) -> bool:
    return bool(s.program.spots[zone].works_for & (s.present | 1))


def switch_on(s: State, card: int, holder: int) -> None:
    live = s.live
    for hook, ability, concerns in s.program.listeners[s.names[card]]:
        instance, others = (ability, holder, card, concerns[holder]), live[hook]
        if s.grants and instance in others:
            s.doubled = True
        live[hook] = others = others.copy()
        insort(others, instance)
        s.heeded[hook] |= concerns[holder]


def switch_off(s: State, card: int, holder: int) -> None:
    live = s.live
    for hook, ability, concerns in s.program.listeners[s.names[card]]:
        if len(live[hook]) == 1:
            live[hook], s.heeded[hook] = [], 0
            continue
        instances, heeded = live[hook].copy(), 0
        instances.remove((ability, holder, card, concerns[holder]))
        for _, _, other, concerned in instances:
            if other:
                heeded |= concerned
        live[hook], s.heeded[hook] = instances, heeded


def grant(s: State, card: int, player: int, until: int) -> None:
    if card and player and (card, player, until) not in s.grants:
        if len(s.grants) >= limits.GRANTS:
            raise RuleError(f"More than {limits.GRANTS} grants are in force at once.")
        s.grants += ((card, player, until),)
        s.changes += 1
        if s.is_in[player]:
            switch_on(s, card, player)


def expire(s: State, action: int, player: int) -> None:
    kept = tuple(each for each in s.grants if each[1:] != (player, action))
    if len(kept) < len(s.grants):
        s.grants = kept
        refresh(s)


def active(s: State, layer: int, card: int, holder: int) -> bool:
    """A switch-off reaches only the layers after its own, so two of them can never chase each other."""
    abilities = s.program.abilities
    for index, you, this, _ in s.live[s.program.switch_offs]:
        if abilities[index].layer < layer and abilities[index].test(s, 0, you, this, card, holder):
            return False
    return True


def swap_seats(s: State, one: int, other: int) -> None:
    if one and other:
        s.seats = tuple({one: other, other: one}.get(player, player) for player in s.seats)
        seat(s, s.present)
