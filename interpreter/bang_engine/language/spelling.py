"""What people type: words without case, accents or punctuation, and those of a move in English and Portuguese."""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections.abc import Iterable

from .names import without_accents

VERBS = {
    "play": ("play plays", "jogar joga jogo"),
    "use": ("use uses", "usar usa uso"),
    "discard": ("discard discards", "descartar descarta descarto"),
    "choose": ("choose chooses", "escolher escolhe escolho"),
    "pass": ("pass passes", "passar passa passo"),
    "end": ("end ends", "encerrar encerra terminar fim"),
}
LINKS = {"as": ("as", "como"), "on": ("on at against", "em no na contra com"), "of": ("of", "de do da")}
_SUIT_LETTERS = str.maketrans("♥♦♣♠\u2019", "hdcs'", "\ufe0e\ufe0f")
Spelling = tuple[str, ...]


def spelling(typed: str) -> Spelling:
    """Its words, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", typed.translate(_SUIT_LETTERS).casefold())
    bare = without_accents(letters)
    words = re.sub(r'[-_/.,!()@"\u201c\u201d]', " ", bare.replace("'s", " 's")).split()
    return tuple(each.rstrip("?") or each for each in words)


def closest(typed: str, names: Iterable[str]) -> str | None:
    spelt = {" ".join(spelling(each)): each for each in names}
    close = difflib.get_close_matches(" ".join(spelling(typed))[:80], spelt, n=1, cutoff=0.7)
    return spelt[close[0]] if close else None


def meaning(word: str, vocabulary: dict[str, tuple[str, str]]) -> str | None:
    return next((key for key, spellings in vocabulary.items() if word in " ".join(spellings).split()), None)
