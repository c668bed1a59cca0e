"""A game as plain data. Lists and dicts here are flat and hold only immutable things, so a copy is cheap.

Players count from 1, and a card is a handle: an index into `faces`. 0 is nobody, no card and no event.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from ..language.limits import FIELDS, SEATS
from ..language.typed import EVENT_HEAD
from ..language.types import Type

if TYPE_CHECKING:
    from .program import Program

EVERYBODY = (1 << SEATS + 1) - 1  # as a mask of viewers; bit 0 is a spectator
NO_EVENT = (0,) * (EVENT_HEAD + FIELDS + 1)

# An event of `play`. An ability that nobody chose has the same record, under the id TRIGGER.
TRIGGER, PLAY, AFFECT = -1, 1, 2
CARD, NAME, ACTOR, TARGET, ORIGIN, TARGETS, TARGET_CARD, PAID, HOSTILE, ABILITY = range(EVENT_HEAD, 14)

Cards: TypeAlias = tuple[int, ...]
Instance: TypeAlias = tuple[int, int, int]  # ability, its holder, its card
Play: TypeAlias = tuple[int, int, int, int]  # ability, card, what it is played as, target
Job: TypeAlias = tuple[int, int, int, int, int, int, Instance]  # priority, lateness, seat, ability, event, you
Chain: TypeAlias = "tuple[Any, Chain, int] | None"  # the newest entry, those before it, and how many there are


@dataclass(frozen=True, slots=True)
class Face:
    """One physical copy. Copies that look the same have one `look`."""

    name: int
    rank: int
    suit: int
    key: bytes
    look: int
    has_twin: bool


@dataclass(slots=True)
class Question:
    """The open decision; never changed once made.

    With no `kind`, the options are plays and `prompt` is the action that offers them. Otherwise they are items of
    that type, where a negative card is a blind pick from that zone. None is a pass.
    """

    player: int
    prompt: int
    cause: int
    kind: Type | None
    options: list[Any]
    lister: Callable[..., Any]
    arguments: tuple[Any, ...]
    may_pass: bool
    declared: tuple[Question, Play, Cards] | None = None  # a play whose cost is being picked


@dataclass(slots=True, eq=False)
class State:
    program: Program
    faces: tuple[Face, ...]
    names: tuple[int, ...]
    zones: list[Cards]  # a pile has its top first
    places: list[int]
    known: list[int]  # for each card, who knows its face where it lies
    counters: list[int]
    marks: dict[tuple[int, int], int]  # counters on cards
    events: list[tuple[Any, ...]]  # of this turn
    uses: dict[tuple[int, int, int, int], int]
    live: list[tuple[Instance, ...]]  # for each hook, the abilities that listen to it now
    paused: list[Any]  # frames on their way to `frames`; empty at a decision
    seed: bytes
    seats: tuple[int, ...]
    present: int = 0  # a mask of those in the game
    circles: tuple[tuple[int, ...], ...] = ()
    others: tuple[tuple[int, ...], ...] = ()
    gaps: tuple[tuple[int, ...], ...] = ()
    turn: int = 0
    grants: tuple[tuple[int, int, int], ...] = ()  # card, player, the action that ends it
    queue: tuple[Job, ...] = ()  # sorted
    frames: Any = None
    question: Question | None = None
    winners: tuple[int, ...] | None = None
    shuffles: tuple[int, ...] = ()  # the zone of each shuffle so far
    turns: int = 0  # how many have begun
    picks: int = 0
    blind: tuple[tuple[int, int], ...] = ()  # a scenario's script for blind picks: a name, and a look or 0
    steps: int = 0
    changes: int = 0
    log: Chain = None  # None if nobody will read it
    unattended: bool = False  # nobody is asked who could only pass
    fired: set[int] | None = None  # shared by the copies of an audited game
    turn_start: State | None = None  # of a turn that began since this state was copied, if there is a log

    def copy(self) -> State:
        return State(
            self.program, self.faces, self.names, self.zones[:], self.places[:], self.known[:], self.counters[:],
            self.marks.copy(), self.events[:], self.uses.copy(), self.live[:], [], self.seed, self.seats, self.present,
            self.circles, self.others, self.gaps, self.turn, self.grants, self.queue, self.frames, self.question,
            self.winners, self.shuffles, self.turns, self.picks, self.blind, self.steps, self.changes, self.log,
            self.unattended, self.fired,
        )  # fmt: skip
