"""Tells packs and scenarios from the YAML of other tools, and finds the pack that a file belongs to.

Keys such as `roles`, `rules` and `scenarios` prove nothing, since many tools use them. What counts is a sign from
`signs.json`, such as `copies` somewhere under `cards`, and how well the other keys fit the schemas. The VS Code
extension reads the same signs. A half-written file may not parse, so nothing here needs it to.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path

import yaml

from ...api.records import Json
from ...language.faults import Report
from ...language.names import fold
from ...language.source import Source
from ...packs.finder import Desk
from ...packs.schemas import schema
from ...packs.storage import yaml_among
from .scalars import schema_under

HEADER = "pack.yaml"
_TOP_KEY = re.compile(r"""^\{?["']?([\w.-]+)["']? *:""", re.MULTILINE)
_COMMENT = re.compile(r"(?<!\S)#.*")
_OPENINGS = {"pack", "cards", "characters", "with"}  # few other tools start a file with these
_MISSPELT = 0.75  # how like a known key another must be; `tpye` is just like enough to `type`


@dataclass(frozen=True)
class _Sign:
    under: list[str]  # the top-level keys under which it counts
    pattern: str


def source_of(file: Path, desk: Desk) -> Source:
    """Gives the file as the editor has it, or else as it is saved. One that cannot be read is empty."""
    with Report().catching():
        return desk.read(file, str(file))
    return Source(str(file), "")


def root_of(file: Path, desk: Desk) -> Path:
    """Gives the folder of the pack that the file is a part of, or else the file itself."""
    for folder in file.parents:
        header = folder / HEADER
        is_being_written = header in desk.unsaved and desk.storage.has_folder(folder)
        if not (is_being_written or desk.storage.has_file(header)):
            continue
        if not _is_read_with(folder, file):
            return file
        if looks_ours(source_of(file, desk).text) or not _looks_foreign(source_of(header, desk).text):
            return folder
    return file


def is_served(file: Path, desk: Desk) -> bool:
    """Says whether the editor has anything to say of the file."""
    return root_of(file, desk) != file or looks_ours(source_of(file, desk).text)


def _is_read_with(folder: Path, file: Path) -> bool:
    """The loader passes over hidden files and folders, such as `.github`."""
    return bool(yaml_among([file.relative_to(folder).as_posix()]))


@lru_cache(maxsize=32)
def looks_ours(text: str) -> bool:
    """Says whether the text by itself shows that it is a pack, or scenarios."""
    if _has_sign(text):
        fit = _Fit(text)
        return len(fit.known_keys) > len(fit.unknown_keys)
    if any(key in _OPENINGS for key, _ in _sections(text)):
        fit = _Fit(text)
        return not (fit.unknown_keys or fit.is_misshapen)
    return False


@lru_cache(maxsize=32)
def _looks_foreign(text: str) -> bool:
    """Other tools have a `pack.yaml` too. One that is still empty is taken for ours."""
    if _has_sign(text):
        return False
    fit = _Fit(text)
    return len(fit.unknown_keys) > len(fit.known_keys)


@cache
def _signs() -> list[_Sign]:
    written = json.loads(Path(__file__).with_name("signs.json").read_text(encoding="utf-8"))
    return [_Sign(each["under"], each["pattern"]) for each in written]


def _sections(text: str) -> list[tuple[str, str]]:
    """Gives each top-level key with the text under it."""
    parts = _TOP_KEY.split(_COMMENT.sub("", text))
    return [(fold(key), body) for key, body in zip(parts[1::2], parts[2::2], strict=True)]


def _has_sign(text: str) -> bool:
    return any(
        key in sign.under and re.search(sign.pattern, body, re.IGNORECASE)
        for key, body in _sections(text)
        for sign in _signs()
    )


class _Fit:
    """Compares a text with the schemas, as far as it parses. A key that is nearly right counts for neither side."""

    def __init__(self, text: str) -> None:
        self.known_keys: set[str] = set()
        self.unknown_keys: set[str] = set()
        self.is_misshapen = False  # it has a tag, or a list where keys belong, or the like
        top = {"type": "object", "properties": schema("pack")["properties"] | schema("scenario")["properties"]}
        for key, _ in _sections(text):
            self._count(key, top)
        self._events: Iterator[yaml.Event] = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        with suppress(yaml.YAMLError, UnicodeError, RecursionError):
            for event in self._events:
                if isinstance(event, yaml.NodeEvent):
                    self._compare(event, top)

    def _compare(self, node: yaml.Event, rules: Json) -> None:
        """Reads the whole node that starts with that event."""
        if not _has_shape(node, rules):
            self.is_misshapen = True
            rules = {}
        if isinstance(node, yaml.SequenceStartEvent):
            for item in self._children():
                self._compare(item, rules.get("items", {}))
        elif isinstance(node, yaml.MappingStartEvent):
            for key in self._children():
                self._compare(key, {})
                name = fold(key.value) if isinstance(key, yaml.ScalarEvent) else ""
                self._count(name, rules)
                self._compare(next(self._events), schema_under(rules, name))

    def _children(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _count(self, key: str, rules: Json) -> None:
        if "properties" not in rules or key == "<<":  # ids are the author's to choose
            return
        if key.replace("-", "_") in rules["properties"]:
            self.known_keys.add(key)
        elif not _is_misspelt(key, rules["properties"]):
            self.unknown_keys.add(key)


def _is_misspelt(key: str, known: Iterable[str]) -> bool:
    """A slip seldom hits the first letter, so `age` is not taken for `image`."""
    candidates = [each for each in known if each[:1] == key[:1]]
    return bool(get_close_matches(key, candidates, cutoff=_MISSPELT))


def _has_shape(node: yaml.Event, rules: Json) -> bool:
    if getattr(node, "tag", None):
        return False
    kinds = rules.get("type")
    if kinds is None:
        return True
    if isinstance(node, yaml.SequenceStartEvent):
        return "array" in kinds
    if isinstance(node, yaml.MappingStartEvent):
        return "object" in kinds
    if isinstance(node, yaml.ScalarEvent) and kinds == "object" and node.value:
        return any(key.startswith(node.value) for key in rules.get("properties", ()))  # a key that is being typed
    return True
