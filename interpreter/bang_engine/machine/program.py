"""A compiled rule set: immutable, and shared by every game that uses it."""

from __future__ import annotations

from collections import Counter as Tally
from collections.abc import Callable
from typing import Any, NamedTuple

from ..compiler import definitions, listing
from ..compiler.layout import EVERYBODY
from ..compiler.plan import Plan, hook_of, subject_of
from ..language.limits import SEATS
from ..language.symbols import STRIDE, Counter, Zone
from ..packs.book import Ability, Book
from .notes import take_note
from .runtime import RUNTIME
from .spots import Spot
from .state import Face, Instance, State

Function = Callable[..., Any]
_NAMED_ZONES = "role", "character", "hand"
_NOWHERE = Zone("", 0, per_player=False, visible="nobody", ordered=False, single=False, active=False, lasting=False)
# By holder, the mask of those whom an ability can concern.
_ANYBODY, _ITS_HOLDER = (EVERYBODY,) * STRIDE, (EVERYBODY, *(1 << player for player in range(1, STRIDE)))


class Window(NamedTuple):
    plays: Function
    hook: int
    unseen: list[Function]


class Routines:
    """An ability's generated functions, and the facts about it that the kernel reads at every use."""

    def __init__(self, index: int, ability: Ability, plan: Plan) -> None:
        self.name, self.layer, self.priority = ability.holder.index, ability.layer, ability.priority
        self.hook = plan.hook(*hook_of(ability))
        self.replaces = ability.timing == "instead"
        self.rank = self.replaces, ability.priority
        self.chosen, self.optional = ability.chosen, ability.optional
        self.is_plain, self.aims_at_cards = ability.is_plain, ability.aims_at_cards
        self.prompts = tuple(each.prompt for each in ability.picks for _ in range(each.count))
        kinds = "test", "sift", "still", "could", "options", "pools", "run"
        made: list[Any] = [plan.module.namespace.get(f"{kind}{index}") for kind in kinds]
        self.test, self.sift, self.still, self.could, self.options, self.pools, self.run = made


