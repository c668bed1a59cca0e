"""`bang review`."""

from __future__ import annotations

import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...api.paths import pack_argument
from ...api.rules import Edits
from ...files import PendingFile, Signature, WriteError, write_beside
from ...packs.finder import pack_at
from ...scenarios.files import name_from
from ...scenarios.writing import scenario_file
from ...wording import ENGLISH
from .support.errors import BadInput, as_bad_input
from .support.flags import AsJson, Lang, With
from .support.output import complain, print_json, say
from .support.output_files import files_of, must_all_spare, optional_output
from .support.packs import language, located, must_have_tables, rules_from
from .support.progress import share_bar

if TYPE_CHECKING:
    from ...lab.review.report import Report
    from ...lab.review.reviewing import Review
    from ...lab.review.subject import Subject

_SIGNATURE = Signature("# Written by `bang review`, which replaces this file unless you edit it. ")
_LEAST_EFFORT = 0.01
_MOST_EFFORT = 1000
_LONGEST_STEM = 60  # of a file's name that is made from a pack's id
_WIDEST_LINE = 110
_LINES_OF_PROGRESS = 4  # where there is no terminal for a bar


def review(
    pack: Annotated[str, typer.Argument(metavar="PACK", help="A name, a file or a folder.")],
    with_: With = None,
    effort: Annotated[float, typer.Option(metavar="N", help="Search N times as long as usual.")] = 1,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="How many processes search; one for each core by default.")
    ] = None,
    lang: Lang = ENGLISH,
    as_json: AsJson = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the review as a page.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where the scenarios are written; ID-review.yaml by default.")
    ] = None,
) -> None:
    """Search a pack for endless loops, sudden kills, stalls, useless cards and wrong texts."""
    from ...lab.review.data import json_of  # the review needs NumPy, which most commands need not wait for
    from ...lab.review.page import page
    from ...lab.review.subject import Subject

    if not _LEAST_EFFORT <= effort <= _MOST_EFFORT:
        raise BadInput(f"`--effort` is a number from {_LEAST_EFFORT} to {_MOST_EFFORT}, where 1 is the usual.")
    packs = [pack, *(with_ or ())]
    rules = rules_from(packs, Edits())
    must_have_tables(rules)
    lang = language(rules, lang)
    pack_path = located(pack)
    subject = Subject(rules, pack_at(rules.book.packs, pack_path).id)
    if subject.changes_nothing:
        raise BadInput(f"There is nothing to review: `{pack}` adds nothing to the game. A draft is in no game yet.")
    must_all_spare([html, out], files_of(rules))

    with optional_output(html) as page_file, optional_output(out, _SIGNATURE.is_unedited) as out_file:
        found = _search(subject, effort, jobs, lang)
        scenarios = _write_scenarios(found, packs, out or _usual_file(subject.pack, pack_path), out_file)
        # What may be sent to others does not say where the user's files lie.
        shareable_report = _report(found, lang, packs, scenarios, name_path=pack_argument)
        if as_json:
            print_json(json_of(found, shareable_report))
        else:
            _print_report(_report(found, lang, packs, scenarios, name_path=str))
        if page_file:
            page_file.write(page(shareable_report))
            page_file.commit()
    raise typer.Exit(1 if found.serious else 0)


def _search(subject: Subject, effort: float, jobs: int | None, lang: str) -> Review:
    from ...lab.review import reviewing
    from ...lab.review.wording import Name, ReviewWords
    from ...workers import WorkersLost, usable_cores

    words = ReviewWords(subject.rules, lang)
    title = words("progress", name=Name(subject.pack, "packs"))
    with as_bad_input(WorkersLost), _progress(title) as show_share:
        return reviewing.review(subject, effort, jobs or usable_cores(), show_share)


@contextmanager
def _progress(title: str) -> Iterator[Callable[[float], None]]:
    """Shows a bar in a terminal, and elsewhere prints a line at each quarter of the way."""
    next_line = 0

    def show_share(share: float) -> None:
        nonlocal next_line
        move_bar(share)
        is_line_due = next_line < _LINES_OF_PROGRESS and share >= next_line / _LINES_OF_PROGRESS
        if is_line_due and not sys.stderr.isatty():
            complain(f"{title}: {share:.0%}")
            next_line = int(share * _LINES_OF_PROGRESS) + 1

    with share_bar(title) as move_bar:
        yield show_share


def _usual_file(pack_id: str, pack_path: Path) -> Path:
    """Gives where the scenarios go without `--out`."""
    dashed = "".join(character if character.isalnum() else "-" for character in pack_id)
    stem = dashed[:_LONGEST_STEM].strip("-") or "pack"
    name = f"{stem}-review.yaml"
    # Inside the pack it is hidden, or it would be one of the pack's scenarios, and fail once a flaw is mended.
    if Path.cwd().resolve().is_relative_to(pack_path.resolve()):
        return Path(f".{name}")
    return Path(name)


def _write_scenarios(found: Review, packs: list[str], path: Path, out_file: PendingFile | None) -> Path | None:
    """Gives where they went, if there are any. `out_file` is that path, already open, if the user has named it."""
    from ...lab.review.evidence import scenarios_of

    scenarios = scenarios_of(found.findings, [name_from(path.parent, pack) for pack in packs])
    if not scenarios:
        return None
    text = _SIGNATURE.signed(scenario_file(*scenarios))
    try:
        if out_file is None:
            return write_beside(path, text, _SIGNATURE.is_unedited)
        out_file.write(text)
        out_file.commit()
    except WriteError as error:  # a file that fails must not cost the report
        complain(f"{error} Give another place with --out; --json and --html have the scenarios too.")
        return None
    return path


def _report(
    found: Review, lang: str, packs: list[str], scenarios: Path | None, name_path: Callable[[str | Path], str]
) -> Report:
    """Makes the report. Its commands name the packs and the file of scenarios as `name_path` does."""
    from ...lab.review.evidence import evidence_of, studio_command
    from ...lab.review.report import report_of

    pack_names = [name_path(pack) for pack in packs]
    file_name = name_path(scenarios) if scenarios else None
    evidence = evidence_of(found.findings, pack_names, file_name, lang)
    return report_of(found, evidence, lang, studio_command(pack_names, file_name))


def _print_report(report: Report) -> None:
    """Prints the findings first. If the rest scrolls them off the screen, their titles are printed again."""
    lines = [report.title, report.verdict]
    for entry in report.entries:
        lines += ["", entry.title]
        lines += _wrapped(entry.text, indent=3)
        lines += [f"   $ {command}" for command in entry.evidence.commands]
    for section in report.sections:
        lines += ["", section.title]
        lines += _wrapped(section.lead, indent=2)
        for item in section.items:
            text = f"{item.title}: {item.text}" if item.title else item.text
            lines += _wrapped(text, indent=2, hanging=2)
            for detail in item.details:
                lines += _wrapped(f"- {detail}", indent=4, hanging=2)
    lines += ["", *report.advice]
    if sys.stdout.isatty() and len(lines) > shutil.get_terminal_size().lines:
        lines += ["", report.verdict]
        lines += [f"  {entry.title}" for entry in report.entries]
    say("\n".join(lines))


def _wrapped(text: str, indent: int, hanging: int = 0) -> list[str]:
    """Breaks the text into lines, of which all but the first are indented further by `hanging`."""
    columns = shutil.get_terminal_size(fallback=(_WIDEST_LINE, 0)).columns
    return textwrap.wrap(
        text,
        min(columns, _WIDEST_LINE),
        initial_indent=" " * indent,
        subsequent_indent=" " * (indent + hanging),
        break_on_hyphens=False,
    )
