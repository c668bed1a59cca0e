"""Checks the one call form, whether it names a zone, a counter, a value, a primitive or an action."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from . import syntax as s
from . import typed as d
from . import types as t
from .conversions import TRUE, convert, plain
from .forms import Parameter
from .parser import parse_formula
from .primitives import PRIMITIVES, Primitive
from .source import AlreadyReported, Fault, fold, suggest
from .symbols import Counter, Zone
from .typed import Expression

if TYPE_CHECKING:
    from .checker import Checker

Callee = d.Definition | Primitive
# A list given where one item belongs: the call is made for each item.
Lifted = list[tuple[d.Local, Expression]]


def call(checker: Checker, node: s.Call) -> Expression | None:
    """The call as a value, or None if nothing of that name can be called."""
    key, symbols = fold(node.name), checker.symbols
    is_action = key in symbols.actions and any(each.preposition != "of" for each in node.arguments)
    lifted: Lifted = []
    if key in symbols.zones and not is_action:
        result = _zone(checker, node, symbols.zones[key], lifted)
    elif key in symbols.counters and not is_action:
        result = _counter(checker, node, symbols.counters[key], lifted)
    elif key in symbols.values or key in symbols.actions or key in PRIMITIVES:
        result = step(checker, node, lifted, "i")
    else:
        return None
    if result.type == t.NOTHING:
        raise checker.fault(node, f"`{node.name}` gives no result to use.", "Put it on a line of its own.")
    if lifted and d.acts(result):
        raise checker.fault(node, f"`{node.name}` is given a list here, so it has no one result.", "Use `for`.")
    for item, items in reversed(lifted):
        result = d.Contents(t.CARDS, (result,)) if result.type in (t.ZONE, t.SLOT) else result
        if result.type == t.TRUTH:
            raise checker.fault(node, f"`{node.name}` asks about one item, not a list.", "Write `any LIST where ...`.")
        result = d.Each(t.list_of(result.type.item or result.type), (items, TRUE, result), item.slot)
    return result


def step(checker: Checker, node: s.Call, lifted: Lifted, prefix: str) -> Expression:
    """A call of an action, a value or a primitive."""
    key, symbols = fold(node.name), checker.symbols
    if key in symbols.values:
        value = symbols.values[key]
        _prepare(checker, node, value)
        if value.gives is None:
            raise checker.fault(node, f"`{node.name}` depends on itself.", "Say what it gives, as in `gives: number`.")
        return d.ValueCall(value.gives, arguments(checker, node, value, lifted, prefix), value)
    if key in symbols.actions:
        _may_act(checker, node)
        action = _callable_action(checker, node)
        return d.ActionCall(action.gives or t.NOTHING, arguments(checker, node, action, lifted, prefix), action)
    primitive = PRIMITIVES[key]
    if primitive.acts:
        _may_act(checker, node)
    if key == "can":
        return _can(checker, node, primitive)
    parts = arguments(checker, node, primitive, lifted, prefix)
    return _SPECIAL.get(key, _operation)(checker, node, primitive, parts)


def usage(callee: Callee) -> str:
    example = callee.example
    return f"Its form is `{callee.form}`." + (f" For example: `{example}`." if example else "")


def action_named(checker: Checker, node: s.Call) -> d.Action:
    key, actions = fold(node.name), checker.symbols.actions
    if key in checker.symbols.broken:
        raise AlreadyReported
    if key not in actions:
        hint = suggest(key, (each.name for each in actions.values() if not each.private))
        if key in checker.symbols.values:
            hint = "It is a value; an ability changes one with `modify`."
        raise checker.fault(node, f"`{node.name}` is not an action.", hint or "docs/reference.md lists the actions.")
    _prepare(checker, node, actions[key])
    return actions[key]


def value_named(checker: Checker, node: s.Call) -> d.Value:
    key, values = fold(node.name), checker.symbols.values
    if key in checker.symbols.broken:
        raise AlreadyReported
    if key not in values:
        hint = suggest(key, (each.name for each in values.values() if not each.private))
        if key in checker.symbols.actions:
            hint = "It is an action; an ability changes one with `before` or `instead`."
        raise checker.fault(node, f"`{node.name}` is not a value.", hint or "docs/reference.md lists the values.")
    _prepare(checker, node, values[key])
    return values[key]


def bind(checker: Checker, node: s.Call, callee: Callee) -> dict[int, s.Argument]:
    """Each given argument, by the position of its parameter."""
    positions = {each.preposition: position for position, each in enumerate(callee.parameters)}
    bound: dict[int, s.Argument] = {}
    for argument in node.arguments:
        if argument.preposition not in positions:
            part = f"`{argument.preposition}` part" if argument.preposition else "part without a preposition"
            raise checker.fault(argument.at, f"`{node.name}` has no {part}.", usage(callee))
        if positions[argument.preposition] in bound:
            raise checker.fault(argument.at, f"`{argument.preposition}` is given twice.", usage(callee))
        bound[positions[argument.preposition]] = argument
    return bound


def arguments(checker: Checker, node: s.Call, callee: Callee, lifted: Lifted, prefix: str) -> tuple[Expression, ...]:
    bound = bind(checker, node, callee)
    parts = []
    for position, parameter in enumerate(callee.parameters):
        if position in bound:
            parts.append(_argument(checker, bound[position].value, parameter.type, lifted, prefix, usage(callee)))
        elif parameter.preposition is not None:
            parts.append(_default(checker, node, callee, parameter))
    return tuple(parts)


def _may_use(checker: Checker, node: s.Call, owner: str) -> None:
    """Whoever alters a pack's entries may use the private names that they are written with."""
    user = checker.text.source.pack
    if user != owner and (user, owner) not in checker.symbols.insiders:
        raise checker.fault(node, f"`{node.name}` is private to `{owner}`.", "Use one of the names that it exports.")


