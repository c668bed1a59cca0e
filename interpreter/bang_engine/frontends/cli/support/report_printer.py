"""Prints a report of the lab in the terminal."""

from __future__ import annotations

from collections.abc import Iterator

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from ....lab.reports import tables
from ....lab.reports.document import Document
from ....language.names import printable
from .output import say

_LINES_AROUND_A_TABLE = 5


def print_report(document: Document) -> None:
    """Prints the verdict first. If the tables scroll it off the screen, it is printed again at the end."""
    console = Console(highlight=False)
    verdict = list(_verdict_lines(document))
    for line in verdict:
        say(line)
    for table in document.tables:
        _print_table(table, console)
    extremes = list(_extremes_lines(document))
    for line in (*extremes, *document.notes):
        say(line)

    height_of_tables = sum(len(table.rows) + _LINES_AROUND_A_TABLE for table in document.tables)
    height = len(verdict) + height_of_tables + len(extremes)
    if console.is_terminal and height > console.height:
        say()
        for line in verdict:
            say(line)


def _verdict_lines(document: Document) -> Iterator[str]:
    yield f"{document.say('verdict')}:"
    for paragraph in document.verdict.in_reading_order():
        indent = "  "
        if paragraph.title:
            yield f"  {paragraph.title}:"
            indent = "    "
        for statement in paragraph.statements:
            yield indent + statement.worded(document.say)
        yield ""
    yield document.say("not-people")
    yield ""


def _print_table(table: tables.ReportTable, console: Console) -> None:
    columns = [Column(Text(printable(head)), overflow="fold") for head in table.heads]
    drawn = Table(*columns, box=box.SIMPLE_HEAD, collapse_padding=True)
    for row in table.shown():
        name, *figures = row.cells
        style = None
        if row.stands_out:
            name += " *"
            style = "bold"
        cells = [Text(printable(cell)) for cell in (name, *figures)]
        drawn.add_row(*cells, style=style)
    console.print(Text(printable(table.title), "bold"), drawn)
    if table.needs_key:
        console.print(Text(f"{table.key}\n", "dim"))


def _extremes_lines(document: Document) -> Iterator[str]:
    """Gives each command a line to itself, since a table would fold it and it could not be copied."""
    for game_list in document.extremes:
        yield game_list.title
        for game in game_list.games:
            yield f"  {game.text}"
            yield f"    {game.command}"
        yield ""
