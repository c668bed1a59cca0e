"""Declares what code can name besides actions and values: zones, counters, words, prompts, cards and tables."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..language import limits
from ..language import types as t
from ..language.faults import AlreadyReported, Fault, Report
from ..language.names import fold, suggest
from ..language.parser import KEYWORDS
from ..language.primitives import SUIT_SIGNS, SUITS
from ..language.source import Text
from ..language.symbols import Counter, Zone
from .engine_names import REQUIRED_ROLE_PILES
from .merge import OpenBook
from .nodes import Map, number

_ID = re.compile(r"([0-9]+-)*[^\W\d]\w*(-\w+)*")
_HOLLOW_SIGNS = "\u2661\u2662\u2667\u2664"
_SUIT_MARKS = dict(zip([*"HDCS", *SUIT_SIGNS.values(), *_HOLLOW_SIGNS], SUITS * 3, strict=True))
_FACE = re.compile(rf"(10|[2-9JQKA]) *([{''.join(_SUIT_MARKS)}])\ufe0f?")
RANKS = ("", "", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")


def parse_face(text: str) -> tuple[int, str] | None:
    face = _FACE.fullmatch(text.strip().upper())
    return (RANKS.index(face[1]), _SUIT_MARKS[face[2]]) if face else None


def entries(book: OpenBook, section: str, report: Report) -> Iterator[tuple[Text, Map]]:
    """A section in the order of its ids, so that no game depends on which pack was named first."""
    for written, entry in sorted(book.merged.document[section].entries(), key=lambda each: fold(each[0])):
        if _ID.fullmatch(fold(written)) and len(book.symbols.scopes.spelling(written)) <= 60:
            yield written, entry
        else:
            better = re.sub(r"\W+", "-", fold(written)).strip("-")[:60]
            hint = f"Try `{better}`, and put the printed name under `name`." if _ID.fullmatch(better) else ""
            report.error(written.place, f"`{written}` cannot be an id: use letters, digits and hyphens.", hint)
            book.symbols.broken.add(fold(written))


def claim(book: OpenBook, written: Text, *rivals: str) -> str:
    """The folded name of something callable, unless it is a keyword or its pack has it in one of those sections too."""
    key, name = fold(written), book.symbols.scopes.spelling(written)
    if fold(name) in KEYWORDS:
        raise Fault(written.place, f"`{name}` is a word of the language.", "Pick another name.")
    for section in rivals:
        if other := book.merged.document[section].written.get(key):
            raise Fault(written.place, f"`{name}` is already in `{section}`, at {other.place}.", "Pick another name.")
    return key


def zone_named(book: OpenBook, name: Text, per_player: bool | None = None) -> Zone:
    zones, key = book.symbols.zones, book.symbols.scopes.key_of(name)
    if key in book.symbols.broken:
        raise AlreadyReported
    if key not in zones:
        raise Fault(
            name.place, f"`{name}` is not a zone.", suggest(name, zones) or f"The zones are: {', '.join(zones)}."
        )
    if per_player is not None and zones[key].per != ("player" if per_player else "table"):
        whose = "each player has" if per_player else "the whole table shares"
        raise Fault(name.place, f"A zone that {whose} belongs here, and `{name}` is not one.")
    return zones[key]


def declare_zones(book: OpenBook, report: Report) -> None:
    for written, entry in entries(book, "zones", report):
        with report.catching():
            per_player = entry.word("per") == "player"
            ordered, single, active, lasting = map(entry.flag, ("ordered", "single", "active", "lasting"))
            visible = entry.word("visible", "nobody")
            zone = Zone(written.lower(), per_player, visible, ordered, single, active, lasting)
            zone.per_card, zone.keeps_needed = entry.word("per") == "card", entry.flag("keeps-needed")
            book.symbols.zones[claim(book, written)] = zone
            if zone.per_card and active:
                hint = f"Give their abilities `from: {written}`."
                raise Fault(entry.written["active"].place, "The cards that lie on a card are not in play.", hint)
    for key, zone in book.symbols.zones.items():
        with report.catching():
            if refill := book.merged.document["zones"][key].get("refill"):
                zone.refill = zone_named(book, refill, per_player=False)


def declare_counters(book: OpenBook, report: Report) -> None:
    for written, entry in sorted(entries(book, "counters", report), key=lambda each: each[1].word("lasts") == "turn"):
        with report.catching():
            per, kind = entry.word("per", "table"), t.WRITTEN[entry.word("type", "number")]
            visible = entry.word("visible", "all")
            counter = Counter(written.lower(), per, kind, entry.word("lasts", "game"), visible == "all")
            if visible == "owner":
                counter.is_owners = counter.is_secret = counter.is_known_to_owner = True
            if visible == "nobody" and book.merged.is_private(written):
                counter.private_to = written.source.pack
            book.symbols.counters[claim(book, written, "zones")] = counter
            if visible == "owner" and per == "table":
                hint = "Add `per: player` or `per: card`."
                raise Fault(entry.written["visible"].place, "A counter of the table has no owner to see it.", hint)


def declare_words(book: OpenBook, report: Report) -> None:
    words = dict.fromkeys((*SUITS, *(fold(written) for written, _ in entries(book, "words", report))))
    book.symbols.words = {word: index for index, word in enumerate(words, 1)}
    prompts = dict.fromkeys(("pick", *(fold(written) for written, _ in entries(book, "prompts", report))))
    book.symbols.prompts = {prompt: index for index, prompt in enumerate(prompts, 1)}
    book.priorities = {key: int(value) for key, value in book.merged.document["priorities"].items()}


def declare_tables(book: OpenBook, report: Report) -> None:
    for written, entry in book.merged.document["tables"].entries():
        with report.catching():
            size = number(written)
            if size is None or not 2 <= size <= limits.SEATS:
                raise Fault(written.place, f"A table is named by its number of players, from 2 to {limits.SEATS}.")
            if isinstance(entry, Map):
                _check_choice_of_roles(size, entry)
                always = _roles(book, entry.several("always"))
                book.uncertain_roles[size] = _roles(book, entry["some-of"])
                book.tables[size] = always + book.uncertain_roles[size]
            elif len(entry) == size:
                book.tables[size] = _roles(book, entry)
            else:
                hint = "To deal only some of them, write `{always: [ROLE, ...], some_of: [ROLE, ...]}`."
                message = f"A table for {size} needs {size} roles, and this has {len(entry)}."
                raise Fault(entry.place, message, hint if len(entry) > size else "")
    book.tables = dict(sorted(book.tables.items()))
    if book.symbols.edition >= 3:
        _set_roles_aside(book, report)


def _check_choice_of_roles(size: int, table: Map) -> None:
    always, uncertain = len(table.several("always")), len(table["some-of"])
    if always >= size:
        message = f"`always` fills all {size} seats, so none of these would be dealt."
        raise Fault(table.written["some-of"].place, message, "Move a role from `always` to `some_of`.")
    if always + uncertain <= size:
        message = f"`some_of` must hold more than the {size - always} roles that are dealt from it."
        raise Fault(table.written["some-of"].place, message, f"To deal all, write one list: `{size}: [ROLE, ...]`.")
    if always + uncertain > limits.SEATS:
        raise Fault(table.place, f"A table lists at most {limits.SEATS} roles.")


def _roles(book: OpenBook, listed: list[Text]) -> tuple[int, ...]:
    roles = {kind.id: kind.index for kind in book.kinds if kind.section == "roles"}
    found = []
    for role in listed:
        key = book.symbols.scopes.key_of(role, "names")
        if key in book.symbols.broken:
            raise AlreadyReported
        if key not in roles:
            hint = suggest(role, roles) or f"The roles are: {', '.join(roles)}."
            raise Fault(role.place, f"`{role}` is not a role.", hint)
        found.append(roles[key])
    return tuple(sorted(found))


def _set_roles_aside(book: OpenBook, report: Report) -> None:
    """A role's own copies stay out of the deal. Those that have a `pile` of their own start there."""
    zones = book.symbols.zones
    roles = (kind for kind in book.kinds if kind.section == "roles" and kind.pile is zones.get("roles"))
    book.spare_roles = tuple(kind.index for kind in roles for _ in kind.copies)
    for key in REQUIRED_ROLE_PILES:
        if key not in zones or zones[key].per != "table":
            place = book.merged.gone.get(key) or book.merged.document["zones"].get(key, book.merged.document)
            report.error(place.place, f"The engine needs the zone `{key.replace('-', '_')}`, for the table.")
