"""Tells where cards come from: which of them a pack brings, and how each one is written."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

from ..packs.book import Kind
from .faces import printed_card
from .rules import Rules
from .schema_types import CardEntry, CardView


class CardSource(NamedTuple):
    place: str  # the file, line and column of its id
    text: str  # its whole entry, as it stands in that file


def cards_from_packs(rules: Rules, cards: Mapping[str, CardEntry], packs: Collection[str]) -> dict[str, CardEntry]:
    """Picks from a catalogue's cards those of the packs, and the copies that they add to other packs' cards."""
    picked = {}
    for card_id, card in cards.items():
        if card["pack"] in packs:
            picked[card_id] = card
        elif copies := _copies_added(rules, card_id, packs):
            picked[card_id] = card | {"copies": copies}
    return picked


def source_of(rules: Rules, card_id: str) -> CardSource:
    """Gives the card's entry, which ends before the next line that is indented no further than its id."""
    key = _kind(rules, card_id).written
    first_line, *later_lines = key.source.lines[key.line :]
    entry = [first_line]
    for line in later_lines:
        indent = len(line) - len(line.lstrip())
        if line.strip() and indent <= key.column:
            break
        entry.append(line)
    return CardSource(str(key.place), "\n".join(entry).rstrip())


def _copies_added(rules: Rules, card_id: str, packs: Collection[str]) -> list[CardView]:
    copies: list[CardView] = []
    for pack, faces in _kind(rules, card_id).copies_by_pack.items():
        if pack in packs:
            copies += [printed_card(card_id, rank, suit).as_json() for rank, suit in faces]
    return copies


def _kind(rules: Rules, card_id: str) -> Kind:
    book = rules.book
    if card_id in book.drafts:
        return book.drafts[card_id]
    return book.kinds[book.symbols.names[card_id]]
