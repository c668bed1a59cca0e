"""Reads the facts out of steps and expressions, and follows them into a pack's own actions and values."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace

from ....language import tree as d
from ....language import types as t
from ....language.definitions import Action, Definition
from ....language.limits import UNLIMITED
from ....language.tree import Expression
from ....packs.book import Book
from .estimates import Estimate, Estimator, product, usual_figure
from .facts import CARDS, UNKNOWN_AMOUNT, Amount, Code, Fact, Mode, Party, counter_unit, exactly
from .terms import implied_terms_of, terms_of
from .topics import PLAIN, UNITS, topic_of

_DEEPEST_CALL = 4
MOST_NODES = 5_000  # of one card, with all that it calls; the official cards have far fewer
# By comparison: what to add to its constant for the number that says the same, as "at most 2" does for `< 3`.
_OTHER_BOUND = {"less": -1, "more": 1, "no_more": 1, "no_less": -1, "same": 0}
_BOUND = {"less": -1, "no_more": -1, "more": 1, "no_less": 1, "same": 0}  # as in `Fact.bound`
_ONCE = exactly(1)


class TooLargeError(Exception):
    """The code of one card is too large to be read."""


@dataclass(frozen=True)
class Context:
    """Where a step stands."""

    estimate: Estimator
    times: Amount = _ONCE  # how often it is run
    calls: tuple[Definition, ...] = ()  # the pack's actions and values that lead to it


class StepReader:
    def __init__(self, book: Book, code: Code) -> None:
        self._book = book
        self._code = code

    def add(self, fact: Fact) -> None:
        self._code.facts.append(replace(fact, unit=fact.unit or UNITS.get(fact.topic, "")))

    def usual_draw(self) -> frozenset[int]:
        """Gives the number of cards that a draw phase has, if the rules state one."""
        value = self._book.symbols.of_the_rules("cards_to_draw")
        figure = usual_figure(value) if value else None
        return frozenset() if figure is None else frozenset([figure])

    def steps(self, block: d.Block, context: Context) -> None:
        """Reads a whole block. A local that it sets more than once stays unknown."""
        places = (place for step in d.statements_in(block) for place in getattr(step, "places", ()))
        stores = Counter(place.slot for place in places if isinstance(place, d.Local))
        self._block(block, context, {slot for slot, count in stores.items() if count == 1})

    def _block(self, block: d.Block, context: Context, fixed: set[str]) -> None:
        for step in block:
            inner = self._inside(step, context)
            self._code.may_negate |= bool(step.otherwise) or isinstance(step, d.Return)
            for part in step.parts:
                self.expression(part, inner if isinstance(step, d.While) else context)
            if isinstance(step, d.Store):
                for place, value in zip(step.places, step.parts, strict=False):
                    self._store(place, value, context, fixed)
            self._block(step.body + step.otherwise, inner, fixed)

    def _inside(self, step: d.Statement, context: Context) -> Context:
        """Gives the context of a step's body."""
        if isinstance(step, d.While | d.Loop):
            return replace(context, times=UNKNOWN_AMOUNT)
        if not isinstance(step, d.Repeat | d.For):
            return context
        items = context.estimate(step.parts[0])
        if isinstance(step, d.For):
            context.estimate.known[step.slot] = Estimate(party=items.party, is_this=items.is_this)
            if step.parts[0].type is t.PLAYERS:
                self._code.aims.append(items.party)
                return context
        elif items.amount.single:
            self.add(Fact("repeat", Mode.TESTS, items.amount, is_incidental=bool(context.calls)))
        return replace(context, times=product(context.times, items.amount))

    def expression(self, root: Expression, context: Context) -> None:
        for node in d.walk(root):
            self._code.size += 1
            if self._code.size > MOST_NODES:
                raise TooLargeError
            self._code.may_negate |= isinstance(node, d.Branch) or d.is_operation(node, "no")
            for family, term in terms_of(node, self._book):
                terms = self._code.implied_terms if context.calls else self._code.terms.setdefault(family, set())
                terms.add(term)
            self._code.implied_terms.update(implied_terms_of(node, self._book))
            if isinstance(node, d.Constant):
                self._constant(node)
            elif isinstance(node, d.Operation):
                self._operation(node, context)

    def _constant(self, constant: d.Constant) -> None:
        if constant.type is t.NUMBER:
            self._code.constants.add(constant.value)
        elif constant.type.item is t.NUMBER:
            self.add(Fact("list", Mode.TESTS, also=frozenset(constant.value), is_incidental=True))

    def _operation(self, operation: d.Operation, context: Context) -> None:
        name = operation.name
        if name in ("action", "value") and operation.about.pack != "rules":
            self._follow(operation, context)
        elif name == "action":
            self._core_action(operation, context)
        elif name in ("value", "seats", "rank", "past"):
            topic = operation.about.name if operation.about else name
            self.add(Fact("distance" if name == "seats" else topic_of(topic), Mode.TESTS))
        elif name in _OTHER_BOUND:
            self._comparison(operation, context)
        elif name == "numbers" or (name == "minus" and not isinstance(operation.parts[1], d.Constant)):
            for part in operation.parts:  # as in `max of [3, amount]` and `2 - life of you`
                if isinstance(part, d.Constant) and 0 < part.value < UNLIMITED:
                    self.add(Fact("figure", Mode.TESTS, exactly(part.value), is_incidental=bool(context.calls)))
        elif name in ("deal", "top"):
            self._does("deal", context.estimate(operation.parts[0]).amount, context, is_incidental=True)
        elif name in ("move", "bury"):
            cards = context.estimate(operation.parts[0])
            if not cards.is_this:
                self._does("move", cards.amount, context, is_incidental=True)
        elif name in ("choose", "may_choose") and operation.type is t.PLAYER:
            self._code.aims.append(context.estimate(operation).party)
        elif operation.acts:
            self.add(Fact(name, Mode.DOES, is_incidental=True))
            self._code.is_open |= name not in PLAIN

    def _follow(self, call: d.Operation, context: Context) -> None:
        """Reads a pack's own action or value as if it were written in place."""
        called = call.about
        if called in context.calls or len(context.calls) >= _DEEPEST_CALL:
            self._code.is_open = True
            return
        estimate = Estimator()
        for (name, local), part in zip(called.parts.items(), call.parts, strict=False):
            argument = estimate.known[local.slot] = context.estimate(part)
            if isinstance(called, Action):
                estimate.known[name] = argument
            if part.type is t.NUMBER and argument.amount.single:
                self.add(Fact("argument", Mode.TESTS, argument.amount, is_incidental=bool(context.calls)))
        inner = Context(estimate, context.times, (*context.calls, called))
        if isinstance(called, Action):
            self._code.is_open |= called.observed or called.has_window or not called.body
            self.steps(called.body, inner)
        elif called.base:
            self.expression(called.base, inner)

    def _core_action(self, call: d.Operation, context: Context) -> None:
        topic = topic_of(call.about.name)
        given = {name: context.estimate(part) for name, part in zip(call.about.parts, call.parts, strict=False)}
        self._code.is_open |= topic not in PLAIN or call.about.is_altered
        if given.get("card", Estimate()).is_this:
            self.add(Fact(topic, Mode.DOES, is_incidental=True, is_remote=True))
            return
        if topic not in UNITS:
            self.add(Fact(topic, Mode.DOES, is_incidental=bool(context.calls)))
            return
        amount = given.get("amount") or given.get("size") or Estimate(_ONCE)
        whom = given.get("victim") or given.get("player") or Estimate()
        self._does(topic, amount.amount, context, whom.party)
        if "misses" in given and given["misses"].amount != _ONCE:
            self.add(Fact("misses", Mode.CHANGES, given["misses"].amount))

    def _does(
        self, topic: str, amount: Amount, context: Context, party: Party = Party.UNKNOWN, is_incidental: bool = False
    ) -> None:
        total = product(context.times, amount)
        is_incidental |= len(context.calls) > 1
        fact = Fact(topic, Mode.DOES, total, also=amount.values, party=party)
        if topic == "shoot":  # a text may count from the one life that shooting usually takes
            fact = replace(fact, differences=frozenset(each - 1 for each in amount.values))
        self.add(replace(fact, is_incidental=is_incidental, is_remote=is_incidental and bool(context.calls)))

    def _comparison(self, test: d.Operation, context: Context) -> None:
        if test.parts[0].type is not t.NUMBER:
            return
        for side, (measured, bound) in enumerate((test.parts, test.parts[::-1])):
            figure = context.estimate(bound).amount.single
            if figure is not None and figure < UNLIMITED:
                other = figure + _OTHER_BOUND[test.name] * (-1 if side else 1)
                topic, unit = _measure(measured)
                is_incidental = bool(context.calls) or figure == 0
                fact = Fact(topic, Mode.TESTS, exactly(figure), converse=other, unit=unit, is_incidental=is_incidental)
                fact = replace(fact, bound=_BOUND[test.name] * (-1 if side else 1))
                self.add(replace(fact, also=frozenset([other])) if test.name in ("less", "more") else fact)

    def _store(self, place: Expression, value: Expression, context: Context, fixed: set[str]) -> None:
        if isinstance(place, d.Local):
            context.estimate.known[place.slot] = context.estimate(value) if place.slot in fixed else Estimate()
            return
        topic, unit = _measure(place)
        self._code.is_open |= topic not in PLAIN
        self._code.may_negate |= topic in ("cancel", "misses")
        if place.type is not t.NUMBER:
            self.add(Fact(topic, Mode.CHANGES, is_incidental=True))
            return
        is_field = d.is_operation(place, "field")
        fact = changed(topic, place, value, context.estimate, usual=1 if is_field else None)
        if fact.amount and not is_field:
            fact = replace(fact, amount=product(context.times, fact.amount), also=fact.numbers)
        self.add(replace(fact, unit=unit, is_incidental=bool(context.calls) and not unit))


