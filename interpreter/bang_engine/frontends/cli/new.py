"""`bang new`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ...shell import command_line
from ..new_pack import create_pack
from .support.errors import as_bad_input
from .support.output import say


def new(name: Annotated[Path, typer.Argument(metavar="NAME", help="The folder to make.")]) -> None:
    """Make a working pack with a card, a character and a scenario."""
    with as_bad_input():
        create_pack(name)
    folder = command_line(name)
    say(f"Made {name / 'pack.yaml'}. Edit it, and then try:")
    for command in ("studio", "check", "test", "play --with"):
        say(f"  bang {command} {folder}")
    say("Before you share it:")
    say(f"  bang review {folder}")
