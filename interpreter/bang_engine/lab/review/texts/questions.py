"""Words what is doubted about the texts of one card."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from ....wording import Sentence
from ..wording import Name, Part
from .comparing import OWN_TEXT
from .mismatch import Mismatch


def about_text(key: str, lang: str, **parts: Part) -> Sentence:
    return Sentence(key, **parts) if lang == OWN_TEXT else Sentence(f"{key}-translated", lang=lang, **parts)


def differences(name: Name, doubts: Mapping[str, Sequence[Mismatch]]) -> Iterator[Sentence]:
    """Tells each difference once, though the text may have it in several languages."""
    by_cause: dict[str, dict[str, Mismatch]] = {}
    for lang, mismatches in doubts.items():
        for mismatch in mismatches:
            by_cause.setdefault(mismatch.cause, {})[lang] = mismatch
    for by_language in by_cause.values():
        first_lang, first = next(iter(by_language.items()))
        quoted = {lang: each.quote for lang, each in by_language.items() if each.quote}
        if quoted:
            quotes = tuple(about_text("review.texts-quote", lang, quote=quote) for lang, quote in quoted.items())
            yield Sentence("review.texts-difference", name=name, quotes=quotes, code=first.code)
        else:
            yield about_text("review.texts-omission", first_lang, name=name, code=first.code)
