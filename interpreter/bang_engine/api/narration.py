"""The sentence that tells one viewer of an entry of the journal. An entry that is not worth one gives None."""

from __future__ import annotations

import re

from ..language import types as t
from ..position import Cause, entries
from .lens import Lens


def with_cause(lens: Lens, text: str, cause: Cause, may_name_it: bool) -> str:
    """Names the card or rule, and another player whose card it is. The core's unworded rules are just the game."""
    kind = lens.book.kinds[cause.name]
    is_rule = kind.section in ("rules", "events")
    if is_rule and kind.written.source.pack == "rules" and not lens.texts.get("rules", kind.id, "text"):
        return text
    source = lens.title(cause.name)
    player = lens.words(t.PLAYER, cause.player)
    if is_rule or re.search(rf"(?<!\w){re.escape(player)}(?!\w)", text):
        player = ""
    if source in text and (may_name_it or not player):
        return text
    return lens.texts.phrase("because", text=text.removesuffix("."), source=source, player=player) or text


def of_move(lens: Lens, moved: entries.Moved) -> str | None:
    if not (moved.cause and moved.cause.is_untold):
        return None
    text = lens.texts.phrase(
        "shifts" if moved.origin.owner == moved.to.owner else "moves",
        card=lens.words(t.CARD, moved.card),
        owner=lens.words(t.PLAYER, moved.origin.owner),
        player=lens.words(t.PLAYER, moved.to.owner),
        origin=lens.words(t.ZONE, moved.origin),
        place=lens.words(t.ZONE, moved.to),
    )
    return text or None


def of_count(lens: Lens, counted: entries.Counted) -> str | None:
    if not (counted.cause and counted.cause.is_untold):
        return None
    counter, player = counted.cell
    parts = {
        "holder": lens.words(t.PLAYER, player) or lens.words(t.CARD, counted.card),
        "counter": lens.texts.name("counters", counter.name),
        "value": lens.words(counter.type, counted.after),
    }
    if counter.type is t.NUMBER:
        key = "counts"
        parts["before"] = str(counted.before)
    elif counted.after:
        key = "marks"
    else:
        key = "unmarks"
    return lens.texts.phrase(key, **parts) or None


def of_change(lens: Lens, changed: entries.Changed) -> str | None:
    kind = entries.SCALARS[changed.kind]
    value = lens.words(kind, changed.after) if changed.after else ""
    parts = {
        "player": lens.words(t.PLAYER, changed.player),
        "card": lens.words(t.CARD, changed.card),
        "name": lens.title(changed.name),
        "source": lens.title(changed.cause.name) if changed.cause else "",
        "value": value,
        "before": lens.words(kind, changed.before),
        "raised": value if changed.after > changed.before else "",
    }
    return lens.texts.phrase(changed.phrase, **parts) or lens.texts.phrase(changed.verb, **parts) or None


def of_play(lens: Lens, played: entries.Played) -> str:
    aimed_at = lens.seen(played.target_card)
    return lens.texts.phrase(
        "uses" if played.ability.origin is None else "plays",
        player=lens.words(t.PLAYER, played.player),
        card=lens.words(t.CARD, played.card),
        name=_name_in_play(lens, played),
        target=lens.owned(played.target, aimed_at) if aimed_at else lens.words(t.PLAYER, played.target),
    )


def _name_in_play(lens: Lens, played: entries.Played) -> str:
    """Names what took effect, unless the card that was played says it all."""
    ability = played.ability
    if ability.label:
        return f"{lens.title(played.name)} ({lens.texts.ability(ability)})"
    face = lens.seen(played.card)
    if ability.origin is not None and face and face.name == played.name:
        return ""
    return lens.title(played.name)


def of_reveal(lens: Lens, revealed: entries.Revealed) -> str:
    return lens.texts.phrase(
        "shows",
        card=lens.words(t.CARD, revealed.card),
        owner=lens.words(t.PLAYER, revealed.at.owner),
        viewer=lens.words(t.PLAYER, revealed.to),
    )


def of_shuffle(lens: Lens, shuffled: entries.Shuffled) -> str | None:
    source = shuffled.refilled_from
    if not source.index:
        return None
    return lens.texts.phrase("refills", zone=lens.words(t.ZONE, shuffled.at), source=lens.words(t.ZONE, source))


def of_entry(lens: Lens, entered: entries.Entered) -> str:
    return lens.texts.phrase("enters", player=lens.words(t.PLAYER, entered.player))


def of_finish(lens: Lens, finished: entries.Finished) -> str:
    return lens.texts.phrase("wins", winners=lens.words(t.PLAYERS, finished.winners))
