"""The journal as one viewer saw it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..position import Chain, entries
from . import narration
from .lens import Lens
from .schema_types import (
    ActionEvent,
    ChangeEvent,
    CountEvent,
    EnterEvent,
    FinishEvent,
    GameEvent,
    LeaveEvent,
    MoveEvent,
    PlayEvent,
    RevealEvent,
    ShuffleEvent,
)

Horizons = tuple[tuple[int, int], ...]


def events_in(journal: Chain, lens: Lens, since: int, horizons: Horizons) -> list[GameEvent]:
    """Each horizon is the length of the journal when a sample was taken, and that sample's viewer."""
    events = []
    for number, entry in enumerate(journal.since(since), max(since, 0)):
        own_lens = lens
        if horizons:
            own_lens = _through_samples(lens, number, horizons)
        event = _BUILDERS[type(entry)](own_lens, number, entry)
        if event["text"] and event["cause"] and event["kind"] != "play":
            may_name_it = event["kind"] == "change"
            event["text"] = narration.with_cause(own_lens, event["text"], entry.cause, may_name_it)
        events.append(event)
    return events


def _through_samples(lens: Lens, number: int, horizons: Horizons) -> Lens:
    """Narrows the lens to what the viewer of each sample that was taken after this event saw too."""
    through = 0
    for length, viewer in horizons:
        if number < length:
            through |= 1 << viewer
    if not through:
        return lens
    return replace(lens, through=through)


def _move(lens: Lens, number: int, moved: entries.Moved) -> MoveEvent:
    return {
        "number": number,
        "kind": "move",
        "cause": lens.cause(moved.cause),
        "text": narration.of_move(lens, moved),
        "card": lens.seen_card(moved.card),
        "from": lens.place(moved.origin),
        "to": lens.place(moved.to),
    }


def _count(lens: Lens, number: int, counted: entries.Counted) -> CountEvent:
    counter, player = counted.cell
    return {
        "number": number,
        "kind": "count",
        "cause": lens.cause(counted.cause),
        "text": narration.of_count(lens, counted),
        "counter": counter.name,
        "player": lens.player(player),
        "card": lens.seen_card(counted.card),
        "from": lens.data(counter.type, counted.before),
        "to": lens.data(counter.type, counted.after),
    }


def _change(lens: Lens, number: int, changed: entries.Changed) -> ChangeEvent:
    return {
        "number": number,
        "kind": "change",
        "cause": lens.cause(changed.cause),
        "text": narration.of_change(lens, changed),
        "verb": "prevented" if changed.verb == "prevented" else "changed",
        "about": lens.book.symbols.scopes.spelling(changed.about).replace("-", "_"),
        "player": lens.player(changed.player),
    }


def _action(lens: Lens, number: int, narrated: entries.Narrated) -> ActionEvent:
    fields, text = lens.sentence(narrated.action, narrated.key, narrated.fields)
    return {
        "number": number,
        "kind": "action",
        "cause": lens.cause(narrated.cause),
        "text": text,
        "action": narrated.action.name,
        "fields": fields,
    }


def _play(lens: Lens, number: int, played: entries.Played) -> PlayEvent:
    ability = played.ability
    return {
        "number": number,
        "kind": "play",
        "cause": lens.cause(played.cause),
        "text": narration.of_play(lens, played),
        "verb": "use" if ability.origin is None else "play",
        "player": lens.names[played.player - 1],
        "card": lens.seen_card(played.card),
        "source": lens.source(played.name),
        "ability": ability.label or None,
        "targets": lens.players(played.targets),
        "target_card": lens.seen_card(played.target_card),
        "hostile": ability.hostile,
    }


def _reveal(lens: Lens, number: int, revealed: entries.Revealed) -> RevealEvent:
    return {
        "number": number,
        "kind": "reveal",
        "cause": lens.cause(revealed.cause),
        "text": narration.of_reveal(lens, revealed),
        "card": lens.seen_card(revealed.card),
        "at": lens.place(revealed.at),
        "to": lens.player(revealed.to),
    }


def _shuffle(lens: Lens, number: int, shuffled: entries.Shuffled) -> ShuffleEvent:
    source = shuffled.refilled_from
    return {
        "number": number,
        "kind": "shuffle",
        "cause": lens.cause(shuffled.cause),
        "text": narration.of_shuffle(lens, shuffled),
        "at": lens.place(shuffled.at),
        "from": lens.place(source) if source.index else None,
    }


def _leave(lens: Lens, number: int, left: entries.Left) -> LeaveEvent:
    return {
        "number": number,
        "kind": "leave",
        "cause": lens.cause(left.cause),
        "text": None,
        "player": lens.names[left.player - 1],
    }


def _enter(lens: Lens, number: int, entered: entries.Entered) -> EnterEvent:
    return {
        "number": number,
        "kind": "enter",
        "cause": lens.cause(entered.cause),
        "text": narration.of_entry(lens, entered),
        "player": lens.names[entered.player - 1],
    }


def _finish(lens: Lens, number: int, finished: entries.Finished) -> FinishEvent:
    return {
        "number": number,
        "kind": "finish",
        "cause": lens.cause(finished.cause),
        "text": narration.of_finish(lens, finished),
        "winners": lens.players(finished.winners),
    }


_BUILDERS: dict[type, Callable[[Lens, int, Any], GameEvent]] = {
    entries.Moved: _move,
    entries.Counted: _count,
    entries.Narrated: _action,
    entries.Played: _play,
    entries.Revealed: _reveal,
    entries.Shuffled: _shuffle,
    entries.Changed: _change,
    entries.Left: _leave,
    entries.Entered: _enter,
    entries.Finished: _finish,
}
