"""Says when a game that no person attends has gone on for so long that it will not end."""

from __future__ import annotations

from .. import Bots, Decision


class Cutoff:
    def __init__(self) -> None:
        self._choices = 0
        self._forced_in_a_row = 0  # a game in which nobody has a choice any longer must end too

    @property
    def is_reached(self) -> bool:
        return max(self._choices, self._forced_in_a_row) >= Bots.LONGEST_GAME

    def count(self, decision: Decision) -> None:
        if len(decision.options) > 1:
            self._choices += 1
            self._forced_in_a_row = 0
        else:
            self._forced_in_a_row += 1
