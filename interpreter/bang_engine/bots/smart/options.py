"""Lists the options of several decisions as arrays by option, each with what it usually does."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from ...position import Position, RuleError
from . import ragged, trials
from .exact import Array, snap
from .findings import UNIT, USUAL_SAMPLES
from .knowledge import Knowledge
from .moves import AIMED_AT, PASS, Key, Move, moves_of
from .seats import Request, Seats

# Where a card lies, unless that is in front of a seat.
ELSEWHERE, IN_MY_HAND = -1, -2
USED, PICKED = range(2)  # the two cards that an option may have


class _Listed(NamedTuple):
    """One option. The same record holds a batch, with an array by option in each field. A card is given by its name."""

    row: Any  # in the findings; 0 for a pass, and for an option that was tried
    lasting_row: Any
    target: Any  # a seat, or -1
    is_pass: Any
    holder: Any  # the card or rule whose ability it is
    ousted: Any  # the card in play whose place the used one takes
    used: Any
    used_lies: Any
    picked: Any
    picked_lies: Any


_PASSING = _Listed(0, 0, -1, True, 0, 0, 0, ELSEWHERE, 0, ELSEWHERE)
_NO_CARD = 0, ELSEWHERE


class _Tried(NamedTuple):
    """The means of an option over some samples."""

    effects: Array  # [seat, channel]
    destinations: Array
    seen: int  # a card that lies face up, and that it gets him


class Options:
    """Options that would do the same count as one. Each decision's options follow each other, and its pass is last."""

    def __init__(self, seats: Seats) -> None:
        self._known = seats.known
        self.members: list[list[int]] = []  # the indexes that each stands for in its question
        self.keys: list[Key | None] = []
        self.trials: list[int] = []  # by game: how many times it tried an option in a sample
        self._listed: list[_Listed] = []
        self._tried: dict[int, _Tried] = {}

        parties, counts = list[list[int]](), list[int]()
        for request, is_hurt, stoppers in zip(seats.requests, seats.is_hurt, _stoppers(seats), strict=True):
            moves, usual_parties = moves_of(self._known.reader, request.position, is_hurt)
            parties.append(usual_parties)
            counts.append(self._list(request, moves, stoppers))

        listed = _Listed(*np.array([*zip(*self._listed, strict=True)]))
        self.counts = np.array(counts)  # [game]
        self.starts: list[int] = ragged.starts(self.counts).tolist()
        self.all = np.arange(len(self.members))
        self.game = ragged.spread(seats.games, self.counts)
        self.me: Array = seats.me[self.game]
        self.lasting_row: Array = listed.lasting_row
        self.target: Array = listed.target
        self.is_pass: Array = listed.is_pass
        self.holder: Array = listed.holder
        self.ousted: Array = listed.ousted
        self.cards = np.array([listed.used, listed.picked])  # [card, option]
        self.cards_lie = np.array([listed.used_lies, listed.picked_lies])
        self.is_me: Array = seats.is_me[self.game]  # [option, seat]
        self.is_target: Array = (np.arange(seats.size) == self.target[:, None]) * 1.0

        party = np.where(self.is_target > self.is_me, AIMED_AT, np.array(parties)[self.game])
        self.effects: Array = self._known.effects[listed.row[:, None], party]  # [option, seat, channel]
        self.destinations: Array = self._known.destinations[listed.row]  # [option, destination]
        for option, tried in self._tried.items():
            self.effects[option] = tried.effects
            self.destinations[option] = tried.destinations

    def of(self, game: int) -> range:
        """Gives the rows of that game's options."""
        return range(self.starts[game], self.starts[game] + self.counts[game])

    def _list(self, request: Request, moves: list[Move], stoppers: set[int]) -> int:
        """Adds one decision's options, and says how many there are."""
        names, rows = request.position.names, self._known.rows
        samples = _Samples(self._known, request)
        members_by_sort: dict[object, list[int]] = {}
        for index, move in enumerate(moves):
            key, target, picked, used, _ = move
            may_be_stopped = target in stoppers and key and not key.on_self
            row = None if may_be_stopped else rows.get(key)
            sort = index if row is None else (row, target, names[picked], names[used])
            if sort in members_by_sort:
                members_by_sort[sort].append(index)
                continue
            members_by_sort[sort] = [index]
            tried = None
            if row is None:
                tried = self._tried[len(self._listed)] = samples.try_out(index, move)
            self._listed.append(self._describe(request.position, move, row or 0, tried))
            self.keys.append(key)
        self.members += members_by_sort.values()
        self.trials.append(samples.trials)
        return len(members_by_sort)

    def _describe(self, position: Position, move: Move, row: int, tried: _Tried | None) -> _Listed:
        if move is PASS:
            return _PASSING
        assert position.question
        known = self._known
        key, target, picked, used, holder = move
        may_oust = row in known.ousting
        if tried:
            picked = picked or tried.seen
            may_oust = tried.destinations[trials.OUSTS] != 0
        ousted = 0
        if used and may_oust:
            ousted = trials.same_type_in_play(known.reader, position, used, target or position.question.player)
        used_card = self._name_and_place(position, used) if used else _NO_CARD
        picked_card = self._name_and_place(position, picked) if picked else _NO_CARD
        return _Listed(
            row,
            known.lasting_row(key),
            target - 1,
            False,
            holder,
            position.names[ousted],
            *used_card,
            *picked_card,
        )

    def _name_and_place(self, position: Position, card: int) -> tuple[int, int]:
        """Gives the card's name if he knows it, and where it lies."""
        assert position.question
        reader, me = self._known.reader, position.question.player
        location, name = position.location(card), position.names[card]
        if location.zone is reader.hand and location.owner == me:
            return name, IN_MY_HAND
        if location.zone in reader.fronts:
            return name, location.owner - 1
        return name if position.knows(me, card) else 0, ELSEWHERE


