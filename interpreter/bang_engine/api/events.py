"""The journal as one viewer saw it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..language import types as t
from ..machine.journal import Sighting
from ..machine.state import Chain
from .lens import Lens
from .records import Json


def newest(chain: Chain, since: int = 0) -> list[Any]:
    """A chain's entries from that position on, oldest first. It costs nothing for those that it skips."""
    entries = []
    while chain and chain[2] > max(since, 0):
        entries.append(chain[0])
        chain = chain[1]
    return entries[::-1]


def events_in(log: Chain, lens: Lens, since: int, horizons: tuple[tuple[int, int], ...]) -> list[Json]:
    """Each horizon is the length of the log when a sample was taken, and that sample's viewer."""
    events = []
    for number, (kind, cause, *facts) in enumerate(newest(log, since), max(since, 0)):
        through = sum({1 << viewer for length, viewer in horizons if number < length})
        own = replace(lens, through=through) if through else lens
        events.append(
            {"number": number, "kind": kind, "cause": own.cause(cause), "text": None} | _READERS[kind](own, *facts)
        )
    return events


def _move(lens: Lens, card: Sighting, origin: int, to: int) -> Json:
    return {"card": lens.data(t.CARD, card), "from": lens.place(origin), "to": lens.place(to)}


def _count(lens: Lens, index: int, card: Sighting | None, before: Any, after: Any) -> Json:
    counter = lens.program.counters[index]
    holder = {"player": lens.player(index - counter.index), "card": lens.data(t.CARD, card)}
    return {
        "counter": counter.name,
        **holder,
        "from": lens.data(counter.type, before),
        "to": lens.data(counter.type, after),
    }


def _action(lens: Lens, index: int, key: str, values: tuple[Any, ...]) -> Json:
    fields, text = lens.sentence(index, key, values)
    return {"action": lens.program.actions[index].name, "fields": fields, "text": text}


def _play(
    lens: Lens, index: int, player: int, card: Sighting | None, name: int, target: int, target_card: Sighting | None,
    targets: tuple[int, ...],
) -> Json:  # fmt: skip
    ability, face, aimed_at = lens.program.book.abilities[index], lens.seen(card), lens.seen(target_card)
    is_played, mode = ability.origin is not None, f" ({lens.texts.ability(ability)})" if ability.label else ""
    text = lens.texts.phrase(
        "plays" if is_played else "uses",
        player=lens.words(t.PLAYER, player),
        card=lens.words(t.CARD, card),
        name="" if is_played and face and face.name == name and not mode else lens.title(name) + mode,
        target=lens.owned(target, aimed_at) if aimed_at else lens.words(t.PLAYER, target),
    )
    return {
        "verb": "play" if is_played else "use",
        "player": lens.player(player),
        "card": lens.data(t.CARD, card),
        "source": lens.id(name),
        "ability": ability.label or None,
        "targets": lens.data(t.PLAYERS, targets),
        "target_card": lens.data(t.CARD, target_card),
        "hostile": ability.hostile,
        "text": text,
    }


def _reveal(lens: Lens, card: Sighting, zone: int, viewer: int) -> Json:
    owner, shown_to = lens.words(t.PLAYER, lens.program.owners[zone]), lens.words(t.PLAYER, viewer)
    text = lens.texts.phrase("shows", card=lens.words(t.CARD, card), owner=owner, viewer=shown_to)
    return {"card": lens.data(t.CARD, card), "at": lens.place(zone), "to": lens.player(viewer), "text": text}


def _shuffle(lens: Lens, zone: int, source: int) -> Json:
    text = lens.texts.phrase("refills", zone=lens.words(t.ZONE, zone), source=lens.words(t.ZONE, source))
    return {"at": lens.place(zone), "from": lens.place(source) if source else None, "text": text if source else None}


def _leave(lens: Lens, player: int) -> Json:
    return {"player": lens.player(player)}


def _enter(lens: Lens, player: int) -> Json:
    return {"player": lens.player(player), "text": lens.texts.phrase("enters", player=lens.words(t.PLAYER, player))}


def _finish(lens: Lens, winners: tuple[int, ...]) -> Json:
    text = lens.texts.phrase("wins", winners=lens.words(t.PLAYERS, winners))
    return {"winners": lens.data(t.PLAYERS, winners), "text": text}


_READERS: dict[str, Any] = {
    each.__name__[1:]: each for each in (_move, _count, _action, _play, _reveal, _shuffle, _leave, _enter, _finish)
}
