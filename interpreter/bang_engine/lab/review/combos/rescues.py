"""Finds what saves the victim of a sudden kill: cards in his hand, a card in play, or his character."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from ....packs.book import Kind
from ....position import RuleError
from ....wording import AnyOf, Sentence
from ..wording import Name
from .assaults import KILL, Allowed, Assault, Defence, Failure
from .bench import Bench, Deal, Stock
from .pieces import commonest_cards
from .turn import Turn

_MOST_COPIES = 4  # that he holds of one card


@dataclass(frozen=True)
class Rescue:
    id: str
    place: Literal["hand", "table", "character"]
    copies: int = 1
    needs_luck: bool = False


class Rescues:
    def __init__(self, bench: Bench, deal: Deal, allowed: Allowed, suits: list[int]) -> None:
        """That deal kills with any of those suits on top of the deck."""
        self._bench = bench
        self._combo = deal.combo
        self._stock = deal.stock
        self._suits = suits
        self._allowed = allowed

    def find(self) -> Iterator[Rescue]:
        for kind in commonest_cards(self._bench.subject):
            yield from self._from_hand(kind)
            if "in-play" in kind.types:
                yield from self._tried(Rescue(kind.id, "table"), replace(self._stock, victims_table=(kind,)))
        for kind in self._bench.subject.holders:
            if kind.section == "characters" and all(piece.kind is not kind for piece in self._combo):
                yield from self._tried(Rescue(kind.id, "character"), replace(self._stock, victims_character=kind))

    def _from_hand(self, kind: Kind) -> list[Rescue]:
        """They take the place of other cards, since the size of his hand may be what kills him."""
        for copies in range(1, min(len(kind.copies), _MOST_COPIES) + 1):
            hand = (kind,) * copies + self._stock.victims_hand[copies:]
            if found := self._tried(Rescue(kind.id, "hand", copies), replace(self._stock, victims_hand=hand)):
                return found
        return []

    def _tried(self, rescue: Rescue, stock: Stock) -> list[Rescue]:
        """Gives that rescue if he survives with some suit on top of the deck, and otherwise nothing."""
        survivals = [self._survives(replace(stock, top_suit=suit)) for suit in self._suits]
        return [replace(rescue, needs_luck=not all(survivals))] if any(survivals) else []

    def _survives(self, stock: Stock) -> bool:
        with suppress(RuleError, Failure):
            deal = self._bench.deal(self._combo, stock)
            if len(deal.cards) < sum(not piece.is_seated for piece in self._combo):
                return False  # he holds a card that the kill needs, which is no defence
            return Assault(self._bench, Turn(self._bench, deal), Defence.BEST).run(self._allowed).harm < KILL
        return False


def sentence_of(rescues: list[Rescue]) -> Sentence:
    ways = []
    for rescue in rescues:
        way = Sentence(f"review.rescue-{rescue.place}", count=rescue.copies, name=Name(rescue.id))
        ways.append(Sentence("review.rescue-with-luck", way=way) if rescue.needs_luck else way)
    if not ways:
        return Sentence("review.kill-no-rescue")
    return Sentence("review.kill-rescues", count=len(ways), ways=AnyOf(tuple(ways)))
