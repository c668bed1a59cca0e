"""Print-and-play cards, 63 by 88 mm, nine to a sheet. A sheet is centred, so it fits A4 and Letter on both sides."""

from __future__ import annotations

from html import escape
from pathlib import Path

from ..api.rules import Rules, image_named
from ..api.schema_types import CardEntry, CardView, Catalogue
from ..files import Signature
from ..language.names import without_accents
from ..language.primitives import SUIT_SIGNS
from ..packs.images import print_url

_SIGNATURE = Signature("<!-- bang-engine ", " -->")
_ACROSS, _WIDTH, _HEIGHT, _MARK = 3, 63, 88, 4
_INNER_WIDTH, _INNER_HEIGHT = 190, 262  # in pixels, without the line of the rank and suit
_WIDTHS = (
    ("iljftIJ.,:;!'()-", 0.45), ("abcdeghknopqrsuvxyz0123456789?", 0.65), ("ABCDEFGHKLNOPQRSTUVXYZw", 0.9),
    ("mMW", 1.05),
)  # fmt: skip
_COLORS = {
    "orange": "#d97a1e", "green": "#3f8a4a", "blue": "#2f62a8", "brown": "#8a5a2b", "characters": "#7a2f2f",
    "events": "#6f4484", "roles": "#a07d1c", "cards": "#333",
}  # fmt: skip
_STYLE = """
@page { margin: 3mm 0 0; }
body { margin: 0; font: 14px/1.25 Georgia, serif; }
section { position: relative; width: 189mm; height: 264mm; margin: auto; padding: 4mm; break-after: page;
  display: grid; grid-template: repeat(3, 88mm) / repeat(3, 63mm); }
section:last-of-type { break-after: auto; }
.backs { direction: rtl; }
svg { position: absolute; inset: 0; fill: none; stroke: #000; stroke-width: 0.15; }
article, aside { margin: 2.5mm; padding: 2mm; border: 1.6mm solid; border-radius: 3mm; direction: ltr; min-width: 0;
  min-height: 0; display: flex; flex-direction: column; gap: 0.2em; overflow-wrap: anywhere; text-align: center; }
aside { justify-content: center; border-style: double; border-width: 3mm; }
aside b { font-size: 4em; }
h2 { margin: 0; font-size: 1.4em; line-height: 1.1; }
small, i { color: #444; font-size: 0.8em; }
figure { flex: 0 1 32mm; min-height: 6em; margin: 0; background: center / cover no-repeat; print-color-adjust: exact; }
p { margin: auto 0; white-space: pre-line; }
footer { display: flex; justify-content: space-between; align-items: baseline; gap: 2mm; }
footer b { font-size: 21px; line-height: 1; white-space: nowrap; }
cite { font: 0.5em sans-serif; color: #555; }
.hearts, .diamonds { color: #b3202a; }
"""


def page_of_cards(cards: dict[str, CardEntry], rules: Rules, catalogue: Catalogue, with_backs: bool = True) -> str:
    """Raises `UnfitImage`."""
    images = [*dict.fromkeys(filter(None, (card["image"] for card in cards.values())))]
    urls = [_print_url(rules, each) for each in images]
    art = "".join(f".art-{at} {{ background-image: url({url}); }}\n" for at, url in enumerate(urls))
    copies = [(key, copy) for key, card in cards.items() for copy in _copies(key, card)]
    sheets = []
    for first in range(0, len(copies), _ACROSS**2):
        own = copies[first : first + _ACROSS**2]
        fronts = "".join(_card(cards[key], copy, catalogue, images) for key, copy in own)
        backs = "".join(_back(key, cards[key], rules, catalogue) for key, _ in own)
        sheets.append(f"<section>{_cut_marks()}\n{fronts}</section>\n")
        sheets += [f'<section class="backs">{backs}</section>\n'] * with_backs
    head = f'<meta charset="utf-8"><title>bang-engine</title><style>{_STYLE}{art}</style>'
    page = f'<html lang="{escape(catalogue["lang"])}"><head>{head}</head><body>\n{"".join(sheets)}</body></html>'
    return _SIGNATURE.signed(f"<!doctype html>\n{page}\n")


def _copies(key: str, card: CardEntry) -> list[CardView]:
    """A card that has no copies is printed once, with no rank and no suit."""
    return card["copies"] or [{"id": key, "rank": None, "suit": None}]


def _print_url(rules: Rules, name: str) -> str:
    image = image_named(rules.book.packs, name)
    return print_url(image) if image else ""


