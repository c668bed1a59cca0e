"""Runs a study with a progress bar, and writes its results."""

from __future__ import annotations

import csv
import json
import logging
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import typer
from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from ...api.moves import IllegalMove
from ...api.records import Json
from ...bots.roster import Lineup
from ...files import PendingFile, WriteError
from ...lab.outcomes import Outcome
from ...lab.reports import tables
from ...lab.reports.data import json_of, rows_of
from ...lab.reports.document import Document, document_of
from ...lab.reports.page import page
from ...lab.reports.rows import row_of, winning_teams
from ...lab.reports.words import Words
from ...lab.results import Result
from ...lab.running import Listener
from ...lab.study import Arm, BadStudy, Study
from ...language.names import printable
from ..signals import Stopped, on_stop, raise_stopped, stops_put_off
from .common import (
    BadInput,
    as_bad_input,
    complain,
    files_of,
    must_spare,
    needing,
    progress_bar,
    say,
    tell_notes,
)

_EXAMPLES = 6
_LINES_AROUND_A_TABLE = 5


class _Example(NamedTuple):
    """A game that the page offers to show again."""

    outcome: Outcome
    in_teams: bool
    command: str


class Progress(Listener):
    """Shows a bar for each stage of a study."""

    def __init__(self, bars: ExitStack) -> None:
        self._bars = bars
        self._bar: Callable[[int], None] = lambda done: None

    def stage(self, title: str) -> None:
        self._bars.close()
        self._bar = self._bars.enter_context(progress_bar(title, 1000))

    def progress(self, share: float) -> None:
        self._bar(int(1000 * share))

    def tell(self, news: str) -> None:
        complain(news)

    def undisturbed(self) -> AbstractContextManager[None]:
        return stops_put_off()


class _Recorder(Progress):
    def __init__(self, study: Study, sheet: PendingFile | None, bars: ExitStack) -> None:
        super().__init__(bars)
        self._study = study
        self.sheet = Sheet(sheet) if sheet else None
        self.examples: list[_Example] = []

    def played(self, arm: Arm, outcome: Outcome, in_teams: bool) -> None:
        if len(self.examples) < _EXAMPLES:
            command = self._study.watch(arm).command(outcome.players, outcome.seed)
            self.examples.append(_Example(outcome, in_teams, command))
        if self.sheet:
            self.sheet.write(_row(arm, outcome, in_teams, self._study))


class Sheet:
    """Writes rows as CSV, under the keys of the first."""

    def __init__(self, file: PendingFile) -> None:
        self._writer = csv.writer(file)
        self.rows = 0

    def write(self, row: Json) -> None:
        if not self.rows:
            self._writer.writerow(map(_as_text, row))
        self._writer.writerow(map(_as_text, row.values()))
        self.rows += 1


