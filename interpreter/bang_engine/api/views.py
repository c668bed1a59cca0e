"""The table as one viewer may know it. Zones and counters come from the rules, so any pack's appear by themselves."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from ..language import types as t
from ..language.definitions import Value
from ..language.symbols import Counter, Symbols, Zone
from ..position import EVERYBODY, Engine, Location, Position
from .lens import Lens
from .records import Json
from .schema_types import CardView, PlayerView, View, ZoneView

_SAME_FOR_ALL = (t.NUMBER, t.TRUTH, t.PLAYER, t.NAME, t.WORD)


@dataclass(slots=True)
class _Listing:
    """What everybody knows of one location."""

    location: Location
    count: int
    cards: list[CardView]
    insiders: int  # a mask of the viewers for whom its cards must be listed anew
    basis: object = None  # all that it rests on


Listings = dict[int, _Listing]  # by the location's index; most outlast a move


class Shown(NamedTuple):
    """What views hold of each player, or of the table."""

    zones: list[Zone]
    counters: list[Counter]
    values: list[Value]

    @classmethod
    def of(cls, symbols: Symbols, per: str) -> Shown:
        return cls(
            [each for each in symbols.zones.values() if each.per == per],
            [each for each in symbols.counters.values() if each.per == per and each.visible],
            [each for each in symbols.values.values() if each.shown and bool(each.parameters) == (per == "player")],
        )


class _Facts:
    """Counters or values, by name. One of a pair of players is a dict by the other's name."""

    def __init__(self) -> None:
        self.public: Json = {}
        self.pairs: list[str] = []
        self.others: list[tuple[str, t.Type | None, Any]] = []  # those that each viewer must be shown anew

    def add(self, position: Position, lens: Lens, name: str, kind: t.Type | None, value: Any) -> None:
        if type(value) is dict and kind is t.NUMBER:
            self.pairs.append(name)
        elif type(value) is dict:
            self.others.append((name, kind, {other: position.noted(kind, each) for other, each in value.items()}))
        elif kind not in _SAME_FOR_ALL:
            self.others.append((name, kind, position.noted(kind, value)))
        elif kind is not t.NUMBER:
            value = lens.data(kind, value)
        self.public[name] = value

    def seen_through(self, lens: Lens) -> Json:
        facts = self.public.copy()
        for name in self.pairs:
            facts[name] = facts[name].copy()
        for name, kind, value in self.others:
            is_pair = type(value) is dict
            facts[name] = (
                {other: lens.data(kind, value[other]) for other in value} if is_pair else lens.data(kind, value)
            )
        return facts


