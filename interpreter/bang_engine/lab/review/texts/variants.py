"""Compares the code of a card with what it was before a variant changed it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from ....wording import Sentence
from .facts import CARDS, Code, Fact, Mode
from .mismatch import Aspect, Mismatch, described
from .topics import EFFECTS, UNITS


def changed_effects(before: Code, after: Code) -> Iterator[Mismatch]:
    """Finds the effects that are new, gone or of another size. The old text cannot tell of those, however it reads."""
    old, new = _effects_by_topic(before), _effects_by_topic(after)
    for topic in EFFECTS:
        if new[topic] and not _may_have(before, topic):
            yield Mismatch(Aspect.EFFECT, "", described(new[topic][0]))
        elif old[topic] and not _may_have(after, topic):
            yield Mismatch(Aspect.EFFECT, "", Sentence(f"review.texts-no-{topic}"))
        elif _total(old[topic]) and _total(new[topic]) not in (0, _total(old[topic])):
            old_amounts = [fact.amount for fact in old[topic]]
            fresh = [fact for fact in new[topic] if fact.amount not in old_amounts]
            yield from (Mismatch(Aspect.NUMBER, "", described(fact)) for fact in fresh)


def _effects_by_topic(code: Code) -> defaultdict[str, list[Fact]]:
    effects = defaultdict(list)
    for fact in code.facts:
        if fact.mode in (Mode.DOES, Mode.CHANGES) and not fact.is_incidental:
            effects[fact.topic].append(fact)
    return effects


def _may_have(code: Code, topic: str) -> bool:
    """Any effect on cards may also be written as a plain move."""
    return code.is_open or bool(code.about(topic) or (UNITS.get(topic) == CARDS and code.about("move", "deal")))


def _total(facts: list[Fact]) -> int:
    """Gives 0 if an amount is not known."""
    figures = [fact.figure for fact in facts]
    return sum(figures) if all(figures) else 0
