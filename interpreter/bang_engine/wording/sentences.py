"""The one way to fill in a sentence."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from string import Formatter

from ..language.names import fold, nearest
from .languages import ENGLISH, language_among, nearest_language
from .notation import SINGULAR
from .sections import entries_of


class Sentence:
    """A sentence that is still data, so that it can be put into any language later. `str` gives it in English.

    Its key is a section of the files and an entry there, as in `moves.game-over`.
    """

    def __init__(self, key: str, /, **parts: object) -> None:
        self.key = key
        self.parts = parts

    def __repr__(self) -> str:
        return f"Sentence({self.key!r}, **{self.parts!r})"

    def __str__(self) -> str:
        return Wording(ENGLISH).say(self)


@dataclass(frozen=True)
class Translated:
    """A part that is already worded, by language. It has at least English."""

    texts: Mapping[str, str]


@dataclass(frozen=True)
class AnyOf:
    """A part that is a list with "or"."""

    parts: tuple[object, ...]


def has_sentence(key: str) -> bool:
    section, _, name = key.partition(".")
    return fold(name) in entries_of(ENGLISH, section)


def verbatim(text: str) -> Sentence:
    """Gives a sentence that reads the same in every language."""
    return Sentence("general.verbatim", text=text)


def in_sequence(first: Sentence, *others: Sentence | None) -> Sentence:
    """Gives those sentences one after another, and passes over any None."""
    whole = first
    for other in others:
        if other is not None:
            whole = Sentence("general.sequence", first=whole, second=other)
    return whole


def did_you_mean(name: str, known: Iterable[str]) -> Sentence | None:
    """Suggests the known name that is closest, if one is close."""
    close = nearest(name, known)
    if close is None:
        return None
    return Sentence("general.did-you-mean", name=close)


class Wording(Formatter):
    """Puts sentences into the language whose file is nearest to `lang`. What that file lacks is given in English.

    A key that names no section is looked for in `SECTIONS`, which a subclass may set.
    """

    SECTIONS: tuple[str, ...] = ()

    def __init__(self, lang: str) -> None:
        self.lang = lang  # it may be a language that only a pack has
        self._language = nearest_language(lang)

    @property
    def is_english(self) -> bool:
        return self._language == ENGLISH

    def __call__(self, key: str, /, **parts: object) -> str:
        """Fills in a sentence. If the part `count` is 1, the entry with `-one` at its end is taken if there is one."""
        template = self._template(key, is_singular=parts.get("count") == 1)
        return self.vformat(template, (), parts)

    def say(self, part: object) -> str:
        """Words a sentence, or anything else that can be a part of one. A tuple is a list with "and"."""
        if isinstance(part, Sentence):
            return self(part.key, **part.parts)
        if isinstance(part, Translated):
            return part.texts[language_among(part.texts, self.lang) or ENGLISH]
        if isinstance(part, tuple):
            return self.listed(part)
        if isinstance(part, AnyOf):
            return self.any_of(part.parts)
        return str(part)

    def listed(self, items: Iterable[object]) -> str:
        """Lists them with "and"."""
        return self._joined(items, "general.both")

    def any_of(self, items: Iterable[object]) -> str:
        """Lists them with "or"."""
        return self._joined(items, "general.either")

    def number(self, value: float, form: str = ",.0f") -> str:
        """Writes a number in one of Python's formats, with the separators of the language."""
        separators = {
            ord(","): self._template("general.thousands-separator"),
            ord("."): self._template("general.decimal-separator"),
        }
        return format(value, form).translate(separators)

    def format_field(self, value: object, format_spec: str) -> str:
        """Words one part of a template. `{count:,}` asks for a number with its separators."""
        if format_spec and isinstance(value, int):
            return self.number(value, format_spec)
        return self.say(value)

    def _joined(self, items: Iterable[object], key: str) -> str:
        worded = [self.say(each) for each in items]
        if len(worded) < 2:
            return "".join(worded)
        return self(key, first=", ".join(worded[:-1]), second=worded[-1])

    def _template(self, key: str, is_singular: bool = False) -> str:
        section, _, name = fold(key).rpartition(".")
        if not section:
            section = self._section_with(name)
        for language in (self._language, ENGLISH):
            entries = entries_of(language, section)
            if is_singular and name + SINGULAR in entries:
                return entries[name + SINGULAR]
            if name in entries:
                return entries[name]
        raise KeyError(key)

    def _section_with(self, name: str) -> str:
        for section in self.SECTIONS:
            if name in entries_of(ENGLISH, section):
                return section
        raise KeyError(name)
