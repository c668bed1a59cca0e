"""Proves that one test follows from others, or that one number is never below another. It may fail on what is true."""

from __future__ import annotations

from ....language.limits import UNLIMITED
from ..effort import Effort
from . import terms
from .meanings import LEAST
from .terms import FALSE, TRUE, ZERO, Term

Facts = tuple[Term, ...]

_MOST_SPLITS = 8  # into two cases each, so a proof has at most 256 leaves
_GOAL_WORK = 6  # for each goal, and again for each fact that it is held against


class Prover:
    def __init__(self, effort: Effort) -> None:
        self._effort = effort

    def implies(self, given: Term, goal: Term) -> bool:
        return self._follows(terms.conjuncts(given), goal, _MOST_SPLITS)

    def is_at_least(self, number: Term, least: Term, given: Term) -> bool:
        return self.implies(given, terms.at_least(number, least))

    def _follows(self, facts: Facts, goal: Term, splits: int) -> bool:
        if goal == TRUE or goal in facts or FALSE in facts:
            return True
        self._effort.spend(_GOAL_WORK * (1 + len(facts)) + goal.size)
        if self._effort.is_spent:
            return False
        if goal.head == "and":
            return all(self._follows(facts, each, splits) for each in goal.parts)
        if goal.head == "or" and any(self._follows(facts, each, 0) for each in goal.parts):
            return True
        if _is_evident(facts, goal):
            return True
        if splits == 0:
            return False
        return self._follows_in_both_branches(facts, goal, splits) or self._follows_in_each_case(facts, goal, splits)

    def _follows_in_both_branches(self, facts: Facts, goal: Term, splits: int) -> bool:
        """The smallest branch comes first, since it has no other in its test."""
        branches = [each for each in terms.subterms(goal) if each.head == "branch"]
        if not branches:
            return False
        branch = min(branches, key=lambda each: each.size)
        test, then, otherwise = branch.parts
        cases = [(test, then), (terms.negated(test), otherwise)]
        possible = [(case, result) for case, result in cases if not self._follows(facts, terms.negated(case), 0)]
        splits_left = splits - 1 if len(possible) > 1 else splits
        for case, result in possible:
            known = terms.all_of(case, *(terms.substituted(each, branch, result) for each in facts))
            self._effort.spend(known.size)
            if not self._follows(terms.conjuncts(known), terms.substituted(goal, branch, result), splits_left):
                return False
        return True

    def _follows_in_each_case(self, facts: Facts, goal: Term, splits: int) -> bool:
        cases = next((each for each in facts if each.head == "or"), None)
        if cases is None:
            return False
        rest = tuple(each for each in facts if each != cases)
        return all(
            self._follows(rest, terms.negated(case), 0)
            or self._follows((*rest, *terms.conjuncts(case)), goal, splits - 1)
            for case in cases.parts
        )


def _is_evident(facts: Facts, goal: Term) -> bool:
    """Says whether a goal follows from at most one of the facts."""
    if goal.head == "nonnegative":
        surpluses = [ZERO, *(each.parts[0] for each in facts if each.head == "nonnegative")]
        return any(_is_never_negative(terms.minus(goal.parts[0], each)) for each in surpluses)
    if goal.head == "not" and goal.parts[0].head == "same":
        return any(_exclude_each_other(goal.parts[0], each) for each in facts if each.head == "same")
    return False


def _is_never_negative(number: Term) -> bool:
    least = terms.offset(number)
    if least > UNLIMITED // 2:  # it is `unlimited` less something
        return True
    for unknown, factor in terms.coefficients(number).items():
        if factor < 0 or unknown.head not in LEAST:
            return False
        least += factor * LEAST[unknown.head]
    return least >= 0


def _exclude_each_other(one: Term, other: Term) -> bool:
    """Says whether two tests of sameness hold one thing against different constants."""
    differing = set(one.parts) ^ set(other.parts)
    return len(differing) == 2 and terms.same(*differing) == FALSE
