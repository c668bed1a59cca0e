"""`bang cards`."""

from __future__ import annotations

import textwrap
from pathlib import Path
from typing import Annotated

import typer

from ... import files
from ...api.faces import printed_card
from ...api.rules import Rules
from ...api.schema_types import CardEntry, Catalogue
from ...language.names import fold, suggest
from ...packs.book import Kind
from ...packs.finder import SET_PACK, built_in, built_in_named, holds_pack, pack_at
from ..printing import is_our_page, page_of_cards, printed_facts, type_name
from .common import (
    Add,
    BadInput,
    Lang,
    Remove,
    Set,
    With,
    as_bad_input,
    counted,
    edits_from,
    files_of,
    language,
    located,
    must_spare,
    rules_from,
    say,
)

_PAGE = Path("cards.html")


def cards(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[CARD|PACK]...", help="Cards to show, or packs to list.")
    ] = None,
    with_: With = None,
    settings: Set = None,
    adds: Add = None,
    removes: Remove = None,
    lang: Lang = "en",
    as_page: Annotated[bool, typer.Option("--print", help="Write a page of print-and-play cards.")] = False,
    backs: Annotated[bool, typer.Option(help="Whether a sheet of backs follows each sheet of cards.")] = True,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help=f"Where that page goes; {_PAGE} by default.")] = None,
) -> None:
    """List cards, show one with its source, or print them."""
    packs = [each for each in names or () if built_in_named(each) or holds_pack(Path(each))]
    ids = [_card_id(each) for each in names or () if each not in packs]
    rules = rules_from([*packs, *(with_ or ())], edits_from(settings, adds, removes))
    catalogue = rules.catalogue(language(rules, lang))
    catalogue["cards"] |= catalogue["drafts"]
    for each in (each for each in ids if each not in catalogue["cards"]):
        hint = suggest(each, [*catalogue["cards"], *built_in()]) or "If it is from an expansion, name that too."
        raise BadInput(f"There is no card or pack `{each}`. {hint}")
    for each in (each for each in packs if not built_in_named(each)):
        namesake = catalogue["cards"].get(_card_id(each))
        if namesake and namesake["pack"] in built_in():
            hint = f"Write `./{each}` for the pack, or `cards.{each}` for the card."
            raise BadInput(f"`{each}` is both a card and a file or folder here. {hint}")
    named = packs or (with_ or () if as_page else ())
    own = {pack_at(rules.book.packs, located(each)).id for each in named}
    shown = {key: catalogue["cards"][key] for key in ids} or (
        _of_packs(rules, catalogue, own | {SET_PACK}) if own else catalogue["cards"]
    )
    if not shown:
        say("That pack has no cards of its own.")
        return
    if as_page:
        with as_bad_input():
            page = page_of_cards(shown, rules, catalogue, backs)
        if out:
            must_spare(out, files_of(rules))
            files.write(out, page)
        else:
            out = files.write_beside(_PAGE, page, is_our_page)
        say(f"Wrote {counted(sum(len(each['copies']) or 1 for each in shown.values()), 'card')} to {out}.")
    for key, card in () if as_page else shown.items():
        kind = type_name(card, catalogue)
        if key in catalogue["drafts"]:
            kind = f"Draft, {kind}" if kind else "Draft"
        facts = "".join(f", {each}" for each in printed_facts(card, catalogue))
        copies = f", x{len(card['copies'])}" if card["section"] == "cards" and card["types"] else ""
        say(f"{key}: {card['name']} ({kind}{facts}{copies})")
        say(textwrap.fill(card["text"], 80, initial_indent="    ", subsequent_indent="    "))
        if ids:
            _show_source(rules, key)


def _card_id(name: str) -> str:
    return fold(name).removeprefix("cards.").removesuffix("!").replace(" ", "-")


def _kind(rules: Rules, key: str) -> Kind:
    return rules.book.drafts.get(key) or rules.book.kinds[rules.book.symbols.names[key]]


def _of_packs(rules: Rules, catalogue: Catalogue, packs: set[str]) -> dict[str, CardEntry]:
    """Their own cards, and their further copies of other packs' cards."""
    shown = {}
    for key, card in catalogue["cards"].items():
        by_pack = _kind(rules, key).copies_by_pack
        added = [
            printed_card(key, rank, suit).as_json() for pack in by_pack if pack in packs for rank, suit in by_pack[pack]
        ]
        if card["pack"] in packs or added:
            shown[key] = card if card["pack"] in packs else card | {"copies": added}
    return shown


def _show_source(rules: Rules, key: str) -> None:
    written = _kind(rules, key).written
    first, *rest = written.source.lines[written.line :]
    length = next(
        (at for at, line in enumerate(rest) if line.strip() and len(line) - len(line.lstrip()) <= written.column),
        len(rest),
    )
    say(f"\n{written.place}\n" + "\n".join((first, *rest[:length])).rstrip() + "\n")
