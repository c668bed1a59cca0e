"""A rule set that is ready to run. It never changes, and every game of those rules shares it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from types import FrameType
from typing import Any, Protocol

from ..language import tree as d
from ..language import types as t
from ..language.definitions import Action
from ..language.limits import SEATS
from ..language.source import Place
from ..lowering.routines import Hook, Lowered, Routine, moment_of
from ..packs.book import Ability, Temporary
from .layout import EVERYBODY, FIRST_PART, Layout, position_of

Function = Callable[..., Any]  # of a state, and of a routine's parameters
Origin = tuple[Place | None, str]  # where in a pack something was written, and whose it is
Instance = tuple[int, int, int, int]  # a live ability: its index, holder and card, and a mask of whom it can concern
# Each has a hook and an ability. Then, by the player who has the card: its instance's holder, and whom it can concern.
Listeners = list[tuple[int, int, tuple[int, ...], tuple[int, ...]]]
_HIMSELF, _NOBODY = tuple(range(SEATS + 1)), (0,) * (SEATS + 1)
_ANYBODY, _ITS_HOLDER = (EVERYBODY,) * (SEATS + 1), (EVERYBODY, *(1 << player for player in range(1, SEATS + 1)))


class Runner(Protocol):
    """One of the two ways to run routines: the interpreter, or the compiler."""

    hooks: list[Hook]

    def function(self, routine: Routine) -> Function: ...

    def concerns_only_holder(self, ability: Ability) -> bool:
        """Whether its hook may pass it over when the matter is another player's."""

    def origin(self, frame: FrameType, line: int) -> Origin | None:
        """What in a pack that line of a Python traceback was running."""


class AbilityCode:
    """An ability's functions, or None for those that it lacks, and the facts that the kernel reads at every use."""

    def __init__(self, ability: Ability, lowered: Lowered, runner: Runner) -> None:
        self.ability, self.layer, self.priority = ability, ability.layer, ability.priority
        self.hook, self.replaces = lowered.hook(*moment_of(ability)).index, ability.timing == "instead"
        self.chosen, self.is_plain, self.aims_at_cards = ability.chosen, ability.is_plain, ability.aims_at_cards
        self.lowest_layer, self.may_have_left = ability.lowest_layer, ability.may_have_left
        self.has_fixed_target = ability.fixed_target is not None
        self.reads_secrets, self.takes_extras = ability.reads_secrets, lowered.takes(ability, lowered.enablers)
        self.prompts = tuple(each.prompt for each in ability.picks for _ in range(each.count))  # of its cost
        kinds = "test", "is_due", "seems_usable", "options", "pools", "aim", "prepare", "run"
        made: list[Any] = [(each := lowered.routines.get((kind, ability))) and runner.function(each) for kind in kinds]
        self.test, self.is_due, self.seems_usable, self.options, self.pools, self.aim, self.prepare, self.run = made

    @cached_property
    def _read(self) -> list[d.Expression]:
        """The cards that its steps name, once its cost is paid."""
        steps = (each for key, block in self.ability.blocks.items() if key != "cost" for each in block)
        return [each for each in d.expressions_in(steps) if t.CARD in (each.type, each.type.item)]

    @cached_property
    def reads_the_beginning(self) -> bool:
        """Whether it needs the table as it was: for its pattern, or for the counters of a card that has left."""
        ability = self.ability
        reads_counters = any(d.is_operation(each, "mark") for each in d.walk(*ability.expressions()))
        return ability.looks_back or (ability.sees_own_exit and reads_counters)

    @cached_property
    def uses_own_card(self) -> bool:
        return d.THIS in self._read

    @cached_property
    def cards_used(self) -> set[int]:
        """Where the cards lie, in the event that it answers, that its steps name."""
        fields = (each for each in self._read if isinstance(each, d.Operation) and each.name == "field")
        return {position_of(each.about) for each in fields if getattr(each.parts[0], "slot", "") == "event"}

    @cached_property
    def uses_played_card(self) -> bool:
        return any(
            d.is_operation(each, "field") and each.parts[0].type is t.PLAY and each.parts[0] != d.OWN
            for each in self._read
        )


def _card_parts(action: Action) -> list[int]:
    """Where in its events the cards of its form lie."""
    return [FIRST_PART + at for at, part in enumerate(action.parts.values()) if part.type is t.CARD]


