"""Splits a text into words, and finds the names of the loaded packs among them."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from ....api.rules import Rules
from ....language.names import printable, without_accents
from ....packs.book import HOLDERS
from .facts import NAME, TYPE
from .lexicon import COUNTER_WORD, NAME_WORD, Lexicon, Line
from .terms import type_with

COUNTER = "counter"  # a family of terms, like NAME and TYPE

_WORD = re.compile(r"\d+|[^\W\d_]+(?:'[^\W\d_]+)?|[^\w\s\"']")
_STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
_LONGEST_NAME = 6  # in words


@dataclass(frozen=True)
class Word:
    key: str  # in lower case and without accents; or the word that stands for any name
    start: int
    end: int
    family: str = ""  # if it may be a name
    term: str = ""  # the id that has that name
    is_surely_a_name: bool = False


def split(text: str) -> list[Word]:
    words = []
    for found in _WORD.finditer(text.translate(_STRAIGHT_QUOTES)):
        start, end = found.span()
        is_hyphen = found[0] == "-" and (text[start - 1 : start].isalnum() or not text[end : end + 1].isdigit())
        if not is_hyphen:
            words.append(Word(without_accents(found[0].lower()), start, end))
    return words


class Glossary:
    """The names of the loaded cards, types and counters, as a text in one language may write them."""

    def __init__(self, rules: Rules, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._terms: dict[tuple[str, ...], tuple[str, str]] = {}
        book = rules.book
        entries = [(NAME, kind.section, kind.id) for kind in book.kinds if kind.section in HOLDERS[1:]]
        entries += [(TYPE, "types", key) for key in book.symbols.categories]
        entries += [(COUNTER, "counters", key) for key in book.symbols.counters if key != "life"]
        # Fans keep the English names in other languages too.
        for lang in (each for each in (lexicon.lang, "en") if each in rules.languages):
            for family, section, key in entries:
                term = type_with(book, book.symbols.categories[key]) if family == TYPE else key
                self._add(rules.texts(lang).name(section, key), family, term)

    def _add(self, name: str, family: str, term: str) -> None:
        keys = [word.key for word in split(name) if word.key.isalnum() or "'" in word.key]
        if family == TYPE:  # "blue card" is also found in "a blue one"
            keys = [key for key in keys if key not in self.lexicon.plain_words]
        if not keys:
            return
        *first, last = keys
        endings = self.lexicon.endings
        forms = [last, *(last.removesuffix(old) + new for old, new in endings if last.endswith(old))]
        if family == COUNTER:  # its name is often a plural
            forms += [last.removesuffix(new) + old for old, new in endings if last.endswith(new)]
        for form in forms:
            self._terms.setdefault((*first, form), (family, term))

    def words_of(self, text: str) -> list[Word]:
        """Gives the words of a text, where each name is one word."""
        words, named, at = split(text), [], 0
        while at < len(words):
            word, at = self._name_at(text, words, at)
            named.append(word)
        return named

    def _name_at(self, text: str, words: list[Word], at: int) -> tuple[Word, int]:
        """Gives the word or the name that begins there, and the position after it."""
        for end in range(min(at + _LONGEST_NAME, len(words)), at, -1):
            keys = tuple(word.key for word in words[at:end])
            if keys not in self._terms:
                continue
            family, term = self._terms[keys]
            is_plain_word = all(key in self.lexicon.words or key in self.lexicon.numbers for key in keys)
            is_exclaimed = family == NAME and end < len(words) and words[end].key == "!"
            is_marked = is_exclaimed or _is_set_off(text, words, at)
            if family == TYPE or (is_plain_word and not is_marked):
                return replace(words[at], family=family, term=term, is_surely_a_name=family == TYPE), at + 1
            is_sure = is_marked or len(keys) > 1 or text[words[at].start].isupper()
            end += is_exclaimed
            key = COUNTER_WORD if family == COUNTER else NAME_WORD
            return Word(key, words[at].start, words[end - 1].end, family, term, is_sure), end
        return words[at], at + 1


def _is_set_off(text: str, words: list[Word], at: int) -> bool:
    """Says whether a word has a capital that only a name would have there."""
    begins_sentence = at == 0 or words[at - 1].key in ".!?:"
    return text[words[at].start].isupper() and not begins_sentence and not (text.isupper() or text.istitle())


class Passage:
    """A text, as the words that phrases are matched against."""

    def __init__(self, text: str, glossary: Glossary) -> None:
        self.text = text
        self.words = glossary.words_of(text)
        self.keys = [word.key for word in self.words] + ["."]  # fans often leave the last stop out
        self.line = Line(self.keys)

    def quote(self, start: int, end: int) -> str:
        words = self.words[start:end]
        return printable(" ".join(self.text[words[0].start : words[-1].end].split())).strip(" .,;:")
