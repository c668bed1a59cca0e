"""Finds a table at which a card can be tried at once."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...api.records import Json
from ...api.rules import Rules
from ...language import types as t
from ...language.symbols import Zone
from ...packs.book import Book, Kind
from ...packs.finder import CORE
from ...scenarios.writing import SEAT_NAMES
from .changes import with_changed_start
from .drafts import Draft
from .replay import Replay

_SEATS = 4
_SPARE_CARDS = 3  # in each hand, so that there is something to play and to answer with
_LIFE = 3  # which leaves some to regain
_LIFE_OF_CHARACTER = 2  # which does so too for one who has less than most
_PLENTY = 5  # of a counter that a card may be paid with
_FIRST, _SECOND = SEAT_NAMES[:2]


def opening(rules: Rules, card: str | None) -> Draft:
    """Gives the first table at which the card is of use, or else the first that has it. `card` may be a rule."""
    book = rules.book
    spare = [each for each in _commonest_cards(book) if each != card]
    plain = Draft({"players": _plain_seats(book, spare)}, spare=frozenset(spare))
    kind = next((each for each in book.kinds if each.id == card), book.kinds[0])
    first_that_works = None
    for draft in _candidates(rules, plain, kind, spare):
        replay = Replay(rules, draft)
        if replay.error:  # the author must see it, and every further table might run into it as slowly
            return draft
        if replay.stop:
            continue
        if _is_of_use(replay, kind):
            return draft
        first_that_works = first_that_works or draft
    return first_that_works or plain


def _commonest_cards(book: Book) -> list[str]:
    of_the_core = [each for each in book.kinds if each.section == "cards" and each.written.source.pack in CORE]
    one_for_each_seat = [each for each in of_the_core if len(each.copies) >= _SEATS]
    commonest_first = sorted(one_for_each_seat, key=lambda each: -len(each.copies))
    return [each.id for each in commonest_first[:_SPARE_CARDS]]


def _plain_seats(book: Book, spare: list[str]) -> Json:
    """The players have the roles of the table whose size is nearest."""
    size = min(book.tables, key=lambda each: abs(each - _SEATS), default=0)
    roles = book.entries["tables"].get(str(size), [])
    if isinstance(roles, dict):
        roles = [*roles.get("always", []), *roles["some-of"]]
    seats = {}
    for index, name in enumerate(SEAT_NAMES[:_SEATS]):
        role = {"role": roles[index]} if index < len(roles) else {}
        seats[name] = {**role, "life": _LIFE, "hand": spare.copy()}
    return seats


def _candidates(rules: Rules, plain: Draft, kind: Kind, spare: list[str]) -> Iterator[Draft]:
    for change in _placements(rules.book, kind, spare):
        draft = with_changed_start(plain, change, rules)
        yield draft
        if kind.section != "cards":  # it may act before the play phase
            yield replace(draft, table=draft.table | {"phase": "start"})


def _placements(book: Book, kind: Kind, spare: list[str]) -> Iterator[Json]:
    """Gives the changes that could bring the card into the game, the likeliest first."""
    if kind.section == "roles":
        yield {_SECOND: {"role": kind.id}}
    elif kind.section == "rules":
        yield from _further_needs(book)
    elif kind.section == "characters":
        yield {name: {"character": kind.id, "life": _LIFE_OF_CHARACTER} for name in (_FIRST, _SECOND)}
    elif kind.section == "events":
        active = [zone for zone in _zones_of_table(book) if zone.active]
        for zone in sorted(active, key=lambda each: each.name != "event"):
            yield {zone.name: [kind.id]}
    elif kind.section == "cards":
        yield from _placements_where_it_works(book, kind, spare)
        if kind.pile is not book.symbols.zones["deck"]:
            yield from _placements_for_sale(book, kind)


def _placements_where_it_works(book: Book, kind: Kind, spare: list[str]) -> Iterator[Json]:
    """What answers a play goes to the second player, so that the first can aim at him."""
    abilities = [each for each in book.abilities if each.holder is kind]
    is_answer = all(each.window is not book.symbols.actions["play-phase"] for each in abilities)
    holder = _SECOND if is_answer else _FIRST
    named_zones = filter(None, (each.origin or each.zone for each in abilities))
    for zone in dict.fromkeys((*named_zones, book.symbols.zones["table"])):
        cards = [kind.id, *spare] if zone.name == "hand" else [kind.id]
        for needs in _further_needs(book):
            if zone.per_player:
                yield needs | {holder: needs.get(holder, {}) | {zone.name: cards}}
            else:
                yield needs | {zone.name: cards}


def _placements_for_sale(book: Book, kind: Kind) -> Iterator[Json]:
    for zone in _zones_of_table(book):
        if zone.visible == "all":
            yield {zone.name: [kind.id]}
            yield _means_to_pay(book) | {zone.name: [kind.id]}


def _zones_of_table(book: Book) -> list[Zone]:
    return [zone for zone in book.symbols.zones.values() if zone.per == "table"]


def _further_needs(book: Book) -> Iterator[Json]:
    """Gives what else a card may need: nothing, something to pay with, a card in play, or a player near his end."""
    yield {}
    yield _means_to_pay(book)
    yield {_SECOND: {"table": _some_card_in_play(book)}}
    yield {name: {"table": _some_card_in_play(book)} for name in (_FIRST, _SECOND)}
    yield {_FIRST: {"life": 1}}
    yield {_SECOND: {"life": 1}}


def _means_to_pay(book: Book) -> Json:
    counters = {}
    for counter in book.symbols.counters.values():
        if counter.per == "player" and counter.type is t.NUMBER and counter.visible and counter.name != "life":
            counters[counter.name] = _PLENTY
    return {_FIRST: counters}


def _some_card_in_play(book: Book) -> list[str]:
    """Gives a list with the id of one card that is used while it lies in play, or an empty one if there is none."""
    for ability in book.abilities:
        holder = ability.holder
        is_used_in_play = ability.timing == "during" and not (ability.origin or ability.temporary)
        if is_used_in_play and holder.section == "cards" and len(holder.copies) > 1:
            return [holder.id]
    return []


def _is_of_use(replay: Replay, kind: Kind) -> bool:
    """Says whether it has fired, or can be used or bought now."""
    decision = replay.decision
    if decision and any(each.target_card and each.target_card.id == kind.id for each in decision.options):
        return True
    findings = (finding for own in replay.explain(kind.id).values() for finding in own)
    return any(each.reason in ("fired", "offered") for each in findings)
