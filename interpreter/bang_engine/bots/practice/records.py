"""What came of a practice, and whether it had more to learn."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..smart.model import Model
from .games import Result

# A change counts if it is so many standard errors large. Among several roles one may do so by chance, but that costs
# only time, whereas a practice that stops too soon gives wrong figures.
_ERRORS = 2.0
_LEAST_CHANGE_OF_LENGTH = 0.15  # of the turns that a game takes
_FEWEST_STAGES_TO_SETTLE = 4  # a move that the net shuns can take so long to show in the wins
_MOST_STAGES_COMPARED = 3  # at a time. One alone has too few games to show a slow drift


class Wins(NamedTuple):
    won: int = 0
    seats: int = 0

    @classmethod
    def among(cls, results: Iterable[bool]) -> Wins:
        listed = [*results]
        return cls(sum(listed), len(listed))

    @property
    def rate(self) -> float:
        return self.won / max(self.seats, 1)

    @property
    def variance(self) -> float:
        """Gives that of the rate. Two wins and two losses are added, so that it holds for few seats too."""
        rate = (self.won + 2) / (self.seats + 4)
        return rate * (1 - rate) / (self.seats + 4)


class Change(NamedTuple):
    """A difference between two rates of winning."""

    points: float  # as a fraction
    variance: float

    @classmethod
    def between(cls, before: Wins, after: Wins) -> Change:
        if not (before.seats and after.seats):
            return cls(0.0, 1.0)
        return cls(after.rate - before.rate, before.variance + after.variance)

    @property
    def in_errors(self) -> float:
        return self.points / math.sqrt(self.variance)


@dataclass(frozen=True)
class Stage:
    """The games of one stage. Some of their seats were played by the model as it was after half as many stages."""

    games: int
    turns: float  # in a game, on average
    learners: dict[str, Wins]  # by dealt role
    rivals: dict[str, Wins]

    @classmethod
    def of(cls, results: Sequence[Result]) -> Stage:
        seats = [seat for result in results for seat in result.seats]
        roles = sorted({seat.role for seat in seats})

        def wins(is_rival: bool) -> dict[str, Wins]:
            of_that_side = [seat for seat in seats if seat.is_rival == is_rival]
            return {role: Wins.among(seat.won for seat in of_that_side if seat.role == role) for role in roles}

        turns = sum(result.turns for result in results) / max(len(results), 1)
        return cls(len(results), turns, wins(is_rival=False), wins(is_rival=True))

    @classmethod
    def joined(cls, stages: Sequence[Stage]) -> Stage:
        games = sum(each.games for each in stages)
        turns = sum(each.turns * each.games for each in stages) / max(games, 1)
        learners = _added(each.learners for each in stages)
        rivals = _added(each.rivals for each in stages)
        return cls(games, turns, learners, rivals)

    @property
    def copies(self) -> dict[str, float]:
        """Gives how many seats have each role in a game, on average."""
        return {role: (wins.seats + self.rivals[role].seats) / self.games for role, wins in self.learners.items()}

    @property
    def _gains(self) -> dict[str, Change]:
        return {role: Change.between(self.rivals[role], self.learners[role]) for role in self.learners}

    @property
    def gain(self) -> Change:
        """Gives how much more often a seat won with the learning model than with the earlier one."""
        seats = sum(self.copies.values())
        shares = [(self.copies[role] / seats, gain) for role, gain in self._gains.items()]
        points = math.fsum(share * gain.points for share, gain in shares)
        return Change(points, math.fsum(share * share * gain.variance for share, gain in shares) or 1.0)

    @property
    def has_gained(self) -> bool:
        return any(each.in_errors > _ERRORS for each in (self.gain, *self._gains.values()))

    def has_moved_from(self, earlier: Stage) -> bool:
        """Says whether a role's rate of winning, or the length of a game, is clearly another than it was."""
        if abs(self.turns - earlier.turns) > _LEAST_CHANGE_OF_LENGTH * earlier.turns:
            return True
        for role in self.learners.keys() & earlier.learners.keys():
            change = Change.between(earlier.learners[role], self.learners[role])
            # Seats of one role often win together, so they count as one in each game.
            if abs(change.in_errors) > _ERRORS * math.sqrt(max(self.copies[role], 1)):
                return True
        return False


def _added(tallies: Iterable[dict[str, Wins]]) -> dict[str, Wins]:
    total: dict[str, Wins] = {}
    for by_role in tallies:
        for role, wins in by_role.items():
            so_far = total.get(role, Wins())
            total[role] = Wins(so_far.won + wins.won, so_far.seats + wins.seats)
    return total


@dataclass(frozen=True)
class Practice:
    model: Model
    stages: tuple[Stage, ...]

    @property
    def is_settled(self) -> bool:
        """Says whether its last few stages together showed no gain, and no change since as many stages before them."""
        if len(self.stages) < _FEWEST_STAGES_TO_SETTLE:
            return not self.stages  # with no stage, there was nothing to decide
        span = min(len(self.stages) // 2, _MOST_STAGES_COMPARED)
        earlier = Stage.joined(self.stages[-2 * span : -span])
        later = Stage.joined(self.stages[-span:])
        return not (later.has_gained or later.has_moved_from(earlier))