class Program:
    def __init__(self, book: Book, audit: bool = False, trace: bool = False) -> None:
        """With `audit` it checks the invariants and records which abilities fire. With `trace` it takes `notes`."""
        self.book, self.audit, self.tests = book, audit, list[Function]()
        layers = [0] * len(book.kinds)
        for ability in book.abilities:
            layers[ability.holder.index] = max(layers[ability.holder.index], ability.layer)
        self.always_live: list[list[Instance]] = []  # for each hook, the abilities of `rules`
        self._lay_out_zones()
        self.listers = list[Function]()
        own = {"tests": self.tests, "listers": self.listers, "layers": layers, "owners": self.owners, "note": take_note}
        plan = Plan(book, audit, trace, RUNTIME | own)
        definitions.write(plan)
        self.module = plan.module
        self.abilities = [Routines(index, each, plan) for index, each in enumerate(book.abilities)]
        self.tests += (each.test for each in self.abilities)
        self.unplayed: dict[tuple[int, tuple[int, ...]], State] = {}  # a state to copy, for each table
        self._lay_out_counters()
        self._wire_listeners(plan)
        self._wire_windows(plan)
        self.faces = self.minted([(kind.index, *face) for kind in book.kinds for face in kind.copies])

    def _function(self, name: str) -> Function:
        function: Function = self.module.namespace[name]
        return function

    def action(self, name: str) -> Function:
        return self._function(f"a{self.book.symbols.actions[name].index}")

    def value(self, name: str) -> Function:
        return self._function(f"v{self.book.symbols.values[name].index}")

    def minted(self, copies: list[tuple[int, int, str]], earlier: tuple[Face, ...] = ()) -> tuple[Face, ...]:
        """Faces for these names, ranks and suits, after those made earlier. The first is that of no card."""
        faces = list(earlier or [Face(0, 0, 0, b"", 0, False)])
        totals, seen = Tally(copies), Tally[tuple[int, int, str]]()
        for name, rank, suit in copies:
            seen[name, rank, suit] += 1
            key = f"{self.book.kinds[name].id}/{rank}/{suit}/{seen[name, rank, suit]}".encode()
            word = self.book.symbols.words.get(suit, 0)
            faces.append(Face(name, rank, word, key, look_of(name, rank, word), totals[name, rank, suit] > 1))
        return tuple(faces)

    def _lay_out_zones(self) -> None:
        declared = (_NOWHERE, *self.book.symbols.zones.values())
        owned = [(zone, owner) for zone in declared for owner in range(STRIDE if zone.per_player else 1)]
        self.spots, self.owners = [Spot(*each) for each in owned], [owner for _, owner in owned]
        self.zones = [each.zone for each in self.spots]
        self.active_zones = [at for at, zone in enumerate(self.zones) if zone.active]
        self.fleeting_zones = [each.index for each in declared if each.active and each.per_player and not each.lasting]
        self.homes = [kind.pile.index if kind.pile else 0 for kind in self.book.kinds]
        self.role, self.character, self.hand = (self.book.symbols.zones[each].index for each in _NAMED_ZONES)

    def _lay_out_counters(self) -> None:
        declared = self.book.symbols.counters.values()
        self.counters: list[Counter] = [
            each for each in declared for _ in range(SEATS + 1 if each.per == "player" else 1)
        ]
        self.nobodys_counters = frozenset(each.index for each in declared if each.per == "player")
        fleeting = [each for each in declared if each.lasts == "turn"]  # they come last
        self.turn_counters = slice(fleeting[0].index if fleeting else len(self.counters), None)
        self.zeros = [0] * len(self.counters[self.turn_counters])
        self.turn_marks = frozenset(each.index for each in fleeting if each.per == "card")

    def _wire_listeners(self, plan: Plan) -> None:
        self.actions = {each.index: each for each in self.book.symbols.actions.values()}
        self.listeners: list[list[tuple[int, int, tuple[int, ...]]]] = [[] for _ in self.book.kinds]  # by card name
        self.always_live += ([] for _ in range(len(plan.hooks) + 1))
        for hook in plan.hooks.values():
            for index, ability in plan.listeners[hook].items():
                is_personal = ability.timing == "during" or subject_of(ability)
                if ability.is_rule:
                    self.always_live[hook].append((index, 0, 0, EVERYBODY))
                else:
                    self.listeners[ability.holder.index].append((hook, index, _ITS_HOLDER if is_personal else _ANYBODY))
        self.signals = {at: plan.hook("after", each) for at, each in self.actions.items() if each.is_signal}
        self.play_bans, self.switch_offs = plan.hook("forbid", plan.play), plan.switch_offs
        self.whenever, self.is_standing = plan.hook("whenever", None), self._function("is_standing")
        self.take_turn, self.check_state = self.action("take-turn"), self._function("check_state")

    def _wire_windows(self, plan: Plan) -> None:
        symbols = self.book.symbols
        self.windows = {
            action.index: Window(
                self._function(f"plays{action.index}"),
                plan.hook("during", action),
                [self.abilities[each].could for each in window.unseen],
            )
            for action, window in plan.windows.items()
        }
        self.listers += (each.options for each in self.abilities)
        performed: dict[int, list[int]] = {}
        for index, ability in enumerate(self.book.abilities):
            if ability.timing == "perform":
                performed.setdefault(ability.holder.index, []).append(index)
        self.performed = listing.by_name(plan, performed)
        play_phase = symbols.actions["play-phase"]
        self.play_phase = play_phase.index
        self.play_phase_fields = tuple(each.type.empty for each in play_phase.parameters[1:] if each.type)
        self.plays_as = self.value("plays-as")


def look_of(name: int, rank: int, suit: int) -> int:
    return name << 8 | rank << 4 | suit
