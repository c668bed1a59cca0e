"""Ranks and suits as the API names them. The core numbers them, with 0 for none."""

from __future__ import annotations

from typing import cast

from ..language.primitives import SUITS
from ..packs.declarations import RANKS
from .records import Card
from .schema_types import Rank, Suit

# The core has these words as plain strings. A test holds that they are the schema's.
RANK_BY_NUMBER = cast(tuple[Rank | None, ...], tuple(rank or None for rank in RANKS))
SUIT_BY_NUMBER = cast(tuple[Suit | None, ...], (None, *SUITS))
_SUIT_BY_WORD: dict[str, Suit | None] = {suit or "": suit for suit in SUIT_BY_NUMBER}


def printed_card(card_id: str, rank: int, suit: str) -> Card:
    """Gives one copy as the book lists it, where a card with no face has the rank 0 and an empty suit."""
    return Card(card_id, RANK_BY_NUMBER[rank], _SUIT_BY_WORD[suit])
