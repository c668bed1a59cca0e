"""Cards, counters and values in words, from the catalogue."""

from __future__ import annotations

from collections import Counter
from typing import Any, Literal, cast

from ... import CardView, Catalogue, Json
from ...language.primitives import SUIT_SIGNS

Section = Literal["cards", "zones", "counters", "values", "types", "rules"]  # each has names and texts, by key


class Labels:
    def __init__(self, catalogue: Catalogue, players: tuple[str, ...]) -> None:
        self.catalogue = catalogue
        self.players = players

    def name(self, section: Section, key: str) -> str:
        entry = self.catalogue[section].get(key)
        if entry is None:
            return key
        return entry["name"]

    def card(self, card: CardView) -> str:
        label = self.name("cards", card["id"])
        if card["suit"]:
            label += f" {card['rank']}{SUIT_SIGNS[card['suit']]}"
        details = self.facts("counters", card.get("counters", {}))
        for key, zone in card.get("zones", {}).items():
            known = [self.card(each) for each in zone["cards"]]
            unknown = ["?"] * (zone["count"] - len(known))
            details.append(f"{self.name('zones', key)}: {', '.join(known + unknown)}")
        if details:
            label += f" ({'; '.join(details)})"
        return label

    def facts(self, section: Section, values: Json) -> list[str]:
        """Words counters or shown values, but for those that are zero, false or empty."""
        facts = []
        for key, value in values.items():
            if value is True:
                facts.append(self.name(section, key))
            elif value:
                facts.append(f"{self.name(section, key)}: {self.value(value)}")
        return facts

    def value(self, value: Any) -> str:
        """Words what a counter or a value holds, whose type only its pack knows."""
        if value is None:
            return ""
        if isinstance(value, list):
            counts = Counter(map(self.value, value))
            return ", ".join(each if count == 1 else f"{each} x{count}" for each, count in counts.items())
        if isinstance(value, dict):
            if "id" in value:
                return self.card(cast(CardView, value))
            return self.name("zones", str(value.get("zone")))
        if isinstance(value, str) and value not in self.players:
            return self.catalogue["words"].get(value) or self.name("cards", value)
        return str(value)
