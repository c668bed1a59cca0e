"""Lays out the findings on a rule set's cards as the arrays that the policy reads."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from ...language.definitions import CANCELLED
from ...language.tree import Operation, walk
from ...packs.book import Ability, Book
from ...position import Engine
from .descriptions import DESCRIPTION_WIDTH, Use, describe
from .drills import TRAITS
from .exact import Array
from .findings import UNIT, Findings, Row
from .hostility import Hostility, hostility_of
from .moves import ANY_SUFFIX, HURT, PARTIES, PASS, TWO_LEFT, Key
from .outlook import Outlook
from .reader import Reader
from .trials import CHANNELS, DESTINATIONS, OUSTS

_SUFFIXES = ("", HURT, TWO_LEFT, TWO_LEFT + HURT)  # all that a situation can have in a game


class Knowledge:
    """Holds what the bots know of one rule set. Any number of threads may share one.

    Row 0 of each table is for a pass, or for no card. It reads who wins from `judge`, which may have other rules.
    """

    def __init__(self, engine: Engine, findings: dict[str, Findings], is_official: bool, judge: Engine) -> None:
        self.engine = engine
        self.findings = findings  # by the id of a card or rule
        self.is_official = is_official
        self.judge = judge
        self.reader = Reader(engine.book)
        self._outlooks: dict[tuple[tuple[int, ...], int], Outlook] = {}

        rows = {Key(owner, *key): row for owner, found in findings.items() for key, row in found.rows.items()}
        self._take_rows(rows)
        self._take_lasting()
        self._take_cards(self._uses_by_owner(rows))
        self._take_abilities()

    def _take_rows(self, rows: dict[Key, Row]) -> None:
        means = _table([row.means for row in rows.values()], DESTINATIONS + PARTIES * CHANNELS)
        self.destinations: Array = means[:, :DESTINATIONS]  # [row, destination]
        self.effects: Array = means[:, DESTINATIONS:].reshape(-1, PARTIES, CHANNELS)  # [row, party, channel]
        self.ousting = set(np.flatnonzero(self.destinations[:, OUSTS]).tolist())  # the rows that may oust a card

        self.samples_needed: dict[Key | None, int] = {}  # as in `Row`
        self.rows: dict[Key | None, int] = {PASS.key: 0}  # it has only the keys whose means always hold
        for number, (key, row) in enumerate(rows.items(), 1):
            for key_in_a_game in _keys_in_a_game(key):
                self.samples_needed[key_in_a_game] = row.samples_needed
                if not row.samples_needed:
                    self.rows[key_in_a_game] = number

    def _take_lasting(self) -> None:
        left_behind = {
            (owner, key.what, key.on_self): traits
            for owner, found in self.findings.items()
            for key, traits in found.lasting.items()
        }
        self.lasting = _table(left_behind.values(), TRAITS)  # [lasting row, trait]
        self._lasting_rows = {key: number for number, key in enumerate(left_behind, 1)}

    def _uses_by_owner(self, keys: Iterable[Key]) -> defaultdict[str, list[Use]]:
        """`keys` are those of the rows, in their order."""
        uses = defaultdict[str, list[Use]](list)
        for row, key in enumerate(keys, 1):
            if not key.is_pick:
                lasting = self.lasting[self.lasting_row(key)]
                uses[key.owner].append(Use(key, self.effects[row], self.destinations[row], lasting))
        return uses

    def _take_cards(self, uses: defaultdict[str, list[Use]]) -> None:
        kinds = self.engine.book.kinds
        self.cards = np.zeros((2, len(kinds), DESCRIPTION_WIDTH))  # [two_left, name, number of its description]
        self.harms: dict[str, Hostility] = {}  # by the name of an ability

        pile_sizes = Counter(kind.pile for kind in kinds for _ in kind.copies)
        for kind in kinds[1:]:
            if kind.id not in self.findings:
                continue
            traits = np.array(_padded(self.findings[kind.id].traits, TRAITS)) / UNIT
            share = len(kind.copies) / (pile_sizes[kind.pile] or 1)
            self.cards[:, kind.index] = describe(traits, uses[kind.id], share, kind.pile is self.reader.deck)
            for use in uses[kind.id]:
                if not use.key.on_self and TWO_LEFT not in use.key.situation:
                    self.harms[use.key.what] = hostility_of(use, traits)

    def _take_abilities(self) -> None:
        """Reads two things off the abilities' code, since they happen too seldom for probing to show them."""
        self.ends_suddenly = False  # whether the game may end with no elimination
        self.stoppers = set[int]()  # the names of the cards by which a play may come to nothing
        for ability, operation in _operations_beyond_the_core(self.engine.book):
            if operation.name == "finish":
                self.ends_suddenly = True
            elif operation.name == "field" and operation.about.name == CANCELLED and not ability.chosen:
                self.stoppers.add(ability.holder.index)

    def lasting_row(self, key: Key | None) -> int:
        """Gives the row of `lasting` that says what such an option leaves behind."""
        if key is None:
            return 0
        return self._lasting_rows.get((key.owner, key.what, key.on_self), 0)

    def outlook(self, roles: tuple[int, ...], seats: int) -> Outlook:
        """Gives the outlook of a table that seats that many of these roles, which are in order."""
        if (roles, seats) not in self._outlooks:
            # If two threads make one at once, both go on with the first.
            self._outlooks.setdefault((roles, seats), self._new_outlook(roles, seats))
        return self._outlooks[roles, seats]

    def _new_outlook(self, roles: tuple[int, ...], seats: int) -> Outlook:
        uncertain = self.engine.book.uncertain_roles.get(seats, ())
        names_for_judge = {kind.id: kind.index for kind in self.judge.book.kinds if kind.section == "roles"}
        dealt = tuple(names_for_judge.get(self.reader.ids[role], 0) for role in roles)
        if not all(dealt):  # one of the roles is unknown to `judge`
            return Outlook(self.engine, roles, roles, seats, uncertain)
        return Outlook(self.judge, roles, dealt, seats, uncertain)

    def is_like(self, other: Knowledge, roles: tuple[int, ...]) -> bool:
        """Says whether a bot would play alike with either, at such a table."""
        own_outlook = self.outlook(roles, len(roles))
        other_outlook = other.outlook(roles, len(roles))
        ends_alike = own_outlook.endings.by_survivors == other_outlook.endings.by_survivors
        return ends_alike and self.findings == other.findings


def _keys_in_a_game(key: Key) -> list[Key]:
    """Gives the keys for which that one of the findings stands."""
    if ANY_SUFFIX not in key.situation:
        return [key]
    return [Key(key.owner, key.what, key.on_self, key.base_situation + suffix) for suffix in _SUFFIXES]


def _table(rows: Iterable[list[int]], width: int) -> Array:
    """Turns lists from the findings into an array of means, after a row of zeros."""
    table: Array = np.array([_padded(row, width) for row in ([], *rows)]) / UNIT
    return table


def _padded(numbers: list[int], width: int) -> list[int]:
    return numbers + [0] * (width - len(numbers))


def _operations_beyond_the_core(book: Book) -> Iterator[tuple[Ability, Operation]]:
    for ability in book.abilities:
        if ability.can_be_in_game and not ability.is_of_the_core:
            for expression in walk(*ability.expressions()):
                if isinstance(expression, Operation):
                    yield ability, expression
