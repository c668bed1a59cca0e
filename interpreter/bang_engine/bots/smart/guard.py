"""Tries the options that could end the game, so that the policy neither passes up a win nor walks into a loss."""

from __future__ import annotations

from bisect import bisect
from contextlib import suppress
from itertools import accumulate
from random import Random

import numpy as np

from ...position import Position, RuleError
from . import outlook as o
from .drills import FIRE
from .options import Options
from .seats import Seats
from .trials import HIT, LOST, rehearse

_FOR_A_WIN, _FOR_A_LOSS, _MOST_ADDED = 10, 8, 2


class Worlds:
    """Samples of one decision's game, whose hidden roles follow the player's beliefs. Each is made as needed."""

    def __init__(self, seats: Seats, game: int, seed: int) -> None:
        self.s, self._seats, self._seed, self._draw = seats.positions[game], seats, seed, Random(seed).random
        self._bounds, self._made = [*accumulate(seats.weights[game].tolist())], list[Position]()

    def __getitem__(self, at: int) -> Position:
        s, outlook = self.s, self._seats.outlook
        assert s.question
        while len(self._made) <= at:
            world = outlook.worlds[bisect(self._bounds, self._draw() * self._bounds[-1])].tolist()
            slots = zip(s.cards_of_all(self._seats.known.reader.role)[1:], world, strict=True)
            guesses = [(cards[0], outlook.kinds[place]) for cards, place in slots if cards]
            self._made.append(s.sample(s.question.player, self._seed + len(self._made), guesses))
        return self._made[at]


def at_stake(seats: Seats, options: Options) -> tuple[list[bool], list[bool]]:
    """For each option, whether it could win the game at once, and whether it could lose it."""
    known, game, games = seats.known, options.game, seats.games
    if known.ends_suddenly:
        return [True] * len(game), [True] * len(game)
    role = seats.role[games, seats.me]
    # An option can do more than it usually does if something adds to it.
    is_armed = np.array([bool(s.granted(s.question.player)) for s in seats.positions if s.question])[game, None]
    effects, life = options.effects, seats.life[game]
    may_do_more = is_armed | (not known.is_official)
    falls = (options.fatal != 0) | may_do_more & (effects[:, :, HIT] != 0) & (life <= 1 + _MOST_ADDED)
    falls &= seats.alive[game] > 0
    may_answer = (effects[:, :, LOST] > 0.2) & (seats.held[game] > 1)
    is_sure = ~may_answer | is_armed | (seats.front[games, seats.me, FIRE] != 0)[game, None]
    # A seat whose role he cannot see may have any that is not seen elsewhere.
    seen = seats.seen()
    unplaced = seen.sum(axis=1) < np.bincount(seats.outlook.worlds[0])
    possible = np.where(seats.is_seen[:, :, None] > 0, seen, unplaced[:, None, :])
    ends = possible @ seats.relations[games, role][:, :, o.WINS : o.ALLIED] * (1 - seats.is_me)[:, :, None]
    ends[games, seats.me, 1] = seats.prospects[games, role, o.CHANCE_IF_HE_FALLS] == 0
    found = (falls[:, :, None] & (ends[game] > 0)).any(axis=1) | (falls.sum(axis=1) > 1)[:, None]
    found[:, 0] &= (falls & is_sure & (options.fatal >= 0)).any(axis=1)
    # What an answer would prevent, passing lets happen.
    is_answer = np.maximum.reduceat(found[:, 1], options.starts[:-1]) & (seats.is_play_phase == 0)
    return found[:, 0].tolist(), (found[:, 1] | is_answer[game]).tolist()


class Guard:
    """For one decision."""

    def __init__(self, seats: Seats, game: int, seed: int) -> None:
        self._reader, self._worlds, self.trials = seats.known.reader, Worlds(seats, game, seed), 0
        self._me, role = int(seats.me[game]) + 1, seats.role[game, seats.me[game]]
        self._must_live = seats.alive[game, self._me - 1] and not seats.prospects[game, role, o.CHANCE_IF_HE_FALLS]

    def _result(self, at: int, sample: int) -> int:
        """1 for a win, -1 for a loss, and 0 while the game goes on."""
        self.trials += 1
        with suppress(RuleError):
            after = rehearse(self._reader, self._worlds[sample], at, sample)[0]
            if after.winners is not None:
                return 1 if self._me in after.winners else -1
            if self._must_live and self._me not in after.players() and self._me in after.value("fallen"):
                return -1
        return 0

    def wins(self, at: int) -> bool:
        return all(self._result(at, sample) > 0 for sample in range(_FOR_A_WIN))

    def risk(self, at: int) -> int:
        """In how many samples it loses, if that is half of them or more and it wins in none."""
        results = list[int]()
        for sample in range(_FOR_A_LOSS):
            results.append(self._result(at, sample))
            if results[-1] > 0 or results.count(0) > min(_FOR_A_LOSS // 2, results.count(-1) + 2):
                return 0
        return results.count(-1)
