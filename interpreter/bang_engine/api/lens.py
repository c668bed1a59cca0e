"""Turns the machine's integers into data and words for one viewer, leaving out what he does not know."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ..language import types as t
from ..language.source import fold
from ..machine.journal import Cause, Sighting
from ..machine.program import Program
from ..machine.state import Face
from ..packs.declarations import RANKS
from ..packs.definitions import PLACEHOLDER
from .records import Card, Json
from .texts import Texts, render

_SUIT_SIGNS = ("", "\u2665", "\u2666", "\u2663", "\u2660")
_card = lru_cache(maxsize=4096)(Card)


@dataclass(frozen=True)
class Lens:
    program: Program
    texts: Texts
    names: tuple[str, ...]
    viewer: int  # 0 for a spectator
    through: int = 0  # a mask of those who must have seen it too: a sample has only its viewer's past

    def _may_see(self, seen: int) -> bool:
        eyes = 1 << self.viewer | self.through
        return seen & eyes == eyes

    def player(self, player: int) -> str | None:
        return self.names[player - 1] if player else None

    def id(self, name: int) -> str | None:
        return self.program.book.kinds[name].id or None

    def title(self, name: int) -> str:
        return self.texts.title(self.program.book.kinds[name]) if name else ""

    def card(self, face: Face) -> Card:
        return _card(
            self.program.book.kinds[face.name].id, RANKS[face.rank] or None, self.texts.words[face.suit] or None
        )

    def label(self, face: Face) -> str:
        return f"{self.title(face.name)} {RANKS[face.rank]}{_SUIT_SIGNS[face.suit]}".rstrip()

    def seen(self, sighting: Sighting | None) -> Face | None:
        return sighting[0] if sighting and self._may_see(sighting[1]) else None

    def place(self, zone: int) -> Json:
        return {"zone": self.program.zones[zone].name, "player": self.player(self.program.owners[zone])}

    def cause(self, cause: Cause) -> Json | None:
        if cause is None or not self._may_see(cause[2]):
            return None
        return {"source": self.id(cause[0]), "player": self.player(cause[1])}

    def data(self, kind: t.Type | None, value: Any) -> Any:
        """A noted value as JSON. A card that he did not see is null."""
        if kind and kind.item:
            return [self.data(kind.item, each) for each in value]
        match kind:
            case t.CARD:
                return self.card(face).as_json() if (face := self.seen(value)) else None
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
                return texts.name("zones", self.program.zones[value].name)
        return self.names[value - 1] if kind == t.PLAYER else ""

    def owned(self, owner: int, face: Face) -> str:
        label = self.label(face)
        return self.texts.phrase("owned_card", owner=self.names[owner - 1], card=label) if owner else label

    def sentence(self, action: int, key: str, values: tuple[Any, ...]) -> tuple[Json, str]:
        """An action's `announce`, `tell` or `ask`. The fields that its English sentence names are the visible ones."""
        definition = self.program.actions[action]
        fields = [*((each.name, each.type) for each in definition.parameters), ("result", definition.gives)]
        english = self.program.book.merged.document["actions"].section(fold(definition.name)).get(key, "")
        visible = set(map(fold, PLACEHOLDER.findall(english)))
        shown = [(name, kind, value) for (name, kind), value in zip(fields, values, strict=False) if name in visible]
        words = {name: self.words(kind, value) for name, kind, value in shown}
        text = render(self.texts.get("actions", definition.name, key), words, self.texts.get("phrases", "nothing"))
        return {name.replace("-", "_"): self.data(kind, value) for name, kind, value in shown}, text
