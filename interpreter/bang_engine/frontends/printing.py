"""A page of print-and-play cards, 63 by 88 mm, nine to a sheet."""

from __future__ import annotations

from contextlib import suppress
from html import escape
from pathlib import Path

from ..api.records import Json
from ..files import checksum

_SIGNATURE = "<!-- bang-engine "
_SUITS = {"hearts": "\u2665", "diamonds": "\u2666", "clubs": "\u2663", "spades": "\u2660"}
_BORDERS = {"orange": "#d97a1e", "green": "#3f8a4a", "blue": "#2f62a8", "brown": "#8a5a2b", "characters": "#7a2f2f"}
_STYLE = """
@page { margin: 7mm; }
body { margin: 0; width: 190mm; font: 10.5pt/1.3 Georgia, serif; display: flex; flex-wrap: wrap; }
article { box-sizing: border-box; width: 63mm; height: 88mm; padding: 2.5mm; border: 0.1mm dashed #999;
  break-inside: avoid; }
article div { box-sizing: border-box; height: 100%; padding: 3mm; border: 1.6mm solid; border-radius: 3mm;
  overflow: hidden; display: flex; flex-direction: column; overflow-wrap: anywhere; }
h2 { margin: 0; font-size: 15pt; text-align: center; }
small { text-align: center; color: #555; }
p { margin: auto 0; text-align: center; }
footer { display: flex; justify-content: space-between; align-items: baseline; gap: 2mm; }
b { font-size: 16pt; white-space: nowrap; }
.hearts, .diamonds { color: #b3202a; }
"""


def page_of_cards(cards: Json, catalogue: Json) -> str:
    copies = [_card(card, copy, catalogue) for card in cards.values() for copy in card["copies"] or [{"suit": None}]]
    head = f'<meta charset="utf-8"><title>bang-engine</title><style>{_STYLE}</style>'
    page = f'<html lang="{escape(catalogue["lang"])}"><head>{head}</head><body>\n{"".join(copies)}</body></html>'
    return _signed(f"<!doctype html>\n{page}\n")


def _signed(page: str) -> str:
    return f"{page}{_SIGNATURE}{checksum(page)} -->\n"


def is_our_page(path: Path) -> bool:
    """Whether `page_of_cards` made that file, and nobody has edited it."""
    with suppress(OSError, ValueError):
        return path.is_file() and (text := path.read_bytes().decode()) == _signed(text.rpartition(_SIGNATURE)[0])
    return False


def _card(card: Json, copy: Json, catalogue: Json) -> str:
    border = _BORDERS.get(card["color"] or card["section"], "#333")
    kind = escape(catalogue["types"][card["types"][0]]["name"])
    face = f'<b class="{copy["suit"]}">{copy["rank"]}{_SUITS[copy["suit"]]}</b>' if copy["suit"] else "<b></b>"
    printed = printed_facts(card, catalogue)
    body = f"<h2>{escape(card['name'])}</h2><small>{kind}</small><p>{escape(card['text'])}</p>"
    footer = f"<footer>{face}<span>{escape(', '.join(printed))}</span></footer>"
    return f'<article><div style="border-color: {border}">{body}{footer}</div></article>\n'


def printed_facts(card: Json, catalogue: Json) -> list[str]:
    """A property takes the name of the counter or value that shares its id."""
    names, words = catalogue["counters"] | catalogue["values"], catalogue["words"]
    return [
        str(words[value]) if value in words else f"{names[key]['name'].lower() if key in names else key} {value}"
        for key, value in card["properties"].items()
    ]
