"""What each option of several decisions would do, as arrays by option."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from ...position import Position, RuleError
from . import trials as c
from .drills import COVER, TRAITS
from .exact import Array, snap
from .findings import LOOKS
from .knowledge import Knowledge
from .moves import AIMED_AT, PASS, Move
from .seats import Seats, reaches

_Look = tuple[Position, c.Effect | None] | None  # a sample, and what follows in it if he passes


class Options:
    """Options that would do the same count as one. `members` has their indexes in the question."""

    def __init__(self, seats: Seats, seeds: Sequence[int]) -> None:
        known, reader = seats.known, seats.known.reader
        numbers, parties, tried = list[int](), list[list[int]](), dict[int, tuple[Array, Array]]()
        self.members, self.starts, self.trials = list[list[int]](), [0], [0] * len(seeds)
        for game, s in enumerate(seats.positions):
            moves, parts = reader.moves(s, seats.is_hurt[game])
            parties.append(parts)
            names, stoppers, merged, looks = s.names, seats.stoppers[game], dict[object, list[int]](), list[_Look]()
            for at, move in enumerate(moves):
                key, target, thing, card, holder = move
                row = None if target in stoppers and key and not key[2] else known.rows.get(key)
                sort = at if row is None else (row, target, names[thing], names[card])
                if sort in merged:
                    merged[sort].append(at)
                    continue
                merged[sort] = members = [at]
                if row is None:
                    wanted = known.looks.get(key) or LOOKS
                    looks += [_look(known, s, seeds[game], each) for each in range(len(looks), wanted)]
                    effects, fates, seen = _tried(known, looks[:wanted], at, move)
                    tried[len(self.members)], thing, row = (effects, fates), thing or seen, 0
                    self.trials[game] += wanted
                self.members.append(members)
                may_oust = card and (row in known.ousting or (not row and fates[c.OUSTS]))
                ousted = c.relative(reader, s, card, target or s.question.player) if may_oust and s.question else 0
                lasting = known.lasting_row(key)
                numbers += game, row, lasting, target - 1, move is PASS, holder, names[ousted]
                numbers += self._lies(known, s, card) if card else (0, -1)
                numbers += self._lies(known, s, thing) if thing else (0, -1)
            self.starts.append(len(self.members))

        table = np.array(numbers).reshape(len(self.members), -1).T
        self.game, rows, self.lasting, self.target, self.is_pass, self.holder, self._ousted = table[:7]
        self.cards, self._lying = table[7::2], table[8::2]  # for the card used and the card picked
        self.is_me = seats.is_me[self.game]
        self.is_target = (np.arange(self.is_me.shape[1]) == self.target[:, None]) * 1.0
        party = np.where(self.is_target > self.is_me, AIMED_AT, np.array(parties)[self.game])
        self.effects, self.fates = known.effects[rows[:, None], party], known.fates[rows]
        for at, (effects, fates) in tried.items():
            self.effects[at], self.fates[at] = effects, fates
        self._seats = seats

    @staticmethod
    def _lies(known: Knowledge, s: Position, card: int) -> tuple[int, int]:
        """Its name if he knows it, and the seat in front of which it lies; or -2 for his own hand."""
        assert s.question
        at, me = s.location(card), s.question.player
        where = (
            -2 if at.zone is known.reader.hand and at.owner == me else (at.zone in known.reader.fronts) * at.owner - 1
        )
        return s.names[card] if where != -1 or s.knows(me, card) else 0, where

    def on_seats(self) -> tuple[Array, Array]:
        """What each does to each seat, and how it changes the player's own hand."""
        seats, known, game = self._seats, self._seats.known, self.game
        two_left, life, alive = seats.two_left[game], seats.life[game], seats.alive[game]
        effects = self.effects * np.maximum(alive, self.is_me)[:, :, None]
        hit, twice, thrice, harm, heal = effects.transpose(2, 0, 1)[:5]
        heavy = thrice * (np.abs(harm) >= life * np.abs(thrice))
        fatal = np.where(life > 2, np.where(life > 3, heavy, thrice), np.where(life > 1, twice, hit))
        fatal = np.where(life > 0, fatal, -np.minimum(heal, 1))
        nearly = np.where(life == 2, hit, twice * (life == 3))
        effects[:, :, c.HEAL] = np.minimum(heal, seats.missing[game])
        effects[:, :, c.HIT_TWICE], effects[:, :, c.HIT_THRICE] = nearly, fatal
        self.fatal = fatal

        # For the card used, the card picked and the card ousted: how much of it each seat gains in play.
        receiver = np.where(self.target[:, None] < 0, self.is_me, self.is_target)
        leaves, to_hand, to_mine, to_his = self.fates[:, : c.OUSTS].reshape(-1, 2, c.FATES).T[:, :, :, None]
        lying = self._lying[:, :, None]
        moved = to_mine * self.is_me + to_his * self.is_target - leaves * (lying == np.arange(alive.shape[1]))
        moved = np.concatenate([moved, -self.fates[None, :, c.OUSTS, None] * receiver])
        cards = known.cards[two_left, np.concatenate([self.cards, self._ousted[None]])]
        front = moved.transpose(1, 2, 0) @ cards.swapaxes(0, 1)
        front[:, :, :TRAITS] += receiver[:, :, None] * known.lasting[self.lasting][:, None]
        hand = ((to_hand - leaves * (lying == -2)) * cards[:2]).sum(axis=0)

        me, every = seats.me[game], np.arange(len(game))
        before, gap = seats.front[game, :, : COVER + 1], seats.gaps[game, me]
        after, others = before + front[:, :, : COVER + 1], alive - alive * self.is_me
        mine, mine_after = before[every, me][:, None], after[every, me][:, None]
        hunts = (reaches(gap, mine_after, after) - reaches(gap, mine, before)) * others
        self.reach_change = hunts
        is_hunted = (reaches(gap, after, mine_after) - reaches(gap, before, mine)) * others
        return np.concatenate([np.clip(effects, -4, 4), front, hunts[:, :, None], is_hunted[:, :, None]], axis=2), hand


def _look(known: Knowledge, s: Position, seed: int, number: int) -> _Look:
    assert s.question
    with suppress(RuleError):
        sample = s.sample(s.question.player, seed + number)
        return sample, c.passing(known.reader, sample, number)
    return None


def _tried(known: Knowledge, looks: list[_Look], at: int, move: Move) -> tuple[Array, Array, int]:
    """Its mean effects and fates in those samples, and any known card that it gets him."""
    found = []
    for salt, (sample, passed) in enumerate(filter(None, looks)):
        with suppress(RuleError):
            found.append(c.measure(known.reader, sample, at, move, passed, salt))
    if not found:
        return np.zeros(c.CHANNELS), np.zeros(c.OUSTS + 1), 0
    effects, fates = (snap(np.array([each[part] for each in found]).sum(axis=0) / len(found), 64) for part in (0, 1))
    if seen := found[0].seen:
        fates[c.FATES + c.TO_MY_HAND] = 1
    return effects, fates, seen
