"""Tells which abilities and counters play no part at a table of some size, so that they raise no doubt there."""

from __future__ import annotations

import operator

from ...language import types as t
from ...language.symbols import Counter
from ...language.tree import Constant, Expression, Operation, Store, conjuncts, statements_in
from ...packs.book import Ability, Book, steps_of

_COMPARISONS = {
    "same": operator.eq,
    "less": operator.lt,
    "more": operator.gt,
    "no_less": operator.ge,
    "no_more": operator.le,
}


def abilities_at(book: Book, players: int) -> list[Ability]:
    """Leaves out those of absent cards and roles, and those that ask for an absent role or another size of table."""
    present = {*book.tables[players], *book.spare_roles}
    absent = {kind.index for kind in book.kinds if kind.section == "roles"} - present
    return [
        ability
        for ability in book.abilities
        if ability.can_be_in_game
        and ability.holder.index not in absent
        and not any(_never_holds(test, players, absent) for test in _tests(book, ability))
    ]


def counters_set_by(book: Book, abilities: list[Ability]) -> set[Counter]:
    """Gives those that these abilities or any action can set. All others stay empty."""
    blocks = [*map(steps_of, abilities), *(action.body for action in book.symbols.actions.values())]
    stores = (each for block in blocks for each in statements_in(block) if isinstance(each, Store))
    places = (place for store in stores for place in store.places if isinstance(place, Operation))
    return {place.about for place in places if isinstance(place.about, Counter)}


def _tests(book: Book, ability: Ability) -> list[Expression]:
    """Gives tests that must all hold. A value that nothing modifies stands for those of its formula."""
    tests = []
    for test in (each for condition in ability.conditions + ability.secret_tests for each in conjuncts(condition)):
        match test:
            case Operation(name="value", about=value) if all(each.about is not value for each in book.abilities):
                tests += conjuncts(value.base)
            case _:
                tests.append(test)
    return tests


def _never_holds(test: Expression, players: int, absent_roles: set[int]) -> bool:
    match test:
        case Operation(name="same", parts=(Operation(name="name"), Constant(type=t.NAME, value=name))):
            return name in absent_roles
        case Operation(parts=(Operation(name="count", parts=(Operation(name="everyone"),)), Constant(value=number))):
            return test.name in _COMPARISONS and not _COMPARISONS[test.name](players, number)
    return False
