"""The phrases of one language, from its file in `lexicons/`. `en.yaml` explains the notation."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from ....language.names import without_accents

NAME_WORD, COUNTER_WORD = "NAME", "COUNTER"  # stand for the packs' names; all other words are in lower case

_FOLDER = Path(__file__).with_name("lexicons")
_PIECE = re.compile(r"\{\w+\}|\.\.\.|[\w']+\*?|\S")
_SIGNS = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|", "...": r"(?:\w+ ){0,3}?"}


@dataclass(frozen=True)
class Match:
    """Where a phrase stands, counted in words."""

    start: int
    end: int
    number_at: int | None = None


class Line:
    """Words in the form that phrases are matched against: each has a space before and after it."""

    def __init__(self, words: Iterable[str]) -> None:
        self.text = " " + "".join(f"{word} " for word in words)

    def word_at(self, offset: int) -> int:
        return self.text.count(" ", 0, offset) - 1


@dataclass(frozen=True)
class Phrases:
    """Several ways to say one thing."""

    pattern: re.Pattern[str]

    def found_in(self, line: Line) -> Iterator[Match]:
        for found in self.pattern.finditer(line.text):
            number_at = line.word_at(found.start(found.lastindex)) if found.lastindex else None
            yield Match(line.word_at(found.start()), line.word_at(found.end()), number_at)

    def is_all_of(self, words: Iterable[str]) -> bool:
        """Says whether the words are nothing but such phrases."""
        return not self.pattern.sub("", Line(words).text).strip()


class Lexicon:
    def __init__(self, lang: str, written: Mapping[str, Any]) -> None:
        self.lang = lang
        self._written = written
        self._compiled: dict[tuple[str, ...], Phrases] = {}
        self.numbers = self._values("numbers")
        self.articles = self._values("articles")
        self.ordinals = self._values("ordinals")
        self.multiples = self._values("multiples")
        self.ranks: dict[str, int] = {word: int(rank) for word, rank in self._at("ranks").items()}  # with accents
        self.plain_words = frozenset(without_accents(written["plain"]).split())
        self.endings = [(old, new) for old, _, new in (each.rpartition(">") for each in self.keys("endings"))]
        self.orders = frozenset(self.keys("orders"))

    def _values(self, section: str) -> dict[str, int]:
        return {without_accents(word): int(value) for word, value in self._at(section).items()}

    def keys(self, *path: str) -> list[str]:
        return list(self._at(*path))

    def phrases(self, *path: str) -> Phrases:
        """Gives those at a path of the file. If it has none there, they match nothing."""
        if path not in self._compiled:
            choices = "|".join(map(self._regex, self._at(*path))) or "(?!)"
            self._compiled[path] = Phrases(re.compile(f"(?<= )(?:{choices})"))
        return self._compiled[path]

    def _at(self, *path: str) -> Any:
        found: Any = self._written
        for key in path:
            found = found.get(key, {})
        return found

    @cached_property
    def words(self) -> frozenset[str]:
        """Gives every whole word that the file has."""
        return frozenset(re.findall(r"[a-z']+", without_accents(" ".join(_strings_in(self._written)))))

    def value_of(self, word: str) -> int | None:
        if word.isascii() and word.isdigit():
            return int(word)
        return self.numbers.get(word) or self.articles.get(word) or self.multiples.get(word)

    def _regex(self, phrase: str) -> str:
        return "".join(map(self._piece_as_regex, _PIECE.findall(without_accents(phrase))))

    def _piece_as_regex(self, piece: str) -> str:
        if piece in _SIGNS:
            return _SIGNS[piece]
        if piece == "{n}":
            return f"([0-9]+|{'|'.join([*self.numbers, *self.articles])}) "
        if piece == "{figure}":
            return f"([0-9]+|{'|'.join(self.numbers)}) "
        if piece == "{multiple}":
            return f"({'|'.join(self.multiples) or '(?!)'}) "
        if piece.startswith("{"):
            return f"(?:{self._regex(self._written['parts'][piece[1:-1]])})"
        if piece.endswith("*"):
            return rf"{piece[:-1]}\w* "
        return f"{re.escape(piece)} "


def _strings_in(written: Any) -> Iterator[str]:
    if isinstance(written, str):
        yield written
    else:
        for each in written.values() if isinstance(written, dict) else written:
            yield from _strings_in(each)


@cache
def lexicons() -> tuple[Lexicon, ...]:
    # Every scalar is read as text, since words such as `no` and `on` would otherwise become truths.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return tuple(Lexicon(file.stem, yaml.load(file.read_bytes(), loader)) for file in sorted(_FOLDER.glob("*.yaml")))
