"""What a frontend needs to draw a rule set that it has never seen.

The core keeps words such as a zone's `visible` as plain strings, so each is cast here. A test holds that a pack may
write only those that the catalogue's schema lists.
"""

from __future__ import annotations

from typing import Literal, cast

from ..language import types as t
from ..language.definitions import Value
from ..language.symbols import Counter, Property, Zone
from ..packs.book import Book, Kind
from .faces import printed_card
from .schema_types import (
    CardColor,
    CardEntry,
    CardSection,
    Catalogue,
    CounterEntry,
    HolderKind,
    PackEntry,
    TextEntry,
    ValueEntry,
    ValueProminence,
    ZoneDisplay,
    ZoneEntry,
    ZoneVisibility,
)
from .texts import Texts, languages

_PER_BY_PARAMETER_COUNT: tuple[Literal["table", "player", "pair"], ...] = ("table", "player", "pair")


def catalogue_of(book: Book, texts: Texts) -> Catalogue:
    symbols = book.symbols
    cards = [kind for kind in book.kinds if kind.section in book.entries and kind.section != "rules"]
    counters = [counter for counter in symbols.counters.values() if counter.visible or counter.is_owners]
    values = {key: value for key, value in symbols.values.items() if value.shown}
    return {
        "lang": texts.lang,
        "languages": languages(book),
        "packs": {pack.id: _pack(texts, pack.id) for pack in book.packs},
        "tables": {str(size): [book.kinds[role].id for role in roles] for size, roles in book.tables.items()},
        "cards": {kind.id: _card(book, texts, kind) for kind in cards},
        "drafts": {key: _card(book, texts, kind) for key, kind in book.drafts.items()},
        "rules": {key: _about(texts, "rules", key) for key in sorted(book.entries["rules"])},
        "types": {key: _about(texts, "types", key) for key in sorted(book.entries["types"])},
        "zones": {zone.name: _zone(book, texts, key, zone) for key, zone in symbols.zones.items()},
        "counters": {counter.name: _counter(texts, counter) for counter in counters},
        "values": {value.name: _value(book, texts, key, value) for key, value in values.items()},
        "words": {word: texts.word(word) for word in symbols.words},
        "signals": [each.name for each in symbols.actions.values() if each.is_signal],
        "abilities": sorted({each.label for each in book.abilities if each.label}),
        "prompts": _prompts(book),
    }


def _about(texts: Texts, section: str, key: str) -> TextEntry:
    return {"name": texts.name(section, key), "text": texts.get(section, key, "text")}


def _pack(texts: Texts, pack: str) -> PackEntry:
    return {
        **_about(texts, "packs", pack),
        "help": texts.get("packs", pack, "help"),
        "version": texts.get("packs", pack, "version"),
        "author": texts.get("packs", pack, "author"),
        "license": texts.get("packs", pack, "license"),
    }


def _card(book: Book, texts: Texts, kind: Kind) -> CardEntry:
    types = list(reversed(kind.types))
    properties = book.symbols.properties
    return {
        **_about(texts, kind.section, kind.id),
        "pack": kind.written.source.pack,
        "section": cast(CardSection, kind.section),
        "types": types,
        "color": _first_color(book, types),
        "copies": [printed_card(kind.id, rank, suit).as_json() for rank, suit in kind.copies],
        "properties": {name: _printed(book, properties[key], kind) for key, name in kind.printed.items()},
        "flavor": texts.get(kind.section, kind.id, "flavor"),
        "image": "/".join(book.images.get(kind.id, ())) or None,
    }


def _first_color(book: Book, types: list[str]) -> CardColor | None:
    for each in types:
        color = book.display["types", each]["color"]
        if color:
            return cast(CardColor, color)
    return None


def _printed(book: Book, printed: Property, kind: Kind) -> str | int | bool:
    value = printed.values[kind.index]
    if printed.type == t.WORD:
        return list(book.symbols.words)[value - 1]
    if printed.type == t.NAME:
        return book.kinds[value].id
    if printed.type == t.TRUTH:
        return bool(value)
    return value


def _zone(book: Book, texts: Texts, key: str, zone: Zone) -> ZoneEntry:
    display = book.display["zones", key]
    return {
        **_about(texts, "zones", zone.name),
        "per": cast(HolderKind, zone.per),
        "visible": cast(ZoneVisibility, zone.visible),
        "ordered": zone.ordered,
        "single": zone.single,
        "active": zone.active,
        "display": cast(ZoneDisplay, display["display"]),
        "along": display["along"],
        "leads": display["leads"],
        "progress": display["progress"],
    }


def _counter(texts: Texts, counter: Counter) -> CounterEntry:
    item = counter.type.item
    return {
        **_about(texts, "counters", counter.name),
        "per": cast(HolderKind, counter.per),
        "type": f"{item.name}s" if item else counter.type.name,
        "visible": "all" if counter.visible else "owner",
    }


def _value(book: Book, texts: Texts, key: str, value: Value) -> ValueEntry:
    display = book.display["values", key]
    return {
        **_about(texts, "values", value.name),
        "per": _PER_BY_PARAMETER_COUNT[len(value.parameters)],
        "prominence": cast(ValueProminence, display["prominence"]),
        "usually": display["usually"],
    }


def _prompts(book: Book) -> list[str]:
    """Gives every key that a decision's prompt can have."""
    keys = {"may_use", "must_use"}
    keys.update(key.replace("-", "_") for key in book.symbols.prompts)
    keys.update(window.name for window in book.windows())
    return sorted(keys)
