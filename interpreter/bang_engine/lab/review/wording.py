"""The parts of a review's sentences, which are made as data and put into a language only when they are shown."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ...api.rules import Rules
from ...wording import AnyOf, Sentence, Translated
from ..reports.words import Words


@dataclass(frozen=True)
class Name:
    """Stands for what is printed on a card, a character, a role, an event or a rule, or on a zone or a counter."""

    id: str
    section: str = ""  # only for a zone or a counter


Part = int | float | str | Name | Translated | AnyOf | Sentence | tuple["Part", ...]


def names(ids: Sequence[str]) -> tuple[Name, ...]:
    return tuple(map(Name, ids))


def some_names(ids: Sequence[str], most: int = 12) -> tuple[Part, ...]:
    """Gives the first of a list that may be long, and counts the rest."""
    if len(ids) <= most:
        return names(ids)
    return (*names(ids[:most]), Sentence("review.and-more", count=len(ids) - most))


class ReviewWords(Words):
    """A whole number gets its separators, and any other has one decimal."""

    SECTIONS = "review", "lab"

    def __init__(self, rules: Rules, lang: str) -> None:
        super().__init__(lang, [rules])
        self._own_texts = self.texts(rules)

    def say(self, part: object) -> str:
        match part:
            case Name(key, ""):
                return self.name(key)
            case Name(key, section):
                return self._own_texts.name(section, key)
            case int():
                return self.number(part)
            case float():
                return self.number(part, ",.1f")
        return super().say(part)
