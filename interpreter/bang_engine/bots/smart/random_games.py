"""Plays games at random, to find varied positions in which to probe cards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle
from random import Random
from typing import TypeVar

from ...position import Engine, Position, RuleError, TrialAllowance
from .reader import Reader
from .trials import default_choice

_Item = TypeVar("_Item")

_USUAL_PLAYERS = 5  # the games have the two table sizes that are nearest to this
_MOST_GAMES = 60
_MOST_DECISIONS = 600  # in one game
_STARTS_FOR_A_GAME = 3  # at least one game is played for so many starts
_STARTS_FOR_AN_ENDGAME = 4  # one start in so many has two players left
_CHANCE_OF_ANY_ANSWER = 0.3  # outside the play phase; otherwise he makes the default choice
_SALTS = 99


def any_of(items: Sequence[_Item], chance: Random) -> _Item:
    """Picks one by `Random.random`, the one method whose results Python keeps from version to version."""
    return items[int(chance.random() * len(items))]


def random_choice(reader: Reader, position: Position, chance: Random) -> int:
    """Gives any option in the play phase. Elsewhere it mostly gives the default one, so that players defend."""
    assert position.question
    if position.is_play_phase() or chance.random() < _CHANCE_OF_ANY_ANSWER:
        return any_of(range(len(position.question.options)), chance)
    return default_choice(reader, position, salt=any_of(range(_SALTS), chance))


def starting_positions(engine: Engine, reader: Reader, count: int, allowance: TrialAllowance) -> list[Position]:
    """Gives that many positions as a play phase begins, or none if no game gets so far.

    Every fourth has two players left, if that ever happens.
    """
    chance = Random(0)
    tables = engine.book.tables
    sizes = sorted(tables, key=lambda size: abs(size - _USUAL_PLAYERS))[:2]
    with_more, with_two = list[Position](), list[Position]()
    for game, size in zip(range(_MOST_GAMES), cycle(sizes)):
        if game > count // _STARTS_FOR_A_GAME and len(with_two) > count // _STARTS_FOR_AN_ENDGAME:
            break
        position = engine.new(size, tables[size], game, journal=False, asks_all=False).on_trial(allowance)
        with suppress(RuleError):  # the positions before the fault are still of use
            for start in _play_phases(reader, position, chance):
                pool = with_two if len(start.players()) == 2 else with_more
                pool.append(start)

    if not (with_more or with_two):
        return []
    pools = [with_more or with_two] * (_STARTS_FOR_AN_ENDGAME - 1) + [with_two or with_more]
    return [any_of(pool, chance) for _, pool in zip(range(count), cycle(pools))]


def _play_phases(reader: Reader, position: Position, chance: Random) -> Iterator[Position]:
    """Plays a new game, and gives a copy as each play phase begins."""
    position.start()
    last_turn = -1
    for _ in range(_MOST_DECISIONS):
        if not position.question:
            return
        if position.is_play_phase() and position.turns != last_turn and len(position.players()) > 1:
            last_turn = position.turns
            yield position.copy()
        position.apply(random_choice(reader, position, chance))
