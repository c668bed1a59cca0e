"""Lets an experiment see what some abilities do, and keep one of them from having its effect.

Only an engine that was made to watch an ability has these operations in its routines, so other games pay nothing.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from ..language.definitions import Action, Value
from ..lowering.requirements import Test
from ..packs.book import Ability
from .entries import Chain, Narrated
from .journal import cause_of, noted, play_behind
from .layout import ABILITY, ACTION_ID, ACTOR, CANCELLED, CARD, FIRST_PART, NAME, PARENT, PLAY, RESULT
from .metering import pay_for_copy
from .state import State
from .watcher import Run


class Outward(NamedTuple):
    """All that the players could notice of a game, apart from its counters."""

    asked: int
    options: list[Any]
    turn: int
    present: int
    seats: tuple[int, ...]
    winners: tuple[int, ...] | None
    zones: list[tuple[int, ...]]
    known: list[int]


def outward(s: State) -> Outward:
    """Gives that part of the state, without copying it."""
    asked, options = (s.question.player, s.question.options) if s.question else (0, [])
    return Outward(asked, options, s.turn, s.present, s.seats, s.winners, s.zones, s.known)


def tested(s: State, test: Test, outcome: Any, *sides: int) -> Any:
    """Tells whether a requirement held, and gives its outcome back."""
    if s.watcher:
        s.watcher.tested(test.requirement, test.number, bool(outcome), sides)
    return outcome


def modified(s: State, ability: Ability, after: Any, before: Any, player: int) -> Any:
    """Gives the value that a modifier leaves, which is the old one if the watcher holds it back."""
    if not s.watcher:
        return after
    assert isinstance(ability.about, Value)
    kind = ability.about.gives
    may_modify = s.watcher.may_modify(ability, player, s.turn, noted(s, kind, before), noted(s, kind, after))
    return after if may_modify else before


def may_forbid(s: State, ability: Ability, player: int) -> bool:
    """Says whether the watcher lets a ban that applies have its way."""
    return not s.watcher or s.watcher.may_forbid(ability, player, s.turn)


def will_pay(s: State, cause: int, own: int) -> None:
    """Tells the watcher that the cost of that use of an ability comes next."""
    if s.watcher:
        s.watcher.will_pay(_run(s, own))


def may_run(s: State, cause: int, own: int) -> bool:
    """Says whether the watcher lets that use of an ability have its effect."""
    return not s.watcher or s.watcher.may_run(_run(s, own))


def has_run(s: State, cause: int, own: int) -> None:
    """Tells the watcher that its effect has ended."""
    if s.watcher:
        s.watcher.has_run(_run(s, own))


def _run(s: State, own: int) -> Run:
    """Describes that use of an ability as things stand now."""
    pay_for_copy(s)
    record = s.events[own]
    ability = s.program.book.abilities[record[ABILITY]]
    answered = s.events[record[PARENT]]
    behind = s.events[_card_behind(s, record[PARENT])]
    action = s.program.actions.get(max(answered[ACTION_ID], PLAY)) if record[PARENT] else None
    fields = _fields(action, answered) if action else {}
    return Run(
        ability=ability,
        event=own,
        name=record[NAME],
        face=s.faces[record[CARD]] if record[CARD] else None,
        player=record[ACTOR],
        turn=s.turn,
        action=action,
        fields=fields,
        is_cancelled=bool(answered[CANCELLED]),
        occasion=_occasion(s, action, record[PARENT], fields) if action and s.journal else None,
        source=behind[NAME],
        journal=s.journal or Chain(),
        zones=s.zones[:],
        counters=s.counters[:],
        marks=s.marks.copy(),
        changes=s.changes,
        effects=frozenset(s.effects),
    )


def _card_behind(s: State, event: int) -> int:
    """Gives the use that an event comes from. A core rule only passes on what set it off, such as a fatal wound."""
    use = play_behind(s, event)
    while use and (ability := s.program.book.abilities[s.events[use][ABILITY]]).is_rule and ability.is_of_the_core:
        use = play_behind(s, s.events[use][PARENT])
    return use


def _occasion(s: State, action: Action, event: int, fields: dict[str, Any]) -> Narrated | None:
    if s.events[event][ACTION_ID] <= PLAY:  # the journal has an entry of its own for a play
        return None
    values = [noted(s, each.type, fields.get(each.name, 0)) for each in action.parameters]
    return Narrated(cause_of(s, event), action, "", (*values, noted(s, action.gives, fields["result"])))


def _fields(action: Action, event: tuple[Any, ...]) -> dict[str, Any]:
    names = [each.name for each in action.parameters]
    return dict(zip(names, event[FIRST_PART:], strict=False)) | {"result": event[RESULT]}
