"""Calls on the abilities that listen to a hook.

Two short cuts keep a hook cheap. The abilities of `rules` are always live, so their tests are written out in place. And
each live instance has a mask of the players whom it can concern, so most hooks are passed over without a call.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING

from ..language import typed as d
from ..language import types as t
from ..packs.book import Ability
from .costs import size_of
from .layout import EVERYBODY
from .plan import call_of, parameter_slots, subject_of

if TYPE_CHECKING:
    from .expressions import Expressions

_MOST_INLINED = 10


def _inlined_rules(f: Expressions, hook: int) -> dict[int, Ability]:
    """All of its rules, or none."""
    rules = {index: each for index, each in f.plan.listeners[hook].items() if each.is_rule}
    size = sum(map(size_of, rules.values()))
    if len(rules) > _MOST_INLINED or size > f.room or any(map(f.plan.can_be_off, rules.values())):
        return {}
    f.room -= size
    return rules


@contextmanager
def _matching(f: Expressions, rule: Ability) -> Iterator[str]:
    """Opens the block that runs when a rule applies, and gives its `you`."""
    origin, f.origin = f.origin, (rule.place, rule.name)
    you = f.held(f.expression(rule.own_field)) if rule.own_field else "s.turn"
    tests = [*([d.Local(t.PLAYER, (), "you")] if rule.own_field else ()), *rule.pattern, *rule.conditions]
    with f.naming(f.names | {"you": you, "this": "0"}), f.when(f.all_of(tests)):
        yield you
    f.origin = origin


class _Cards:
    """The live instances of a hook that may apply to the event or reading at hand."""

    def __init__(self, f: Expressions, hook: int) -> None:
        self.f, self.hook, self.rules = f, hook, _inlined_rules(f, hook)
        listeners = f.plan.listeners[hook].values()
        self.can_exist = len(self.rules) < len(listeners)
        subjects = dict.fromkeys(filter(None, (subject_of(each) for each in listeners if not each.is_rule)))
        has_rules_among_them = not self.rules and any(each.is_rule for each in listeners)
        self.exist, self._whom = "1" if has_rules_among_them else f"s.heeded[{hook}]", ""
        if subjects and f.plan.optimises and not has_rules_among_them:
            self._whom = "whom"
            bits = " | ".join(f"bits[{f.expression(each)}]" for each in subjects)
            self.exist += f" and s.heeded[{hook}] & ({self._whom} := {bits})"

    @contextmanager
    def each(self, but_rules: bool = False) -> Iterator[tuple[str, str, str, str]]:
        """Opens a loop, where they are known to `exist`, and gives the parts of each."""
        f = self.f
        parts = _, _, this, mask = "index", "holder", "card", "mask"  # these loops never nest, and locals cost time
        tests = [this] * but_rules + [f"{mask} & {self._whom}"] * bool(self._whom)
        with f.under(f"for {', '.join(parts)} in s.live[{self.hook}]"), f.when(" and ".join(tests) or "1"):
            yield parts

    @contextmanager
    def if_any_applies(self) -> Iterator[None]:
        """If none applies now then none will, since only running one could change that."""
        f, applies = self.f, "1"
        if f.plan.optimises:
            applies = f.temporary("False")
            with self.each() as (index, you, this, _):
                f.line(f"if tests[{index}](s, c, {you}, {this}) is not None: {applies} = True; break")
        with f.when(applies):
            yield


def _in_any_order(
    f: Expressions, hook: int, rule: Callable[[int, Ability], None], instance: Callable[..., None]
) -> None:
    cards = _Cards(f, hook)
    for index, each in cards.rules.items():
        rule(index, each)
    if cards.can_exist:
        with f.when(cards.exist), cards.each(but_rules=bool(cards.rules)) as parts:
            instance(*parts)


def _in_order(cards: _Cards, rule: Callable[[int, Ability], None], general: Callable[[_Cards], None]) -> None:
    """The rules are written out only for when no card's ability may apply, since that could come between them."""
    f = cards.f
    if cards.can_exist:
        with f.when(cards.exist):
            general(cards)
    with f.under("else") if cards.can_exist and cards.rules else nullcontext():
        for index, each in cards.rules.items():
            rule(index, each)


