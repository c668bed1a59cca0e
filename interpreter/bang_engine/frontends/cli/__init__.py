"""The `bang` command. Exit status: 0 fine, 1 a check or a scenario failed, 2 bad input."""

from __future__ import annotations

import gc
import sys

import typer

from ...language.source import PackError
from ...machine.errors import RuleError
from . import authoring, listing, playing, serving, simulating
from .common import BadInput, complain

app = typer.Typer(
    help="A rules engine for the card game BANG!.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    playing.play, listing.cards, authoring.new, authoring.check, authoring.test, authoring.fuzz, simulating.simulate,
    simulating.compare, simulating.sweep,
    serving.serve,
):  # fmt: skip
    app.command()(command)


def main() -> None:
    gc.set_threshold(50_000)  # games make many tuples and no cycles, so looking for cycles often is wasted
    gc.freeze()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # a suit sign must not stop a console that lacks it
    try:
        app(prog_name="bang")
    except (BadInput, PackError) as error:
        complain(error)
        sys.exit(2)
    except RuleError as error:
        complain(error)
        sys.exit(1)
