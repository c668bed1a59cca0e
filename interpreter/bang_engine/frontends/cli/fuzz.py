"""`bang fuzz`."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from ... import files
from ...api.commands import flags_of
from ...api.records import Json
from ...api.rules import Edits, Rules
from ...language.faults import PackError
from ...packs.finder import BUILT_IN, built_in
from ...scenarios.files import name_from
from ...scenarios.writing import scenario_file
from ...shell import command_line
from .support.flags import Add, Packs, Remove, Seed, Set, With, edits_from
from .support.output import counted, say
from .support.packs import must_have_tables, rules_from
from .support.progress import progress_bar

if TYPE_CHECKING:
    from ...lab.tallies import Tally

_SEED_BITS = 32


class _Round(NamedTuple):
    """The games are divided evenly among the rounds."""

    prefix: str  # of what is printed about it
    added_sets: tuple[str, ...] = ()  # the official sets that are loaded beside the user's packs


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

    wanted = [*(packs or ()), *(with_ or ())]
    edits = edits_from(settings, adds, removes)
    alone = rules_from(wanted, edits, players)
    must_have_tables(alone)
    if seed is None:
        seed = secrets.randbits(_SEED_BITS)
    rounds = [_Round("")]
    if each_set:
        rounds = [_Round("Alone: ")]
        rounds += [_Round(f"With {name}: ", (name,)) for name in fuzzing.sets_to_try(alone)]
    games_a_round = (games + len(rounds) - 1) // len(rounds)  # rounded up

    watched = fuzzing.watched_packs(alone)
    never_fired = set(fuzzing.silent_abilities(alone, set(), watched))
    has_failed = False
    for prefix, added_sets in rounds:
        rules = alone
        if added_sets:
            try:
                rules = rules_from([*wanted, *(BUILT_IN + name for name in added_sets)], edits)
            except PackError as error:
                _print_clash(prefix, error, alone)
                has_failed = True
                continue
        sizes = (players,) if players else rules.table_sizes
        with progress_bar(f"{prefix}Playing", games_a_round) as show_done:
            found = fuzzing.fuzz(rules, sizes, games_a_round, seed, show_done)
        if found.error:
            _print_list(prefix + found.error.message, _own_first(found.error.chain, alone))
            _write_reproduction(found.scenario, [*wanted, *added_sets], edits, out)
            if not added_sets:  # packs that fail alone would fail beside every set
                raise typer.Exit(1)
        else:
            _print_tally(prefix, found.tally, seed)
        if found.error or found.tally.unfinished:
            has_failed = True
        never_fired &= set(fuzzing.silent_abilities(rules, set(found.tally.fired), watched))

    if never_fired:
        _print_list("Never fired:", sorted(never_fired))
    else:
        say("Every ability fired.")
    raise typer.Exit(1 if has_failed else 0)


def _print_list(heading: str, lines: list[str]) -> None:
    say(heading)
    for line in lines:
        say(f"  {line}")


def _print_clash(prefix: str, error: PackError, alone: Rules) -> None:
    say(f"{prefix}the packs do not load together.")
    for diagnostic in _own_first(map(str, error.diagnostics), alone):
        say(diagnostic)


def _print_tally(prefix: str, tally: Tally, seed: int) -> None:
    say(f"{prefix}{counted(tally.games, 'game')} with seed {seed}: no fault, {tally.unfinished} unfinished.")
    if tally.unfinished:
        say("A game that never ends counts as a failure. Look for an effect that asks again and again.")


def _own_first(lines: Iterable[str], rules: Rules) -> list[str]:
    """Sorts lines that start with a file's name. The user's own files come first, since he can mend those."""
    own_packs = [pack for pack in rules.book.packs if pack.id not in built_in()]
    own_starts = tuple(f"{source.name}:" for pack in own_packs for source in pack.sources)
    return sorted(lines, key=lambda line: not line.startswith(own_starts))


def _write_reproduction(scenario: Json | None, packs: list[str], edits: Edits, out: Path) -> None:
    """Writes the scenario that reproduces a failure, and says how to run it."""
    if not scenario:
        say("No scenario can set that table, so use `bang play --watch --bots random` with the same packs.")
        return
    head = {"name": scenario["name"], "with": [name_from(out.parent, pack) for pack in packs]}
    file = files.write_beside(out, scenario_file(head | scenario))
    command = command_line("bang", "test", "--trace", file, *flags_of(edits))
    say(f"This scenario reproduces it: {command}")
