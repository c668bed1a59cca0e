"""The journal as one viewer saw it."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..language import types as t
from ..position import Cause, Chain, entries
from .lens import Lens
from .records import Json


def events_in(journal: Chain, lens: Lens, since: int, horizons: tuple[tuple[int, int], ...]) -> list[Json]:
    """Each horizon is the length of the journal when a sample was taken, and that sample's viewer."""
    events = []
    for number, entry in enumerate(journal.since(since), max(since, 0)):
        through = horizons and sum({1 << viewer for length, viewer in horizons if number < length})
        own, (kind, read) = replace(lens, through=through) if through else lens, _KINDS[type(entry)]
        event = {"number": number, "kind": kind, "cause": own.cause(entry.cause), "text": None, **read(own, entry)}
        if event["text"] and event["cause"] and kind != "play":
            event["text"] = _with_cause(own, event["text"], entry.cause, kind == "change")
        events.append(event)
    return events


def _with_cause(lens: Lens, text: str, cause: Cause, may_name_it: bool) -> str:
    """It names the card or rule, and another player whose card it is. The core's unworded rules are just the game."""
    kind, source, player = lens.book.kinds[cause.name], lens.title(cause.name), lens.words(t.PLAYER, cause.player)
    is_rule = kind.section in ("rules", "events")
    if is_rule and kind.written.source.pack == "rules" and not lens.texts.get("rules", kind.id, "text"):
        return text
    player = "" if is_rule or re.search(rf"(?<!\w){re.escape(player)}(?!\w)", text) else player
    if source in text and (may_name_it or not player):
        return text
    return lens.texts.phrase("because", text=text.removesuffix("."), source=source, player=player) or text


def _move(lens: Lens, moved: entries.Moved) -> Json:
    cause, card, origin, to = moved
    event = {"card": lens.data(t.CARD, card), "from": lens.place(origin), "to": lens.place(to)}
    if cause and cause.is_untold:
        parts = {"owner": lens.words(t.PLAYER, origin.owner), "player": lens.words(t.PLAYER, to.owner)}
        parts |= {"origin": lens.words(t.ZONE, origin), "place": lens.words(t.ZONE, to)}
        text = lens.texts.phrase(
            "shifts" if origin.owner == to.owner else "moves", card=lens.words(t.CARD, card), **parts
        )
        return event | {"text": text or None}
    return event


def _count(lens: Lens, counted: entries.Counted) -> Json:
    cause, (counter, player), card, before, after = counted
    holder = {"player": lens.player(player), "card": lens.data(t.CARD, card)}
    change = {"from": lens.data(counter.type, before), "to": lens.data(counter.type, after)}
    event = {"counter": counter.name, **holder, **change}
    if cause and cause.is_untold:
        parts = {"holder": lens.words(t.PLAYER, player) or lens.words(t.CARD, card)}
        parts |= {"counter": lens.texts.name("counters", counter.name), "value": lens.words(counter.type, after)}
        if counter.type is t.NUMBER:
            return event | {"text": lens.texts.phrase("counts", **parts, before=str(before)) or None}
        return event | {"text": lens.texts.phrase("marks" if after else "unmarks", **parts) or None}
    return event


def _change(lens: Lens, changed: entries.Changed) -> Json:
    kind, before, after = entries.SCALARS[changed.kind], changed.before, changed.after
    value = lens.words(kind, after) if after else ""
    parts = {"player": lens.words(t.PLAYER, changed.player), "card": lens.words(t.CARD, changed.card)}
    parts |= {"name": lens.title(changed.name), "source": lens.title(changed.cause.name if changed.cause else 0)}
    parts |= {"value": value, "before": lens.words(kind, before), "raised": value * (after > before)}
    text = lens.texts.phrase(changed.phrase, **parts) or lens.texts.phrase(changed.verb, **parts)
    about = lens.book.symbols.scopes.spelling(changed.about).replace("-", "_")
    return {"verb": changed.verb, "about": about, "player": lens.player(changed.player), "text": text or None}


def _action(lens: Lens, narrated: entries.Narrated) -> Json:
    fields, text = lens.sentence(narrated.action, narrated.key, narrated.fields)
    return {"action": narrated.action.name, "fields": fields, "text": text}


def _play(lens: Lens, played: entries.Played) -> Json:
    ability, name, face, aimed_at = played.ability, played.name, lens.seen(played.card), lens.seen(played.target_card)
    is_played, mode = ability.origin is not None, f" ({lens.texts.ability(ability)})" if ability.label else ""
    text = lens.texts.phrase(
        "plays" if is_played else "uses",
        player=lens.words(t.PLAYER, played.player),
        card=lens.words(t.CARD, played.card),
        name="" if is_played and face and face.name == name and not mode else lens.title(name) + mode,
        target=lens.owned(played.target, aimed_at) if aimed_at else lens.words(t.PLAYER, played.target),
    )
    return {
        "verb": "play" if is_played else "use",
        "player": lens.player(played.player),
        "card": lens.data(t.CARD, played.card),
        "source": lens.id(name),
        "ability": ability.label or None,
        "targets": lens.data(t.PLAYERS, played.targets),
        "target_card": lens.data(t.CARD, played.target_card),
        "hostile": ability.hostile,
        "text": text,
    }


def _reveal(lens: Lens, revealed: entries.Revealed) -> Json:
    _, card, at, to = revealed
    owner, viewer = lens.words(t.PLAYER, at.owner), lens.words(t.PLAYER, to)
    text = lens.texts.phrase("shows", card=lens.words(t.CARD, card), owner=owner, viewer=viewer)
    return {"card": lens.data(t.CARD, card), "at": lens.place(at), "to": lens.player(to), "text": text}


def _shuffle(lens: Lens, shuffled: entries.Shuffled) -> Json:
    _, at, source = shuffled
    if not source.index:
        return {"at": lens.place(at), "from": None}
    text = lens.texts.phrase("refills", zone=lens.words(t.ZONE, at), source=lens.words(t.ZONE, source))
    return {"at": lens.place(at), "from": lens.place(source), "text": text}


def _leave(lens: Lens, left: entries.Left) -> Json:
    return {"player": lens.player(left.player)}


def _enter(lens: Lens, entered: entries.Entered) -> Json:
    player = lens.words(t.PLAYER, entered.player)
    return {"player": lens.player(entered.player), "text": lens.texts.phrase("enters", player=player)}


def _finish(lens: Lens, finished: entries.Finished) -> Json:
    text = lens.texts.phrase("wins", winners=lens.words(t.PLAYERS, finished.winners))
    return {"winners": lens.data(t.PLAYERS, finished.winners), "text": text}


_KINDS: dict[type, tuple[str, Callable[[Lens, Any], Json]]] = {
    entries.Moved: ("move", _move),
    entries.Counted: ("count", _count),
    entries.Narrated: ("action", _action),
    entries.Played: ("play", _play),
    entries.Revealed: ("reveal", _reveal),
    entries.Shuffled: ("shuffle", _shuffle),
    entries.Changed: ("change", _change),
    entries.Left: ("leave", _leave),
    entries.Entered: ("enter", _enter),
    entries.Finished: ("finish", _finish),
}
