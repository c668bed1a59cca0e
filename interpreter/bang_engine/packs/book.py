"""A rule set after checking. Nothing in it is YAML any longer."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..language.definitions import Action, Definition, Value
from ..language.faults import Diagnostic, PackError
from ..language.source import Place, Text
from ..language.symbols import Counter, Symbols, Zone
from ..language.tree import (
    YOU,
    Block,
    Each,
    Expression,
    Local,
    Operation,
    expressions_in,
    mentions,
    statements_in,
    walk,
)
from ..language.types import CARD, CARDS
from .finder import Pack

LOOKS = ("image", "flavor")
HOLDERS = ("rules", "events", "roles", "characters", "cards")
LAYERS = ("rules", "events", "characters", "cards")
STAGES = ("base", "set", "add", "at-least", "at-most", "exactly", "forbid")
TIMINGS = ("during", "before", "instead", "upon", "after", "whenever", "modify", "forbid")


@dataclass(eq=False)
class Kind:
    """A holder of abilities: a card, a character, a role, an event or a rule. `index` is its name at run time."""

    id: str
    index: int
    section: str
    written: Text
    types: tuple[str, ...] = ()
    pile: Zone | None = None
    copies: list[tuple[int, str]] = field(default_factory=list)  # rank and suit; 0 and "" for none
    copies_by_pack: dict[str, list[tuple[int, str]]] = field(default_factory=dict)  # those with a face
    printed: dict[str, str] = field(default_factory=dict)  # the keys of its properties, and how they were written


@dataclass(eq=False)
class Pick:
    """`count` cards of a cost, which the player picks from `pool` before anything moves."""

    count: int
    pool: Expression
    prompt: int
    gate: Expression | None = None  # that its action can happen to the card in `slot`
    slot: str = ""

    @property
    def allowed(self) -> Expression:
        """The pool, without the cards that the cost's action cannot happen to."""
        if self.gate is None:
            return self.pool
        return Each(CARDS, (self.pool, self.gate, Local(CARD, (), self.slot)), self.slot)


@dataclass(eq=False)
class Temporary:
    """One entry under `then`. Each time that it is set up is an effect, which keeps the locals in `memory`."""

    lasts: str  # `play`, `turn` or `game`
    once: bool
    abilities: list[Ability]  # with those that end it
    closer: Ability | None = None  # the one that ends it after the play
    memory: list[Local] = field(default_factory=list)
    is_secret: bool = False  # whether it is set up depends on a secret
    is_known_to_holder: bool = True  # he knows that secret
    secret_memory: dict[int, bool] = field(default_factory=dict)  # by position: whether the holder knows each

    @property
    def is_shown(self) -> bool:
        """Whether it is more than a part of one play, and no secret."""
        return self.lasts != "play" and not self.is_secret


@dataclass(eq=False)
class Toll:
    """A further cost on the plays that a ban concerns. The ban forbids only those for which it cannot be paid."""

    picks: list[Pick]
    gates: list[Expression]
    payment: Ability


