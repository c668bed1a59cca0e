"""Opens one window for all the cards that can be played at one moment, whichever packs they come from."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

from ..language import tree as d
from ..language import types as t
from ..language.definitions import CANCELLED, Action
from .book import Ability, Book


def share_windows(book: Book) -> None:
    """Each such trigger becomes an ability `during` that window, and one rule of our own opens it."""
    moments: dict[tuple[str, Action], list[Ability]] = defaultdict(list)
    for ability in book.abilities:
        if ability.is_shared and isinstance(ability.about, Action):
            moments["before" if ability.timing == "instead" else ability.timing, ability.about].append(ability)
    for (timing, action), abilities in moments.items():
        window = replace(action, name=f"{timing}_{action.name}", has_window=True, moment=(timing, action))
        priority = max(each.priority for each in abilities)
        opener = Ability(book.kinds[0], "window", abilities[0].place, timing, action, 0, priority)
        opener.opens, opener.is_own = window, True
        book.abilities.append(opener)
        for ability in abilities:
            _offer(ability, action, window)


def _offer(ability: Ability, action: Action, window: Action) -> None:
    if ability.timing == "instead":
        action.assigned.add(CANCELLED)
        cancelled = action.is_cancelled(d.Local(t.event_of(action.name), (), "event"))
        cancel = d.Store(ability.place, (d.TRUE,), places=(cancelled,))
        ability.blocks["begin"] = (cancel, *ability.blocks.get("begin", ()))
    ability.conditions += filter(None, [ability.still])
    ability.timing, ability.window, ability.still = "during", window, None
