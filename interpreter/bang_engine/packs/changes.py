"""What one rule book changes in another."""

from __future__ import annotations

from .book import HOLDERS, Book
from .finder import Pack, built_in


def is_official(pack: Pack) -> bool:
    """Whether it is the core or a built-in set, and not a variant or a user's own."""
    return pack.id in built_in() and built_in()[pack.id].parent.name != "variants"


def changed_ids(old: Book, new: Book, sections: tuple[str, ...] = HOLDERS) -> set[str]:
    """The entries that are new in those sections, or that differ in more than their texts."""
    return {key for name in sections for key, entry in new.entries[name].items() if entry != old.entries[name].get(key)}


def changed_holders(old: Book, new: Book) -> set[str] | None:
    """None if a definition changed that any card may depend on."""
    shared = ("actions", "values", "types", "zones", "counters")
    is_deep = any(changed_ids(old, new, (name,)) & set(old.entries[name]) for name in shared)
    return None if is_deep else changed_ids(old, new)
