"""Loading the base game and packs."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path

from ..language.source import Diagnostic, Report, Source, Text
from ..machine.program import Program
from ..packs.book import Book
from ..packs.finder import SET_PACK, Pack, find
from ..packs.linker import link
from ..packs.reader import tidy
from .catalogue import catalogue_of
from .records import Json
from .snapshots import Codec
from .texts import Texts, languages


class Rules:
    """A checked and compiled rule set. It never changes, and any number of games can share it. `load` makes one."""

    def __init__(self, book: Book, audit: bool = False, trace: bool = False) -> None:
        self._book, self._audit, self._trace = book, audit, trace
        self._texts: dict[str, Texts] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return from_packs, (self._book.packs, self._audit)

    def __repr__(self) -> str:
        return f"<Rules {' '.join(self.packs)}>"

    @property
    def packs(self) -> tuple[str, ...]:
        """The ids of the loaded packs, the core included."""
        return tuple(pack.id for pack in self._book.packs)

    @property
    def table_sizes(self) -> tuple[int, ...]:
        return tuple(self._book.tables)

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        return self._book.warnings

    @property
    def languages(self) -> tuple[str, ...]:
        return tuple(languages(self._book))

    def catalogue(self, lang: str = "en") -> Json:
        """Names, texts, types, zones and counters, ready for JSON. With it and a view, a frontend can draw any pack."""
        return catalogue_of(self._book, self._in(lang))

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the text of every pack."""
        texts = (text for pack in self._book.packs for text in (pack.id, *(each.text for each in pack.sources)))
        return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:32]

    @cached_property
    def audited(self) -> Rules:
        """The same rules and the same games, but slower: a broken invariant raises `RuleError`."""
        return self if self._audit else Rules(self._book, True, self._trace)

    @cached_property
    def _traced(self) -> Rules:
        """Its program takes notes, and can also read the states of this one."""
        return self if self._trace else Rules(self._book, self._audit, trace=True)

    @cached_property
    def _program(self) -> Program:
        return Program(self._book, self._audit, self._trace)

    @cached_property
    def _codec(self) -> Codec:
        return Codec(self._program)

    def _in(self, lang: str) -> Texts:
        if lang not in self._texts:
            texts = Texts(self._book, lang)
            return self._texts.setdefault(texts.lang, texts)
        return self._texts[lang]


def load(*packs: str | os.PathLike[str], change: Mapping[str, object] | None = None) -> Rules:
    """The base game with these packs, each a built-in name, a file or a folder. Raises `PackError` with every fault.

    `change` is a variant that comes after them all, as in `{"cards.bang.limit": 2}`.
    """
    return load_named(((named(each), Path()) for each in packs), change)


def named(pack: str | os.PathLike[str]) -> Text:
    """A path object is never taken for a built-in name."""
    text = pack if isinstance(pack, str) else os.path.join(".", pack) if len(Path(pack).parts) < 2 else os.fspath(pack)
    return Text.alone(text, "pack")


def load_named(wanted: Iterable[tuple[Text, Path]], change: Mapping[str, object] | None = None) -> Rules:
    report = Report()
    packs = find(wanted, report)
    if change:
        lines = (f"  {json.dumps(path, ensure_ascii=False)}: {_as_yaml(value)}\n" for path, value in change.items())
        source = Source(SET_PACK, tidy(f"change:\n{''.join(lines)}"), SET_PACK)
        packs.append(Pack(SET_PACK, (source,), tuple(pack.id for pack in packs)))
    return Rules(link(packs, report))


def _as_yaml(value: object) -> str:
    is_yaml_already = isinstance(value, str) and value.startswith(("[", "{")) and "\n" not in value
    return str(value) if is_yaml_already else json.dumps(value, ensure_ascii=False)


def from_packs(packs: list[Pack], audit: bool = False) -> Rules:
    return Rules(link(packs, Report()), audit)
