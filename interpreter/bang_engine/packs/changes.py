"""What one rule book changes in another."""

from __future__ import annotations

import json
import re

from ..files import checksum
from ..language.names import fold
from .book import HOLDERS, Book
from .finder import CORE, built_in

_SHARED = ("actions", "values", "types", "zones", "counters")


def changed_ids(old: Book, new: Book, sections: tuple[str, ...] = HOLDERS) -> set[str]:
    """The entries that are new in those sections, or that differ in more than their texts."""
    return {key for name in sections for key, entry in new.entries[name].items() if entry != old.entries[name].get(key)}


def official_sets() -> list[str]:
    return [name for name, path in built_in().items() if path.parent.name == "cards" and name not in CORE]


def digests(book: Book) -> dict[tuple[str, str], str]:
    """Of how each entry works, by section and id. Its texts and its number of copies do not count."""
    return {
        (section, key): checksum([section, key, _without_copies(entry)])[:8]
        for section in (*HOLDERS, *_SHARED)
        for key, entry in book.entries[section].items()
    }


def reworked(old: Book, new: Book) -> set[tuple[str, str]]:
    """The entries that are new or that work otherwise, by section and id."""
    return {key for key, _ in digests(new).items() - digests(old).items()}


def _without_copies(entry: object) -> object:
    return {key: value for key, value in entry.items() if key != "copies"} if isinstance(entry, dict) else entry


def holders_touched(book: Book, changed: set[tuple[str, str]]) -> set[str]:
    """The ids of those among the changed entries, and of those that name a changed definition, however indirectly."""
    sections = (*HOLDERS, *_SHARED) if changed else ()
    words = {
        (section, key): set(re.findall(r"[\w-]+", json.dumps(entry).replace("\\n", " ").replace("_", "-")))
        for section in sections
        for key, entry in book.entries[section].items()
    }
    touched = new = changed
    while names := {fold(key) for section, key in new if section in _SHARED}:
        new = {entry for entry, named in words.items() if named & names} - touched
        touched = touched | new
    return {key for section, key in touched if section in HOLDERS}
