"""A zone of one owner, with what moving a card needs to know of it."""

from __future__ import annotations

from ..compiler.layout import EVERYBODY
from ..language.symbols import Zone


class Spot:
    def __init__(self, zone: Zone, owner: int) -> None:
        self.zone, self.owner, self.index, self.ordered = zone, owner, zone.index + owner, zone.ordered
        self.name = f"{zone.name}/{owner}" if owner else zone.name
        self.viewers = {"all": EVERYBODY, "owner": 1 << owner if owner else 0}.get(zone.visible, 0)
        self.tracked = zone.ordered or zone.visible == "all"  # whoever knows a card in it sees when that card leaves
        self.shows_top = zone.visible == "top"
        self.nobodys = zone.per_player and not owner
        self.special = zone.active or self.shows_top or self.nobodys
        self.deals_plainly = zone.ordered and not self.special
        self.takes_plainly = not zone.ordered and not self.special
        # Its cards' abilities work while this player is in the game. Nobody, at bit 0, always is.
        self.works_for = 1 << (0 if zone.lasting else owner) if zone.active else 0
