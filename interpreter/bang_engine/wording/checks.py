"""Finds a translator's slips in the entries of one section."""

from __future__ import annotations

import re
from collections.abc import Mapping

from ..language.faults import Fault, Report
from ..language.names import fold, suggest
from ..language.source import Text
from ..language.spelling import Spelling, spelling
from ..packs.nodes import Map
from ..packs.yaml_errors import CUT_AT_HASH
from .languages import ENGLISH
from .notation import COMMAND_WORDS, MOVE_WORDS, SINGULAR, listed_words, parts_of

_HASH_IN_A_TEXT = re.compile(r"\S #")  # a comment that is meant has two spaces before it
_MOST_WORDS = {MOVE_WORDS: 1, COMMAND_WORDS: 2}  # between two commas


def sound_entries(section: str, entries: Map, english: Mapping[str, str] | None, report: Report) -> dict[str, str]:
    """Gives those that have no fault, and reports the others. `english` is None for the English file itself."""
    sound = {}
    key_of_word: dict[Spelling, str] = {}
    for key, text in entries.entries():
        with report.catching():
            _check_text(key, text)
            if english is not None:
                _check_translation(key, text, english)
            if section in _MOST_WORDS:
                _check_typed_words(key, text, _MOST_WORDS[section], key_of_word)
            sound[fold(key)] = str(text)
    return sound


def _check_text(key: Text, text: object) -> None:
    if not isinstance(text, Text):
        raise Fault(key.place, f"`{key}` must be a text.", "Put a text that starts with `{` or `[` in quotes.")
    is_unquoted = not text.style
    if is_unquoted and _HASH_IN_A_TEXT.search(text.source.lines[text.last_line]):
        raise Fault(text.place, CUT_AT_HASH, "Put the text in quotes, or two spaces before a comment.")


def _check_translation(key: Text, text: Text, english: Mapping[str, str]) -> None:
    plural = fold(key).removesuffix(SINGULAR)
    originals = [english[each] for each in (plural, plural + SINGULAR) if each in english]
    if not originals:
        hint = suggest(key, english) or "Leave the keys as they are, and translate only the texts."
        raise Fault(key.place, f"{ENGLISH}.yaml has no entry `{key}` in this section.", hint)
    try:
        parts = parts_of(text)
    except ValueError:
        raise Fault(
            text.place, "A brace here is not a `{part}`.", "Write each part as the English text does."
        ) from None
    known = {part for original in originals for part in parts_of(original)}
    if unknown := sorted(parts - known):
        listed = ", ".join(f"`{{{each}}}`" for each in sorted(known)) or "none"
        raise Fault(text.place, f"This text has no part `{{{unknown[0]}}}`.", f"Its parts are: {listed}.")


def _check_typed_words(key: Text, text: Text, most_words: int, key_of_word: dict[Spelling, str]) -> None:
    """`key_of_word` has those of the earlier entries, and gets these."""
    words = listed_words(text)
    if not words:
        raise Fault(text.place, "This lists no word.", "Write one, or delete the entry.")
    for word in words:
        spelt = spelling(word)
        if not 0 < len(spelt) <= most_words:
            hint = "Write one word between two commas." if most_words == 1 else "Write one or two words."
            raise Fault(text.place, f"`{word}` would not be understood.", hint)
        if "".join(spelt).isdecimal():
            raise Fault(text.place, f"`{word}` is a number, and a number chooses an option.", "Write a word.")
        other = key_of_word.setdefault(spelt, fold(key))
        if other != fold(key):
            raise Fault(text.place, f"`{word}` already means `{other}`.", "Give each word one meaning.")
