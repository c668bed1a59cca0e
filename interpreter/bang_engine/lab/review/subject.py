"""The pack under review, and which of the loaded cards are its own."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from statistics import median_low

from ...api.rules import Rules, from_packs
from ...packs.book import HOLDERS, Ability, Kind
from ...packs.changes import holders_touched, reworked
from ...packs.finder import CORE, built_in


@dataclass(frozen=True)
class Subject:
    rules: Rules  # with the pack, and any that are loaded beside it
    pack: str  # its id

    def __reduce__(self) -> tuple[object, ...]:
        """Another process links the rules anew, so nothing that was worked out from these may go along."""
        return Subject, (self.rules, self.pack)

    @cached_property
    def plain(self) -> Rules | None:
        """The same game without the pack and those that require it. It is None if the pack is the game itself."""
        packs = self.rules.book.packs
        if self.pack in CORE or any(each.is_standalone for each in packs if each.id == self.pack):
            return None
        left_out = {self.pack}
        for pack in packs:  # each comes after those that it requires
            if left_out.intersection(pack.requires):
                left_out.add(pack.id)
        return from_packs([pack for pack in packs if pack.id not in left_out])

    @cached_property
    def items(self) -> tuple[Kind, ...]:
        """The cards, characters, roles, events and rules that it adds or alters, and that a game can have."""
        book = self.rules.book
        altered = holders_touched(book, reworked(self.plain.book, book)) if self.plain else set()
        return tuple(kind for kind in self.holders if self.adds(kind) or kind.id in altered)

    @cached_property
    def holders(self) -> tuple[Kind, ...]:
        """All the cards, characters, roles, events and rules that a game can have."""
        dealt_roles = {name for table in self.rules.book.tables.values() for name in table}
        return tuple(
            kind
            for kind in self.rules.book.kinds
            if kind.section in HOLDERS and (kind.copies or kind.section == "rules" or kind.index in dealt_roles)
        )

    @property
    def changes_nothing(self) -> bool:
        return self.plain is not None and self.plain.book.entries == self.rules.book.entries

    @cached_property
    def players(self) -> int:
        """The size of table at which it is tried: the middle one, or the nearest that deals more of its roles.

        It moves only to a size that the game without the pack has too, so that the two can be compared.
        """
        sizes = self.rules.table_sizes
        middle = median_low(sizes)
        comparable = [size for size in sizes if size == middle or not self.plain or size in self.plain.table_sizes]
        return min(comparable, key=lambda size: (len(self.roles_not_dealt(size)), abs(size - middle)))

    def roles_not_dealt(self, players: int) -> list[Kind]:
        """Gives those of its own that a table of that size lacks."""
        table = self.rules.book.tables[players]
        return [kind for kind in self.items if kind.section == "roles" and kind.index not in table]

    def adds(self, kind: Kind) -> bool:
        return kind.written.source.pack == self.pack

    def is_official(self, kind: Kind) -> bool:
        return kind.written.source.pack in built_in()

    def abilities_of(self, kind: Kind) -> list[Ability]:
        """Gives those that a pack wrote for it or for its type, the temporary ones too."""
        return self._abilities.get(kind, [])

    @cached_property
    def _abilities(self) -> dict[Kind, list[Ability]]:
        by_holder: dict[Kind, list[Ability]] = {}
        for ability in self.rules.book.abilities:
            if not ability.is_own:
                by_holder.setdefault(ability.holder, []).append(ability)
        return by_holder
