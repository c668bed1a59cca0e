"""`bang rate`."""

from __future__ import annotations

from typing import Annotated

import typer

from .support.study_command import StudyPlan, study_command
from .support.study_flags import StudyFlags


@study_command(without=["count"])
def rate(
    flags: StudyFlags,
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ID|PACK]...", help="By default your own cards and characters, or else all."),
    ] = None,
) -> StudyPlan:
    """Measure how much a card or a character adds to its player's chance of winning."""
    from ...lab import ladder

    arm, ids = ladder.subjects_of(flags.arm(), names or ())
    return StudyPlan([arm], lambda study: ladder.rate(study, arm, ids))
