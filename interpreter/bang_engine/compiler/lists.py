"""Lists as loops. A list that is only searched, counted or summed is never built."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ..language import templates as py
from ..language import typed as d
from ..language import types as t
from ..language.conversions import TRUE
from ..language.symbols import STRIDE
from . import values
from .costs import UNSAFE

if TYPE_CHECKING:
    from .expressions import Expressions

_CIRCLES = (py.PLAYERS, py.OTHERS, py.EVERYONE)
_FEW, _SOME, _MANY = 3, 10, 1000  # guesses at the length of a list
_FREE_PASSES, _FUSED_LEVELS = 30, 3


def guessed_length(items: d.Expression) -> int:
    """`_MANY` if nothing bounds it but the limit on all lists."""
    match items:
        case d.Operation(template=py.PLAYERS | py.OTHERS | py.EVERYONE | py.ALONE):
            return _FEW
        case d.Listing() if len(items.parts) <= _FEW:
            return _FEW
        case d.Contents(parts=(zone,)) if zone.type == t.SLOT:
            return 1
        case d.Contents() | d.Constant():
            return _SOME
        case d.Each(parts=(source, _, make)):
            return guessed_length(source) * (guessed_length(make) if make.type.item else 1)
        case d.Operation(template=py.JOINED, parts=(first, second)):
            return max(guessed_length(first), guessed_length(second))
        case d.Operation(template=py.WITHOUT | py.NAMES, parts=(source, *_)):
            return guessed_length(source)
    return _MANY


def is_few(items: d.Expression) -> bool:
    return guessed_length(items) <= _FEW


def is_bounded(items: d.Expression) -> bool:
    return guessed_length(items) <= _FEW * _SOME


def is_distinct(f: Expressions, items: d.Expression) -> bool:
    match items:
        case d.Each(parts=(source, _, make), slot=slot):
            item = d.Local(source.type.item or t.NONE, (), slot)
            is_own_zone = isinstance(make, d.Contents) and isinstance(make.parts[0], d.ZoneOf)
            return (make == item or (is_own_zone and make.parts[0].parts == (item,))) and is_distinct(f, source)
        case d.ValueCall(value=value) if value.base and values.is_its_formula(f, value):
            return is_distinct(f, value.base)
    return isinstance(items, d.Contents) or (isinstance(items, d.Operation) and items.template in _CIRCLES)


def _is_loop(f: Expressions, items: d.Expression) -> bool:
    if isinstance(items, d.ValueCall) and items.value.base and values.is_its_formula(f, items.value):
        return _is_loop(f, items.value.base)
    return isinstance(items, d.Each | d.Listing)


def each(f: Expressions, items: d.Expression, body: Callable[[str], None], levels: int = _FUSED_LEVELS) -> None:
    """Writes `body` so that it runs for every item. It must change nothing in the game."""
    names = f.names

    def visit(item: str) -> None:
        with f.naming(names):
            body(item)

    if isinstance(items, d.Each) and levels:
        _fused(f, items, visit, levels)
    elif isinstance(items, d.ValueCall) and items.value.base and levels and _is_loop(f, items):
        with values.inlining(f, items.value, f.parts(items.parts)):
            each(f, items.value.base, visit, levels)
    elif isinstance(items, d.Operation) and items.template == py.WITHOUT and levels and is_few(items.parts[1]):
        unwanted = f.held(f.expression(items.parts[1]))
        each(f, items.parts[0], partial(_unless_among, f, unwanted, visit), levels - 1)
    elif isinstance(items, d.Listing):
        item = f.fresh()
        with f.under(f"for {item} in ({', '.join(f.parts(items.parts))},)"), f.when(item):
            body(item)
    else:
        source, item, outer = f.expression(items), f.fresh(), f.passes
        f.passes *= guessed_length(items) if outer > 1 else min(guessed_length(items), _SOME)
        if f.passes > _FREE_PASSES:  # nesting multiplies the work
            source, f.passes = f.held(source), _SOME
            f.charge(f"len({source})")
        if isinstance(items, d.Counter) or guessed_length(items) > _FEW:  # to test is faster than to loop over nothing
            source = f.held(source)
        with f.when(source if source.isalnum() else "1"), f.under(f"for {item} in {source}"):
            body(item)
        f.passes = outer


def _unless_among(f: Expressions, unwanted: str, body: Callable[[str], None], item: str) -> None:
    with f.when(f"{item} not in {unwanted}"):
        body(item)


def _fused(f: Expressions, items: d.Each, body: Callable[[str], None], levels: int) -> None:
    source, keep, make = items.parts
    if f.plan.optimises and not d.acts(source):
        keep = _hoisted(f, keep, items.slot)

    def step(item: str) -> None:
        with f.naming(f.names | {items.slot: item}), f.when(f.condition(keep)):
            if make.type.item:
                return each(f, make, body, 0)
            made = f.held(f.expression(make))
            with f.when("1" if make.type == t.NUMBER or made == item else made):
                return body(made)

    each(f, source, step, levels - 1)


def _hoisted(f: Expressions, test: d.Expression, slot: str) -> d.Expression:
    """Works out ahead of the loop what each pass would surely work out, and always alike."""
    if not d.mentions(test, slot):
        is_dear = isinstance(test, d.ValueCall | d.Each) or (isinstance(test, d.Operation) and test.type.item)
        return f.kept(test) if is_dear and f.plan.costs.of(test) < UNSAFE else test
    if isinstance(test, d.Operation):
        parts = [_hoisted(f, part, slot) for part in test.parts]
        if test.template == py.AMONG and isinstance(parts[1], d.Local) and not is_bounded(test.parts[1]):
            parts[1] = replace(parts[1], slot=f.temporary(f"{{*{f.expression(parts[1])}}}"))  # a set, to search
        return replace(test, parts=tuple(parts))
    return test


def collected(f: Expressions, items: d.Each) -> str:
    source, keep, make = items.parts
    if is_bounded(items):
        result = f.temporary("()")
        if make.type.item and keep == TRUE:
            each(f, source, partial(_append, f, result, items.slot, make))
        else:
            each(f, items, lambda item: f.line(f"{result} += ({item},)"))
        return result
    result = f.temporary("[]")
    each(f, items, lambda item: f.line(f"{result}.append({item})"))
    f.line(f"{result} = limited((*{result},))")
    return result


def _append(f: Expressions, result: str, slot: str, more: d.Expression, item: str) -> None:
    with f.naming(f.names | {slot: item}):
        f.line(f"{result} += {f.expression(more)}")


def exists(f: Expressions, items: d.Expression, test: Callable[[str], str]) -> str:
    found = f.temporary("False")

    def check(item: str) -> None:
        with f.when(test(item)):
            f.line(f"{found} = True; break")

    each(f, items, check)
    return found


def _whole_zones(items: d.Expression) -> frozenset[int]:
    """The zones whose cards the list holds, each once, if that is known before the game."""
    match items:
        case d.Each(parts=(d.Operation(template=py.EVERYONE), keep, d.Contents(parts=(d.ZoneOf() as zone,)))):
            if keep == TRUE and zone.parts == (d.Local(t.PLAYER, (), items.slot),):
                return frozenset(range(zone.index, zone.index + STRIDE))
        case d.Operation(template=py.JOINED):
            one, other = map(_whole_zones, items.parts)
            if one and other and one.isdisjoint(other):
                return one | other
    return frozenset()


def short_cut(f: Expressions, operation: d.Operation) -> str | None:
    """Python for an operation on a list, where there is a faster way than its template."""
    if not operation.parts or not operation.parts[-1].type.item or not f.plan.optimises or d.acts(operation):
        return None
    template, first, items = operation.template, operation.parts[0], operation.parts[-1]
    if template == py.JOINED and is_bounded(operation):
        return f"({' + '.join(f.parts(operation.parts))})"
    if isinstance(items, d.Operation) and items.template == py.PLAYERS and template in (py.AMONG, py.COUNT):
        return "len(s.circles[0])" if template == py.COUNT else f"s.is_in[{f.expression(first)}]"
    if template == py.NAMED_AMONG:
        return "(not s.copies[{}].isdisjoint({}))".format(*f.parts(operation.parts))
    if not _is_loop(f, items):
        return None
    if template in (py.ANY, py.NOT):
        found = exists(f, items, lambda item: "1")
        return found if template == py.ANY else py.NOT.format(found)
    if template == py.AMONG:
        wanted = f.held(f.expression(first))
        if isinstance(items, d.Each) and items.parts[2] == d.Local(first.type, (), items.slot):
            source, keep, it = items.parts
            with f.naming(f.names | {items.slot: wanted}):
                return f.expression(d.Logic(t.TRUTH, (replace(operation, parts=(it, source)), keep), "and"))
        return exists(f, items, lambda item: f"{item} == {wanted}")
    match items:
        case d.Each(parts=(cards, keep, d.Counter(parts=(d.Local() as card,), on_cards=int() as counter)), slot=slot):
            if template == py.SUM and keep == TRUE and card.slot == slot and (zones := _whole_zones(cards)):
                return f"marked_total(s, {counter}, {f.plan.module.constant(zones)})"
    if template in (py.COUNT, py.SUM):
        total = f.temporary("0")
        each(f, items, lambda item: f.line(f"{total} += {item if template == py.SUM else 1}"))
        return total
    return None
