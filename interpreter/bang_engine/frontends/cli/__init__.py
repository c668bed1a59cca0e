"""The `bang` command. Each file here is one of its commands, and `support/` has what they are built from.

Every start imports all these files, so a command imports whatever is slow inside its function.
The exit status is 0 if all is well, 1 if a check or a scenario failed, and 2 for bad input.
"""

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
    backup,
    cards,
    compare,
    fuzz,
    play,
    playtests,
    prune,
    rate,
    review,
    serve,
    simulate,
    site,
    sweep,
    testing,
    working,
)
from .support.errors import BadInput
from .support.output import complain, say

_FAILED = 1
_BAD_INPUT = 2

app = typer.Typer(
    help="A rules engine for the card game BANG!.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

# The help lists the commands in this order.
app.command()(play.play)
app.command()(cards.cards)
app.command()(authoring.new)
app.command()(working.studio)
app.command()(authoring.check)
app.command()(testing.test)
app.command()(testing.scenario)
app.command()(fuzz.fuzz)
app.command()(review.review)
app.command()(authoring.pack)
app.command()(working.lsp)
app.command()(simulate.simulate)
app.command()(compare.compare)
app.command()(rate.rate)
app.command(cls=sweep.NegativeNumbersCommand)(sweep.sweep)
app.command()(playtests.playtests)
app.command()(serve.serve)
app.command()(backup.backup)
app.command()(prune.prune)
app.command()(site.site)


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
    """Runs the command line, and turns each expected error into a message and an exit status."""
    _set_up_process()
    try:
        try:
            app(prog_name="bang")
        finally:
            if sys.stdout and not sys.stdout.closed:
                sys.stdout.flush()  # while a failure can still be told
    except (BadInput, PackError, WriteError) as error:
        complain(error)
        sys.exit(_BAD_INPUT)
    except RuleError as error:
        complain(error)
        sys.exit(_FAILED)
    except BrokenPipeError:  # the reader has left, as `head` does, so there is nobody to tell
        discard(sys.stdout)
        sys.exit(_FAILED)
    except OSError as error:
        discard(sys.stdout)
        complain(_message_of(error))
        sys.exit(_BAD_INPUT)


def _set_up_process() -> None:
    # Games make many tuples and no cycles, so looking for cycles often is wasted. Old objects must still get their
    # turn, or a server keeps every table that it has dropped.
    gc.set_threshold(50_000, 1, 1)
    gc.freeze()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the bots' arrays are too small to gain by threads
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # a suit sign must not stop a console that lacks it


def _message_of(error: OSError) -> str:
    reason = error.strerror or error
    if error.filename:
        return f"Cannot use {error.filename}: {reason}."
    return f"Cannot write the output: {reason}."
