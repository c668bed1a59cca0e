"""Turns the machine's integers into data and words for one viewer, leaving out what he does not know."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, cast

from ..language import types as t
from ..language.definitions import Action
from ..language.primitives import SUIT_SIGNS
from ..packs.book import Book
from ..packs.declarations import RANKS
from ..position import Cause, Face, Location, Sighting
from .faces import RANK_BY_NUMBER, SUIT_BY_NUMBER
from .records import Card, Json
from .schema_types import CardView, CauseView, PlaceView
from .texts import Texts, render

_SIGN_BY_NUMBER = ("", *SUIT_SIGNS.values())
_card = lru_cache(maxsize=4096)(Card)


@dataclass(slots=True)
class Lens:
    book: Book
    texts: Texts
    names: tuple[str, ...]
    viewer: int  # 0 for a spectator
    through: int = 0  # a mask of those who must have seen it too: a sample has only its viewer's past

    def _may_see(self, seen: int) -> bool:
        eyes = 1 << self.viewer | self.through
        return seen & eyes == eyes

    def player(self, player: int) -> str | None:
        return self.names[player - 1] if player else None

    def players(self, players: tuple[int, ...]) -> list[str]:
        return [self.names[player - 1] for player in players]

    def id(self, name: int) -> str | None:
        return self.book.kinds[name].id or None

    def source(self, name: int) -> str:
        """Gives the id of a card or rule. Against the schemas, it is None if a pack has set a play's name to none."""
        return cast(str, self.book.kinds[name].id or None)

    def title(self, name: int) -> str:
        return self.texts.title(self.book.kinds[name]) if name else ""

    def card(self, face: Face) -> Card:
        return _card(self.book.kinds[face.name].id, RANK_BY_NUMBER[face.rank], SUIT_BY_NUMBER[face.suit])

    def card_view(self, face: Face) -> CardView:
        card_id = self.book.kinds[face.name].id
        return {"id": card_id, "rank": RANK_BY_NUMBER[face.rank], "suit": SUIT_BY_NUMBER[face.suit]}

    def label(self, face: Face) -> str:
        return f"{self.title(face.name)} {RANKS[face.rank]}{_SIGN_BY_NUMBER[face.suit]}".rstrip()

    def seen(self, sighting: Sighting | None) -> Face | None:
        return sighting.face if sighting and self._may_see(sighting.seen_by) else None

    def seen_card(self, sighting: Sighting | None) -> CardView | None:
        """Gives None if there is no card, or he did not see it."""
        face = self.seen(sighting)
        if face is None:
            return None
        return self.card_view(face)

    def place(self, location: Location) -> PlaceView:
        return {"zone": location.zone.name, "player": self.player(location.owner)}

    def cause(self, cause: Cause | None) -> CauseView | None:
        if cause is None or not self._may_see(cause.seen_by):
            return None
        return {"source": self.source(cause.name), "player": self.player(cause.player)}

    def data(self, kind: t.Type | None, value: Any) -> Any:
        """A noted value as JSON. A card that he did not see is null."""
        if kind and kind.item:
            return [self.data(kind.item, each) for each in value]
        match kind:
            case t.CARD:
                return self.seen_card(value)
            case t.PLAYER:
                return self.player(value)
            case t.NAME:
                return self.id(value)
            case t.WORD:
                return self.texts.words[value] or None
            case t.ZONE:
                return self.place(value)
        return value if kind == t.NUMBER else bool(value) if kind == t.TRUTH else None

    def words(self, kind: t.Type | None, value: Any) -> str:
        """A noted value in a sentence; empty if it is none."""
        texts = self.texts
        if kind == t.CARDS:
            shown = [self.label(face) for each in value if (face := self.seen(each))]
            hidden = len(value) - len(shown)
            rest = [texts.phrase("hidden_card" if hidden == 1 else "hidden_cards", count=str(hidden))] if hidden else []
            return texts.listed(shown + rest)
        if kind and kind.item:
            return texts.listed([self.words(kind.item, each) for each in value])
        if kind == t.NUMBER or not value:
            return str(value) if kind == t.NUMBER else ""
        match kind:
            case t.CARD:
                return self.words(t.CARDS, (value,))
            case t.NAME:
                return self.title(value)
            case t.WORD:
                return texts.word(texts.words[value])
            case t.ZONE:
                return texts.name("zones", value.zone.name)
        return self.names[value - 1] if kind == t.PLAYER else ""

    def owned(self, owner: int, face: Face) -> str:
        label = self.label(face)
        return self.texts.phrase("owned_card", owner=self.names[owner - 1], card=label) if owner else label

    def sentence(self, action: Action, key: str, values: tuple[Any, ...]) -> tuple[Json, str]:
        """An action's `announce`, `tell` or `ask`. The fields that its English sentence names are the visible ones."""
        data, words, visible = {}, {}, action.told.get(key, ())
        fields = [*[(each.name, each.type) for each in action.parameters], ("result", action.gives)]
        for (name, kind), value in zip(fields, values, strict=False):
            if name in visible:
                data[name.replace("-", "_")], words[name] = self.data(kind, value), self.words(kind, value)
        return data, render(self.texts.get("actions", action.name, key), words, self.texts.get("phrases", "nothing"))
