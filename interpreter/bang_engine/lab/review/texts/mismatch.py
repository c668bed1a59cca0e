"""One disagreement between a text and its code, and the words for what the code does."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from ..wording import Name, Sentence, sentences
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


def described(fact: Fact) -> Sentence:
    """Tells what the code does, with its number where that is known."""
    numbers = sorted(fact.amount.values) if fact.amount else []
    key = f"texts-{fact.mode.name.lower()}-{fact.topic}"
    if fact.change:
        key = f"texts-{'raises' if fact.change > 0 else 'lowers'}-{fact.topic}"
    if len(numbers) > 1:
        return Sentence("texts-has-numbers", numbers=tuple(numbers))
    if not numbers or (fact.amount and fact.amount.is_rate and fact.mode is not Mode.DOES):
        key = f"texts-some-{fact.topic}"
        return Sentence(key) if key in sentences() else Sentence("texts-has-number", number=tuple(numbers))
    if fact.topic == "counter":
        counter = Name(fact.unit.removeprefix(counter_unit("")), "counters")
        return Sentence("texts-counts", count=numbers[0], counter=counter)
    if key not in sentences():
        return Sentence("texts-has-number", number=numbers[0])
    told = Sentence(key, count=numbers[0])
    return Sentence("texts-for-each", does=told) if fact.amount and fact.amount.is_rate else told
