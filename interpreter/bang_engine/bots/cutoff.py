"""The one limit on a game's length, for the lab, the terminal, the learning environments, the server and the studio."""

from __future__ import annotations

from typing import ClassVar

from ..api.records import Decision


class Cutoff:
    """It counts the moves of a game that no person attends, and says when that game has gone on too long.

    A *choice* is a decision with two options or more. A *forced move* has only one, such as the end of a turn with an
    empty hand. A forced pass is counted apart. Only some games ask a player who can only pass, and this way they all
    stop at the same decision.

    Where people play, a new count begins at each move that a person makes, so no game of theirs is too long.
    """

    MOST_CHOICES: ClassVar[int] = 5_000  # a usual game has a few hundred
    # A game in which nobody has a choice must end too. There are more of these, so that they seldom run out first.
    MOST_FORCED_MOVES: ClassVar[int] = 20_000
    # Only a faulty card makes so many. Without this, a server would store millions of them.
    MOST_FORCED_PASSES: ClassVar[int] = 50_000

    def __init__(self) -> None:
        self.choices = 0
        self.forced_moves = 0
        self.forced_passes = 0

    def stops(self, decision: Decision) -> bool:
        """Says whether the game is cut off at this decision."""
        if self.forced_passes >= self.MOST_FORCED_PASSES:
            return True
        return self.is_reached and not _is_forced_pass(decision)

    def count(self, decision: Decision) -> None:
        """Counts a decision that has been answered."""
        if _is_forced_pass(decision):
            self.forced_passes += 1
        else:
            self.count_question(len(decision.options))

    @property
    def length(self) -> int:
        """Gives the number of decisions to report for a game that was cut off: the count that ran out."""
        if self.forced_passes >= self.MOST_FORCED_PASSES:
            return self.forced_passes
        if self.forced_moves >= self.MOST_FORCED_MOVES:
            return self.forced_moves
        return self.choices

    # The lab plays on positions that ask nobody who could only pass, so it needs only these two.

    @property
    def is_reached(self) -> bool:
        return (
            self.choices >= self.MOST_CHOICES
            or self.forced_moves >= self.MOST_FORCED_MOVES
            or self.forced_passes >= self.MOST_FORCED_PASSES
        )

    def count_question(self, options: int) -> None:
        """Counts one with that many options, which is no forced pass."""
        if options > 1:
            self.choices += 1
        else:
            self.forced_moves += 1


def _is_forced_pass(decision: Decision) -> bool:
    return len(decision.options) == 1 and decision.options[0].verb == "pass"
