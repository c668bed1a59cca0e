"""YAML's three kinds of node, each of which knows where it was written. Every scalar stays text until it is used."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, TypeAlias

from ..language.names import fold
from ..language.source import Place, Text

Node: TypeAlias = "Text | Seq | Map"
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Seq(list[Any]):
    def __init__(self, place: Place) -> None:
        self.place = place


class Map(dict[str, Any]):
    """Keyed by folded key. `written` has each key as it was typed, also those that were left empty."""

    fits_schema = False  # of a whole file that has been checked already

    def __init__(self, place: Place) -> None:
        self.place = place
        self.written: dict[str, Text] = {}

    def put(self, key: Text, value: Node | None) -> None:
        self.written[fold(key)] = key
        if value is not None:
            self[fold(key)] = value

    def drop(self, key: str) -> None:
        self.pop(key, None)
        del self.written[key]

    def entries(self) -> Iterator[tuple[Text, Any]]:
        return ((self.written[key], value) for key, value in self.items())

    def section(self, key: str) -> Map:
        """The map under a key, or an empty one."""
        found = self.get(key)
        return found if isinstance(found, Map) else Map(self.place)

    def several(self, key: str) -> list[Any]:
        """What may be written as one item or as a list."""
        found = self.get(key)
        return [] if found is None else list(found) if isinstance(found, Seq) else [found]

    def flag(self, key: str, default: bool = False) -> bool:
        return bool(truth(self[key])) if key in self else default

    def word(self, key: str, default: str = "") -> str:
        return fold(self.get(key, default))


def truth(text: str) -> bool | None:
    return _TRUTHS.get(text.strip().lower())


def number(text: str) -> int | None:
    digits = text.strip().removeprefix("-")
    return int(text) if digits.isascii() and digits.isdigit() and len(digits) < 20 else None


def clone(node: Any) -> Any:
    if isinstance(node, Seq):
        items = Seq(node.place)
        items += map(clone, node)
        return items
    if isinstance(node, Map):
        entries = Map(node.place)
        entries.written, entries.fits_schema = node.written.copy(), node.fits_schema
        for key, value in node.items():
            entries[key] = value if isinstance(value, Text) else clone(value)
        return entries
    return node