def _prepare(checker: Checker, node: s.Call, definition: d.Definition) -> None:
    if definition.private:
        _may_use(checker, node, definition.form.source.pack)
    checker.symbols.work_out(definition)
    if fold(definition.name) in checker.symbols.broken:
        raise AlreadyReported


def _callable_action(checker: Checker, node: s.Call) -> d.Action:
    action = action_named(checker, node)
    if action.built_in:
        raise checker.fault(node, f"`{node.name}` happens by itself: it can be answered, but not called.")
    return action


def _may_act(checker: Checker, node: s.Call) -> None:
    if checker.scope.pure:
        message = f"`{node.name}` makes something happen, which {checker.scope.pure} cannot do."
        raise checker.fault(node, message, "Move it into `do`.")


def _argument(
    checker: Checker, node: s.Node, wanted: t.Type | None, lifted: Lifted, prefix: str, hint: str
) -> Expression:
    if wanted is None:
        raise checker.fault(node, "The type of this part depends on itself.", "Write its type into the form.")
    if wanted == t.ACTION and isinstance(node, s.Call) and not node.arguments:
        action = action_named(checker, node)
        if not action.parameters or action.parameters[0].type != t.PLAYER or action.built_in:
            raise checker.fault(node, f"`{action.name}` does not start with a player, so it cannot end this.", hint)
        action.ends_grants = True
        return d.Constant(t.ACTION, (), action.index)
    given = checker.expression(node, wanted)
    if converted := convert(given, wanted):
        return converted
    items = plain(given)
    if items.type.item and not wanted.item:
        item = d.Local(items.type.item, (), checker.scope.new_slot(prefix))
        if converted := convert(item, wanted):
            lifted.append((item, items))
            return converted
    raise checker.mismatch(node, given.type, wanted, hint)


def _default(checker: Checker, node: s.Call, callee: Callee, parameter: Parameter) -> Expression:
    """A default sees the caller's `you`, `this` and `play`, and none of his other names."""
    part = f"`{parameter.preposition}` part" if parameter.preposition else "subject"
    missing = checker.fault(node, f"`{node.name}` needs its {part} here: the {parameter.name}.", usage(callee))
    if parameter.default is None or parameter.type is None or checker.scope.defaults.count(parameter):
        raise missing
    names = {name: value for name, value in checker.scope.names.items() if name in ("you", "this", "play")}
    if isinstance(callee, Primitive) and parameter.name == "start":
        names.setdefault("you", d.Constant(t.PLAYER, (), 0))
    scope = replace(checker.scope, names=names, pure="a default", defaults=(*checker.scope.defaults, parameter))
    try:
        return replace(checker, text=parameter.default, scope=scope).expect(
            parse_formula(parameter.default), parameter.type
        )
    except Fault:
        raise missing from None


def _owner(checker: Checker, node: s.Call, wanted: t.Type | None, lifted: Lifted) -> tuple[Expression, ...]:
    """The `of` part of a zone or a counter."""
    if wanted is None:
        if node.arguments:
            raise checker.fault(node, f"There is one `{node.name}` for the whole table.", "Write its name alone.")
        return ()
    hint = f"Write `{node.name} of {'you' if wanted == t.PLAYER else 'this'}`."
    if [each.preposition for each in node.arguments] != ["of"]:
        raise checker.fault(node, f"Every {wanted.name} has a `{node.name}`; say whose.", hint)
    return (_argument(checker, node.arguments[0].value, wanted, lifted, "i", hint),)


