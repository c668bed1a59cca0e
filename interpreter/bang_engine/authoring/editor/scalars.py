"""Says where each scalar of a file stands, and what the schema says of it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from ...api.records import Json
from ...language.faults import Report
from ...language.source import Source, Text
from ...packs.finder import parse_document
from ...packs.nodes import Map, Node, Seq
from ...packs.schemas import schema

KeyPath = tuple[str, ...]
SECTIONS_WITH_PATHS = (("change",), ("add",))  # each key in these is a path, such as `cards.ID.KEY`
_SECTIONS_WITHOUT_CODE = ("words", "prompts", "phrases", "translations", "scenarios")
_TYPES_OF_CODE = ["string", "integer", "boolean"]


@dataclass(frozen=True)
class Scalar:
    """A key or a value of the YAML."""

    text: Text
    path: KeyPath  # the folded keys above it; a path in `change` counts as several
    is_key: bool
    schema: Json  # its part of the schema; for a key, that of the map

    @property
    def key(self) -> str:
        """Gives the nearest key above it."""
        return self.path[-1] if self.path else ""

    @property
    def is_code(self) -> bool:
        if self.is_key or not self.path or self.path[0] in _SECTIONS_WITHOUT_CODE:
            return False
        is_field = self.path[-2:-1] == ("fields",)
        return is_field or self.key in _keys_of_code()

    @property
    def is_seat_name(self) -> bool:
        """Says whether it is the name of one of a scenario's players, where he is seated."""
        return self.is_key and self.path == ("scenarios", "players")


def document_of(source: Source) -> Map | None:
    """Parses the source. It gives None if that is empty, or is no YAML."""
    with Report().catching():
        return parse_document(source, Report())
    return None


def holds_scenarios(document: Map | None) -> bool:
    return document is not None and ("scenarios" in document.written or "with" in document.written)


def scalars_of(document: Map | None) -> Iterator[Scalar]:
    if document:
        yield from _walk(document, (), schema("scenario" if holds_scenarios(document) else "pack"))


def schema_under(outer: Json, key: str) -> Json:
    """Gives the schema of what stands under the key. It is empty if nothing is known of that."""
    own: Json | None = outer.get("properties", {}).get(key.replace("-", "_"))
    if own:
        return own
    of_any_key = outer.get("additionalProperties") or outer.get("items")
    return of_any_key if isinstance(of_any_key, dict) else {}


def _walk(node: Node, path: KeyPath, own_schema: Json) -> Iterator[Scalar]:
    if isinstance(node, Text):
        yield Scalar(node, path, is_key=False, schema=own_schema)
    elif isinstance(node, Seq):
        for item in node:
            yield from _walk(item, path, own_schema.get("items", own_schema))
    else:
        for key, written in node.written.items():
            yield Scalar(written, path, is_key=True, schema=own_schema)
            if key not in node:
                continue
            if path in SECTIONS_WITH_PATHS:
                yield from _walk_as_at(node[key], tuple(key.split(".")))
            else:
                yield from _walk(node[key], (*path, key), schema_under(own_schema, key))


def _walk_as_at(node: Node, path: KeyPath) -> Iterator[Scalar]:
    """Reads the node as if it stood at that path of a pack."""
    own_schema = schema("pack")
    for key in path:
        own_schema = schema_under(own_schema, key)
    return _walk(node, path, own_schema)


@cache
def _keys_of_code() -> frozenset[str]:
    return frozenset((*_keys_of_code_in(schema("pack")), "form", "example"))


def _keys_of_code_in(outer: Json) -> Iterator[str]:
    """In the schema, code is the one kind of text with no limit to its length."""
    properties = outer.get("properties", {})
    for key, inner in properties.items():
        if inner.get("type", [])[: len(_TYPES_OF_CODE)] == _TYPES_OF_CODE and "maxLength" not in inner:
            yield key.replace("_", "-")
    for inner in (*properties.values(), outer.get("additionalProperties"), outer.get("items")):
        if isinstance(inner, dict):
            yield from _keys_of_code_in(inner)
