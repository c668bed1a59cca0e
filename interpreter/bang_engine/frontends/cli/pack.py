"""`bang pack`."""

from __future__ import annotations

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from ... import files
from ...authoring.workspace import Workspace
from ...language.faults import PackError
from ...packs.bundles import is_zip
from ...packs.finder import Desk
from ...shell import command_line
from .support.errors import BadInput, as_bad_input
from .support.flags import With
from .support.output import counted, say
from .support.output_files import files_of, must_spare
from .support.packs import located, must_exist
from .support.scenario_report import ScenarioReport


def pack(
    folder: Annotated[str, typer.Argument(metavar="PACK", help="Its folder, or its one file.")],
    with_: With = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="By default ID-VERSION.zip.")] = None,
) -> None:
    """Check a pack and its scenarios, and make one zip file of it that others can load."""
    others = with_ or []
    must_exist(others)
    workspace = Workspace(Desk(), [*others, located(folder)])
    rules = workspace.rules()
    if is_zip(workspace.own_path) or (out and not is_zip(out)):
        raise BadInput("Give the pack's folder, and for --out a name that ends in .zip.")
    pack_id = workspace.own_pack().id
    about = rules.catalogue()["packs"][pack_id]
    stem = re.sub(r"[^\w.]+", "-", f"{pack_id} {about['version']}").strip("-.") or "pack"
    with as_bad_input():
        content = workspace.zipped()

    with TemporaryDirectory() as scratch:  # what is checked is the zip file, as others will get it
        trial = Path(scratch, f"{stem}.zip")
        files.write(trial, content)
        try:
            passed = _try_out(trial, others, pack_id)
        except PackError as error:
            faults = str(error).replace(str(trial), folder)
            raise BadInput(f"This pack does not work from a zip file:\n{faults}") from None

    for warning in rules.warnings:
        say(warning)
    stated = {"version": about["version"], "author": about["author"], "license": about["license"]}
    missing = [key for key, value in stated.items() if not value]
    if missing:
        say(f"Those who get it may want to know its {', '.join(missing)}. Write that under `pack`.")
    if out:
        must_spare(out, files_of(rules))
        files.write(out, content)
    else:
        out = files.write_beside(Path(f"{stem}.zip"), content)
    say(f"{counted(passed, 'scenario')} passed. Made {out}; to play it: {command_line('bang', 'play', '--with', out)}")


def _try_out(zip_file: Path, others: list[str], pack_id: str) -> int:
    """Gives how many scenarios the zip file has. It ends the command if one fails, or if the pack's id has changed."""
    packed_id = Workspace(Desk(), [*others, zip_file]).own_pack().id
    report = ScenarioReport(Workspace(Desk(), others))
    report.run_all(report.workspace.scenarios([zip_file]))
    if report.failed:
        say(f"{report.passed} passed, {report.failed} failed, so no file was made.")
        raise typer.Exit(1)
    if packed_id != pack_id:
        say("Give the pack an `id` under `pack`.")
        raise typer.Exit(1)
    return report.passed