def _cut_marks() -> str:
    """At the edges, and a cross at each corner."""
    width, height = _ACROSS * _WIDTH + 2 * _MARK, _ACROSS * _HEIGHT + 2 * _MARK
    xs, ys = ([_MARK + at * size for at in range(_ACROSS + 1)] for size in (_WIDTH, _HEIGHT))
    marks = [f"M{x} 0v{_MARK}M{x} {height}v-{_MARK}" for x in xs] + [f"M0 {y}h{_MARK}M{width} {y}h-{_MARK}" for y in ys]
    marks += [f"M{x - 1.5} {y}h3M{x} {y - 1.5}v3" for x in xs for y in ys]
    return f'<svg viewBox="0 0 {width} {height}"><path d="{"".join(marks)}"/></svg>'


def is_our_page(path: Path) -> bool:
    """Whether `page_of_cards` made that file, and nobody has edited it."""
    return _SIGNATURE.is_unedited(path)


def _card(card: CardEntry, copy: CardView, catalogue: Catalogue, images: list[str]) -> str:
    pack, printed = catalogue["packs"][card["pack"]], ", ".join(printed_facts(card, catalogue))
    kind = type_name(card, catalogue)
    suit = copy["suit"]
    face = f'<b class="{suit}">{copy["rank"]}{SUIT_SIGNS[suit]}</b>' if suit else "<b></b>"
    credit = " \u00b7 ".join(
        filter(None, (f"{pack['name']} {pack['version']}".strip(), pack["author"], pack["license"]))
    )
    parts = (
        f"<h2>{escape(card['name'])}</h2><small>{escape(kind)}</small>",
        f'<figure class="art-{images.index(card["image"])}"></figure>' if card["image"] else "",
        f"<p>{escape(card['text'])}</p><i>{escape(card['flavor'])}</i>",
        f"<footer>{face}<span>{escape(printed)}</span></footer><cite>{escape(credit)}</cite>",
    )
    texts = (card["name"], 1.4, 1.2), (kind, 0.8, 1), (card["text"], 1, 1), (card["flavor"], 0.8, 1)
    size = _font_size([*texts, (printed, 1, 1.4), (credit, 0.5, 1)], 7.2 if card["image"] else 1.2)
    color = _COLORS.get(card["color"] or card["section"], "#333")
    return f'<article style="border-color: {color}; font-size: {size:.2f}px">{"".join(parts)}</article>\n'


def _font_size(texts: list[tuple[str, float, float]], further_height: float) -> float:
    """The largest at which all fits, in any usual font. Each text has its relative size, and its relative width."""

    def height(size: float) -> float:
        lines = (scale * _lines(text, _INNER_WIDTH / (size * scale * width)) for text, scale, width in texts)
        return size * (further_height + 1.25 * sum(lines))

    size = 14.0
    while height(size) > _INNER_HEIGHT and size > 0.3:
        size *= 0.96
    return size


def _lines(text: str, ems: float) -> int:
    """At most. The widths are those of the widest usual font, so a page needs no script to fit its text."""
    count = 0
    for paragraph in text.splitlines():
        used = ems
        for word in paragraph.split() or [""]:
            width = sum(
                next((most for letters, most in _WIDTHS if each in letters), 1.35) for each in without_accents(word)
            )
            if used + 0.35 + width > ems:
                further, used = divmod(width, ems - 1.35 * (width > ems) + 0.01)
                count += 1 + int(further)
            else:
                used += 0.35 + width
    return count


def _back(key: str, card: CardEntry, rules: Rules, catalogue: Catalogue) -> str:
    """Cards that start in one pile must look alike from behind."""
    pile = (rules.book.drafts.get(key) or rules.book.kinds[rules.book.symbols.names[key]]).pile
    kind = catalogue["types"].get(card["section"].removesuffix("s")) if card["section"] != "cards" else None
    name = (kind or catalogue["zones"][pile.name if pile else "deck"])["name"]
    style = f"color: {_COLORS[card['section']]}; font-size: {_font_size([(name, 1.4, 1.3)], 6):.2f}px"
    return f'<aside style="{style}"><b>\u2736</b><h2>{escape(name)}</h2></aside>\n'


def type_name(card: CardEntry, catalogue: Catalogue) -> str:
    """Gives the name of its most specific type. A draft may have none."""
    if not card["types"]:
        return ""
    return catalogue["types"][card["types"][0]]["name"]


def printed_facts(card: CardEntry, catalogue: Catalogue) -> list[str]:
    """A property takes the name of the counter or value that shares its id."""
    facts = []
    for key, value in card["properties"].items():
        namesake = catalogue["values"].get(key) or catalogue["counters"].get(key)
        if value in catalogue["words"]:
            facts.append(catalogue["words"][value])
        elif namesake:
            facts.append(f"{namesake['name'].lower()} {value}")
        else:
            facts.append(f"{key} {value}")
    return facts
