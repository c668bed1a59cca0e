"""`bang new`, `bang check`, `bang test` and `bang fuzz`."""

from __future__ import annotations

import json
import os
import re
import secrets
import textwrap
from pathlib import Path
from typing import Annotated

import typer

from ... import files
from ...api.rules import named
from ...language.faults import Diagnostic, PackError
from ...language.names import fold
from ...packs.finder import BUILT_IN, CORE, built_in, built_in_named, yaml_files
from ...packs.schemas import DATA
from ...scenarios.files import Shelf, built_in_folders, scenarios_in
from ...scenarios.runner import Result, run
from ...scenarios.writing import as_yaml, table_of
from ..system import command_line
from .common import (
    Add,
    AsJson,
    BadInput,
    Packs,
    Remove,
    Seed,
    Set,
    With,
    counted,
    edits_from,
    flags_of,
    located,
    must_exist,
    progress_bar,
    rules_from,
    say,
)  # fmt: skip


def new(name: Annotated[Path, typer.Argument(metavar="NAME", help="The folder to make.")]) -> None:
    """Make a working pack with a card, a character and a scenario."""
    pack_id = re.sub(r"[\W_]+", "-", fold(name.name)).strip("-")
    if not pack_id or pack_id in built_in():
        raise BadInput(f"`{name}` cannot be a pack's name: it is built in, or has no letters. Pick another.")
    if name.exists() and (not name.is_dir() or any(name.iterdir())):
        raise BadInput(f"`{name}` is already there. Pick another name, or remove it first.")
    template = DATA / "examples/starter"
    try:
        for folder in ("scenarios", ".schema"):
            (name / folder).mkdir(parents=True)
    except OSError as error:
        raise BadInput(f"Cannot make {name}: {error.strerror}.") from None
    for kind in ("pack", "scenario"):
        files.write(
            name / f".schema/{kind}.schema.json", (DATA / f"schema/{kind}.schema.json").read_text(encoding="utf-8")
        )
    for file in ("pack.yaml", "scenarios/cards.yaml"):
        text = (template / file).read_text(encoding="utf-8").replace("../../schema/", ".schema/")
        files.write(name / file, text.replace("id: starter", f"id: {json.dumps(pack_id, ensure_ascii=False)}"))
    quoted = command_line(name)
    say(f"Made {name / 'pack.yaml'}. Edit it, and then try:")
    say(f"  bang check {quoted}\n  bang test {quoted}\n  bang play --with {quoted}")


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


def test(
    paths: Annotated[list[str] | None, typer.Argument(metavar="[PATH]...", help="Scenario files or folders.")] = None,
    with_: With = None,
    settings: Set = None,
    adds: Add = None,
    removes: Remove = None,
    only: Annotated[str, typer.Option("--only", "-k", metavar="TEXT", help="Only those with this in their name.")] = "",
    trace: Annotated[bool, typer.Option("--trace", help="Show each event, ability and value.")] = False,
) -> None:
    """Run scenarios; with no path, those of all built-in packs."""
    must_exist(with_ or [])
    folders = [_scenarios_at(each) for each in paths or ()]
    shelf, passed, failed = (
        Shelf(((named(each), Path()) for each in with_ or ()), edits_from(settings, adds, removes)),
        0,
        0,
    )
    told: set[str] = set()
    for scenario in scenarios_in(folders or built_in_folders()):
        if scenario.body is not None and only.casefold() not in scenario.name.casefold():
            continue
        if trace:
            say(f"\n{scenario.name}")
        result = run(scenario, shelf, say if trace else None)
        passed, failed = passed + result.passed, failed + (not result.passed)
        if not result.passed:
            _report(result, told)
    if only and not passed + failed:
        raise BadInput(f"No scenario there has `{only}` in its name.")
    if not passed + failed:
        raise BadInput("No scenario was found. A scenario file is YAML with a `scenarios:` list.")
    say(f"{passed} passed, {failed} failed")
    raise typer.Exit(1 if failed else 0)


def _scenarios_at(name: str) -> Path:
    if not (built_in_named(name) or Path(name).expanduser().exists()):
        raise BadInput(f"There is no file or folder `{name}`.")
    return located(name, lambda path: path.is_file() or (path.is_dir() and any(yaml_files(path))))


def _report(result: Result, told: set[str]) -> None:
    """A pack's fault fails every scenario that loads it, and is told once."""
    is_repeat = result.faults and told.issuperset(map(str, result.faults))
    say(f"FAILED {result.name}{', for the same reason' * bool(is_repeat)}")
    for fault in (str(each) for each in result.faults if str(each) not in told):
        told.add(fault)
        say(textwrap.indent(fault, "  "))
    if game := result.game:
        table, zones = (
            table_of(game.moment.position, game.moment.lens(0), longest_pile=4),
            game.rules.catalogue()["zones"],
        )
        hidden = [name for name, zone in zones.items() if zone["visible"] == "nobody" and zone["display"] != "pile"]
        say("  The table, with the tops of its piles:")
        say(textwrap.indent(as_yaml({key: value for key, value in table.items() if key not in hidden}), "    "))
        if decision := game.decision:
            say(f"  Open options: {'; '.join(map(str, decision.options))}")


def _name_from(folder: Path, pack: str) -> str:
    """How a scenario in that folder names the pack."""
    if built_in_named(pack):
        return BUILT_IN + fold(pack).removeprefix(BUILT_IN) if (folder / pack).exists() else pack
    return str(named(Path(os.path.relpath(located(pack), folder))))


def fuzz(
    packs: Packs = None,
    with_: With = None,
    settings: Set = None,
    adds: Add = None,
    removes: Remove = None,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")] = 1000,
    players: Annotated[int | None, typer.Option(metavar="N", help="One table size; by default all.")] = None,
    seed: Seed = None,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where a failure is written.")] = Path("fuzz-failure.yaml"),
) -> None:
    """Play random games against the invariants, and list the abilities that never fired."""
    from ...lab import fuzzing

    wanted, edits = [*(packs or ()), *(with_ or ())], edits_from(settings, adds, removes)
    rules, seed = rules_from(wanted, edits, players), secrets.randbits(32) if seed is None else seed
    if not rules.table_sizes:
        raise BadInput("The loaded packs have no table of roles, so no game can start.")
    with progress_bar("Playing", games) as progress:
        found = fuzzing.fuzz(rules, (players,) if players else rules.table_sizes, games, seed, progress)
    if found.error:
        say(found.error)
        if found.scenario:
            names = [_name_from(out.parent, each) for each in wanted]
            text = fuzzing.scenario_file({"name": found.scenario["name"], "with": names} | found.scenario)
            command = command_line("bang", "test", "--trace", files.write_beside(out, text), *flags_of(edits))
            say(f"This scenario reproduces it: {command}")
        else:
            say("No scenario can set that table, so use `bang play --watch --bots random` with the flags above.")
        raise typer.Exit(1)
    totals = found.tally.totals
    say(f"{counted(totals['games'], 'game')} with seed {seed}: no fault, {totals['unfinished']} unfinished.")
    silent = fuzzing.silent_abilities(rules, set(found.tally.fired), set(rules.packs) - set(CORE) or set(CORE))
    say("\n  ".join(("Never fired:", *silent)) if silent else "Every ability fired.")
    raise typer.Exit(1 if totals["unfinished"] else 0)
