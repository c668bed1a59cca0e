"""`bang check`."""

from __future__ import annotations

import typer

from ...authoring.workspace import Check, Workspace
from ...packs.finder import Desk
from .support.flags import Add, AsJson, Packs, Remove, Set, With, edits_from
from .support.output import counted, print_json, say
from .support.packs import must_exist


def check(
    packs: Packs = None,
    with_: With = None,
    settings: Set = None,
    adds: Add = None,
    removes: Remove = None,
    as_json: AsJson = False,
) -> None:
    """Load packs together with the base game, and report every fault."""
    wanted = [*(packs or ()), *(with_ or ())]
    edits = edits_from(settings, adds, removes)
    must_exist(wanted)
    outcome = Workspace(Desk(), wanted, edits).check()
    if as_json:
        _print_json(outcome)
    else:
        _print_text(outcome)
    raise typer.Exit(0 if outcome.rules else 1)


def _print_json(outcome: Check) -> None:
    diagnostics = [each.as_json() for each in outcome.diagnostics]
    print_json({"ok": outcome.rules is not None, "diagnostics": diagnostics})


def _print_text(outcome: Check) -> None:
    for diagnostic in outcome.diagnostics:
        say(diagnostic)
    if outcome.rules:
        say(f"No faults in {', '.join(outcome.rules.packs)}.")
    else:
        say(counted(len(outcome.diagnostics), "fault"))
