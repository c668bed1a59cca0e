"""The scenario file of a review, and the commands that show each finding."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...api.commands import with_flags
from ...api.records import Json
from ...shell import command_line
from ...wording import ENGLISH
from ..watching import Watch
from .findings import Finding, GameToWatch


class Evidence(NamedTuple):
    """This is how the reader gets to see one finding."""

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


def scenarios_of(findings: Sequence[Finding], packs: Sequence[str]) -> list[Json]:
    """Gives the scenarios of the file. `packs` has the packs as that file must name them."""
    scenarios = [named_scenario(number, finding, packs) for number, finding in enumerate(findings, 1)]
    return [scenario for scenario in scenarios if scenario]


def evidence_of(findings: Sequence[Finding], packs: Sequence[str], file: str | None, lang: str) -> list[Evidence]:
    """Gives the evidence for each finding. Its commands name the packs and the file of scenarios as these do."""
    evidence = []
    for number, finding in enumerate(findings, 1):
        commands = []
        if finding.scenario and file:
            commands.append(command_line("bang", "test", "--trace", file, "-k", label_of(number)))
        if finding.game:
            commands.append(_watch_command(finding.game, packs, lang))
        if not finding.scenario and not finding.game:  # its code is then the evidence
            commands.append(command_line("bang", "cards", *finding.ids, *with_flags(packs)))
        evidence.append(Evidence(named_scenario(number, finding, packs), tuple(commands)))
    return evidence


def studio_command(packs: Sequence[str], file: str | None) -> str:
    """Gives the command that opens the file of scenarios in the studio. It is empty if there is no such file."""
    if not file:
        return ""
    reviewed, *others = packs
    return command_line("bang", "studio", reviewed, *with_flags(others), "--scenarios", file)


def _watch_command(game: GameToWatch, packs: Sequence[str], lang: str) -> str:
    command = Watch.of(game.bots, packs, game.edits, game.fix).command(game.players, game.seed)
    if lang == ENGLISH:
        return command
    return f"{command} {command_line('--lang', lang)}"
