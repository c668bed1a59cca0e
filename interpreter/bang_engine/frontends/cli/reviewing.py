"""`bang review`."""

from __future__ import annotations

import json
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...api.commands import with_flags
from ...api.paths import pack_argument
from ...api.rules import Edits
from ...files import PendingFile, Signature, WriteError, write_beside
from ...packs.finder import pack_at
from ...scenarios.files import name_from
from ...scenarios.writing import scenario_file
from ...shell import command_line
from .common import (
    AsJson,
    BadInput,
    Lang,
    With,
    complain,
    files_of,
    language,
    located,
    must_have_tables,
    must_spare,
    progress_bar,
    rules_from,
    say,
)

if TYPE_CHECKING:
    from ...lab.review.findings import Finding
    from ...lab.review.report import Report
    from ...lab.review.reviewing import Review

_SIGNATURE = Signature("# Written by `bang review`, which replaces this file unless you edit it. ")
_LEAST_EFFORT, _MOST_EFFORT = 0.01, 1000
_WIDEST = 110
_STEPS_OF_THE_BAR = 1000
_LINES_OF_PROGRESS = 4  # where there is no terminal for a bar


def review(
    pack: Annotated[str, typer.Argument(metavar="PACK", help="A name, a file or a folder.")],
    with_: With = None,
    effort: Annotated[float, typer.Option(metavar="N", help="Search N times as long as usual.")] = 1,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="How many processes search; one for each core by default.")
    ] = None,
    lang: Lang = "en",
    as_json: AsJson = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the review as a page.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where the scenarios are written; ID-review.yaml by default.")
    ] = None,
) -> None:
    """Search a pack for endless loops, sudden kills, stalls, useless cards and wrong texts."""
    from ...lab.review import reviewing  # it needs NumPy, which most commands need not wait for
    from ...lab.review.data import json_of
    from ...lab.review.page import page
    from ...lab.review.subject import Subject
    from ...lab.review.wording import Name, Sentence, Wording
    from ...workers import WorkersLost, usable_cores

    if not _LEAST_EFFORT <= effort <= _MOST_EFFORT:
        raise BadInput(f"`--effort` is a number from {_LEAST_EFFORT} to {_MOST_EFFORT}, where 1 is the usual.")
    packs = [pack, *(with_ or ())]
    rules = rules_from(packs, Edits())
    must_have_tables(rules)
    lang = language(rules, lang)
    subject = Subject(rules, pack_at(rules.book.packs, located(pack)).id)
    if subject.changes_nothing:
        raise BadInput(f"There is nothing to review: `{pack}` adds nothing to the game. A draft is in no game yet.")
    outputs = [each for each in (html, out) if each]
    for at, output in enumerate(outputs):
        must_spare(output, [*files_of(rules), *outputs[:at]])
    with ExitStack() as stack:
        page_file = stack.enter_context(PendingFile(html)) if html else None
        out_file = stack.enter_context(PendingFile(out, _SIGNATURE.is_unedited)) if out else None
        title = Wording(rules, lang)(Sentence("review-progress", name=Name(subject.pack, "packs")))
        try:
            with _progress(title) as progress:
                done = reviewing.review(subject, effort, jobs or usable_cores(), progress)
        except WorkersLost as error:
            raise BadInput(str(error)) from None
        file = _write_scenarios(done.findings, packs, out_file, out or _usual_file(subject.pack, located(pack)))
        # What may be sent to others does not say where the user's files lie.
        to_share = _report(done, lang, [*map(pack_argument, packs)], pack_argument(file) if file else None)
        if as_json:
            print(json.dumps(json_of(done, to_share), indent=2))
        else:
            _show(_report(done, lang, packs, str(file) if file else None))
        if page_file:
            page_file.write(page(to_share))
            page_file.commit()
    raise typer.Exit(1 if done.serious else 0)


