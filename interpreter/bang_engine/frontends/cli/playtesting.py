"""`bang playtests`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...api.texts import language_among
from ...files import PendingFile
from ...shell import command_line
from ..data_folder import default_database
from ..signals import on_stop, raise_stopped
from .common import AsJson, BadInput, Lang, Practice, as_bad_input, must_spare, progress_bar

if TYPE_CHECKING:
    from ...lab.playtests.games import Recording
    from ...lab.playtests.intake import LeftOut
    from ...lab.playtests.words import PlaytestWords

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
            min=1, max=1024, metavar="N", help="How many processes the lab uses; one for each core by default."
        ),
    ] = None,
    lang: Lang = "en",
    as_json: AsJson = False,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each finished game.")] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report with charts.")] = None,
) -> None:
    """Report on games that people have played, beside the lab's figures for the same rules."""
    # These import the lab, which the other commands need not wait for.
    from ...lab.playtests.data import json_of_playtests, rows_of_playtests
    from ...lab.playtests.intake import collect
    from ...lab.playtests.report import report_of
    from ...lab.playtests.results import playtests_of
    from ...lab.playtests.words import LANGUAGES, PlaytestWords
    from ...lab.reports.page import page
    from ...lab.study import Study
    from ...workers import usable_cores
    from .conducting import Progress, Sheet, exit_if_stopped, show

    with as_bad_input():
        say = PlaytestWords(language_among(LANGUAGES, lang), [])
    if practice and lab_games == 0:
        raise BadInput(say("needs-lab-games"))
    files = _files_named(paths, say) if paths else _files_kept(say)
    with on_stop(raise_stopped), ExitStack() as outputs:
        _must_spare_games([each for each in (csv, html) if each], files, say)
        sheet_file = outputs.enter_context(PendingFile(csv)) if csv else None
        page_file = outputs.enter_context(PendingFile(html)) if html else None
        collection = collect(_recordings(files, say))
        if not (collection.versions or collection.left_out):
            raise _none_found(paths or files, say)

        with ExitStack() as bars:
            study = Study(
                has_named_bots=practice is None,  # or else a doubt would start minutes of practice unasked
                practice=practice,
                games=lab_games or _USUAL_LAB_GAMES,
                seed=seed,
                jobs=jobs or usable_cores(),
                listener=Progress(bars),
            )
            most_versions = _MOST_LAB_VERSIONS if lab_games is None else None
            found = playtests_of(collection, None if lab_games == 0 else study, most_versions)
        try:
            if page_file:
                page_file.write(page(report_of(found, say.lang)))
                page_file.commit()
            if sheet_file:
                sheet = Sheet(sheet_file)
                for row in rows_of_playtests(found):
                    sheet.write(row)
                sheet_file.commit()
        finally:  # a file that fails must not cost the report
            if as_json:
                print(json.dumps(json_of_playtests(found, report_of(found, say.lang)), indent=2))
            else:
                show(report_of(found, say.lang, is_private=True))
    exit_if_stopped(study)
    if not collection.versions:
        raise typer.Exit(2)


def _files_named(paths: list[Path], say: PlaytestWords) -> list[Path]:
    from ..recordings import files_in

    for path in paths:
        if not path.exists():
            raise BadInput(say("no-such-path", path=path))
    return files_in(paths)


def _files_kept(say: PlaytestWords) -> list[Path]:
    from ..terminal.keeping import finished_folder, kept_games

    if files := kept_games():
        return files
    message = say("none-kept", folder=finished_folder())
    if default_database().exists():
        message += "\n" + say("database-hint", command=command_line("bang", "playtests", default_database()))
    raise BadInput(message)


def _none_found(paths: list[Path], say: PlaytestWords) -> BadInput:
    from ..recordings import SUFFIXES

    return BadInput(say("none-found", paths=say.any_of(paths), suffixes=say.any_of(SUFFIXES)))


def _must_spare_games(outputs: list[Path], files: list[Path], say: PlaytestWords) -> None:
    """A game that is not among the inputs is spared too, since `--html *.json` makes an output of the first."""
    from ..recordings import holds_games

    used = [*files, *(Path(f"{file}{ending}") for file in files for ending in ("-wal", "-shm"))]
    for output in outputs:
        must_spare(output, used)
        if holds_games(output):
            raise BadInput(say("output-holds-games", path=output))
        used.append(output)


def _recordings(files: list[Path], say: PlaytestWords) -> Iterator[Recording | LeftOut]:
    from ..recordings import openers_of

    openers = openers_of(files)
    with progress_bar(say("reading"), len(openers)) as advance:
        for done, opener in enumerate(openers, 1):
            if found := opener():
                yield found
            advance(done)
