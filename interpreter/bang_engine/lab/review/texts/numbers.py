"""Compares the numbers of a text with those of its code: by their verb, else by their unit, else all together."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from ....wording import Sentence
from .facts import LIFE, SIGHT, TIMES, Code, Fact, Mode, Party, Reading, Statement
from .mismatch import Aspect, Mismatch, described
from .topics import TOLD_BY, UNITS

_MOST_ADDED = 6  # how many steps a total may be of
_LOWEST_RANK, _TEN, _ACE = 2, 10, 14
_EVEN_IN_CONDITIONS = ("distance", "reach", "limit")
_SAME_SENSE = {("draw", "cards_to_draw"), ("damage", "shoot")}  # the topic of a text, and that of a fact


def number_mismatches(reading: Reading, code: Code) -> Iterator[Mismatch]:
    numbered = [each for each in reading.statements if each.number and not each.is_aside]
    judged: set[int] = set()  # the positions of the numbers that a verb or a unit has settled
    for statement in numbered:
        if statement.position in judged:
            continue
        claim = _Claim(statement, reading, code)
        if claim.is_borne_out():
            judged.add(statement.position)
        elif fact := claim.contradicting_fact():
            judged.add(statement.position)
            yield Mismatch(Aspect.NUMBER, statement.quote, described(fact))
    if not reading.has_arithmetic:
        yield from _unexplained([each for each in numbered if each.position not in judged], reading, code)
    yield from _opposite_bounds(numbered, code)
    if "period" in reading.hints:  # "once for each wound" needs no limit
        yield from _missing_limit(numbered, code)


class _Claim:
    """One number of a text, and the facts that it could be about."""

    def __init__(self, statement: Statement, reading: Reading, code: Code) -> None:
        self._statement = statement
        self._reading = reading
        self._code = code
        self._others = [each for each in reading.statements if each.number and each.position != statement.position]
        facts = self._by_verb() if statement.topic else self._by_unit()
        self._facts = [fact for fact in facts if fact.amount or fact.numbers]

    def _by_verb(self) -> list[Fact]:
        topic = self._statement.topic
        if self._statement.is_condition and topic not in _EVEN_IN_CONDITIONS:
            return []
        facts = [fact for fact in self._code.about(*TOLD_BY.get(topic, ())) if fact.unit == UNITS.get(topic)]
        if topic in ("heal", "damage"):  # a character's own life, or a test of it, is not what he gains or loses
            facts = [fact for fact in facts if fact.mode is not Mode.TESTS]
        own = [fact for fact in facts if fact.topic == topic]
        related = [fact for fact in facts if fact.topic != topic]
        if any(fact.amount for fact in own):
            related = [fact for fact in related if not self._has_its_own_verb(fact)]
            related = [fact for fact in related if not (fact.is_incidental and self._is_unknown(fact))]
        return own + related

    def _by_unit(self) -> list[Fact]:
        statement = self._statement
        if not statement.unit or (statement.number == 1 and statement.is_condition):
            return []
        return [fact for fact in self._code.facts if fact.unit == statement.unit]

    def _has_its_own_verb(self, fact: Fact) -> bool:
        return any(each.topic == fact.topic and self._agrees(each, fact) for each in self._others)

    def is_borne_out(self) -> bool:
        statement = self._statement
        return any(self._agrees(statement, fact) for fact in self._facts) or statement.number in self._totals()

    def contradicting_fact(self) -> Fact | None:
        """Gives a fact that the number must be about, if it is sure that there is one."""
        statement = self._statement
        if any(self._is_unknown(fact) for fact in self._facts):
            return None
        without_unit = (fact for fact in self._code.facts if not fact.unit and fact.topic != "argument")
        if not statement.topic and any(statement.number in fact.numbers for fact in without_unit):
            return None
        candidates = [fact for fact in self._facts if fact.amount and (statement.topic or not fact.is_incidental)]
        untold = [fact for fact in candidates if not self._is_told_elsewhere(fact)]
        if statement.number == 1 and not statement.topic:  # an article says little
            untold = [fact for fact in untold if self._reading.numbers.isdisjoint(fact.numbers - {1})]
        elif statement.number != 1 and not self._code.is_open:
            untold += [fact for fact in candidates if fact.topic == statement.topic]
        return next(iter(untold), None)

    def _is_unknown(self, fact: Fact) -> bool:
        if fact.change and not fact.also and not self._statement.direction:
            return True  # the text may tell what comes of the change
        amount = fact.amount
        return amount is not None and (not amount.values or (amount.is_rate and not self._statement.is_rate))

    def _agrees(self, statement: Statement, fact: Fact) -> bool:
        number = statement.number or 0
        if statement.direction and fact.change and fact.topic != "misses":
            is_opposed = statement.direction * fact.change < 0 and self._have_one_sense(statement, fact)
            return number == abs(fact.change) and not is_opposed
        if statement.direction and (number in fact.differences or fact.amount is None):
            return fact.amount is not None
        total = fact.figure
        if fact.mode is Mode.DOES and total and total != number:  # as in "draw a card twice"
            times = (
                each.number or 0 for each in self._reading.statements if each.unit in ("", TIMES) and not each.topic
            )
            return number in fact.also and any(number * each == total for each in times)
        return number in fact.numbers or (statement.is_bound and number == fact.converse)

    def _have_one_sense(self, statement: Statement, fact: Fact) -> bool:
        """Says whether "more" must mean a higher figure. To discard one more, or to see further, means a lower one."""
        if fact.topic == "distance" and SIGHT not in self._reading.terms:
            return False
        return statement.topic == fact.topic or (statement.topic, fact.topic) in _SAME_SENSE

    def _is_told_elsewhere(self, fact: Fact) -> bool:
        for other in self._others:
            is_about_it = fact.topic in TOLD_BY.get(other.topic, ()) if other.topic else other.unit == fact.unit
            is_bare = not other.topic and not other.unit and other.number != 1
            if (is_about_it or is_bare) and self._agrees(other, fact):
                return True
        return False

    def _totals(self) -> set[int]:
        """Gives the totals that a text may state for several steps, or for several uses."""
        steps = [fact for fact in self._facts if fact.mode is not Mode.TESTS and not self._has_its_own_verb(fact)]
        steps = [fact for fact in steps if fact.figure and fact.topic != "check"][:_MOST_ADDED]
        groups = (group for size in range(2, len(steps) + 1) for group in combinations(steps, size))
        totals = {sum(step.figure for step in group) for group in groups if self._add_up(group)}
        limits = [fact for fact in self._code.about("limit", "repeat") if not self._has_its_own_verb(fact)]
        totals |= {uses * step.figure for fact in limits for uses in fact.numbers for step in steps}
        if not self._statement.topic:  # as in "with one life, he goes up to three"
            levels = [fact.figure for fact in self._facts if fact.mode is Mode.TESTS and not fact.is_incidental]
            gains = [step.figure for step in steps if step.topic in ("heal", "draw")]
            totals |= {level + gain for level in levels for gain in gains}
        return totals | {step.figure + usual for step in steps for usual in self._added_to(step)}

    def _added_to(self, step: Fact) -> set[int]:
        """Gives what happens anyway, where a step comes on top of the event that it answers."""
        if step.mode is not Mode.DOES or self._statement.direction:
            return set()
        if step.topic == "draw":
            return {usual for fact in self._code.about("draw_phase") for usual in fact.also}
        answered = [fact for fact in self._code.facts if fact.mode is Mode.ANSWERS]
        same_player = [fact for fact in answered if (fact.party is Party.YOU) == (step.party is Party.YOU)]
        is_same_kind = any(fact.topic in TOLD_BY.get(step.topic, ()) for fact in same_player)
        is_own_play = any(fact.topic == "play" and fact.party is not Party.ANOTHER for fact in answered)
        return {1} if step.unit == LIFE and (is_same_kind or is_own_play) else set()

    def _add_up(self, steps: tuple[Fact, ...]) -> bool:
        """Life lost and life regained make no total. Nor does what different players get, unless it is shared out."""
        is_shared_out = steps[0].unit != LIFE and self._reading.has_loose_number
        if len({step.party for step in steps} - {Party.UNKNOWN}) > 1 and not is_shared_out:
            return False
        return steps[0].unit != LIFE or len({step.topic == "heal" for step in steps}) == 1


def _unexplained(statements: list[Statement], reading: Reading, code: Code) -> Iterator[Mismatch]:
    """Finds a number that only the text has, while another is only in the code."""
    explained = code.constants.union(*(fact.numbers | fact.differences for fact in code.facts))
    if ranks := code.about("rank"):
        # "2 to 9" needs only `rank <= 9`, and "J, Q or K" may have no 12.
        explained |= {_LOWEST_RANK, _ACE}
        if any(number >= _TEN for fact in ranks for number in fact.numbers):
            explained |= set(range(_TEN + 1, _ACE))
    untold = [fact for fact in code.facts if _needs_telling(fact) and not _may_be_told(fact, reading)]
    for statement in statements:
        is_converse = statement.is_bound and any(fact.converse == statement.number for fact in code.facts)
        if untold and statement.number != 1 and statement.number not in explained and not is_converse:
            yield Mismatch(Aspect.NUMBER, statement.quote, described(untold[0]))


def _needs_telling(fact: Fact) -> bool:
    return fact.figure > 1 and not fact.is_incidental


def _may_be_told(fact: Fact, reading: Reading) -> bool:
    if any(each.is_bound and each.number == fact.converse for each in reading.statements):
        return True
    return not reading.numbers.isdisjoint((fact.numbers | fact.differences) - {1})


def _opposite_bounds(statements: list[Statement], code: Code) -> Iterator[Mismatch]:
    """Finds a condition or a range that has "2 or more" where the code has "2 or less", and the reverse."""
    for statement in statements:
        if not statement.bound or not (statement.is_condition or statement.topic == "distance"):
            continue
        tests = [fact for fact in code.facts if fact.mode is Mode.TESTS and statement.number in fact.numbers]
        if tests and all(fact.bound == -statement.bound and _last_allowed(fact) == statement.number for fact in tests):
            key = "review.texts-at-most" if statement.bound > 0 else "review.texts-at-least"
            yield Mismatch(Aspect.NUMBER, statement.quote, Sentence(key, count=_last_allowed(tests[0])))


def _last_allowed(test: Fact) -> int:
    """Gives 2 for both `< 3` and `<= 2`."""
    return max(test.numbers) if test.bound > 0 else min(test.numbers)


def _missing_limit(statements: list[Statement], code: Code) -> Iterator[Mismatch]:
    if code.is_unlimited and not code.is_open and not code.about("limit"):
        for statement in statements:
            if statement.topic == "limit":
                yield Mismatch(Aspect.NUMBER, statement.quote, Sentence("review.texts-no-limit"))
