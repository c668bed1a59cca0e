"""A game as plain data. Lists and dicts here hold only what is never changed in place, so a copy is cheap.

Players count from 1, and a card is a handle: an index into `faces`. 0 is nobody, no card and no event.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress, count
from typing import Any, NamedTuple

from ..language.limits import FIELDS
from ..language.symbols import Counter
from ..packs.book import Temporary
from .allowance import FULL, STEPS, UNMETERED, Allowance
from .entries import Chain
from .layout import FIRST_PART, Face
from .notes import Note
from .program import Instance, Program
from .questions import Answerer, Question
from .watcher import Watcher

NO_EVENT = (0,) * (FIRST_PART + FIELDS + 1)

Cards = tuple[int, ...]
Rings = tuple[tuple[int, ...], ...]  # a list for each player
Job = tuple[int, int, int, int, int, int, Instance]  # priority, whether queued, seat, ability, event, you, instance
Frame = tuple[Any, ...]  # a function to go on with, and its locals. It is called with the frame and the awaited result


class Effect(NamedTuple):
    """A temporary ability as one play set it up."""

    temporary: Temporary
    holder: int
    card: int
    name: int  # that the card was played under
    memory: tuple[Any, ...]
    start: int = 0  # that play, if it was in this turn


class Exit(NamedTuple):
    player: int
    turn: int
    causes: tuple[tuple[Any, ...], ...]  # the events that led to it, nearest first


class Return(NamedTuple):
    player: int
    turn: int


class Beginning(NamedTuple):
    """How things stood as an event began."""

    live: list[list[Instance]]
    table: State | None  # only if an ability may read it


class Copies(dict[int | frozenset[int], frozenset[int]]):
    """The cards that have a name, or any of a set of names. Each set is made when it is first asked for."""

    def __init__(self, names: tuple[int, ...]) -> None:
        self.names = names

    def __missing__(self, key: int | frozenset[int]) -> frozenset[int]:
        wanted = key if isinstance(key, frozenset) else {key}
        self[key] = frozenset(compress(count(), map(wanted.__contains__, self.names)))
        return self[key]


@dataclass(slots=True, eq=False)
class State:
    program: Program
    faces: tuple[Face, ...]
    names: tuple[int, ...]
    copies: Copies
    zones: list[Cards]  # by location; a pile has its top first
    locations: list[int]  # by card
    known: list[int]  # for each card, a mask of who knows its face where it lies
    counters: list[Any]  # by cell; an empty list is held as 0
    marks: dict[int, dict[Counter, Any]]  # the counters on each card that has any
    events: list[tuple[Any, ...]]  # of this turn
    uses: dict[tuple[int, ...], int]
    live: list[list[Instance]]  # for each hook, the abilities that listen to it now
    audience: list[int]  # for each hook, a mask of those whom any card's ability on it can concern
    frames: list[Frame]  # innermost first
    seed: bytes
    seats: tuple[int, ...]
    shuffles: dict[int, int]  # how many each location has had; replaced, never changed
    effects: dict[int, Effect]  # replaced, never changed
    present: int = 0  # a mask of those in the game
    is_in: tuple[bool, ...] = ()  # the same by player
    seatings: Rings = ()  # every seat, from his on
    circles: Rings = ()  # those in the game, from him on
    others: Rings = ()  # the same without him
    gaps: Rings = ()  # the steps from him to each
    turn: int = 0
    grants: tuple[tuple[int, int, int], ...] = ()  # card, player, the action that ends it
    queue: tuple[Job, ...] = ()  # sorted
    question: Question | None = None
    winners: tuple[int, ...] | None = None
    turns: int = 0  # how many have begun
    picks: int = 0
    blind: tuple[Face, ...] = ()  # a scenario's script for blind picks
    steps: int = UNMETERED  # that are left, while a move runs
    steps_kept: int = STEPS  # that the last move left
    turn_steps: int = 0  # spent in this turn, up to its last real choice
    allowance: Allowance = field(default_factory=lambda: FULL)
    changes: int = 0
    journal: Chain | None = None  # None if nobody will read it
    unattended: bool = False  # nobody is asked who could only pass
    fired: set[int] | None = None  # the abilities that have; shared by the copies of an audited game
    exits: tuple[Exit, ...] = ()  # each time that a player left the game
    notes: list[Note] | None = None  # shared by the copies of a traced game
    play: int = 0  # the one that is being judged or made, if any modifier reads that
    sealed: tuple[tuple[int, tuple[int, ...], int], ...] = ()  # choices not yet opened: player, list and answer
    outline: Chain | None = None  # in place of a journal: only its plays and shuffles
    beginnings: dict[int, Beginning] | None = None  # by event, where an ability may look back; replaced, never changed
    returns: tuple[Return, ...] = ()  # each time that a player came back into the game
    first_turns: dict[int, int] = field(default_factory=dict)  # by player who has had one; replaced, never changed
    watcher: Watcher | None = None  # hears of the abilities that the engine watches; shared by the copies
    switching: tuple[Instance, ...] = ()  # the switch-offs that are being tested; a copy has none
    answerer: Answerer | None = None  # a copy has none
    turn_start: State | None = None  # of a turn that began since this state was copied, if there is a journal
    last_events: Sequence[tuple[Any, ...]] = ()  # of the turn before, for the chain of a fault; a copy has none

    def set_faces(self, faces: tuple[Face, ...]) -> None:
        """Says what each handle is."""
        self.faces, self.names = faces, tuple([face.name for face in faces])
        self.copies = Copies(self.names)

    def copy(self) -> State:
        """One that can change without this one."""
        return State(
            self.program, self.faces, self.names, self.copies, self.zones[:], self.locations[:], self.known[:],
            self.counters[:], self.marks.copy(), self.events[:], self.uses.copy(), self.live[:], self.audience[:],
            self.frames[:], self.seed, self.seats, self.shuffles, self.effects, self.present, self.is_in,
            self.seatings, self.circles, self.others, self.gaps, self.turn, self.grants, self.queue, self.question,
            self.winners, self.turns, self.picks, self.blind, self.steps, self.steps_kept, self.turn_steps,
            self.allowance, self.changes, self.journal, self.unattended, self.fired, self.exits, self.notes, self.play,
            self.sealed, self.outline, self.beginnings, self.returns, self.first_turns, self.watcher,
        )  # fmt: skip
