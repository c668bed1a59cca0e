"""`bang cards`."""

from __future__ import annotations

import textwrap
from pathlib import Path
from typing import Annotated

import typer

from ... import files
from ...api.card_sources import cards_from_packs, source_of
from ...api.rules import Rules
from ...api.schema_types import CardEntry, Catalogue
from ...language.names import fold, suggest
from ...packs.finder import SET_PACK, built_in, built_in_named, holds_pack, pack_at
from ...wording import ENGLISH
from ..printing import is_our_page, page_of_cards, printed_facts, type_name
from .support.errors import BadInput, as_bad_input
from .support.flags import Add, Lang, Remove, Set, With, edits_from
from .support.output import counted, say
from .support.output_files import files_of, must_spare
from .support.packs import language, located, rules_from

_Cards = dict[str, CardEntry]

_PAGE = Path("cards.html")
_TEXT_WIDTH = 80
_TEXT_INDENT = "    "


def cards(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[CARD|PACK]...", help="Cards to show, or packs to list.")
    ] = None,
    with_: With = None,
    settings: Set = None,
    adds: Add = None,
    removes: Remove = None,
    lang: Lang = ENGLISH,
    as_page: Annotated[bool, typer.Option("--print", help="Write a page of print-and-play cards.")] = False,
    backs: Annotated[bool, typer.Option(help="Whether a sheet of backs follows each sheet of cards.")] = True,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help=f"Where that page goes; {_PAGE} by default.")] = None,
) -> None:
    """List cards, show one with its source, or print them."""
    names = names or []
    further_packs = with_ or []
    packs = [name for name in names if built_in_named(name) or holds_pack(Path(name))]
    card_ids = [_card_id(name) for name in names if name not in packs]
    rules = rules_from([*packs, *further_packs], edits_from(settings, adds, removes))
    catalogue = rules.catalogue(language(rules, lang))
    all_cards = catalogue["cards"] | catalogue["drafts"]
    _must_be_cards(card_ids, all_cards)
    _must_not_be_cards(packs, all_cards)

    if as_page and not packs:
        packs = further_packs  # whoever prints an expansion has the base game already
    shown = _chosen_cards(rules, all_cards, card_ids, packs)
    if not shown:
        say("That pack has no cards of its own.")
    elif as_page:
        _write_page(shown, rules, catalogue, backs, out)
    else:
        for card_id, card in shown.items():
            _print_card(card_id, card, catalogue)
            if card_ids:
                source = source_of(rules, card_id)
                say(f"\n{source.place}\n{source.text}\n")


def _card_id(name: str) -> str:
    """Reads a card's id, its path or its printed name."""
    return fold(name).removeprefix("cards.").removesuffix("!").replace(" ", "-")


def _must_be_cards(card_ids: list[str], all_cards: _Cards) -> None:
    for card_id in card_ids:
        if card_id not in all_cards:
            hint = suggest(card_id, [*all_cards, *built_in()]) or "If it is from an expansion, name that too."
            raise BadInput(f"There is no card or pack `{card_id}`. {hint}")


def _must_not_be_cards(packs: list[str], all_cards: _Cards) -> None:
    """Refuses a file or folder that has the name of a built-in card, since either may be meant."""
    for pack in packs:
        card = all_cards.get(_card_id(pack))
        if card and card["pack"] in built_in() and not built_in_named(pack):
            hint = f"Write `./{pack}` for the pack, or `cards.{pack}` for the card."
            raise BadInput(f"`{pack}` is both a card and a file or folder here. {hint}")


def _chosen_cards(rules: Rules, all_cards: _Cards, card_ids: list[str], packs: list[str]) -> _Cards:
    """Gives the cards that were named, or else those of the packs and of `--add`, or else all."""
    if card_ids:
        return {card_id: all_cards[card_id] for card_id in card_ids}
    if packs:
        pack_ids = {pack_at(rules.book.packs, located(pack)).id for pack in packs}
        return cards_from_packs(rules, all_cards, pack_ids | {SET_PACK})
    return all_cards


def _write_page(shown: _Cards, rules: Rules, catalogue: Catalogue, backs: bool, out: Path | None) -> None:
    with as_bad_input():
        page = page_of_cards(shown, rules, catalogue, backs)
    if out:
        must_spare(out, files_of(rules))
        files.write(out, page)
    else:
        out = files.write_beside(_PAGE, page, is_our_page)
    printed = sum(max(len(card["copies"]), 1) for card in shown.values())  # a card with no copies is printed once
    say(f"Wrote {counted(printed, 'card')} to {out}.")


def _print_card(card_id: str, card: CardEntry, catalogue: Catalogue) -> None:
    kind = type_name(card, catalogue)
    if card_id in catalogue["drafts"]:
        kind = f"Draft, {kind}" if kind else "Draft"
    facts = [kind, *printed_facts(card, catalogue)]
    if card["section"] == "cards" and card["types"]:
        facts.append(f"x{len(card['copies'])}")
    say(f"{card_id}: {card['name']} ({', '.join(facts)})")
    say(textwrap.fill(card["text"], _TEXT_WIDTH, initial_indent=_TEXT_INDENT, subsequent_indent=_TEXT_INDENT))
