"""`bang test` and `bang scenario`."""

from __future__ import annotations

import textwrap
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from ... import files
from ...api.commands import with_flags
from ...api.game import Game
from ...api.paths import path_from
from ...api.rules import Edits, named
from ...api.saves import SaveError
from ...language.faults import PackError
from ...language.names import fold, suggest
from ...packs.finder import CORE, SET_PACK, Desk, built_in, built_in_named, pack_at, yaml_files
from ...scenarios import recording
from ...scenarios.files import Scenario, Shelf, built_in_folders, name_from, scenarios_in
from ...scenarios.firing import explained, is_only_away
from ...scenarios.runner import Result, run
from ...scenarios.tracing import Trace, Wording, line_of
from ...scenarios.writing import as_yaml, scenario_file, table_of
from ...shell import command_line
from ..following import Follower
from .support.errors import BadInput
from .support.flags import Add, Remove, Set, With, edits_from
from .support.output import complain, counted, say
from .support.packs import located, must_exist, rules_from


def test(
    paths: Annotated[list[str] | None, typer.Argument(metavar="[PATH]...", help="Scenario files or folders.")] = None,
    with_: With = None,
    settings: Set = None,
    adds: Add = None,
    removes: Remove = None,
    only: Annotated[str, typer.Option("--only", "-k", metavar="TEXT", help="Only those with this in their name.")] = "",
    trace: Annotated[bool, typer.Option("--trace", help="Show each event, ability and value.")] = False,
    why: Annotated[str, typer.Option(metavar="ABILITY", help="Say when a card's ability fired, and why not.")] = "",
    watch: Annotated[bool, typer.Option("--watch", help="Run them again whenever a file is saved.")] = False,
) -> None:
    """Run scenarios; with no path, those of all built-in packs."""
    must_exist(with_ or [])
    folders, edits = (
        [_scenarios_at(each) for each in paths or ()] or built_in_folders(),
        edits_from(settings, adds, removes),
    )
    extra = [(named(each), Path()) for each in with_ or ()]

    def once(shelf: Shelf) -> int:
        found = (each for each in scenarios_in(folders) if each.body is None or only.casefold() in each.name.casefold())
        passed, failed = run_all(found, shelf, trace, why)
        if only and not passed + failed:
            raise BadInput(f"No scenario there has `{only}` in its name.")
        if not passed + failed:
            raise BadInput("No scenario was found. A scenario file is YAML with a `scenarios:` list.")
        say(f"{passed} passed, {failed} failed")
        return failed

    if not watch:
        raise typer.Exit(1 if once(Shelf(extra, edits)) else 0)
    follower = Follower(folders)
    with suppress(KeyboardInterrupt):
        while True:
            shelf = Shelf(extra, edits, Desk(on_read=follower.follow))
            try:
                once(shelf)
            except (BadInput, PackError) as error:
                complain(error)
            print("Waiting for a change. Ctrl-C stops.", flush=True)
            while not follower.has_changed():
                time.sleep(follower.PAUSE)
            say(f"\n{time.strftime('%X')}")


def run_all(scenarios: Iterable[Scenario], shelf: Shelf, traced: bool = False, why: str = "") -> tuple[int, int]:
    """Tells of each failure. Gives how many passed, and how many failed."""
    passed, failed, told, enquiry = 0, 0, set[str](), _Why(why)
    for scenario in scenarios:
        result = run(scenario, shelf, trace := Trace() if traced or why else None)
        if trace and trace.passages:
            words = Wording(trace.passages[0].game)
            lines = [line for each in trace.passages for line in words.printed(each)] if traced else []
            if lines := lines + (enquiry.lines(scenario, trace) if why else []):
                say("\n".join(("", scenario.name, *lines)))
        passed, failed = passed + result.passed, failed + (not result.passed)
        if not result.passed:
            _report(result, told)
    enquiry.finish()
    return passed, failed


class _Why:
    def __init__(self, name: str) -> None:
        self._name, self._known, self._elsewhere = name, set[str](), list[list[str]]()

    def lines(self, scenario: Scenario, trace: Trace) -> list[str]:
        abilities, found, lines = trace.passages[0].game.rules.book.abilities, explained(self._name, trace.passages), []
        self._known |= {name for each in abilities for name in (each.name, each.holder.id)}
        for ability, findings in found.items():
            lines.append(f"  {ability.name}, {ability.timing} {ability.written['moment'].strip()}")
            for each in findings:
                heading = trace.passages[each.passage].heading.partition(":")[0]
                when = "" if each.passage < 0 else f"after `{heading}`: " if heading else "at the start: "
                lines.append(f"    {when}{each.sentence}  ({line_of(each.place)})")
        is_named = any(each.holder.id in fold(str(scenario.body)) for each in found)
        if found and not is_named and all(map(is_only_away, found.values())):
            self._elsewhere.append(lines)
            return []
        return lines

    def finish(self) -> None:
        if self._known and fold(self._name) not in self._known:
            hint = suggest(self._name, self._known) or "Give its id."
            raise BadInput(f"No card or rule there has an ability `{self._name}`. {hint}")
        if self._elsewhere:
            say("\n".join((f"\nIn {counted(len(self._elsewhere), 'scenario')} without its card", *self._elsewhere[0])))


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


def scenario(
    save: Annotated[Path, typer.Argument(metavar="SAVE", help="A saved game.")],
    turn: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Counted from 1; by default the last with a move.")
    ] = None,
    with_: Annotated[
        list[str] | None, typer.Option("--with", metavar="PACK", help="Where your own packs are now.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="A new file; by default it is only shown.")] = None,
) -> None:
    """Turn one turn of a saved game into a scenario that expects what happened."""
    try:
        game = Game.restore(save.read_bytes())
        turns = recording.turns_of(game)
    except SaveError as error:
        raise BadInput(f"Cannot open {save}: {error}") from None
    played = [at for at, each in enumerate(turns, 1) if len(game.history) > each.moment.record.latest.moves]
    if (turn := turn or max(played, default=len(turns))) > len(turns) or not turns:
        raise BadInput(f"This game has {counted(len(turns), 'turn')}.")
    if (made := recording.of_turn(game, turns[turn - 1])) is None:
        raise BadInput(
            f"No scenario goes as turn {turn} did: it may rest on an effect from an earlier turn. Try another --turn."
        )
    folder, paths = (
        out.parent if out else Path(),
        {pack_at(rules_from(with_, Edits()).book.packs, located(each)).id: each for each in with_ or ()},
    )
    packs = [each for each in game.rules.book.packs if each.id not in CORE]
    needed = [
        each.id for each in packs if not any(each.id in other.requires for other in packs if other.id != SET_PACK)
    ]
    given = [paths.get(each, each) for each in needed if each in paths or each in built_in()]
    # A scenario is made to be sent, so it leaves out a pack that it could name only by its whole path.
    far = [each for each in given if not built_in_named(each) and path_from(folder, each) is None]
    names = [name_from(folder, each) for each in given if each not in far]
    flags = with_flags(far)
    text = scenario_file({"name": f"Turn {turn} of {save.stem}", **({"with": names} if names else {}), **made})
    if out:
        files.write(out, text, lambda path: False)
    say(f"Made {out}. To run it: {command_line('bang', 'test', out, *flags)}" if out else text.rstrip())
    if far and not out:
        complain(f"The scenario does not say where your packs lie. Run it with {command_line(*flags)}.")
    if missing := [each for each in needed if each not in paths and each not in built_in()]:
        complain(
            f"The game also had {', '.join(missing)}. To name a pack in the scenario, give its path with --with. "
            "A variant needs its flags on `bang test`."
        )
