"""Says which roles a table has, as far as the deciding player can tell."""

from __future__ import annotations

from typing import NamedTuple

from ...position import Position
from .endings import Roles
from .knowledge import Knowledge


class Cast(NamedTuple):
    """The roles that a table may have, as the deciding player takes them to be."""

    roles: Roles  # there are more of them than seats if the table deals only some
    seats: int


def role_cards(known: Knowledge, position: Position) -> list[int]:
    """Gives each seat's role card, or 0 if it has none."""
    return [held[0] if held else 0 for held in position.cards_of_all(known.reader.role)[1:]]


def cast_at(known: Knowledge, position: Position) -> Cast:
    """Which roles a table has is public, unless some have been set aside. Then a sample stands in for the truth."""
    book, size = known.engine.book, len(position.seats)
    cards = role_cards(known, position)
    if position.question and book.roles_set_aside(size):
        me = position.question.player
        if size in book.uncertain_roles or not all(position.knows(me, card) for card in cards if card):
            position = position.sample(me, 0)
            cards = role_cards(known, position)
    if size in book.uncertain_roles:
        cards += position.cards(book.symbols.zones["unused-roles"])[: len(book.tables[size]) - size]
    names = position.names
    return Cast(tuple(sorted([names[card] for card in cards])), size)
