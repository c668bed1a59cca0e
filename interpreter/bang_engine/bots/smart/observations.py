"""Adds up the probes of a card's options, and judges for which of them the means can be trusted."""

from __future__ import annotations

from collections import defaultdict
from operator import add

from .findings import UNIT, USUAL_SAMPLES, Row, RowKey
from .moves import ANY_SUFFIX, PARTIES, Key
from .trials import CHANNELS, DESTINATIONS, HEAL

_COLUMNS = DESTINATIONS + PARTIES * CHANNELS  # as in `Row.means`
_FEWEST_PROBES = 4  # from which to take a mean

# An option is erratic if the position decides whether it works. It must then have been idle both times ...
_FEWEST_IDLE = 3  # in this many positions,
_WORKING_FOR_AN_IDLE = 2  # and in more than one for this many in which it worked both times;
_CLEAR_FOR_A_MIXED = 3  # and both of those results must be more than this many times as common as a mixed one.

# An option's situations are pooled ...
_WORKING_FOR_AN_IDLE_IN_A_POOL = 8  # if it worked in this many positions for each in which it was idle,
_CLEAR_FOR_A_MIXED_BY_LUCK = 2  # or if the rarer clear result is at most this many times as common as a mixed one.


class Observations:
    """The probes of the options with one key. A probe tries an option twice, with the hidden cards dealt otherwise."""

    def __init__(self) -> None:
        self._sums = [0] * _COLUMNS
        self._counts = [0] * _COLUMNS
        # The probes in which it did something both times, once, and neither time.
        self._working = 0
        self._mixed = 0
        self._idle = 0
        self.depends_on_a_card = False  # on which card it shows him, or gets him from the table
        self.depends_on_chance = False  # the two trials of some probe differed

    @property
    def probes(self) -> int:
        return self._working + self._mixed + self._idle

    @property
    def has_worked(self) -> bool:
        return self._working + self._mixed > 0

    def add_probe(self, idle_trials: int) -> None:
        if idle_trials == 0:
            self._working += 1
        elif idle_trials == 1:
            self._mixed += 1
        else:
            self._idle += 1

    def add_destinations(self, destinations: list[int]) -> None:
        for column, number in enumerate(destinations):
            self._sums[column] += number
            self._counts[column] += 1

    def add_player(self, party: int, channels: list[int], is_hurt: bool) -> None:
        """Adds what one trial did to one player. One who has his full life tells nothing about healing."""
        start = DESTINATIONS + party * CHANNELS
        for channel, number in enumerate(channels):
            if is_hurt or channel != HEAL:
                self._sums[start + channel] += number
                self._counts[start + channel] += 1

    def add_all_of(self, other: Observations) -> None:
        self._sums = [*map(add, self._sums, other._sums)]
        self._counts = [*map(add, self._counts, other._counts)]
        self._working += other._working
        self._mixed += other._mixed
        self._idle += other._idle
        self.depends_on_a_card |= other.depends_on_a_card
        self.depends_on_chance |= other.depends_on_chance

    def works_alike_everywhere(self) -> bool:
        """Says whether it nearly always does something, or fails only by luck."""
        if _WORKING_FOR_AN_IDLE_IN_A_POOL * self._idle <= self._working:
            return True
        return 0 < min(self._working, self._idle) <= _CLEAR_FOR_A_MIXED_BY_LUCK * self._mixed

    def row(self, works_somewhere: bool) -> Row:
        """Gives the means. `works_somewhere` says whether the ability or pick ever worked, under any key."""
        means = [round(UNIT * total / (count or 1)) for total, count in zip(self._sums, self._counts, strict=True)]
        if self.probes < _FEWEST_PROBES:
            return Row(USUAL_SAMPLES, means)
        if works_somewhere and not self._is_erratic() and not self.depends_on_a_card:
            return Row(0, means)
        return Row(USUAL_SAMPLES if self.depends_on_chance else 1, means)

    def _is_erratic(self) -> bool:
        is_often_idle = self._idle >= _FEWEST_IDLE and _WORKING_FOR_AN_IDLE * self._idle > self._working
        is_seldom_luck = _CLEAR_FOR_A_MIXED * self._mixed < min(self._working, self._idle)
        return is_often_idle and is_seldom_luck


def rows_from(observations: dict[Key, Observations]) -> dict[RowKey, Row]:
    """Gives one card's rows.

    An option that works alike everywhere gets one row, whether or not the player is hurt or only two are left.
    """
    pools = defaultdict[RowKey, Observations](Observations)
    for key, observed in observations.items():
        pools[_pooled(key)].add_all_of(observed)
    working = {key.what for key, pool in pools.items() if pool.has_worked}

    rows = {}
    for key in sorted(observations):
        pool = pools[_pooled(key)]
        if pool.works_alike_everywhere():
            rows[_pooled(key)] = pool.row(key.what in working)
        else:
            rows[RowKey(key.what, key.on_self, key.situation)] = observations[key].row(key.what in working)
    return rows


def _pooled(key: Key) -> RowKey:
    return RowKey(key.what, key.on_self, key.base_situation + ANY_SUFFIX)
