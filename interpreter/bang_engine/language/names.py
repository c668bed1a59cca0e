"""How a user's names are looked up, suggested and shown."""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The spelling under which a name is looked up: case, `_` or `-`, and accent encoding do not matter."""
    return unicodedata.normalize("NFC", name).strip().lower().replace("_", "-")


def without_accents(text: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFD", text) if not unicodedata.combining(each))


def printable(text: str) -> str:
    """Users' text without the characters that a terminal would obey."""
    return _CONTROL.sub("\ufffd", text)


def nearest(name: str, known: Iterable[str]) -> str | None:
    """Gives the known name that is most like that one, if any is close."""
    spellings = {fold(each): each for each in known}
    close = difflib.get_close_matches(fold(name)[:80], spellings, n=1, cutoff=0.6)
    return spellings[close[0]] if close else None


def suggest(name: str, known: Iterable[str]) -> str:
    """A "Did you mean" sentence, or nothing if no known name is close."""
    close = nearest(name, known)
    return "" if close is None else f"Did you mean `{close}`?"
