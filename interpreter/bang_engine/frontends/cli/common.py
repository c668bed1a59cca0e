"""The flags that mean the same in every command, and plain output."""

from __future__ import annotations

import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from ...api.rules import Edits, Rules, load_edited, named
from ...api.seating import pins, player_names, roles_for
from ...bots.roster import MOST_PRACTICE, USUAL_PRACTICE
from ...files import is_same
from ...language.faults import Fault
from ...language.names import printable
from ...packs.finder import holds_pack, locate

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
Lang = Annotated[str, typer.Option(metavar="en|pt-BR", help="The language of names and narration.")]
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


class BadInput(Exception):
    """A user's mistake: the message says what to do."""


def say(text: object = "") -> None:
    """Never as markup, and without characters that a terminal would obey."""
    print(printable(str(text)))


def complain(text: object) -> None:
    print(printable(str(text)), file=sys.stderr)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


@contextmanager
def as_bad_input() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise BadInput(str(error)) from None


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise BadInput(f"This needs `{error.name}`. In the checkout, run: pip install -e '.[{extra}]'") from None


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import Progress

    if not (errors := Console(stderr=True)).is_terminal:
        yield lambda done: None
        return
    with Progress(console=errors, transient=True) as bar:
        task = bar.add_task(title, total=total)
        yield lambda done: bar.update(task, completed=done)


def must_spare(output: Path, inputs: Iterable[Path]) -> None:
    if any(is_same(each, output) for each in inputs):
        raise BadInput(f"{output} is not written, since this command also uses that file. Give another name.")


def files_of(*rule_sets: Rules) -> list[Path]:
    return [file for rules in rule_sets for pack in rules.book.packs for file in pack.files]


def pairs(flags: list[str] | None, flag: str, example: str) -> list[tuple[str, str]]:
    split = [each.partition("=") for each in flags or ()]
    for key, equals, value in split:
        if not (key.strip() and equals and value.strip()):
            raise BadInput(f"`{flag} {key}{equals}{value}` needs two sides, as in `{flag} {example}`.")
    return [(key.strip(), value.strip()) for key, _, value in split]


def edits_from(settings: Set, adds: Add, removes: Remove) -> Edits:
    added: dict[str, str] = {}
    for path, value in pairs(adds, "--add", "cards.ID.copies=2H"):
        if added.setdefault(path, value) is not value:
            raise BadInput(f"`--add {path}` is given twice. Give it once, with a list, as in `{path}=[A, B]`.")
    return Edits(dict(pairs(settings, "--set", "cards.bang.limit=2")), added, [each.strip() for each in removes or ()])


def located(pack: str, could_be_meant: Callable[[Path], bool] = holds_pack) -> Path:
    try:
        return locate(named(pack), Path(), could_be_meant)
    except Fault as fault:
        raise BadInput(f"{fault.diagnostic.message} {fault.diagnostic.hint}") from None


def must_exist(packs: list[str]) -> None:
    for pack in packs:
        located(pack)


def rules_from(packs: list[str] | None, edits: Edits, players: int | None = None) -> Rules:
    must_exist(packs or [])
    rules = load_edited(packs or (), edits)
    with as_bad_input():
        if players is not None:
            roles_for(rules, players)
    return rules


def must_have_tables(rules: Rules) -> None:
    if not rules.table_sizes:
        raise BadInput("The loaded packs have no table of roles, so no game can start.")


def tell_notes(*rule_sets: Rules, lang: str = "en") -> None:
    """What whoever has picked these packs must know of them."""
    each_pack = ((rules.texts(lang), pack) for rules in rule_sets for pack in rules.packs)
    notes = {texts.name("packs", pack): texts.get("packs", pack, "note") for texts, pack in each_pack}
    for name in (name for name, note in notes.items() if note):
        complain(textwrap.fill(f"{name}: {notes[name]}", 80))


def pins_from(flags: list[str] | None) -> dict[str, list[str]]:
    """A seat may also be written as its number, or with `.role` or `.character` after it."""
    fix: dict[str, list[str]] = {}
    for written, ids in pairs(flags, "--fix", "p1=ROLE"):
        seat = written.removesuffix(".role").removesuffix(".character")
        fix.setdefault(f"p{seat}" if seat.isdigit() else seat, []).extend(each.strip() for each in ids.split(","))
    return fix


def fixed(rules: Rules, players: int, flags: list[str] | None) -> dict[str, list[str]]:
    with as_bad_input():
        pins(rules, player_names(players), fix := pins_from(flags))
    return fix


def language(rules: Rules, wanted: str) -> str:
    with as_bad_input():
        return rules.texts(wanted).lang
