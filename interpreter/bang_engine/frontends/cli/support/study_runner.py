"""Runs a study with a progress bar, and writes its results."""

from __future__ import annotations

import logging
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path

import typer

from ....api.moves import IllegalMove
from ....bots.roster import Lineup
from ....files import WriteError
from ....lab.outcomes import Outcome
from ....lab.reports.data import json_of, rows_of
from ....lab.reports.document import document_of
from ....lab.reports.example_games import MOST_EXAMPLES, ExampleGame, with_examples
from ....lab.reports.page import page
from ....lab.reports.rows import study_row_of
from ....lab.results import Result
from ....lab.running import Listener
from ....lab.study import Arm, BadStudy, Study
from ...signals import Stopped, on_stop, raise_stopped, stops_put_off
from .csv_sheet import CsvSheet
from .errors import BadInput, as_bad_input, needing
from .output import complain, print_json
from .output_files import files_of, must_all_spare, optional_output
from .packs import tell_notes
from .progress import share_bar
from .report_printer import print_report
from .study_flags import StudyFlags

_STATUS_AFTER_A_SIGNAL = 128  # as in a shell, the signal's number is added to it


class StudyProgress(Listener):
    """Shows a bar for each stage of a study, until it is closed."""

    def __init__(self) -> None:
        self._open_bar = ExitStack()
        self._show_share: Callable[[float], None] = lambda share: None

    def stage(self, title: str) -> None:
        self._open_bar.close()
        self._show_share = self._open_bar.enter_context(share_bar(title))

    def progress(self, share: float) -> None:
        self._show_share(share)

    def tell(self, news: str) -> None:
        complain(news)

    def undisturbed(self) -> AbstractContextManager[None]:
        return stops_put_off()

    def close(self) -> None:
        self._open_bar.close()


class _GameRecorder(StudyProgress):
    """Also writes a row for each game, and keeps the first games as examples."""

    def __init__(self, study: Study, sheet: CsvSheet | None) -> None:
        super().__init__()
        self._study = study
        self._sheet = sheet
        self.examples: list[ExampleGame] = []

    def played(self, arm: Arm, outcome: Outcome, in_teams: bool) -> None:
        if len(self.examples) < MOST_EXAMPLES:
            self.examples.append(ExampleGame(outcome, in_teams, self._watch_command(arm, outcome)))
        if self._sheet:
            command = self._watch_command(arm, outcome)
            self._sheet.write(study_row_of(arm.name, outcome, in_teams, command, self._study.counts))

    def _watch_command(self, arm: Arm, outcome: Outcome) -> str:
        return self._study.watch(arm).command(outcome.players, outcome.seed)


@contextmanager
def study_errors() -> Iterator[None]:
    """Passes on the failures of a study that the user can mend as `BadInput`."""
    try:
        yield
    except BadStudy as error:
        raise BadInput(str(error)) from None
    except IllegalMove as error:
        raise BadInput(f"A bot made an illegal move: {error}") from None


def run_study(study: Study, arms: list[Arm], run: Callable[[Study], Result], flags: StudyFlags) -> None:
    """Calls `run`, and reports its result in each way that the flags ask for."""
    tell_notes(*(arm.rules for arm in arms))
    with on_stop(raise_stopped):
        must_all_spare([flags.csv, flags.html], _files_in_use(study, arms))
        with optional_output(flags.csv) as csv_file, optional_output(flags.html) as page_file:
            sheet = CsvSheet(csv_file) if csv_file else None
            with closing(_GameRecorder(study, sheet)) as recorder:
                study.listener = recorder
                result = _result_of(run, study)
            document = document_of(result, study.lang)
            try:
                if page_file:
                    page_file.write(page(with_examples(document, recorder.examples)))
                    page_file.commit()
                if sheet and not isinstance(study.stopped_by, WriteError):
                    _finish_sheet(sheet, result)
            finally:  # a file that fails must not cost the report
                if flags.as_json:
                    print_json(json_of(result, document))
                else:
                    print_report(document)
    exit_if_stopped(study)


def exit_if_stopped(study: Study) -> None:
    """Fails if the study was cut short. Ctrl-C is no failure, since it asks only for the report of what was done."""
    reason = study.stopped_by
    if isinstance(reason, Exception):
        raise BadInput(str(reason))
    if isinstance(reason, Stopped) and reason.number != signal.SIGINT:
        raise typer.Exit(_STATUS_AFTER_A_SIGNAL + reason.number)


def _files_in_use(study: Study, arms: list[Arm]) -> list[Path]:
    """Gives the files of the packs, and of every imported module, among which are the user's own bots."""
    rule_sets = [arm.rules for arm in arms]
    with as_bad_input():
        for bots in (study.bots, *study.named_checks):
            Lineup.read(bots, *rule_sets)  # which imports them
    files = files_of(*rule_sets)
    for module in list(sys.modules.values()):
        module_file = getattr(module, "__file__", None)
        if module_file:
            files.append(Path(module_file))
    return files


def _result_of(run: Callable[[Study], Result], study: Study) -> Result:
    if not study.cluster:
        return run(study)
    logging.disable(logging.ERROR)  # Dask logs a traceback for each failure that we tell in one line
    with needing("cluster"):
        return run(study)


def _finish_sheet(sheet: CsvSheet, result: Result) -> None:
    if sheet.is_empty:  # a study of ratings has no games of its own to list
        sheet.write_all(rows_of(result))
    sheet.commit()
