"""The cards, characters and events that a search puts together, and the plain cards that fill the table round them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from ....language.symbols import Zone
from ....packs.book import Kind
from ....wording import Sentence
from ..subject import Subject
from ..wording import Name, Part

_MOST_COPIES = 3  # of one card in a combination


@dataclass(frozen=True, eq=False)
class Piece:
    """One thing that a player may be given, and the zone in which he gets it."""

    kind: Kind
    zone: Zone
    is_own: bool  # whether it belongs to the pack under review
    acts_later: bool = False  # it has an ability that something else sets off
    aims_far: bool = False  # it can be aimed past a neighbour, but not at him

    @property
    def is_card(self) -> bool:
        """Whether it is a playing card, of which a player can have several."""
        return self.kind.section == "cards"

    @property
    def is_seated(self) -> bool:
        """Whether it is his character or his role."""
        return self.zone.single and self.zone.per_player

    @property
    def most_copies(self) -> int:
        return min(len(self.kind.copies), _MOST_COPIES) if self.zone.name == "hand" else 1


Combo = tuple[Piece, ...]  # a piece stands in it once for each copy


def ids_of(combo: Combo) -> tuple[str, ...]:
    """Gives each id once, those of the pack first."""
    in_order = sorted(combo, key=lambda piece: not piece.is_own)
    return tuple(dict.fromkeys(piece.kind.id for piece in in_order))


def named(ids: tuple[str, ...], combo: Combo) -> tuple[Part, ...]:
    """Gives their names, with the number of copies where the combination has several."""
    copies = Counter(piece.kind.id for piece in combo)
    return tuple(
        Sentence("review.copies", count=copies[key], name=Name(key)) if copies[key] > 1 else Name(key) for key in ids
    )


def pieces_of(subject: Subject) -> list[Piece]:
    """Gives all that can be handed to a player, the pack's own first. A rule is always in force, so it is no piece."""
    pieces = []
    for kind in subject.holders:
        is_own = kind in subject.items
        zone = _zone_for(subject, kind)
        if zone and (is_own or kind.section != "roles"):
            acts_later = any(each.timing != "during" and not each.is_passive for each in subject.abilities_of(kind))
            pieces.append(Piece(kind, zone, is_own, acts_later))
    return sorted(pieces, key=lambda piece: (not piece.is_own, not piece.is_card))


def _zone_for(subject: Subject, kind: Kind) -> Zone | None:
    zones = subject.rules.book.symbols.zones
    if kind.section == "characters":
        return zones["character"]
    if kind.section == "roles":
        return zones["role"]
    if kind.section == "events":
        in_force = [zone for zone in zones.values() if zone.per == "table" and zone.active]
        return _nearest(in_force, kind.pile, [*zones.values()])
    if kind.pile is zones["deck"]:
        return zones["hand"]
    return zones["table"] if "in-play" in kind.types else None


def _nearest(candidates: list[Zone], pile: Zone | None, declared: list[Zone]) -> Zone | None:
    """A pack declares an event's pile beside the zone in which the event is in force."""
    if pile is None:
        return None
    return min(candidates, key=lambda zone: abs(declared.index(zone) - declared.index(pile)), default=None)


def commonest_cards(subject: Subject) -> list[Kind]:
    """Gives the cards of the deck that a hand most likely holds, the commonest first. The pack's own come last."""
    deck = subject.rules.book.symbols.zones["deck"]
    copies = Counter({kind: len(kind.copies) for kind in subject.holders if kind.pile is deck})
    return sorted(copies, key=lambda kind: (subject.adds(kind), -copies[kind]))