@contextmanager
def _progress(title: str) -> Iterator[Callable[[float], None]]:
    lines = 0

    def tell(share: float) -> None:
        nonlocal lines
        bar(int(share * _STEPS_OF_THE_BAR))
        if not sys.stderr.isatty() and lines < _LINES_OF_PROGRESS and share >= lines / _LINES_OF_PROGRESS:
            complain(f"{title}: {share:.0%}")
            lines = int(share * _LINES_OF_PROGRESS) + 1

    with progress_bar(title, _STEPS_OF_THE_BAR) as bar:
        yield tell


def _usual_file(pack_id: str, pack: Path) -> Path:
    """Inside the pack it is hidden, or it would be one of the pack's scenarios, and fail once a flaw is mended."""
    stem = "".join(each if each.isalnum() else "-" for each in pack_id)[:60].strip("-")
    name = f"{stem or 'pack'}-review.yaml"
    return Path(f".{name}" if Path.cwd().resolve().is_relative_to(pack.resolve()) else name)


def _write_scenarios(
    findings: tuple[Finding, ...], packs: list[str], asked_for: PendingFile | None, path: Path
) -> Path | None:
    """Gives where they went, if there are any. A file that cannot be written must not cost the report."""
    from ...lab.review.evidence import named_scenario

    names = [name_from(path.parent, each) for each in packs]
    scenarios = [named_scenario(number, finding, names) for number, finding in enumerate(findings, 1)]
    if not any(scenarios):
        return None
    text = _SIGNATURE.signed(scenario_file(*filter(None, scenarios)))
    try:
        if not asked_for:
            return write_beside(path, text, _SIGNATURE.is_unedited)
        asked_for.write(text)
        asked_for.commit()
    except WriteError as error:
        complain(f"{error} Give another place with --out; --json and --html have the scenarios too.")
        return None
    return path


def _report(done: Review, lang: str, packs: list[str], file: str | None) -> Report:
    """The commands in it name the packs and the file of scenarios in that way."""
    from ...lab.review.evidence import Evidence, label_of, named_scenario
    from ...lab.review.report import report_of
    from ...lab.watching import Watch

    evidence = []
    for number, finding in enumerate(done.findings, 1):
        commands = []
        if finding.scenario and file:
            commands.append(command_line("bang", "test", "--trace", file, "-k", label_of(number)))
        if game := finding.game:
            watch = Watch.of(game.bots, packs, game.edits, game.fix).command(game.players, game.seed)
            commands.append(watch if lang == "en" else f"{watch} {command_line('--lang', lang)}")
        if not (finding.scenario or finding.game):  # its code is then the evidence
            commands.append(command_line("bang", "cards", *finding.ids, *with_flags(packs)))
        evidence.append(Evidence(named_scenario(number, finding, packs), tuple(commands)))
    studio = command_line("bang", "studio", packs[0], *with_flags(packs[1:]), "--scenarios", file) if file else ""
    return report_of(done, evidence, lang, studio)


def _show(report: Report) -> None:
    """The findings come first. A screen that the rest has scrolled them off gets their titles again at the end."""
    lines = [report.title, report.verdict]
    for entry in report.entries:
        lines += ["", entry.title, *_wrapped(entry.text, 3), *(f"   $ {each}" for each in entry.evidence.commands)]
    for section in report.sections:
        lines += ["", section.title, *_wrapped(section.lead, 2)]
        for item in section.items:
            lines += _wrapped(f"{item.title}: {item.text}" if item.title else item.text, 2, hanging=2)
            lines += [line for detail in item.details for line in _wrapped(f"- {detail}", 4, hanging=2)]
    lines += ["", *report.advice]
    if sys.stdout.isatty() and len(lines) > shutil.get_terminal_size().lines:
        lines += ["", report.verdict, *(f"  {entry.title}" for entry in report.entries)]
    say("\n".join(lines))


def _wrapped(text: str, indent: int, hanging: int = 0) -> list[str]:
    width = min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST)
    first, later = " " * indent, " " * (indent + hanging)
    return textwrap.wrap(text, width, initial_indent=first, subsequent_indent=later, break_on_hyphens=False)
