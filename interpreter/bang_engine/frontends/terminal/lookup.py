"""Shows the texts of cards, and of whatever else the catalogue explains."""

from __future__ import annotations

from collections.abc import Iterable

from rich.text import Text

from ... import Json
from ...language.spelling import spelling
from .labels import Labels
from .screen import Screen, text
from .table import seat_of
from .words import Mistyped, Words

_SECTIONS = ("cards", "zones", "counters", "values", "types", "rules")
Entry = tuple[str, str]  # a section of the catalogue, and a key in it


class Lookup:
    def __init__(self, screen: Screen, labels: Labels, words: Words) -> None:
        self.screen, self.labels, self.words, self.catalogue = screen, labels, words, labels.catalogue

    def show(self, wanted: str, view: Json) -> None:
        """A card, a player, a zone or an option's number; by default the viewer. Raises `Mistyped`."""
        entries = self.find(wanted or view["viewer"], view) or self._starting_with(wanted)
        if not entries:
            names = (about["name"] for section in _SECTIONS for about in self.catalogue[section].values())
            raise Mistyped(f"{self.words('unknown_name', name=wanted)} {self.words.did_you_mean(wanted, names)}")
        self.explain(entries)

    def explain(self, entries: Iterable[Entry]) -> None:
        for section, key in dict.fromkeys(entries):
            about = self.catalogue[section][key]
            title = text(about["name"], "bold")
            if about.get("types"):
                title = Text.assemble(title, " ", text(f"({self.labels.name('types', about['types'][0])})", "dim"))
            self.screen.say(Text.assemble(title, ": " if about["text"] else "", text(about["text"])), hang=2)

    def find(self, wanted: str, view: Json) -> list[Entry]:
        options = view["decision"]["options"] if view["decision"] else []
        if option := {str(at): each for at, each in enumerate(options, 1)}.get(wanted):
            ids = [option[key]["id"] for key in ("card", "target_card") if key in option]
            ids += [option.get(key) for key in ("source", "played_as", "choice")]
            return [
                (section, each) for each in ids for section in ("cards", "rules") if each in self.catalogue[section]
            ]
        spelt = spelling(wanted)
        for player in view["players"]:
            if spelling(player["name"]) == spelt:
                return [entry for zone in player["zones"].values() for entry in _cards_in(zone)]
        zones, entries = view["zones"] | (seat_of(view) or {}).get("zones", {}), []
        for section in _SECTIONS:
            for key, about in self.catalogue[section].items():
                if spelt in (spelling(key), spelling(about["name"])) and (about["text"] or section in _SECTIONS[:2]):
                    entries += [(section, key), *(_cards_in(zones[key]) if section == "zones" else ())]
        return entries

    def _starting_with(self, wanted: str) -> list[Entry]:
        start = " ".join(spelling(wanted))
        names = {key: " ".join(spelling(about["name"])) for key, about in self.catalogue["cards"].items()}
        return [("cards", key) for key, name in names.items() if len(start) > 2 and f" {start}" in f" {name}"]


def _cards_in(zone: Json) -> list[Entry]:
    return [("cards", card["id"]) for card in zone["cards"]]
