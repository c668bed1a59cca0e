"""Compares whom a text speaks of, and how far it reaches, with its code."""

from __future__ import annotations

from collections.abc import Iterator

from ....wording import Sentence
from .facts import Code, Fact, Mode, Party, Reading
from .mismatch import Aspect, Mismatch, described
from .reading import AIM, EXCEPTION, OCCASION
from .terms import BY_SEAT
from .topics import TOLD_BY

# By the party of a text: those of the code that it cannot mean.
_CONFLICTS = {
    Party.YOU: {Party.ANOTHER, Party.OTHERS},
    Party.ONE: {Party.YOU, Party.OTHERS, Party.ALL},
    Party.ANOTHER: {Party.YOU, Party.ONE, Party.OTHERS, Party.ALL},
    Party.OTHERS: {Party.YOU, Party.ONE, Party.ANOTHER, Party.SOMEONE, Party.ALL},
    Party.ALL: {Party.YOU, Party.ONE, Party.ANOTHER, Party.SOMEONE, Party.OTHERS},
}
# The same for the player whose event sets an ability off. There, the code's ONE is anybody.
_OCCASION_CONFLICTS = {
    Party.YOU: {Party.ANOTHER, Party.ONE},
    Party.ONE: {Party.YOU},
    Party.ANOTHER: {Party.YOU, Party.ONE},
}
_RANGES = ("distance", "reach", "in_reach")


def target_mismatches(reading: Reading, code: Code) -> Iterator[Mismatch]:
    if not code.is_for_others:
        yield from _subjects(reading, code)
        yield from _occasions(reading, code)
    yield from _aims(reading, code)
    yield from _ranges(reading, code)


def _conflict(told: Party, coded: Party, reading: Reading, code: Code) -> bool:
    parties = {each.party for each in reading.parties}
    if told is Party.YOU and coded in (Party.ONE, Party.ALL, Party.SOME, Party.SOMEONE):
        return parties <= {Party.YOU}
    if told is Party.ALL and coded is Party.OTHERS:
        # Nobody takes "shoot everybody" or "each player at distance 1" to mean the holder too.
        is_understood = code.about("shoot", "take", "give", *_RANGES) or EXCEPTION in reading.hints
        return not is_understood and not any(fact.party is Party.YOU for fact in _shared_deeds(code))
    if (told, coded) in ((Party.OTHERS, Party.ALL), (Party.ANOTHER, Party.ONE)):
        return Party.YOU not in parties
    return coded in _CONFLICTS.get(told, ())


def _shared_deeds(code: Code) -> list[Fact]:
    """Gives all that the code does of the kinds that it does to each other player."""
    shared = {fact.topic for fact in code.facts if fact.party is Party.OTHERS}
    return [fact for fact in code.about(*shared) if fact.mode is Mode.DOES]


def _subjects(reading: Reading, code: Code) -> Iterator[Mismatch]:
    """Finds an effect that happens to somebody else than the subject of its verb."""
    for statement in (each for each in reading.statements if each.is_asserted):
        facts = [fact for fact in code.about(*TOLD_BY.get(statement.topic, ())) if fact.mode is not Mode.TESTS]
        facts = [fact for fact in facts if fact.mode is not Mode.ANSWERS or fact.topic == "draw_phase"]
        if not facts or any(fact.topic not in (statement.topic, "shoot") for fact in facts):
            continue
        if all(_conflict(statement.party, fact.party, reading, code) for fact in facts):
            whom = Sentence(f"review.texts-party-{facts[0].party}")
            yield Mismatch(Aspect.TARGET, statement.quote, Sentence("review.texts-happens-to", whom=whom))


def _occasions(reading: Reading, code: Code) -> Iterator[Mismatch]:
    for statement in reading.statements:
        if not statement.topic.startswith(OCCASION):
            continue
        action = statement.topic.removeprefix(OCCASION)
        facts = [fact for fact in code.about(action) if fact.mode in (Mode.ANSWERS, Mode.TESTS) and not fact.amount]
        told = {each.party for each in reading.statements if each.topic == statement.topic}
        # A holder who has been eliminated does nothing more, so "another player" needs no test there.
        is_implied = action == "eliminate" and statement.party is Party.ANOTHER
        conflicts = _OCCASION_CONFLICTS.get(statement.party, set()) - ({Party.ONE} if is_implied else set())
        if facts and len(told) == 1 and all(fact.party in conflicts for fact in facts):
            yield Mismatch(Aspect.TARGET, statement.quote, Sentence(f"review.texts-set-off-by-{facts[0].party}"))


def _aims(reading: Reading, code: Code) -> Iterator[Mismatch]:
    """Finds players whom only the text speaks of, while the code aims at others that the text does not speak of."""
    told = [each for each in reading.parties if each.party not in (Party.YOU, Party.UNKNOWN)]
    aims = [aim for aim in code.aims if aim is not Party.YOU]
    untold = [aim for aim in aims if all(_conflict(each.party, aim, reading, code) for each in told)]
    if code.concerns_all:
        untold = []
    for statement in told:
        if statement.is_aside or (statement.is_condition and not statement.is_relative):
            continue
        meant = aims if statement.topic == AIM else untold
        if meant and all(_conflict(statement.party, aim, reading, code) for aim in aims):
            whom = Sentence(f"review.texts-party-{meant[0]}")
            yield Mismatch(Aspect.TARGET, statement.quote, Sentence("review.texts-aims-at", whom=whom))


def _ranges(reading: Reading, code: Code) -> Iterator[Mismatch]:
    if not {Party.ONE, Party.ANOTHER, Party.SOMEONE, Party.OTHERS} & set(code.aims):
        return
    told = {each.topic: each for each in reading.statements if not each.is_aside}
    tests = [fact for fact in code.about(*_RANGES) if fact.mode is Mode.TESTS]
    has_reach = any(fact.topic != "distance" for fact in tests)
    bounds = [fact for fact in tests if fact.amount]
    is_free = not code.about(*_RANGES) and not code.is_open and BY_SEAT not in code.implied_terms
    coded = Sentence("review.texts-in-reach") if has_reach else described(bounds[0]) if bounds else None
    if "anywhere" in told and coded and told.keys().isdisjoint(_RANGES):
        yield Mismatch(Aspect.TARGET, told["anywhere"].quote, coded)
    elif "any_target" in told and coded and "distance" not in reading.hints:
        yield Mismatch(Aspect.TARGET, told["any_target"].quote, coded)
    for topic in ("at_distance", "in_reach", "neighbors"):
        if topic in told and is_free:
            yield Mismatch(Aspect.TARGET, told[topic].quote, Sentence("review.texts-anywhere"))
    if "in_reach" in told and coded and not has_reach and told.keys().isdisjoint(("distance", "reach")):
        yield Mismatch(Aspect.TARGET, told["in_reach"].quote, coded)
    if "at_distance" in told and coded and has_reach and not code.about("distance") and "in_reach" not in told:
        yield Mismatch(Aspect.TARGET, told["at_distance"].quote, coded)
