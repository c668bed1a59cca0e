"""Says when bots have played on by themselves for so long that the game will not end."""

from __future__ import annotations

from ... import Bots, Decision


class Cutoff:
    def __init__(self) -> None:
        self._choices = 0
        self._forced_in_a_row = 0  # a game in which nobody has a choice any longer must end too

    def is_reached_at(self, decision: Decision) -> bool:
        """Counts that decision."""
        if len(decision.options) > 1:
            self._choices += 1
            self._forced_in_a_row = 0
        else:
            self._forced_in_a_row += 1
        return max(self._choices, self._forced_in_a_row) > Bots.LONGEST_GAME
