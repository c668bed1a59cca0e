"""Reads and writes the findings on the official cards, which come with the package."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ... import files
from ...api.rules import Rules, load
from ...packs.book import Book, Kind
from ...packs.changes import digests, holders_touched, official_sets
from .findings import StoredFindings
from .probing import Prober

OFFICIAL = Path(__file__).with_name("official.json")


class Shipped(NamedTuple):
    cards: StoredFindings
    checksum: str  # of `cards`
    digests: frozenset[str]  # of each definition in the official packs, as it was when they were probed


@cache
def shipped_findings() -> Shipped:
    stored = json.loads(OFFICIAL.read_bytes())
    return Shipped(stored["cards"], stored["checksum"], frozenset(stored["digests"].split()))


def kinds_to_probe(book: Book) -> list[Kind]:
    """Gives the cards, roles and rules that a game can have. The first stands for the questions that no card asks."""
    return [kind for kind in book.kinds if kind.copies or kind.section in ("", "rules", "roles")]


def unknown_cards(book: Book) -> list[Kind]:
    """Gives those that are new, or that differ from the official ones or use something that does."""
    shipped = shipped_findings()
    changed = {key for key, digest in digests(book).items() if digest not in shipped.digests}
    touched = holders_touched(book, changed)
    return [kind for kind in kinds_to_probe(book) if kind.id in touched or kind.id not in shipped.cards]


def official_books() -> Iterator[Rules]:
    """Gives the base game, each set by itself, and all together, since one set may add to another's cards."""
    sets = official_sets()
    yield load()
    for name in sets:
        yield load(name)
    yield load(*sets)


def probe_official() -> None:
    """Probes each official card in the first of those rule sets that has it, and writes the file anew."""
    cards: StoredFindings = {}
    all_digests = set[str]()
    for rules in official_books():
        prober = Prober(rules.engine)
        new = [kind for kind in kinds_to_probe(rules.book) if kind.id not in cards]
        for kind in new:
            cards[kind.id] = prober.probe(kind).to_json()
        all_digests.update(digests(rules.book).values())
        print(f"{rules.packs[-1]}: {len(new)} cards and rules", flush=True)
    files.write(OFFICIAL, _file_text(cards, all_digests))


def _file_text(cards: StoredFindings, all_digests: set[str]) -> str:
    """Each card has a line of its own, so that a diff shows which have changed."""
    checksum = _compact(files.checksum(cards))
    listed_digests = _compact(" ".join(sorted(all_digests)))
    lines = ",\n".join(f"{_compact(card)}:{_compact(found)}" for card, found in cards.items())
    return f'{{"checksum":{checksum},\n"digests":{listed_digests},\n"cards":{{\n{lines}\n}}}}\n'


def _compact(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
