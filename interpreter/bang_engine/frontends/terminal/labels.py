"""Cards, counters and values in words, from the catalogue."""

from __future__ import annotations

from collections import Counter
from typing import Any

from ... import Json

_SUITS = {"hearts": "♥", "diamonds": "♦", "clubs": "♣", "spades": "♠"}


class Labels:
    def __init__(self, catalogue: Json, players: tuple[str, ...]) -> None:
        self.catalogue, self.players = catalogue, players

    def name(self, section: str, key: str) -> str:
        return str(self.catalogue[section].get(key, {}).get("name", key))

    def card(self, card: Json) -> str:
        face = f" {card['rank'] or ''}{_SUITS.get(card['suit'], '')}".rstrip()
        counters = self.facts("counters", card.get("counters", {}))
        for key, zone in card.get("zones", {}).items():
            load = [*map(self.card, zone["cards"]), *"?" * (zone["count"] - len(zone["cards"]))]
            counters.append(f"{self.name('zones', key)}: {', '.join(load)}")
        return self.name("cards", card["id"]) + face + (f" ({'; '.join(counters)})" if counters else "")

    def facts(self, section: str, values: Json) -> list[str]:
        """Counters or shown values, but for those that are zero, false or empty."""
        return [
            self.name(section, key) + ("" if value is True else f": {self.value(value)}")
            for key, value in values.items()
            if value
        ]

    def value(self, value: Any) -> str:
        if value is None:
            return ""
        if isinstance(value, list):
            counts = Counter(map(self.value, value))
            return ", ".join(each if count == 1 else f"{each} x{count}" for each, count in counts.items())
        if isinstance(value, dict):
            return self.card(value) if "id" in value else self.name("zones", str(value.get("zone")))
        if isinstance(value, str) and value not in self.players:
            return str(self.catalogue["words"].get(value) or self.name("cards", value))
        return str(value)
