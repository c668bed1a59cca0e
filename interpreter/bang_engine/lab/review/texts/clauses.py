"""Finds the sentences and clauses of a text, and what they make of the phrases in them."""

from __future__ import annotations

from collections import defaultdict

from .facts import Party
from .lexicon import Lexicon, Match
from .words import Passage

_SENTENCE_ENDS = frozenset(".;!?")
_CLAUSE_ENDS = _SENTENCE_ENDS | frozenset(",:()")
_DIRECTION_WORDS = 2  # how far after a phrase its "more" or "fewer" may begin, as in "one card more"
_OPENER_WORDS = 1  # that may stand between "when" and the subject of its own clause


class Clauses:
    def __init__(self, passage: Passage, lexicon: Lexicon) -> None:
        self._passage = passage
        self._lexicon = lexicon
        self._marks: defaultdict[str, list[Match]] = defaultdict(list)  # by their key under `grammar`
        for key in lexicon.keys("grammar"):
            self._marks[key] += lexicon.phrases("grammar", key).found_in(passage.line)
        self.parties = self._parties()

    def _parties(self) -> list[tuple[Match, Party]]:
        """Gives the players whom the text speaks of. Of phrases that overlap, the lexicon's first counts."""
        found = []
        taken: set[int] = set()
        for key in self._lexicon.keys("parties"):
            for match in self._lexicon.phrases("parties", key).found_in(self._passage.line):
                if taken.isdisjoint(range(match.start, match.end)):
                    taken.update(range(match.start, match.end))
                    found.append((match, Party(key)))
        return sorted(found, key=lambda each: each[0].start)

    def _around(self, at: int, ends: frozenset[str]) -> range:
        keys = self._passage.keys
        start = next((each + 1 for each in range(at - 1, -1, -1) if keys[each] in ends), 0)
        end = next((each for each in range(at, len(keys)) if keys[each] in ends), len(keys))
        return range(start, end)

    def _has(self, mark: str, within: range) -> bool:
        return any(match.start in within for match in self._marks[mark])

    def has(self, mark: str) -> bool:
        return bool(self._marks[mark])

    def _before(self, at: int) -> range:
        return range(self._around(at, _CLAUSE_ENDS).start, at)

    def quote_around(self, at: int) -> str:
        clause = self._around(at, _CLAUSE_ENDS)
        return self._passage.quote(min(clause.start, at), max(clause.stop, at + 1))

    def quote_from(self, start: int, end: int) -> str:
        """Quotes those words, and what follows them in their clause up to a word such as "and"."""
        stop = max(self._around(end - 1, _CLAUSE_ENDS).stop, end)
        breaks = (match.start for mark in ("joiners", "conditions") for match in self._marks[mark])
        stop = min((each for each in breaks if end - 1 <= each < stop), default=stop)
        return self._passage.quote(start, max(stop, start + 1))

    def is_condition(self, at: int) -> bool:
        if self._begins_main_clause(at - 1):
            return False
        is_whoevers = self.follows("free_relatives", at)
        return is_whoevers or self._has("conditions", self._before(at)) or self._has("relatives", self._before(at))

    def is_relative(self, at: int) -> bool:
        return self._has("relatives", self._before(at)) and not self._has("conditions", self._before(at))

    def _begins_main_clause(self, at: int) -> bool:
        """Says whether a pronoun ends a condition that has no comma, as in "when he is hit he draws"."""
        is_pronoun = any(match.start == at for match in self._marks["pronouns"])
        openers = (match for mark in ("conditions", "relatives", "joiners") for match in self._marks[mark])
        return is_pronoun and not any(at - _OPENER_WORDS <= match.end <= at for match in openers)

    def is_bound(self, at: int) -> bool:
        clause = self._around(at, _CLAUSE_ENDS)
        return any(self._has(mark, clause) for mark in ("bounds", "limits", "denials"))

    def bound(self, at: int) -> int:
        """Gives 1 if the number there is the least that will do, -1 if it is the most, and else 0."""
        is_least, is_most = (
            any(match.number_at == at for match in self._marks[mark]) for mark in ("lower_bounds", "upper_bounds")
        )
        return is_least - is_most

    def follows(self, mark: str, at: int) -> bool:
        return any(match.end == at for match in self._marks[mark])

    def is_aside(self, at: int) -> bool:
        return self._has("denials", self._before(at)) or self._has("reminders", self._around(at, _CLAUSE_ENDS))

    def has_denial(self, at: int) -> bool:
        return self._has("denials", self._around(at, _CLAUSE_ENDS))

    def is_rate(self, at: int) -> bool:
        return self._has("rates", self._around(at, _SENTENCE_ENDS))

    def direction(self, match: Match) -> int:
        """Gives 1 if the phrase tells of more than usual, -1 if of fewer, and else 0."""
        end = match.end
        while end > match.start and self._passage.keys[end - 1] in _CLAUSE_ENDS:
            end -= 1
        near = range(match.start, end + 1)
        if self._has("bounds", range(match.start - _DIRECTION_WORDS, near.stop)):
            return 0
        if self._has("fewer", near):
            return -1
        ends_near = any(each.start in near or each.end == end + _DIRECTION_WORDS for each in self._marks["more"])
        return 1 if ends_near else 0

    def party_before(self, at: int) -> tuple[Match, Party] | None:
        """Gives the player who stands just before a verb, in its clause."""
        clause = self._before(at)
        earlier = [(match, party) for match, party in self.parties if match.start in clause and match.end <= at]
        for match, party in earlier:
            if self._lexicon.phrases("grammar", "auxiliaries").is_all_of(self._passage.keys[match.end : at]):
                is_alone = match == earlier[0][0] or not self._is_joined(match.start)
                return (match, party) if is_alone else None
        return None

    def _is_joined(self, at: int) -> bool:
        """Says whether a player is the second of two, as in "you and another player"."""
        joiners = [each for each in self._marks["joiners"] if each.end == at]
        return any(match.end == joiner.start for match, _ in self.parties for joiner in joiners)

    def subject(self, at: int) -> tuple[int, Party]:
        """Gives where the subject of a verb begins, and who it is. A bare order is given to the card's holder."""
        if found := self.party_before(at):
            match, party = found
            if self._follows_break(match.start) and self._has("the_others", range(match.start, match.start + 1)):
                return match.start, Party.OTHERS
            is_subject = self._follows_break(match.start) or party is not Party.YOU
            return match.start, party if is_subject else Party.UNKNOWN
        third_parties = [
            match
            for match, party in self.parties
            if match.start < at and party is not Party.YOU and not self.is_condition(match.start)
        ]
        is_order = self._passage.keys[at] in self._lexicon.orders and self._follows_break(at)
        sentence = self._around(at, _SENTENCE_ENDS)
        if is_order and not any(match.start in sentence for match in third_parties):
            return at, Party.YOU
        return at, Party.UNKNOWN

    def _follows_break(self, at: int) -> bool:
        """Says whether a clause begins there, or goes on after a word such as "and"."""
        return not self._before(at) or self.follows("joiners", at)
