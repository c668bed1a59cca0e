"""Shows the texts of cards, and of whatever else the catalogue explains."""

from __future__ import annotations

from collections.abc import Iterable
from typing import get_args

from rich.text import Text

from ... import OptionView, View, ZoneView
from ...language.spelling import Spelling, spelling
from .labels import Labels, Section
from .screen import Screen, text
from .table import seat_of
from .words import Mistyped, Words

_SECTIONS: tuple[Section, ...] = get_args(Section)
_SHOWN_WITHOUT_TEXT = ("cards", "zones")  # a card still has its type to show, and a zone has its cards
Entry = tuple[Section, str]  # a section of the catalogue, and a key in it


class Lookup:
    def __init__(self, screen: Screen, labels: Labels, words: Words) -> None:
        self.screen = screen
        self.labels = labels
        self.words = words
        self.catalogue = labels.catalogue

    def show(self, wanted: str, view: View) -> None:
        """Explains a card, a player, a zone or an option's number; by default the viewer. Raises `Mistyped`."""
        entries = self.find(wanted or view["viewer"] or "", view) or self._starting_with(wanted)
        if not entries:
            names = (about["name"] for section in _SECTIONS for about in self.catalogue[section].values())
            raise Mistyped(f"{self.words('unknown-name', name=wanted)} {self.words.did_you_mean(wanted, names)}")
        self.explain(entries)

    def explain(self, entries: Iterable[Entry]) -> None:
        for section, key in dict.fromkeys(entries):
            about = self.catalogue[section][key]
            title = text(about["name"], "bold")
            types = self.catalogue["cards"][key]["types"] if section == "cards" else []
            if types:
                title = Text.assemble(title, " ", text(f"({self.labels.name('types', types[0])})", "dim"))
            self.screen.say(Text.assemble(title, ": " if about["text"] else "", text(about["text"])), hang=2)

    def find(self, wanted: str, view: View) -> list[Entry]:
        if view["decision"]:
            for number, option in enumerate(view["decision"]["options"], 1):
                if str(number) == wanted:
                    return self._of_option(option)
        spelt = spelling(wanted)
        for player in view["players"]:
            if spelling(player["name"]) == spelt:
                return [entry for zone in player["zones"].values() for entry in _cards_in(zone)]
        return self._named(spelt, view)

    def _of_option(self, option: OptionView) -> list[Entry]:
        """Gives the cards and the rules that an option mentions."""
        ids = [card["id"] for card in (option.get("card"), option.get("target_card")) if card]
        others = option.get("source"), option.get("played_as"), option.get("choice")
        ids += [each for each in others if isinstance(each, str)]
        sections: tuple[Section, ...] = ("cards", "rules")
        return [(section, each) for each in ids for section in sections if each in self.catalogue[section]]

    def _named(self, spelt: Spelling, view: View) -> list[Entry]:
        """Gives all that has this id or name. A zone brings the cards that lie in it."""
        zones = dict(view["zones"])
        own = seat_of(view)
        if own:
            zones |= own["zones"]
        entries: list[Entry] = []
        for section in _SECTIONS:
            for key, about in self.catalogue[section].items():
                is_meant = spelt in (spelling(key), spelling(about["name"]))
                if is_meant and (about["text"] or section in _SHOWN_WITHOUT_TEXT):
                    entries.append((section, key))
                    if section == "zones" and key in zones:  # a zone that lies on cards is not among them
                        entries += _cards_in(zones[key])
        return entries

    def _starting_with(self, wanted: str) -> list[Entry]:
        start = " ".join(spelling(wanted))
        names = {key: " ".join(spelling(about["name"])) for key, about in self.catalogue["cards"].items()}
        return [("cards", key) for key, name in names.items() if len(start) > 2 and f" {start}" in f" {name}"]


def _cards_in(zone: ZoneView) -> list[Entry]:
    return [("cards", card["id"]) for card in zone["cards"]]
