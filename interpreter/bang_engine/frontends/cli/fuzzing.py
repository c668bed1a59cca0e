"""`bang fuzz`."""

from __future__ import annotations

import secrets
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ... import files
from ...api.commands import flags_of
from ...api.rules import Edits
from ...language.faults import PackError
from ...packs.changes import official_sets
from ...packs.finder import BASE, CORE, built_in
from ...scenarios.files import name_from
from ...scenarios.writing import scenario_file
from ...shell import command_line
from .common import (
    Add,
    Packs,
    Remove,
    Seed,
    Set,
    With,
    counted,
    edits_from,
    must_have_tables,
    progress_bar,
    rules_from,
    say,
)

if TYPE_CHECKING:
    from ...lab.fuzzing import Findings


def fuzz(
    packs: Packs = None,
    with_: With = None,
    settings: Set = None,
    adds: Add = None,
    removes: Remove = None,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play in all.")] = 1000,
    players: Annotated[int | None, typer.Option(metavar="N", help="One table size; by default all.")] = None,
    seed: Seed = None,
    each_set: Annotated[
        bool, typer.Option("--with-each-set", help="Play alone, and then beside each official set.")
    ] = False,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where a failure is written.")] = Path("fuzz-failure.yaml"),
) -> None:
    """Play random games against the invariants, and list the abilities that never fired."""
    from ...lab import fuzzing

    wanted, edits = [*(packs or ()), *(with_ or ())], edits_from(settings, adds, removes)
    alone, seed = rules_from(wanted, edits, players), secrets.randbits(32) if seed is None else seed
    must_have_tables(alone)
    own = {source.name for pack in alone.book.packs if pack.id not in built_in() for source in pack.sources}
    sets = official_sets() if each_set and BASE in alone.packs else []  # they are expansions of the base game
    mixes = [[], *([each] for each in sets if each not in alone.packs)]
    watched = set(alone.packs) - set(CORE) or set(CORE)
    silent, failures = set(fuzzing.silent_abilities(alone, set(), watched)), 0
    for mix in mixes:
        title = f"{'With ' + mix[0] if mix else 'Alone'}: " * each_set
        try:
            rules = rules_from([*wanted, *(f"builtin:{each}" for each in mix)], edits) if mix else alone
        except PackError as error:
            say("\n".join((f"{title}the packs do not load together.", *_own_first(map(str, error.diagnostics), own))))
            failures += 1
            continue
        with progress_bar(f"{title}Playing", share := -(-games // len(mixes))) as progress:
            found = fuzzing.fuzz(rules, (players,) if players else rules.table_sizes, share, seed, progress)
        if found.error:
            say("\n  ".join((title + found.error.message, *_own_first(found.error.chain, own))))
            _tell_reproduction(found, [*wanted, *mix], edits, out)
            if not mix:
                raise typer.Exit(1)
        else:
            tally = found.tally
            played = counted(tally.games, "game")
            say(f"{title}{played} with seed {seed}: no fault, {tally.unfinished} unfinished.")
            if tally.unfinished:
                say("A game that never ends counts as a failure. Look for an effect that asks again and again.")
        silent &= set(fuzzing.silent_abilities(rules, set(found.tally.fired), watched))
        failures += bool(found.error or found.tally.unfinished)
    say("\n  ".join(("Never fired:", *sorted(silent))) if silent else "Every ability fired.")
    raise typer.Exit(1 if failures else 0)


def _own_first(lines: Iterable[str], own: Collection[str]) -> list[str]:
    """Each starts with a file's name. The user's own are the ones that he can mend."""
    return sorted(lines, key=lambda line: not line.startswith(tuple(f"{each}:" for each in own)))


def _tell_reproduction(found: Findings, packs: list[str], edits: Edits, out: Path) -> None:
    if found.scenario:
        names = [name_from(out.parent, each) for each in packs]
        text = scenario_file({"name": found.scenario["name"], "with": names} | found.scenario)
        command = command_line("bang", "test", "--trace", files.write_beside(out, text), *flags_of(edits))
        say(f"This scenario reproduces it: {command}")
    else:
        say("No scenario can set that table, so use `bang play --watch --bots random` with the same packs.")
