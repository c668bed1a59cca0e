"""Lists as loops. A list that is only searched, counted or summed is never built."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..language import tree as d
from ..language import types as t
from ..language.limits import LIST, SEATS
from ..machine.metering import SHORT
from .costs import UNSAFE
from .work import LONGEST_PREPAID, WORK_PER_STEP, longest
from .writer import Writer

_CIRCLES = ("players", "others", "everyone")
_FUSED_LEVELS = 3
_APPEND = 4  # the work of adding one item to a list or a set


def _is_short(items: d.Expression) -> bool:
    return longest(items) <= SHORT


def _is_distinct(f: Writer, items: d.Expression) -> bool:
    match items:
        case d.Each(parts=(source, _, d.Operation(name="contents", parts=(d.Operation(name="zone", parts=(owner,)),)))):
            return owner == d.Local(t.PLAYER, (), items.slot) and _is_distinct(f, source)
        case d.Each(parts=(source, _, _)):
            return items.is_filter and _is_distinct(f, source)
    formula = f.formula_of(items)
    return _is_distinct(f, formula) if formula else d.is_operation(items, "contents", *_CIRCLES)


def _is_loop(f: Writer, items: d.Expression) -> bool:
    formula = f.formula_of(items)
    return _is_loop(f, formula) if formula else isinstance(items, d.Each) or d.is_operation(items, "list")


def each(f: Writer, items: d.Expression, body: Callable[[str], object], levels: int = _FUSED_LEVELS) -> None:
    """Writes `body` so that it runs for every item. It must change nothing that the list depends on."""
    names = f.names

    def visit(item: str) -> None:
        with f.naming(names):
            body(item)

    match items:
        case d.Each() if levels:
            _fused(f, items, visit, levels)
        case d.Operation(name="distinct", parts=(source,)) if _is_distinct(f, source):
            each(f, source, body, levels)
        case d.Operation(name="distinct", parts=(source,)) if levels:
            seen = f.temporary("{}")
            each(f, source, partial(_unless_among, f, seen, partial(_adding, f, seen, visit)))
        case d.Operation(name="call") if levels and _is_loop(f, items) and (formula := f.formula_of(items)):
            with f.inside(items.about, f.all_held(items.parts)):
                each(f, formula, visit, levels)
        case d.Operation(name="without", parts=(source, gone)) if levels and _is_short(gone):
            each(f, source, partial(_unless_among, f, f.held(f.expression(gone)), visit), levels - 1)
        case d.Operation(name="list"):
            listed, item = ", ".join(map(f.expression, items.parts)), f.fresh()
            with f.loop(item, f"({listed},)", len(items.parts)), f.when(item):
                body(item)
        case _:
            _plain_loop(f, items, body)


def _plain_loop(f: Writer, items: d.Expression, body: Callable[[str], object]) -> None:
    source, item = f.expression(items), f.fresh()
    with f.loop(item, source, longest(items)):
        body(item)


def _unless_among(f: Writer, unwanted: str, body: Callable[[str], object], item: str) -> None:
    f.work += _APPEND
    with f.when(f"{item} not in {unwanted}"):
        body(item)


def _adding(f: Writer, seen: str, body: Callable[[str], object], item: str) -> None:
    f.work += _APPEND
    f.line(f"{seen}[{item}] = 1")
    body(item)


def _fused(f: Writer, items: d.Each, body: Callable[[str], object], levels: int) -> None:
    source, keep, make = items.parts
    keep = _hoisted(f, keep, items.slot)

    def step(item: str) -> None:
        with f.naming(f.names | {items.slot: item}), f.when(f.condition(keep)):
            if make.type.item:
                each(f, make, body, 0)
            else:
                made = f.held(f.expression(make))
                with f.when("1" if make.type == t.NUMBER or items.is_filter else made):
                    body(made)

    each(f, source, step, levels - 1)


def _hoisted(f: Writer, test: d.Expression, slot: str) -> d.Expression:
    """Works out ahead of the loop what each pass would surely work out, and always alike."""
    if not d.mentions(test, slot):
        is_dear = d.is_operation(test, "call") or (
            test.type.item and test.parts and not d.is_operation(test, "contents")
        )
        is_kept = is_dear and f.unit.costs.of(test) < UNSAFE
        return d.Local(test.type, (), f.temporary(f.expression(test))) if is_kept else test
    if not isinstance(test, d.Operation):
        return test
    parts = [_hoisted(f, part, slot) for part in test.parts]
    if test.name == "among" and isinstance(parts[1], d.Local) and not _is_short(test.parts[1]):
        members = f.temporary(f"{{*hashed(s, {f.expression(parts[1])})}}")
        f.work += WORK_PER_STEP
        parts[1] = d.Local(t.NOTHING, (), members)  # a set, which needs no scan
    return replace(test, parts=tuple(parts))


def collected(f: Writer, items: d.Each) -> str:
    source, keep, make = items.parts
    result = f.temporary("[]")

    def append(item: str) -> None:
        f.work += _APPEND
        f.line(f"{result}.append({item})")

    def extend(item: str) -> None:
        f.work += _APPEND
        with f.naming(f.names | {items.slot: item}):
            f.line(f"{result} += {f.scanned(make, f.expression(make))}")

    if make.type.item and keep == d.TRUE:
        each(f, source, extend)
    else:
        each(f, items, append)
    if longest(items) > LIST:
        f.line(f"if len({result}) > {LIST}: limited({result})")
    return f.temporary(f"(*{result},)")


def _exists(f: Writer, items: d.Expression, test: Callable[[str], str]) -> str:
    found = f.temporary("False")

    def check(item: str) -> None:
        with f.when(test(item)):
            f.line(f"{found} = True; break")

    each(f, items, check)
    return found


def _whole_zones(f: Writer, items: d.Expression) -> frozenset[int]:
    """The locations whose cards the list holds, each once, if that is known before the game."""
    match items:
        case d.Each(parts=(d.Operation(name="everyone"), d.TRUE, d.Operation(name="contents", parts=(zone,)))):
            if isinstance(zone, d.Operation) and (zone.name, zone.parts) == (
                "zone",
                (d.Local(t.PLAYER, (), items.slot),),
            ):
                return frozenset(range(first := f.unit.number_of(zone.about), first + SEATS + 1))
        case d.Operation(name="joined"):
            one, other = (_whole_zones(f, each) for each in items.parts)
            if one and other and one.isdisjoint(other):
                return one | other
    return frozenset()


def _joined(f: Writer, node: d.Operation) -> str:
    both = f"({' + '.join(map(f.expression, node.parts))})"
    f.work += 2 * _APPEND
    if longest(node, f.unit.layout.most_cards) <= LONGEST_PREPAID:
        return f.scanned(node, both)
    name = f.fresh()
    return f"({name} if len({name} := {both}) <= {SHORT} else limited(scan(s, {name})))"


def short_cut(f: Writer, node: d.Operation) -> str | None:
    """Python for an operation on a list, where there is a faster way than its template."""
    if not node.parts or not node.parts[-1].type.item:
        return None
    name, first, items = node.name, node.parts[0], node.parts[-1]
    if name == "joined":
        return _joined(f, node)
    if name == "payable" and len(node.parts) == 2:
        played = f.held(f.expression(first))
        return _exists(f, items, lambda card: f"{card} != {played}")
    if name not in ("any", "no", "among", "count", "sum") or not _is_loop(f, items):
        return None
    if name in ("any", "no"):
        return f"({'not ' * (name == 'no')}{_exists(f, items, lambda item: '1')})"
    if name == "among":
        wanted = f.held(f.expression(first))
        if isinstance(items, d.Each) and items.is_filter:
            source, keep, it = items.parts
            with f.naming(f.names | {items.slot: wanted}):
                return f.expression(d.all_of([replace(node, parts=(it, source)), keep]))
        return _exists(f, items, lambda item: f"{item} == {wanted}")
    match items:
        case d.Each(parts=(cards, d.TRUE, d.Operation(name="mark", parts=(d.Local(slot=slot),), about=counter))):
            if name == "sum" and slot == items.slot and not counter.type.item and (zones := _whole_zones(f, cards)):
                return f"marked_total(s, {f.unit.module.constant(counter)}, {f.unit.module.constant(zones)})"
    total = f.temporary("0")
    each(f, items, lambda item: f.line(f"{total} += {item if name == 'sum' else 1}"))
    return f"bounded_sum({total})" if name == "sum" else total
