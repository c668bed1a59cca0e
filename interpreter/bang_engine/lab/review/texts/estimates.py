"""Works out what an expression gives, as far as that can be told without a game."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass, field

from ....language import tree as d
from ....language import types as t
from ....language.definitions import Value
from ....language.tree import Expression
from .facts import UNKNOWN_AMOUNT, Amount, Party, exactly

_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "plus": operator.add,
    "minus": operator.sub,
    "times": operator.mul,
}
_COUNTED = ("field", "count", "counter", "mark")  # what a text means by "for each"
_PICKS = ("choose", "may_choose", "sealed_choice")
_ONE_OF = {Party.ALL: Party.ONE, Party.OTHERS: Party.ANOTHER, Party.SOME: Party.SOMEONE}
_LARGEST = 10_000  # products are cut off here, so that a pack cannot make them grow without bound


@dataclass(frozen=True)
class Estimate:
    amount: Amount = UNKNOWN_AMOUNT  # of a number; of a list, its length
    party: Party = Party.UNKNOWN  # of players; of cards, their holders
    is_this: bool = False  # it is the card whose text is read


def one_of(party: Party) -> Party:
    return _ONE_OF.get(party, party)


def usual_figure(value: Value) -> int | None:
    """Gives what a value is when nothing modifies it, if that is a plain number."""
    base = value.base
    if isinstance(base, d.Operation) and base.name == "value":
        base = base.about.base
    return int(base.value) if isinstance(base, d.Constant) and base.type is t.NUMBER else None


@dataclass
class Estimator:
    """Knows the locals of one ability, or the arguments of one call."""

    known: dict[str, Estimate] = field(default_factory=dict)  # by slot, or by the name of a field

    def __call__(self, expression: Expression) -> Estimate:
        match expression:
            case d.Constant(type=t.NUMBER, value=value):
                return Estimate(exactly(value))
            case d.Local(slot=slot):
                return self.known.get(slot, Estimate())
            case d.Branch(parts=(_, one, other)):
                return _either(self(one), self(other))
            case d.Each(parts=(items, _, _)):
                return Estimate(party=self._filtered(self(items).party, expression))
            case d.Operation(name="field", about=read) if read.name in self.known:
                return self.known[read.name]
            case d.Operation(type=t.NUMBER):
                return Estimate(self._number(expression))
            case d.Operation():
                return self._players_or_cards(expression)
        return Estimate()

    def _number(self, operation: d.Operation) -> Amount:
        if operation.name in _COUNTED:
            return Amount(frozenset([1]), is_rate=True)
        if operation.name not in _ARITHMETIC:
            return UNKNOWN_AMOUNT
        left, right = (self(part).amount for part in operation.parts)
        if left.single is not None and right.single is not None:
            return exactly(min(_ARITHMETIC[operation.name](left.single, right.single), _LARGEST))
        return product(left, right) if operation.name == "times" else UNKNOWN_AMOUNT

    def _filtered(self, party: Party, each: d.Each) -> Party:
        if not each.is_filter:
            return party if each.type is t.CARDS else Party.UNKNOWN
        if party is Party.ALL and each.type is t.PLAYERS:
            return Party.SOME
        return party

    def _players_or_cards(self, operation: d.Operation) -> Estimate:
        name = operation.about.name if operation.name == "value" else operation.name
        parts = operation.parts
        if name in ("players", "everyone", "survivors"):
            return Estimate(party=Party.ALL)
        if name == "card_holders":
            return Estimate(party=Party.SOME)
        if name in ("others", "in_reach"):
            return Estimate(party=Party.OTHERS if self(parts[0]).party is Party.YOU else Party.UNKNOWN)
        if name in (*_PICKS, "first", "last", "random"):
            return Estimate(party=one_of(self(parts[1] if name in _PICKS else parts[0]).party))
        if name == "list" and len(parts) == 1:
            only = self(parts[0])
            return Estimate(exactly(1), only.party, only.is_this)
        if name in ("contents", "zone") and parts:
            return Estimate(party=self(parts[0]).party)
        if name in ("top", "slice"):
            return Estimate(self._length(operation))
        return Estimate()

    def _length(self, operation: d.Operation) -> Amount:
        numbers = [self(part).amount for part in operation.parts if part.type is t.NUMBER]
        if operation.name == "top":
            return numbers[0]
        start, end = (each.single for each in numbers)
        return UNKNOWN_AMOUNT if start is None or end is None else exactly(end - start)


def product(one: Amount, other: Amount) -> Amount:
    if len(one.values) > 1 and len(other.values) > 1:
        return UNKNOWN_AMOUNT
    values = frozenset(min(abs(left * right), _LARGEST) for left in one.values for right in other.values)
    return Amount(values, one.is_rate or other.is_rate)


def _either(one: Estimate, other: Estimate) -> Estimate:
    party = one.party if one.party is other.party else Party.UNKNOWN
    if all(each.amount.values and not each.amount.is_rate for each in (one, other)):
        return Estimate(Amount(one.amount.values | other.amount.values), party)
    return Estimate(party=party)
