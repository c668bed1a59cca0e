"""The one way to fill in a sentence."""

from __future__ import annotations

from collections.abc import Iterable
from string import Formatter

from .languages import ENGLISH, language_among, languages, sections_of


class Sentence:
    """A sentence that is still data, so that it can be put into any language later.

    Its key is a section of the files and an entry there, as in `refusals.no-such-table`.
    """

    def __init__(self, key: str, /, **parts: object) -> None:
        self.key = key
        self.parts = parts

    def __repr__(self) -> str:
        return f"Sentence({self.key!r}, **{self.parts!r})"

    def __str__(self) -> str:
        return Wording(ENGLISH).say(self)


class WordedError(Exception):
    """An error whose message can be given in any language. `str` gives it in English."""

    def __init__(self, sentence: Sentence) -> None:
        super().__init__(sentence)
        self.sentence = sentence


def sentence_of(error: Exception) -> Sentence:
    """Gives the message of any error. One that is not a `WordedError` reads the same in every language."""
    if isinstance(error, WordedError):
        return error.sentence
    return Sentence("general.verbatim", text=str(error))


class Wording(Formatter):
    """Puts sentences into the language that is nearest to `lang`. What that lacks is given in English."""

    def __init__(self, lang: str) -> None:
        self.language = language_among(languages(), lang) or ENGLISH

    def __call__(self, key: str, /, **parts: object) -> str:
        """Fills in a sentence. If the part `count` is 1, the entry with `-one` at its end is taken if there is one."""
        return self.format(self._template(key, parts.get("count") == 1), **parts)

    def say(self, sentence: Sentence) -> str:
        return self(sentence.key, **sentence.parts)

    def listed(self, items: Iterable[object]) -> str:
        """Lists them with "and"."""
        return self._joined(items, "general.both")

    def any_of(self, items: Iterable[object]) -> str:
        """Lists them with "or"."""
        return self._joined(items, "general.either")

    def number(self, value: float, form: str = ",.0f") -> str:
        """Writes a number in one of Python's formats, with the separators of the language."""
        separators = {ord(","): self("general.thousands-separator"), ord("."): self("general.decimal-separator")}
        return format(value, form).translate(separators)

    def format_field(self, value: object, format_spec: str) -> str:
        """Words one part. A tuple is a list with "and", and `{count:,}` asks for the separators of the language."""
        if isinstance(value, Sentence):
            return self.say(value)
        if isinstance(value, tuple):
            return self.listed(value)
        if format_spec and isinstance(value, int | float):
            return self.number(value, format_spec)
        return str(value)

    def _joined(self, items: Iterable[object], key: str) -> str:
        worded = [self.format_field(each, "") for each in items]
        if len(worded) < 2:
            return "".join(worded)
        return self(key, first=", ".join(worded[:-1]), second=worded[-1])

    def _template(self, key: str, is_singular: bool) -> str:
        section, _, name = key.partition(".")
        names = (f"{name}-one", name) if is_singular else (name,)
        for language in (self.language, ENGLISH):
            entries = sections_of(language).get(section, {})
            for each in names:
                if each in entries:
                    template: str = entries[each]
                    return template
        raise KeyError(key)
