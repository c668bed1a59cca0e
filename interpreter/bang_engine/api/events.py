"""The journal as one viewer saw it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..language import types as t
from ..position import Chain, entries
from .lens import Lens
from .records import Json


def events_in(journal: Chain, lens: Lens, since: int, horizons: tuple[tuple[int, int], ...]) -> list[Json]:
    """Each horizon is the length of the journal when a sample was taken, and that sample's viewer."""
    events = []
    for number, entry in enumerate(journal.since(since), max(since, 0)):
        through = horizons and sum({1 << viewer for length, viewer in horizons if number < length})
        own, (kind, read) = replace(lens, through=through) if through else lens, _KINDS[type(entry)]
        events.append(
            {"number": number, "kind": kind, "cause": own.cause(entry.cause), "text": None, **read(own, entry)}
        )
    return events


def _move(lens: Lens, moved: entries.Moved) -> Json:
    return {"card": lens.data(t.CARD, moved.card), "from": lens.place(moved.origin), "to": lens.place(moved.to)}


def _count(lens: Lens, counted: entries.Counted) -> Json:
    counter, player = counted.cell
    holder = {"player": lens.player(player), "card": lens.data(t.CARD, counted.card)}
    change = {"from": lens.data(counter.type, counted.before), "to": lens.data(counter.type, counted.after)}
    return {"counter": counter.name, **holder, **change}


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
    entries.Left: ("leave", _leave),
    entries.Entered: ("enter", _enter),
    entries.Finished: ("finish", _finish),
}
