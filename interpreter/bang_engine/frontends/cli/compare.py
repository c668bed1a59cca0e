"""`bang compare`."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Annotated

import typer

from .support.flags import edits_from
from .support.packs import must_exist
from .support.study_command import StudyPlan, study_command
from .support.study_flags import Rank, StudyFlags


@study_command()
def compare(
    flags: StudyFlags,
    variants: Annotated[list[str] | None, typer.Argument(metavar="[VARIANT]...", help="Packs, or PATH=VALUE.")] = None,
    rank: Rank = None,
) -> StudyPlan:
    """Play the same deals with and without each variant. --set, --add and --remove together are one more variant."""
    from ...lab import comparison
    from ...lab.study import Arm

    packs_and_changes = [_pack_or_change(each) for each in variants or ()]
    must_exist([each for each in packs_and_changes if isinstance(each, str)])
    edited = flags.arm()
    arms = comparison.arms_of(edited, packs_and_changes)
    plain = Arm(edited.packs)
    return StudyPlan([plain, *arms], lambda study: comparison.compare(study, plain, arms, rank))


def _pack_or_change(variant: str) -> str | Mapping[str, object]:
    """Reads `PATH=VALUE` as a change, unless a file has that name."""
    if "=" in variant and not os.path.exists(variant):
        return edits_from(settings=[variant], adds=None, removes=None).change
    return variant
