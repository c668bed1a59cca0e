"""What a play would cost, and whether it would come to nothing, as far as its player can know."""

from __future__ import annotations

from ..language import types as t
from ..position import Play, Position, entries
from .lens import Lens


def stakes_of(position: Position, lens: Lens, play: Play) -> str:
    """Such as "Gold -2"; empty if there is nothing to say."""
    ability, texts, parts = lens.book.abilities[play[0]], lens.texts, []
    if ability.is_priced:
        totals = dict[str, int]()
        for entry in position.cost_of(play):
            if isinstance(entry, entries.Counted) and entry.cell[0].type is t.NUMBER:
                name = texts.name("counters", entry.cell[0].name)
                totals[name] = totals.get(name, 0) + entry.after - entry.before
        parts += [f"{name} {change:+}" for name, change in totals.items() if change]
    if cards := sum(each.count for each in ability.picks):
        parts.append(texts.phrase("costs_card" if cards == 1 else "costs_cards", count=str(cards)))
    if position.is_idle(play):
        parts.append(texts.phrase("does_nothing"))
    return ", ".join(filter(None, parts))
