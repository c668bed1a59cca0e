"""A compiled rule set: immutable, and shared by every game that uses it."""

from __future__ import annotations

from collections import Counter as Tally
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from ..language import typed as d
from ..language.limits import SEATS
from ..language.symbols import STRIDE, Counter, Zone
from ..packs.book import Ability, Book
from .generator import Generator
from .notes import Note, take_note
from .plan import Plan, can_be_in_game, hook_of
from .runtime import RUNTIME
from .state import EVERYBODY, Face, Instance, State

Function = Callable[..., Any]
_NOWHERE = Zone("", 0, per_player=False, visible="nobody", ordered=False, single=False, active=False, lasting=False)


class Spot:
    """One zone of one owner."""

    def __init__(self, zone: Zone, owner: int) -> None:
        self.zone, self.ordered = zone, zone.ordered
        self.name = f"{zone.name}/{owner}" if owner else zone.name
        self.viewers = {"all": EVERYBODY, "owner": 1 << owner if owner else 0}.get(zone.visible, 0)
        self.tracked = zone.ordered or zone.visible == "all"  # whoever knows a card in it sees when that card leaves
        self.special = zone.active or zone.visible == "top"
        self.owner_mask = 1 << owner
        self.always_active = zone.active and (zone.lasting or not owner)
        self.nobodys = zone.per_player and not owner
        self.deals_plainly = zone.ordered and not self.special
        self.takes_plainly = not (zone.ordered or self.special or self.nobodys)


@dataclass(frozen=True, slots=True)
class Window:
    """What can be used while one action offers."""

    hook: int
    zones: tuple[tuple[int, tuple[tuple[Function, ...], ...]], ...]  # a zone, and the listers for each card name
    unseen: tuple[Function, ...]
    is_open: bool


class Routines:
    """An ability's generated functions, and the facts about it that the kernel reads at every use."""

    def __init__(self, index: int, ability: Ability, made: dict[str, Any], plan: Plan) -> None:
        self.index, self.name, self.layer, self.priority = index, ability.holder.index, ability.layer, ability.priority
        self.hook = plan.hooks.get(hook_of(ability), 0)
        self.replaces = ability.timing == "instead"
        self.rank = self.replaces, ability.priority
        self.chosen, self.optional = ability.chosen, ability.optional
        self.is_plain, self.aims_at_cards = ability.is_plain, ability.aims_at_cards
        self.prompts = tuple(each.prompt for each in ability.picks for _ in range(each.count))
        own: list[Any] = [made.get(f"{name}{index}") for name in ("test", "still", "could", "options", "pools", "run")]
        self.test, self.still, self.could, self.options, self.pools = own[:-1]
        self.run: Callable[..., Awaitable[int]] = own[-1]


