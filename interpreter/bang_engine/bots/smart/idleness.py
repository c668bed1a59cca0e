"""Tells whether an option is idle: whether it does no more than cost the card that it uses."""

from __future__ import annotations

from typing import Any, NamedTuple

from ...position import Position
from .moves import Move, moves_of
from .reader import Reader
from .trials import IN_PLAY, LEAVES, LOST, OF_THE_PICKED, Effect, measure, measure_pass


class LastingState(NamedTuple):
    """What an option may leave behind for later, other than life and cards."""

    counters: list[Any]
    granted: list[list[int]]  # by seat, the cards whose abilities are lent to him

    @classmethod
    def of(cls, reader: Reader, position: Position) -> LastingState:
        counters = [
            position.counters_of_all(counter) if counter.per == "player" else position.counter(counter)
            for counter in reader.book.symbols.counters.values()
            if counter is not reader.life
        ]
        return cls(counters, [position.granted(player) for player in position.seats])


def is_idle(effect: Effect, me: int, move: Move) -> bool:
    """Says whether the effect shows nothing but the loss of the card used. It does not see `LastingState`."""
    own = effect.seats[me - 1]
    is_spent = effect.destinations[LEAVES] and (own[LOST] == 1 or own[IN_PLAY] == -1)
    changes = sum(abs(number) for seat in effect.seats for number in seat)
    if changes > (1 if is_spent else 0):
        return False
    if any(effect.destinations[LEAVES + 1 : OF_THE_PICKED]):  # somebody has the card used
        return False
    return not (move.picked and any(effect.destinations[OF_THE_PICKED:]))


def changes_anything(reader: Reader, position: Position, option: int) -> bool:
    """Tries that option, and says whether it does more than cost him the card."""
    assert position.question
    moves, _ = moves_of(reader, position, is_hurt=False)
    if_he_passes = measure_pass(reader, position)
    effect = measure(reader, position, option, moves[option], if_he_passes)
    if not is_idle(effect, position.question.player, moves[option]):
        return True
    otherwise = if_he_passes.end if if_he_passes else position
    return LastingState.of(reader, otherwise) != LastingState.of(reader, effect.end)
