"""Finds the official card that a card is strictly worse than, unless something excuses it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ....language import tree as d
from ....language import types as t
from ....packs.book import Kind
from ..effort import Effort
from ..subject import Subject
from .comparing import Comparer, Shortfall, netted
from .profiles import Profile, profile_of
from .terms import TooInvolved

SECTIONS = ("cards", "characters")


@dataclass(frozen=True)
class Dominance:
    worse: Profile
    better: Profile
    shortfalls: tuple[Shortfall, ...]


class Ranking:
    def __init__(self, subject: Subject, effort: Effort) -> None:
        book = subject.rules.book
        self._subject = subject
        self._effort = effort
        self._hooked = frozenset(each.about for each in book.abilities if each.about)
        self._profiles: dict[Kind, Profile | None] = {}
        self.officials = [each for each in subject.holders if each.section in SECTIONS and subject.is_official(each)]
        official_types = frozenset(name for each in self.officials for name in each.types)
        self._comparer = Comparer(book, official_types, effort)

    def profile(self, kind: Kind) -> Profile | None:
        """Gives None for a card that is too involved to be read."""
        if kind not in self._profiles:
            try:
                self._profiles[kind] = profile_of(kind, self._subject.abilities_of(kind), self._hooked, self._effort)
            except TooInvolved:
                self._profiles[kind] = None
        return self._profiles[kind]

    def dominances(self, profile: Profile) -> list[Dominance]:
        """Gives the official cards that beat it, the most alike first; none if it equals or beats any."""
        rivals = [each for each in self.officials if each is not profile.kind and each.pile is profile.kind.pile]
        others = [each for each in map(self.profile, rivals) if each]
        found = [
            Dominance(profile, other, tuple(shortfalls))
            for other in others
            if (shortfalls := self._comparer.shortfalls(profile, other))
            and not self._is_favoured(profile.kind, other.kind)
        ]
        if not found or self._equals_or_beats_any(profile, others):
            return []
        return sorted(found, key=lambda each: self._remoteness(each, found))

    def _equals_or_beats_any(self, profile: Profile, others: list[Profile]) -> bool:
        versions = dict.fromkeys((profile, netted(profile)))
        return any(self._comparer.shortfalls(other, each) is not None for each in versions for other in others)

    def _remoteness(self, dominance: Dominance, found: list[Dominance]) -> tuple[int, int, int]:
        """The card to name differs in the fewest ways, is the weakest of such, and is of the earliest set."""
        better = dominance.better
        beaten = sum(bool(self._comparer.shortfalls(each.better, better)) for each in found)
        packs = [each.id for each in self._subject.rules.book.packs]
        return len(dominance.shortfalls), beaten, packs.index(better.kind.written.source.pack)

    def _is_favoured(self, kind: Kind, other: Kind) -> bool:
        """Says whether another card or rule singles it out from the other, which may make up for its weakness."""
        return any(
            holder is not kind and kind.index in names and other.index not in names for holder, names in self._mentions
        )

    @cached_property
    def _mentions(self) -> list[tuple[Kind | None, frozenset[int]]]:
        """Each name or type that the code of the loaded packs holds, with the card or the rule that holds it."""
        book = self._subject.rules.book
        code: list[tuple[Kind | None, d.Expression]] = []
        code += [(each.holder, part) for each in book.abilities for part in each.expressions()]
        code += [(None, value.base) for value in book.symbols.values.values() if value.base]
        for action in book.symbols.actions.values():
            code += [(None, part) for step in d.statements_in(action.body) for part in step.parts]
        return list(dict.fromkeys((holder, names) for holder, part in code for names in _names_in(part)))


def _names_in(expression: d.Expression) -> Iterator[frozenset[int]]:
    for each in d.walk(expression):
        if isinstance(each, d.Constant) and each.type in (t.NAME, t.CATEGORY, t.list_of(t.NAME)):
            yield frozenset([each.value] if isinstance(each.value, int) else each.value)
