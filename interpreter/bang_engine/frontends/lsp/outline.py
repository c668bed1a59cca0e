"""Where each scalar of a file stands, and what the schema says of it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from ...language.faults import Report
from ...language.source import Source, Text
from ...packs.finder import parse_document
from ...packs.nodes import Map, Node, Seq
from ...packs.schemas import schema

_PLAIN_SECTIONS = ("words", "prompts", "phrases", "translations")


@dataclass(frozen=True)
class Scalar:
    text: Text
    path: tuple[str, ...]  # the folded keys above it; a path in `change` counts as several
    is_key: bool
    rules: Any  # its part of the schema; for a key, that of the map

    @property
    def key(self) -> str:
        return self.path[-1] if self.path else ""

    @property
    def is_code(self) -> bool:
        is_wording = not self.path or self.path[0] in (*_PLAIN_SECTIONS, "scenarios")
        return not (self.is_key or is_wording) and (self.key in _code_keys() or self.path[-2:-1] == ("fields",))


def document_of(source: Source) -> Map | None:
    with Report().catching():
        return parse_document(source, Report())
    return None


def is_scenarios(document: Map | None) -> bool:
    return document is not None and bool(document.written.keys() & {"scenarios", "with"})


def scalars_of(document: Map) -> Iterator[Scalar]:
    return _walk(document, (), schema("scenario" if is_scenarios(document) else "pack"))


def _walk(node: Node, path: tuple[str, ...], rules: Any) -> Iterator[Scalar]:
    if isinstance(node, Text):
        yield Scalar(node, path, False, rules)
    elif isinstance(node, Seq):
        for each in node:
            yield from _walk(each, path, rules.get("items", rules))
    else:
        for key, written in node.written.items():
            yield Scalar(written, path, True, rules)
            is_path = path in (("change",), ("add",))
            inner, under = (schema("pack"), ()) if is_path else (rules, path)
            for step in key.split(".") if is_path else [key]:
                inner, under = rules_under(inner, step), (*under, step)
            if key in node:
                yield from _walk(node[key], under, inner)


def rules_under(rules: Any, key: str) -> Any:
    other = rules.get("additionalProperties") or rules.get("items")
    return rules.get("properties", {}).get(key.replace("-", "_")) or (other if isinstance(other, dict) else {})


@cache
def _code_keys() -> frozenset[str]:
    """In the schema, code is the one kind of text with no limit to its length."""

    def found(rules: Any) -> Iterator[str]:
        for key, each in rules.get("properties", {}).items():
            if each.get("type", [])[:3] == ["string", "integer", "boolean"] and "maxLength" not in each:
                yield key.replace("_", "-")
        for inner in (*rules.get("properties", {}).values(), rules.get("additionalProperties"), rules.get("items")):
            yield from found(inner) if isinstance(inner, dict) else ()

    return frozenset((*found(schema("pack")), "form", "example"))