@dataclass(eq=False)
class Ability:
    holder: Kind
    id: str
    place: Place
    timing: str  # one of TIMINGS; `perform` for an effect that only other cards set off; or `toll` for paying one
    about: Definition | None  # the action or value of its pattern
    layer: int
    priority: int
    index: int = 0  # in the book
    edition: int = 1  # of the language, in which it was read
    label: str = ""  # what follows the holder's id in a move, where that alone would not tell abilities apart
    own_field: Expression | None = None  # the field that the pattern says is `you`
    pattern: list[Expression] = field(default_factory=list)
    conditions: list[Expression] = field(default_factory=list)
    sources: dict[int, Text] = field(default_factory=dict)  # where each condition, by `id`, was written
    written: dict[str, Text] = field(default_factory=dict)  # its `moment`, `limit`, `cost`, `target` and `from`
    still: Expression | None = None
    stage: int = 0
    amount: Expression | None = None
    origin: Zone | None = None  # where its card is played from; None if it works in play
    zone: Zone | None = None  # where its card lies while it works by itself, if not in play
    window: Action | None = None  # in which it is offered
    opens: Action | None = None  # the shared window that it opens
    temporary: Temporary | None = None
    is_own: bool = False  # the engine made it, and no pack wrote it
    is_shared: bool = False  # everybody is asked about it, since the table cannot tell who has it
    secret_tests: list[Expression] = field(default_factory=list)  # he is asked whether or not these hold
    reads_secrets: bool = False  # whether others cannot tell if its holder is able to use it
    may_lie_face_down: bool = False  # its card can get into a hidden zone and work there
    optional: bool = False
    hostile: bool = False
    limit: Expression | None = None
    per_turn: bool = False
    tally: str = ""
    target: Expression | None = None  # the list that one target is picked from
    target_conditions: list[Expression] = field(default_factory=list)
    targets: Expression | None = None
    fixed_target: Expression | None = None  # one player, which leaves nothing to pick
    picks: list[Pick] = field(default_factory=list)
    gates: list[Expression] = field(default_factory=list)  # that each action of its cost can happen
    blocks: dict[str, Block] = field(default_factory=dict)  # cost, declare, begin, do, finish
    declared: dict[str, Local] = field(default_factory=dict)  # the `let` names of `declare`
    preparation: Block = ()  # for an extra that only sets up abilities: the steps that do so
    counted_for: Expression = YOU  # the player whose uses its `limit` counts
    toll: Toll | None = None
    is_charged: bool = False  # a modifier that lets a card be played as another, at a cost or within a limit
    is_anybodys: bool = False  # it has a `for`, so it is not only its holder's
    answers_itself: bool | None = None  # as it was written
    lowest_layer: int = 0  # the first that it reaches, if it is a switch-off
    looks_back: bool = False  # its pattern reads the table, as that was when the event began
    sees_own_exit: bool = False  # it answers an event that takes its card away
    sees_holders_exit: bool = False  # it answers the event that takes its holder out of the game
    answering_tests: list[Expression] = field(default_factory=list)  # that the event is one which it may answer
    kept_counters: frozenset[Counter] = frozenset()  # which its card keeps when this play moves it

    def expressions(self) -> Iterator[Expression]:
        """Every one that it was written with."""
        single = self.own_field, self.still, self.amount, self.limit, self.target, self.targets, self.fixed_target
        yield from filter(None, single)
        yield from (*self.pattern, *self.conditions, *self.secret_tests, *self.target_conditions)
        yield from (each.pool for each in self.picks)
        if self.toll:
            yield from (*self.toll.gates, *(each.pool for each in self.toll.picks))
        for statement in statements_in(each for block in self.blocks.values() for each in block):
            yield from (*statement.parts, *getattr(statement, "places", ()))

    @property
    def is_passive(self) -> bool:
        return self.timing in ("modify", "forbid")

    @property
    def chosen(self) -> bool:
        """Whether a player declares it, as a play."""
        is_asked = self.optional or self.target is not None or bool(self.picks)
        return self.timing == "during" or (is_asked and self.timing != "perform")

    @property
    def is_played(self) -> bool:
        """Whether to declare it is to play a card, and not to use an ability."""
        return self.origin is not None or self.timing == "perform"

    @property
    def is_plain(self) -> bool:
        """Whether it simply runs when its moment comes, with nothing to decide, afford or count."""
        return not (self.chosen or self.timing == "perform" or self.limit or self.gates or self.target_conditions)

    @property
    def is_rule(self) -> bool:
        """Whether it is always in force."""
        return self.holder.section in ("rules", "") and not self.temporary

    @property
    def works_in_play(self) -> bool:
        """Whether it works because its card is in play, and so can be switched off."""
        return not (self.origin or self.zone or self.temporary or self.timing in ("perform", "toll"))

    @property
    def may_have_left(self) -> bool:
        """Whether it may answer an event at whose end it is no longer live."""
        return self.sees_own_exit or self.sees_holders_exit

    @property
    def is_of_the_core(self) -> bool:
        return self.place.text.source.pack == "rules"

    @cached_property
    def picks_from_target(self) -> bool:
        """Whether its effect has its player choose one of the target's cards."""
        steps = walk(*expressions_in(self.blocks.get("do", ())))
        choices = (each for each in steps if isinstance(each, Operation) and each.name in ("action", "choose"))
        return any(each.type is CARD and each.waits and mentions(each, "target") for each in choices)

    @property
    def can_be_in_game(self) -> bool:
        return bool(self.holder.copies) or self.holder.section in ("rules", "roles", "")

    @property
    def is_unseen(self) -> bool:
        """Whether a player may have it without the table knowing."""
        is_of_a_hidden_card = self.holder.section == "roles" or self.may_lie_face_down
        return self.origin is not None or (is_of_a_hidden_card and not self.temporary)

    @property
    def is_secret_effect(self) -> bool:
        """Whether it is a temporary ability of which the table must not learn."""
        return self.temporary is not None and self.temporary.is_secret

    @property
    def aimed(self) -> bool:
        return bool(self.target or self.fixed_target or self.targets)

    @property
    def aims_at_cards(self) -> bool:
        return self.target is not None and self.target.type == CARDS

    @property
    def shares_tally(self) -> bool:
        """Whether its `limit` counts the uses of several cards together."""
        return self.origin is not None or self.tally != self.name

    @cached_property
    def name(self) -> str:
        return self.holder.id if self.id == self.holder.id else f"{self.holder.id}.{self.id}"


