"""Starts a game, and takes it from one decision to the next."""

from __future__ import annotations

import traceback
from typing import Any

from ..language.definitions import Action
from . import effects
from .allowance import UNMETERED
from .counters import put_marks
from .errors import CALL_WITHOUT_END, RuleError, overrun
from .instances import refresh, seat
from .layout import ABILITY, ACTION_ID, PLAY, TRIGGER, WAIT, Face
from .metering import CALL, SCANNED_PER_STEP, pay_for_copy, spend, walk
from .options import is_play_phase
from .program import Function, Origin, Program
from .settling import enqueue, settle
from .state import NO_EVENT, Copies, Frame, State

_LONGEST_CHAIN = 12
_RECENT_EVENTS = 200
_AUDIT_DISCOUNT = 4  # the invariants are checked after every pass, so in full they would crowd out the game


def new_state(program: Program, players: int, faces: tuple[Face, ...]) -> State:
    """Every copy in its pile, unshuffled, and everybody in the game."""
    locations = [program.layout.homes[face.name] for face in faces]
    zones: list[tuple[int, ...]] = [()] * len(program.locations)
    for pile in set(locations[1:]):
        zones[pile] = tuple([card for card, location in enumerate(locations) if card and location == pile])
    s = State(
        program, (), (), Copies(()), zones, locations, known=[program.locations[at].viewers for at in locations],
        counters=[0] * len(program.layout.cells), marks={}, events=[NO_EVENT], uses={}, live=[], audience=[],
        frames=[], seed=b"", seats=tuple(range(1, players + 1)), shuffles={}, effects={},
    )  # fmt: skip
    s.set_faces(faces)
    seat(s, (1 << players + 1) - 2)
    refresh(s)
    return s


def signal(s: State, action: Action, player: int) -> Any:
    """What answers a signal waits in the queue. In the play phase nothing is resolving, so it need not wait long."""
    s.events.append((action.index, 0, 0, 0, player))
    enqueue(s, s.program.lowered.hook("after", action), len(s.events) - 1)
    if s.queue and is_play_phase(s, s.question):
        s.question = None
        return 1  # as if he had played, so that the phase settles and asks again
    return WAIT


def advance(s: State, first: Function, *arguments: Any) -> None:
    """Calls `first`, then runs on until somebody must decide or the game is over."""
    frames, s.frames = s.frames, []
    steps = min(s.steps_kept, s.allowance.steps)
    within_limits(s, lambda s: _run(s, frames, first(s, *arguments)), steps=steps)


def within_limits(s: State, function: Function, *arguments: Any, steps: int | None = None) -> Any:
    """Calls it with those steps, or with a full allowance. After a `RuleError` the state is of no further use."""
    s.steps = s.allowance.steps if steps is None else steps
    try:
        result = function(s, *arguments)
        s.allowance.note_move(s.steps, is_fault=False)
        return result
    except (RuleError, RecursionError) as error:
        s.allowance.note_move(s.steps, is_fault=True)
        raise located(error, s) from None
    finally:
        s.steps = UNMETERED


def _run(s: State, frames: list[Frame], result: Any) -> None:
    """`frames` are those from before this move. What pauses now goes into `s.frames`, ahead of any that are left."""
    frames.reverse()
    while result is not WAIT:
        if frames:
            spend(s, CALL)
            frame = frames.pop()
            result = frame[0](s, frame, result)
        elif s.queue:  # left by a turn that did not settle
            result = settle(s, 0)
        else:
            _forget_turn(s)
            if s.journal:
                pay_for_copy(s)
                s.turn_start = s.copy()
                s.turn_start.steps = UNMETERED
            result = s.program.take_turn(s, 0, s.turn, False)
    s.frames += reversed(frames)
    if s.fired is not None:
        _audit(s)
    s.steps_kept, s.last_events = s.steps, ()


def _audit(s: State) -> None:
    """The invariants have their own allowance, and the move bears only a share of their cost."""
    steps_left, s.steps = s.steps, s.allowance.steps
    s.program.function("invariants", None)(s, 0)
    s.steps = steps_left - (s.allowance.steps - s.steps) // _AUDIT_DISCOUNT


def _forget_turn(s: State) -> None:
    """Between turns the stack is empty, and whatever must last is in zones and counters."""
    has_run_long = s.steps < s.allowance.steps // 2  # only then may this turn be part of a loop
    s.last_events = s.events if has_run_long else ()
    s.events, s.uses, zeros = [NO_EVENT], {}, s.program.turn_zeros
    s.steps -= CALL + len(zeros) // SCANNED_PER_STEP
    if s.steps < 0:
        overrun()
    s.turns += 1
    if s.turn not in s.first_turns:
        s.first_turns = s.first_turns | {s.turn: s.turns}
    s.beginnings = None
    s.turn_steps = 0
    if s.effects:
        effects.end_turn(s)
    s.counters[len(s.counters) - len(zeros) :] = zeros
    for counter in s.program.turn_marks if s.marks else ():
        for card in [card for card, marks in walk(s, s.marks).items() if counter in marks]:
            put_marks(s, card, {counter: 0})


def located(error: RuleError | RecursionError, s: State) -> RuleError:
    """The same fault, with the lines that led to it and the abilities that ran last."""
    frames = reversed(list(traceback.walk_tb(error.__traceback__)))
    links: list[Origin] = [origin for frame, line in frames if (origin := s.program.runner.origin(frame, line))]
    earlier = s.last_events[:-_RECENT_EVENTS:-1] if s.steps < 0 else ()  # the loop may be one of whole turns
    for event in (*s.events[:-_RECENT_EVENTS:-1], *earlier):
        if event[ACTION_ID] in (PLAY, TRIGGER):
            ability = s.program.book.abilities[event[ABILITY]]
            if not ability.is_own and all(name != ability.name for _, name in links):
                links.append((ability.place, ability.name))
    placed = [(place, name) for place, name in dict.fromkeys(links) if place]
    chain = [f"{place}: {name}" for place, name in placed[:_LONGEST_CHAIN]]
    if isinstance(error, RecursionError):
        return RuleError(CALL_WITHOUT_END, chain)
    return RuleError(error.message, (*error.chain, *chain), error.invariant)