class Views:
    """Those of one position. What is public is worked out once, and each view gets a copy that it may change."""

    def __init__(
        self, position: Position, engine: Engine, shown: tuple[Shown, Shown], spectator: Lens, kept: Listings
    ) -> None:
        self._kept = kept
        self._position = position = position.copy()  # reading a value spends steps
        self._listings: dict[int, list[_Listing]] = {}  # by player, and the table's under 0
        self._counters: dict[int, _Facts] = {}
        self._engine, self._on_cards = engine, engine.card_zones
        counters_of_book = spectator.book.symbols.counters.values()
        self._private = [each for each in counters_of_book if each.is_owners and each.per == "player"]
        of_table, of_player = shown
        self._shown = dict.fromkeys(position.seats, of_player) | {0: of_table}
        for player, each in self._shown.items():
            counters = _Facts()
            for counter in each.counters:
                counters.add(position, spectator, counter.name, counter.type, position.counter(counter, player))
            self._counters[player] = counters
            self._listings[player] = [self._listing(engine.location(zone, player), spectator) for zone in each.zones]
        # A shown value may rest on a public role. Until the first turn, that role may still lie face down.
        self._public_values = self._values(position, spectator) if position.turns else None

    def _values(self, position: Position, lens: Lens) -> dict[int, _Facts]:
        """Reads the shown values of each player, and those of the table under 0."""
        in_game = position.players()
        others = {player: position.players(player)[1:] if player in in_game else () for player in self._shown}
        wanted: list[tuple[Any, ...]] = []
        for player, each in self._shown.items():
            for value in each.values:
                is_pair = len(value.parameters) == 2
                wanted += (
                    [(value, player, at) for at in others[player]] if is_pair else [(value, player)[: 1 + bool(player)]]
                )
        read = iter(position.values(wanted))
        values = {player: _Facts() for player in self._shown}
        for player, each in self._shown.items():
            for value in each.values:
                is_pair = len(value.parameters) == 2
                found = {lens.names[at - 1]: next(read) for at in others[player]} if is_pair else next(read)
                values[player].add(position, lens, value.name, value.gives, found)
        return values

    def _without_unknown_roles(self, lens: Lens) -> Position:
        """Gives the table as if the roles that the viewer has not seen had not been dealt yet."""
        position = self._position.copy()
        for player in position.seats:
            for card in position.cards(lens.book.symbols.zones["role"], player):
                pile = lens.book.kinds[position.names[card]].pile
                if pile and not position.knows(lens.viewer, card):
                    position.put(card, self._engine.location(pile))
        return position

    def _listing(self, location: Location, spectator: Lens) -> _Listing:
        position = self._position
        cards = position.cards(location.zone, location.owner)
        if not cards:
            return _Listing(location, 0, [], 0)
        if self._on_cards or not position.marks.keys().isdisjoint(cards):  # what lies on a card may be secret
            return _Listing(location, len(cards), [], EVERYBODY)
        basis = cards, position.known_by(cards), position.faces
        listing = self._kept.get(location.index)
        if listing is None or listing.basis != basis:
            known = self._cards(location, spectator)
            listing = _Listing(location, len(cards), known, position.insiders(location), basis)
            self._kept[location.index] = listing
        return listing

    def _cards(self, location: Location, lens: Lens) -> list[CardView]:
        position = self._position
        faces = position.faces
        marks = position.marks
        cards = []
        for at, card in position.known_in(location, lens.viewer):
            shown = lens.card_view(faces[card])
            if location.ordered:
                shown["position"] = at
            if card in marks:
                is_holder = location.owner != 0 and location.owner == lens.viewer
                counters = self._counters_on(card, is_holder, lens)
                if counters:
                    shown["counters"] = counters
            for zone in self._on_cards:
                load = position.cards(zone, card)
                if load:
                    inside = self._cards(self._engine.location(zone, card), lens)
                    shown.setdefault("zones", {})[zone.name] = {"count": len(load), "cards": inside}
            cards.append(shown)
        return cards

    def _counters_on(self, card: int, is_holder: bool, lens: Lens) -> Json:
        position, counters = self._position, {}
        for counter in lens.book.symbols.counters.values():
            value = position.marks[card].get(counter)
            if value and (counter.visible or (counter.is_owners and is_holder)):
                counters[counter.name] = lens.data(counter.type, position.noted(counter.type, value))
        return counters

    def through(self, lens: Lens) -> View:
        """Gives the view without its decision, which the caller fills in."""
        position = self._position
        values = self._public_values or self._values(self._without_unknown_roles(lens), lens)
        in_game = position.players()
        question = position.question
        return {
            "viewer": lens.player(lens.viewer),
            "turn": lens.player(position.turn),
            "waiting": lens.player(question.player) if question else None,
            "over": position.winners is not None,
            "winners": lens.players(position.winners or ()),
            "players": [self._player(player, player in in_game, values[player], lens) for player in position.seats],
            "zones": self._zones_of(0, lens),
            "counters": self._counters[0].seen_through(lens),
            "values": values[0].seen_through(lens),
            "decision": None,
        }

    def _player(self, player: int, is_in_game: bool, values: _Facts, lens: Lens) -> PlayerView:
        zones = self._zones_of(player, lens)
        roles = zones["role"]["cards"]
        characters = zones["character"]["cards"]
        counters = self._counters[player].seen_through(lens)
        if player == lens.viewer:
            for counter in self._private:
                value = self._position.noted(counter.type, self._position.counter(counter, player))
                counters[counter.name] = lens.data(counter.type, value)
        return {
            "name": lens.names[player - 1],
            "in_game": is_in_game,
            "role": roles[0]["id"] if roles else None,
            "character": characters[0]["id"] if characters else None,
            "zones": zones,
            "counters": counters,
            "values": values.seen_through(lens),
        }

    def _zones_of(self, player: int, lens: Lens) -> dict[str, ZoneView]:
        """Gives the zones of one player, or those of the table for 0."""
        eye = 1 << lens.viewer
        zones: dict[str, ZoneView] = {}
        for listing in self._listings[player]:
            if listing.insiders & eye:
                cards = self._cards(listing.location, lens)
            elif listing.cards:
                cards = [card.copy() for card in listing.cards]
            else:
                cards = []
            zones[listing.location.zone.name] = {"count": listing.count, "cards": cards}
        return zones
