"""What may stand for what: a zone for its cards, a card for its name, one item for a list."""

from __future__ import annotations

from dataclasses import replace

from . import types as t
from .tree import Constant, Expression, operation
from .types import Type

_MAY_BE_NONE = ("player", "card", "name", "word", "event")


def contents(zone: Expression) -> Expression:
    return operation(t.CARDS, "contents", zone)


def plain(expression: Expression) -> Expression:
    """A zone as the cards that lie in it now, and a slot as its card."""
    if expression.type == t.ZONE:
        return contents(expression)
    if expression.type == t.SLOT:
        return operation(t.CARD, "first", contents(expression))
    return expression


def convert(expression: Expression, wanted: Type) -> Expression | None:
    given = expression.type
    if given == wanted:
        return expression
    if given == t.NONE or (given.item == t.NONE and wanted.item):
        return Constant(wanted, (), wanted.empty)
    if isinstance(expression, Constant) and isinstance(expression.value, frozenset) and wanted.item in (t.NAME, t.ANY):
        return Constant(t.list_of(t.NAME), (), tuple(sorted(expression.value)))
    if given == t.SLOT and wanted == t.ZONE:
        return replace(expression, type=t.ZONE)
    if given == t.SLOT and (wanted.item or wanted == t.TRUTH):
        return convert(contents(expression), wanted)
    if given in (t.ZONE, t.SLOT):
        return convert(plain(expression), wanted)
    if wanted == t.TRUTH and (given.item or given.name in _MAY_BE_NONE):
        return operation(t.TRUTH, "any", expression)
    if (given, wanted) == (t.CARD, t.NAME):
        return operation(t.NAME, "name", expression)
    if (given.item, wanted.item) == (t.CARD, t.NAME):
        return operation(wanted, "names", expression)
    if wanted.item is None:
        return None
    if given.item:
        return expression if wanted.item == t.ANY else None
    item = expression if wanted.item == t.ANY else convert(expression, wanted.item)
    if item is None or item.type not in (t.NUMBER, t.PLAYER, t.CARD, t.NAME, t.WORD):
        return None
    if isinstance(item, Constant):
        return Constant(t.list_of(item.type), (), (item.value,) if item.value or item.type == t.NUMBER else ())
    return operation(t.list_of(item.type), "numbers" if item.type == t.NUMBER else "list", item)


def unify(left: Expression, right: Expression) -> tuple[Expression, Expression] | None:
    """Both as one type, if either can stand for the other. Nothing turns into a truth here."""
    if left.type == right.type == t.ZONE:
        return left, right
    left, right = plain(left), plain(right)
    if left.type == right.type:
        return left, right
    if t.TRUTH in (left.type, right.type):
        return None
    if converted := convert(right, left.type):
        return left, converted
    if converted := convert(left, right.type):
        return converted, right
    return None