def _stoppers(seats: Seats) -> list[set[int]]:
    """Gives, for each game, the players who have a card by which a play on them may come to nothing."""
    found = [set[int]() for _ in seats.positions]
    if not seats.known.stoppers:
        return found
    has_one = seats.names_in_play[:, :, sorted(seats.known.stoppers)].any(axis=2)
    for game, seat in np.argwhere(has_one).tolist():
        found[game].add(seat + 1)
    return found


class _Sample(NamedTuple):
    position: Position
    if_he_passes: trials.Effect | None


class _Samples:
    """Samples of one decision's game, in which to try the options that have no usual effect."""

    def __init__(self, known: Knowledge, request: Request) -> None:
        self.trials = 0
        self._known = known
        self._request = request
        self._made: list[_Sample | None] = []  # one that met a faulty card is None

    def try_out(self, index: int, move: Move) -> _Tried:
        wanted = self._known.samples_needed.get(move.key) or USUAL_SAMPLES
        self.trials += wanted
        while len(self._made) < wanted:
            self._made.append(self._sample(len(self._made)))
        found = []
        for salt, sample in enumerate(filter(None, self._made[:wanted])):
            with suppress(RuleError):
                found.append(
                    trials.measure(self._known.reader, sample.position, index, move, sample.if_he_passes, salt)
                )
        if not found:
            return _Tried(np.zeros(trials.CHANNELS), np.zeros(trials.DESTINATIONS), 0)

        effects = snap(np.array([each.seats for each in found]).sum(axis=0) / len(found), UNIT)
        destinations = snap(np.array([each.destinations for each in found]).sum(axis=0) / len(found), UNIT)
        if found[0].seen:
            destinations[trials.OF_THE_PICKED + trials.TO_MY_HAND] = 1
        return _Tried(effects, destinations, found[0].seen)

    def _sample(self, number: int) -> _Sample | None:
        position = self._request.on_trial
        assert position.question
        with suppress(RuleError):
            sample = position.sample(position.question.player, self._request.seed + number)
            return _Sample(sample, trials.measure_pass(self._known.reader, sample, number))
        return None
