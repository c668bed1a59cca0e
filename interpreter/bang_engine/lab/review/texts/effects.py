"""Compares the effects that a text tells with those of its code, and the terms, such as suits and moments, that each names."""

from __future__ import annotations

from collections.abc import Iterator

from ....language.primitives import SUITS
from ..wording import Name, Part, Sentence
from .facts import NAME, SOURCE, SUIT, TYPE, VALUE, Code, Fact, Mode, Reading
from .mismatch import Aspect, Mismatch, described
from .topics import EFFECTS, TOLD_BY

# A text that tells one of these needs no word for the other.
_IMPLIED_BY = {"shoot": ("damage",), "damage": ("shoot",), "take": ("give",), "discard": ("check", "deal")}


def effect_mismatches(reading: Reading, code: Code) -> list[Mismatch]:
    untold = _untold(reading, code)
    mismatches = list(_not_coded(reading, code, untold))
    mismatches = mismatches or list(_shots(reading, code))
    tells_an_effect = any(each.topic in TOLD_BY for each in reading.statements)
    is_wholly_read = not (reading.has_unknown_words or reading.has_loose_number or code.is_open)
    deeds = [fact for fact in untold if fact.mode is Mode.DOES]  # there are too many ways to tell of a miss
    omitted = [fact for fact in deeds if fact.topic not in reading.hints_of_type]
    if omitted and not mismatches and tells_an_effect and is_wholly_read:
        return [Mismatch(Aspect.EFFECT, "", described(omitted[0]))]
    return mismatches


def _not_coded(reading: Reading, code: Code, untold: list[Fact]) -> Iterator[Mismatch]:
    """Finds the effects that only the text has."""
    verbs = {each.topic for each in reading.statements}
    has_effect = any(fact.mode in (Mode.DOES, Mode.CHANGES) for fact in code.facts)
    for statement in reading.statements:
        if statement.topic not in EFFECTS or not statement.is_asserted:
            continue
        facts = [fact for fact in code.about(*TOLD_BY[statement.topic]) if _bears_out(fact, statement.topic)]
        if untold:  # then a loose reading is not enough, where another verb of the text tells that fact better
            facts = [fact for fact in facts if fact.topic == statement.topic or fact.topic not in verbs]
            facts = [fact for fact in facts if fact not in untold and not fact.is_remote]
        if facts or (statement.topic in reading.hints_of_type and code.about(statement.topic)):
            continue
        lacks = Sentence(f"texts-no-{statement.topic}")
        if untold:
            yield Mismatch(
                Aspect.EFFECT, statement.quote, Sentence("texts-instead", does=described(untold[0]), lacks=lacks)
            )
        elif has_effect and not code.is_open and not reading.has_unknown_words:
            yield Mismatch(Aspect.EFFECT, statement.quote, lacks)


def _shots(reading: Reading, code: Code) -> Iterator[Mismatch]:
    """A shot can be missed and takes one life, unless the text says otherwise. Other harm cannot be missed."""
    harms = [fact for fact in code.about("shoot", "damage") if not fact.is_incidental]
    told = [each for each in reading.statements if each.topic in ("shoot", "damage") and each.is_asserted]
    if len(harms) != 1 or len(told) != 1 or harms[0].mode is not Mode.DOES or code.is_open or reading.has_unknown_words:
        return
    (harm,), (statement,) = harms, told
    if harm.topic != statement.topic and reading.hints.isdisjoint(("misses", harm.topic)):
        does = Sentence("texts-without-shot", does=described(harm)) if harm.topic == "damage" else described(harm)
        yield Mismatch(Aspect.EFFECT, statement.quote, does)
    elif statement.topic == "shoot" and harm.figure > 1 and reading.numbers.isdisjoint(harm.numbers - {1}):
        yield Mismatch(Aspect.NUMBER, statement.quote, described(harm))


def _bears_out(fact: Fact, topic: str) -> bool:
    """A test of a figure, such as a character's printed life, is no effect."""
    return fact.mode is not Mode.TESTS or fact.topic == topic


def _untold(reading: Reading, code: Code) -> list[Fact]:
    """Gives the effects of the code that no word of the text can be about."""
    verbs = {each.topic for each in reading.statements}
    return [
        fact
        for fact in code.facts
        if fact.topic in EFFECTS
        and (fact.mode is Mode.DOES or fact.topic == "misses")
        and not fact.is_incidental
        and fact.topic not in reading.hints
        and verbs.isdisjoint(_IMPLIED_BY.get(fact.topic, ()))
    ]


def term_mismatches(reading: Reading, code: Code) -> Iterator[Mismatch]:
    """Finds a term that only the text has, while another of its family is only in the code."""
    for family, quotes in reading.terms.items():
        if code.is_open and family in (NAME, TYPE, SOURCE, VALUE):
            continue
        coded = code.terms.get(family, set())
        only_told = [term for term in quotes if term not in coded | code.implied_terms | reading.possible_terms]
        only_coded = sorted(coded - quotes.keys() - reading.possible_terms)
        may_negate = code.may_negate or reading.may_negate
        is_the_rest = family == SUIT and coded == set(SUITS) - quotes.keys() and may_negate
        if family == SUIT and coded and (only_told or only_coded) and not (may_negate or code.is_open):
            only_told, only_coded = only_told or list(quotes), sorted(coded)  # one suit is not its whole color
        if only_told and only_coded and not is_the_rest:
            terms = tuple(_term(family, each) for each in only_coded)
            yield Mismatch(Aspect.EFFECT, quotes[only_told[0]], Sentence("texts-has-term", term=terms))


def _term(family: str, term: str) -> Part:
    if family == NAME:
        return Name(term)
    return Name(term, "types") if family == TYPE else Sentence(f"texts-term-{term}")