class Program:
    def __init__(self, lowered: Lowered, layout: Layout, runner: Runner) -> None:
        self.book = book = lowered.book
        self.lowered, self.layout, self.runner = lowered, layout, runner
        self.locations, self.first = layout.locations, layout.first
        self.owners = [each.owner for each in layout.locations]
        self.active_locations = [each for each in layout.locations if each.zone.active]
        zones, counters = book.symbols.zones.values(), book.symbols.counters.values()
        self.fleeting_zones = [
            self.first[each] for each in zones if each.active and each.per_player and not each.lasting
        ]
        # The counters that last a turn come last.
        self.turn_zeros = [0 for counter, _ in layout.cells if counter.lasts == "turn"]
        self.turn_marks = [each for each in counters if (each.lasts, each.per) == ("turn", "card")]
        self.prompts, self.play_phase = ("", *book.symbols.prompts), book.symbols.actions["play-phase"]
        self.blank_phase = (0,) * (len(self.play_phase.parameters) - 1)  # its fields after the player
        self.abilities = [AbilityCode(each, lowered, runner) for each in book.abilities]
        self.holders = [each.holder.index for each in book.abilities]
        self.played = [each.is_played for each in book.abilities]
        self.played_names = {each.holder.index for each in book.abilities if each.origin}
        self.actions = {each.index: each for each in book.symbols.actions.values()}
        self.card_parts = {each.index: _card_parts(each) for each in book.symbols.actions.values()}
        self.windows = {action: self.function("window", action) for action in lowered.windows}
        self.take_turn = self.function("action", book.symbols.actions["take-turn"])
        self.values = {value: self.function("value", value) for value in book.symbols.values.values()}
        self.plays_as = self.values[book.symbols.values["plays-as"]]
        self.is_any_standing = self.function("standing", None)
        self.bans, self.standing = lowered.bans, lowered.standing.index
        self.layers, self.performed = [0] * len(book.kinds), [list[AbilityCode]() for _ in book.kinds]  # both by name
        for ability in book.abilities:
            self.layers[ability.holder.index] = max(self.layers[ability.holder.index], ability.layer)
            if ability.timing == "perform":
                self.performed[ability.holder.index].append(self.abilities[ability.index])
        self.dwellings = [each for each in layout.locations if each.zone.has_dwellers]
        self.card_zones = [each for each in zones if each.per_card]
        self.judges_payments = any(lowered.reads(each, "paid") for each in lowered.bans.listeners)
        self.extras = lowered.hook("during", lowered.play).index
        self.has_extras_in_hand = any(each.origin for each in lowered.enablers)
        self.may_decide = (value := book.symbols.of_the_rules("may-decide")) and self.values[value]
        self._wire(runner.hooks)

    @cached_property
    def takes_played_cards(self) -> bool:
        """Whether any ability's steps name the card of another play."""
        return any(each.uses_played_card for each in self.abilities)

    def function(self, kind: str, about: object) -> Function:
        """That of one of the lowered routines."""
        return self.runner.function(self.lowered.routines[kind, about])

    def _wire(self, hooks: Iterable[Hook]) -> None:
        self.always_live: list[list[Instance]] = []  # for each hook, the abilities of `rules`
        self.listeners: list[Listeners] = [[] for _ in self.book.kinds]  # by the name of a card in play
        self.dwellers = {each.zone: [Listeners() for _ in self.book.kinds] for each in self.dwellings if not each.owner}
        self.temporaries = defaultdict[Temporary, Listeners](list)
        for hook in hooks:
            self.always_live.append([(each.index, 0, 0, EVERYBODY) for each in hook.listeners if each.is_rule])
            for each in (each for each in hook.listeners if not each.is_rule):
                concerns = _ITS_HOLDER if self.runner.concerns_only_holder(each) else _ANYBODY
                by_name = self.dwellers[each.zone] if each.zone else self.listeners
                listeners = self.temporaries[each.temporary] if each.temporary else by_name[each.holder.index]
                if each.is_anybodys:  # it works as the table's own cards do
                    listeners.append((hook.index, each.index, _NOBODY, _ANYBODY))
                else:
                    listeners.append((hook.index, each.index, _HIMSELF, concerns))
