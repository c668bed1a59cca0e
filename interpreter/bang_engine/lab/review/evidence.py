"""The scenario file of a review, and the commands that show each finding."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...api.records import Json
from .findings import Finding


class Evidence(NamedTuple):
    """How the reader gets to see one finding. The frontend knows the paths, so it makes these."""

    scenario: Json | None  # whole, as it stands in the file
    commands: tuple[str, ...]


def label_of(number: int) -> str:
    """Gives the start of the name of that finding's scenario, which no other name contains."""
    return f"Finding {number}:"


def named_scenario(number: int, finding: Finding, packs: Sequence[str]) -> Json | None:
    if finding.scenario is None:
        return None
    name = f"{label_of(number)} {finding.kind} {' '.join(finding.ids)}".strip()
    return {"name": name, "with": list(packs), **{key: each for key, each in finding.scenario.items() if key != "name"}}
