"""The syntax tree. `at` is an offset into the text that was parsed."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Node:
    at: int


@dataclass(frozen=True, slots=True)
class Number(Node):
    value: int


@dataclass(frozen=True, slots=True)
class Argument(Node):
    preposition: str  # empty for the subject
    value: Node


@dataclass(frozen=True, slots=True)
class Call(Node):
    """The one call form. A bare name is a call with no arguments, and `life of you` has one."""

    name: str
    arguments: tuple[Argument, ...] = ()


@dataclass(frozen=True, slots=True)
class Quoted(Node):
    name: str


@dataclass(frozen=True, slots=True)
class Member(Node):
    owner: Node
    name: str


@dataclass(frozen=True, slots=True)
class Group(Node):
    inner: Node


@dataclass(frozen=True, slots=True)
class Listing(Node):
    items: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class Binary(Node):
    left: Node
    operator: str
    right: Node


@dataclass(frozen=True, slots=True)
class Not(Node):
    inner: Node


@dataclass(frozen=True, slots=True)
class Where(Node):
    items: Node
    condition: Node


@dataclass(frozen=True, slots=True)
class Conditional(Node):
    condition: Node
    then: Node
    otherwise: Node


@dataclass(frozen=True, slots=True)
class Past(Node):
    pattern: Call


@dataclass(frozen=True, slots=True)
class Assign(Node):
    places: tuple[Node, ...]
    operator: str
    values: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class Let(Node):
    bindings: tuple[tuple[Call, Node], ...]


@dataclass(frozen=True, slots=True)
class Return(Node):
    value: Node | None


@dataclass(frozen=True, slots=True)
class If(Node):
    condition: Node
    then: tuple[Node, ...]
    otherwise: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class While(Node):
    condition: Node
    body: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class For(Node):
    name: str
    items: Node
    body: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class Repeat(Node):
    times: Node
    body: tuple[Node, ...]


def start(node: Node) -> int:
    """The offset of a node's first character."""
    match node:
        case Binary(left=first) | Where(items=first) | Member(owner=first):
            return start(first)
        case Not(inner=inner):
            return min(node.at, start(inner))
    return node.at
