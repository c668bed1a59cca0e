"""What all the lab's pages are made of. Every text is escaped here, since much of it comes from a pack."""

from __future__ import annotations

import re
from collections.abc import Iterable
from html import escape
from pathlib import Path


def tag(name: str, text: str, kind: str = "") -> str:
    """Gives an element with that text, or nothing if there is no text."""
    if not text:
        return ""
    attributes = f' class="{kind}"' if kind else ""
    return f"<{name}{attributes}>{escape(text)}</{name}>"


def prose(text: str) -> str:
    """Sets what stands in backticks as code."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))


def whole_page(title: str, lang: str, parts: Iterable[str]) -> str:
    """The parts are markup already."""
    style = Path(__file__).with_name("page.css").read_text(encoding="utf-8")
    head = f'<meta charset="utf-8"><meta name="viewport" content="width=device-width"><style>{style}</style>'
    head += f"<title>{escape(title)}</title>"
    body = "\n".join(parts)
    return f'<!doctype html>\n<html lang="{escape(lang)}"><head>{head}</head><body>{body}</body></html>\n'
