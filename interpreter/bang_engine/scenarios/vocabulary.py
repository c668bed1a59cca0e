"""Reads the players, cards and values that a scenario names. One that the packs do not have is an error."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar

from ..api.faces import printed_card
from ..api.moves import Move, Thing, Unreadable, read_move, read_thing
from ..language import limits
from ..language import types as t
from ..language.faults import Fault
from ..language.names import fold, suggest
from ..language.source import Place, Text
from ..language.symbols import Counter, Zone
from ..packs.book import Book, Kind
from ..packs.declarations import RANKS
from ..packs.nodes import Map, Node, Seq, number, truth

Named = TypeVar("Named")
SPARE = ("roles", "characters")  # any mix of these may sit at a table, so further copies are made


def text_of(node: Node, wanted: str) -> Text:
    if not isinstance(node, Text):
        raise Fault(node.place, f"This must be {wanted}.")
    return node


def unknown_key(key: Text, known: Iterable[str]) -> Fault:
    keys = [each.replace("-", "_") for each in known]
    return Fault(
        key.place, f"`{key}` is not a key here.", suggest(key, keys) or f"The keys here are: {', '.join(keys)}."
    )


def map_of(node: Node) -> Map:
    if not isinstance(node, Map):
        raise Fault(node.place, "This must be keys and values, as in `{life: 3}`.")
    return node


def belongs(kind: Kind, zone: Zone) -> bool:
    slot = next((each for each in ("role", "character") if each in kind.types), "")
    is_barred = zone.name in ("role", "character") or (slot and zone.name in ("hand", "table", "deck", "discard"))
    return slot == zone.name or not is_barred


class Vocabulary:
    def __init__(self, book: Book, names: tuple[str, ...]) -> None:
        self.book, self.names = book, names
        self.card_zones = self.spelt({key: each for key, each in book.symbols.zones.items() if each.per_card})

    def spelt(self, by_key: dict[str, Named]) -> dict[str, Named]:
        """Adds the name that a pack gave to each thing with a longer key, unless one of these has that name already."""
        spelling = self.book.symbols.scopes.spelling
        return {spelling(key): each for key, each in by_key.items()} | by_key

    def loads(self, node: Node) -> list[tuple[Zone, Any]]:
        """What lies on a card that is written as `{card: ID, ZONE: [...]}`."""
        return [(zone, node[key]) for key, zone in self.card_zones.items() if isinstance(node, Map) and key in node]

    def holdings(self, player: int) -> tuple[dict[str, Zone], dict[str, Counter]]:
        """Those of a player, or of the table."""
        symbols, per = self.book.symbols, "player" if player else "table"
        zones = {key: each for key, each in symbols.zones.items() if each.per == per}
        counters = {key: each for key, each in symbols.counters.items() if each.per == per}
        both = self.spelt(dict[str, Zone | Counter](zones) | counters).items()
        return (
            {key: each for key, each in both if isinstance(each, Zone)},
            {key: each for key, each in both if isinstance(each, Counter)},
        )

    def items(self, zone: Zone, items: list[Node]) -> list[Node]:
        if zone.single and len(items) > 1:
            raise Fault(items[1].place, f"`{zone.name}` holds one card.")
        return items

    def kind_for(self, zone: Zone, thing: Thing, place: Place) -> Kind:
        kind = self.kind(thing, place)
        if not belongs(kind, zone):
            raise Fault(place, f"`{kind.id}` does not belong in `{zone.name}`.", f"It is one of the {kind.section}.")
        return kind

    def player(self, name: str, place: Place) -> int:
        folded = [fold(each) for each in self.names]
        if fold(name) not in folded:
            hint = suggest(name, self.names) or f"The players are: {', '.join(self.names)}."
            raise Fault(place, f"There is no player `{name}`.", hint)
        return folded.index(fold(name)) + 1

    def kind(self, thing: Thing, place: Place) -> Kind:
        known = self.book.symbols.names
        if (index := known.get(fold(thing.name).removesuffix("!"))) is None:
            if fold(thing.name) in self.book.drafts:
                hint = "Write its effect. If it is meant to have none, write `do: nothing`."
                raise Fault(place, f"`{thing.name}` is a draft, so it is in no game.", hint)
            hint = suggest(thing.name, known) or "If it is from an expansion, name that in `with`."
            raise Fault(place, f"There is no card `{thing.name}` in the loaded packs.", hint)
        kind = self.book.kinds[index]
        if thing.face and thing.face not in kind.copies:
            raise Fault(place, f"There is no {printed_card(kind.id, *thing.face)}.", self.copies(kind))
        return kind

    def copies(self, kind: Kind) -> str:
        faces = [f"{RANKS[rank]}{suit[0].upper()}" for rank, suit in kind.copies if suit]
        return f"The copies of `{kind.id}` are: {', '.join(faces)}." if faces else f"It has {len(kind.copies)} copies."

    def card(self, node: Node) -> Thing:
        text = text_of(node, "a card, such as `bang` or `bang/AS`")
        try:
            thing = read_thing(text.strip())
        except Unreadable as error:
            raise Fault(Place(text, error.at), str(error), str(error.hint)) from None
        if thing.ability:
            raise Fault(text.place, f"`{text}` is not a card.", "Write an id, or an id and a face: `bang/AS`.")
        self.kind(thing, text.place)
        return thing

    def marked_card(self, node: Node) -> tuple[Thing, dict[Counter, int]]:
        """A card, or one with counters on it: `{card: ID, COUNTER: 2}`."""
        if not isinstance(node, Map) or "card" not in node:
            return self.card(node), {}
        counters = self.spelt({key: each for key, each in self.book.symbols.counters.items() if each.per == "card"})
        for key, written in node.written.items():
            if key not in (known := ["card", *counters, *self.card_zones]):
                raise unknown_key(written, known)
        marks = {each: self.scalar(each.type, node[key]) for key, each in counters.items() if key in node}
        return self.card(node["card"]), marks

    def scalar(self, kind: t.Type | None, node: Node) -> Any:
        """A counter's or a value's worth, as the machine holds it."""
        if kind and kind.item and isinstance(node, Seq):
            return tuple(self.scalar(kind.item, each) for each in node) or 0
        text = text_of(node, str(kind))
        if kind in (t.PLAYER, t.NAME, t.WORD) and fold(text) in ("none", "nobody"):
            return 0
        if kind == t.PLAYER:
            return self.player(text, text.place)
        if kind == t.NAME:
            return self.kind(self.card(text), text.place).index
        readers: dict[t.Type | None, Any] = {
            t.NUMBER: number,
            t.TRUTH: truth,
            t.WORD: lambda word: self.book.symbols.words.get(fold(word)),
        }
        if kind not in readers:
            raise Fault(text.place, f"A scenario cannot state {kind}.")
        if (read := readers[kind](text)) is None or abs(read) > limits.NUMBER:
            raise Fault(text.place, f"`{text}` is not {kind}.")
        return int(read)

    def move(self, text: Text) -> Move:
        try:
            move = read_move(text)
        except Unreadable as error:
            raise Fault(Place(text, error.at), str(error), str(error.hint)) from None
        self.player(move.player.name, text.place)
        if move.verb == "signal":
            signals = [key for key, each in self.book.symbols.actions.items() if each.is_signal]
            if move.denied or not move.subject or fold(move.subject.name) not in signals:
                raise Fault(
                    text.place,
                    "This is not a signal of the loaded packs.",
                    f"They have: {', '.join(signals) or 'none'}.",
                )
            return move
        for thing in filter(None, (move.subject, move.played_as, move.target)):
            place = Place(text, thing.at)
            if thing.owner:
                self.player(thing.owner.name, Place(text, thing.owner.at))
            if thing is move.target and not (thing.owner or thing.face or fold(thing.name) in self.book.symbols.names):
                self.player(thing.name, place)
            elif thing.face or not self._is_no_card(thing, move):
                self.kind(thing, place)
            if thing.ability:
                self._ability(thing, place)
        return move

    def _is_no_card(self, thing: Thing, move: Move) -> bool:
        key, symbols = fold(thing.name), self.book.symbols
        if thing is move.target or move.verb == "choose":
            return (
                key in map(fold, self.names) or key in symbols.words or key in symbols.zones or number(key) is not None
            )
        return move.verb == "use" and key in self.book.entries["rules"]

    def _ability(self, thing: Thing, place: Place) -> None:
        labels = sorted({each.id for each in self.book.abilities if each.holder.id == fold(thing.name) != each.id})
        if fold(thing.ability) not in labels:
            hint = f"It has: {', '.join(labels)}." if labels else "Write its id alone."
            raise Fault(place, f"`{thing.name}` has no ability `{thing.ability}`.", hint)