@dataclass(eq=False)
class Invariant:
    id: str
    text: str
    place: Place
    holds: Expression
    timing: str = ""  # empty: at every decision
    action: Action | None = None
    pattern: list[Expression] = field(default_factory=list)


@dataclass(frozen=True)
class Intention:
    """An author's word that a finding of the review is no flaw."""

    kind: str
    ids: tuple[str, ...]
    why: str


@dataclass
class Book:
    packs: list[Pack]
    symbols: Symbols = field(default_factory=Symbols)
    kinds: list[Kind] = field(default_factory=list)  # by index; 0 is the name of no card
    abilities: list[Ability] = field(default_factory=list)
    invariants: list[Invariant] = field(default_factory=list)
    tables: dict[int, tuple[int, ...]] = field(default_factory=dict)  # by size: every role that it may deal
    uncertain_roles: dict[int, tuple[int, ...]] = field(default_factory=dict)  # of those, the ones under `some_of`
    spare_roles: tuple[int, ...] = ()  # a name for each copy that no table deals
    priorities: dict[str, int] = field(default_factory=dict)
    entries: dict[str, dict[str, Any]] = field(default_factory=dict)  # by section and id: all but its prose, to compare
    texts: dict[tuple[str, str, str], str] = field(default_factory=dict)  # in English, by section, id and key
    translations: dict[str, dict[tuple[str, str, str], str]] = field(default_factory=dict)  # the same by language
    display: dict[tuple[str, str], dict[str, str | None]] = field(default_factory=dict)  # by section and id
    drafts: dict[str, Kind] = field(default_factory=dict)  # cards that have a text and do nothing, which no game has
    images: dict[str, tuple[str, str]] = field(default_factory=dict)  # by card: the pack that has its image, and where
    intentions: dict[str, list[Intention]] = field(default_factory=dict)  # by pack
    warnings: tuple[Diagnostic, ...] = ()
    removals: dict[str, Place] = field(default_factory=dict)  # by id: the path with which a pack removed that entry

    def action(self, key: str) -> Action:
        """Gives an action that a pack may have removed, and then raises `PackError`. See `engine_names.py`."""
        if key not in self.symbols.actions:
            raise self._lack_of("actions", key)
        return self.symbols.actions[key]

    def value(self, key: str) -> Value:
        """Gives a value that a pack may have removed, and then raises `PackError`."""
        if key not in self.symbols.values:
            raise self._lack_of("values", key)
        return self.symbols.values[key]

    def _lack_of(self, section: str, key: str) -> PackError:
        place = self.removals.get(key) or Text.at("", self.packs[-1].sources[0]).place
        message = f"The engine needs `{section}.{key.replace('-', '_')}` for this."
        return PackError([Diagnostic(place, message, "Keep that entry, and use `change` to alter what it does.")])

    def roles_set_aside(self, players: int) -> dict[Zone, tuple[int, ...]]:
        """Gives the roles that start outside the pile that is dealt, by the zone in which they start."""
        by_zone = {"spare-roles": self.spare_roles, "unused-roles": self.uncertain_roles.get(players, ())}
        return {self.symbols.zones[key]: names for key, names in by_zone.items() if names}

    def windows(self) -> list[Action]:
        """The actions that offer, and the shared windows."""
        shared = (each.opens for each in self.abilities if each.opens)
        return [*(each for each in self.symbols.actions.values() if each.has_window), *shared]


def steps_of(ability: Ability) -> Block:
    """Gives the steps of all its blocks, those of its cost too."""
    return tuple(step for block in ability.blocks.values() for step in block)
