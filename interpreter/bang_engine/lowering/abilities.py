"""Lowers one ability: the test of its moment, its options and its cost. `running.py` has the rest."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from ..language import tree as d
from ..language import types as t
from ..language.definitions import Action, is_secret
from ..language.looking_back import as_it_began
from ..language.plays import JUDGED
from ..language.primitives import PROPOSED
from ..language.tree import THIS, YOU, Expression, operation
from ..packs.book import Pick, Toll
from .definitions import slots_of
from .requirements import Requirement, Test, watched_test
from .routines import moment_of
from .running import TARGET, Running
from .steps import EVENT, Steps, number, test
from .windows import FOUND, cards_in

HOLDER = d.Local(t.NOTHING, (), "holder")


class AbilityRoutines(Running):
    def define(self) -> None:
        ability = self.ability
        if ability.timing == "forbid" and ability.about is self.lowered.play:
            self._routine("test", "event holder this part2 plays", self._ban)
            if ability.toll:
                self._routine("pools", "event holder this part2 play", partial(self._give_toll, ability.toll))
            return
        if ability.timing == "toll":
            self._define_run()
            return
        if self.ability.is_passive:
            first = "value" if moment_of(ability)[0] == "modify" else "event"
            self._routine("test", " ".join([first, "holder this", *slots_of(ability.about)]), self._passive)
            return
        if not self.is_offered:
            self._routine("test", "event holder this", self._test)
        if still := ability.still:
            self._routine("is_due", "event you this", lambda f: f.give(*self._required([still], "condition")))
        if ability.picks:
            self._routine("pools", "event you this target", self._give_pools)
        if not ability.is_plain:
            self._define_options()
        if ability.chosen or self.is_offered:
            self._routine("aim", "event you this target", self._give_targets)
        if ability in self.lowered.enablers:
            self._routine("prepare", "event you this", self._prepare)
        if ability.timing == "during" and ability.reads_secrets:
            self._routine("seems_usable", "event you this", self._seems_usable)
        if ability.chosen:
            self._define_stakes()
        self._define_run()

    def _define_options(self) -> None:
        parameters = "event you this found"
        if not self.lowered.tracks_plays:
            self._routine("options", parameters, self._options)
            return
        lister = test("routine", about=self._routine("proposed_options", parameters, self._options))
        listing = test("proposing", number(self.ability.index), lister, EVENT, YOU, self.key, FOUND)
        self._routine("options", parameters, lambda f: f.do(listing))

    def _prepare(self, f: Steps) -> None:
        f.do(EVENT, "cause")
        f.block(self.ability.preparation)

    def _give_targets(self, f: Steps) -> None:
        self._fix_target(f)
        f.give(self._targets())

    def _required(self, tests: Iterable[Expression], reason: str, is_told: bool = True) -> list[Expression]:
        required: list[Expression] = []
        for at, each in enumerate(tests):
            about = Requirement(
                self.ability, reason, self.ability.sources.get(id(each), self.ability.written.get(reason))
            )
            target = TARGET if d.mentions(each, "target") and not d.is_operation(each, "payable") else d.ZERO
            outcome = each
            if self.is_watched and is_told:
                outcome = watched_test(each, Test(about, at))
            required.append(operation(each.type, "required", outcome, target, about=about))
        return required

    def _applies(self, f: Steps, conditions: Iterable[Expression]) -> list[Expression]:
        """An ability that no player holds applies to anybody: `you` is then the pattern's, or the turn player."""
        ability, switch_offs, own = self.ability, self.lowered.switch_offs, self.ability.own_field
        tests = []
        if self.is_offered:
            if ability.answering_tests:  # a trigger that has joined a shared window, to keep a secret
                f.do(d.ZERO if ability.is_rule or ability.is_anybodys else YOU, HOLDER.slot)
            tests = self._required([test("same", own, YOU)] if own else [], "moment", is_told=False)
        elif own:
            f.do(own, "you")
            is_his = YOU if ability.is_rule else d.Branch(t.TRUTH, (HOLDER, test("same", YOU, HOLDER), YOU))
            tests = self._required([is_his], "moment", is_told=False)  # the compiler passes over other players' events
        else:
            f.do(d.Logic(t.PLAYER, (HOLDER, operation(t.PLAYER, "turn")), "or"), "you")
        tests += self._required(map(self._as_it_began, ability.pattern), "moment")
        tests += self._required(ability.answering_tests, "own")
        is_switch_off = ability in switch_offs.listeners  # the kernel works out which of those are in force
        if switch_offs.listeners and ability.works_in_play and not is_switch_off:
            holder = operation(t.PLAYER, "holder", THIS) if ability.is_anybodys else YOU
            tests += self._required([test("active", number(ability.layer), THIS, holder, about=switch_offs)], "off")
        return tests + self._required(conditions, "condition")

    def _as_it_began(self, part_of_pattern: Expression) -> Expression:
        action = self.ability.about
        if self.ability.looks_back and isinstance(action, Action):
            return as_it_began(part_of_pattern, action, EVENT)
        return part_of_pattern

    def _test(self, f: Steps) -> None:
        """Gives its `you`, or None if this is not its moment."""
        with f.when(d.all_of(self._applies(f, self.ability.conditions))):
            f.give(YOU)
        f.give(number(None))

    def _passive(self, f: Steps) -> None:
        """Gives the value as it modifies it, or whether it forbids."""
        ability, value = self.ability, d.Local(t.NOTHING, (), "value")
        is_modifier = moment_of(ability)[0] == "modify"
        tests = self._applies(f, ability.conditions) + self._within_limit()
        with f.when(d.all_of(tests if is_modifier else tests + self._may_forbid())):
            if is_modifier:
                changed = operation(t.NOTHING, "modified", ability.amount or d.ZERO, value, THIS, about=ability)
                if self.is_watched:
                    changed = operation(t.NOTHING, "watch_modifier", changed, value, YOU, about=ability)
                f.give(changed)
            else:
                f.do(test("used", YOU, THIS, about=ability))
                f.give(d.TRUE)
        f.give(value if is_modifier else d.ZERO)

    def _may_forbid(self) -> list[Expression]:
        return [test("may_forbid", YOU, about=self.ability)] if self.is_watched else []

    def _ban(self, f: Steps) -> None:
        """Gives those of the plays that it does not forbid."""
        f.do(test("no_plays"), "found")
        with f.each(JUDGED.slot, d.Local(t.NOTHING, (), "plays")):
            tests = self._concerns_the_judged_play(f)
            if self.ability.toll:
                tests.append(test("no", test("can_pay_tolls", EVENT, self.lowered.play.parts["actor"], JUDGED)))
            with f.when(d.all_of(tests + self._may_forbid())):
                f.do(test("used", YOU, THIS, about=self.ability))
            with f.otherwise():
                f.do(test("list_play", FOUND, JUDGED))
        f.give(FOUND)

    def _concerns_the_judged_play(self, f: Steps) -> list[Expression]:
        """Reads the parts of that play, and gives the tests of the ban."""
        card, name, actor, target, origin = self.lowered.play.parts.values()
        f.do(test("played_card", JUDGED), card.slot)
        f.do(test("played_name", JUDGED), name.slot)
        reads_target = any(d.mentions(each, target.slot) for each in self.ability.expressions())
        if reads_target and self.ability.edition >= 3:
            f.do(test("proposed_target", EVENT, actor, JUDGED), target.slot)
        else:
            f.do(test("aimed_at", JUDGED), target.slot)
        f.do(test("place", card), origin.slot)
        for key, field in PROPOSED.items():
            if self.lowered.reads(self.ability, key):
                f.do(test(field.slot, EVENT, actor, JUDGED), field.slot)
        is_known = [test("is_paid", JUDGED)] if self.lowered.reads(self.ability, "paid") else []
        return is_known + self._applies(f, self.ability.conditions) + self._within_limit()

    def _give_toll(self, toll: Toll, f: Steps) -> None:
        """Gives None if that play owes it nothing. Otherwise it gives its `you`, and a pool for each card to pay."""
        with f.when(d.all_of(self._concerns_the_judged_play(f))):
            with f.when(d.all_of(toll.gates)):
                f.give(test("numbers", YOU, *self._pools(toll.picks)))
            f.give(test("numbers", YOU, number(())))  # a pool that nobody can pay from
        f.give(number(None))

    def _within_limit(self) -> list[Expression]:
        limit, uses = self.ability.limit, operation(t.NUMBER, "uses", *self._tally())
        return self._required([test("less", uses, limit)] if limit else [], "limit")

    def _pools(self, picks: list[Pick]) -> list[Expression]:
        """For each card of a cost, the list that it is picked from."""
        return [self._pool(each) for each in picks for _ in range(each.count)]

    def _pool(self, pick: Pick) -> Expression:
        """Without the cards that the cost's action is forbidden for."""
        if isinstance(pick.gate, d.Operation) and self.lowered.hook("forbid", pick.gate.about).listeners:
            return pick.allowed
        return pick.pool

    def _give_pools(self, f: Steps) -> None:
        self._fix_target(f)
        f.give(operation(t.NOTHING, "numbers", *self._pools(self.ability.picks)))

    def _options(self, f: Steps) -> None:
        """Adds each way to use it to `found`."""
        ability = self.ability
        payable = [test("payable", THIS, *self._pools(ability.picks))] if ability.picks else []
        tests = self._required(ability.target_conditions, "condition")
        tests += self._required([*ability.gates, *payable], "cost")
        play = number(ability.index), self.key, TARGET if ability.target else d.ZERO
        tests += [test("no", test("is_listed_alike", FOUND, *play))] * ability.aims_at_cards
        tests += [test("no", test("is_listed", FOUND, *play))] * bool(ability.temporary)  # its moves would read alike
        applies = self._applies(f, ability.conditions) if self.is_offered else []
        applies += self._required(ability.secret_tests, "condition")
        with f.when(d.all_of(applies + self._within_limit())):
            self._fix_target(f)
            listed = ability.target and operation(
                ability.target.type, "distinct", *self._required([ability.target], "target")
            )
            with f.each("target", listed) if listed else f.when(d.TRUE), f.when(d.all_of(tests)):
                f.do(test("list_play", FOUND, test("numbers", *play)))

    def _seems_usable(self, f: Steps) -> None:
        """What the table can tell of whether he may use it."""
        ability = self.ability
        public = [each for each in ability.conditions if not is_secret(each)]
        tests = self._applies(f, [each for each in public if not (ability.is_unseen and d.mentions(each, "this"))])
        if ability.origin and ability.is_shared:
            tests.append(test("any", cards_in(ability.origin, YOU)))
        f.give(d.all_of(tests + ([] if ability.is_unseen else self._within_limit())))
