"""Compares the effects that a text tells with those of its code, and the terms that each names, such as suits."""

from __future__ import annotations

from collections.abc import Iterator

from ....language.primitives import SUITS
from ....wording import Sentence
from ..wording import Name, Part
from .facts import NAME, SOURCE, SUIT, TYPE, VALUE, Code, Fact, Mode, Reading, Statement
from .mismatch import Aspect, Mismatch, described
from .topics import EFFECTS, TOLD_BY

# A text that tells one of these needs no word for the other.
_IMPLIED_BY = {"shoot": ("damage",), "damage": ("shoot",), "take": ("give",), "discard": ("check", "deal")}


def effect_mismatches(reading: Reading, code: Code) -> list[Mismatch]:
    untold = _untold(reading, code)
    mismatches = list(_not_coded(reading, code, untold)) or list(_shooting(reading, code))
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
        lacks = Sentence(f"review.texts-no-{statement.topic}")
        if instead := untold or _same_number_untold(statement, reading, code):
            does = Sentence("review.texts-instead", does=described(instead[0]), lacks=lacks)
            yield Mismatch(Aspect.EFFECT, statement.quote, does)
        elif has_effect and not code.is_open and not reading.has_unknown_words:
            yield Mismatch(Aspect.EFFECT, statement.quote, lacks)


def _same_number_untold(statement: Statement, reading: Reading, code: Code) -> list[Fact]:
    """Gives the effects that have a statement's number, and that no verb tells, though some word may hint at them."""
    told = {topic for each in reading.statements if each.is_asserted for topic in TOLD_BY.get(each.topic, ())}
    effects = (fact for fact in code.about(*EFFECTS, "cards_to_draw") if fact.mode in (Mode.DOES, Mode.CHANGES))
    untold = (fact for fact in effects if fact.topic not in told and not fact.is_incidental)
    return [fact for fact in untold if statement.number in fact.numbers]


def _shooting(reading: Reading, code: Code) -> Iterator[Mismatch]:
    """Shooting can be dodged and takes one life, unless the text says otherwise. Other harm cannot be dodged."""
    harms = [fact for fact in code.about("shoot", "damage") if not fact.is_incidental]
    told = [each for each in reading.statements if each.topic in ("shoot", "damage") and each.is_asserted]
    is_wholly_read = not (code.is_open or reading.has_unknown_words)
    if len(harms) != 1 or len(told) != 1 or harms[0].mode is not Mode.DOES or not is_wholly_read:
        return
    (harm,), (statement,) = harms, told
    if harm.topic != statement.topic and reading.hints.isdisjoint(("misses", harm.topic)):
        does = Sentence("review.texts-outright", does=described(harm)) if harm.topic == "damage" else described(harm)
        yield Mismatch(Aspect.EFFECT, statement.quote, does)
    elif statement.topic == "shoot" and harm.figure > 1 and _has_no_figure(reading, harm):
        yield Mismatch(Aspect.NUMBER, statement.quote, described(harm))


def _has_no_figure(reading: Reading, fact: Fact) -> bool:
    return reading.numbers.isdisjoint(fact.numbers - {1}) and not any(each.direction for each in reading.statements)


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
        if family == SUIT:
            may_negate = code.may_negate or reading.may_negate or len(coded) == len(SUITS) - 1
            if may_negate and coded == set(SUITS) - quotes.keys():
                continue
            is_one_against_two = {len(coded), len(quotes)} == {1, 2}  # as a suit is against its color
            if is_one_against_two and (only_told or only_coded) and not (may_negate or code.is_open):
                only_told, only_coded = only_told or list(quotes), sorted(coded)
        if only_told and only_coded:
            terms = tuple(_term(family, each) for each in only_coded)
            yield Mismatch(Aspect.EFFECT, quotes[only_told[0]], Sentence("review.texts-has-term", term=terms))


def _term(family: str, term: str) -> Part:
    if family == NAME:
        return Name(term)
    return Name(term, "types") if family == TYPE else Sentence(f"review.texts-term-{term}")
