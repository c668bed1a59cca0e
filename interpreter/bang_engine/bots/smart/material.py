"""What a player's position is worth, in rough life points. All that is read here is public."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...language import limits
from ...language import types as t
from ...machine.program import Program
from ...machine.state import State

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
    def __init__(self, program: Program, prices: Prices) -> None:
        symbols, kinds = program.book.symbols, program.book.kinds
        self.program, self.hand = program, symbols.zones["hand"].index
        self.life, self.max_life = symbols.counters["life"].index, program.value("max-life")
        self.tables = [
            each.index
            for each in symbols.zones.values()
            if each.per_player and each.active and not each.single and each.visible == "all"
        ]
        self.held = [prices.held.get(kind.id, HELD_CARD) for kind in kinds]
        self.in_play = [prices.in_play.get(kind.id, CARD_IN_PLAY) for kind in kinds]
        numbers = [
            each for each in symbols.counters.values() if each.visible and each.type == t.NUMBER and each.name != "life"
        ]
        self.player_counters = [each for each in numbers if each.per == "player"]
        self.counters = [(each.index, prices.counters.get(each.name, 0.0)) for each in self.player_counters]
        self.marks = {each.index for each in numbers if each.per == "card"}

    def conditions(self, s: State) -> list[int]:
        steps, s.steps, found = s.steps, limits.STEPS, [0] * (len(s.seats) + 1)
        for player in s.circles[0]:
            life = s.counters[self.life + player]
            found[player] = max(life, 0) if life < 2 else 2 if life < self.max_life(s, player) else 3
        s.steps = steps
        return found

    def of(self, s: State, player: int) -> float:
        if not s.is_in[player]:
            return _OUT
        life = max(s.counters[self.life + player], 0)
        total = _LIFE[life] if life < len(_LIFE) else _LIFE[-1] + _FURTHER_LIFE * (life + 1 - len(_LIFE))
        total += HELD_CARD * len(s.zones[self.hand + player])
        for zone in self.tables:
            for card in s.zones[zone + player]:
                total += self.in_play[s.names[card]]
        for index, price in self.counters:
            total += price * s.counters[index + player]
        for card in s.marks:
            if self.program.owners[s.places[card]] == player:
                for index in self.marks:
                    total += _COUNTER_ON_A_CARD * s.marks[card].get(index, 0)
        return total

    def lies(self, s: State, card: int) -> tuple[int, str]:
        """Whose material a card is part of, and whether `held` or `in_play`."""
        owner = self.program.owners[s.places[card]]
        zone = s.places[card] - owner
        if not owner or (zone != self.hand and zone not in self.tables):
            return 0, ""
        return owner, "held" if zone == self.hand else "in_play"

    def share(self, s: State, card: int, player: int) -> float:
        """What that card adds to `of` for that player."""
        owner, how = self.lies(s, card)
        if owner != player or not s.is_in[player]:
            return 0.0
        return HELD_CARD if how == "held" else self.in_play[s.names[card]]
