"""What lowering makes: routines, and the hooks and windows that they name."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..language import tree as d
from ..language.definitions import Action, Definition, Value
from ..language.source import Place
from ..language.symbols import Zone
from ..packs.book import Ability, Book


@dataclass(eq=False)
class Routine:
    """A function as a tree. Whatever acts in it is the whole of an `Evaluate`, and has its cause as its first part."""

    kind: str
    about: Any
    parameters: tuple[str, ...]
    write: Callable[[], d.Block]
    place: Place | None = None
    name: str = ""  # for error messages

    @cached_property
    def body(self) -> d.Block:
        """Most games touch few of the cards, so it is written when it is first needed."""
        return self.write()


@dataclass(eq=False)
class Hook:
    """A moment that abilities can listen to, such as `before` one action."""

    index: int
    listeners: list[Ability] = field(default_factory=list)


@dataclass(eq=False)
class Playable:
    """The abilities with which cards can be played from one zone in one window, by the card's name."""

    action: Action
    zone: Zone
    by_name: dict[int, list[Ability]] = field(default_factory=dict)


@dataclass(eq=False)
class Window:
    """What can be played or used while an action offers."""

    played: list[Playable]
    used: Hook
    unseen: list[Ability]  # those that a player may have without the table knowing


class Lowered:
    def __init__(self, book: Book, audit: bool) -> None:
        self.book, self.audit = book, audit
        self.routines: dict[tuple[str, Any], Routine] = {}  # by kind, and what it is about
        self.windows: dict[Action, Window] = {}
        self.hooks = [Hook(0)]  # the first stands for all that nobody listens to
        self._hooks: dict[tuple[str, Definition | None], Hook] = {}
        self.tallies: dict[str, int] = {}
        for ability in book.abilities:
            self.tallies.setdefault(ability.tally, len(self.tallies))
            if ability.origin is None and ability.timing != "perform" and ability.can_be_in_game:
                if (moment := moment_of(ability)) not in self._hooks:
                    self.hooks.append(self._hooks.setdefault(moment, Hook(len(self.hooks))))
                self._hooks[moment].listeners.append(ability)
        self.play, self.affect = book.symbols.actions["play"], book.symbols.actions["affect"]
        self.bans, self.standing = self.hook("forbid", self.play), self.hook("whenever", None)
        self.switch_offs = self.hook("forbid", book.symbols.values["active"])

    def hook(self, timing: str, about: Definition | None) -> Hook:
        return self._hooks.get((timing, about), self.hooks[0])


def moment_of(ability: Ability) -> tuple[str, Definition | None]:
    """`instead` listens along with `before`, and to forbid a truth is to modify it."""
    is_modifier = isinstance(ability.about, Value) and ability.about.name != "active"
    return "modify" if is_modifier else "before" if ability.timing == "instead" else ability.timing, ability.about


def set_apart(expression: d.Expression, place: Place | None, name: str) -> tuple[Routine, tuple[d.Expression, ...]]:
    """A routine that works it out, and what to call that with: the locals that it reads, and their fields."""
    outer, given = d.locals_in(expression), dict[d.Expression, d.Expression]()

    def passed(node: d.Expression) -> d.Expression:
        read = node.parts[0] if d.is_operation(node, "field") else node
        if isinstance(read, d.Local) and read.slot in outer:
            return given.setdefault(node, d.Local(node.type, (), f"given{len(given)}"))
        return replace(node, parts=tuple(map(passed, node.parts)))

    body = (d.Return(place, (passed(expression),)),)
    parameters = tuple(f"given{at}" for at in range(len(given)))
    return Routine("part", None, parameters, lambda: body, place, name), tuple(given)
