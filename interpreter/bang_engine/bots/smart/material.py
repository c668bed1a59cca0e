"""What a player's position is worth, in rough life points. All that is read here is public."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...language import types as t
from ...packs.book import Book
from ...position import Position

HELD_CARD, CARD_IN_PLAY = 0.5, 0.5
_OUT, _LIFE, _FURTHER_LIFE = -3.5, (-1.0, 0.0, 1.5, 2.7, 3.7), 0.9
_COUNTER_ON_A_CARD = 0.08
CONDITIONS = 4  # dying, on his last life, hurt, unhurt


@dataclass
class Prices:
    """By id, as learnt."""

    held: dict[str, float] = field(default_factory=dict)
    in_play: dict[str, float] = field(default_factory=dict)
    counters: dict[str, float] = field(default_factory=dict)


class Material:
    def __init__(self, book: Book, prices: Prices) -> None:
        symbols, kinds = book.symbols, book.kinds
        self.hand, self.life, self.max_life = (
            symbols.zones["hand"],
            symbols.counters["life"],
            symbols.values["max-life"],
        )
        self.tables = [
            each
            for each in symbols.zones.values()
            if each.per_player and each.active and not each.single and each.visible == "all"
        ]
        self.held = [prices.held.get(kind.id, HELD_CARD) for kind in kinds]
        self.in_play = [prices.in_play.get(kind.id, CARD_IN_PLAY) for kind in kinds]
        numbers = [
            each
            for each in symbols.counters.values()
            if each.visible and each.type == t.NUMBER and each is not self.life
        ]
        self.player_counters = [each for each in numbers if each.per == "player"]
        self.counters = [(each, prices.counters.get(each.name, 0.0)) for each in self.player_counters]
        self.marks = [each for each in numbers if each.per == "card"]

    def conditions(self, position: Position) -> list[int]:
        found, players = [0] * (len(position.seats) + 1), position.players()
        for player, most in zip(players, position.values([(self.max_life, each) for each in players]), strict=True):
            life = position.counter(self.life, player)
            found[player] = max(life, 0) if life < 2 else 2 if life < most else 3
        return found

    def of(self, position: Position, player: int) -> float:
        if player not in position.players():
            return _OUT
        life, faces = max(position.counter(self.life, player), 0), position.faces
        total = _LIFE[life] if life < len(_LIFE) else _LIFE[-1] + _FURTHER_LIFE * (life + 1 - len(_LIFE))
        total += HELD_CARD * len(position.cards(self.hand, player))
        for zone in self.tables:
            for card in position.cards(zone, player):
                total += self.in_play[faces[card].name]
        for counter, price in self.counters:
            total += price * position.counter(counter, player)
        for card, marks in position.marks.items():
            if position.location(card).owner == player:
                for counter in self.marks:
                    total += _COUNTER_ON_A_CARD * marks.get(counter, 0)
        return total

    def lies(self, position: Position, card: int) -> tuple[int, str]:
        """Whose material a card is part of, and whether `held` or `in_play`."""
        at = position.location(card)
        if at.zone is not self.hand and at.zone not in self.tables:
            return 0, ""
        return at.owner, "held" if at.zone is self.hand else "in_play"

    def share(self, position: Position, card: int, player: int) -> float:
        """What that card adds to `of` for that player."""
        owner, how = self.lies(position, card)
        if owner != player or player not in position.players():
            return 0.0
        return HELD_CARD if how == "held" else self.in_play[position.faces[card].name]
