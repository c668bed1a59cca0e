"""Finds the suits, card names, types, sides and sources of cards that code names."""

from __future__ import annotations

from collections.abc import Iterator

from ....language import tree as d
from ....language import types as t
from ....language.primitives import SUITS
from ....packs.book import Book
from .facts import NAME, SIDE, SOURCE, SUIT, TYPE

_SUITS_OF = {"red": SUITS[:2], "black": SUITS[2:], **{suit: (suit,) for suit in SUITS}}
_OF_WEAPONS = ("reach", "in_reach", "weapons", "weapon_limit")
_PILES = {"deck": "deck", "discard": "discard_pile"}  # by zone
_FROM_THE_DECK = ("deal", "check", "draw", "bonus_draw", "draw_phase", "phase_draw", "phase_deal")
_BY_POSITION = ("first", "last", "item", "top", "slice")
BY_SEAT = "seat"  # the implied term of code that picks players by where they sit


def type_with(book: Book, names: frozenset[int]) -> str:
    """Gives one id for all the types that have just those cards, since checked code cannot tell them apart."""
    return min((key for key, each in book.symbols.categories.items() if each == names), key=len, default="")


def implied_terms_of(node: d.Expression, book: Book) -> Iterator[str]:
    """Gives the terms that a text may use for a node, though it need not."""
    if isinstance(node, d.Operation) and node.name == "value" and node.about.name in _OF_WEAPONS:
        yield type_with(book, book.symbols.categories.get("weapon", frozenset()))
    if isinstance(node, d.Operation) and node.name == "counter" and node.about.name == "life":
        yield from ("damage", "heal", "eliminate")
    if isinstance(node, d.Operation) and node.name in _BY_POSITION and node.type in (t.PLAYER, t.PLAYERS):
        yield BY_SEAT
    if node.type in (t.PLAYER, t.PLAYERS) and node != d.YOU and not isinstance(node, d.Constant):
        yield "player"
    if isinstance(node, d.Operation) and getattr(node.about, "name", node.name) in _FROM_THE_DECK:
        yield "deck"


def terms_of(node: d.Expression, book: Book) -> Iterator[tuple[str, str]]:
    """Gives each term of one node, after its family."""
    match node:
        case d.Operation(name="first" | "last", parts=(d.Operation(name="others", parts=(d.YOU,)),)):
            yield SIDE, node.name
        case d.Operation(name="contents", parts=(d.Operation(name="zone", about=zone),)) if zone.name in _PILES:
            yield SOURCE, _PILES[zone.name]
        case d.Operation(name="action", about=action) if action.name in ("draw", "pick_card"):
            yield SOURCE, "deck" if action.name == "draw" else "player"
        case d.Operation(name="random_card"):
            yield SOURCE, "player"
        case d.Operation(name="value", about=value) if value.name == "brown_bordered":
            yield TYPE, "brown"
        case d.Constant(type=t.CATEGORY, value=names) if type_with(book, names):
            yield TYPE, type_with(book, names)
        case d.Constant(value=value):
            values = value if node.type.item else (value,)
            if t.NAME in (node.type, node.type.item):
                yield from ((NAME, book.kinds[index].id) for index in values if index)
            elif t.WORD in (node.type, node.type.item):
                words = (word for word in _SUITS_OF if book.symbols.words.get(word) in values)
                yield from ((SUIT, suit) for word in words for suit in _SUITS_OF[word])
