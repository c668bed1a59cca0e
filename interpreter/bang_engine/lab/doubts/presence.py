"""Tells which abilities cannot work at a table of some size, so that they raise no doubt there."""

from __future__ import annotations

import operator

from ...language import types as t
from ...language.tree import Constant, Expression, Operation, conjuncts
from ...packs.book import Ability, Book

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
