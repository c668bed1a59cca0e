"""What a play would cost and gain, and whether it would come to nothing, as far as its player can know."""

from __future__ import annotations

from ..language import types as t
from ..position import Appraiser, Play
from .lens import Lens


def stakes_of(appraiser: Appraiser, lens: Lens, play: Play) -> str:
    """Such as "Gold -2"; empty if there is nothing to say."""
    ability, texts, totals = lens.book.abilities[play[0]], lens.texts, dict[str, int]()
    for cause, (counter, player), _, before, after in appraiser.counts_of(play):
        if counter.type is t.NUMBER and player in (0, lens.viewer) and lens.cause(cause):
            name = texts.name("counters", counter.name)
            totals[name] = totals.get(name, 0) + after - before
    parts = [f"{name} {change:+}" for name, change in totals.items() if change]
    if cards := sum(each.count for each in ability.picks):
        parts.append(texts.phrase("costs_card" if cards == 1 else "costs_cards", count=str(cards)))
    if appraiser.is_idle(play):
        parts.append(texts.phrase("does_nothing"))
    return ", ".join(filter(None, parts))
