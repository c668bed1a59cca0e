"""`bang prune`."""

from __future__ import annotations

from typing import Annotated

import typer

from ..data_folder import default_database
from .support.errors import as_bad_input
from .support.flags import Database
from .support.output import counted, say


def prune(
    days: Annotated[float, typer.Option(min=0, metavar="N", help="How long nothing must have happened at a table.")],
    db: Database = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would be deleted.")] = False,
) -> None:
    """Delete old tables from the server's database. This is safe while the server runs."""
    from ...hosting.storage import maintenance
    from ...hosting.storage.errors import StoreError

    with as_bad_input(StoreError):
        pruned = maintenance.prune(db or default_database(), days, dry_run)
    verb = "Would delete" if dry_run else "Deleted"
    say(f"{verb} {counted(pruned.finished, 'finished table')} and {counted(pruned.unfinished, 'unfinished table')}.")
    if pruned.in_use:
        say(f"Kept {counted(pruned.in_use, 'old table')} that a running server has open.")
