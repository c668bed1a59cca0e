"""A review's sentences, which are made as data and put into a language only when they are shown."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from ...api.rules import Rules
from ..reports.words import Words


@dataclass(frozen=True)
class Name:
    """Stands for what is printed on a card, a character, a role, an event or a rule, or on a zone or a counter."""

    id: str
    section: str = ""  # only for a zone or a counter


@dataclass(frozen=True)
class Translated:
    """A text that is already worded, by language. It has at least `en`."""

    texts: Mapping[str, str]


@dataclass(frozen=True)
class AnyOf:
    """A list that is worded with "or"."""

    parts: tuple[Part, ...]


class Sentence:
    """A key of the files in `sentences/`, and the parts that fill it in.

    A tuple is worded as a list with "and". A whole number gets its separators, and any other has one decimal.
    If the part `count` is 1, the key with `-one` at its end is taken where there is one.
    """

    def __init__(self, key: str, **parts: Part) -> None:
        self.key = key
        self.parts = parts

    def __repr__(self) -> str:
        return f"Sentence({self.key!r}, **{self.parts!r})"


Part = int | float | str | Name | Translated | AnyOf | Sentence | tuple["Part", ...]


def names(ids: Sequence[str]) -> tuple[Name, ...]:
    return tuple(map(Name, ids))


def some_names(ids: Sequence[str], most: int = 12) -> tuple[Part, ...]:
    """Gives the first of a list that may be long, and counts the rest."""
    if len(ids) <= most:
        return names(ids)
    return (*names(ids[:most]), Sentence("and-more", count=len(ids) - most))


@cache
def sentences() -> dict[str, dict[str, str]]:
    """Gives each sentence by its key and its language."""
    found: dict[str, dict[str, str]] = {}
    for file in sorted(Path(__file__).with_name("sentences").glob("*.yaml")):
        found |= yaml.safe_load(file.read_bytes())
    return found


class Wording:
    """A language that only a pack has gets that pack's names in English sentences."""

    def __init__(self, rules: Rules, lang: str) -> None:
        self.words = Words(lang, [rules])
        self._texts = self.words.texts(rules)
        self._lang = "pt-BR" if lang.startswith("pt") else "en"

    def __call__(self, part: Part) -> str:
        match part:
            case Sentence():
                return self._sentence(part)
            case Name(key, ""):
                return self.words.name(key)
            case Name(key, section):
                return self._texts.name(section, key)
            case Translated(texts):
                return texts.get(self._texts.lang, texts["en"])
            case AnyOf(parts):
                return self.words.any_of(map(self, parts))
            case tuple():
                return self.words.listed(map(self, part)) if part else ""
            case int():
                return self.words.number(part)
            case float():
                return self.words.number(part, ",.1f")
        return str(part)

    def _sentence(self, sentence: Sentence) -> str:
        key = sentence.key
        if sentence.parts.get("count") == 1 and f"{key}-one" in sentences():
            key = f"{key}-one"
        parts = {name: self(part) for name, part in sentence.parts.items()}
        return sentences()[key][self._lang].format(**parts)
