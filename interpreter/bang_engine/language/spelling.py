"""What people type: words without case, accents or punctuation."""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections.abc import Iterable

from .names import without_accents
from .primitives import SUIT_SIGNS

_SUIT_LETTERS = {sign: suit[0] for suit, sign in SUIT_SIGNS.items()}
# A phone curls an apostrophe, and may follow a suit's sign with a mark that says how to draw it.
_PLAIN_FORMS = str.maketrans({**_SUIT_LETTERS, "\u2019": "'", "\ufe0e": "", "\ufe0f": ""})
Spelling = tuple[str, ...]


def spelling(typed: str) -> Spelling:
    """Its words, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", typed.translate(_PLAIN_FORMS).casefold())
    bare = without_accents(letters)
    words = re.sub(r'[-_/.,!()@"\u201c\u201d]', " ", bare.replace("'s", " 's")).split()
    return tuple(each.rstrip("?") or each for each in words)


def closest(typed: str, names: Iterable[str]) -> str | None:
    spelt = {" ".join(spelling(each)): each for each in names}
    close = difflib.get_close_matches(" ".join(spelling(typed))[:80], spelt, n=1, cutoff=0.7)
    return spelt[close[0]] if close else None
