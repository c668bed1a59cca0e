"""The typed tree: what the checker makes of the syntax tree, and what the compiler reads."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from . import templates as py
from .forms import Parameter
from .source import Place, Text
from .types import NOTHING, Type


@dataclass(eq=False)
class Definition:
    """An action or a value. If it is `private`, only the pack that holds its form may name it."""

    name: str
    index: int
    form: Text
    parameters: list[Parameter]
    private: bool = False
    example: str = ""
    gives: Type | None = None


@dataclass(eq=False)
class Action(Definition):
    """Its events are tuples: the four parts of `EVENT_HEAD`, then one for each parameter."""

    gives: Type | None = NOTHING
    built_in: bool = False
    is_signal: bool = False  # whether a host can raise it
    has_window: bool = False  # whether it makes an `offer`
    needs: Expression | None = None
    initial: list[Expression] = field(default_factory=list)  # of the fields that are not in the form
    body: list[Statement] = field(default_factory=list)
    assigned: set[int] = field(default_factory=set)
    observed: bool = False  # whether anything reads its events
    result_is_read: bool = False
    cancellable: bool = False
    ends_grants: bool = False


@dataclass(eq=False)
class Value(Definition):
    shown: bool = False
    base: Expression | None = None
    at_least: Expression | None = None
    at_most: Expression | None = None


ACTION_ID, PARENT, CANCELLED, RESULT, EVENT_HEAD = range(5)


@dataclass(frozen=True, slots=True)
class Expression:
    type: Type
    parts: tuple[Expression, ...]


@dataclass(frozen=True, slots=True)
class Constant(Expression):
    value: int | tuple[object, ...] | frozenset[int]


@dataclass(frozen=True, slots=True)
class Local(Expression):
    slot: str  # made up by the checker, never taken from a pack


@dataclass(frozen=True, slots=True)
class Operation(Expression):
    """A primitive or an operator: Python with a `{0}` for each part."""

    template: str
    acts: bool = False
    waits: bool = False


@dataclass(frozen=True, slots=True)
class Counter(Operation):
    """Reads a counter; `store` writes it, with the new value as the last part."""

    store: str = ""
    on_cards: int | None = None  # its index, if cards carry it


@dataclass(frozen=True, slots=True)
class ZoneOf(Operation):
    public: bool = False
    index: int = 0  # of the table's zone, or of nobody's


@dataclass(frozen=True, slots=True)
class Contents(Expression):
    """The cards in the zone that is its one part."""


@dataclass(frozen=True, slots=True)
class Field(Expression):
    """A part of the event that is its one part."""

    action: Action
    position: int


@dataclass(frozen=True, slots=True)
class ValueCall(Expression):
    value: Value


@dataclass(frozen=True, slots=True)
class ActionCall(Expression):
    action: Action


@dataclass(frozen=True, slots=True)
class Allowed(Expression):
    """Whether the action could happen with these parts: it has what it needs, and nothing forbids it."""

    action: Action


@dataclass(frozen=True, slots=True)
class Logic(Expression):
    operator: str


@dataclass(frozen=True, slots=True)
class Branch(Expression):
    """Parts: the condition and the two answers."""


@dataclass(frozen=True, slots=True)
class Listing(Expression):
    """Its parts as a list, without those that are none."""


@dataclass(frozen=True, slots=True)
class Each(Expression):
    """Parts: a list, which items to keep, and what to make of each. Lists that it makes are joined."""

    slot: str


@dataclass(frozen=True, slots=True)
class Choice(Expression):
    """Parts: who chooses, from what, and the prompt."""

    optional: bool


@dataclass(frozen=True, slots=True)
class Offer(Expression):
    """Parts: who is asked, and whether he may pass."""

    action: Action


@dataclass(frozen=True, slots=True)
class Statement:
    place: Place
    parts: tuple[Expression, ...]


@dataclass(frozen=True, slots=True)
class Evaluate(Statement):
    pass


@dataclass(frozen=True, slots=True)
class Store(Statement):
    """Gives each of `places` the matching part."""

    places: tuple[Expression, ...]


@dataclass(frozen=True, slots=True)
class Return(Statement):
    pass


@dataclass(frozen=True, slots=True)
class Break(Statement):
    pass


@dataclass(frozen=True, slots=True)
class If(Statement):
    body: tuple[Statement, ...]
    otherwise: tuple[Statement, ...]


@dataclass(frozen=True, slots=True)
class While(Statement):
    body: tuple[Statement, ...]


@dataclass(frozen=True, slots=True)
class Repeat(Statement):
    body: tuple[Statement, ...]


@dataclass(frozen=True, slots=True)
class For(Statement):
    body: tuple[Statement, ...]
    slot: str


def walk(*roots: Expression) -> Iterator[Expression]:
    pending = list(roots)
    while pending:
        expression = pending.pop()
        yield expression
        pending += expression.parts


def statements_in(block: Iterable[Statement]) -> Iterator[Statement]:
    for statement in block:
        yield statement
        if isinstance(statement, If | While | Repeat | For):
            yield from statements_in(statement.body)
        if isinstance(statement, If):
            yield from statements_in(statement.otherwise)


def expressions_in(block: Iterable[Statement]) -> Iterator[Expression]:
    for statement in statements_in(block):
        yield from walk(*statement.parts)


def acts(expression: Expression) -> bool:
    """Whether evaluating it may change the game or ask a player."""
    return any(
        isinstance(each, ActionCall | Choice | Offer) or (isinstance(each, Operation) and each.acts)
        for each in walk(expression)
    )


def mentions(expression: Expression, slot: str) -> bool:
    return any(isinstance(each, Local) and each.slot == slot for each in walk(expression))


def is_secret(expression: Expression) -> bool:
    """Whether its result may depend on which cards lie in a hidden zone. How many lie there is public."""
    pending, visited = [expression], set[Definition]()
    while pending:
        match each := pending.pop():
            case Operation(template=py.COUNT | py.ANY | py.NOT, parts=(Contents() as counted,)):
                each = counted
            case Contents(parts=(zone,)) if not (isinstance(zone, ZoneOf) and zone.public):
                return True
            case (
                Allowed(action=Action(needs=Expression() as inner) as used)
                | ValueCall(value=Value(base=Expression() as inner) as used)
            ):
                pending += [] if used in visited else [inner]
                visited.add(used)
        pending += each.parts
    return False


def conjuncts(condition: Expression) -> Iterator[Expression]:
    """The tests that must all hold."""
    if isinstance(condition, Logic) and condition.operator == "and":
        for part in condition.parts:
            yield from conjuncts(part)
    else:
        yield condition
