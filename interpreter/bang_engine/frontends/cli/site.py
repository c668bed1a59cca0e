"""`bang site`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ...shell import command_line
from .support.errors import as_bad_input
from .support.flags import Add, Remove, Set, With, edits_from
from .support.output import say
from .support.packs import must_have_tables, rules_from

_MEGABYTE = 1_000_000


def site(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new folder, or one that this command made.")],
    with_: With = None,
    settings: Set = None,
    adds: Add = None,
    removes: Remove = None,
) -> None:
    """Build a browser table that needs no server, as a folder of static files."""
    from ..site.building import build_site
    from ..site.engine import BuildError

    rules = rules_from(with_, edits_from(settings, adds, removes))
    must_have_tables(rules)
    say("Building the engine for the browser. This takes about half a minute.")
    with as_bad_input(BuildError):
        size = build_site(folder, rules)
    command = command_line("python3", "-m", "http.server", "--bind", "127.0.0.1", "--directory", folder)
    say(f"Made {folder} ({size / _MEGABYTE:.1f} MB). Put it on any static host, or try it here with:")
    say(f"  {command}")
    say("The game runs on the player's own machine, so one who looks can find every hidden card and role.")