def _zone(checker: Checker, node: s.Call, zone: Zone, lifted: Lifted) -> Expression:
    owner = _owner(checker, node, t.PLAYER if zone.per_player else None, lifted)
    template = f"({zone.index} + {{0}})" if owner else str(zone.index)
    return d.ZoneOf(t.SLOT if zone.single else t.ZONE, owner, template, public=zone.visible == "all", index=zone.index)


def _counter(checker: Checker, node: s.Call, counter: Counter, lifted: Lifted) -> Expression:
    if counter.private_to:
        _may_use(checker, node, counter.private_to)
    owner = _owner(checker, node, {"player": t.PLAYER, "card": t.CARD}.get(counter.per), lifted)
    if counter.per == "card":
        read, store = (
            f"(s.marks[{{0}}].get({counter.index}, 0) if {{0}} in s.marks else 0)",
            f"mark(s, c, {{0}}, {counter.index}, {{1}})",
        )
    elif counter.per == "player":
        read, store = f"s.counters[{counter.index} + {{0}}]", f"count(s, c, {counter.index} + {{0}}, {{1}})"
    else:
        read, store = f"s.counters[{counter.index}]", f"count(s, c, {counter.index}, {{0}})"
    read = f"({read} or ())" if counter.type.item else read
    return d.Counter(counter.type, owner, read, store=store, on_cards=counter.index if counter.per == "card" else None)


def _can(checker: Checker, node: s.Call, primitive: Primitive) -> Expression:
    subject = bind(checker, node, primitive).get(0)
    inner = subject and (subject.value.inner if isinstance(subject.value, s.Group) else subject.value)
    if not isinstance(inner, s.Call):
        raise checker.fault(node, "`can` takes an action, in brackets.", usage(primitive))
    action = _callable_action(checker, inner)
    lifted: Lifted = []
    parts = arguments(checker.within(checker.scope.purely("`can`")), inner, action, lifted, "i")
    if lifted:
        raise checker.fault(inner, "`can` asks about one item, not a list.", "Write `any LIST where can (...)`.")
    return d.Allowed(t.TRUTH, parts, action)


def _operation(checker: Checker, node: s.Call, primitive: Primitive, parts: tuple[Expression, ...]) -> Expression:
    gives, python = primitive.gives, primitive.python
    if t.ANY in (gives, gives.item):
        items = next(each.type for each in parts if each.type.item)
        gives = items if gives.item else items.item or t.NONE
        gives = t.NONE if gives == t.ANY else gives
    if primitive.name == "random" and gives == t.CARD:
        python = "pick_card(s, {0})"
    if primitive.name == "seats" and len(node.arguments) == 2:  # among those in the game, which the state has ready
        python, parts = "s.gaps[{0}][{1}]", parts[:2]
    if primitive.name in ("perform", "aims"):
        checker.symbols.borrows = True
    if primitive.name == "turn":
        return d.Counter(gives, (), python, store="pass_turn(s, {0})")
    if python.isdigit() and not primitive.acts:
        return d.Constant(gives, (), int(python))
    return d.Operation(gives, parts, python, primitive.acts, primitive.waits)


def _choice(checker: Checker, node: s.Call, primitive: Primitive, parts: tuple[Expression, ...]) -> Expression:
    kind = parts[1].type.item
    if kind is None or kind not in (t.PLAYER, t.CARD, t.NAME, t.WORD, t.NUMBER):
        raise checker.fault(
            node, "A player can choose among players, cards, names, words or numbers.", usage(primitive)
        )
    return d.Choice(kind, parts, optional=primitive.name == "may_choose")


def _offer(checker: Checker, node: s.Call, primitive: Primitive, parts: tuple[Expression, ...]) -> Expression:
    action = checker.scope.action
    if action is None:
        raise checker.fault(node, "Only an action's `do` can `offer`.", "Define an action, and call it from here.")
    action.has_window = action.observed = True
    return d.Offer(t.TRUTH, parts, action)


_SPECIAL: dict[str, Callable[[Checker, s.Call, Primitive, tuple[Expression, ...]], Expression]] = {
    "choose": _choice,
    "may-choose": _choice,
    "offer": _offer,
}
