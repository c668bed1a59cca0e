"""One disagreement between a text and its code, and the words for what the code does."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from ....wording import Sentence, has_sentence
from ..wording import Name
from .facts import Fact, Mode, counter_unit


class Aspect(StrEnum):
    NUMBER = "number"
    TARGET = "target"
    EFFECT = "effect"


@dataclass(frozen=True)
class Mismatch:
    aspect: Aspect
    quote: str  # of the text; empty if the text leaves something out
    code: Sentence  # goes on from "but its code"

    @property
    def cause(self) -> str:
        """Is equal for two mismatches that say the same of the code."""
        return repr(self.code)

    def explains(self, later: Mismatch) -> bool:
        """Words that tell the wrong effect have no right number or target either."""
        shares_words = bool(self.quote and later.quote) and (later.quote in self.quote or self.quote in later.quote)
        return self.cause == later.cause or (shares_words and self.aspect in (later.aspect, Aspect.EFFECT))


def one_for_each_cause(mismatches: Iterable[Mismatch]) -> tuple[Mismatch, ...]:
    kept: list[Mismatch] = []
    for mismatch in mismatches:
        if not any(earlier.explains(mismatch) for earlier in kept):
            kept.append(mismatch)
    return tuple(kept)


def described(fact: Fact) -> Sentence:
    """Tells what the code does, with its number where that is known."""
    numbers = sorted(fact.amount.values) if fact.amount else []
    key = f"review.texts-{fact.mode.name.lower()}-{fact.topic}"
    if fact.change:
        key = f"review.texts-{'raises' if fact.change > 0 else 'lowers'}-{fact.topic}"
    if len(numbers) > 1:
        return Sentence("review.texts-has-numbers", numbers=tuple(numbers))
    if not numbers or (fact.amount and fact.amount.is_rate and fact.mode is not Mode.DOES):
        key = f"review.texts-some-{fact.topic}"
        return Sentence(key) if has_sentence(key) else Sentence("review.texts-has-number", number=tuple(numbers))
    if fact.topic == "counter":
        counter = Name(fact.unit.removeprefix(counter_unit("")), "counters")
        return Sentence("review.texts-counts", count=numbers[0], counter=counter)
    if not has_sentence(key):
        return Sentence("review.texts-has-number", number=numbers[0])
    told = Sentence(key, count=numbers[0])
    return Sentence("review.texts-for-each", does=told) if fact.amount and fact.amount.is_rate else told
