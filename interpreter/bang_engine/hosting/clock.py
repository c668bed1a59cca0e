"""Measures how long a table has waited for its players."""

from __future__ import annotations

import time
from collections import defaultdict
from typing import NamedTuple

from .seating import Seating


class Wait(NamedTuple):
    """The clock starts anew when any of this changes. Leaving a seat and taking it back changes none of it."""

    player: str
    moves: int  # without a play that is being paid for, which a new start would give away
    token: str | None
    is_awaited: bool


class Clock:
    def __init__(self) -> None:
        self.wait: Wait | None = None
        self.has_run_out = False  # whether a bot has begun to answer for him
        self._since = 0.0
        self._overdue = defaultdict[str, float](float)  # by player, the seconds of his time-outs since his last move

    @property
    def seconds(self) -> float:
        """The present wait has lasted this long."""
        return time.monotonic() - self._since

    def seconds_left(self, seating: Seating) -> float | None:
        """Gives what is left on the timer, if that runs. It does not run for one who has never been at this table."""
        if not (seating.timer and self.wait):
            return None
        seat = seating.seats[self.wait.player]
        if seat.bot or seat.is_awaited or not (seat.token or seat.invitation):
            return None
        return max(0.0, seating.timer - self.seconds)

    def follow(self, wait: Wait | None) -> None:
        if wait == self.wait:
            return
        if self.wait and self.has_run_out:
            self._overdue[self.wait.player] += self.seconds
        self.wait = wait
        self.restart()

    def restart(self) -> None:
        self._since = time.monotonic()
        self.has_run_out = False

    def silence_of(self, player: str) -> float:
        """Gives the seconds for which he has kept the table waiting since he last made a move himself."""
        if self.wait and self.wait.player == player:
            return self._overdue[player] + self.seconds
        return self._overdue[player]

    def forgive(self, player: str) -> None:
        """Forgets his earlier time-outs."""
        self._overdue.pop(player, None)
