"""Counts what everybody has seen each player do to each other. The beliefs about roles rest on it."""

from __future__ import annotations

from copy import copy
from typing import NamedTuple

from ...position import Chain, Position, entries
from .knowledge import Knowledge

# What is counted for a doer and a victim. Harm and help are in quarters of an attack.
AIMED_HARM, AREA_HARM, HELP, RECENT_HARM = range(PAIR_COUNTS := 4)
# What is counted for one player. UNANSWERED is the attacks on him since he last played a card.
PLAYS, UNANSWERED = range(SEAT_COUNTS := 2)

_MOST = 32  # no count goes higher
_LEAST_ATTACK = 3  # the harm from which a play counts as an attack


class Evidence(NamedTuple):
    """The counts at one moment. They are bytes, since a batch of those becomes an array at almost no cost."""

    by_pair: bytes  # [doer, victim, count]
    by_seat: bytes  # [seat, count]

    @classmethod
    def none(cls, seats: int) -> Evidence:
        return cls(bytes(seats * seats * PAIR_COUNTS), bytes(seats * SEAT_COUNTS))


class History:
    """It follows one game's journal, and starts again after an undo."""

    def __init__(self, known: Knowledge) -> None:
        self.plays = 0  # by all players
        self._harms = known.harms
        self._role_piles = {kind.pile for kind in known.engine.book.kinds if kind.section == "roles"}
        self._read_to = Chain()
        self._seats = 0
        self._by_pair = bytearray()
        self._by_seat = bytearray()

    def __copy__(self) -> History:
        other = object.__new__(History)
        vars(other).update(vars(self))
        other._by_pair = self._by_pair.copy()
        other._by_seat = self._by_seat.copy()
        return other

    def carried_into(self, rehearsal: Position) -> History:
        """Gives a copy that goes on in a position whose journal starts anew."""
        other = copy(self)
        other._read_to = rehearsal.journal
        return other

    def read(self, position: Position) -> Evidence:
        """Catches up with that position's journal."""
        journal = position.journal
        read, news = journal.split(self._read_to.length)
        if read is not self._read_to or not self._seats:
            self._seats = len(position.seats)
            self.plays = 0
            self._forget()
            news = journal.since()
        for entry in news:
            if type(entry) is entries.Played:
                self._note(entry)
            elif type(entry) is entries.Shuffled and entry.at.zone in self._role_piles:
                self._forget()  # the roles are dealt anew
        self._read_to = journal
        return Evidence(bytes(self._by_pair), bytes(self._by_seat))

    def _forget(self) -> None:
        self._by_pair, self._by_seat = map(bytearray, Evidence.none(self._seats))

    def _note(self, played: entries.Played) -> None:
        self.plays += 1
        doer = played.player
        if not doer:
            return
        own_counts = (doer - 1) * SEAT_COUNTS
        _add(self._by_seat, own_counts + PLAYS, 1)
        if played.ability.origin:
            self._by_seat[own_counts + UNANSWERED] = 0

        to_target, to_each = self._harms.get(played.ability.name, (0, 0))
        if played.target and to_target and played.target != doer:
            self._note_aimed(doer, played.target, to_target)
        elif played.targets and to_each and not played.target:
            for victim in set(played.targets) - {0, doer}:
                _add(self._by_pair, self._cell(doer, victim, AREA_HARM if to_each > 0 else HELP), abs(to_each))

    def _note_aimed(self, doer: int, victim: int, harm: int) -> None:
        if harm < 0:
            _add(self._by_pair, self._cell(doer, victim, HELP), -harm)
            return
        for other in range(1, self._seats + 1):
            self._by_pair[self._cell(doer, other, RECENT_HARM)] //= 2
        _add(self._by_pair, self._cell(doer, victim, RECENT_HARM), 2 * harm)
        _add(self._by_pair, self._cell(doer, victim, AIMED_HARM), harm)
        if harm >= _LEAST_ATTACK:
            _add(self._by_seat, (victim - 1) * SEAT_COUNTS + UNANSWERED, 1)

    def _cell(self, doer: int, victim: int, count: int) -> int:
        return ((doer - 1) * self._seats + victim - 1) * PAIR_COUNTS + count


def _add(counts: bytearray, at: int, amount: int) -> None:
    counts[at] = min(counts[at] + amount, _MOST)
