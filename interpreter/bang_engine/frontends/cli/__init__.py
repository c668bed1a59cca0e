"""The `bang` command. Exit status: 0 fine, 1 a check or a scenario failed, 2 bad input."""

from __future__ import annotations

import gc
import os
import sys
from typing import Annotated

import typer

from ...files import WriteError
from ...language.faults import PackError
from ...position import RuleError
from ..streams import discard
from . import (
    authoring,
    fuzzing,
    listing,
    playing,
    playtesting,
    reviewing,
    serving,
    simulating,
    testing,
    upkeep,
    working,
)
from .common import BadInput, complain, say

app = typer.Typer(
    help="A rules engine for the card game BANG!.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    playing.play, listing.cards, authoring.new, working.studio, authoring.check, testing.test, testing.scenario,
    fuzzing.fuzz, reviewing.review, authoring.pack, working.lsp, simulating.simulate, simulating.compare,
    simulating.rate, simulating.sweep, playtesting.playtests, serving.serve, upkeep.backup, upkeep.prune, serving.site,
):  # fmt: skip
    app.command(cls=simulating.TakingNegatives if command is simulating.sweep else None)(command)


def _show_version(is_wanted: bool) -> None:
    if is_wanted:
        from importlib.metadata import version  # it is slow to import, and no other command needs it

        say(f"bang-engine {version('bang-engine')}")
        raise typer.Exit


@app.callback()
def _general_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """These options come before any command."""


def main() -> None:
    # Games make many tuples and no cycles, so looking for cycles often is wasted. Old objects must still get their
    # turn, or a server keeps every table that it has dropped.
    gc.set_threshold(50_000, 1, 1)
    gc.freeze()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the bots' arrays are too small to gain by threads
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # a suit sign must not stop a console that lacks it
    try:
        try:
            app(prog_name="bang")
        finally:
            if sys.stdout and not sys.stdout.closed:
                sys.stdout.flush()  # while a failure can still be told
    except (BadInput, PackError, WriteError) as error:
        complain(error)
        sys.exit(2)
    except RuleError as error:
        complain(error)
        sys.exit(1)
    except OSError as error:
        discard(sys.stdout)
        if not isinstance(error, BrokenPipeError):
            failed = f"use {error.filename}" if error.filename else "write the output"
            complain(f"Cannot {failed}: {error.strerror or error}.")
        sys.exit(1 if isinstance(error, BrokenPipeError) else 2)
