"""Plain words for the actions and values that cards answer most often."""

from __future__ import annotations

from ....wording import Sentence, has_sentence
from ..wording import Part


def term(name: str) -> Part:
    """Any other action or value goes by its name in the code."""
    key = f"review.activity-term-{name}"
    return Sentence(key) if has_sentence(key) else f"`{name}`"