def _as_text(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell


def conduct(
    planned: Callable[[], tuple[list[Arm], Callable[[Study], Result]]], made: Callable[[], Study], as_json: bool,
    sheet_path: Path | None, page_path: Path | None,
) -> None:  # fmt: skip
    try:
        study, (arms, do) = made(), planned()
        tell_notes(*(each.rules for each in arms))
        with on_stop(raise_stopped), ExitStack() as stack:
            _must_spare_inputs(study, arms, sheet_path, page_path)
            sheet, html = (stack.enter_context(PendingFile(each)) if each else None for each in (sheet_path, page_path))
            if study.cluster:
                logging.disable(logging.ERROR)  # Dask logs a traceback for each failure that we tell in one line
            with ExitStack() as bars, needing("cluster") if study.cluster else nullcontext():
                study.listener = recorder = _Recorder(study, sheet, bars)
                result = do(study)
            document = document_of(result, study.lang)
            try:
                if html:
                    examples = _examples(recorder.examples, document.say)
                    html.write(page(replace(document, tables=[*document.tables, *examples])))
                    html.commit()
                if sheet and not isinstance(study.stopped_by, WriteError):
                    if recorder.sheet and not recorder.sheet.rows:  # a study of ratings has no games of its own to list
                        for row in rows_of(result):
                            recorder.sheet.write(row)
                    sheet.commit()
            finally:  # a file that fails must not cost the report
                if as_json:
                    print(json.dumps(json_of(result, document), indent=2))
                else:
                    show(document)
    except BadStudy as error:
        raise BadInput(str(error)) from None
    except IllegalMove as error:
        raise BadInput(f"A bot made an illegal move: {error}") from None
    exit_if_stopped(study)


def exit_if_stopped(study: Study) -> None:
    """After Ctrl-C the report of what was done is all that is wanted, so that is no failure."""
    if isinstance(study.stopped_by, Exception):
        raise BadInput(str(study.stopped_by))
    if isinstance(study.stopped_by, Stopped) and study.stopped_by.number != signal.SIGINT:
        raise typer.Exit(128 + study.stopped_by.number)


def _must_spare_inputs(study: Study, arms: list[Arm], *outputs: Path | None) -> None:
    """No file that is written may be a pack's, a bot's or the other."""
    rule_sets = [each.rules for each in arms]
    with as_bad_input():
        for bots in (study.bots, *study.named_checks):
            Lineup.read(bots, *rule_sets)  # which imports them
    modules = (getattr(each, "__file__", None) for each in list(sys.modules.values()))
    used = [*files_of(*rule_sets), *(Path(each) for each in modules if each)]
    for path in filter(None, outputs):
        must_spare(path, used)
        used.append(path)


def _row(arm: Arm, outcome: Outcome, in_teams: bool, study: Study) -> Json:
    counts = {f"count: {name}": count for name, count in zip(dict.fromkeys(study.counts), outcome.counts, strict=True)}
    return {"variant": arm.name, "seed": outcome.seed} | row_of(
        outcome, in_teams, study.watch(arm).command(outcome.players, outcome.seed), counts
    )


def _examples(examples: list[_Example], words: Words) -> Iterator[tables.Table]:
    rows = []
    for outcome, in_teams, command in examples:
        if in_teams:
            winners = [words.team(team) for team in winning_teams(outcome)]
        else:
            winners = [
                words.name(seat.character) or words("seat-number", number=seat.order) for seat in outcome.winners
            ]
        rows.append(tables.Row([words.listed(winners or [words("nobody")]), str(outcome.turns), command]))
    if rows:
        yield tables.Table(words("examples"), words.each("winners", "turns", "command"), rows)


def show(document: Document) -> None:
    """The verdict comes first. A screen that the tables have scrolled it off gets it again at the end."""
    console = Console(highlight=False)
    verdict = list(_verdict_lines(document))
    for line in verdict:
        say(line)
    for table in document.tables:
        _show_table(table, console)
    extremes = list(_extremes_lines(document))
    for line in (*extremes, *document.notes):
        say(line)
    height = len(verdict) + len(extremes) + sum(len(each.rows) + _LINES_AROUND_A_TABLE for each in document.tables)
    if console.is_terminal and height > console.height:
        for line in ("", *verdict):
            say(line)


def _show_table(table: tables.Table, console: Console) -> None:
    columns = (Column(Text(printable(head)), overflow="fold") for head in table.heads)
    drawn = Table(*columns, box=box.SIMPLE_HEAD, collapse_padding=True)
    for row in table.shown():
        name, *figures = row.cells
        if row.stands_out:
            name += " *"
        drawn.add_row(*(Text(printable(cell)) for cell in (name, *figures)), style="bold" if row.stands_out else None)
    console.print(Text(printable(table.title), "bold"), drawn)
    if table.needs_key:
        console.print(Text(f"{table.key}\n", "dim"))


def _extremes_lines(document: Document) -> Iterator[str]:
    """Each command has a line to itself, since a table would fold it and it could not be copied."""
    for listed in document.extremes:
        yield listed.title
        for game in listed.games:
            yield f"  {game.text}"
            yield f"    {game.command}"
        yield ""


def _verdict_lines(document: Document) -> Iterator[str]:
    yield f"{document.say('verdict')}:"
    for paragraph in document.verdict.in_reading_order():
        indent = "  "
        if paragraph.title:
            yield f"  {paragraph.title}:"
            indent = "    "
        yield from (indent + each.worded(document.say) for each in paragraph.statements)
        yield ""
    yield document.say("not-people")
    yield ""
