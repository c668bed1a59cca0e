"""The names and sentences of a rule set in one language."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from ..language.names import fold
from ..packs.book import Ability, Book, Kind
from ..packs.definitions import PLACEHOLDER
from ..wording import ENGLISH, Sentence, WordedValueError, language_among
from ..wording import languages as worded_languages

_PART = re.compile(rf"\[([^\[\]{{}}]*\{{[^\[\]]*)\]|{PLACEHOLDER.pattern}")


class Texts:
    def __init__(self, book: Book, lang: str) -> None:
        self.book, self.lang = book, language_in(languages(book), lang)
        self._translated = book.translations.get(self.lang, {})
        self.words = ("", *book.symbols.words)
        # Every option and event is put into words, and mostly the same ones.
        self.get, self.title, self.phrase = cache(self._get), cache(self._title), lru_cache(8192)(self._phrase)

    def _get(self, section: str, key: str, field: str = "") -> str:
        path = section, fold(key), field
        return (self._translated.get(path) or self.book.texts.get(path) or "").strip()

    def name(self, section: str, key: str) -> str:
        """What is printed, or else the id made readable."""
        words = re.split("[-_]", self.book.symbols.scopes.spelling(key))
        is_common_noun = section in ("zones", "counters", "values")
        made = " ".join(words).capitalize() if is_common_noun else " ".join(map(str.capitalize, words))
        return self.get(section, key, "name") or made

    def _title(self, kind: Kind) -> str:
        return self.name(kind.section if kind.section != "removed" else "cards", kind.id)

    def ability(self, ability: Ability) -> str:
        return self.get("words", ability.label) or ability.label.replace("-", " ")

    def word(self, word: str) -> str:
        return self.get("words", word) or word

    def _phrase(self, key: str, **parts: str) -> str:
        return render(self.get("phrases", key), parts, self.get("phrases", "nothing"))

    def listed(self, items: list[str]) -> str:
        return self.phrase("both", first=", ".join(items[:-1]), second=items[-1]) if len(items) > 1 else "".join(items)


def languages(book: Book) -> list[str]:
    """Gives English, and then each language that a pack or the engine's own wording has."""
    by_folded_tag = {fold(each): each for each in (*worded_languages(), *book.translations)}
    return [ENGLISH, *sorted(set(by_folded_tag.values()) - {ENGLISH})]


def language_in(known: Sequence[str], wanted: str) -> str:
    """Gives the nearest of those languages, and raises `ValueError` if none is near."""
    language = language_among(known, wanted)
    if language is None:
        raise WordedValueError(Sentence("general.no-such-language", name=wanted, languages=", ".join(known)))
    return language


def render(template: str, parts: Mapping[str, str], nothing: str) -> str:
    """Fills in `{names}`, where an empty part is none.

    A part in [brackets] is left out if it would show none, or repeat what the sentence has shown. Of alternatives
    divided by ` | `, the first that needs no none is taken.
    """
    return _rendered(template, tuple(parts.items()), nothing)


@lru_cache(maxsize=8192)
def _rendered(template: str, given: tuple[tuple[str, str], ...], nothing: str) -> str:
    parts = {fold(name): text for name, text in given}

    def needed(alternative: str) -> list[str]:
        return [parts.get(fold(each[2]), "") for each in _PART.finditer(alternative) if each[2] is not None]

    alternatives = template.split(" | ")
    chosen = next((each for each in alternatives if all(needed(each))), alternatives[-1])
    shown = needed(chosen)

    def fill(found: re.Match[str]) -> str:
        if found[2] is not None:
            return parts.get(fold(found[2])) or nothing
        inside = [parts.get(fold(name), "") for name in PLACEHOLDER.findall(found[1])]
        return "" if any(not each or each in shown for each in inside) else _PART.sub(fill, found[1])

    return _PART.sub(fill, chosen)
