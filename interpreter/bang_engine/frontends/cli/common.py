"""The flags that mean the same in every command, and plain output."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from ...api.game import roles_for
from ...api.rules import Rules, load
from ...language.source import printable

With = Annotated[
    list[str] | None,
    typer.Option("--with", metavar="PACK", help="A pack to add: a name, a file or a folder. Repeatable."),
]
Players = Annotated[int, typer.Option(metavar="N", help="The number of players.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same games. Random by default.")]
Lang = Annotated[str, typer.Option(metavar="en|pt-BR", help="The language of names and narration.")]
AsJson = Annotated[bool, typer.Option("--json", help="Write JSON to standard output.")]


class BadInput(Exception):
    """A user's mistake: the message says what to do."""


def say(text: object = "") -> None:
    """Never as markup, and without characters that a terminal would obey."""
    print(printable(str(text)))


def complain(text: object) -> None:
    print(printable(str(text)), file=sys.stderr)


def rules_for_table(packs: list[str] | None, players: int) -> Rules:
    rules = load(*packs or ())
    try:
        roles_for(rules, players)
    except ValueError as error:
        raise BadInput(str(error)) from None
    return rules


def language(rules: Rules, wanted: str) -> str:
    try:
        return rules._in(wanted).lang
    except ValueError as error:
        raise BadInput(str(error)) from None


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise BadInput(f"This needs `{error.name}`. Install it with: pip install 'bang-engine[{extra}]'") from None