class Program:
    def __init__(self, book: Book, audit: bool = False, trace: bool = False) -> None:
        """With `audit` it checks the invariants and records which abilities fire. With `trace` it takes `notes`."""
        self.book, self.audit, self.notes = book, audit, list[Note]()
        plan, tests = Plan(book, audit, trace), list[Function]()
        module = Generator(plan).write()
        layers = [0] * len(book.kinds)
        for ability in book.abilities:
            layers[ability.holder.index] = max(layers[ability.holder.index], ability.layer)
        self.made = made = module.build(
            RUNTIME | {"tests": tests, "layers": layers, "once": dict.fromkeys, "note": take_note}
        )
        self.origins = module.origins
        self.abilities = [Routines(index, each, made, plan) for index, each in enumerate(book.abilities)]
        tests += (each.test for each in self.abilities)
        self.unplayed: dict[tuple[int, tuple[int, ...]], State] = {}  # a state to copy, for each table
        self._lay_out_zones()
        self._lay_out_counters()
        self._wire(plan.hooks)
        self.faces = self.minted([(kind.index, *face) for kind in book.kinds for face in kind.copies])

    def action(self, name: str) -> Function:
        return self.made[f"a{self.book.symbols.actions[name].index}"]  # type: ignore[no-any-return]

    def value(self, name: str) -> Function:
        return self.made[f"v{self.book.symbols.values[name].index}"]  # type: ignore[no-any-return]

    def minted(self, copies: list[tuple[int, int, str]], earlier: tuple[Face, ...] = ()) -> tuple[Face, ...]:
        """Faces for these names, ranks and suits, after those made earlier. The first is that of no card."""
        faces, totals, seen = (
            list(earlier or [Face(0, 0, 0, b"", 0, False)]),
            Tally(copies),
            Tally[tuple[int, int, str]](),
        )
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
        self.role = self.book.symbols.zones["role"].index

    def _lay_out_counters(self) -> None:
        declared = self.book.symbols.counters.values()
        self.counters: list[Counter] = [
            each for each in declared for _ in range(SEATS + 1 if each.per == "player" else 1)
        ]
        self.nobodys_counters = frozenset(each.index for each in declared if each.per == "player")
        spans = [
            (each, each.index + (STRIDE if each.per == "player" else 1)) for each in declared if each.lasts == "turn"
        ]
        self.turn_counters = [(slice(each.index, end), [0] * (end - each.index)) for each, end in spans]
        self.card_counters = tuple(each.index for each in declared if each.per == "card")
        self.turn_marks = frozenset(each.index for each, _ in spans if each.per == "card")

    def _wire(self, hooks: dict[Any, int]) -> None:
        book, symbols = self.book, self.book.symbols
        self.actions = {each.index: each for each in symbols.actions.values()}
        listeners: list[list[tuple[int, int]]] = [[] for _ in book.kinds]
        always: list[tuple[Instance, ...]] = [()] * (len(hooks) + 1)
        for ability, routines in zip(book.abilities, self.abilities, strict=True):
            if ability.holder.section == "rules" and routines.hook:
                always[routines.hook] += ((routines.index, 0, 0),)
            elif ability.origin is None and routines.hook:
                listeners[routines.name].append((routines.hook, routines.index))
        self.listeners, self.always_live = [tuple(each) for each in listeners], always
        self.windows = {each.index: self._window(each, hooks) for each in symbols.actions.values() if each.has_window}
        play, affect = symbols.actions["play"], symbols.actions["affect"]
        self.before_affect = hooks.get(("before", affect), 0)
        self.signals = {at: hooks.get(("after", each), 0) for at, each in self.actions.items() if each.is_signal}
        self.play_bans = hooks.get(("forbid", play), 0)
        self.switch_offs = hooks.get(("forbid", symbols.values["active"]), 0)
        self.whenever = hooks.get(("whenever", None), 0)
        self.performed: dict[int, list[Routines]] = {}
        for ability, routines in zip(book.abilities, self.abilities, strict=True):
            if ability.timing == "perform":
                self.performed.setdefault(routines.name, []).append(routines)
        self.play_phase_fields = [each.type.empty for each in symbols.actions["play-phase"].parameters[1:] if each.type]
        self.play_phase = symbols.actions["play-phase"].index
        self.take_turn, self.plays_as = self.action("take-turn"), self.value("plays-as")
        self.check_state: Function = self.made["check_state"]
        self.converters = _modifiers_behind(symbols.values["plays-as"], hooks)

    def _window(self, action: d.Action, hooks: dict[Any, int]) -> Window:
        zones: dict[int, list[tuple[Function, ...]]] = {}
        unseen = []
        for ability, routines in zip(self.book.abilities, self.abilities, strict=True):
            if (ability.timing, ability.about) == ("during", action):
                if ability.origin:
                    if ability.origin.index not in zones:
                        zones[ability.origin.index] = [()] * len(self.book.kinds)
                    zones[ability.origin.index][routines.name] += (routines.options,)
                if (ability.origin or ability.holder.section == "roles") and can_be_in_game(ability):
                    unseen.append(routines.could)
        hook = hooks.get(("during", action), 0)
        return Window(
            hook,
            tuple((zone, tuple(table)) for zone, table in sorted(zones.items())),
            tuple(unseen),
            bool(hook or zones),
        )


def look_of(name: int, rank: int, suit: int) -> int:
    return name << 8 | rank << 4 | suit


def _modifiers_behind(value: d.Value, hooks: dict[Any, int], depth: int = 0) -> tuple[int, ...] | None:
    """The hooks that must all be empty for this list to be; None if its formula can fill it by itself."""
    own = (hooks["modify", value],) if ("modify", value) in hooks else ()
    if isinstance(value.base, d.Constant) and not value.base.value:
        return own
    if isinstance(value.base, d.ValueCall) and depth < 5:
        inner = _modifiers_behind(value.base.value, hooks, depth + 1)
        return None if inner is None else own + inner
    return None
