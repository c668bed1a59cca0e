"""`bang backup` and `bang prune`, which look after a server's database."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ...files import NameTaken
from ..system import default_database
from .common import BadInput, counted, must_spare, say

Database = Annotated[
    Path | None, typer.Option("--db", metavar="FILE", help="The database; by default in your data folder.")
]


def backup(
    copy: Annotated[Path, typer.Argument(metavar="COPY", help="The file to write.")],
    db: Database = None,
    replace: Annotated[bool, typer.Option("--replace", help="Write over COPY if it is there.")] = False,
) -> None:
    """Copy the server's database. This is safe while the server runs."""
    from ...hosting.storage.errors import StoreError
    from ...hosting.storage.maintenance import back_up

    path = db or default_database()
    must_spare(copy, [path, Path(f"{path}-wal"), Path(f"{path}-shm")])
    try:
        tables = back_up(path, copy, replace)
    except NameTaken:
        raise BadInput(f"{copy} is already there. Give another name, or add --replace.") from None
    except StoreError as error:
        raise BadInput(str(error)) from None
    say(f"Copied {counted(tables, 'table')} to {copy}. It holds every secret, so keep it to yourself.")


def prune(
    days: Annotated[float, typer.Option(min=0, metavar="N", help="How long nothing must have happened at a table.")],
    db: Database = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would be deleted.")] = False,
) -> None:
    """Delete old tables from the server's database. This is safe while the server runs."""
    from ...hosting.storage import maintenance as upkeep
    from ...hosting.storage.errors import StoreError

    try:
        pruned = upkeep.prune(db or default_database(), days, dry_run)
    except StoreError as error:
        raise BadInput(str(error)) from None
    verb = "Would delete" if dry_run else "Deleted"
    say(f"{verb} {counted(pruned.finished, 'finished table')} and {counted(pruned.unfinished, 'unfinished table')}.")
    if pruned.in_use:
        say(f"Kept {counted(pruned.in_use, 'old table')} that a running server has open.")
