"""`bang playtests`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...api.texts import language_in
from ...files import PendingFile
from ...shell import command_line
from ...wording import ENGLISH, languages
from ..data_folder import default_database
from ..signals import on_stop, raise_stopped
from ..terminal.saved_games import finished_folder, kept_games
from .support.errors import BadInput, as_bad_input
from .support.flags import MOST_JOBS, AsJson, Lang, Practice
from .support.game_files import SUFFIXES, game_files_in, holds_games
from .support.output import print_json
from .support.output_files import files_of_database, must_spare, optional_output
from .support.progress import progress_bar

if TYPE_CHECKING:
    from ...lab.playtests.games import Recording
    from ...lab.playtests.intake import Collection, LeftOut
    from ...lab.playtests.results import Playtests
    from ...lab.playtests.words import PlaytestWords
    from ...lab.study import Study

_USUAL_LAB_GAMES = 200  # they take seconds, and give intervals far narrower than those of any evening's games
_USUAL_LAB_SEED = 1  # so that the same games always give the same report
_MOST_LAB_VERSIONS = 4  # the bots take some seconds to learn each
_LAB_GAMES_HELP = (
    f"How many games the lab's bots play of each version at each table size, or 0 for none. By default it is "
    f"{_USUAL_LAB_GAMES}, of the {_MOST_LAB_VERSIONS} latest versions."
)


def playtests(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PATH]...",
            help="Saved games, folders of them, or a server's database. By default, the games kept by `bang play`.",
        ),
    ] = None,
    lab_games: Annotated[int | None, typer.Option(min=0, metavar="N", help=_LAB_GAMES_HELP)] = None,
    practice: Practice = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The seed of the lab's games.")] = _USUAL_LAB_SEED,
    jobs: Annotated[
        int | None,
        typer.Option(
            min=1, max=MOST_JOBS, metavar="N", help="How many processes the lab uses; one for each core by default."
        ),
    ] = None,
    lang: Lang = ENGLISH,
    as_json: AsJson = False,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each finished game.")] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report with charts.")] = None,
) -> None:
    """Report on games that people have played, beside the lab's figures for the same rules."""
    # These import the lab, which the other commands need not wait for.
    from ...lab.playtests.intake import collect
    from ...lab.playtests.words import PlaytestWords
    from ...lab.study import Study
    from ...workers import usable_cores
    from .support.study_runner import StudyProgress, exit_if_stopped

    with as_bad_input():
        words = PlaytestWords(language_in(languages(), lang), [])
    if practice and lab_games == 0:
        raise BadInput(words("needs-lab-games"))
    files = _named_files(paths, words) if paths else _kept_files(words)

    with on_stop(raise_stopped):
        _must_spare_games([output for output in (csv, html) if output], files, words)
        with optional_output(csv) as csv_file, optional_output(html) as page_file:
            collection = collect(_read_games(files, words))
            if not collection.versions and not collection.left_out:
                raise BadInput(words("none-found", paths=words.any_of(paths or files), suffixes=words.any_of(SUFFIXES)))
            with closing(StudyProgress()) as progress:
                study = Study(
                    has_named_bots=practice is None,  # or else a doubt would start minutes of practice unasked
                    practice=practice,
                    games=lab_games or _USUAL_LAB_GAMES,
                    seed=seed,
                    jobs=jobs or usable_cores(),
                    listener=progress,
                )
                results = _results_of(collection, study, lab_games)
            try:
                _write_files(results, words.lang, csv_file, page_file)
            finally:  # a file that fails must not cost the report
                _print_results(results, words.lang, as_json)
    exit_if_stopped(study)
    if not collection.versions:  # every game was left out
        raise typer.Exit(2)


def _named_files(paths: list[Path], words: PlaytestWords) -> list[Path]:
    for path in paths:
        if not path.exists():
            raise BadInput(words("no-such-path", path=path))
    return game_files_in(paths)


def _kept_files(words: PlaytestWords) -> list[Path]:
    """Gives the games that `bang play` has kept."""
    files = kept_games()
    if files:
        return files
    message = words("none-kept", folder=finished_folder())
    database = default_database()
    if database.exists():
        message += "\n" + words("database-hint", command=command_line("bang", "playtests", database))
    raise BadInput(message)


def _must_spare_games(outputs: list[Path], files: list[Path], words: PlaytestWords) -> None:
    """Refuses to write over any game, even one that is no input: `--html *.json` makes an output of the first."""
    used = [each for file in files for each in files_of_database(file)]
    for output in outputs:
        must_spare(output, used)
        if holds_games(output):
            raise BadInput(words("output-holds-games", path=output))
        used.append(output)


def _read_games(files: list[Path], words: PlaytestWords) -> Iterator[Recording | LeftOut]:
    from .support.game_reader import openers_of

    openers = openers_of(files)
    with progress_bar(words("reading"), len(openers)) as show_done:
        for done, open_game in enumerate(openers, 1):
            game = open_game()
            if game is not None:
                yield game
            show_done(done)


def _results_of(collection: Collection, study: Study, lab_games: int | None) -> Playtests:
    """Sums up the games, beside as many of the lab's own as `--lab-games` asks for."""
    from ...lab.playtests.results import playtests_of

    if lab_games is None:
        return playtests_of(collection, study, _MOST_LAB_VERSIONS)
    if lab_games == 0:
        return playtests_of(collection, None, None)
    return playtests_of(collection, study, None)


def _write_files(results: Playtests, lang: str, csv_file: PendingFile | None, page_file: PendingFile | None) -> None:
    from ...lab.playtests.data import rows_of_playtests
    from ...lab.playtests.report import report_of
    from ...lab.reports.page import page
    from .support.csv_sheet import CsvSheet

    if page_file:
        page_file.write(page(report_of(results, lang)))
        page_file.commit()
    if csv_file:
        sheet = CsvSheet(csv_file)
        sheet.write_all(rows_of_playtests(results))
        sheet.commit()


def _print_results(results: Playtests, lang: str, as_json: bool) -> None:
    from ...lab.playtests.data import json_of_playtests
    from ...lab.playtests.report import report_of
    from .support.report_printer import print_report

    if as_json:
        print_json(json_of_playtests(results, report_of(results, lang)))
    else:
        print_report(report_of(results, lang, is_private=True))
