"""Runs the abilities that answer an event.

A routine that calls abilities one after another takes a frame, as generated code does after a pause. To wait for a
player, it appends a frame that holds what is left to do.
"""

from __future__ import annotations

from typing import Any

from ..compiler.layout import ABILITY, ACTOR, PLAY, WAIT
from ..language.typed import ACTION_ID, CANCELLED, PARENT
from .asking import ask
from .options import performances, plays_of, stand_in_phase
from .state import Frame, Instance, State


def put(s: State, event: int, position: int, value: Any) -> None:
    if event:
        fields = [*s.events[event]]
        fields[position] = value
        s.events[event] = (*fields,)


def trigger(s: State, event: int, you: int, instance: Instance) -> Any:
    """Runs an ability whose moment has come, asking first if there is anything to decide. Says whether it ran."""
    index, _, card, _ = instance
    ability = s.program.abilities[index]
    if ability.is_plain:
        return ability.run(s, event, you, card, 0, ())
    plays = plays_of(s, event, you, instance)
    if not ability.chosen:
        return ability.run(s, event, you, card, 0, ()) if plays else 0
    if not s.is_in[you] or not (plays or (ability.could and not s.unattended)):
        return 0
    return ask(s, you, -index - 1, event, None, plays, plays_of, (event, you, instance), ability.optional)


def perform(s: State, cause: int, name: int, player: int, card: int, target: int) -> Any:
    if not s.is_in[player]:
        return 0
    event = stand_in_phase(s, cause, player)
    arguments = event, player, name, card, target
    if not (plays := performances(s, *arguments)):
        return 0
    index, _, _, aim = plays[0]
    if len(plays) == 1 and (target or not aim):
        return s.program.abilities[index].run(s, event, player, card, aim, ())
    return ask(s, player, -index - 1, event, None, plays, performances, arguments, False)


def seat_from_turn(s: State, player: int) -> int:
    return s.seatings[s.turn].index(player) if player and s.turn else 0


def _in_order(s: State, hook: int) -> list[Instance]:
    """`before` ahead of `instead`; then by priority, by seat from the turn player, and by definition."""
    instances, abilities, keyed = s.live[hook], s.program.abilities, []
    if len(instances) == 1:
        return instances
    for instance in instances:
        keyed.append((abilities[instance[0]].rank, instance[1] and seat_from_turn(s, instance[1]), instance))
    keyed.sort()
    return [instance for _, _, instance in keyed]


def _is_running(s: State, event: int, index: int, you: int) -> bool:
    while event:
        record = s.events[event]
        if record[ACTION_ID] <= PLAY and (record[ABILITY], record[ACTOR]) == (index, you):
            return True
        event = record[PARENT]
    return False


def replace(s: State, event: int, you: int, instance: Instance) -> Any:
    """Runs an `instead` ability, which may itself call the action. Says whether the action is off."""
    ran = 0 if _is_running(s, event, instance[0], you) else trigger(s, event, you, instance)
    if ran is WAIT:
        s.frames.append((_replaced, event))
        return WAIT
    return _replaced(s, (_replaced, event), ran)


def _replaced(s: State, frame: Frame, ran: int) -> Any:
    if ran:
        put(s, frame[1], CANCELLED, 1)
    return s.events[frame[1]][CANCELLED]


def intercept(s: State, hook: int, event: int) -> Any:
    """The `before` and `instead` abilities. Says whether the action was cancelled or replaced."""
    return _answer(s, (_answer, hook, event, _in_order(s, hook), True), 0)


def fire(s: State, hook: int, event: int) -> Any:
    """The `upon` abilities."""
    return _answer(s, (_answer, hook, event, _in_order(s, hook), False), 0)


def _answer(s: State, frame: Frame, _: int) -> Any:
    _, hook, event, instances, may_cancel = frame
    tests, left = s.program.tests, iter(instances)
    if may_cancel and s.events[event][CANCELLED]:
        return 1
    for instance in left:
        index, holder, card, _ = instance
        you = tests[index](s, event, holder, card)
        if you is not None and instance in s.live[hook]:
            if (replace if s.program.abilities[index].replaces else trigger)(s, event, you, instance) is WAIT:
                s.frames.append((_answer, hook, event, (*left,), may_cancel))
                return WAIT
            if may_cancel and s.events[event][CANCELLED]:
                return 1
    return 0
