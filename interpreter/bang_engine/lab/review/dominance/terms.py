"""The normal form of an expression, in which two wordings of one number, test or list are equal.

A number is a linear sum. A test is in negation normal form, and its only comparison is `nonnegative`.
Terms are made only by the functions of this file.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

# A chain of `let` names can double a term at each line. Every official card fits in this many nodes.
_LARGEST = 600


class TooInvolved(Exception):
    """A card is too long, or has a form that cannot be brought to the normal form."""


class Term(NamedTuple):
    head: str
    parts: tuple[Term, ...]
    number: int  # a constant, a coefficient, or what tells apart two terms that are otherwise alike
    size: int  # in nodes


def term(head: str, *parts: Term, number: int = 0) -> Term:
    size = 1 + sum(each.size for each in parts)
    if size > _LARGEST:
        raise TooInvolved
    return Term(head, parts, number, size)


TRUE = term("and")
FALSE = term("or")
YOU = term("you")
THIS = term("this")
TARGET = term("target")
TURN = term("turn")


def subterms(root: Term) -> Iterator[Term]:
    """Gives it and all that is in it, the outer ones first."""
    yield root
    for part in root.parts:
        yield from subterms(part)


def constant(number: int) -> Term:
    """Gives a number, or a word or a name by its index."""
    return term("sum", number=number)


ZERO = constant(0)
ONE = constant(1)


def is_constant(number: Term) -> bool:
    return number.head == "sum" and not number.parts


def coefficients(number: Term) -> dict[Term, int]:
    """Gives the factor of each unknown in a number."""
    if number.head != "sum":
        return {number: 1}
    return {each.parts[0]: each.number for each in number.parts}


def offset(number: Term) -> int:
    """Gives the constant part of a number."""
    return number.number if number.head == "sum" else 0


def weighted_sum(numbers: Iterable[tuple[Term, int]]) -> Term:
    """Adds up numbers, each times its weight."""
    factors: dict[Term, int] = {}
    total = 0
    for number, weight in numbers:
        total += offset(number) * weight
        for unknown, factor in coefficients(number).items():
            factors[unknown] = factors.get(unknown, 0) + factor * weight
    parts = [term("scaled", unknown, number=factor) for unknown, factor in sorted(factors.items()) if factor]
    if total == 0 and len(parts) == 1 and parts[0].number == 1:
        return parts[0].parts[0]
    return term("sum", *parts, number=total)


def plus(one: Term, other: Term) -> Term:
    return weighted_sum([(one, 1), (other, 1)])


def minus(one: Term, other: Term) -> Term:
    return weighted_sum([(one, 1), (other, -1)])


def times(one: Term, other: Term) -> Term:
    if is_constant(one):
        return weighted_sum([(other, one.number)])
    if is_constant(other):
        return weighted_sum([(one, other.number)])
    return term("product", *sorted((one, other)))


def at_least(number: Term, least: Term) -> Term:
    surplus = minus(number, least)
    if is_constant(surplus):
        return TRUE if surplus.number >= 0 else FALSE
    return term("nonnegative", surplus)


def larger(one: Term, other: Term) -> Term:
    one, other = sorted((one, other))
    return branch(at_least(one, other), one, other)


def smaller(one: Term, other: Term) -> Term:
    one, other = sorted((one, other))
    return branch(at_least(one, other), other, one)


def branch(test: Term, then: Term, otherwise: Term) -> Term:
    if test == TRUE or then == otherwise:
        return then
    if test == FALSE:
        return otherwise
    return term("branch", test, then, otherwise)


def all_of(*tests: Term) -> Term:
    return _joined(tests, neutral=TRUE, decisive=FALSE)


def any_of(*tests: Term) -> Term:
    return _joined(tests, neutral=FALSE, decisive=TRUE)


def _joined(tests: tuple[Term, ...], neutral: Term, decisive: Term) -> Term:
    parts = {part for test in tests for part in (test.parts if test.head == neutral.head else (test,))}
    if decisive in parts:
        return decisive
    if len(parts) == 1:
        return parts.pop()
    return term(neutral.head, *sorted(parts))


def conjuncts(test: Term) -> tuple[Term, ...]:
    return test.parts if test.head == "and" else (test,)


def negated(test: Term) -> Term:
    match test.head:
        case "and":
            return any_of(*map(negated, test.parts))
        case "or":
            return all_of(*map(negated, test.parts))
        case "not":
            return test.parts[0]
        case "nonnegative":
            return at_least(constant(-1), test.parts[0])
    return term("not", test)


def either(test: Term, then: Term, otherwise: Term) -> Term:
    """Gives a branch between two tests."""
    return any_of(all_of(test, then), all_of(negated(test), otherwise))


def same(one: Term, other: Term) -> Term:
    """Compares two things that are not numbers."""
    if one == other:
        return TRUE
    if is_constant(one) and is_constant(other):
        return FALSE
    one, other = sorted((one, other))
    if {one, other} == {YOU, ZERO}:
        return FALSE
    if one.head == "branch" and is_constant(other):
        test, then, otherwise = one.parts
        return either(test, same(then, other), same(otherwise, other))
    return term("same", one, other)


def filtered(items: Term, item: Term, test: Term) -> Term:
    """Gives those of a list that pass a test, in which `item` stands for each."""
    if items.head == "where":
        items, inner_item, inner_test = items.parts
        test = all_of(test, substituted(inner_test, inner_item, item))
    return items if test == TRUE else term("where", items, item, test)


def count(items: Term) -> Term:
    match items.head:
        case "list":
            return constant(len(items.parts))
        case "joined":
            return plus(*map(count, items.parts))
    return term("count", items)


def member(item: Term, items: Term) -> Term:
    """Gives the test that an item is in a list."""
    match items.head:
        case "players":
            return TRUE if item == YOU else term("in game", item)
        case "where":
            source, bound, test = items.parts
            return all_of(member(item, source), substituted(test, bound, item))
        case "list":
            return any_of(*(same(item, each) for each in items.parts))
        case "joined":
            return any_of(*(member(item, each) for each in items.parts))
        case "without":
            return all_of(member(item, items.parts[0]), negated(member(item, items.parts[1])))
    return term("among", item, items)


def substituted(root: Term, old: Term, new: Term) -> Term:
    """Gives the normal form of a term in which one part is replaced wherever it occurs."""
    if root == old:
        return new
    if root.size <= old.size:
        return root
    parts = tuple(substituted(each, old, new) for each in root.parts)
    if root.head == "where" and root.parts[1] == old:  # the name means another item in there
        parts = (parts[0], *root.parts[1:])
    return root if parts == root.parts else _rebuilt(root, parts)


def _rebuilt(root: Term, parts: tuple[Term, ...]) -> Term:
    match root.head:
        case "and":
            return all_of(*parts)
        case "or":
            return any_of(*parts)
        case "not":
            return negated(*parts)
        case "same":
            return same(*parts)
        case "branch":
            return branch(*parts)
        case "nonnegative":
            return at_least(parts[0], ZERO)
        case "in game":
            return member(parts[0], term("players"))
        case "sum":
            return weighted_sum([(ONE, root.number), *((each.parts[0], each.number) for each in parts)])
    return term(root.head, *parts, number=root.number)
