"""How much work a search may do. It is counted and never timed, so every machine finds the same."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ...position import Position, TrialAllowance

SECOND = 1_000_000  # the work that takes about a second of one core

_MOVE = 6  # the work for a move or a reading, besides its steps
_USUAL_STEPS = 5_000  # nearly every move takes fewer, and most of those are for listing its options, which is quick
_USUAL_STEPS_PER_WORK = 80
_FURTHER_STEPS_PER_WORK = 4
_REPORTS = 100  # how often the progress is told


class Effort:
    """A budget of work. The moves of a `metered` position are paid from it, and `spend` pays for all else."""

    def __init__(self, work: int, on_progress: Callable[[float], None] = lambda share: None) -> None:
        self.work = work
        self.spent = 0
        self._on_progress = on_progress
        self._next_report = 0
        self._allowance = _Meter(on_work=self.spend)

    @property
    def is_spent(self) -> bool:
        return self.spent >= self.work

    @property
    def left(self) -> int:
        return max(self.work - self.spent, 0)

    def spend(self, work: int) -> None:
        self.spent += work
        if self.spent >= self._next_report:
            self._next_report = self.spent + self.work // _REPORTS
            self._on_progress(min(self.spent / self.work, 1))

    def metered(self, position: Position) -> Position:
        """Gives a copy that pays for each `apply`, as all its copies do.

        After a move has run into a loop, later moves get fewer steps. So a `RuleError` there proves no fault.
        """
        return position.on_trial(self._allowance)


@dataclass(slots=True, kw_only=True)
class _Meter(TrialAllowance):
    on_work: Callable[[int], None]

    def note_move(self, steps_left: int, is_fault: bool) -> None:
        steps = self.steps - steps_left
        if steps > _USUAL_STEPS:
            TrialAllowance.note_move(self, steps_left, is_fault)
        self.on_work(work_of_move(steps))


def work_of_move(steps: int) -> int:
    work = _MOVE + steps // _USUAL_STEPS_PER_WORK
    if steps > _USUAL_STEPS:
        work += (steps - _USUAL_STEPS) // _FURTHER_STEPS_PER_WORK
    return work