def _arguments(f: Expressions, definition: d.Definition) -> list[str]:
    return [f.names.get(slot, slot) for slot in parameter_slots(definition)]


def _note_use(f: Expressions, index: int) -> None:
    if f.plan.audit:
        f.line(f"s.fired.add({index})")


def modify(f: Expressions, hook: int, value: d.Value, result: str) -> None:
    def rule(index: int, ability: Ability) -> None:
        with f.naming(f.names | {"value": result}), _matching(f, ability):
            f.line(f"{result} = {f.expression(ability.amount) if ability.amount else 0}")
            _note_use(f, index)

    def general(cards: _Cards) -> None:
        with cards.each() as (index, you, this, _):
            f.line(f"{result} = {call_of(f'tests[{index}]', result, you, this, *_arguments(f, value))}")

    _in_order(_Cards(f, hook), rule, general)


def forbid(f: Expressions, hook: int, action: d.Action, cause: str, is_allowed: str) -> None:
    def rule(index: int, ability: Ability) -> None:
        with _matching(f, ability):
            f.line(f"{is_allowed} = False")
            _note_use(f, index)

    def instance(index: str, you: str, this: str, _: str) -> None:
        f.line(f"if {call_of(f'tests[{index}]', cause, you, this, *_arguments(f, action))}: {is_allowed} = False")

    with f.naming(f.names | {"e": cause}):
        _in_any_order(f, hook, rule, instance)


def return_if_standing(f: Expressions, hook: int) -> None:
    """Returns 1 if the condition of any `whenever` holds."""

    tested: set[tuple[d.Expression, ...]] = set()

    def rule(index: int, ability: Ability) -> None:
        if tuple(ability.conditions) not in tested:
            tested.add(tuple(ability.conditions))
            with _matching(f, ability):
                f.line("return 1")

    def instance(index: str, you: str, this: str, _: str) -> None:
        f.line(f"if tests[{index}](s, 0, {you}, {this}) is not None: return 1")

    _in_any_order(f, hook, rule, instance)


def enqueue(f: Expressions, hook: int) -> None:
    """The `after` abilities of the event `c`."""

    def rule(index: int, ability: Ability) -> None:
        with _matching(f, ability) as you:
            f.line(f"queue(s, c, {you}, {index, 0, 0, EVERYBODY})")

    def instance(index: str, holder: str, this: str, mask: str) -> None:
        you = f.temporary(f"tests[{index}](s, c, {holder}, {this})")
        f.line(f"if {you} is not None: queue(s, c, {you}, ({index}, {holder}, {this}, {mask}))")

    if hook:
        with f.naming({"e": "c"}):
            _in_any_order(f, hook, rule, instance)


def _run(index: int, rule: Ability, you: str) -> str:
    if rule.is_plain:
        return f"await run{index}(s, c, {you}, 0, 0, ())"
    return f"await trigger(s, c, {you}, {index, 0, 0, EVERYBODY})"


def fire(f: Expressions, hook: int) -> None:
    """The `upon` abilities of the event `c`."""

    def rule(index: int, ability: Ability) -> None:
        with _matching(f, ability) as you:
            f.line(_run(index, ability, you))

    def general(cards: _Cards) -> None:
        with cards.if_any_applies():
            f.line(f"await fire(s, {hook}, c)")

    if hook:
        with f.naming({"e": "c"}):
            _in_order(_Cards(f, hook), rule, general)


def intercept(f: Expressions, hook: int) -> str:
    """The `before` and `instead` abilities of the event `c`. Gives whether they cancelled or replaced it."""
    if not hook:
        return "0"
    stopped = f.temporary("False")

    def rule(index: int, ability: Ability) -> None:
        with f.when(f"not {stopped}"), _matching(f, ability) as you:
            if ability.timing == "instead":
                f.line(f"{stopped} = await replace(s, c, {you}, {index, 0, 0, EVERYBODY})")
            else:
                f.line(_run(index, ability, you))
                f.line(f"{stopped} = s.events[c][{d.CANCELLED}]")

    def general(cards: _Cards) -> None:
        with cards.if_any_applies():
            f.line(f"{stopped} = await intercept(s, {hook}, c)")

    with f.naming({"e": "c"}):
        _in_order(_Cards(f, hook), rule, general)
    return stopped
