"""What one rule book changes in another."""

from __future__ import annotations

from typing import Any

from .book import Book
from .finder import Pack, built_in
from .merge import HOLDERS
from .nodes import Map, Seq

_PROSE = ("name", "text", "example", "announce", "tell", "ask", "explain")


def is_official(pack: Pack) -> bool:
    """Whether it is the core or a built-in set, and not a variant or a user's own."""
    return pack.id in built_in() and built_in()[pack.id].parent.name != "variants"


def _substance(node: Any) -> Any:
    if isinstance(node, Map):
        return {key: _substance(value) for key, value in node.items() if key not in _PROSE}
    return [_substance(each) for each in node] if isinstance(node, Seq) else node and str(node).strip()


def changed_ids(old: Book, new: Book, sections: tuple[str, ...] = HOLDERS) -> set[str]:
    """The entries that are new in those sections, or that differ in more than their texts."""
    before, after = old.merged.document, new.merged.document
    return {
        key
        for name in sections
        for key, entry in after[name].items()
        if _substance(entry) != _substance(before[name].get(key))
    }


def changed_holders(old: Book, new: Book) -> set[str] | None:
    """None if a definition changed that any card may depend on."""
    shared = ("actions", "values", "types", "zones", "counters")
    is_deep = any(changed_ids(old, new, (name,)) & set(old.merged.document[name]) for name in shared)
    return None if is_deep else changed_ids(old, new)
