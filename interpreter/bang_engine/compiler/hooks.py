"""Calls on the abilities that listen to a hook.

Two short cuts keep a hook cheap. The abilities of `rules` are always live, so their tests are written out in place. And
each live instance has a mask of the players whom it can concern, so most hooks are passed over without a call.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial

from ..language import tree as d
from ..lowering.routines import Hook
from ..machine.layout import EVERYBODY
from ..machine.metering import CALL, spend
from ..machine.program import Function
from ..machine.state import State
from ..packs.book import Ability
from .audience import subject_of
from .unit import call_of
from .work import UNBOUNDED, work_of, work_of_call
from .writer import Writer

_MOST_INLINED = 10


def inlined_rules(hook: Hook) -> list[Ability]:
    """All of its rules, or none."""
    rules = [each for each in hook.listeners if each.is_rule]
    return rules if len(rules) <= _MOST_INLINED else []


class _Listeners:
    """Those of one hook. Each test is called with `first`, a holder, a card and `parts`."""

    def __init__(self, f: Writer, hook: Hook, first: str, parts: list[str]) -> None:
        self.f, self.hook, self.first, self.parts, self.rules = f, hook, first, parts, inlined_rules(hook)
        self.has_others = len(self.rules) < len(hook.listeners)
        self.exist, self._whom = f"s.audience[{hook.index}]", ""  # false if none of those others can apply
        if not self.rules and any(each.is_rule for each in hook.listeners):
            self.exist = "1"
        elif subjects := dict.fromkeys(filter(None, (subject_of(each) for each in hook.listeners if not each.is_rule))):
            with f.naming({"event": first} | {f"part{at}": each for at, each in enumerate(parts)}):
                self._whom, bits = f.fresh(), " | ".join(f"bits[{f.expression(each)}]" for each in subjects)
            self.exist += f" and {self.exist} & ({self._whom} := {bits})"

    def each_rule(self, then: Callable[[Ability, str], object]) -> None:
        for rule in self.rules:
            test = self.f.unit.lowered.routines["test", rule]
            self.f.if_applies(test, [self.first, "0", "0", *self.parts], lambda answer, rule=rule: then(rule, answer))  # type: ignore[misc]

    @contextmanager
    def each_live(self, but_rules: bool) -> Iterator[str]:
        """Opens a loop where they are known to `exist`, and gives the call of each one's test."""
        f, tests = self.f, ["card"] * (but_rules and bool(self.rules)) + [f"mask & {self._whom}"] * bool(self._whom)
        # These loops never nest, so they can share their locals.
        instances = f"s.live[{self.hook.index}]"
        with (
            f.loop("index, owner, card, mask", instances, UNBOUNDED, is_of_listeners=True),
            f.when(" and ".join(tests) or "1"),
        ):
            f.work += work_of_call("test")
            yield call_of("all_test[index]", self.first, "owner", "card", *self.parts)

    def in_any_order(self, rule: Callable[[Ability, str], object], other: Callable[[str], object]) -> None:
        self.each_rule(rule)
        if self.has_others:
            with self.f.when(self.exist), self.each_live(but_rules=True) as test:
                other(test)


def _modify(f: Writer, node: d.Operation) -> str:
    """The rules are written out only for when no card's ability may apply, since that could come between them."""
    value = f.temporary(f.expression(node.parts[0]))
    listeners = _Listeners(f, node.about, value, f.all_held(node.parts[1:]))
    if listeners.has_others:
        with f.when(listeners.exist), listeners.each_live(but_rules=False) as test:
            f.line(f"{value} = {test}")
    with f.under("else") if listeners.has_others and listeners.rules else nullcontext():
        listeners.each_rule(lambda rule, answer: f.line(f"{value} = {answer}"))
    return value


def _is_any(f: Writer, node: d.Operation) -> str:
    """Whether any forbids, or applies."""
    (event, *parts), found = f.all_held(node.parts), f.temporary("False")
    applies = " is not None" * (node.name == "any_applies")
    listeners = _Listeners(f, node.about, event, parts)
    if applies:  # rules with the same test need be tried only once
        listeners.rules = [
            *{(each.own_field, *each.pattern, *each.conditions): each for each in listeners.rules}.values()
        ]
    hit, stop = f"{found} = True", "; break" * bool(applies)  # an audit counts every ability that forbids
    listeners.in_any_order(lambda *_: f.line(hit), lambda test: f.line(f"if {test}{applies}: {hit}{stop}"))
    return found


def _enqueue(f: Writer, node: d.Operation) -> str:
    [event], you = f.all_held(node.parts), f.fresh()
    f.work += work_of(node, has_template=False)
    _Listeners(f, node.about, event, []).in_any_order(
        lambda rule, answer: f.line(f"queue(s, {event}, {answer}, {rule.index, 0, 0, EVERYBODY})"),
        lambda test: f.line(f"if ({you} := {test}) is not None: queue(s, {event}, {you}, (index, owner, card, mask))"),
    )
    return "0"


def _call_each(functions: list[Function], s: State, event: int, you: int, card: int, found: object) -> None:
    spend(s, CALL * len(functions))
    for function in functions:
        function(s, event, you, card, found)


def _list_as(f: Writer, node: d.Operation) -> str:
    """Mostly a name has one ability here, or none."""
    unit, listers = f.unit, list[object]([None] * len(f.unit.lowered.book.kinds))
    for name, abilities in node.about.by_name.items():
        only, *more = functions = [unit.function(unit.lowered.routines["options", each]) for each in abilities]
        listers[name] = partial(_call_each, functions) if more else only
    name, *arguments = map(f.expression, node.parts)
    f.work += work_of(node, has_template=False)
    f.line(f"if lister := {unit.module.constant(listers)}[{name}]: {call_of('lister', *arguments)}")
    return "0"


def _list_in_play(f: Writer, node: d.Operation) -> str:
    """Only a grant can give a player one card's ability twice."""
    (event, you, found), hook = f.all_held(node.parts), node.about
    if not all(each.is_rule for each in hook.listeners):
        with f.under(f"if s.audience[{hook.index}] & (him := bits[{you}])"):
            f.line(f"if s.grants: {call_of('do_list_in_play', f.unit.module.constant(hook), event, you, found)}")
            with (
                f.under("else"),
                f.loop("index, _, card, mask", f"s.live[{hook.index}]", UNBOUNDED, is_of_listeners=True),
            ):
                f.work += work_of_call("options")
                f.line(f"if mask & him and card: {call_of('all_options[index]', event, you, 'card', found)}")
    return "0"


def _permitted(f: Writer, node: d.Operation) -> str:
    parts, hook = f.all_held(node.parts), node.about
    sifted = call_of("do_permitted", f.unit.module.constant(hook), *parts)
    return f"({sifted} if s.live[{hook.index}] and {parts[-1]} else {parts[-1]})"


SHORT_CUTS: dict[str, Callable[[Writer, d.Operation], str]] = {
    "modify": _modify,
    "forbidden": _is_any,
    "any_applies": _is_any,
    "may_concern": lambda f, node: f"({_Listeners(f, node.about, f.expression(node.parts[0]), []).exist})",
    "enqueue": _enqueue,
    "list_as": _list_as,
    "list_in_play": _list_in_play,
    "permitted": _permitted,
}
