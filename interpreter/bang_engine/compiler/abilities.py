"""Writes the Python for one ability: the test of its moment, its options, and what happens when it is used."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ..language import typed as d
from ..language.source import Text
from ..language.symbols import STRIDE
from ..packs.book import Ability
from . import hooks, lists
from .costs import HOOK, UNSAFE, formulas_of
from .layout import ACTOR, AFFECT, CARD, EVERYBODY, NAME, ORIGIN, PLAY, TARGET, TARGETS, TRIGGER
from .plan import Plan, hook_of, parameter_slots
from .statements import Function, define


def _reads_secrets(ability: Ability) -> bool:
    """Whether others cannot tell if its holder is able to use it."""
    parts = [*ability.conditions, *ability.target_conditions, *ability.gates, *(each.pool for each in ability.picks)]
    return any(map(d.is_secret, [*parts, *filter(None, [ability.target])]))


class AbilityWriter:
    """In the functions, `e` is the event that the ability answers, and `own` the record of its own use."""

    def __init__(self, plan: Plan, index: int, ability: Ability) -> None:
        self.plan, self.index, self.ability = plan, index, ability
        self.is_offered = ability.timing in ("during", "perform")

    def _define(self, name: str, parameters: str, write: Callable[[Function], None]) -> None:
        origin = self.ability.place, self.ability.name
        define(self.plan, f"{name}{self.index}", parameters.split(), origin, write)

    def define(self) -> None:
        ability = self.ability
        if ability.timing in ("modify", "forbid"):
            first = "value" if hook_of(ability)[0] == "modify" else "e"
            self._define("test", " ".join([first, "you this", *parameter_slots(ability.about)]), self._passive)
            if ability.about is self.plan.play:
                self._define("sift", f"e you this p{ACTOR} plays", self._sift)
            return
        if not self.is_offered:
            self._define("test", "e you this", self._test)
        if still := ability.still:
            self._define("still", "e you this", lambda f: f.line(f"return {f.condition(still)}"))
        if ability.picks:
            self._define("pools", "e you this target", self._pools)
        if not ability.is_plain:
            self._define("options", "e you this found", self._options)
        if ability.chosen and (ability.is_unseen or _reads_secrets(ability)):
            self._define("could", "e you this", self._could)
        self._define("run", "e you this target paid", self._run)

    def _test(self, f: Function) -> None:
        self._match(f, self.ability.conditions, "None")
        f.line("return you")

    def _passive(self, f: Function) -> None:
        ability, is_modifier = self.ability, hook_of(self.ability)[0] == "modify"
        miss, hit = ("value", "0") if is_modifier else ("0", "1")
        if self.plan.costs.of(*formulas_of(ability)) > HOOK:  # with many copies, hooks within hooks multiply
            f.charge()
        self._match(f, ability.conditions, miss)
        result = f.held(f.expression(ability.amount)) if ability.amount else hit
        self._note_use(f, f"'modifier', {self.index}, you, this, value, {result}" if is_modifier else "")
        f.line(f"return {result}")

    def _sift(self, f: Function) -> None:
        """The plays that this ban leaves. What is the same for all of them is tested first, and once."""
        ability, actor = self.ability, f"p{ACTOR}"
        own = ability.own_field and f.expression(ability.own_field)
        varying = [f"p{each}" for each in (CARD, NAME, TARGET, ORIGIN)]
        you_varies = own not in (None, actor)  # but only where no player holds the ability
        tests = [*ability.pattern, *ability.conditions] if self.plan.optimises else []
        tests = [each for each in tests if self.plan.costs.of(each) < UNSAFE]
        if own == actor:
            f.line(f"if you and you != {actor}: return plays")
        with f.naming({} if you_varies else {"you": actor if own else "(you or s.turn)"}):
            for test in tests:
                if not any(d.mentions(test, slot) for slot in varying):
                    with f.when("you" if you_varies and d.mentions(test, "you") else "1"):
                        f.line(f"if not {f.condition(test)}: return plays")
        unknown = f"p{TARGET}", f"p{ORIGIN}", "you"
        quick = [each for each in tests if each in ability.pattern and not any(d.mentions(each, at) for at in unknown)]
        f.line("kept = []")
        with f.under("for play in plays"):
            f.line(f"_, p{CARD}, p{NAME}, _ = play")
            fields = f"p{CARD}, p{NAME}, {actor}, aimed_at(s, play), s.places[p{CARD}]"
            f.line(f"if not ({f.all_of(quick)} and test{self.index}(s, e, you, this, {fields})): kept.append(play)")
        f.line("return kept")

    def _require(self, f: Function, tests: Iterable[d.Expression], otherwise: str, reason: str = "condition") -> None:
        for test in tests:
            text = self.ability.sources.get(id(test))
            target = f.names.get("target", "target") * d.mentions(test, "target")
            self._refuse(f, f"not {f.condition(test)}", otherwise, reason, text, target)

    def _refuse(
        self, f: Function, test: str, otherwise: str, reason: str, text: Text | None = None, target: str = ""
    ) -> None:
        if self.plan.trace and self.ability.timing not in ("modify", "forbid"):
            facts = f"{reason!r}, {self.plan.module.constant(text)}, {target or 0}"
            otherwise = f"note(s, 'refusal', {self.index}, {facts}); {otherwise}"
        f.line(f"if {test}: {otherwise}")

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
            field = f.held(f.expression(ability.own_field))
            f.line(f"if ({field} != you if you else not {field}): return {miss}")
            f.line(f"you = {field}")
        elif not self.is_offered:
            f.line("if not you: you = s.turn")
        self._require(f, ability.pattern, f"return {miss}", "moment")
        if self.plan.can_be_off(ability):
            is_off = f"s.live[{self.plan.switch_offs}] and not active(s, {ability.layer}, this, you)"
            self._refuse(f, is_off, f"return {miss}", "off")
        self._require(f, conditions, f"return {miss}")

    def _tally(self) -> str:
        """The key that its uses are counted under. A lone number is the fastest to look up."""
        ability = self.ability
        card, window = "" if ability.shares_tally else ", this", "" if ability.per_turn else ", e"
        return f"({self.plan.tallies[ability.tally] * STRIDE} + you{card}{window})"

    def _limit(self, f: Function) -> None:
        if self.ability.limit:
            used = f"(s.uses.get({self._tally()}, 0) if s.uses else 0)"
            self._refuse(f, f"{used} >= {f.expression(self.ability.limit)}", "return", "limit")

    def _fix_target(self, f: Function) -> None:
        if self.ability.fixed_target:
            f.line(f"target = {f.expression(self.ability.fixed_target)}")

    def _pools(self, f: Function) -> None:
        self._fix_target(f)
        slots = [f"{f.temporary(f.expression(each.pool))}, " * each.count for each in self.ability.picks]
        f.line(f"return {''.join(slots)}")

    def _options(self, f: Function) -> None:
        ability = self.ability
        if self.is_offered:
            self._match(f, ability.conditions, "")
        self._limit(f)
        if ability.target is None:
            self._fix_target(f)
            self._one_option(f, "0", "return")
            return
        # A cost that is the same for every target is looked at once, and only if there is a target.
        is_shared = self.plan.optimises and not any(d.mentions(each.pool, "target") for each in ability.picks)
        is_payable = f.temporary("False") if ability.picks and is_shared else ""
        listed = "" if lists.is_distinct(f, ability.target) else f.temporary("()")
        lists.each(f, ability.target, lambda target: self._one_option(f, target, "continue", is_payable, listed))

    def _one_option(self, f: Function, target: str, otherwise: str, is_payable: str = "", listed: str = "") -> None:
        ability = self.ability
        tests = [(each, "condition") for each in ability.target_conditions] + [(each, "cost") for each in ability.gates]
        if self.plan.optimises:
            tests.sort(key=lambda each: self.plan.costs.of(each[0]))
        with f.naming({"target": target} if ability.target else {}):
            for test, reason in tests:
                self._require(f, [test], otherwise, reason)
            if is_payable:
                with f.under(f"if not {is_payable}"):
                    f.line(f"if not {self._can_pay(f, target)}: return")
                    f.line(f"{is_payable} = True")
            elif ability.picks:
                self._refuse(f, f"not {self._can_pay(f, target)}", otherwise, "cost")
        play = f"({self.index}, this, {ability.holder.index}, {target})"
        if listed:
            f.line(f"if {target} in {listed}: continue")
            f.line(f"{listed} += ({target},)")
        if ability.aims_at_cards:
            f.line(f"if s.faces[{target}].has_twin and is_listed_alike(s, {play}, found): continue")
        f.line(f"found.append({play})")

    def _can_pay(self, f: Function, target: str) -> str:
        if [each.count for each in self.ability.picks] == [1]:
            return lists.exists(f, self.ability.picks[0].pool, lambda card: f"{card} != this")
        return f"payable(pools{self.index}(s, e, you, this, {target}), (this,))"

    def _could(self, f: Function) -> None:
        """What the table can tell of whether he may use it."""
        ability = self.ability
        public = [each for each in ability.conditions if not d.is_secret(each)]
        self._match(f, [each for each in public if not (ability.is_unseen and d.mentions(each, "this"))], "")
        if not ability.is_unseen:
            self._limit(f)
        f.line("return 1")

    def _run(self, f: Function) -> None:
        """Gives 1, which tells the window that he used something."""
        ability, plan = self.ability, self.plan
        before, upon, after = (plan.hook(each, plan.play) * ability.chosen for each in ("before", "upon", "after"))
        f.charge()
        self._record(f)
        self._check(f, "before")
        self._block(f, "cost")
        # Others answer before the effect, and a target card that they move is out of its reach.
        is_there = f"s.places[target] == {f.temporary('s.places[target]')}" if ability.aims_at_cards else "1"
        if before:
            with f.under(f"if {hooks.intercept(f, before)}"):
                self._block(f, "finish")
                f.line("return 1")
        self._block(f, "begin")
        self._effect(f, is_there)
        self._block(f, "finish")
        hooks.fire(f, upon)
        hooks.enqueue(f, after)
        self._check(f, "upon")
        f.line("return 1")

    def _record(self, f: Function) -> None:
        ability = self.ability
        self._fix_target(f)
        player, card = ("target", "0")
        if ability.aims_at_cards:
            player, card = f.temporary("owners[s.places[target]]"), "target"
        targets = f"(({player},) if {player} else ())" if ability.aimed else "()"
        if ability.targets:
            targets = f.expression(ability.targets)
        if ability.limit:
            key = f.temporary(self._tally())
            f.line(f"s.uses[{key}] = s.uses.get({key}, 0) + 1")
        form = f"this, {ability.holder.index}, you, {player}, s.places[this]"
        fields = f"{targets}, {card}, paid, {int(ability.hostile)}, {self.index}"
        f.line("c = len(s.events)")
        f.line("own = c")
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
        self._define(key, "c own e you this target", lambda apart: apart.block(block))
        return f.line(f"await {key}{self.index}(s, c, own, e, you, this, target)")

    def _do(self, f: Function, is_there: str) -> None:
        with f.when(is_there):
            self._block(f, "do")

    def _effect(self, f: Function, is_there: str) -> None:
        ability, plan = self.ability, self.plan
        is_redirectable = plan.affect.observed or TARGETS in plan.play.assigned
        if not ability.aimed or not (ability.targets or is_redirectable):
            return self._do(f, is_there)
        player = f.fresh() if ability.aims_at_cards else "target"
        with f.under(f"for {player} in s.events[c][{TARGETS}]" + " or (0,)" * ability.aims_at_cards):
            if not plan.affect.observed:
                return self._do(f, is_there)
            self._share(f, player, is_there)
        return f.line("c = own")

    def _share(self, f: Function, player: str, is_there: str) -> None:
        """One target's share of a play, as an event that others can pass on or cancel."""
        plan, goes_on = self.plan, f"not s.events[c][{d.CANCELLED}]"
        f.line("c = len(s.events)")
        f.line(f"s.events.append(({AFFECT}, own, 0, 0, {player}))")
        hooks.intercept(f, plan.hook("before", plan.affect))
        affected = f"s.events[c][{d.EVENT_HEAD}]"
        if (may_ask := plan.may_ask(plan.affect, affected)) != "0":
            with f.under(f"while {may_ask} and {goes_on}"):
                used = f.temporary(f"await offer(s, c, {affected}, True, plays{AFFECT})")
                f.line(f"if not {used}: break")
        with f.under(f"if {goes_on}"):
            f.line(f"{player} = {affected}")
            self._do(f, is_there)
            hooks.fire(f, plan.hook("upon", plan.affect))
            hooks.enqueue(f, plan.hook("after", plan.affect))
