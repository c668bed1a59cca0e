"""How many steps a move may take. `metering.py` says what the steps are spent on."""

from __future__ import annotations

from dataclasses import dataclass

STEPS = 1_000_000  # between two real choices. A step stands for at most about a microsecond
ALLOWANCES_OF_A_TURN = 5  # once it has spent so many, its choices bring no further steps
UNMETERED = 1 << 29  # what a state has between moves, so that reading or arranging it never runs out

_CUT = 10
_FEWEST_ON_TRIAL = STEPS // 100  # enough for nearly every move that has no loop
_SLOW_MOVE = STEPS // 20
_MOST_IN_SLOW_MOVES = 2 * STEPS


@dataclass(slots=True)
class Allowance:
    """The steps of each move, for a game and all its copies."""

    steps: int = STEPS

    def note_move(self, steps_left: int, is_fault: bool) -> None:
        """A real game's allowance never changes."""


@dataclass(slots=True)
class TrialAllowance(Allowance):
    """A bot may run into the same loop in hundreds of trials, so each time it gives up sooner."""

    loops: int = 0  # the trials that ran long and failed
    in_slow_moves: int = 0  # the steps of those that ran long and ended

    def note_move(self, steps_left: int, is_fault: bool) -> None:
        spent = self.steps - steps_left
        if is_fault and spent > self.steps // 2:
            self.loops += 1
            self.steps = max(self.steps // _CUT, _FEWEST_ON_TRIAL)
        elif spent > _SLOW_MOVE:
            self.in_slow_moves += spent
            if self.in_slow_moves > _MOST_IN_SLOW_MOVES:
                self.steps = min(self.steps, _SLOW_MOVE)


FULL = Allowance()
