"""`bang simulate`."""

from __future__ import annotations

from .support.study_command import StudyPlan, study_command
from .support.study_flags import StudyFlags


@study_command(without=["whole_games"])
def simulate(flags: StudyFlags) -> StudyPlan:
    """Play games between bots, and report who wins and how the games feel."""
    from ...lab import comparison

    arm = flags.arm()
    return StudyPlan([arm], lambda study: comparison.simulate(study, arm))
