"""Sorts games by the roles that their tables have, since only those with the same roles can share a batch."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from ...position import Position
from .knowledge import Knowledge
from .outlook import Roles

Item = TypeVar("Item")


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
    if position.question and book.roles_set_aside(size):
        position = position.sample(position.question.player, 0)
    cards = role_cards(known, position)
    if size in book.uncertain_roles:
        cards += position.cards(book.symbols.zones["unused-roles"])[: len(book.tables[size]) - size]
    names = position.names
    return Cast(tuple(sorted([names[card] for card in cards])), size)


def by_cast(known: Knowledge, items: Iterable[Item], position: Callable[[Item], Position]) -> list[list[Item]]:
    """Puts the items into groups whose games have the same cast."""
    groups: dict[Cast, list[Item]] = {}
    for each in items:
        groups.setdefault(cast_at(known, position(each)), []).append(each)
    return list(groups.values())
