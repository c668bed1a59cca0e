"""Writes the Python for one ability: the test of its moment, its options, and what happens when it is used."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import AbstractContextManager

from ..language import typed as d
from ..language.compiler import Function
from ..language.source import Text
from ..packs.book import Ability
from .plan import Plan, arguments_of, hook_of, multiplies
from .state import EVERYBODY, PLAY, TARGETS, TRIGGER


def reads_secrets(ability: Ability) -> bool:
    """Whether others cannot tell if its holder is able to use it."""
    parts = [*ability.conditions, *ability.target_conditions, *ability.gates, *(each.pool for each in ability.picks)]
    return any(map(d.is_secret, [*parts, *filter(None, [ability.target])]))


class AbilityWriter:
    """In the functions, `e` is the event that the ability answers, and `own` the record of its own use."""

    def __init__(self, plan: Plan, index: int, ability: Ability) -> None:
        self.plan, self.index, self.ability = plan, index, ability
        self.is_offered = ability.timing in ("during", "perform")
        self.is_unseen = ability.origin is not None or ability.holder.section == "roles"

    def _function(self, name: str, parameters: str) -> AbstractContextManager[Function]:
        return self.plan.module.function(f"{name}{self.index}(s, {parameters})", self.ability.place, self.ability.name)

    def write(self) -> None:
        ability = self.ability
        if ability.timing in ("modify", "forbid"):
            return self._passive()
        if not self.is_offered:
            with self._function("test", "e, you, this") as f:
                self._match(f, ability.conditions, "None")
                f.line("return you")
        if ability.still:
            with self._function("still", "e, you, this") as f:
                f.line(f"return {f.expression(ability.still)}")
        if ability.picks:
            with self._function("pools", "e, you, this, target") as f:
                self._fix_target(f)
                slots = [f"{f.temporary(f.expression(each.pool))}, " * each.count for each in ability.picks]
                f.line(f"return {''.join(slots)}")
        if not ability.is_plain:
            self._options()
        if ability.chosen and (self.is_unseen or reads_secrets(ability)):
            self._could()
        return self._run()

    def _passive(self) -> None:
        ability = self.ability
        first, miss, hit = ("value", "value", "0") if hook_of(ability)[0] == "modify" else ("e", "0", "1")
        with self._function("test", f"{first}, you, this{arguments_of(ability.about)}") as f:
            if multiplies(*ability.pattern, *ability.conditions, ability.amount):
                f.charge()
            self._match(f, ability.conditions, miss)
            result = f.expression(ability.amount) if ability.amount else hit
            self._note_use(f, f"'modifier', {self.index}, you, this, value, {result}" if first == "value" else "")
            f.line(f"return {result}")

    def _require(self, f: Function, tests: Iterable[d.Expression], otherwise: str, reason: str = "condition") -> None:
        for test in tests:
            text = self.ability.sources.get(id(test))
            self._refuse(f, f"not {f.condition(test)}", otherwise, reason, text, "target" * d.mentions(test, "target"))

    def _refuse(
        self, f: Function, test: str, otherwise: str, reason: str, text: Text | None = None, target: str = ""
    ) -> None:
        is_explained = self.plan.trace and self.ability.timing not in ("modify", "forbid")
        note = (
            f"note(s, 'refusal', {self.index}, {reason!r}, {f.module.constant(text)}, {target or 0}); "
            if is_explained
            else ""
        )
        f.line(f"if {test}: {note}{otherwise}")

    def _note_use(self, f: Function, facts: str = "") -> None:
        if self.plan.trace:
            f.line(f"note(s, {facts})" if facts else f"note(s, 'ability', {self.index}, you, this)")
        if self.plan.audit:
            f.line(f"s.fired.add({self.index})")

    def _match(self, f: Function, conditions: Iterable[d.Expression], miss: str) -> None:
        """An ability that no player holds applies to anybody: `you` is then the pattern's, or the turn player."""
        ability = self.ability
        if ability.own_field and self.is_offered:
            self._refuse(f, f"{f.expression(ability.own_field)} != you", f"return {miss}", "moment")
        elif ability.own_field:
            field = f.temporary(f.expression(ability.own_field))
            f.line(f"if ({field} != you if you else not {field}): return {miss}")
            f.line(f"you = {field}")
        elif not self.is_offered:
            f.line("you = you or s.turn")
        self._require(f, ability.pattern, f"return {miss}", "moment")
        if ability.origin is None and ability.timing != "perform" and self.plan.highest_switch_off < ability.layer:
            is_off = f"s.live[{self.plan.switch_offs}] and not active(s, {ability.layer}, this, you)"
            self._refuse(f, is_off, f"return {miss}", "off")
        self._require(f, conditions, f"return {miss}")

    def _tally(self) -> str:
        ability = self.ability
        card, window = "0" if ability.shares_tally else "this", "0" if ability.per_turn else "e"
        return f"({self.plan.tallies[ability.tally]}, you, {card}, {window})"

    def _limit(self, f: Function) -> None:
        if self.ability.limit:
            self._refuse(f, f"s.uses.get({self._tally()}, 0) >= {f.expression(self.ability.limit)}", "return", "limit")

    def _fix_target(self, f: Function) -> None:
        if self.ability.fixed_target:
            f.line(f"target = {f.expression(self.ability.fixed_target)}")

    def _options(self) -> None:
        ability = self.ability
        with self._function("options", "e, you, this, name, found") as f:
            if self.is_offered:
                self._match(f, ability.conditions, "")
            self._limit(f)
            if ability.target is None:
                self._fix_target(f)
                self._one_option(f, "0", "return")
                return
            with f.under(f"for target in once({f.expression(ability.target)})"):
                self._one_option(f, "target", "continue")

    def _one_option(self, f: Function, target: str, otherwise: str) -> None:
        self._require(f, self.ability.target_conditions, otherwise)
        self._require(f, self.ability.gates, otherwise, "cost")
        if self.ability.picks:
            self._refuse(f, f"not payable(pools{self.index}(s, e, you, this, {target}), (this,))", otherwise, "cost")
        f.line(f"found.append(({self.index}, this, name, {target}))")

    def _could(self) -> None:
        """What the table can tell of whether he may use it."""
        secret = [each for each in self.ability.conditions if self.is_unseen and d.mentions(each, "this")]
        with self._function("could", "e, you, this") as f:
            self._match(
                f, [each for each in self.ability.conditions if each not in secret and not d.is_secret(each)], ""
            )
            if not self.is_unseen:
                self._limit(f)
            f.line("return 1")

    def _run(self) -> None:
        ability, plan = self.ability, self.plan
        before, upon, after = (
            ability.chosen and plan.hooks.get((each, plan.play)) for each in ("before", "upon", "after")
        )
        with self._function("run", "e, you, this, name, target, paid") as f:
            f.charge()
            self._record(f)
            self._check(f, "before")
            self._block(f, "cost")
            if before:
                with f.under(f"if s.live[{before}]"), f.under(f"if {f.temporary(f'await intercept(s, {before}, c)')}"):
                    self._block(f, "finish")
                    f.line("return 1")
            self._block(f, "begin")
            self._effect(f)
            self._block(f, "finish")
            if upon:
                with f.under(f"if s.live[{upon}]"):
                    f.line(f"await fire(s, {upon}, c)")
            if after:
                f.line(f"if s.live[{after}]: enqueue(s, {after}, c)")
            self._check(f, "upon")
            f.line("return 1")

    def _record(self, f: Function) -> None:
        ability = self.ability
        player, card = ("s.program.owners[s.places[target]]", "target") if ability.aims_at_cards else ("target", "0")
        self._fix_target(f)
        if ability.targets:
            targets = f.expression(ability.targets)
        else:
            targets = (
                "(target,)" if ability.target and not ability.aims_at_cards else f"present({player})" * ability.aimed
            )
        if ability.limit:
            key = f.temporary(self._tally())
            f.line(f"s.uses[{key}] = s.uses.get({key}, 0) + 1")
        form = f"this, name, you, {player}, s.places[this]"
        fields = f"{targets or ()}, {card}, paid, {int(ability.hostile)}, {self.index}"
        f.line("c = own = len(s.events)")
        f.line(f"s.events.append(({PLAY if ability.chosen else TRIGGER}, e, 0, 0, {form}, {fields}))")
        if ability.origin:
            f.line(f"if s.faces[this].has_twin: confuse_twins(s, this, {EVERYBODY}, (this,))")
        if ability.chosen:
            f.line(f"s.known[this] = {EVERYBODY}")
        if ability.chosen or self.is_offered:
            f.line("if s.log: declare(s, c)")
        self._note_use(f)

    def _check(self, f: Function, timing: str) -> None:
        if self.ability.chosen and self.plan.watching(self.plan.play, timing):
            f.line(f"check_{timing}{PLAY}(s, c)")

    def _block(self, f: Function, key: str) -> None:
        """A block with a `return` is a function of its own, so that it ends only itself."""
        block = self.ability.blocks.get(key, ())
        if not any(isinstance(each, d.Return) for each in d.statements_in(block)):
            return f.block(block)
        with self._function(key, "c, own, e, you, this, target") as apart:
            apart.block(block)
        return f.line(f"await {key}{self.index}(s, c, own, e, you, this, target)")

    def _effect(self, f: Function) -> None:
        ability, plan = self.ability, self.plan
        is_redirectable = plan.affect.observed or TARGETS in plan.play.assigned
        if not ability.aimed or not (ability.targets or is_redirectable):
            return self._block(f, "do")
        players = f"s.events[c][{TARGETS}]" + " or (0,)" * ability.aims_at_cards
        if not plan.affect.observed:
            with f.under(f"for {'t0' if ability.aims_at_cards else 'target'} in {players}"):
                return self._block(f, "do")
        with f.under(f"for t0 in {players}"):
            f.line("c = await open_share(s, own, t0)")
            with f.under("if c"):
                if not ability.aims_at_cards:
                    f.line(f"target = s.events[c][{d.EVENT_HEAD}]")
                self._block(f, "do")
                if upon := plan.hooks.get(("upon", plan.affect)):
                    f.line(f"await fire(s, {upon}, c)")
                if after := plan.hooks.get(("after", plan.affect)):
                    f.line(f"enqueue(s, {after}, c)")
        return f.line("c = own")
