"""Brings the checked tree's expressions to the normal form."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import reduce

from ....language import tree as d
from ....language import types as t
from ....language.definitions import Definition, Value
from ....packs.book import Kind
from ..effort import Effort
from . import terms
from .meanings import FURTHER_USES, PARTS
from .terms import ONE, THIS, TRUE, ZERO, Term, TooInvolved, term

OWN_NAME = term("name", THIS)

_NODE_WORK = 6  # for each node that is read
_TERM_NODES_PER_WORK = 2
_MOST_WORK = 20_000  # for one card, which is several times what any official one takes
_DEEPEST_FRAME = 6  # of values and actions that are written out inside each other


def field(name: str, event: Term) -> Term:
    return term(f"field {name}", event)


def core_name(about: object) -> str:
    """Gives the name of an action or a value, if that still means what the core rules made it mean."""
    if not isinstance(about, Definition) or about.pack not in ("rules", ""):
        return ""
    is_altered = getattr(about, "is_altered", False) or about.altered is not None
    return "" if is_altered else about.name


def full_name(about: object) -> str:
    if isinstance(about, Definition) and about.pack not in ("rules", ""):
        return f"{about.name} of {about.pack}"
    return str(getattr(about, "name", ""))


class ExpressionReader(ABC):
    """Runs a card's expressions on symbols. Raises `TooInvolved`."""

    def __init__(self, kind: Kind, hooked: frozenset[Definition], effort: Effort) -> None:
        self.kind = kind
        self.hooked = hooked  # the actions and values that some ability answers or modifies
        self.holds: dict[Term, Term] = {}  # what is in each local, field and counter that has been set
        self.frame = 0  # tells the locals of one routine from those of another
        self.guard = TRUE  # what must hold for the code that is being read to run
        self.paid: list[Term] = []  # for each card of the cost, the pick that it comes from
        self._effort = effort
        self._work = 0
        self._depth = 0
        self._frames_made = 0
        self._items = 0

    @abstractmethod
    def call(self, operation: d.Operation, parts: tuple[Term, ...]) -> Term:
        """Notes what an acting operation does, and gives its result."""

    @abstractmethod
    def changes_to(self, resource: str) -> int:
        """Counts the steps so far that may have changed it, which tells a reading of it from an earlier one."""

    def spend(self, work: int) -> None:
        self._effort.spend(work)
        self._work += work
        if self._work > _MOST_WORK:
            raise TooInvolved

    def local(self, slot: str) -> Term:
        return term(slot, number=self.frame)

    @contextmanager
    def guarded(self, test: Term) -> Iterator[None]:
        outer = self.guard
        self.guard = terms.all_of(outer, test)
        yield
        self.guard = outer

    @contextmanager
    def in_frame(self, bound: Mapping[str, Term], number: int | None = None) -> Iterator[None]:
        """Reads another routine, with those locals. It needs a `number` only if it has further ones from outside."""
        if self._depth > _DEEPEST_FRAME:
            raise TooInvolved
        outer = self.frame
        self._frames_made += 1
        self.frame = -self._frames_made if number is None else number
        self.holds |= {self.local(slot): each for slot, each in bound.items()}
        self._depth += 1
        yield
        self._depth -= 1
        self.frame = outer

    def read(self, expression: d.Expression) -> Term:
        """Gives what an expression comes to at this point of the card."""
        place = self.place(expression)
        found = self.holds.get(place, place)
        self.spend(_NODE_WORK + found.size // _TERM_NODES_PER_WORK)
        return found

    def place(self, expression: d.Expression) -> Term:
        """Gives its term, in which a local, a field or a counter still stands for itself."""
        match expression:
            case d.Constant():
                return self._constant(expression.type, expression.value)
            case d.Local():
                return self.local(expression.slot)
            case d.Logic():
                return self._logic(expression)
            case d.Branch():
                return self._branch(expression)
            case d.Each():
                return self._each(expression)
        assert isinstance(expression, d.Operation)
        parts = tuple(map(self.read, expression.parts))
        return self.call(expression, parts) if expression.acts else self._operation(expression, parts)

    def _constant(self, kind: t.Type, value: int | tuple[int, ...] | frozenset[int]) -> Term:
        if isinstance(value, frozenset):
            return term(f"names {sorted(value)}")
        if isinstance(value, tuple):
            return term("list", *(self._constant(kind.item or kind, each) for each in value))
        if kind == t.TRUTH:
            return TRUE if value else terms.FALSE
        return OWN_NAME if kind == t.NAME and value == self.kind.index else terms.constant(value)

    def _logic(self, expression: d.Logic) -> Term:
        """A later part runs only if the earlier ones leave the answer open, which matters if it acts."""
        is_and = expression.operator == "and"
        result = TRUE if is_and else terms.FALSE
        for part in expression.parts:
            with self.guarded(result if is_and else terms.negated(result)):
                test = self.read(part)
            result = terms.all_of(result, test) if is_and else terms.any_of(result, test)
        return result

    def _branch(self, expression: d.Branch) -> Term:
        test = self.read(expression.parts[0])
        with self.guarded(test):
            then = self.read(expression.parts[1])
        with self.guarded(terms.negated(test)):
            otherwise = self.read(expression.parts[2])
        choose = terms.either if expression.type == t.TRUTH else terms.branch
        return choose(test, then, otherwise)

    def _each(self, expression: d.Each) -> Term:
        items = self.read(expression.parts[0])
        self._items += 1
        item = term("item", number=self._items)
        self.holds[self.local(expression.slot)] = item
        kept = terms.filtered(items, item, self.read(expression.parts[1]))
        result = kept if expression.is_filter else term("each", kept, item, self.read(expression.parts[2]))
        self._items -= 1
        return result

    def _operation(self, operation: d.Operation, parts: tuple[Term, ...]) -> Term:
        name, about = operation.name, operation.about
        if name in _SYNONYMS:
            return _SYNONYMS[name](*parts)
        match name:
            case "same" if operation.parts[0].type == t.NUMBER:
                return terms.all_of(terms.at_least(*parts), terms.at_least(*reversed(parts)))
            case "same":
                return terms.same(*parts)
            case "any" | "no":
                test = _is_something(parts[0], operation.parts[0].type)
                return test if name == "any" else terms.negated(test)
            case "max" | "min" if parts[0].head == "list" and parts[0].parts:
                return reduce(terms.larger if name == "max" else terms.smaller, parts[0].parts)
            case "others":
                item = term("item", number=self._items + 1)
                return terms.filtered(term("players", *parts), item, terms.negated(terms.same(item, *parts)))
            case "slice" if self.paid:
                return term("list", *self.paid[parts[1].number : parts[2].number])
            case "holder" if parts[0].head == "card of":
                return parts[0].parts[0]
            case "printed" if parts[0] == OWN_NAME:
                return self._constant(about.type, about.values[self.kind.index])
            case "printed":
                return term(f"printed {about.values}", *parts)
            case "value":
                return self._value(about, parts)
            case "contents":
                return term(name, *parts, number=self.changes_to("cards"))
            case "counter":
                return term(f"counter {about.name}", *parts, number=self.changes_to(about.name))
        return term(f"{name} {full_name(about)}".strip(), *parts)

    def _value(self, value: Value, parts: tuple[Term, ...]) -> Term:
        """A value that nothing modifies is only a name for its formula."""
        is_known = value.name in PARTS or value.name in FURTHER_USES
        is_bounded = value.at_least or value.at_most
        if value.base is None or is_known or is_bounded or value in self.hooked or self._depth >= _DEEPEST_FRAME:
            return term(f"value {full_name(value)}", *parts)
        with self.in_frame({local.slot: each for local, each in zip(value.parts.values(), parts, strict=True)}):
            return self.read(value.base)


def _is_something(thing: Term, kind: t.Type) -> Term:
    if kind == t.TRUTH:
        return thing
    if kind.item:
        return terms.at_least(terms.count(thing), ONE)
    return terms.negated(terms.same(thing, ZERO))


def _listed(*items: Term) -> Term:
    return term("list", *items)


_SYNONYMS: Mapping[str, Callable[..., Term]] = {
    "plus": terms.plus,
    "minus": terms.minus,
    "times": terms.times,
    "no_less": terms.at_least,
    "no_more": lambda one, other: terms.at_least(other, one),
    "more": lambda one, other: terms.at_least(one, terms.plus(other, ONE)),
    "less": lambda one, other: terms.at_least(other, terms.plus(one, ONE)),
    "at_least": terms.larger,
    "at_most": terms.smaller,
    "count": terms.count,
    "among": terms.member,
    "lies_in": lambda card, zone: terms.member(card, term("contents", zone)),
    "numbers": _listed,
}
