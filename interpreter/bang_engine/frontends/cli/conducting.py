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

import typer
from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from ...api.moves import IllegalMove
from ...api.paths import pack_argument
from ...api.records import Json
from ...bots.roster import Lineup
from ...files import PendingFile, WriteError
from ...lab.notebook import rows_of
from ...lab.reports import tables
from ...lab.reports.document import Document, document_of
from ...lab.reports.page import page
from ...lab.running import Onlooker
from ...lab.study import Arm, BadStudy, Study
from ...lab.tallies import Outcome
from ...language.names import printable
from ..system import Stopped, command_line, on_stop, raise_stopped, stops_put_off
from .common import (
    BadInput,
    as_bad_input,
    complain,
    files_of,
    flags_of,
    must_spare,
    needing,
    progress_bar,
    say,
    tell_notes,
)

_EXAMPLES = 6


class _Recorder(Onlooker):
    def __init__(self, study: Study, sheet: PendingFile | None, bars: ExitStack) -> None:
        self._study, self._bars = study, bars
        self._bar: Callable[[int], None] = lambda done: None
        self._writer, self.rows, self.examples = csv.writer(sheet) if sheet else None, 0, list[Json]()

    def stage(self, title: str) -> None:
        self._bars.close()
        self._bar = self._bars.enter_context(progress_bar(title, 1000))

    def progress(self, share: float) -> None:
        self._bar(int(1000 * share))

    def tell(self, news: str) -> None:
        complain(news)

    def undisturbed(self) -> AbstractContextManager[None]:
        return stops_put_off()

    def played(self, arm: Arm, outcome: Outcome) -> None:
        if self._writer or len(self.examples) < _EXAMPLES:
            self.write(row := _row(arm, outcome, self._study))
            self.examples += [row] * (len(self.examples) < _EXAMPLES)

    def write(self, row: Json) -> None:
        if self._writer:
            self._writer.writerows(map(_as_text, line) for line in [row, row.values()][bool(self.rows) :])
        self.rows += 1


def _as_text(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell


def conduct(
    planned: Callable[[], tuple[list[Arm], Callable[[Study], Json]]], made: Callable[[], Study], as_json: bool,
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
                study.onlooker = recorder = _Recorder(study, sheet, bars)
                report = do(study)
            document = document_of(report, [each.rules for each in arms], study.lang)
            try:
                if html:
                    html.write(page(replace(document, tables=document.tables + _examples(recorder, document))))
                    html.commit()
                if sheet and not isinstance(study.stopped_by, WriteError):
                    for row in () if recorder.rows else rows_of(report):
                        recorder.write(row)
                    sheet.commit()
            finally:  # a file that fails must not cost the report
                print(json.dumps(report, indent=2)) if as_json else _show(document)
    except BadStudy as error:
        raise BadInput(str(error)) from None
    except IllegalMove as error:
        raise BadInput(f"A bot made an illegal move: {error}") from None
    if isinstance(study.stopped_by, Exception):
        raise BadInput(str(study.stopped_by))
    if isinstance(study.stopped_by, Stopped) and study.stopped_by.number != signal.SIGINT:
        raise typer.Exit(128 + study.stopped_by.number)


def _must_spare_inputs(study: Study, arms: list[Arm], *outputs: Path | None) -> None:
    """No file that is written may be a pack's, a bot's or the other."""
    rule_sets = [each.rules for each in arms]
    with as_bad_input():
        for bots in (study.bots, *study.checkers):
            Lineup.read(bots, *rule_sets)  # which imports them
    modules = (getattr(each, "__file__", None) for each in list(sys.modules.values()))
    used = [*files_of(*rule_sets), *(Path(each) for each in modules if each)]
    for path in filter(None, outputs):
        must_spare(path, used)
        used.append(path)


def _row(arm: Arm, outcome: Outcome, study: Study) -> Json:
    words = ["bang", "play", "--watch", "--players", outcome.players, "--seed", outcome.seed, "--bots", study.bots]
    words += [word for pack in arm.packs for word in ("--with", pack_argument(pack))] + flags_of(arm.edits)
    words += [word for seat, ids in study.fix.items() for word in ("--fix", f"{seat}={','.join(ids)}")]
    return {
        "variant": arm.name,
        **{name: getattr(outcome, name) for name in ("seed", "players", "finished", "turns", "decisions")},
        "winners": " ".join(team for team, won in outcome.teams.items() if won),
        "roles": " ".join(seat[0] for seat in outcome.seats),
        "characters": " ".join(seat[1] for seat in outcome.seats),
        "eliminated_in_turn": " ".join(str(seat[3]) for seat in outcome.seats),
        "watch": command_line(*words),
        "kills": " ".join(":".join(kill) for kill in outcome.kills),
        **{
            f"count: {pattern}": count
            for pattern, count in zip(dict.fromkeys(study.counts), outcome.counts, strict=True)
        },
    }


def _examples(recorder: _Recorder, document: Document) -> list[tables.Table]:
    words, rows = document.say, []
    for row in recorder.examples:
        winners = [*map(words.team, row["winners"].split())] or [words("nobody")]
        rows.append(tables.Row([words.listed(winners), str(row["turns"]), row["watch"]]))
    return [tables.Table(words("examples"), words.each("winners turns command"), rows)] * bool(rows)


def _show(document: Document) -> None:
    """The verdict comes last, where the terminal stops scrolling."""
    console = Console(highlight=False)
    for each in document.tables:
        columns = (Column(Text(printable(head)), overflow="fold") for head in each.heads)
        table = Table(*columns, box=box.SIMPLE_HEAD, collapse_padding=True)
        for row in each.shown():
            marked = [row.cells[0] + " *" * row.stands_out, *row.cells[1:]]
            table.add_row(*(Text(printable(cell)) for cell in marked), style="bold" if row.stands_out else None)
        console.print(Text(printable(each.title), "bold"), table)
    for line in _lines(document):
        say(line)


def _lines(document: Document) -> Iterator[str]:
    for title, sentences in document.verdicts:
        yield from [f"{title}:"] * bool(title)
        yield from (*("  " * bool(title) + each for each in sentences), "")
    yield from document.notes
