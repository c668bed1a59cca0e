"""`bang sweep`."""

from __future__ import annotations

import re
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from .support.study_command import StudyPlan, study_command
from .support.study_flags import Rank, StudyFlags

_NEGATIVE_VALUES = r"-\d[-\d.,]*"  # no flag starts with a digit


class NegativeNumbersCommand(TyperCommand):
    """Lets a command's arguments be negative numbers, such as `-1` or `-1..1`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # Whatever starts with a dash is taken for a flag, so a space goes before it.
        padded = [f" {each}" if re.fullmatch(_NEGATIVE_VALUES, each) else each for each in args]
        return super().parse_args(ctx, padded)


@study_command()
def sweep(
    flags: StudyFlags,
    setting: Annotated[str, typer.Argument(metavar="PATH", help="A path, or PATH=TEXT with {} where the value goes.")],
    values: Annotated[list[str] | None, typer.Argument(metavar="VALUE...", help="Or a range: 1..4, or -1..1.")] = None,
    target: Annotated[
        str | None,
        typer.Option(
            "--target", metavar="TARGET", help="Find the value that gives TEAM=20%, even, like=ID or average."
        ),
    ] = None,
    rank: Rank = None,
) -> StudyPlan:
    """Compare one setting over a range of values with the rules as they are, or find the value that balances it."""
    from ...lab import sweeps, targets

    unpadded = [value.strip() for value in values or ()]
    swept = sweeps.Swept.read(flags.arm(), setting, unpadded)
    arms = [swept.plain, *swept.arms]
    if target is None:
        return StudyPlan(arms, lambda study: sweeps.sweep(study, swept, rank))
    return StudyPlan(arms, lambda study: targets.search(study, swept, target, rank))
