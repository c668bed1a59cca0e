"""A rule set after checking. Nothing in it is YAML any longer."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..language.definitions import Action, Definition
from ..language.faults import Diagnostic
from ..language.source import Place, Text
from ..language.symbols import Symbols, Zone
from ..language.tree import Block, Expression
from ..language.types import CARDS
from .finder import Pack

HOLDERS = ("rules", "events", "roles", "characters", "cards")
LAYERS = ("rules", "events", "characters", "cards")
STAGES = ("set", "add", "at-least", "at-most", "forbid")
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


@dataclass(eq=False)
class Ability:
    holder: Kind
    id: str
    place: Place
    timing: str  # one of TIMINGS, or `perform` for an effect that only other cards set off
    about: Definition | None  # the action or value of its pattern
    layer: int
    priority: int
    index: int = 0  # in the book
    label: str = ""  # what follows the holder's id in a move, where that alone would not tell abilities apart
    own_field: Expression | None = None  # the field that the pattern says is `you`
    pattern: list[Expression] = field(default_factory=list)
    conditions: list[Expression] = field(default_factory=list)
    sources: dict[int, Text] = field(default_factory=dict)  # where each condition, by `id`, was written
    still: Expression | None = None
    stage: int = 0
    amount: Expression | None = None
    origin: Zone | None = None  # where its card is played from; None if it works in play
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
    blocks: dict[str, Block] = field(default_factory=dict)  # cost, begin, do, finish

    @property
    def chosen(self) -> bool:
        """Whether a player declares it, as a play."""
        is_asked = self.optional or self.target is not None or bool(self.picks)
        return self.timing == "during" or (is_asked and self.timing != "perform")

    @property
    def is_plain(self) -> bool:
        """Whether it simply runs when its moment comes, with nothing to decide, afford or count."""
        return not (self.chosen or self.timing == "perform" or self.limit or self.gates or self.target_conditions)

    @property
    def is_rule(self) -> bool:
        return self.holder.section == "rules"

    @property
    def can_be_in_game(self) -> bool:
        return bool(self.holder.copies) or self.holder.section in ("rules", "roles")

    @property
    def is_unseen(self) -> bool:
        """Whether a player may have it without the table knowing."""
        return self.origin is not None or self.holder.section == "roles"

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


@dataclass
class Book:
    packs: list[Pack]
    symbols: Symbols = field(default_factory=Symbols)
    kinds: list[Kind] = field(default_factory=list)  # by index; 0 is the name of no card
    abilities: list[Ability] = field(default_factory=list)
    invariants: list[Invariant] = field(default_factory=list)
    tables: dict[int, tuple[int, ...]] = field(default_factory=dict)
    priorities: dict[str, int] = field(default_factory=dict)
    entries: dict[str, dict[str, Any]] = field(default_factory=dict)  # by section and id: all but its prose, to compare
    texts: dict[tuple[str, str, str], str] = field(default_factory=dict)  # in English, by section, id and key
    translations: dict[str, dict[tuple[str, str, str], str]] = field(default_factory=dict)  # the same by language
    display: dict[tuple[str, str], dict[str, str | None]] = field(default_factory=dict)  # by section and id
    warnings: tuple[Diagnostic, ...] = ()
