"""Which hooks a rule book needs. One that no loaded card listens to is left out, and so costs nothing."""

from __future__ import annotations

from collections import defaultdict
from typing import Any, TypeAlias

from ..language import templates as py
from ..language import typed as d
from ..language import types as t
from ..language.source import fold
from ..packs.book import LAYERS, Ability, Book, Invariant
from ..packs.definitions import YOU
from .code import Module
from .costs import Costs
from .windows import windows_of

Hook: TypeAlias = tuple[str, d.Definition | None]


def hook_of(ability: Ability) -> Hook:
    is_modifier = isinstance(ability.about, d.Value) and ability.about.name != "active"
    return "modify" if is_modifier else "before" if ability.timing == "instead" else ability.timing, ability.about


def parameter_slots(definition: d.Definition | None) -> list[str]:
    parameters = enumerate(definition.parameters if definition else (), d.EVENT_HEAD)
    return [f"p{position}" for position, each in parameters if each.preposition is not None]


def call_of(function: str, *arguments: str) -> str:
    return f"{function}({', '.join(['s', *arguments])})"


def subject_of(ability: Ability) -> d.Expression | None:
    """The player who must be its holder, as in `damage you` or `suit of hand of you`."""
    for test in () if ability.own_field else ability.pattern:
        match test:
            case d.Operation(template=py.LIES_IN, parts=(d.Local() | d.Field() as card, d.ZoneOf(parts=owner))):
                if owner == (YOU,):
                    return d.Operation(t.PLAYER, (card,), py.HOLDER)
    return ability.own_field


class Plan:
    """An `audit` checks the invariants. A `trace` takes notes of all that it does, so it takes no short cut."""

    def __init__(self, book: Book, audit: bool, trace: bool, runtime: dict[str, Any]) -> None:
        self.book, self.audit, self.trace, self.optimises = book, audit, trace, not trace
        self.module = Module(runtime)
        self.hooks: dict[Hook, int] = {}  # 0 is the hook that nobody listens to
        self.listeners: dict[int, dict[int, Ability]] = defaultdict(dict)  # by hook, then by index
        self.tallies: dict[str, int] = {}
        for index, ability in enumerate(book.abilities):
            if ability.origin is None and ability.timing != "perform" and ability.can_be_in_game:
                self.listeners[self.hooks.setdefault(hook_of(ability), len(self.hooks) + 1)][index] = ability
            if ability.limit:
                self.tallies.setdefault(ability.tally, len(self.tallies) + 1)
        self.play, self.affect = book.symbols.actions["play"], book.symbols.actions["affect"]
        self.switch_offs = self.hook("forbid", book.symbols.values["active"])
        self._highest_switch_off = min((each.layer for each in self._listening(self.switch_offs)), default=len(LAYERS))
        self._answered = {about for _, about in self.hooks} | {each.action for each in book.invariants}
        self.windows = windows_of(book)
        for action, window in self.windows.items():
            if window.converters:  # a hook of their own, which is never called but says whose cards to ask about
                self.listeners[self.hooks.setdefault(("convert", action), len(self.hooks) + 1)] = window.converters
        self.costs = Costs({about: self._listening(hook) for (kind, about), hook in self.hooks.items() if _reads(kind)})

    def hook(self, timing: str, about: d.Definition | None) -> int:
        return self.hooks.get((timing, about), 0)

    def _listening(self, hook: int) -> list[Ability]:
        return list(self.listeners[hook].values())

    def watching(self, action: d.Action | None, timing: str) -> list[Invariant]:
        return [each for each in self.book.invariants if self.audit and (each.action, each.timing) == (action, timing)]

    def can_be_off(self, ability: Ability) -> bool:
        return ability.origin is None and ability.timing != "perform" and self._highest_switch_off < ability.layer

    def is_guarded(self, action: d.Action) -> bool:
        return bool(action.needs or self.hook("forbid", action))

    def is_narrated(self, action: d.Action, key: str) -> bool:
        return key in self.book.merged.document["actions"].section(fold(action.name))

    def is_idle(self, action: d.Action) -> bool:
        """Whether calling it would do nothing at all."""
        has_effect = action.body or action.observed or action.ends_grants or action in self._answered
        return not (
            has_effect or self.trace or self.is_narrated(action, "announce") or self.is_narrated(action, "tell")
        )

    def may_ask(self, action: d.Action, player: str) -> str:
        """Python that is false when an `offer` to him in that action would surely ask nothing."""
        window = self.windows[action]
        if window.always_converts or fold(action.name) == "play-phase":
            return "1"
        tests = ["not s.unattended"] if window.unseen else []
        for hook in filter(None, (self.hook(kind, action) for kind in ("during", "convert"))):
            if any(each.is_rule for each in self._listening(hook)):
                return "1"
            tests.append(f"(s.heeded[{hook}] and s.heeded[{hook}] & bits[{player}])")
        for zone, by_name in window.played.items():
            names = self.module.constant(frozenset(by_name))
            tests.append(f"not s.copies[{names}].isdisjoint(s.zones[{zone} + {player}])")
        return f"({' or '.join(tests)})" if tests else "0"


def _reads(timing: str) -> bool:
    return timing in ("modify", "forbid")
