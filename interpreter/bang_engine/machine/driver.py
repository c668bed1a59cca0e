"""Starts a game, and takes it from one decision to the next."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..language import limits
from ..language import types as t
from ..language.resumable import WAIT
from . import chance, journal
from .cards import overrun, pick_card
from .errors import RuleError, located
from .instances import refresh, seat
from .options import ask_for_cost
from .program import Program
from .settling import settle
from .state import NO_EVENT, Question, State
from .triggers import enqueue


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
        program, faces, tuple([face.name for face in faces]), zones, places,
        known=[program.spots[place].viewers for place in places], counters=[0] * len(program.counters), marks={},
        events=[NO_EVENT], uses={}, live=[], paused=[], seed=b"", seats=tuple(range(1, players + 1)),
    )  # fmt: skip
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
    option = question.options[position]
    s.steps = limits.STEPS
    try:
        if option is None:
            _run(s, 0)
        elif question.kind is None and not (ability := s.program.abilities[option[0]]).prompts:
            _, card, name, target = option
            _run(s, ability.run(s, question.cause, question.player, card, name, target, ()))
        else:
            _run(s, _take(s, question, option))
    except (RuleError, RecursionError) as error:
        raise located(error, s) from None


def _take(s: State, question: Question, option: Any) -> Any:
    """A choice, or a further part of a play that has cards to pick."""
    paid: tuple[int, ...]
    if question.kind is None:
        offered, play, paid = question, option, ()
    else:
        if question.kind is t.CARD and option < 0:
            listed = question.lister(s, *question.arguments)
            option = pick_card(s, tuple([card for card in listed if s.places[card] == -option]))
        if question.declared is None:
            return option
        offered, play, paid = *question.declared[:2], (*question.declared[2], option)
    if ask_for_cost(s, offered, play, paid):
        return WAIT
    return s.program.abilities[play[0]].run(s, offered.cause, offered.player, *play[1:], paid)


def signal(s: State, action: int, player: int) -> None:
    """What answers a signal waits in the queue. In the play phase nothing is resolving, so it need not wait long."""
    advance(s, _signal, action, player)


def _signal(s: State, action: int, player: int) -> Any:
    s.events.append((action, 0, 0, 0, player))
    enqueue(s, s.program.signals[action], len(s.events) - 1)
    asked = s.question
    if s.queue and asked and asked.kind is None and (asked.prompt, asked.player) == (s.program.play_phase, s.turn):
        s.question = None
        return 1  # as if he had played, so that the phase settles and asks again
    return WAIT


def advance(s: State, first: Callable[..., Any], *arguments: Any) -> None:
    """Calls `first`, then runs on until somebody must decide or the game is over."""
    s.steps = limits.STEPS
    try:
        _run(s, first(s, *arguments))
    except (RuleError, RecursionError) as error:
        raise located(error, s) from None


def _run(s: State, result: Any) -> None:
    frames = s.frames
    while result is not WAIT:
        if frames:
            (routine, saved), frames = frames
            result = routine(s, *saved, result)
        elif s.queue:  # left by a turn that did not settle
            result = settle(s, 0)
        else:
            _forget_turn(s)
            if s.log:
                s.turn_start = s.copy()
                s.turn_start.frames = None
            result = s.program.take_turn(s, 0, s.turn, False)
    paused = s.paused
    while paused:
        frames = paused.pop(), frames
    s.frames = frames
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
    for span, zeros in s.program.turn_counters:
        s.counters[span] = zeros
    if s.marks and s.program.turn_marks:
        for key in list(s.marks):
            if key[1] in s.program.turn_marks:
                del s.marks[key]
