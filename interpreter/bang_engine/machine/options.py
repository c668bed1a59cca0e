"""Lists what a player may do. Listing changes nothing, and nothing but a listed option is ever accepted."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ..language import types as t
from ..language.typed import ACTION_ID, CANCELLED, EVENT_HEAD
from .state import Cards, Instance, Play, Question, State


def is_play_phase(s: State, question: Question) -> bool:
    """Whether it is the turn player's own, where to pass is to end the turn."""
    return question.kind is None and question.prompt == s.program.play_phase and question.player == s.turn


def as_other_cards(s: State, event: int, player: int, card: int, listers: list[Any], found: list[Play]) -> None:
    names = s.program.plays_as(s, card)
    for name in dict.fromkeys(names) if len(names) > 1 else names:
        if (options := listers[name]) and name != s.names[card]:
            options(s, event, player, card, found)


def yields_to_twin(s: State, card: int) -> bool:
    """Of copies that look the same only one is listed: the first, or one that has a counter on it."""
    faces, listed = s.faces, 0
    for other in s.zones[s.places[card]]:
        if faces[other].look == faces[card].look and (not listed or (other in s.marks and listed not in s.marks)):
            listed = other
    return card != listed


def is_listed_alike(s: State, play: Play, found: list[Play]) -> bool:
    """Whether the same play is listed already, on a twin that lies beside its target."""
    index, card, name, target = play
    for other_index, other_card, other_name, other in found:
        is_alike = other_index == index and (other_card, other_name) == (card, name)
        if is_alike and s.faces[other].look == s.faces[target].look and s.places[other] == s.places[target]:
            return True
    return False


def plays_of(s: State, event: int, player: int, instance: Instance) -> list[Any]:
    """The ways to use one triggered ability."""
    ability = s.program.abilities[instance[0]]
    found: list[Play] = []
    ability.options(s, event, player, instance[2], found)
    return permitted(s, event, player, found) if ability.chosen and s.live[s.program.play_bans] else found


def permitted(s: State, event: int, player: int, plays: list[Play]) -> list[Play]:
    for ban, you, this, _ in s.live[s.program.play_bans]:
        if plays:
            plays = s.program.abilities[ban].sift(s, event, you, this, player, plays)
    return plays


def playable(s: State, card: int, player: int) -> bool:
    """In his own play phase if he has one this turn, since that is where his limits are counted."""
    plays_in = s.program.windows[s.program.play_phase].plays
    for at, event in enumerate(s.events):
        if event[ACTION_ID] == s.program.play_phase and event[EVENT_HEAD] == player and not event[CANCELLED]:
            plays = plays_in(s, at, player)
            break
    else:
        plays = plays_in(s, stand_in_phase(s, 0, player), player)
        s.events.pop()
    return any(play[1] == card for play in plays)


def stand_in_phase(s: State, cause: int, player: int) -> int:
    """Abilities of the play phase read its event, so give them one. As it is cancelled, no `past` finds it."""
    s.events.append((s.program.play_phase, cause, 1, 0, player) + s.program.play_phase_fields)
    return len(s.events) - 1


def performances(s: State, event: int, player: int, name: int, card: int, target: int) -> list[Any]:
    found: list[Play] = []
    if options := s.program.performed[name]:
        options(s, event, player, card, found)
    if target:
        found = _aimed_only_at(s, found, target)
    return permitted(s, event, player, found) if s.live[s.program.play_bans] else found


def _aimed_only_at(s: State, plays: list[Play], target: int) -> list[Play]:
    return [play for play in plays if not play[3] or aimed_at(s, play) == target]


def aims(s: State, name: int, player: int, card: int) -> tuple[int, ...]:
    s.steps -= 5
    found: tuple[int, ...] = ()
    if player:
        for play in performances(s, stand_in_phase(s, 0, player), player, name, card, 0):
            if (aim := (play[3] and aimed_at(s, play)) or player) not in found:
                found += (aim,)
        s.events.pop()
    return found


def aimed_at(s: State, play: Play) -> int:
    return s.program.owners[s.places[play[3]]] if s.program.abilities[play[0]].aims_at_cards else play[3]


def payable(pools: tuple[Cards, ...], taken: Cards) -> bool:
    """Whether each pool can give a different card, none of those already taken."""
    if not pools:
        return True
    free = {*pools[0]}.difference(taken)
    if len(free) >= len(pools):  # the later pools cannot leave this one short
        return len(pools) == 1 or payable(pools[1:], taken)
    while free:
        if payable(pools[1:], (*taken, free.pop())):
            return True
    return False


def could_answer(s: State, event: int, player: int) -> bool:
    """Judged on public facts alone: not to ask him would tell the table what he holds."""
    abilities, window = s.program.abilities, s.program.windows[s.events[event][ACTION_ID]]
    if any(could(s, event, player, 0) for could in window.unseen):
        return True
    return any(
        holder in (player, 0) and (could := abilities[index].could) and could(s, event, player, card)
        for index, holder, card, _ in s.live[window.hook]
    )


def choices(s: State, player: int, kind: t.Type, items: Iterable[int]) -> list[Any]:
    if kind is not t.CARD:
        return [*dict.fromkeys(items)]
    places, faces, spots, viewer = s.places, s.faces, s.program.spots, 1 << player
    found: dict[Any, int] = {}
    for card in items:
        spot = spots[places[card]]
        if not (spot.viewers & viewer or (spot.tracked and s.known[card] & viewer)):
            found[-spot.index] = -spot.index
        elif faces[card].has_twin:
            found.setdefault((faces[card].look, spot.index), card)
        else:
            found[card] = card
    return [*found.values()]
