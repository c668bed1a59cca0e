"""Which discarded cards an effect may still take or read, so that a reshuffle can leave them where they are."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..language import types as t
from .journal import play_behind
from .layout import ABILITY, ACTION_ID, ACTOR, CARD, PARENT, PLAY, TARGETS
from .metering import spend, walk
from .state import State


def still_needed(s: State, cause: int) -> set[int]:
    """Those that running or waiting abilities have in their steps, and those that temporary ones remember."""
    abilities, running = s.program.abilities, list(_plays(s, cause, set()))
    found: list[Any] = [s.events[each][CARD] for each in running if abilities[s.events[each][ABILITY]].uses_own_card]
    # A card that only its own player draws for may be drawn again. One that others answer may yet be taken.
    behind = running[1:] + [
        each for each in running[:1] if set(walk(s, s.events[each][TARGETS] or ())) - {s.events[each][ACTOR]}
    ]
    visited = set[int]()  # the jobs of a chain share most of their causes
    for *_, index, event, _, _ in s.queue:
        spend(s, 2)
        found += [s.events[event][at] for at in abilities[index].cards_used]
        behind += _plays(s, event, visited)
    if s.program.takes_played_cards:
        first = min([*running, *behind], default=len(s.events))
        since = walk(s, range(first, len(s.events)))
        behind += {at for at in since if s.events[at][ACTION_ID] == PLAY}.difference(running)
        found += [s.events[each][CARD] for each in behind]
    for effect in s.effects.values():
        spend(s, 1 + len(effect.memory))
        kept = zip(effect.temporary.memory, effect.memory, strict=True)
        found += [value for local, value in kept if t.CARD in (local.type, local.type.item)]
    return {card for each in found for card in (walk(s, each) if type(each) is tuple else (each,))}


def _plays(s: State, event: int, visited: set[int]) -> Iterator[int]:
    """The uses of abilities that led to it, innermost first, as far as the first that was visited before."""
    while (event := play_behind(s, event)) and event not in visited:
        spend(s, 2)
        visited.add(event)
        yield event
        event = s.events[event][PARENT]
