"""Finds a table at which a card can be tried at once."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from ...api.records import Json
from ...api.rules import Rules
from ...language import types as t
from ...packs.book import Kind
from ...packs.finder import CORE
from ...scenarios.firing import explained
from ...scenarios.writing import SEAT_NAMES
from .drafts import Draft, restated
from .replaying import Replay

_SEATS, _SPARE_CARDS, _PLENTY = 4, 3, 5


def opening(rules: Rules, card: str | None) -> Draft:
    """Everybody has the commonest cards, and some life to regain."""
    book = rules.book
    size = min(book.tables, key=lambda each: abs(each - _SEATS), default=0)
    table = book.entries["tables"].get(str(size), [])
    listed = [*table.get("always", []), *table["some-of"]] if isinstance(table, dict) else table
    roles = [{"role": each} for each in listed] + [{}] * _SEATS
    usual = [each for each in book.kinds if each.section == "cards" and each.written.source.pack in CORE]
    common = sorted((each for each in usual if len(each.copies) >= _SEATS), key=lambda each: -len(each.copies))
    spare = [each.id for each in common[:_SPARE_CARDS] if each.id != card]
    seats = {
        name: role | {"life": 3, "hand": spare.copy()} for name, role in zip(SEAT_NAMES[:_SEATS], roles, strict=False)
    }
    plain, kind = (
        Draft({"players": seats}, spare=frozenset(spare)),
        next((each for each in book.kinds if each.id == card), book.kinds[0]),
    )
    first = None
    for change in _placements(rules, kind, spare):
        draft = restated(plain, change, rules)
        for table in (draft.table, *[draft.table | {"phase": "start"}] * (kind.section != "cards")):
            replay = Replay(rules, tried := replace(draft, table=table))
            if replay.error:  # the author must see it, and every further table might run into it as slowly
                return tried
            if not replay.stop:
                first = first or tried
                if _is_of_use(replay, kind):
                    return tried
    return first or plain


def _placements(rules: Rules, kind: Kind, spare: list[str]) -> Iterator[Json]:
    """The likeliest first. What answers a play goes to the second player, so that the first can aim at him."""
    first, second = SEAT_NAMES[:2]
    symbols, abilities = rules.book.symbols, [each for each in rules.book.abilities if each.holder is kind]
    if kind.section == "roles":
        yield {second: {"role": kind.id}}
    elif kind.section == "rules":
        yield from _further_needs(rules)
    elif kind.section == "characters":
        yield {name: {"character": kind.id, "life": 2} for name in (first, second)}
    elif kind.section == "events":
        shared = [each for each in symbols.zones.values() if each.per == "table" and each.active]
        yield from ({each.name: [kind.id]} for each in sorted(shared, key=lambda each: each.name != "event"))
    elif kind.section == "cards":
        named = [each.origin or each.zone for each in abilities]
        zones = [*dict.fromkeys((*filter(None, named), symbols.zones["table"]))]
        is_answer = all(each.window is not symbols.actions["play-phase"] for each in abilities)
        for zone, more in product(zones, [*_further_needs(rules)]):
            holder, cards = second if is_answer else first, {zone.name: [kind.id, *spare * (zone.name == "hand")]}
            yield more | ({holder: more.get(holder, {}) | cards} if zone.per_player else cards)
        on_show = (each for each in symbols.zones.values() if each.per == "table" and each.visible == "all")
        for zone, more in product(
            on_show if kind.pile is not symbols.zones["deck"] else (), [*_further_needs(rules)][:2]
        ):
            yield more | {zone.name: [kind.id]}  # it may be for sale there


def _further_needs(rules: Rules) -> Iterator[Json]:
    """What else a card may need: nothing, something to pay with, a card in play, or a player near his end."""
    book, (first, second) = rules.book, SEAT_NAMES[:2]
    counters = (each for each in book.symbols.counters.values() if each.per == "player" and each.type is t.NUMBER)
    lasting = (
        each.holder for each in book.abilities if each.timing == "during" and not (each.origin or each.temporary)
    )
    in_play = [each.id for each in lasting if each.section == "cards" and len(each.copies) > 1][:1]
    yield {}
    yield {first: {each.name: _PLENTY for each in counters if each.visible and each.name != "life"}}
    yield {second: {"table": in_play}}
    yield {name: {"table": in_play.copy()} for name in (first, second)}
    yield from ({name: {"life": 1}} for name in (first, second))


def _is_of_use(replay: Replay, kind: Kind) -> bool:
    """Whether it has fired, or can be used or bought now."""
    findings = (each for own in explained(kind.id, replay.trace.passages).values() for each in own)
    options = replay.game.decision.options if replay.game and replay.game.decision else ()
    is_for_sale = any(each.target_card and each.target_card.id == kind.id for each in options)
    return is_for_sale or any(each.reason in ("fired", "offered") for each in findings)
