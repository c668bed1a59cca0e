"""Plain words for the actions and values that cards answer most often."""

from __future__ import annotations

from ..wording import Part, Sentence, sentences


def term(name: str) -> Part:
    """Any other action or value goes by its name in the code."""
    key = f"activity-term-{name}"
    return Sentence(key) if key in sentences() else f"`{name}`"
