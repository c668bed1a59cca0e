"""Loading the base game and packs."""

from __future__ import annotations

import hashlib
import json
import os
import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ..language.faults import Diagnostic, Report
from ..language.source import Source, Text
from ..packs.book import Ability, Book
from ..packs.finder import SET_PACK, Desk, Pack, Wanted, find
from ..packs.images import Image, screen_url
from ..packs.linker import link
from ..packs.reader import tidy
from ..position import Engine
from .catalogue import catalogue_of
from .schema_types import Catalogue
from .snapshots import Codec
from .texts import Texts, languages
from .views import Shown


class Rules:
    """A checked and compiled rule set. It never changes, and any number of games can share it. `load` makes one."""

    def __init__(
        self, book: Book, audit: bool = False, interpreted: bool = False, watched: frozenset[Ability] = frozenset()
    ) -> None:
        self.book, self.is_audited, self._is_interpreted = book, audit, interpreted
        self._watched = watched
        self._texts: dict[str, Texts] = {}
        self._engine: Engine | None = None
        self._making = threading.Lock()

    def __reduce__(self) -> tuple[object, ...]:
        return from_packs, (self.book.packs, self.is_audited)

    def __repr__(self) -> str:
        return f"<Rules {' '.join(self.packs)}>"

    @property
    def packs(self) -> tuple[str, ...]:
        """The ids of the loaded packs, the core included."""
        return tuple(pack.id for pack in self.book.packs)

    @property
    def table_sizes(self) -> tuple[int, ...]:
        return tuple(self.book.tables)

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        return self.book.warnings

    @property
    def languages(self) -> tuple[str, ...]:
        return tuple(languages(self.book))

    def catalogue(self, lang: str = "en") -> Catalogue:
        """Names, texts, types, zones and counters, ready for JSON. With it and a view, a frontend can draw any pack."""
        return catalogue_of(self.book, self.texts(lang))

    def image(self, name: str) -> str | None:
        """A small copy of a card's `image` in the catalogue, as a `data:` URL. A saved game's rules give None."""
        return image_among(self.book.packs, name)

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the text of every pack."""
        texts = (text for pack in self.book.packs for text in (pack.id, *(each.text for each in pack.sources)))
        return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:32]

    @cached_property
    def audited(self) -> Rules:
        """The same rules and the same games, but slower: a broken invariant raises `RuleError`."""
        return self if self.is_audited else Rules(self.book, True, self._is_interpreted)

    # What follows is for the engine's own layers.

    @cached_property
    def interpreted(self) -> Rules:
        """The same games, played by the plain interpreter."""
        return self if self._is_interpreted else Rules(self.book, self.is_audited, interpreted=True)

    @property
    def engine(self) -> Engine:
        with self._making:  # there must be only one, since its positions and journals hold its locations
            self._engine = self._engine or Engine(self.book, self.is_audited, self._is_interpreted, self._watched)
            return self._engine

    @cached_property
    def codec(self) -> Codec:
        return Codec(self.engine)

    @cached_property
    def shown(self) -> tuple[Shown, Shown]:
        return Shown.of(self.book.symbols, "table"), Shown.of(self.book.symbols, "player")

    def texts(self, lang: str) -> Texts:
        """Raises `ValueError` for a language that it does not have."""
        if lang not in self._texts:
            texts = Texts(self.book, lang)
            return self._texts.setdefault(texts.lang, texts)
        return self._texts[lang]


@dataclass(frozen=True)
class Edits:
    """A variant that comes after all packs. Each field is like that section of a pack."""

    change: Mapping[str, object] = field(default_factory=dict)
    add: Mapping[str, object] = field(default_factory=dict)
    remove: Sequence[str] = ()

    def __bool__(self) -> bool:
        return bool(self.change or self.add or self.remove)

    def as_yaml(self) -> str:
        sections = {
            name: [f"{_quoted(path)}: {_as_yaml(value)}" for path, value in entries.items()]
            for name, entries in (("change", self.change), ("add", self.add))
        } | {"remove": [f"- {_quoted(path)}" for path in self.remove]}
        return "".join("\n  ".join((f"{name}:", *lines)) + "\n" for name, lines in sections.items() if lines)


def load(
    *packs: str | os.PathLike[str], change: Mapping[str, object] | None = None,
    add: Mapping[str, object] | None = None, remove: str | Sequence[str] = (),
) -> Rules:  # fmt: skip
    """The base game with these packs, each a built-in name, a file or a folder. Raises `PackError` with every fault.

    `change`, `add` and `remove` are a variant that comes after them all, as in `change={"cards.bang.limit": 2}`.
    """
    return load_edited(packs, Edits(change or {}, add or {}, [remove] if isinstance(remove, str) else remove))


def load_edited(packs: Iterable[str | os.PathLike[str]], edits: Edits) -> Rules:
    return load_named(((named(each), Path()) for each in packs), edits)


def named(pack: str | os.PathLike[str]) -> Text:
    """A path object is never taken for a built-in name."""
    text = pack if isinstance(pack, str) else os.path.join(".", pack) if len(Path(pack).parts) < 2 else os.fspath(pack)
    return Text.alone(text, "pack")


def load_named(wanted: Iterable[Wanted], edits: Edits | None = None, desk: Desk | None = None) -> Rules:
    report = Report()
    packs = find(wanted, report, desk=desk)
    return Rules(link([*packs, _last(packs, SET_PACK, edits.as_yaml())] if edits else packs, report))


def extended(rules: Rules, name: str, text: str) -> Rules:
    """With one more pack, which may use and alter all the others."""
    packs = rules.book.packs
    return Rules(link([*packs, _last(packs, name, text)], Report()), rules.is_audited)


def _last(earlier: Sequence[Pack], name: str, text: str) -> Pack:
    return Pack(name, (Source(name, tidy(text), name),), tuple(pack.id for pack in earlier))


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _as_yaml(value: object) -> str:
    is_yaml_already = isinstance(value, str) and value.startswith(("[", "{")) and "\n" not in value
    return str(value) if is_yaml_already else _quoted(value)


def image_names(packs: Iterable[Pack]) -> list[str]:
    """Gives the name under which the catalogue has each of their pictures."""
    return [f"{pack.id}/{path}" for pack in packs for path in pack.images]


def image_among(packs: Iterable[Pack], name: str) -> str | None:
    """Gives a picture's small copy as a `data:` URL. The first call for it is slow, and any thread may make it."""
    image = image_named(packs, name)
    return screen_url(image) if image else None


def image_named(packs: Iterable[Pack], name: str) -> Image | None:
    for pack in packs:
        for path, image in pack.images.items():
            if f"{pack.id}/{path}" == name and isinstance(image, Image):
                return image
    return None


def from_packs(packs: list[Pack], audit: bool = False, is_new: bool = False) -> Rules:
    return Rules(link(packs, Report(), is_new), audit)
