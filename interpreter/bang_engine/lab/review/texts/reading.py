"""Reads what a text says, with the phrases of its language."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from .clauses import Clauses
from .facts import COLOR, NAME, SUIT, TYPE, Party, Reading, Statement, counter_unit
from .lexicon import Lexicon, Match
from .words import COUNTER, Glossary, Passage, split

OCCASION = "when "  # begins the topic of a statement that tells what sets an ability off
AIM = "aim"  # the topic of a player on whom the card is said to be played
EXCEPTION = "exception"  # the hint of a text that has a word such as "except"

_LEAST_KNOWN_SHARE = 0.4  # of a text's words; with fewer, it is in some other language


def language_of(text: str, lexicons: Sequence[Lexicon]) -> Lexicon | None:
    """Gives the lexicon that knows most of its words, if that knows enough of them."""
    keys = [word.key for word in split(text) if word.key.isalpha()]

    def known(lexicon: Lexicon) -> int:
        return sum(key in lexicon.words or key in lexicon.numbers for key in keys)

    best = max(lexicons, key=known)
    return best if keys and known(best) >= _LEAST_KNOWN_SHARE * len(keys) else None


def read(text: str, glossary: Glossary) -> Reading:
    return _Reader(text, glossary).reading()


def _has_loose_number(statements: list[Statement]) -> bool:
    with_verb = {each.position for each in statements if each.topic}
    loose = (each for each in statements if each.position not in with_verb and not each.is_condition)
    return any(each.unit or each.number != 1 for each in loose)


class _Reader:
    def __init__(self, text: str, glossary: Glossary) -> None:
        self._lexicon = glossary.lexicon
        self._passage = Passage(text, glossary)
        self._clauses = Clauses(self._passage, self._lexicon)
        self._understood: set[int] = set()  # the positions of the words that some phrase has matched

    def reading(self) -> Reading:
        statements = list(self._topics())
        statements += self._quantities(statements)
        statements += self._occasions()
        reading = Reading(statements, list(self._parties()), self._numbers(), self._hints())
        reading.hints.update(each.topic for each in statements)
        reading.has_arithmetic = self._clauses.has("arithmetic")
        reading.may_negate = self._clauses.has("denials") or self._clauses.has("alternatives")
        self._add_terms(reading)
        reading.has_unknown_words = not all(self._is_understood(at) for at in range(len(self._passage.words)))
        reading.has_loose_number = _has_loose_number(statements)
        return reading

    def _matches(self, *path: str) -> list[Match]:
        matches = list(self._lexicon.phrases(*path).found_in(self._passage.line))
        for match in matches:
            self._understood.update(range(match.start, match.end))
        return matches

    def _statement(self, topic: str, match: Match) -> Statement:
        at = match.number_at
        bound = 0 if at is None else self._clauses.bound(at)
        return Statement(
            topic,
            self._clauses.quote_around(match.start) if bound else self._passage.quote(match.start, match.end),
            number=None if at is None else self._lexicon.value_of(self._passage.keys[at]),
            position=-1 if at is None else at,
            direction=self._clauses.direction(match),
            bound=bound,
            is_condition=self._clauses.is_condition(match.start),
            is_relative=self._clauses.is_relative(match.start),
            is_aside=self._clauses.is_aside(match.start),
            is_bound=self._clauses.is_bound(match.start),
            is_rate=self._clauses.is_rate(match.start),
        )

    def _topics(self) -> Iterator[Statement]:
        for topic in self._lexicon.keys("topics"):
            for match in self._matches("topics", topic, "does"):
                start, party = self._clauses.subject(match.start)
                yield replace(self._quoted(topic, match, start), party=party)
            for match in self._matches("topics", topic, "causes"):
                yield self._quoted(topic, match, match.start)

    def _quoted(self, topic: str, match: Match, start: int) -> Statement:
        """A phrase may stop in the middle of what it says, so the rest of its clause is quoted too."""
        statement = self._statement(topic, match)
        return statement if statement.bound else replace(statement, quote=self._clauses.quote_from(start, match.end))

    def _quantities(self, statements: list[Statement]) -> Iterator[Statement]:
        """Gives the numbers that have a unit, and then those that no phrase has."""
        taken = {each.position for each in statements}
        for unit in self._lexicon.keys("units"):
            for match in self._matches("units", unit):
                counted = counter_unit(self._passage.words[match.end - 1].term) if unit == COUNTER else unit
                taken.add(match.number_at or 0)
                yield replace(self._statement("", match), unit=counted)
        for at, word in enumerate(self._passage.words):
            number = self._rank(at) or self._lexicon.value_of(word.key)
            if number and at not in taken:
                bare = self._statement("", Match(at, at + 1, at))
                yield replace(bare, number=number, quote=self._clauses.quote_around(at))

    def _rank(self, at: int) -> int | None:
        word = self._passage.words[at]
        return self._lexicon.ranks.get(self._passage.text[word.start : word.end].lower())

    def _occasions(self) -> Iterator[Statement]:
        for action in self._lexicon.keys("occasions"):
            for match in self._matches("occasions", action):
                found = self._clauses.party_before(match.start)
                if found and self._clauses.follows("conditions", found[0].start):
                    quote = self._clauses.quote_around(match.start)
                    yield Statement(OCCASION + action, quote, party=found[1], is_condition=True)

    def _parties(self) -> Iterator[Statement]:
        for match, party in self._clauses.parties:
            if party is not Party.UNKNOWN:
                self._understood.update(range(match.start, match.end))
            topic = AIM if self._clauses.follows("aiming", match.start) else ""
            yield replace(self._statement(topic, match), party=party)

    def _numbers(self) -> set[int]:
        numbers = set()
        for at, word in enumerate(self._passage.words):
            numbers |= {self._lexicon.value_of(word.key), self._lexicon.ordinals.get(word.key), self._rank(at)}
        return {each for each in numbers if each is not None}

    def _hints(self) -> set[str]:
        hints = {topic for topic in self._lexicon.keys("topics") if self._matches("topics", topic, "hints")}
        return hints | {EXCEPTION} if self._clauses.has("exceptions") else hints

    def _add_terms(self, reading: Reading) -> None:
        for family in self._lexicon.keys("terms"):
            for term in self._lexicon.keys("terms", family):
                for match in self._matches("terms", family, term):
                    is_one_word = match.end == match.start + 1
                    quote = self._passage.quote if is_one_word else self._clauses.quote_from
                    reading.terms.setdefault(family, {})[term] = quote(match.start, match.end)
        colors = reading.terms.pop(COLOR, {})
        if SUIT in reading.terms:  # beside a suit, a color may be mere ornament, as in "a red heart"
            reading.possible_terms.update(colors)
        elif colors:
            reading.terms[SUIT] = colors
        for at, word in enumerate(self._passage.words):
            if word.family not in (NAME, TYPE):
                continue
            if word.is_surely_a_name and not self._clauses.has_denial(at):
                reading.terms.setdefault(word.family, {})[word.term] = self._passage.quote(at, at + 1)
            else:
                reading.possible_terms.add(word.term)

    def _is_understood(self, at: int) -> bool:
        word = self._passage.words[at]
        is_plain = word.key in self._lexicon.plain_words or not word.key.isalpha()
        return is_plain or at in self._understood or bool(word.family or self._lexicon.value_of(word.key))
