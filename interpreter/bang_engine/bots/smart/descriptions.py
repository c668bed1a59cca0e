"""Sums up the findings on a card in the few numbers by which the nets know it."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .drills import TRAITS
from .exact import Array, snap
from .findings import UNIT
from .moves import ACTOR, AIMED_AT, ANY_SUFFIX, BYSTANDER, TWO_LEFT, Key
from .trials import FIRED_AT, GAINED, GOODS, HARM, HEAL, IN_PLAY, LOST, TO_HIS_FRONT, TO_MY_FRONT


class Use(NamedTuple):
    """The means of one way to play a card."""

    key: Key
    effects: Array  # [party, channel]
    destinations: Array  # [destination]
    lasting: Array  # [trait]


class _Strengths(NamedTuple):
    """How much a use does of each kind of thing."""

    # In the play phase, to its player:
    gain: float = 0.0  # in cards and goods
    healing: float = 0.0
    harm_to_self: float = 0.0
    goes_to_my_front: float = 0.0
    # In the play phase, to the others:
    harm_to_target: float = 0.0
    cards_taken: float = 0.0
    goes_to_his_front: float = 0.0
    harm_to_bystanders: float = 0.0
    help_to_bystanders: float = 0.0
    shots: float = 0.0
    # As an answer:
    defence: float = 0.0  # against `shoot`
    rescue: float = 0.0  # from dying
    is_other_answer: float = 0.0


class _Extras(NamedTuple):
    share: float  # of its pile
    presence: float  # it is the same for every card, so that a sum of descriptions counts the cards
    is_useless: float  # it is in the deck, and was seen to do nothing


# A description has the card's traits, the greatest of each strength among its uses, and the extras.
DESCRIPTION_WIDTH = TRAITS + len(_Strengths._fields) + len(_Extras._fields)

# These bring the numbers near 1.
_CARDS_FOR_A_GAIN = 2
_GOODS_FOR_A_GAIN = 4
_SCALE_OF_A_SHARE = 4
_PRESENCE = 0.5

_GREATEST_STRENGTH = 4
_NEGLIGIBLE = 0.1


def describe(traits_in_play: Array, uses: list[Use], share: float, is_in_deck: bool) -> Array:
    """Gives a card's description as usual, and then with two players left: [two_left, number]."""
    traits = traits_in_play
    left_behind = [use.lasting for use in uses if not use.key.on_self]
    if left_behind and not traits_in_play.any():
        traits = max(left_behind, key=lambda each: abs(each).sum())

    descriptions = []
    for two_left in (False, True):
        fitting = [use for use in uses if _holds(use.key, two_left)] or uses
        strengths = np.max([_Strengths(), *map(_strengths, fitting)], axis=0)
        is_useless = is_in_deck and max(strengths.max(), abs(traits).max()) < _NEGLIGIBLE
        extras = _Extras(_SCALE_OF_A_SHARE * share, _PRESENCE, is_useless)
        descriptions.append(np.concatenate([traits, np.minimum(strengths, _GREATEST_STRENGTH), extras]))
    return snap(np.array(descriptions), UNIT)


def _holds(key: Key, two_left: bool) -> bool:
    """Says whether findings with that key hold when two players are left, or when more are."""
    return ANY_SUFFIX in key.situation or (TWO_LEFT in key.situation) == two_left


def _strengths(use: Use) -> _Strengths:
    own, target, bystander = use.effects[ACTOR], use.effects[AIMED_AT], use.effects[BYSTANDER]
    window = use.key.window
    if window == "shoot":
        return _Strengths(defence=-own[HARM])
    if window == "dying":
        return _Strengths(rescue=own[HEAL])
    if window != "play_phase":
        return _Strengths(is_other_answer=float(use.effects.any()))
    taken_from_play = -min(target[IN_PLAY] + bystander[IN_PLAY], 0)
    return _Strengths(
        gain=own[GAINED] / _CARDS_FOR_A_GAIN + max(own[GOODS], 0) / _GOODS_FOR_A_GAIN,
        healing=own[HEAL],
        harm_to_self=own[HARM],
        goes_to_my_front=use.destinations[TO_MY_FRONT],
        harm_to_target=target[HARM],
        cards_taken=target[LOST] + bystander[LOST] + taken_from_play,
        goes_to_his_front=use.destinations[TO_HIS_FRONT],
        harm_to_bystanders=bystander[HARM],
        help_to_bystanders=bystander[HEAL] + bystander[GAINED],
        shots=target[FIRED_AT] + bystander[FIRED_AT],
    )
