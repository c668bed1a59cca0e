"""Who is in the game, and whose abilities are live."""

from __future__ import annotations

from bisect import insort
from functools import lru_cache

from ..language import limits
from ..language.definitions import Action
from .entries import Entered, Left
from .errors import RuleError
from .journal import write
from .layout import PARENT
from .metering import SCANNED_PER_STEP, SHORT, scan, spend, walk
from .program import Listeners
from .state import Exit, Return, Rings, State

_FEW = 4  # the abilities of one card that the price of moving it covers
_SEATING = 2  # the steps for each pair of seats, whose distance `_rings` may have to work out


@lru_cache(maxsize=4096)
def _rings(seats: tuple[int, ...], present: int) -> tuple[tuple[bool, ...], Rings, Rings, Rings, Rings]:
    players = range(len(seats) + 1)
    seatings = tuple(seats[at:] + seats[:at] for at in (0, *map(seats.index, players[1:])))
    circles = tuple(tuple(each for each in seating if present >> each & 1) for seating in seatings)
    others = tuple(tuple(each for each in circle if each != player) for player, circle in enumerate(circles))
    gaps = tuple(tuple(steps(one, other, circles[0]) for other in players) for one in players)
    return tuple(each in circles[0] for each in players), seatings, circles, others, gaps


def steps(one: int, other: int, ring: tuple[int, ...]) -> int:
    """The fewest from one to the other, either way round."""
    if one not in ring or other not in ring:
        return limits.UNLIMITED
    gap = abs(ring.index(one) - ring.index(other))
    return min(gap, len(ring) - gap)


def seat(s: State, present: int) -> None:
    """Sets who is in the game, and all that follows from that and the seats."""
    spend(s, _SEATING * len(s.seats) ** 2)
    s.present = present
    s.is_in, s.seatings, s.circles, s.others, s.gaps = _rings(s.seats, present)
    s.changes += 1


def leave(s: State, cause: int, player: int) -> None:
    """Takes him out of the game. His abilities stop, except those of lasting zones."""
    if s.is_in[player]:
        seat(s, s.present & ~(1 << player))
        causes = []
        while cause:
            causes.append(s.events[cause])
            cause = s.events[cause][PARENT]
        s.exits = (*scan(s, s.exits), Exit(player, s.turns, walk(s, tuple(causes))))
        for card in _fleeting(s, player):
            switch_off(s, card, player)
        write(s, Left(None, player))


def enter(s: State, cause: int, player: int) -> None:
    """Puts him back in the game."""
    if player and not s.is_in[player]:
        seat(s, s.present | 1 << player)
        s.returns = (*scan(s, s.returns), Return(player, s.turns))
        for card in _fleeting(s, player):
            switch_on(s, card, player)
        write(s, Entered(None, player))


def _fleeting(s: State, player: int) -> list[int]:
    """The cards whose abilities he has only while he is in the game."""
    cards = [card for zone in walk(s, s.program.fleeting_zones) for card in s.zones[zone + player]]
    return walk(s, cards + [card for card, holder, _ in walk(s, s.grants) if holder == player])


def refresh(s: State) -> None:
    """Works out `live` and `audience` anew."""
    s.live, s.audience = scan(s, s.program.always_live)[:], [0] * len(s.program.always_live)
    for location in walk(s, s.program.active_locations):
        if s.zones[location.index] and location.works_for & (s.present | 1):
            for card in walk(s, s.zones[location.index]):
                switch_on(s, card, location.owner)
    for card, player, _ in walk(s, s.grants):
        if s.is_in[player]:
            switch_on(s, card, player)
    for key, effect in walk(s, s.effects).items():
        listen(s, s.program.temporaries[effect.temporary], key, effect.holder)
    for location in walk(s, s.program.dwellings):
        for card in walk(s, s.zones[location.index]):
            listen(s, s.program.dwellers[location.zone][s.names[card]], card, location.owner)


def switch_on(s: State, card: int, holder: int) -> None:
    """Makes the card's abilities live for him."""
    listen(s, s.program.listeners[s.names[card]], card, holder)


def switch_off(s: State, card: int, holder: int) -> None:
    """Undoes one `switch_on`."""
    stop_listening(s, s.program.listeners[s.names[card]], card, holder)


def listen(s: State, listeners: Listeners, card: int, holder: int) -> None:
    """Makes those abilities live, for that card or effect."""
    live = s.live
    if len(listeners) > _FEW:
        spend(s, len(listeners))
    for hook, ability, holders, concerns in listeners:
        live[hook] = instances = live[hook].copy()
        if len(instances) > SHORT:
            spend(s, 1 + len(instances) // SCANNED_PER_STEP)
        insort(instances, (ability, holders[holder], card, concerns[holder]))
        s.audience[hook] |= concerns[holder]


def stop_listening(s: State, listeners: Listeners, card: int, holder: int) -> None:
    """Undoes one `listen`."""
    live = s.live
    if len(listeners) > _FEW:
        spend(s, len(listeners))
    for hook, ability, holders, concerns in listeners:
        if len(live[hook]) == 1:
            live[hook], s.audience[hook] = [], 0
            continue
        instances, audience = live[hook].copy(), 0
        if len(instances) > SHORT:
            walk(s, instances)
        instances.remove((ability, holders[holder], card, concerns[holder]))
        for _, _, other, concerned in instances:
            if other:
                audience |= concerned
        live[hook], s.audience[hook] = instances, audience


def grant(s: State, cause: int, card: int, player: int, until: int) -> None:
    """Gives him a card's abilities until that action next starts with him."""
    if card and player and (card, player, until) not in walk(s, s.grants):
        if len(s.grants) >= limits.GRANTS:
            raise RuleError(f"More than {limits.GRANTS} grants are in force at once.")
        s.grants += ((card, player, until),)
        s.changes += 1
        if s.is_in[player]:
            switch_on(s, card, player)


def expire(s: State, action: Action, cause: int, player: int) -> None:
    """Ends his grants that last until this action."""
    kept = tuple(each for each in walk(s, s.grants) if each[1:] != (player, action.index))
    if len(kept) < len(s.grants):
        s.grants = kept
        refresh(s)


def swap_seats(s: State, cause: int, one: int, other: int) -> None:
    """They trade seats, each with all that he has."""
    if one and other:
        s.seats = tuple({one: other, other: one}.get(player, player) for player in s.seats)
        seat(s, s.present)
