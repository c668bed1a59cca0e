"""The games that were played with one deal, and when they show a stall.

Only sums, products and square roots are used, since those are the same on every machine.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from math import sqrt

from ...intervals import Estimate
from .games import HOLDER, Played

FAR_LONGER = 1.5  # times the usual length
_NOTICEABLY_LONGER = 1.2  # which is enough where the holder can hardly be eliminated
_HARDLY_EVER = 1 / 3  # of the usual share of games in which he is eliminated
_TOO_OFTEN_ENDLESS = 0.05  # of the games, beyond the usual share
_OFTEN = 0.5  # of the long games

# In standard errors. Hundreds of deals are looked at, so an accusation needs far more than a suspicion does.
_MARGIN_TO_ACCUSE = 3
_MARGIN_TO_CLEAR = 1.5
_MARGIN_OF_AN_INTERVAL = 2  # for about 95%


class Cause(StrEnum):
    """Why games count as stalled."""

    ENDLESS = "endless"
    IMMORTAL = "immortal"
    SURVIVOR = "survivor"
    LENGTH = "length"


@dataclass(frozen=True)
class Sample:
    """The figures of no games at all are 0."""

    games: Sequence[Played]

    @cached_property
    def turns(self) -> float:
        """Gives the mean length. A game that was cut off counts as far as it was played."""
        return sum(game.turns for game in self.games) / self._size

    @cached_property
    def variance(self) -> float:
        """Gives that of the lengths."""
        squares = sum(game.turns * game.turns for game in self.games)
        return max(squares / self._size - self.turns * self.turns, 0)

    @cached_property
    def cut_off(self) -> int:
        return sum(game.is_cut_off for game in self.games)

    @cached_property
    def eliminated(self) -> int:
        """Counts the games in which the holder's seat was eliminated."""
        return sum(HOLDER not in game.survivors for game in self.games)

    def share(self, games: int) -> float:
        return games / self._size

    def error_against(self, other: Sample) -> float:
        """Gives the standard error of the difference in length. A few games that agree are not taken as exact."""
        return sqrt(max(self.variance, other.variance) / self._size + other.variance / other._size)

    def is_clearly_longer_than(self, other: Sample, times: float = 1) -> bool:
        return self.turns - times * other.turns > _MARGIN_TO_ACCUSE * self.error_against(other)

    def error_of_share(self, games: int) -> float:
        """Gives its standard error. One game is added on each side, so that a share of 0 has one too."""
        share = (games + 1) / (self._size + 2)
        return sqrt(share * (1 - share) / self._size)

    @property
    def _size(self) -> int:
        return max(len(self.games), 1)


@dataclass(frozen=True)
class Comparison:
    """The games with what is being tried, and those without it."""

    tried: Sample
    usual: Sample
    has_holder: bool = True

    @property
    def ratio(self) -> float:
        return self.tried.turns / self.usual.turns if self.usual.turns else 0

    @property
    def interval(self) -> Estimate:
        """Gives the ratio with its uncertainty."""
        margin = _MARGIN_OF_AN_INTERVAL * self.tried.error_against(self.usual) / max(self.usual.turns, 1)
        return Estimate(self.ratio, max(self.ratio - margin, 0), self.ratio + margin, len(self.tried.games))

    def cause(self) -> Cause | None:
        """Gives what shows a stall. The figure must reach its threshold, and be beyond chance by a wide margin."""
        tried, usual = self.tried, self.usual
        error = tried.error_of_share(tried.cut_off) + usual.error_of_share(usual.cut_off)
        if self._excess_cut_off >= max(_TOO_OFTEN_ENDLESS, _MARGIN_TO_ACCUSE * error):
            return Cause.ENDLESS
        is_noticeable = self.ratio >= _NOTICEABLY_LONGER and tried.is_clearly_longer_than(usual)
        if is_noticeable and self._is_survivor(margin=0):
            return Cause.SURVIVOR
        if self.ratio >= FAR_LONGER and tried.is_clearly_longer_than(usual, _NOTICEABLY_LONGER):
            return Cause.LENGTH
        return None

    def is_beyond_doubt(self) -> bool:
        """Says whether more games could not clear it."""
        cause = self.cause()
        if cause is Cause.ENDLESS:  # such games vary so much in length that their mean settles slowly
            return True
        return cause is not None and self.tried.is_clearly_longer_than(self.usual, FAR_LONGER)

    def is_suspect(self) -> bool:
        """Says whether more games might yet show a stall."""
        if not (self.tried.games and self.usual.games):
            return False
        longest = self.tried.turns + _MARGIN_TO_CLEAR * self.tried.error_against(self.usual)
        if longest >= FAR_LONGER * self.usual.turns:
            return True
        if longest >= _NOTICEABLY_LONGER * self.usual.turns and self._is_survivor(_MARGIN_TO_CLEAR):
            return True
        return self._excess_cut_off >= _TOO_OFTEN_ENDLESS / 2

    def looks_stalled(self) -> bool:
        """Takes the figures as they stand, however few the games. It serves only to pick suspects."""
        is_far_longer = self.ratio >= FAR_LONGER
        return is_far_longer or (self.ratio >= _NOTICEABLY_LONGER and self._is_survivor(margin=0))

    def in_long_games(self) -> list[int]:
        """Gives the names that were often in play as a long game ended, the commonest first."""
        long_games = [game for game in self.tried.games if game.turns >= FAR_LONGER * self.usual.turns]
        times = Counter(name for game in long_games for name in sorted(game.in_play))
        return [name for name, count in times.most_common() if count > _OFTEN * len(long_games)]

    @property
    def _excess_cut_off(self) -> float:
        return self.tried.share(self.tried.cut_off) - self.usual.share(self.usual.cut_off)

    def _is_survivor(self, margin: float) -> bool:
        tried, usual = self.tried, self.usual
        least = tried.share(tried.eliminated) - margin * tried.error_of_share(tried.eliminated)
        return self.has_holder and usual.eliminated > 0 and least <= _HARDLY_EVER * usual.share(usual.eliminated)
