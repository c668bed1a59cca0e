"""`bang backup`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ...files import NameTaken
from ..data_folder import default_database
from .support.errors import BadInput, as_bad_input
from .support.flags import Database
from .support.output import counted, say
from .support.output_files import files_of_database, must_spare


def backup(
    copy: Annotated[Path, typer.Argument(metavar="COPY", help="The file to write.")],
    db: Database = None,
    replace: Annotated[bool, typer.Option("--replace", help="Write over COPY if it is there.")] = False,
) -> None:
    """Copy the server's database. This is safe while the server runs."""
    from ...hosting.storage.errors import StoreError
    from ...hosting.storage.maintenance import back_up

    database = db or default_database()
    must_spare(copy, files_of_database(database))
    try:
        with as_bad_input(StoreError):
            tables = back_up(database, copy, replace)
    except NameTaken:
        raise BadInput(f"{copy} is already there. Give another name, or add --replace.") from None
    say(f"Copied {counted(tables, 'table')} to {copy}. It holds every secret, so keep it to yourself.")
