"""`bang check` and `bang test`."""

from __future__ import annotations

import textwrap
from pathlib import Path
from typing import Annotated

import typer

from ...api.rules import load, named
from ...language.source import Fault, PackError
from ...packs.finder import locate
from ...scenarios.files import Shelf, built_in_folders, scenarios_in
from ...scenarios.runner import run
from .common import BadInput, With, say


def check(
    packs: Annotated[list[str] | None, typer.Argument(metavar="[PACK]...", help="Names, files or folders.")] = None,
    with_: With = None,
) -> None:
    """Load packs together with the base game, and report every fault."""
    wanted = [*(packs or ()), *(with_ or ())]
    _must_exist(wanted)
    try:
        rules = load(*wanted)
    except PackError as error:
        say(error)
        say(_counted(len(error.diagnostics), "fault"))
        raise typer.Exit(1) from None
    for warning in rules.warnings:
        say(warning)
    say(f"No faults in {', '.join(rules.packs)}.")


def test(
    paths: Annotated[list[Path] | None, typer.Argument(metavar="[PATH]...", help="Scenario files or folders.")] = None,
    with_: With = None,
) -> None:
    """Run scenarios; with no path, those of all built-in packs."""
    _must_exist(with_ or [])
    for path in paths or ():
        if not path.exists():
            raise BadInput(f"There is no file or folder `{path}`.")
    shelf, passed, failed = Shelf((named(each), Path()) for each in with_ or ()), 0, 0
    told = set()
    for scenario in scenarios_in(paths or built_in_folders()):
        result = run(scenario, shelf)
        passed, failed = passed + result.passed, failed + (not result.passed)
        if not result.passed:
            say(f"FAILED {result.name}")
            for fault in (str(each) for each in result.faults if str(each) not in told):
                told.add(fault)
                say(textwrap.indent(fault, "  "))
    if not passed + failed:
        raise BadInput("No scenario was found. A scenario file is YAML with a `scenarios:` list.")
    say(f"{passed} passed, {failed} failed")
    raise typer.Exit(1 if failed else 0)


def _must_exist(packs: list[str]) -> None:
    for pack in packs:
        try:
            locate(named(pack), Path())
        except Fault as fault:
            raise BadInput(f"{fault.diagnostic.message} {fault.diagnostic.hint}") from None


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
