"""Checks blocks of steps. A fault in one step is recorded, and the next is still checked."""

from __future__ import annotations

from dataclasses import replace

from . import calls, limits, operators
from . import syntax as s
from . import tree as d
from . import types as t
from .checker import Checker
from .conversions import plain
from .definitions import CANCELLED
from .faults import Report
from .names import fold, suggest
from .primitives import PRIMITIVES
from .source import Place
from .tree import TRUE, Expression, Statement

_RESERVED = ("you", "this", "it", "play", "action", "target", "targets", "paid", "result", "value")
_UNKNOWN = d.Local(t.NOTHING, (), "")  # a name whose `let` had a fault


def check_block(checker: Checker, nodes: tuple[s.Node, ...], report: Report) -> d.Block:
    # A block's `let` names end with it.
    checker = checker.within(replace(checker.scope, names=dict(checker.scope.names), depth=checker.scope.depth + 1))
    block: list[Statement] = []
    for node in nodes:
        with report.catching():
            if checker.scope.depth > limits.BLOCK_DEPTH:
                message = f"Blocks are nested more than {limits.BLOCK_DEPTH} deep here."
                raise checker.fault(node, message, "Move the inner ones into an action.")
            block.append(_statement(checker, node, report))
    return tuple(block)


def _statement(checker: Checker, node: s.Node, report: Report) -> Statement:
    place, scope = Place(checker.text, s.start(node)), checker.scope
    looping = checker.within(replace(scope, in_loop=True))
    match node:
        case s.Call():
            return command(checker, node)
        case s.Let():
            return _let(checker, node, place)
        case s.Assign():
            return _assign(checker, node, place)
        case s.Return():
            return _return(checker, node, place)
        case s.If():
            then, otherwise = (check_block(checker, each, report) for each in (node.then, node.otherwise))
            return d.If(place, (checker.expect(node.condition, t.TRUTH),), then, otherwise)
        case s.While():
            body = check_block(looping, node.body, report)
            return d.While(place, (checker.expect(node.condition, t.TRUTH),), body)
        case s.Repeat():
            body = check_block(looping, node.body, report)
            return d.Repeat(place, (checker.expect(node.times, t.NUMBER),), body)
        case s.For():
            items, kind = checker.items(node.items)
            _may_name(checker, node, node.name)
            item = d.Local(kind, (), scope.new_slot("x"))
            inside = looping.within(looping.scope.with_names(**{fold(node.name): item}))
            return d.For(place, (items,), check_block(inside, node.body, report), slot=item.slot)
    raise checker.fault(node, "This is a value, not a step.", "Start the line with an action, `let` or `if`.")


def command(checker: Checker, node: s.Call) -> Statement:
    key, place, symbols = fold(node.name), Place(checker.text, node.at), checker.symbols
    if key in ("cancel", "break"):
        calls.bind(checker, node, PRIMITIVES[key])
        return _cancel(checker, node, place) if key == "cancel" else _break(checker, node, place)
    if key not in symbols.actions and not (key in PRIMITIVES and PRIMITIVES[key].acts):
        if any(
            key in each for each in (symbols.values, symbols.zones, symbols.counters, PRIMITIVES, checker.scope.names)
        ):
            hint = "Change it with `=`, `+=` or `-=`." if key in symbols.counters or key in checker.scope.names else ""
            hint = "An ability changes a value with `modify`." if key in symbols.values else hint
            raise checker.fault(node, f"`{node.name}` does nothing by itself.", hint or "A step starts with an action.")
        verbs = [each.name for each in symbols.actions.values() if not each.private and not each.built_in]
        verbs += [each.name for each in PRIMITIVES.values() if each.acts]
        if key not in symbols.broken and (hint := suggest(key, verbs)):
            meant = fold(hint.split("`")[1])
            usage = calls.usage(symbols.actions.get(meant) or PRIMITIVES[meant])
            raise checker.fault(node, f"`{node.name}` is not an action.", f"{hint}\n{usage}")
        calls.action_named(checker, node)
    lifted: calls.Lifted = []
    statement: Statement = d.Evaluate(place, (calls.step(checker, node, lifted, "x"),))
    if len(lifted) > limits.LISTS_IN_A_CALL:
        raise checker.fault(node, f"At most {limits.LISTS_IN_A_CALL} parts of one call can be lists.", "Use `for`.")
    for item, items in reversed(lifted):
        statement = d.For(place, (items,), (statement,), slot=item.slot)
    return statement


