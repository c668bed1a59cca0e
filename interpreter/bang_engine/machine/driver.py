"""Starts a game, and takes it from one decision to the next."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..compiler.layout import WAIT
from ..language import limits
from . import chance, journal
from .asking import take
from .cards import overrun
from .counters import set_marks
from .errors import RuleError, located
from .instances import refresh, seat
from .options import is_play_phase
from .program import Program
from .settling import queue, settle
from .state import NO_EVENT, Copies, Frame, State


def new_state(program: Program, players: int, extra: tuple[int, ...], seed: int, logged: bool = True) -> State:
    """Every copy in its pile, unshuffled. `extra` names further copies, such as this table's roles."""
    if (players, extra) not in program.unplayed:
        program.unplayed[players, extra] = _unplayed(program, players, extra)
    s = program.unplayed[players, extra].copy()
    s.seed, s.log, s.fired = chance.root(seed), journal.START if logged else None, set() if program.audit else None
    return s


def _unplayed(program: Program, players: int, extra: tuple[int, ...]) -> State:
    faces = program.minted([(name, 0, "") for name in extra], program.faces)
    places = [program.homes[face.name] for face in faces]
    zones: list[tuple[int, ...]] = [()] * len(program.spots)
    for pile in set(places[1:]):
        zones[pile] = tuple([card for card, place in enumerate(places) if place == pile])
    s = State(
        program, (), (), Copies(()), zones, places,
        known=[program.spots[place].viewers for place in places], counters=[0] * len(program.counters), marks={},
        events=[NO_EVENT], uses={}, live=[], heeded=[], frames=[], seed=b"", seats=tuple(range(1, players + 1)),
        shuffles={},
    )  # fmt: skip
    s.set_faces(faces)
    seat(s, (1 << players + 1) - 2)
    refresh(s)
    return s


def start(s: State, entry: str = "set_up") -> None:
    """From a state with an empty stack. The entry is `set_up`, `turn` or `play_phase`."""
    if entry == "set_up":
        advance(s, s.program.action("set-up"), 0)
    else:
        advance(s, s.program.take_turn, 0, s.turn, entry == "play_phase")


def answer(s: State, position: int) -> None:
    """Takes that option of the open question. After a `RuleError` the state is of no further use."""
    question, s.question = s.question, None
    assert question
    advance(s, take, question, question.options[position])


def signal(s: State, action: int, player: int) -> None:
    """What answers a signal waits in the queue. In the play phase nothing is resolving, so it need not wait long."""
    advance(s, _signal, action, player)


def _signal(s: State, action: int, player: int) -> Any:
    s.events.append((action, 0, 0, 0, player))
    event, asked = len(s.events) - 1, s.question
    for instance in s.live[s.program.signals[action]]:
        index, holder, card, _ = instance
        if (you := s.program.tests[index](s, event, holder, card)) is not None:
            queue(s, event, you, instance)
    if s.queue and asked and is_play_phase(s, asked):
        s.question = None
        return 1  # as if he had played, so that the phase settles and asks again
    return WAIT


def advance(s: State, first: Callable[..., Any], *arguments: Any) -> None:
    """Calls `first`, then runs on until somebody must decide or the game is over."""
    frames, s.frames, s.steps = s.frames, [], limits.STEPS
    try:
        _run(s, frames, first(s, *arguments))
    except (RuleError, RecursionError) as error:
        raise located(error, s) from None


def _run(s: State, frames: list[Frame], result: Any) -> None:
    """`frames` are those from before this move. What pauses now goes into `s.frames`, ahead of any that are left."""
    while result is not WAIT:
        if frames:
            frame = frames.pop(0)
            result = frame[0](s, frame, result)
        elif s.queue:  # left by a turn that did not settle
            result = settle(s, 0)
        else:
            _forget_turn(s)
            if s.log:
                s.turn_start = s.copy()
            result = s.program.take_turn(s, 0, s.turn, False)
    s.frames += frames
    if s.fired is not None:
        s.steps = limits.STEPS
        s.program.check_state(s)


def _forget_turn(s: State) -> None:
    """Between turns the stack is empty, and whatever must last is in zones and counters."""
    s.steps -= 1
    if s.steps < 0:
        overrun()
    s.events, s.uses = [NO_EVENT], {}
    s.turns += 1
    s.counters[s.program.turn_counters] = s.program.zeros
    for counter in s.program.turn_marks:
        for card in [card for card, marks in s.marks.items() if counter in marks]:
            set_marks(s, card, {counter: 0})
