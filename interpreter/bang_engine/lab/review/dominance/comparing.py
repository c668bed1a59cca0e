"""Decides whether one card is nowhere better than another, and says in what it is worse."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from ....packs.book import Book
from ..effort import Effort
from . import terms
from .meanings import BAD, GOOD, Worth
from .parties import Outcome
from .profiles import Limit, Profile, Use
from .proving import Prover
from .terms import ONE, TARGET, TRUE, YOU, ZERO, Term, term

_PAIR_WORK = 8  # to find that two cards have nothing in common
_OUTCOME_WORK = 5  # for each pair of outcomes
_OWN_DRAW = term("draw", YOU)
_OWN_DISCARD = term("loses a card", YOU)


@dataclass(frozen=True)
class Shortfall:
    """One way in which a card is worse."""

    topic: str
    moment: str = ""  # when it shows, as a timing and an action or a value
    is_always: bool = True


class Comparer:
    def __init__(self, book: Book, official_types: frozenset[str], effort: Effort) -> None:
        self._properties = book.symbols.properties
        self._official_types = official_types
        self._effort = effort
        self._prover = Prover(effort)

    def shortfalls(self, worse: Profile, better: Profile) -> list[Shortfall] | None:
        """Gives an empty list if the two are equal, and None unless the first is shown to be nowhere better."""
        self._effort.spend(_PAIR_WORK)
        if self._class_of(worse) != self._class_of(better) or not _have_a_common_purpose(worse, better):
            return None
        try:
            printed = self._printed(worse, better)
            standing = self._outcomes(worse.standing, better.standing, TRUE, "")
            uses = self._uses(worse.uses, better.uses)
        except terms.TooInvolved:
            return None
        if printed is None or standing is None or uses is None:
            return None
        return list(dict.fromkeys([*printed, *uses, *standing]))

    def _class_of(self, profile: Profile) -> object:
        """Cards of different types or piles each have uses that the other lacks."""
        kind = profile.kind
        return kind.section, kind.pile, self._official_types.intersection(kind.types)

    def _printed(self, worse: Profile, better: Profile) -> list[Shortfall] | None:
        found = []
        for name, printed in self._properties.items():
            mine, theirs = printed.values[worse.kind.index], printed.values[better.kind.index]
            if name == "life" and mine < theirs:
                found.append(Shortfall("printed-life"))
            elif name != "reach" and mine != theirs:  # a reach is compared where an ability reads it
                return None
        return found

    def _uses(self, worse: Sequence[Use], better: Sequence[Use]) -> list[Shortfall] | None:
        """Each use of the worse card needs one of its own in the better card, which may have more."""
        found: list[Shortfall] = []
        unmatched = list(better)
        for use in worse:
            comparisons = ((self._use(use, each), each) for each in unmatched if each.window == use.window)
            matches = [(shortfalls, each) for shortfalls, each in comparisons if shortfalls is not None]
            if not matches:
                return None
            shortfalls, match = min(matches, key=lambda each: len(each[0]))
            unmatched.remove(match)
            found += shortfalls
        return [*found, *(Shortfall("windows", each.window.head) for each in unmatched)]

    def _use(self, worse: Use, better: Use) -> list[Shortfall] | None:
        implies, moment = self._prover.implies, worse.window.head
        worse_aim, better_aim = _useful_aim(worse), _useful_aim(better)
        usable = terms.all_of(worse.condition, worse_aim, worse.affordable)
        better_usable = terms.all_of(better.condition, better_aim, better.affordable)
        outcomes = self._outcomes(worse.outcomes, better.outcomes, usable, moment)
        if outcomes is None or not implies(usable, better_usable) or not self._is_within(worse.limit, better.limit):
            return None
        found = []
        if not implies(terms.all_of(better_usable, worse.affordable), worse.condition):
            found.append(Shortfall("condition", moment))
        if not implies(terms.all_of(better_usable, worse.condition), worse_aim):
            found.append(Shortfall("targets", moment))
        if not self._is_within(better.limit, worse.limit):
            found.append(Shortfall("limit", moment))
        return [*found, *outcomes]

    def _is_within(self, tighter: Limit | None, looser: Limit | None) -> bool:
        """A limit with a tally of its own is no tighter, since that card can be used on top of the other's count."""
        if looser is None:
            return True
        if tighter is None or tighter.tally != looser.tally or (looser.is_per_turn and not tighter.is_per_turn):
            return False
        return self._prover.is_at_least(looser.most, tighter.most, TRUE)

    def _outcomes(
        self, worse: Sequence[Outcome], better: Sequence[Outcome], given: Term, window: str
    ) -> list[Shortfall] | None:
        self._effort.spend(_OUTCOME_WORK * (1 + len(worse)) * (1 + len(better)))
        mine = {each.key: each for each in worse}
        theirs = {each.key: each for each in better}
        found = []
        for key, outcome in (theirs | mine).items():
            loss = self._loss(mine.get(key), theirs.get(key), given)
            if loss is None:
                return None
            if loss != ZERO:
                moment = next((each.head for each in reversed(outcome.moment) if each.head != "every"), window)
                found.append(Shortfall(outcome.topic, moment, self._prover.is_at_least(loss, ONE, given)))
        return found if _agree_in_order(worse, better) else None

    def _loss(self, worse: Outcome | None, better: Outcome | None, given: Term) -> Term | None:
        """Gives by how much one outcome falls short of another, or None unless it is shown never to exceed it."""
        worths = {each.worth for each in (worse, better) if each}
        worth = worths.pop() if len(worths) == 1 else Worth.UNKNOWN
        surplus = terms.minus(better.amount if better else ZERO, worse.amount if worse else ZERO)
        loss = terms.minus(ZERO, surplus) if worth is BAD else surplus
        if worse and better and worth is GOOD and not self._prover.is_at_least(ZERO, better.amount, given):
            # A card that sets a number is taken to raise it, though its code does not show what that was.
            given = terms.all_of(given, terms.at_least(better.amount, ZERO))
        if not self._prover.is_at_least(loss, ZERO, given):
            return None
        if self._prover.is_at_least(ZERO, loss, given):
            return ZERO
        return None if worth is Worth.UNKNOWN else loss


