"""The checked tree. It is only data: what a named operation does is in `machine/operations.py`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from . import types as t
from .source import Place


@dataclass(frozen=True, slots=True)
class Expression:
    type: t.Type
    parts: tuple[Expression, ...]


@dataclass(frozen=True, slots=True)
class Constant(Expression):
    value: Any  # a number, or a tuple or a set of them


@dataclass(frozen=True, slots=True)
class Local(Expression):
    slot: str  # made up by us, never taken from a pack


@dataclass(frozen=True, slots=True)
class Operation(Expression):
    """A primitive, an operator or a call. `about` is any declaration that it concerns, such as a zone or an action."""

    name: str
    about: Any = None
    acts: bool = False  # it changes the game
    waits: bool = False  # a player may be asked before it ends


@dataclass(frozen=True, slots=True)
class Logic(Expression):
    """`and` or `or`, which stop at the first part that settles the answer."""

    operator: str


@dataclass(frozen=True, slots=True)
class Branch(Expression):
    """Parts: the condition and the two answers."""


@dataclass(frozen=True, slots=True)
class Each(Expression):
    """Parts: a list, which items to keep, and what to make of each. It joins the lists that it makes."""

    slot: str

    @property
    def is_filter(self) -> bool:
        return isinstance(self.parts[2], Local) and self.parts[2].slot == self.slot


@dataclass(frozen=True, slots=True)
class Statement:
    place: Place | None
    parts: tuple[Expression, ...]
    body: Block = ()
    otherwise: Block = ()


Block = tuple[Statement, ...]


@dataclass(frozen=True, slots=True)
class Evaluate(Statement):
    """Gives its one part to the local in `slot`, if there is one."""

    slot: str = ""


@dataclass(frozen=True, slots=True)
class Store(Statement):
    """Gives each of `places` the matching part. Lowering leaves none."""

    places: tuple[Expression, ...] = ()


@dataclass(frozen=True, slots=True)
class For(Statement):
    slot: str = ""


class Return(Statement): ...


class Break(Statement): ...


class If(Statement): ...


class Loop(Statement):
    """Runs its body again and again, until a `Break`."""


class While(Statement):
    """Lowering makes a `Loop` of it."""


class Repeat(Statement):
    """Lowering makes a `Loop` of it."""


TRUE, ZERO = Constant(t.TRUTH, (), 1), Constant(t.NONE, (), 0)
YOU, THIS = Local(t.PLAYER, (), "you"), Local(t.CARD, (), "this")
OWN = Local(t.PLAY, (), "own")  # the event of this use of the ability
EFFECT = Local(t.NUMBER, (), "effect")  # for a temporary ability: which setting-up of it this is


def operation(kind: t.Type, name: str, *parts: Expression, about: Any = None) -> Operation:
    return Operation(kind, parts, name, about)


def is_operation(expression: Expression, *names: str) -> bool:
    return isinstance(expression, Operation) and expression.name in names


def all_of(tests: Iterable[Expression]) -> Expression:
    parts = tuple(tests)
    return Logic(t.TRUTH, parts, "and") if len(parts) > 1 else parts[0] if parts else TRUE


def conjuncts(condition: Expression) -> list[Expression]:
    """The tests that must all hold."""
    if isinstance(condition, Logic) and condition.operator == "and":
        return [test for part in condition.parts for test in conjuncts(part)]
    return [condition]


def walk(*roots: Expression) -> Iterator[Expression]:
    pending = list(roots)
    while pending:
        expression = pending.pop()
        yield expression
        pending += expression.parts


def rewritten(expression: Expression, change: Callable[[Expression], Expression]) -> Expression:
    """With `change` applied to every node, parts first."""
    parts = tuple([rewritten(each, change) for each in expression.parts])
    return change(replace(expression, parts=parts) if parts else expression)


def statements_in(block: Iterable[Statement]) -> Iterator[Statement]:
    for statement in block:
        yield statement
        yield from statements_in(statement.body + statement.otherwise)


def expressions_in(block: Iterable[Statement]) -> Iterator[Expression]:
    for statement in statements_in(block):
        yield from walk(*statement.parts)


def acts(expression: Expression) -> bool:
    """Whether evaluating it may change the game or ask a player."""
    return any(isinstance(each, Operation) and each.acts for each in walk(expression))


def locals_in(expression: Expression) -> dict[str, Local]:
    """Those that it reads from outside itself, by slot."""
    if isinstance(expression, Local):
        return {expression.slot: expression}
    found = {slot: each for part in expression.parts for slot, each in locals_in(part).items()}
    if isinstance(expression, Each):
        found.pop(expression.slot, None)
    return found


def mentions(expression: Expression, slot: str) -> bool:
    return slot in locals_in(expression)
