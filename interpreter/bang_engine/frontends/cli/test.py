"""`bang test`."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ...api.texts import language_in
from ...authoring.workspace import Workspace
from ...language.faults import PackError
from ...packs.finder import Desk, built_in_named
from ...packs.storage import DISK
from ...scenarios.files import Scenario, built_in_folders
from ...wording import ENGLISH, languages
from ..file_watcher import FileWatcher
from .support.errors import BadInput, as_bad_input
from .support.flags import LANGUAGE_CHOICES, Add, Remove, Set, With, edits_from
from .support.output import complain, say
from .support.packs import located, must_exist
from .support.scenario_report import ScenarioReport


def test(
    paths: Annotated[list[str] | None, typer.Argument(metavar="[PATH]...", help="Scenario files or folders.")] = None,
    with_: With = None,
    settings: Set = None,
    adds: Add = None,
    removes: Remove = None,
    only: Annotated[str, typer.Option("--only", "-k", metavar="TEXT", help="Only those with this in their name.")] = "",
    trace: Annotated[bool, typer.Option("--trace", help="Show each event, ability and value.")] = False,
    why: Annotated[str, typer.Option(metavar="ABILITY", help="Say when a card's ability fired, and why not.")] = "",
    lang: Annotated[str, typer.Option(metavar=LANGUAGE_CHOICES, help="The language of --why.")] = ENGLISH,
    watch: Annotated[bool, typer.Option("--watch", help="Run them again whenever a file is saved.")] = False,
) -> None:
    """Run scenarios; with no path, those of all built-in packs."""
    packs = with_ or []
    must_exist(packs)
    scenario_paths = [_scenarios_at(each) for each in paths or ()] or built_in_folders()
    edits = edits_from(settings, adds, removes)
    with as_bad_input():
        lang = language_in(languages(), lang)

    def all_pass(desk: Desk) -> bool:
        workspace = Workspace(desk, packs, edits)
        report = ScenarioReport(workspace, trace, why, lang)
        report.run_all(each for each in workspace.scenarios(scenario_paths) if _is_picked(each, only))
        _sum_up(report, only)
        return not report.failed

    if not watch:
        raise typer.Exit(0 if all_pass(Desk()) else 1)
    with suppress(KeyboardInterrupt):
        _run_after_each_save(all_pass, FileWatcher(scenario_paths))


def _scenarios_at(name: str) -> Path:
    if not (built_in_named(name) or Path(name).expanduser().exists()):
        raise BadInput(f"There is no file or folder `{name}`.")
    return located(name, _could_hold_scenarios)


def _could_hold_scenarios(path: Path) -> bool:
    if path.is_dir():
        return any(DISK.yaml_files(path))
    return path.is_file()


def _is_picked(scenario: Scenario, only: str) -> bool:
    """One that cannot be read is always picked, since it may be the one that is meant."""
    return scenario.body is None or only.casefold() in scenario.name.casefold()


def _sum_up(report: ScenarioReport, only: str) -> None:
    if report.passed or report.failed:
        say(f"{report.passed} passed, {report.failed} failed")
    elif only:
        raise BadInput(f"No scenario there has `{only}` in its name.")
    else:
        raise BadInput("No scenario was found. A scenario file is YAML with a `scenarios:` list.")


def _run_after_each_save(run: Callable[[Desk], object], watcher: FileWatcher) -> None:
    while True:
        try:
            run(Desk(on_read=watcher.watch))
        except (BadInput, PackError) as error:
            complain(error)
        print("Waiting for a change. Ctrl-C stops.", flush=True)
        while not watcher.has_changed():
            time.sleep(watcher.PAUSE)
        say(f"\n{time.strftime('%X')}")
