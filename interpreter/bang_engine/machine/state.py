"""A game as plain data. Lists and dicts here hold only what is never changed in place, so a copy is cheap.

Players count from 1, and a card is a handle: an index into `faces`. 0 is nobody, no card and no event.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from itertools import compress, count
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from ..compiler.layout import WAIT
from ..language.limits import FIELDS, SEATS
from ..language.typed import EVENT_HEAD
from ..language.types import Type

if TYPE_CHECKING:
    from .program import Program

NO_EVENT = (0,) * (EVENT_HEAD + FIELDS + 1)

Cards: TypeAlias = tuple[int, ...]
Rings: TypeAlias = tuple[tuple[int, ...], ...]  # a list for each player
Instance: TypeAlias = tuple[int, int, int, int]  # ability, its holder, its card, a mask of those whom it can concern
Play: TypeAlias = tuple[int, int, int, int]  # ability, card, what it is played as, target
Job: TypeAlias = tuple[int, int, int, int, int, int, Instance]  # priority, whether queued, seat, ability, event, you
Frame: TypeAlias = tuple[Any, ...]  # a routine to go on with, and its locals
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


class Copies(dict[int | frozenset[int], frozenset[int]]):
    """The cards that have a name, or any of a set of names. Each set is made when it is first asked for."""

    def __init__(self, names: tuple[int, ...]) -> None:
        self.names = names

    def __missing__(self, key: int | frozenset[int]) -> frozenset[int]:
        wanted = key if isinstance(key, frozenset) else {key}
        self[key] = frozenset(compress(count(), map(wanted.__contains__, self.names)))
        return self[key]


class Question(NamedTuple):
    """The open decision.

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
    declared: tuple[Asked, Play, Cards] | None = None  # a play whose cost is being picked


Asked: TypeAlias = tuple[Any, ...]  # a question's parts; a plain tuple is much faster to make and to take apart


def pause(s: State, asked: Asked) -> Any:
    s.question = tuple.__new__(Question, asked)
    return WAIT


@dataclass(slots=True, eq=False)
class State:
    program: Program
    faces: tuple[Face, ...]
    names: tuple[int, ...]
    copies: Copies
    zones: list[Cards]  # a pile has its top first
    places: list[int]
    known: list[int]  # for each card, who knows its face where it lies
    counters: list[int]
    marks: dict[int, dict[int, Any]]  # the counters on each card that has any; an inner dict is replaced, never changed
    events: list[tuple[Any, ...]]  # of this turn
    uses: dict[int | tuple[int, ...], int]
    live: list[list[Instance]]  # for each hook, the abilities that listen to it now
    heeded: list[int]  # for each hook, a mask of those whom any card's ability on it can concern
    frames: list[Frame]  # innermost first
    seed: bytes
    seats: tuple[int, ...]
    shuffles: dict[int, int]  # how many each zone has had; replaced, never changed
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
    blind: tuple[tuple[int, int], ...] = ()  # a scenario's script for blind picks: a name, and a look or 0
    steps: int = 0
    changes: int = 0
    log: Chain = None  # None if nobody will read it
    unattended: bool = False  # nobody is asked who could only pass
    fired: set[int] | None = None  # shared by the copies of an audited game
    exits: tuple[int, ...] = (0,) * (SEATS + 1)  # for each player, the turn in which he last left the game
    doubled: bool = False  # whether a grant may have given a player the same instance twice
    notes: list[Any] | None = None  # where a traced program writes; shared by the copies of a game
    decide: Callable[[State, Asked], Any] = pause  # a simulation answers on the spot instead; a copy pauses
    turn_start: State | None = None  # of a turn that began since this state was copied, if there is a log

    def set_faces(self, faces: tuple[Face, ...]) -> None:
        self.faces, self.names = faces, tuple([face.name for face in faces])
        self.copies = Copies(self.names)

    def copy(self) -> State:
        return State(
            self.program, self.faces, self.names, self.copies, self.zones[:], self.places[:], self.known[:],
            self.counters[:], self.marks.copy(), self.events[:], self.uses.copy(), self.live[:], self.heeded[:],
            self.frames[:], self.seed, self.seats, self.shuffles, self.present, self.is_in, self.seatings,
            self.circles, self.others, self.gaps, self.turn, self.grants, self.queue, self.question, self.winners,
            self.turns, self.picks, self.blind, self.steps, self.changes, self.log, self.unattended, self.fired,
            self.exits, self.doubled, self.notes,
        )  # fmt: skip
