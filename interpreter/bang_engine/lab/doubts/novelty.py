"""What the user's packs change in the built-in ones, which the bots were trained and measured on."""

from __future__ import annotations

from dataclasses import dataclass

from ...api.rules import Rules, from_packs, load
from ...language.definitions import Definition
from ...language.names import fold
from ...packs.book import Ability, Book, Kind
from ...packs.changes import reworked
from ...packs.finder import CORE, Pack, built_in

# A seat has one of so few characters in so few games that no way to play them could win it many more.
_FEW_CHARACTERS = 0.15


@dataclass(frozen=True)
class Novelty:
    book: Book
    usual: Book  # of just the built-in packs among those loaded
    changed: frozenset[tuple[str, str]]  # the entries that are new or that work otherwise, by section and id

    @classmethod
    def of(cls, rules: Rules) -> Novelty:
        book = rules.book
        packs = _built_in_among(book.packs)
        if list(map(_texts, packs)) == list(map(_texts, book.packs)):
            return cls(book, book, frozenset())
        usual = from_packs(packs).book
        return cls(book, usual, frozenset(reworked(usual, book)))

    @property
    def is_built_in(self) -> bool:
        return self.book is self.usual

    def has_ability(self, ability: Ability) -> bool:
        """Whether the user wrote it or changed its holder. He may also have given it to a built-in type."""
        is_written_by_user = all(pack.id != ability.place.text.source.pack for pack in self.usual.packs)
        return is_written_by_user or (ability.holder.section, ability.holder.id) in self.changed

    def adds(self, kind: Kind) -> bool:
        return bool(kind.section) and kind.id not in self.usual.entries.get(kind.section, ())

    def alters(self, section: str, definition: Definition) -> bool:
        """Whether it is a built-in action or value that now works otherwise."""
        key = fold(definition.name)
        return (section, key) in self.changed and key in self.usual.entries[section]

    def may_change_best_play(self, players: int) -> bool:
        """It cannot if it changes only texts, how many copies there are, or a few characters."""
        if self._roles(self.book, players) != self._roles(self.usual, players):
            return True
        if self.usual.entries["rules"].keys() - self.book.entries["rules"].keys():
            return True
        if any(section != "characters" for section, _ in self.changed):
            return True
        characters = [kind for kind in self.book.kinds if kind.section == "characters"]
        changed = sum(len(kind.copies) for kind in characters if ("characters", kind.id) in self.changed)
        return changed > _FEW_CHARACTERS * sum(len(kind.copies) for kind in characters)

    @staticmethod
    def _roles(book: Book, players: int) -> list[str]:
        return sorted(book.kinds[role].id for role in book.tables.get(players, ()))


def _built_in_among(packs: list[Pack]) -> list[Pack]:
    """A saved game's packs lie nowhere and may be of another release, so today's of the same ids stand for them."""
    saved = [pack.id for pack in packs if pack.id in built_in() and not pack.origins]
    if not saved:
        return [pack for pack in packs if _is_built_in(pack)]
    installed = {pack.id: pack for pack in load(*(each for each in saved if each not in CORE)).book.packs}
    return [installed[each] for each in saved]


def _texts(pack: Pack) -> list[str]:
    return [source.text for source in pack.sources]


def _is_built_in(pack: Pack) -> bool:
    """A user's copy of a built-in pack has the same id, but lies elsewhere."""
    folder = built_in().get(pack.id)
    return folder is not None and folder.resolve() in pack.origins
