"""Tries the options that could end the game, so that the policy neither passes up a win nor walks into a loss."""

from __future__ import annotations

from bisect import bisect
from contextlib import suppress
from enum import Enum
from itertools import accumulate
from random import Random
from typing import NamedTuple

import numpy as np

from ...position import Position, RuleError
from . import outlook as o
from . import ragged
from .batch import Batch
from .casts import role_cards
from .drills import FIRE
from .exact import Array
from .seats import Seats
from .trials import HIT, LOST, rehearse

_SAMPLES_FOR_A_WIN = 10
_SAMPLES_FOR_A_LOSS = 8
_MOST_ADDED_HARM = 2  # that an ability is taken to add to an option's usual harm
_LEAST_LOSS_OF_AN_ANSWER = 0.2  # an attack that costs its victim so many cards, on average, is one that he can answer


class Worlds:
    """Samples of one decision's game, whose hidden roles follow the player's beliefs. Each is made as needed."""

    def __init__(self, batch: Batch, game: int, seed: int) -> None:
        self._known = batch.seats.known
        self._outlook = batch.seats.outlooks[game]
        self._position = batch.seats.requests[game].on_trial
        self._seed = seed
        self._draw = Random(seed).random
        self._bounds = [*accumulate(batch.beliefs.worlds(game).tolist())]
        self._made: list[Position] = []

    def __getitem__(self, number: int) -> Position:
        position, outlook = self._position, self._outlook
        assert position.question
        while len(self._made) <= number:
            world = outlook.seatings.worlds[bisect(self._bounds, self._draw() * self._bounds[-1])].tolist()
            cards = role_cards(self._known, position)
            guesses = [(card, outlook.kinds[role]) for card, role in zip(cards, world, strict=True) if card]
            self._made.append(position.sample(position.question.player, self._seed + len(self._made), guesses))
        return self._made[number]


class Stakes(NamedTuple):
    """Says of each option whether it could end the game at once. Only these are worth a trial."""

    may_win: list[bool]
    may_lose: list[bool]


def at_stake(batch: Batch) -> Stakes:
    seats, options, forecast = batch.seats, batch.options, batch.forecast
    game = options.game
    if seats.known.ends_suddenly:
        return Stakes([True] * len(game), [True] * len(game))

    # An option can do more than it usually does if something adds to it. All that follows is by option and seat.
    granted = [bool(each.granted(me + 1)) for each, me in zip(seats.positions, seats.me.tolist(), strict=True)]
    is_armed = np.array(granted)[game, None]
    may_do_more = is_armed | (not seats.known.is_official)
    is_hit_when_low = (options.effects[:, :, HIT] != 0) & (seats.life[game] <= 1 + _MOST_ADDED_HARM)
    may_fall = ((forecast.fatal != 0) | may_do_more & is_hit_when_low) & (seats.alive[game] > 0)
    if not may_fall.any():
        return Stakes([False] * len(game), [False] * len(game))
    may_answer = (options.effects[:, :, LOST] > _LEAST_LOSS_OF_AN_ANSWER) & (seats.hand_size[game] > 1)
    hits_harder = (seats.in_play[seats.games, seats.me, FIRE] != 0)[game, None]
    may_surely_fall = may_fall & (~may_answer | is_armed | hits_harder) & (forecast.fatal >= 0)

    wins_if_he_falls, loses_if_he_falls = _decisive_seats(seats)
    several_may_fall = may_fall.sum(axis=1) > 1
    may_win = ((may_fall & wins_if_he_falls[game]).any(axis=1) | several_may_fall) & may_surely_fall.any(axis=1)
    may_lose = (may_fall & loses_if_he_falls[game]).any(axis=1) | several_may_fall
    # What an answer would prevent, any other option lets happen.
    is_threatened = ragged.greatest(may_lose, options.counts) & (seats.is_play_phase == 0)
    return Stakes(may_win.tolist(), (may_lose | is_threatened[game]).tolist())


def _decisive_seats(seats: Seats) -> tuple[Array, Array]:
    """Says, by game and seat, whether his fall could win the game for the player, and whether it could lose it."""
    seen = seats.seen_roles
    is_unplaced = seen.sum(axis=1) < seats.copies  # [game, role]
    may_have = np.where(seats.is_role_seen[:, :, None] > 0, seen, is_unplaced[:, None, :])
    relations = may_have @ seats.relations[seats.games, seats.my_role] * (1 - seats.is_me)[:, :, None]
    loses = relations[:, :, o.LOSES] > 0
    loses[seats.games, seats.me] = seats.prospects[seats.games, seats.my_role, o.CHANCE_IF_HE_FALLS] == 0
    return relations[:, :, o.WINS] > 0, loses


class _Result(Enum):
    WON = "won"
    LOST = "lost"
    OPEN = "open"


class Guard:
    """It tries the options of one decision. Each is given by its index in the question."""

    def __init__(self, batch: Batch, game: int) -> None:
        seats = batch.seats
        self.trials = 0
        self._reader = seats.known.reader
        self._worlds = Worlds(batch, game, seats.requests[game].seed)
        self._me = int(seats.me[game]) + 1
        can_win_as_fallen = seats.prospects[game, seats.my_role[game], o.CHANCE_IF_HE_FALLS] > 0
        self._must_live = seats.alive[game, self._me - 1] and not can_win_as_fallen

    def wins(self, index: int) -> bool:
        """Says whether it wins in every sample."""
        return all(self._result(index, sample) is _Result.WON for sample in range(_SAMPLES_FOR_A_WIN))

    def risk(self, index: int) -> int:
        """Says in how many samples it loses, if that is half of them or more and it wins in none. Otherwise it is 0."""
        losses = 0
        for sample in range(_SAMPLES_FOR_A_LOSS):
            result = self._result(index, sample)
            losses += result is _Result.LOST
            spared = sample + 1 - losses
            is_clearly_safe = spared > min(_SAMPLES_FOR_A_LOSS // 2, losses + 2)
            if result is _Result.WON or is_clearly_safe:
                return 0
        return losses

    def _result(self, index: int, sample: int) -> _Result:
        self.trials += 1
        with suppress(RuleError):
            after = rehearse(self._reader, self._worlds[sample], index, sample).end
            if after.winners is not None:
                return _Result.WON if self._me in after.winners else _Result.LOST
            if self._must_live and self._me not in after.players() and self._me in after.value("fallen"):
                return _Result.LOST
        return _Result.OPEN
