"""`bang new`, `bang check` and `bang pack`."""

from __future__ import annotations

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from ... import files
from ...api.rules import Edits, named
from ...language.faults import Diagnostic, PackError
from ...packs.bundles import is_zip
from ...packs.finder import pack_at
from ...scenarios.files import Shelf, scenarios_in
from ...shell import command_line
from ..packing import start_pack, zipped
from .support.errors import BadInput, as_bad_input
from .support.flags import Add, AsJson, Packs, Remove, Set, With, edits_from
from .support.output import counted, say
from .support.output_files import files_of, must_spare
from .support.packs import located, rules_from
from .testing import run_all


def new(name: Annotated[Path, typer.Argument(metavar="NAME", help="The folder to make.")]) -> None:
    """Make a working pack with a card, a character and a scenario."""
    with as_bad_input():
        start_pack(name)
    quoted = command_line(name)
    say(f"Made {name / 'pack.yaml'}. Edit it, and then try:")
    say(f"  bang studio {quoted}\n  bang check {quoted}\n  bang test {quoted}\n  bang play --with {quoted}")
    say(f"Before you share it:\n  bang review {quoted}")


def check(
    packs: Packs = None,
    with_: With = None,
    settings: Set = None,
    adds: Add = None,
    removes: Remove = None,
    as_json: AsJson = False,
) -> None:
    """Load packs together with the base game, and report every fault."""
    wanted, loaded = [*(packs or ()), *(with_ or ())], ""
    found: tuple[Diagnostic, ...]
    try:
        rules = rules_from(wanted, edits_from(settings, adds, removes))
        found, loaded = rules.warnings, ", ".join(rules.packs)
    except PackError as error:
        found = error.diagnostics
    if as_json:
        print(json.dumps({"ok": bool(loaded), "diagnostics": [each.as_json() for each in found]}, indent=2))
    else:
        for each in found:
            say(each)
        say(f"No faults in {loaded}." if loaded else counted(len(found), "fault"))
    raise typer.Exit(0 if loaded else 1)


def pack(
    folder: Annotated[str, typer.Argument(metavar="PACK", help="Its folder, or its one file.")],
    with_: With = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="By default ID-VERSION.zip.")] = None,
) -> None:
    """Check a pack and its scenarios, and make one zip file of it that others can load."""
    rules, path = rules_from([*(with_ or ()), folder], Edits()), located(folder)
    own, catalogue = pack_at(rules.book.packs, path), rules.catalogue()
    if is_zip(path) or (out and not is_zip(out)):
        raise BadInput("Give the pack's folder, and for --out a name that ends in .zip.")
    about = catalogue["packs"][own.id]
    name = re.sub(r"[^\w.]+", "-", f"{own.id} {about['version']}").strip("-.") or "pack"
    with as_bad_input():
        content = zipped(own, path)
    with TemporaryDirectory() as scratch:  # what is checked is the zip, as others will get it
        files.write(trial := Path(scratch, f"{name}.zip"), content)
        try:
            packed = rules_from([*(with_ or ()), str(trial)], Edits())
            passed, failed = run_all(scenarios_in([trial]), Shelf((named(each), Path()) for each in with_ or ()))
        except PackError as error:
            raise BadInput(
                f"This pack does not work from a zip file:\n{str(error).replace(str(trial), folder)}"
            ) from None
    if failed or pack_at(packed.book.packs, trial).id != own.id:
        say(
            f"{passed} passed, {failed} failed, so no file was made."
            if failed
            else "Give the pack an `id` under `pack`."
        )
        raise typer.Exit(1)
    for each in rules.warnings:
        say(each)
    if missing := [key for key in ("version", "author", "license") if not about[key]]:
        say(f"Those who get it may want to know its {', '.join(missing)}. Write that under `pack`.")
    if out:
        must_spare(out, files_of(rules))
        files.write(out, content)
    out = out or files.write_beside(Path(f"{name}.zip"), content)
    say(f"{counted(passed, 'scenario')} passed. Made {out}; to play it: {command_line('bang', 'play', '--with', out)}")
