"""Finds and loads the packs that a command names."""

from __future__ import annotations

import textwrap
from collections.abc import Callable
from pathlib import Path

from ....api.rules import Edits, Rules, load_edited, named
from ....api.seating import roles_for
from ....language.faults import Fault
from ....packs.finder import holds_pack, locate
from ....wording import ENGLISH
from .errors import BadInput, as_bad_input
from .output import complain

_WIDTH_OF_A_NOTE = 80


def located(pack: str, could_be_meant: Callable[[Path], bool] = holds_pack) -> Path:
    """Gives the file or folder of a pack, which may be named by a built-in name or by a path."""
    try:
        return locate(named(pack), Path(), could_be_meant)
    except Fault as fault:
        raise BadInput(f"{fault.diagnostic.message} {fault.diagnostic.hint}") from None


def must_exist(packs: list[str]) -> None:
    for pack in packs:
        located(pack)


def rules_from(packs: list[str] | None, edits: Edits, players: int | None = None) -> Rules:
    """Loads the packs with the base game. If `players` is given, they must have a table of that size."""
    packs = packs or []
    must_exist(packs)
    rules = load_edited(packs, edits)
    if players is not None:
        with as_bad_input():
            roles_for(rules, players)
    return rules


def must_have_tables(rules: Rules) -> None:
    if not rules.table_sizes:
        raise BadInput("The loaded packs have no table of roles, so no game can start.")


def language(rules: Rules, wanted: str) -> str:
    """Gives the language of the packs that `--lang` means."""
    with as_bad_input():
        return rules.texts(wanted).lang


def tell_notes(*rule_sets: Rules, lang: str = ENGLISH) -> None:
    """Prints each pack's note once. A note is what whoever has picked the pack must know of it."""
    notes = {}
    for rules in rule_sets:
        texts = rules.texts(lang)
        for pack in rules.packs:
            notes[texts.name("packs", pack)] = texts.get("packs", pack, "note")
    for name, note in notes.items():
        if note:
            complain(textwrap.fill(f"{name}: {note}", _WIDTH_OF_A_NOTE))
