"""Runs what `simulate`, `compare` and `sweep` ask for, and writes the results."""

from __future__ import annotations

import csv
import json
import re
import secrets
import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ...api.records import Json
from ...api.seating import roles_for
from .common import (
    BadInput,
    as_bad_input,
    fixed,
    language,
    lineup_for,
    needing,
    progress_bar,
    rules_from,
    say,
    write_file,
)

if TYPE_CHECKING:
    from ...lab.running import Plan
    from ...lab.simulation import Outcome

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
    from ...lab import running

    if output.html:
        with needing("report"):
            from ...lab.page import page
        if not output.html.parent.is_dir() or output.html.is_dir():
            raise BadInput(f"Cannot write {output.html}: it must be a file in a folder that exists.")
    plan, examples, done = _plan(arms, request), list[tuple[str, ...]](), 0
    with _csv_writer(output.csv) as write_row, progress_bar("Playing", plan.games) as progress, needing("cluster"):

        def each_batch(batch: list[list[Outcome]]) -> None:
            nonlocal done
            for outcomes in batch if output.csv or (output.html and not done) else ():
                for arm, outcome in zip(arms, outcomes, strict=True):
                    row = _row(arm, outcome, request)
                    write_row(row)
                    examples.extend([(row["winners"], str(row["turns"]), row["watch"])] * (len(examples) < _EXAMPLES))
            progress(done := done + len(batch))

        try:
            results = running.run(plan, each_batch)
        except (OSError, ValueError) as error:
            if not request.cluster:
                raise
            raise BadInput(f"The cluster at {request.cluster} cannot be used: {error}") from None
    if not results.tallies[0].totals["games"]:
        raise BadInput("Stopped before any game was done.")
    from ...lab import comparison, tables

    report = comparison.report(plan, results, [arm.name for arm in arms[1:]])
    if output.html:
        title = "The first games; --csv lists them all"
        write_file(output.html, page(report, tables.Table(title, ("Winners", "Turns", "To watch it"), examples)))
    if output.as_json:
        print(json.dumps(report, indent=2))
    else:
        _show(report, plan, request.lang)


def _row(arm: Arm, outcome: Outcome, request: Request) -> Json:
    flags = [("--with", arm.packs), ("--set", arm.settings), ("--fix", request.fix or [])]
    words = [
        "bang",
        "play",
        "--watch",
        "--players",
        str(outcome.players),
        "--seed",
        str(outcome.seed),
        "--bots",
        request.bots,
    ]
    return {
        "variant": arm.name,
        **{name: getattr(outcome, name) for name in ("seed", "players", "finished", "turns", "decisions")},
        "winners": " ".join(team for team, won in outcome.teams.items() if won),
        "roles": " ".join(seat[0] for seat in outcome.seats),
        "characters": " ".join(seat[1] for seat in outcome.seats),
        "eliminated_in_turn": " ".join(str(seat[3]) for seat in outcome.seats),
        "watch": shlex.join([*words, *(word for flag, values in flags for each in values for word in (flag, each))]),
    }


@contextmanager
def _csv_writer(path: Path | None) -> Iterator[Callable[[Json], None]]:
    if path is None:
        yield lambda row: None
        return
    write_file(path, "")
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)

        def write_row(row: Json) -> None:
            if not file.tell():
                writer.writerow(row)
            # A spreadsheet would run text that starts like a formula.
            writer.writerow(f"'{each}" if str(each).startswith(tuple("=+-@\t\r")) else each for each in row.values())

        yield write_row


def _show(report: Json, plan: Plan, lang: str) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from ...lab import tables
    from ...language.source import printable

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