def _cancel(checker: Checker, node: s.Call, place: Place) -> Statement:
    action = checker.scope.answers
    if action is None:
        raise checker.fault(node, "There is nothing to cancel here.", "`cancel` belongs in `before` and `during`.")
    action.assigned.add(CANCELLED)
    return d.Store(place, (TRUE,), places=(action.is_cancelled(checker.scope.names["action"]),))


def _break(checker: Checker, node: s.Call, place: Place) -> Statement:
    if not checker.scope.in_loop:
        raise checker.fault(node, "`break` is outside any loop.", "To stop here, write `return`.")
    return d.Break(place, ())


def _may_name(checker: Checker, node: s.Node, name: str) -> None:
    if fold(name) in _RESERVED:
        raise checker.fault(node, f"`{name}` already has a meaning.", "Choose another name.")


def _let(checker: Checker, node: s.Let, place: Place) -> Statement:
    before = checker.within(checker.scope.with_names())
    for name, _ in node.bindings:
        _may_name(checker, name, name.name)
        checker.scope.names[fold(name.name)] = _UNKNOWN
    values, places = [], []
    for name, written in node.bindings:
        value = plain(before.expression(written))
        if t.NONE in (value.type, value.type.item) or value.type == t.CATEGORY:
            hint = "Start from something of the right type, such as `nobody`, or `top 0 from deck` for no cards."
            raise checker.fault(written, f"This does not say what type `{name.name}` has.", hint)
        values.append(value)
        places.append(d.Local(value.type, (), checker.scope.new_slot("x")))
    checker.scope.names.update({fold(name.name): local for (name, _), local in zip(node.bindings, places, strict=True)})
    return d.Store(place, tuple(values), places=tuple(places))


def _assign(checker: Checker, node: s.Assign, place: Place) -> Statement:
    if len(node.places) != len(node.values):
        raise checker.fault(node, f"There are {len(node.places)} names on the left and {len(node.values)} values.")
    places, values = [], []
    for written, value in zip(node.places, node.values, strict=True):
        target = _assignable(checker, written)
        places.append(target)
        if node.operator == "=":
            values.append(checker.expect(value, target.type))
        elif target.type == t.NUMBER or target.type.item:
            values.append(operators.arithmetic(checker, target, node.operator[0], value, written))
        else:
            raise checker.fault(written, f"`{node.operator}` works on numbers and lists; this is {target.type}.")
    return d.Store(place, tuple(values), places=tuple(places))


def _assignable(checker: Checker, node: s.Node) -> Expression:
    scope = checker.scope
    if isinstance(node, s.Call) and not node.arguments:
        key = fold(node.name)
        if key not in scope.names and key not in checker.symbols.counters and key != "turn":
            hint = suggest(key, scope.names) or f"To make a new name, write `let {node.name} = ...`."
            raise checker.fault(node, f"There is no `{node.name}` to change here.", hint)
    target = checker.within(scope.purely("the left of `=`")).expression(node)
    name = target.name if isinstance(target, d.Operation) else "each" if isinstance(target, d.Each) else ""
    if isinstance(target, d.Operation) and name == "field":
        action, field, _ = target.about
        is_own = d.mentions(target, "own") or (field == "result" and scope.settles_result)
        if isinstance(node, s.Call) and action not in (scope.answers, scope.action) and not is_own:
            hint = "Use `before`, `instead` or `during` to change it."
            raise checker.fault(node, f"`{action.name}` is over by now, so this changes nothing.", hint)
        action.assigned.add(field)
    if name in ("field", "counter", "mark", "turn") or (isinstance(target, d.Local) and target.slot.startswith("x")):
        return target
    hints = {
        "value": "A value is worked out each time it is read. An ability changes it with `modify`.",
        "zone": "Cards change places with `move`.",
        "each": "Change one at a time, with `for`.",
    }
    raise checker.fault(node, "This cannot be changed.", hints.get(name, "Counters, fields and `let` names can."))


def _return(checker: Checker, node: s.Return, place: Place) -> Statement:
    action = checker.scope.action
    gives = action.gives if action and action.gives != t.NOTHING else None
    if node.value is None:
        return d.Return(place, ())
    if gives is None:
        hint = "Add `gives:` with its type to the action." if action else "In `instead`, set `result`."
        raise checker.fault(node.value, "Nothing can be returned here.", hint)
    return d.Return(place, (checker.expect(node.value, gives),))
