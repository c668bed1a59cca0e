"""Reads the few parts of a rule set that the bots know by name. They are all the core's, and none is a card."""

from __future__ import annotations

from typing import NamedTuple

from ...language import types as t
from ...packs.book import Book
from ...position import Position, Question, WindowQuestion


class AbilityFacts(NamedTuple):
    """What the bots read of one ability."""

    name: str
    holder_id: str  # of the card or rule that has it
    holder: int  # the same, as an index in `Book.kinds`
    aims_at_cards: bool


class Reader:
    """Holds those zones, counters and actions of one rule set, and reads them off its positions."""

    def __init__(self, book: Book) -> None:
        symbols = book.symbols
        self.book = book
        self.hand = symbols.zones["hand"]
        self.role = symbols.zones["role"]
        self.deck = symbols.zones["deck"]
        self.life = symbols.counters["life"]
        self.max_life = symbols.values["max-life"]
        self.shoot = book.action("shoot")

        # The zones in front of a player, where his cards in play lie face up.
        self.fronts = [
            zone for zone in symbols.zones.values() if zone.per_player and zone.active and zone.visible == "all"
        ]
        # Goods are the public numbers other than life that a player or a card keeps from turn to turn, such as money.
        public = [counter for counter in symbols.counters.values() if counter.visible and counter.type == t.NUMBER]
        self.goods = [
            counter
            for counter in public
            if counter.per != "table" and counter.lasts != "turn" and counter is not self.life
        ]
        self.goods_of_players = [counter for counter in self.goods if counter.per == "player"]

        self.ids = [kind.id for kind in book.kinds]  # by name
        self.abilities = [
            AbilityFacts(ability.name, ability.holder.id, ability.holder.index, ability.aims_at_cards)
            for ability in book.abilities
        ]
        self._actions_on_a_player = {
            action.index
            for action in (*symbols.actions.values(), *book.windows())
            if action.parameters and action.parameters[0].type == t.PLAYER
        }
        self._places_of_numbers = {
            window: [place for place, parameter in enumerate(window.parameters) if parameter.type == t.NUMBER]
            for window in book.windows()
        }

    def subject(self, position: Position, question: Question) -> int:
        """Gives the player whom the action that asks is about, or 0."""
        action, fields = position.event_of(question)
        return fields[0] if action in self._actions_on_a_player else 0

    def numbers(self, position: Position, question: Question) -> list[int]:
        """Gives the numbers of the action that offers the plays, such as the misses that `shoot` needs."""
        if type(question) is not WindowQuestion:
            return []
        places = self._places_of_numbers.get(question.action)
        if not places:
            return []
        _, fields = position.event_of(question)
        return [fields[place] for place in places if place < len(fields)]

    def is_hurt(self, position: Position, player: int) -> bool:
        [max_life] = position.values([(self.max_life, player)])
        return bool(position.counter(self.life, player) < max_life)
