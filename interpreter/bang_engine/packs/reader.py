"""Reads a YAML file as people save it, into nodes with positions."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from ..language import limits
from ..language.faults import Fault, Report
from ..language.names import fold
from ..language.source import Source, Text
from .nodes import Map, Node, Seq, clone
from .storage import DISK, Storage
from .yaml_errors import SAVE_AS_UTF8, explain

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_INVISIBLE = re.compile("[\ufeff\u200b]")
_DEEP_BRACKETS = re.compile(r"(?:[\[{] ?){100}")
_TOO_DEEP = f"This is nested more than {limits.YAML_DEPTH} deep."
_NULLS = ("", "~", "null", "Null", "NULL")


def read_source(path: Path, name: str, storage: Storage = DISK) -> Source:
    try:
        with storage.open_file(path) as file:
            return decoded(file.read(limits.FILE_BYTES + 1), name)
    except OSError as error:
        raise Fault(Text.alone("", name).place, f"This file cannot be read: {error.strerror}.") from None


def decoded(data: bytes, name: str, pack: str = "") -> Source:
    if len(data) > limits.FILE_BYTES:
        message = f"This file is larger than {limits.FILE_BYTES:,} bytes."
        raise Fault(Text.alone("", name).place, message, "Split it into several.")
    try:
        return Source(name, tidy(_Decoder(data).buffer.removesuffix("\0")), pack)
    except yaml.reader.ReaderError as error:
        shown = Source(name, tidy(data.decode(error.encoding, "replace")))
        before = tidy(data[: error.position].decode(error.encoding))
        place = Text.at("", shown, before.count("\n"), len(before.rpartition("\n")[2])).place
        raise Fault(place, f"This is not {error.encoding.upper()} text.", SAVE_AS_UTF8) from None


class _Decoder(yaml.reader.Reader):
    """Reads what YAML allows: UTF-8, or UTF-16 with its byte-order mark."""

    def check_printable(self, data: str) -> None:
        """That is left to the parser, whose faults have a line."""


def tidy(text: str) -> str:
    plain = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", plain.replace("\r\n", "\n").replace("\r", "\n"))


def parse(source: Source, report: Report) -> Node | None:
    """The file's one document; None if it is empty."""
    if deep := _DEEP_BRACKETS.search(source.text):  # the parser would choke on these before we could count them
        before = source.text[: deep.start()].split("\n")
        raise Fault(Text.at("", source, len(before) - 1, len(before[-1])).place, _TOO_DEEP)
    try:
        return _Builder(source, report).document()
    except (yaml.YAMLError, UnicodeError):
        raise explain(source) from None


class _Builder:
    """Builds from parser events, since PyYAML's own nodes would follow aliases and nesting without a limit."""

    def __init__(self, source: Source, report: Report) -> None:
        self.source = source
        self.report = report
        self.events: Iterator[yaml.Event] = yaml.parse(source.text, _LOADER)
        self.anchors: dict[str, tuple[Node | None, int, int]] = {}
        self.count = 0
        self.deepest = 0

    def document(self) -> Node | None:
        found: Node | None = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 0)
                if found is not None and node is not None:
                    raise Fault(node.place, "A second YAML document starts here.", "Remove the `---` above it.")
                found = node if found is None else found
        return found

    def _text(self, event: yaml.Event, value: str = "", style: str = "") -> Text:
        start, end = event.start_mark, event.end_mark
        assert start and end
        return Text.at(value, self.source, start.line, start.column, end.line, style)

    def _grow(self, event: yaml.Event, nodes: int, depth: int) -> None:
        self.count += nodes
        self.deepest = max(self.deepest, depth)
        if self.count > limits.YAML_NODES:
            message = f"This file holds more than {limits.YAML_NODES:,} values, counting each use of an alias."
            raise Fault(self._text(event).place, message, "Use fewer aliases, or split the file.")
        if depth > limits.YAML_DEPTH:
            raise Fault(self._text(event).place, _TOO_DEEP)

    def _node(self, event: yaml.Event, depth: int) -> Node | None:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                hint = "An alias needs an `&anchor` above it. Put text that starts with `*` in quotes."
                raise Fault(self._text(event).place, f"`*{event.anchor}` refers to nothing.", hint)
            node, size, height = self.anchors[event.anchor]
            self._grow(event, size, depth + height)
            return clone(node)  # type: ignore[no-any-return]
        before, deepest, self.deepest = self.count, self.deepest, 0
        self._grow(event, 1, depth)
        if getattr(event, "tag", None):
            raise Fault(self._text(event).place, "YAML reads a `!` here as a tag.", "Put the text in quotes.")
        if isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in _NULLS
            value = event.value.encode(errors="replace").decode()  # an escape can spell half a character
            node = None if is_null else self._text(event, value, event.style or "")
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Seq(self._text(event).place)
            node += (item for each in self._children() if (item := self._node(each, depth + 1)) is not None)
        else:
            node = self._map(event, depth + 1)
        if anchor := getattr(event, "anchor", None):
            self.anchors[anchor] = node, self.count - before, self.deepest - depth
        self.deepest = max(deepest, self.deepest)
        return node

    def _children(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _map(self, start: yaml.Event, depth: int) -> Map:
        entries, merged = Map(self._text(start).place), list[Any]()
        for event in self._children():
            key, value = self._node(event, depth), self._node(next(self.events), depth)
            if not isinstance(key, Text):
                hint = "If this is text that starts with `{` or `[`, put it in quotes."
                raise Fault(self._text(event).place, "A key must be a name.", hint)
            if key == "<<":
                merged += value if isinstance(value, Seq) else [value]
                if not all(isinstance(each, Map) for each in merged):
                    hint = "Write `<<: *name` or `<<: [*one, *other]`, where each anchor is on keys and values."
                    raise Fault(key.place, "`<<` can only merge keys and values.", hint)
            elif first := entries.written.get(fold(key)):
                hint = f"The first is on line {first.line + 1}. Join the two, or rename one."
                hint += " Several abilities go in a list under `abilities:`." * (depth > 2)
                self.report.error(key.place, f"`{key}` is given twice.", hint)
            else:
                entries.put(key, value)
        for shared in merged:  # its own keys win, and then those of the earlier map
            for name, key in shared.written.items():
                if name not in entries.written:
                    entries.put(key, shared.get(name))
        return entries
