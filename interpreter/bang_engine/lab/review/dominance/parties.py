"""Adds up a card's effects, and says of each whether its player would rather have more of it or less."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from . import terms
from .meanings import BAD, GOOD, OWN_TURN, Worth
from .steps import Step
from .terms import ONE, TARGET, TURN, YOU, Term, term

_ATTACKS = ("shoot", "damage")


class _Party(Enum):
    SELF = auto()
    ATTACKER = auto()  # he has just attacked the card's player
    VICTIM = auto()  # the card's player has picked him to lose life, or he is every other player
    ROBBED = auto()  # the card's player has picked him to lose a card, which may be a favour
    HELPED = auto()  # the card's player has picked him, and the card does not harm him
    UNKNOWN = auto()  # he may be a friend or a foe


@dataclass(frozen=True)
class Outcome:
    """All the like effects of a card at one moment."""

    moment: tuple[Term, ...]
    what: Term
    amount: Term
    worth: Worth  # what more of it is worth to the card's player
    topic: str
    resource: str
    player: Term

    @property
    def key(self) -> tuple[tuple[Term, ...], Term]:
        return self.moment, self.what


def outcomes_of(steps: Sequence[Step], window: Term | None, is_his_own: bool) -> tuple[Outcome, ...]:
    """Gives them in the order in which they first happen."""
    harms = {each.effect.resource for each in steps if each.effect.player == TARGET and each.effect.worth is BAD}
    merged: dict[tuple[tuple[Term, ...], Term], Outcome] = {}
    for step in steps:
        effect = step.effect
        party = _party(step, window, harms) if is_his_own else _Party.UNKNOWN
        earlier = merged.get((step.moment, effect.what))
        amount = terms.plus(earlier.amount, step.amount) if earlier else step.amount
        if effect.topic == "pick":  # it says how cards are picked, and not how many
            amount = ONE
        is_one_card = effect.topic == "more-cards" and amount == terms.branch(step.guard, ONE, terms.ZERO)
        worth = _worth(effect.worth, party, is_one_card)
        topic = effect.topic
        if party is not _Party.SELF:
            topic = "gift" if worth is BAD else "target"
        outcome = Outcome(step.moment, effect.what, amount, worth, topic, effect.resource, effect.player)
        if earlier and earlier.worth != worth:
            outcome = replace(outcome, worth=Worth.UNKNOWN)
        merged[outcome.key] = outcome
    return tuple(merged.values())


def _party(step: Step, window: Term | None, harms: set[str]) -> _Party:
    player = step.effect.player
    moments = [each for each in (window, *step.moment) if each and each.head != "every"]
    if player == YOU or (player == TURN and moments and _is_in_own_turn(moments[-1])):
        return _Party.SELF
    if player == TARGET and harms:
        return _Party.VICTIM if "life" in harms else _Party.ROBBED
    if player == TARGET:
        return _Party.HELPED
    if player.head == "every" and _is_every_other(player, step.guard):
        return _Party.VICTIM
    if player.head == "field source":
        victim = term("field victim", *player.parts)
        for moment in moments:
            if moment.head.endswith(_ATTACKS) and victim in moment.parts and YOU in moment.parts:
                return _Party.ATTACKER
    return _Party.UNKNOWN


def _is_in_own_turn(moment: Term) -> bool:
    is_his = YOU in moment.parts and any(each.head == "field player" for each in moment.parts)
    return is_his and moment.head.endswith(OWN_TURN)


def _is_every_other(player: Term, guard: Term) -> bool:
    """Some of the others may be just the friends or just the foes, but all of them always include a foe."""
    about_him = (test for test in terms.conjuncts(guard) if player in terms.subterms(test))
    is_another = terms.all_of(terms.member(player, term("players")), terms.negated(terms.same(player, YOU)))
    return terms.all_of(*about_him) == is_another


def _worth(to_him: Worth, party: _Party, is_one_card: bool) -> Worth:
    """A gift of more than one card to a victim could make the card worth playing on a friend."""
    match party:
        case _Party.SELF | _Party.HELPED:
            return to_him
        case _Party.ATTACKER:
            return Worth(-to_him)
        case _Party.ROBBED if to_him is BAD:
            return GOOD
        case _Party.VICTIM if to_him is not GOOD or is_one_card:
            return Worth(-to_him)
    return Worth.UNKNOWN
