"""The table as one viewer may know it. Zones and counters come from the rules, so any pack's appear by themselves."""

from __future__ import annotations

from typing import Any

from ..language import limits
from ..language import types as t
from ..language.source import fold
from ..language.typed import Value
from ..machine.journal import noted
from ..machine.state import State
from .lens import Lens
from .records import Json


def view_of(s: State, lens: Lens) -> Json:
    s = s.copy()  # reading a value spends steps
    s.steps, s.fired = limits.STEPS, set()
    return {
        "viewer": lens.player(lens.viewer),
        "turn": lens.player(s.turn),
        "waiting": lens.player(s.question.player) if s.question else None,
        "over": s.winners is not None,
        "winners": lens.data(t.PLAYERS, s.winners or ()),
        "players": [_player(s, lens, player) for player in s.seats],
        **_holdings(s, lens, 0),
    }


def _player(s: State, lens: Lens, player: int) -> Json:
    holdings = _holdings(s, lens, player)
    ids = {
        name: next((card["id"] for card in holdings["zones"][name]["cards"]), None) for name in ("role", "character")
    }
    return {"name": lens.player(player), "in_game": s.is_in[player], **ids, **holdings}


def _holdings(s: State, lens: Lens, player: int) -> Json:
    """The zones, counters and shown values of one player, or of the table."""
    book, per = s.program.book, "player" if player else "table"
    zones = [each for each in book.symbols.zones.values() if each.per_player == bool(player)]
    counters = [each for each in book.symbols.counters.values() if each.per == per and each.visible]
    values = [each for each in book.symbols.values.values() if each.shown and bool(each.parameters) == bool(player)]
    return {
        "zones": {each.name: _zone(s, lens, each.index + player) for each in zones},
        "counters": {each.name: _data(s, lens, each.type, s.counters[each.index + player]) for each in counters},
        "values": {each.name: _value(s, lens, each, player) for each in values},
    }


def _data(s: State, lens: Lens, kind: t.Type | None, value: Any) -> Any:
    return lens.data(kind, noted(s, kind, value))


def _value(s: State, lens: Lens, value: Value, player: int) -> Any:
    read = s.program.value(fold(value.name))
    if len(value.parameters) < 2:
        return _data(s, lens, value.gives, read(s, player) if player else read(s))
    others = s.others[player] if s.is_in[player] else ()
    return {lens.player(other): _data(s, lens, value.gives, read(s, player, other)) for other in others}


def _marks(s: State, lens: Lens, card: int) -> Json:
    marks = [(s.program.counters[index], value) for index, value in sorted(s.marks[card].items())]
    return {each.name: _data(s, lens, each.type, value) for each, value in marks if each.visible}


def _zone(s: State, lens: Lens, zone: int) -> Json:
    spot, viewer = s.program.spots[zone], 1 << lens.viewer
    if not s.zones[zone]:
        return {"count": 0, "cards": []}
    known = [(position, card) for position, card in enumerate(s.zones[zone]) if s.known[card] & viewer]
    if not spot.ordered and not spot.viewers & viewer:  # their order would tell which cards came and went
        known.sort(key=lambda each: s.faces[each[1]].look)
    cards = []
    for position, card in known:
        shown = lens.card(s.faces[card]).as_json() | ({"position": position} if spot.ordered else {})
        if card in s.marks and (counters := _marks(s, lens, card)):
            shown["counters"] = counters
        cards.append(shown)
    return {"count": len(s.zones[zone]), "cards": cards}
