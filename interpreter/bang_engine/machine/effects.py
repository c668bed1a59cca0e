"""Temporary abilities. Each setting-up of one is an effect, whose negative key stands where a card would."""

from __future__ import annotations

from typing import Any

from ..language import limits
from ..packs.book import Temporary
from .errors import RuleError
from .instances import listen, stop_listening
from .journal import play_behind
from .layout import EVERYBODY, NAME, PARENT
from .metering import RECORD, spend, walk
from .settling import queue
from .state import Effect, State


def set_up(s: State, temporary: Temporary, cause: int, holder: int, card: int, *memory: Any) -> None:
    """One that lasts for a play ends from the queue, so it still holds for all that the play sets off."""
    own = play_behind(s, cause)
    key = add(s, Effect(temporary, holder, card, s.events[own][NAME], memory, own))
    if temporary.closer:
        answered = play_behind(s, s.events[own][PARENT])
        queue(s, answered or own, holder, (temporary.closer.index, holder, key, EVERYBODY))


def add(s: State, effect: Effect) -> int:
    """Makes its abilities live, and gives its key."""
    if len(s.effects) >= limits.GRANTS:
        raise RuleError(f"More than {limits.GRANTS} temporary abilities are in force at once.")
    spend(s, RECORD)
    s.changes += 1
    s.effects = s.effects | {(key := -s.changes): effect}  # no key comes twice, so a stale job finds nothing
    listen(s, s.program.temporaries[effect.temporary], key, effect.holder)
    return key


def end(s: State, cause: int, key: int) -> None:
    """Its abilities stop, and any jobs of theirs that wait are dropped."""
    if effect := s.effects.get(key):
        s.effects = {other: each for other, each in walk(s, s.effects).items() if other != key}
        s.changes += 1
        stop_listening(s, s.program.temporaries[effect.temporary], key, effect.holder)


def end_turn(s: State) -> None:
    """Ends those that do not outlast a turn."""
    spend(s, 2 * len(s.effects))
    for key in [key for key, each in s.effects.items() if each.temporary.lasts != "game"]:
        end(s, 0, key)
    s.effects = {key: each._replace(start=0) for key, each in s.effects.items()}


def shown_for(s: State, player: int) -> tuple[int, ...]:
    """The names behind his effects, without those of a hidden role, and without the passing ones of a play."""
    spend(s, 1 + len(s.effects) // 2)
    his = (each for each in s.effects.values() if each.holder == player and each.temporary.is_shown)
    roles = s.program.book.kinds
    return tuple([each.name for each in his if roles[each.name].section != "roles" or s.known[each.card] == EVERYBODY])
