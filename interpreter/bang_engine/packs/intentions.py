"""Reads the findings of a review that a pack's author has marked as intended."""

from __future__ import annotations

from ..language.faults import Report
from ..language.names import fold, suggest
from .book import Intention
from .merge import OpenBook


def gather_intentions(book: OpenBook, report: Report) -> None:
    symbols = book.symbols
    known = {*symbols.names, *symbols.broken, *book.drafts, *book.merged.gone, *book.merged.document["rules"]}
    for pack, header in book.merged.headers.items():
        for entry in header.several("intended"):
            ids = []
            for written in entry.several("ids"):
                key = symbols.scopes.key_of(written)
                if key not in known:
                    message = f"`{written}` is not a card, a character, a role, an event or a rule."
                    report.error(written.place, message, suggest(written, symbols.names))
                ids.append(key)
            kind = fold(entry["kind"]).replace("-", "_")
            book.intentions.setdefault(pack, []).append(Intention(kind, tuple(ids), str(entry.get("why", ""))))
