"""Declares the flags that mean the same in every command, and reads their values."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ....api.rules import Edits
from ....bots.roster import MOST_PRACTICE, USUAL_PRACTICE
from ....wording import languages
from .errors import BadInput

LANGUAGE_CHOICES = "|".join(languages())
MOST_JOBS = 1024

With = Annotated[
    list[str] | None,
    typer.Option("--with", metavar="PACK", help="A pack to add: a name, a file or a folder. Repeatable."),
]
Set = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="PATH=VALUE", help="A variant in one flag, such as cards.bang.limit=2. Repeatable."),
]
Add = Annotated[
    list[str] | None,
    typer.Option("--add", metavar="PATH=VALUE", help="Adds to a list, or a key: cards.ID.copies=2H. Repeatable."),
]
Remove = Annotated[
    list[str] | None,
    typer.Option("--remove", metavar="PATH", help="Takes something out, as in cards.ID. Repeatable."),
]
Fix = Annotated[
    list[str] | None,
    typer.Option("--fix", metavar="SEAT=ID", help="Pins a role or a character to a seat: p1, p2, ... Repeatable."),
]
Packs = Annotated[list[str] | None, typer.Argument(metavar="[PACK]...", help="Names, files or folders.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same games. Random by default.")]
Lang = Annotated[str, typer.Option(metavar=LANGUAGE_CHOICES, help="The language of names and narration.")]
Practice = Annotated[
    int | None,
    typer.Option(
        min=1,
        max=MOST_PRACTICE,
        metavar="N",
        help=f"Let `practised` bots practise for up to N stages, of about a minute each; {USUAL_PRACTICE} by default.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Write JSON to standard output.")]
Database = Annotated[
    Path | None, typer.Option("--db", metavar="FILE", help="The database; by default in your data folder.")
]


def edits_from(settings: Set, adds: Add, removes: Remove) -> Edits:
    """Reads `--set`, `--add` and `--remove`."""
    added: dict[str, str] = {}
    for path, value in _assignments(adds, "--add", "cards.ID.copies=2H"):
        if path in added:
            raise BadInput(f"`--add {path}` is given twice. Give it once, with a list, as in `{path}=[A, B]`.")
        added[path] = value
    changed = dict(_assignments(settings, "--set", "cards.bang.limit=2"))
    removed = [path.strip() for path in removes or ()]
    return Edits(changed, added, removed)


def pins_from(fix: Fix) -> dict[str, list[str]]:
    """Reads `--fix` as ids by seat. A seat may also be written as its number, or with `.role` or `.character`."""
    pins: dict[str, list[str]] = {}
    for written_seat, written_ids in _assignments(fix, "--fix", "p1=ROLE"):
        seat = written_seat.removesuffix(".role").removesuffix(".character")
        if seat.isdigit():
            seat = f"p{seat}"
        ids = [each.strip() for each in written_ids.split(",")]
        pins.setdefault(seat, []).extend(ids)
    return pins


def _assignments(given: list[str] | None, flag: str, example: str) -> list[tuple[str, str]]:
    """Splits each `KEY=VALUE` that was given for the flag."""
    assignments = []
    for text in given or ():
        key, _, value = text.partition("=")
        if not key.strip() or not value.strip():
            raise BadInput(f"`{flag} {text}` needs two sides, as in `{flag} {example}`.")
        assignments.append((key.strip(), value.strip()))
    return assignments
