"""Runs what `simulate`, `compare` and `sweep` ask for, and writes the results."""

from __future__ import annotations

import csv
import json
import logging
import re
import secrets
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import typer

from ...api.moves import IllegalMove
from ...api.records import Json
from ...api.seating import roles_for
from ...files import PendingFile, WriteError
from ..system import Stopped, command_line, on_stop, raise_stopped, stops_put_off
from .common import (
    BadInput,
    as_bad_input,
    complain,
    files_of,
    fixed,
    language,
    lineup_for,
    must_spare,
    needing,
    progress_bar,
    rules_from,
    say,
    tell_notes,
)  # fmt: skip

if TYPE_CHECKING:
    from ...lab.running import Plan, Results
    from ...lab.tallies import Outcome

_EXAMPLES = 10


class Arm(NamedTuple):
    name: str
    packs: list[str]
    settings: list[str]


class Request(NamedTuple):
    games: int
    players: str
    bots: str
    seed: int | None
    fix: list[str] | None
    jobs: int
    cluster: str | None
    lang: str


class Output(NamedTuple):
    as_json: bool
    csv: Path | None
    html: Path | None


def _sizes(text: str) -> tuple[int, ...]:
    spans = [re.fullmatch(r"\s*(\d{1,2})(?:(?:-|\.\.)(\d{1,2}))?\s*", each) for each in text.split(",")]
    sizes = sorted({size for span in spans if span for size in range(int(span[1]), int(span[2] or span[1]) + 1)})
    if not sizes or not all(spans):
        raise BadInput(f"`--players {text}` is not a number of players. Write 5, or 4,6, or 4-7.")
    return tuple(sizes)


def _plan(arms: list[Arm], request: Request) -> Plan:
    from ...lab.running import Plan
    from ...lab.simulation import Setting

    sizes, rule_sets = _sizes(request.players), [rules_from(arm.packs, arm.settings) for arm in arms]
    tell_notes(*rule_sets)
    language(rule_sets[0], request.lang)
    for rules in rule_sets:
        for size in sizes:
            with as_bad_input():
                roles_for(rules, size)
            fix = fixed(rules, size, request.fix)
    lineup, seed = lineup_for(request.bots, *rule_sets), secrets.randbits(32) if request.seed is None else request.seed
    return Plan(
        [Setting(rules, lineup, fix) for rules in rule_sets], sizes, request.games, seed, request.jobs, request.cluster
    )


def conduct(arms: list[Arm], request: Request, output: Output) -> None:
    from ...lab import comparison, tables

    with needing("report"):
        if output.html:
            from ...lab.page import page
    plan, examples = _plan(arms, request), list[tuple[str, ...]]()
    with on_stop(raise_stopped), ExitStack() as stack:
        sheet, html = (stack.enter_context(PendingFile(each)) if each else None for each in _checked(output, plan))
        write_row = _row_writer(sheet)

        def note(outcomes: list[Outcome]) -> None:
            for arm, outcome in zip(arms, outcomes, strict=True) if sheet or len(examples) < _EXAMPLES else ():
                write_row(row := _row(arm, outcome, request))
                examples.extend([(row["winners"], str(row["turns"]), row["watch"])] * (len(examples) < _EXAMPLES))

        results = _played(plan, note)
        if not results.tallies[0].totals["games"]:
            is_fault = isinstance(results.stopped_by, Exception)
            raise BadInput(str(results.stopped_by) if is_fault else "Stopped before any game was done.")
        report = comparison.report(plan, results, [arm.name for arm in arms[1:]])
        try:
            if html:
                title = "The first games; --csv lists them all"
                html.write(page(report, tables.Table(title, ("Winners", "Turns", "To watch it"), examples)))
                html.commit()
            if sheet and not isinstance(results.stopped_by, WriteError):
                sheet.commit()
        finally:  # a file that fails must not cost the report
            print(json.dumps(report, indent=2)) if output.as_json else _show(report, plan, request.lang)
    if isinstance(results.stopped_by, Exception):
        raise BadInput(str(results.stopped_by))
    if isinstance(results.stopped_by, Stopped) and results.stopped_by.number != signal.SIGINT:
        raise typer.Exit(128 + results.stopped_by.number)


def _checked(output: Output, plan: Plan) -> tuple[Path | None, Path | None]:
    """The files to write, once it is sure that neither is a pack's, a bot's or the other."""
    modules = (getattr(each, "__file__", None) for each in list(sys.modules.values()))
    used = [*files_of(*(each.rules for each in plan.settings)), *(Path(each) for each in modules if each)]
    for path in filter(None, (output.csv, output.html)):
        must_spare(path, used)
        used.append(path)
    return output.csv, output.html


def _played(plan: Plan, note: Callable[[list[Outcome]], None]) -> Results:
    from ...lab import running

    done = 0
    if plan.cluster:
        logging.disable(logging.ERROR)  # Dask logs a traceback for each failure that we tell in one line

    def each_batch(batch: list[list[Outcome]]) -> None:
        nonlocal done
        for outcomes in batch:
            note(outcomes)
        progress(done := done + len(batch))

    with progress_bar("Playing", plan.games) as progress, needing("cluster") if plan.cluster else nullcontext():
        try:
            return running.run(plan, each_batch, complain, stops_put_off)
        except IllegalMove as error:
            raise BadInput(f"A bot made an illegal move: {error}") from None


def _row(arm: Arm, outcome: Outcome, request: Request) -> Json:
    flags = [("--with", arm.packs), ("--set", arm.settings), ("--fix", request.fix or [])]
    words = ["bang", "play", "--watch", "--players", outcome.players, "--seed", outcome.seed, "--bots", request.bots]
    return {
        "variant": arm.name,
        **{name: getattr(outcome, name) for name in ("seed", "players", "finished", "turns", "decisions")},
        "winners": " ".join(team for team, won in outcome.teams.items() if won),
        "roles": " ".join(seat[0] for seat in outcome.seats),
        "characters": " ".join(seat[1] for seat in outcome.seats),
        "eliminated_in_turn": " ".join(str(seat[3]) for seat in outcome.seats),
        "watch": command_line(*words, *(word for flag, values in flags for each in values for word in (flag, each))),
    }


def _row_writer(sheet: PendingFile | None) -> Callable[[Json], None]:
    if sheet is None:
        return lambda row: None
    writer, is_empty = csv.writer(sheet), True

    def write_row(row: Json) -> None:
        nonlocal is_empty
        if is_empty:
            writer.writerow(row)
        is_empty = False
        # A spreadsheet would run text that starts like a formula.
        writer.writerow(f"'{each}" if str(each).startswith(tuple("=+-@\t\r")) else each for each in row.values())

    return write_row


def _show(report: Json, plan: Plan, lang: str) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from ...lab import tables
    from ...language.names import printable

    catalogue = plan.settings[0].rules.catalogue(lang)
    names = (
        {}
        if catalogue["lang"] == "en"
        else {key: each["name"] for key, each in catalogue["cards"].items()} | catalogue["words"]
    )
    for title, heads, rows in tables.tables(report):
        columns = (Column(Text(head), overflow="fold") for head in heads)
        table = Table(*columns, title=title, title_justify="left", box=box.SIMPLE_HEAD)
        for row in rows:
            table.add_row(*(Text(printable(names.get(each, each))) for each in row))
        Console().print(table)
    for line in tables.notes(report):
        say(line)
