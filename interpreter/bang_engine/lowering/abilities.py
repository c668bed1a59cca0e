"""Lowers one ability: the test of its moment, its options and cost, and what happens when it is used."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..language import tree as d
from ..language import types as t
from ..language.definitions import is_secret
from ..language.source import Text
from ..language.tree import THIS, YOU, Expression, operation
from ..packs.book import Ability
from .definitions import check_invariants, slots_of
from .routines import Lowered, Routine, moment_of
from .steps import CAUSE, EVENT, Steps, act, number, routine, test
from .windows import FOUND

HOLDER, TARGET, PAID = (d.Local(t.NOTHING, (), each) for each in ("holder", "target", "paid"))
OWN = d.Local(t.PLAY, (), "own")  # the event of this use of the ability


class Requirement(NamedTuple):
    """One thing that must hold for an ability, so that a trace or `why_not` can tell which did not."""

    ability: Ability
    reason: str  # `moment`, `off`, `condition`, `limit` or `cost`
    text: Text | None


def reads_secrets(ability: Ability) -> bool:
    """Whether others cannot tell if its holder is able to use it."""
    parts = [*ability.conditions, *ability.target_conditions, *ability.gates, *(each.pool for each in ability.picks)]
    return ability.is_unseen or any(map(is_secret, [*parts, *filter(None, [ability.target])]))


class AbilityRoutines:
    def __init__(self, lowered: Lowered, ability: Ability) -> None:
        self.lowered, self.ability = lowered, ability
        self.is_offered, self.is_passive = (
            ability.timing in each for each in (("during", "perform"), ("modify", "forbid"))
        )

    def _routine(self, kind: str, parameters: str, write: Callable[[Steps], object]) -> Routine:
        ability = self.ability
        return routine(self.lowered, kind, ability, parameters.split(), write, ability.place, ability.name)

    def define(self) -> None:
        ability = self.ability
        if ability.timing == "forbid" and ability.about is self.lowered.play:
            self._routine("test", "event holder this part2 plays", self._ban)
            return
        if self.is_passive:
            first = "value" if moment_of(ability)[0] == "modify" else "event"
            self._routine("test", " ".join([first, "holder this", *slots_of(ability.about)]), self._passive)
            return
        if not self.is_offered:
            self._routine("test", "event holder this", self._test)
        if still := ability.still:
            self._routine("is_due", "event you this", lambda f: f.give(still))
        if ability.picks:
            self._routine("pools", "event you this target", self._give_pools)
        if not ability.is_plain:
            self._routine("options", "event you this found", self._options)
        if ability.timing == "during" and reads_secrets(ability):
            self._routine("seems_usable", "event you this", self._seems_usable)
        self._routine("run", "event you this target paid", self._run)

    def _required(self, tests: Iterable[Expression], reason: str) -> list[Expression]:
        required = []
        for each in tests:
            about = Requirement(self.ability, reason, self.ability.sources.get(id(each)))
            target = TARGET if d.mentions(each, "target") and not d.is_operation(each, "payable") else d.ZERO
            required.append(each if self.is_passive else test("required", each, target, about=about))
        return required

    def _applies(self, f: Steps, conditions: Iterable[Expression]) -> list[Expression]:
        """An ability that no player holds applies to anybody: `you` is then the pattern's, or the turn player."""
        ability, switch_offs, own = self.ability, self.lowered.switch_offs, self.ability.own_field
        tests = []
        if self.is_offered:
            tests = self._required([test("same", own, YOU)] if own else [], "moment")
        elif own:
            f.do(own, "you")
            tests = [YOU if ability.is_rule else d.Branch(t.TRUTH, (HOLDER, test("same", YOU, HOLDER), YOU))]
        else:
            f.do(d.Logic(t.PLAYER, (HOLDER, operation(t.PLAYER, "turn")), "or"), "you")
        tests += self._required(ability.pattern, "moment")
        if switch_offs.listeners and ability.origin is None and ability.timing != "perform":
            tests += self._required([test("active", number(ability.layer), THIS, YOU, about=switch_offs)], "off")
        return tests + self._required(conditions, "condition")

    def _test(self, f: Steps) -> None:
        """Gives its `you`, or None if this is not its moment."""
        with f.when(d.all_of(self._applies(f, self.ability.conditions))):
            f.give(YOU)
        f.give(number(None))

    def _passive(self, f: Steps) -> None:
        """Gives the value as it modifies it, or whether it forbids."""
        ability, value = self.ability, d.Local(t.NOTHING, (), "value")
        is_modifier = moment_of(ability)[0] == "modify"
        with f.when(d.all_of(self._applies(f, ability.conditions))):
            if is_modifier:
                f.give(operation(t.NOTHING, "modified", ability.amount or d.ZERO, value, THIS, about=ability))
            else:
                f.do(test("used", YOU, THIS, about=ability))
                f.give(d.TRUE)
        f.give(value if is_modifier else d.ZERO)

    def _ban(self, f: Steps) -> None:
        """Gives those of the plays that it does not forbid."""
        play, (card, name, _, target, origin) = d.Local(t.NOTHING, (), "play"), self.lowered.play.parts.values()
        f.do(test("no_plays"), "found")
        with f.each(play.slot, d.Local(t.NOTHING, (), "plays")):
            for part, read in ((card, "played_card"), (name, "played_name"), (target, "aimed_at")):
                f.do(test(read, play), part.slot)
            f.do(test("place", card), origin.slot)
            with f.when(d.all_of(self._applies(f, self.ability.conditions))):
                f.do(test("used", YOU, THIS, about=self.ability))
            with f.otherwise():
                f.do(test("list_play", FOUND, play))
        f.give(FOUND)

    def _tally(self) -> tuple[Expression, ...]:
        """What its uses are counted under: its tally and its player, and maybe its card and its window."""
        ability = self.ability
        tally = number(self.lowered.tallies[ability.tally])
        return tally, YOU, d.ZERO if ability.shares_tally else THIS, d.ZERO if ability.per_turn else EVENT

    def _within_limit(self) -> list[Expression]:
        limit, uses = self.ability.limit, operation(t.NUMBER, "uses", *self._tally())
        return self._required([test("less", uses, limit)] if limit else [], "limit")

    def _fix_target(self, f: Steps) -> None:
        if self.ability.fixed_target:
            f.do(self.ability.fixed_target, "target")

    def _pools(self) -> list[Expression]:
        """For each card of its cost, the list that it is picked from."""
        return [each.pool for each in self.ability.picks for _ in range(each.count)]

    def _give_pools(self, f: Steps) -> None:
        self._fix_target(f)
        f.give(operation(t.NOTHING, "numbers", *self._pools()))

    def _options(self, f: Steps) -> None:
        """Adds each way to use it to `found`."""
        ability = self.ability
        tests = self._required(ability.target_conditions, "condition") + self._required(ability.gates, "cost")
        tests += self._required([test("payable", THIS, *self._pools())] if ability.picks else [], "cost")
        play = number(ability.index), THIS, TARGET if ability.target else d.ZERO
        tests += [test("no", test("is_listed_alike", FOUND, *play))] * ability.aims_at_cards
        applies = self._applies(f, ability.conditions) if self.is_offered else []
        with f.when(d.all_of(applies + self._within_limit())):
            self._fix_target(f)
            listed = ability.target and operation(ability.target.type, "distinct", ability.target)
            with f.each("target", listed) if listed else f.when(d.TRUE), f.when(d.all_of(tests)):
                f.do(test("list_play", FOUND, test("numbers", *play)))

    def _seems_usable(self, f: Steps) -> None:
        """What the table can tell of whether he may use it."""
        ability = self.ability
        public = [each for each in ability.conditions if not is_secret(each)]
        tests = self._applies(f, [each for each in public if not (ability.is_unseen and d.mentions(each, "this"))])
        f.give(d.all_of(tests + ([] if ability.is_unseen else self._within_limit())))

    def _run(self, f: Steps) -> None:
        """Gives true, which tells the window that he used something. Only what is chosen counts as a `play`."""
        ability, lowered = self.ability, self.lowered
        play = lowered.play if ability.chosen else None
        self._declare(f)
        check_invariants(play, "before", f)
        self._block(f, "cost")
        is_there: Expression = d.TRUE
        if ability.aims_at_cards:  # others answer before the effect, and a card that they move is out of its reach
            is_there = test("lies_in", TARGET, f.keep(operation(t.ZONE, "place", TARGET)))
        with f.when(f.call(lowered.hook("before", play), "intercept", waits=True)):
            self._block(f, "finish")
            f.give(d.TRUE)
        self._block(f, "begin")
        self._effect(f, is_there)
        self._block(f, "finish")
        f.call(lowered.hook("upon", play), "fire", waits=True)
        f.call(lowered.hook("after", play), "enqueue")
        check_invariants(play, "upon", f)
        f.give(d.TRUE)

    def _declare(self, f: Steps) -> None:
        ability = self.ability
        self._fix_target(f)
        player, card = (operation(t.PLAYER, "holder", TARGET), TARGET) if ability.aims_at_cards else (TARGET, d.ZERO)
        targets = ability.targets or (operation(t.PLAYERS, "list", player) if ability.aimed else number(()))
        form = THIS, number(ability.holder.index), YOU, player, operation(t.ZONE, "place", THIS)
        fields = targets, card, PAID, number(int(ability.hostile)), number(ability.index)
        f.do(EVENT, "cause")
        f.do(act("record_play" if ability.chosen else "record_trigger", *form, *fields), "cause")
        f.do(CAUSE, "own")
        if ability.limit:
            f.do(act("count_use", *self._tally()))
        if ability.origin:
            f.do(act("mix_twins", THIS))
        if ability.chosen:
            f.do(act("show", THIS))
        if ability.chosen or self.is_offered:
            f.do(act("tell_play"))
        f.do(test("used", YOU, THIS, about=ability))

    def _block(self, f: Steps, key: str) -> None:
        """A block with a `return` is a routine of its own, so that it ends only itself."""
        block = self.ability.blocks.get(key, ())
        if any(isinstance(each, d.Return) for each in d.statements_in(block)):
            apart = self._routine(key, "cause own event you this target", lambda own: own.block(block))
            f.do(act("call", OWN, EVENT, YOU, THIS, TARGET, about=apart, waits=True))
        else:
            f.block(block)

    def _do(self, f: Steps, is_there: Expression) -> None:
        with f.when(is_there):
            self._block(f, "do")

    def _effect(self, f: Steps, is_there: Expression) -> None:
        """`do`, for each target if there may be several, or if another card may change them."""
        ability, play, affect = self.ability, self.lowered.play, self.lowered.affect
        if not ability.aimed or not (ability.targets or affect.observed or "targets" in play.assigned):
            return self._do(f, is_there)
        players, player = play.fields_of(OWN)["targets"], TARGET
        if ability.aims_at_cards:  # its `target` stays the card, which may be nobody's
            players, player = d.Logic(t.PLAYERS, (players, number((0,))), "or"), d.Local(t.PLAYER, (), "player")
        with f.each(player.slot, players):
            return self._share(f, player, is_there) if affect.observed else self._do(f, is_there)

    def _share(self, f: Steps, player: d.Local, is_there: Expression) -> None:
        """One target's share of a play, as an event that others can pass on or cancel."""
        lowered, affect = self.lowered, self.lowered.affect
        affected, goes_on = affect.fields_of(CAUSE)["player"], test("no", affect.is_cancelled(CAUSE))
        f.do(act("record", player, about=affect), "cause")
        f.call(lowered.hook("before", affect), "intercept", waits=True)
        with f.as_long_as(d.all_of([goes_on, act("offer", affected, d.TRUE, about=affect, waits=True)])):
            pass
        with f.when(goes_on):
            f.do(affected, player.slot)
            self._do(f, is_there)
            f.call(lowered.hook("upon", affect), "fire", waits=True)
            f.call(lowered.hook("after", affect), "enqueue")
        f.do(OWN, "cause")
