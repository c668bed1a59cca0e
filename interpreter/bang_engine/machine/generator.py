"""Writes the Python for a rule book: each action with its hooks, each value with its modifiers, each ability.

A hook that no loaded card listens to is left out, so a pack that is not loaded costs nothing.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import AbstractContextManager

from ..language import typed as d
from ..language import types as t
from ..language.compiler import Function, Module
from ..language.source import fold
from ..packs.book import Ability, Book, Invariant

Hook = tuple[str, d.Definition | None]


def hook_of(ability: Ability) -> Hook:
    is_modifier = isinstance(ability.about, d.Value) and ability.about.name != "active"
    return "modify" if is_modifier else "before" if ability.timing == "instead" else ability.timing, ability.about


def can_be_in_game(ability: Ability) -> bool:
    return bool(ability.holder.copies) or ability.holder.section in ("rules", "roles")


def reads_secrets(ability: Ability) -> bool:
    """Whether others cannot tell if its holder is able to use it."""
    parts = [*ability.conditions, *ability.target_conditions, *ability.gates, *(each.pool for each in ability.picks)]
    return any(map(d.is_secret, [*parts, *filter(None, [ability.target])]))


def _arguments(definition: d.Definition | None) -> str:
    parameters = enumerate(definition.parameters if definition else (), d.EVENT_HEAD)
    return "".join(f", p{position}" for position, each in parameters if each.preposition is not None)


class Generator:
    def __init__(self, book: Book, audit: bool) -> None:
        self.book, self.audit, self.module = book, audit, Module()
        self.hooks: dict[Hook, int] = {}  # 0 is the hook that nobody listens to
        self.tallies: dict[str, int] = {}
        for ability in book.abilities:
            if ability.origin is None and can_be_in_game(ability):
                self.hooks.setdefault(hook_of(ability), len(self.hooks) + 1)
            if ability.limit:
                self.tallies.setdefault(ability.tally, len(self.tallies) + 1)
        switch_offs = [each for each in book.abilities if hook_of(each) == ("forbid", book.symbols.values["active"])]
        self.highest_switch_off = min((each.layer for each in switch_offs if can_be_in_game(each)), default=99)
        self.module.whenever = self.hooks.get(("whenever", None), 0)
        self.module.modified = {
            each: hook for each in book.symbols.values.values() if (hook := self.hooks.get(("modify", each)))
        }
        actions = book.symbols.actions.values()
        self.module.guarded = {each for each in actions if each.needs or ("forbid", each) in self.hooks}

    def write(self) -> Module:
        for action in self.book.symbols.actions.values():
            self._checks(action)
            if not action.built_in:
                self._action(action)
        for value in self.book.symbols.values.values():
            self._value(value)
        for index, ability in enumerate(self.book.abilities):
            self._ability(index, ability)
        self._invariants("check_state(s)", self._watching(None, ""))
        return self.module

    def _watching(self, action: d.Action | None, timing: str) -> list[Invariant]:
        return [each for each in self.book.invariants if self.audit and (each.action, each.timing) == (action, timing)]

    def _checks(self, action: d.Action) -> None:
        for timing in ("before", "upon"):
            if invariants := self._watching(action, timing):
                self._invariants(f"check_{timing}{action.index}(s, e)", invariants)

    def _invariants(self, header: str, invariants: list[Invariant]) -> None:
        with self.module.function(header) as f:
            for invariant in invariants:
                f.place, f.owner = invariant.place, invariant.id
                tests = [*map(f.condition, invariant.pattern), f"not {f.condition(invariant.holds)}"]
                f.line(f"if {' and '.join(tests)}: broken(s, {self.book.invariants.index(invariant)})")

    def _guard(self, f: Function, action: d.Action, refusal: str) -> None:
        if action.needs:
            f.line(f"if not {f.condition(action.needs)}: return {refusal}")
        if hook := self.hooks.get(("forbid", action)):
            with f.under(f"if s.live[{hook}]"):
                bans = f"[1 for i0, i1, i2 in s.live[{hook}] if tests[i0](s, c, i1, i2{_arguments(action)})]"
                f.line(f"if {bans}: return {refusal}")

    def _action(self, action: d.Action) -> None:
        index, empty, place = action.index, (action.gives or t.NOTHING).empty, action.form.place
        entry = self.book.merged.document["actions"][fold(action.name)]
        if action in self.module.guarded:
            with self.module.function(f"may{index}(s, c{_arguments(action)})", place, action.name) as f:
                f.charge()
                self._guard(f, action, "0")
                f.line("return 1")
        with self.module.function(f"a{index}(s, c{_arguments(action)})", place, action.name) as f:
            f.action = action
            f.recorded = action.observed or any(self._watching(action, each) for each in ("before", "upon"))
            f.charge()
            self._guard(f, action, repr(empty))
            if action.ends_grants:
                f.line(f"if s.grants: expire(s, {index}, p{d.EVENT_HEAD})")
            positions = range(d.EVENT_HEAD, d.EVENT_HEAD + len(action.parameters))
            for position, initial in zip(
                positions[len(positions) - len(action.initial) :], action.initial, strict=True
            ):
                f.line(f"p{position} = {f.expression(initial)}")
            if f.recorded:
                f.line(f"s.events.append(({index}, c, 0, 0, {''.join(f'p{each}, ' for each in positions)}))")
                f.line("c = len(s.events) - 1")
            if self._watching(action, "before"):
                f.line(f"check_before{index}(s, c)")
            if hook := self.hooks.get(("before", action)):
                with f.under(f"if s.live[{hook}]"):
                    f.line(
                        f"if {f.temporary(f'await intercept(s, {hook}, c)')}: return s.events[c][{d.RESULT}] or {empty}"
                    )
            if "announce" in entry:
                self._narrate(f, action, "announce", repr(empty))
            f.leave = lambda result: self._end(f, action, result or repr(empty), "tell" in entry)
            f.block(action.body)
            if not (action.body and isinstance(action.body[-1], d.Return)):
                f.leave("")

    def _narrate(self, f: Function, action: d.Action, key: str, result: str) -> None:
        event = d.Local(t.event_of(action.name), (), "c")
        fields = enumerate(action.parameters, d.EVENT_HEAD)
        values = "".join(
            f"{f.expression(d.Field(each.type or t.NOTHING, (event,), action, at))}, " for at, each in fields
        )
        f.line(f"if s.log: narrate(s, c, {action.index}, {key!r}, ({values}{result},))")

    def _end(self, f: Function, action: d.Action, result: str, told: bool) -> None:
        upon, after = (self.hooks.get((timing, action)) for timing in ("upon", "after"))
        gives = action.gives != t.NOTHING
        result = f.temporary(result) if gives else result
        if action.result_is_read and f.recorded:
            f.line(f"put(s, c, {d.RESULT}, {result})")
        if told:
            self._narrate(f, action, "tell", result)
        if upon:
            with f.under(f"if s.live[{upon}]"):
                f.line(f"await fire(s, {upon}, c)")
        if after:
            f.line(f"if s.live[{after}]: enqueue(s, {after}, c)")
        if self._watching(action, "upon"):
            f.line(f"check_upon{action.index}(s, c)")
        f.line(f"return {result}")

    def _value(self, value: d.Value) -> None:
        assert value.base
        formulas = value.base, value.at_least, value.at_most
        with self.module.function(f"v{value.index}(s{_arguments(value)})", value.form.place, value.name) as f:
            if value.name == "active":
                f.line(f"return active(s, layers[s.names[p{d.EVENT_HEAD}]]{_arguments(value)})")
                return
            if any(isinstance(each, d.ValueCall | d.Allowed) for each in d.walk(*filter(None, formulas))):
                f.charge()  # only through other values can the work multiply
            f.line(f"value = {f.expression(value.base)}")
            if hook := self.hooks.get(("modify", value)):
                with f.under(f"for ability, you, this in s.live[{hook}]"):
                    f.line(f"value = tests[ability](s, value, you, this{_arguments(value)})")
            for bound, comparison in ((value.at_least, "<"), (value.at_most, ">")):
                if bound:
                    limit = f.expression(bound) if isinstance(bound, d.Constant) else f.temporary(f.expression(bound))
                    f.line(f"if value {comparison} {limit}: value = {limit}")
            f.line("return value")

    def _function(self, header: str, ability: Ability) -> AbstractContextManager[Function]:
        return self.module.function(header, ability.place, ability.name)

    def _match(self, f: Function, ability: Ability, conditions: Iterable[d.Expression], miss: str) -> None:
        """An ability that no player holds applies to anybody: `you` is then the pattern's, or the turn player."""
        if ability.own_field and ability.timing == "during":
            f.line(f"if {f.expression(ability.own_field)} != you: return {miss}")
        elif ability.own_field:
            field = f.temporary(f.expression(ability.own_field))
            f.line(f"if ({field} != you if you else not {field}): return {miss}")
            f.line(f"you = {field}")
        elif ability.timing != "during":
            f.line("you = you or s.turn")
        self._require(f, ability.pattern, f"return {miss}")
        if ability.origin is None and self.highest_switch_off < ability.layer:
            hook = self.hooks["forbid", self.book.symbols.values["active"]]
            f.line(f"if s.live[{hook}] and not active(s, {ability.layer}, this, you): return {miss}")
        self._require(f, conditions, f"return {miss}")

    def _require(self, f: Function, tests: Iterable[d.Expression], otherwise: str) -> None:
        for test in tests:
            f.line(f"if not {f.condition(test)}: {otherwise}")

    def _ability(self, index: int, ability: Ability) -> None:
        group = hook_of(ability)[0]
        if group in ("modify", "forbid"):
            first, miss, hit = ("value", "value", "0") if group == "modify" else ("e", "0", "1")
            with self._function(f"test{index}(s, {first}, you, this{_arguments(ability.about)})", ability) as f:
                if any(
                    isinstance(each, d.ValueCall | d.Allowed)
                    for each in d.walk(*ability.pattern, *ability.conditions, *filter(None, [ability.amount]))
                ):
                    f.charge()
                self._match(f, ability, ability.conditions, miss)
                if self.audit:
                    f.line(f"s.fired.add({index})")
                f.line(f"return {f.expression(ability.amount) if ability.amount else hit}")
            return
        if ability.timing != "during":
            with self._function(f"test{index}(s, e, you, this)", ability) as f:
                self._match(f, ability, ability.conditions, "None")
                f.line("return you")
        for name, expression in (("still", ability.still), ("aims", ability.targets)):
            if expression:
                with self._function(f"{name}{index}(s, e, you, this)", ability) as f:
                    f.line(f"return {f.expression(expression)}")
        if ability.picks:
            with self._function(f"pools{index}(s, e, you, this, target)", ability) as f:
                if ability.fixed_target:
                    f.line(f"target = (aims{index}(s, e, you, this) or (0,))[0]")
                pools = [f.temporary(f.expression(each.pool)) for each in ability.picks]
                slots = (f"{pool}, " * each.count for pool, each in zip(pools, ability.picks, strict=True))
                f.line(f"return {''.join(slots)}")
        if not ability.is_plain:
            self._options(index, ability)
        if ability.chosen and (ability.origin or ability.holder.section == "roles" or reads_secrets(ability)):
            self._could(index, ability)
        for key, block in ability.blocks.items():
            with self._function(f"{key}{index}(s, c, e, you, this, target)", ability) as f:
                f.block(block)

    def _limit(self, f: Function, ability: Ability) -> None:
        if ability.limit:
            card, window = "0" if ability.shares_tally else "this", "0" if ability.per_turn else "e"
            key = f"({self.tallies[ability.tally]}, you, {card}, {window})"
            f.line(f"if s.uses.get({key}, 0) >= {f.expression(ability.limit)}: return")

    def _options(self, index: int, ability: Ability) -> None:
        with self._function(f"options{index}(s, e, you, this, name, found)", ability) as f:
            if ability.timing == "during":
                self._match(f, ability, ability.conditions, "")
            self._limit(f, ability)
            if ability.target is None:
                f.line(f"target = (aims{index}(s, e, you, this) or (0,))[0]" if ability.fixed_target else "target = 0")
                self._one_option(f, index, ability, "0", "return")
                return
            with f.under(f"for target in once({f.expression(ability.target)})"):
                self._one_option(f, index, ability, "target", "continue")

    def _one_option(self, f: Function, index: int, ability: Ability, target: str, otherwise: str) -> None:
        self._require(f, [*ability.target_conditions, *ability.gates], otherwise)
        if ability.picks:
            f.line(f"if not payable(pools{index}(s, e, you, this, target), (this,)): {otherwise}")
        f.line(f"found.append(({index}, this, name, {target}))")

    def _could(self, index: int, ability: Ability) -> None:
        """What the table can tell of whether he may use it."""
        is_unseen = ability.origin or ability.holder.section == "roles"
        public = [
            each
            for each in ability.conditions
            if not d.is_secret(each) and not (is_unseen and d.mentions(each, "this"))
        ]
        with self._function(f"could{index}(s, e, you, this)", ability) as f:
            self._match(f, ability, public, "")
            if not is_unseen:
                self._limit(f, ability)
            f.line("return 1")
