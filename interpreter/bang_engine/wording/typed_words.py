"""The words that a person may type, other than names. Those of every language are always understood."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from ..language.spelling import Spelling, spelling
from .languages import ENGLISH, languages, nearest_language
from .notation import listed_words
from .sections import entries_of

VERBS = ("play", "use", "discard", "choose", "pass", "end")  # among the keys of the section `typed-moves`


def meanings(section: str, lang: str) -> Mapping[Spelling, str]:
    """Gives the key of each word in that section. Where languages differ on a word, `lang` counts, and then English."""
    return _meanings(section, nearest_language(lang))


def usual_word(section: str, key: str, lang: str) -> str:
    """Gives the first word that the language has for that key."""
    entries = {**entries_of(ENGLISH, section), **entries_of(nearest_language(lang), section)}
    return listed_words(entries[key])[0]


@cache
def _meanings(section: str, preferred: str) -> Mapping[Spelling, str]:
    found: dict[Spelling, str] = {}
    for language in (preferred, *languages()):
        for key, listed in entries_of(language, section).items():
            for word in listed_words(listed):
                found.setdefault(spelling(word), key)
    return found