def changed(topic: str, old: Expression, new: Expression, estimate: Estimator, usual: int | None) -> Fact:
    """Gives the fact that a figure is set or added to. A text may tell the change, or what comes of it."""
    if d.is_operation(new, "plus", "minus") and new.parts[0] == old:
        amount = estimate(new.parts[1]).amount
        if amount.single is None:
            return Fact(topic, Mode.CHANGES, Amount(frozenset(map(abs, amount.values)), amount.is_rate))
        change = -amount.single if d.is_operation(new, "minus") else amount.single
        also = frozenset() if usual is None else frozenset([usual + change])
        return Fact(topic, Mode.CHANGES, exactly(abs(change)), also=also, change=change)
    if d.is_operation(new, "at_least", "at_most"):
        new = new.parts[1]
    amount = estimate(new).amount
    if amount.is_rate or amount.single == UNLIMITED:
        amount = UNKNOWN_AMOUNT
    differences = frozenset() if usual is None else frozenset(abs(each - usual) for each in amount.values)
    return Fact(topic, Mode.CHANGES, amount, differences=differences)


def _measure(measured: Expression) -> tuple[str, str]:
    """Gives the topic of a figure, and its unit where the topic does not tell that."""
    match measured:
        case d.Operation(name="field", about=field) if field.name in ("amount", "extra", "size", "owed"):
            return topic_of(field.action.name), ""
        case d.Operation(name="counter" | "mark", about=counter) if topic_of(counter.name) not in PLAIN:
            return "counter", counter_unit(counter.name.replace("_", "-"))
        case d.Operation(name="value" | "field" | "counter", about=about):
            return topic_of(about.name), ""
        case d.Operation(name="count", parts=(items,)) if items.type is t.CARDS:
            return "held", CARDS
        case d.Operation(name="seats"):
            return "distance", ""
        case d.Operation(name="rank"):
            return "rank", ""
    return "figure", ""
