"""What lowering makes: routines, and the hooks and windows that they name."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..language import tree as d
from ..language import types as t
from ..language.definitions import Action, Definition, Value
from ..language.primitives import PROPOSED
from ..language.source import Place
from ..language.symbols import Zone
from ..packs.book import Ability, Book
from .telling import spoken_actions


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


@dataclass(frozen=True)
class Watchers:
    """Those who may look back at how an event began."""

    hooks: tuple[int, ...]
    is_always_kept: bool  # the table, whichever abilities are live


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
    def __init__(self, book: Book, audit: bool, watched: frozenset[Ability] = frozenset()) -> None:
        self.book, self.audit = book, audit
        self.watched = watched
        self.routines: dict[tuple[str, Any], Routine] = {}  # by kind, and what it is about
        self.windows: dict[Action, Window] = {}
        self.hooks = [Hook(0)]  # the first stands for all that nobody listens to
        self._hooks: dict[tuple[str, Definition | None], Hook] = {}
        self.tallies: dict[str, int] = {}
        for ability in book.abilities:
            self.tallies.setdefault(ability.tally, len(self.tallies))
            if ability.origin is None and ability.timing not in ("perform", "toll") and ability.can_be_in_game:
                if (moment := moment_of(ability)) not in self._hooks:
                    self.hooks.append(self._hooks.setdefault(moment, Hook(len(self.hooks))))
                self._hooks[moment].listeners.append(ability)
        self.play, self.affect = book.symbols.actions["play"], book.symbols.actions["affect"]
        self.bans, self.standing = self.hook("forbid", self.play), self.hook("whenever", None)
        self.switch_offs = self.hook("forbid", book.symbols.values["active"])
        self.has_tolls = any(each.toll for each in self.bans.listeners)
        self.activate = self._if_noticed("activate")
        self.reshuffle = self._if_noticed("reshuffle")
        self.extras = [each for each in book.abilities if each.window is self.play and each.can_be_in_game]
        self.enablers = [each for each in self.extras if _may_enable(each)]
        passives = (part for each in book.abilities if each.is_passive for part in each.expressions())
        self.tracks_plays = any(d.is_operation(each, "play_under_way") for each in d.walk(*passives))

    def _if_noticed(self, name: str) -> Action | None:
        """That action of the rules, unless to raise it would make no difference."""
        action = self.book.symbols.action_of_the_rules(name)
        if action and (action.observed or action.is_altered or self.hook("forbid", action).listeners):
            return action
        return None

    def watchers(self, action: Action) -> Watchers:
        """Gives the hooks of that action whose abilities may need to know how its event began."""
        hooks = (self.hook(timing, action) for timing in ("before", "upon", "after"))
        return Watchers(tuple(each.index for each in hooks if any(map(_watches, each.listeners))), action.is_remembered)

    @cached_property
    def spoken(self) -> set[Action]:
        return spoken_actions(self.book)

    def reads(self, ban: Ability, field: str) -> bool:
        """Whether it looks at that further field of the play that it judges."""
        return any(d.mentions(each, PROPOSED[field].slot) for each in ban.expressions())

    def takes(self, ability: Ability, extras: list[Ability]) -> bool:
        """Whether any of those may go with a play of it. Most say which name they go with."""
        name = self.play.fields_of(d.Local(t.PLAY, (), "event"))["name"]
        tests = ([test.parts for test in each.pattern if d.is_operation(test, "same")] for each in extras)
        wanted = (
            {other.value for one, other in each if one == name and isinstance(other, d.Constant)} for each in tests
        )
        is_play = ability.chosen and ability.window is not self.play
        return any(ability.timing == "perform" or (is_play and names <= {ability.holder.index}) for names in wanted)

    def hook(self, timing: str, about: Definition | None) -> Hook:
        return self._hooks.get((timing, about), self.hooks[0])


def _watches(ability: Ability) -> bool:
    return ability.looks_back or ability.may_have_left


def _may_enable(extra: Ability) -> bool:
    """Whether it can change what is legal, in a way that is known before it is paid for."""
    steps = (each.parts[0] for each in extra.preparation)
    return any(one.is_passive for each in steps if isinstance(each, d.Operation) for one in each.about.abilities)


def moment_of(ability: Ability) -> tuple[str, Definition | None]:
    """`instead` listens along with `before`, and to forbid a truth is to modify it."""
    is_modifier = isinstance(ability.about, Value) and ability.about.name != "active"
    timing = "modify" if is_modifier else "before" if ability.timing == "instead" else ability.timing
    return timing, ability.window or ability.about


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