def _have_a_common_purpose(one: Profile, other: Profile) -> bool:
    """A card that only harms its player is worse than any, but it is no weaker version of one."""
    return not _purposes(one).isdisjoint(_purposes(other))


def _purposes(profile: Profile) -> set[object]:
    outcomes = [*profile.standing, *(each for use in profile.uses if not use.is_placing for each in use.outcomes)]
    return {each.key for each in outcomes if each.what.head != "moves itself" and each.what != _OWN_DISCARD}


def _useful_aim(use: Use) -> Term:
    """A card that only takes cards from its target gains nothing by being playable on a player who has none."""
    gains = [each for each in use.outcomes if each.worth is not BAD and each.what.head != "moves itself"]
    if not gains or any(each.what.head not in ("loses a card", "gets a card") for each in gains):
        return use.aim
    if any(TARGET not in each.what.parts for each in gains):
        return use.aim
    in_play, in_hand = (terms.count(term("contents", term(zone, TARGET))) for zone in ("zone table", "zone hand"))
    in_anothers_hand = terms.all_of(terms.negated(terms.same(TARGET, YOU)), terms.at_least(in_hand, ONE))
    return terms.all_of(use.aim, terms.any_of(terms.at_least(in_play, ONE), in_anothers_hand))


def _agree_in_order(one: Sequence[Outcome], other: Sequence[Outcome]) -> bool:
    positions = {each.key: at for at, each in enumerate(other)}
    common = [each for each in one if each.key in positions]
    swapped = ((early, late) for early, late in combinations(common, 2) if positions[early.key] > positions[late.key])
    return all(_are_independent(*pair) for pair in swapped)


def _are_independent(one: Outcome, other: Outcome) -> bool:
    """To draw and then discard is not to discard and then draw, and an unknown step may depend on anything."""
    if one.moment[:1] != other.moment[:1] and one.moment and other.moment:
        return True
    if not one.resource or not other.resource:
        return False
    return one.resource != other.resource or one.player != other.player or one.worth == other.worth


def netted(profile: Profile) -> Profile:
    """Gives a card that is no better, in which each card that is drawn and then freely discarded is never drawn."""
    return replace(profile, uses=tuple(replace(use, outcomes=_netted(use.outcomes)) for use in profile.uses))


def _netted(outcomes: tuple[Outcome, ...]) -> tuple[Outcome, ...]:
    pair = [each for each in outcomes if each.what in (_OWN_DRAW, _OWN_DISCARD) and not each.moment]
    if [each.what for each in pair] != [_OWN_DRAW, _OWN_DISCARD]:
        return outcomes
    draw, discard = pair
    try:
        net = replace(draw, amount=terms.minus(draw.amount, discard.amount))
    except terms.TooInvolved:
        return outcomes
    return tuple(net if each is draw else each for each in outcomes if each is not discard)
