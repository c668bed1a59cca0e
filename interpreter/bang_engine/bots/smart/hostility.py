"""Rates how hostile a play looks to the table. The ratings serve only to guess the roles."""

from __future__ import annotations

from typing import NamedTuple

from .descriptions import Use
from .drills import DELAYED_CARDS, DELAYED_HARM, FIRE, SCALES, WOUNDS
from .exact import Array
from .moves import AIMED_AT, BYSTANDER
from .trials import GAINED, HARM, HEAL, IN_PLAY, LOST, TO_HIS_FRONT

_WORTH_OF_A_CARD = 0.6  # where a life is 1
_AREA_DISCOUNT = 3  # what he does to everybody says so many times less about whom he is against
_MOST_HOSTILE = 1.5  # in attacks, and likewise the most friendly
_QUARTERS = 4


class Hostility(NamedTuple):
    """Each is in quarters of an attack, and is negative for help."""

    to_target: int
    to_each: int  # of several whom the play touches


def hostility_of(use: Use, traits_in_play: Array) -> Hostility:
    """Rates one use of a card that has those traits."""
    to_target = 0.0
    if use.effects[AIMED_AT].any():
        left_with_him = use.destinations[TO_HIS_FRONT] * traits_in_play + use.lasting
        to_target = _harm_now(use.effects[AIMED_AT]) + _harm_later(left_with_him)
    to_each = _harm_now(use.effects[BYSTANDER]) / _AREA_DISCOUNT
    return Hostility(_in_quarters(to_target), _in_quarters(to_each))


def _harm_now(channels: Array) -> float:
    cards_lost = channels[LOST] - channels[GAINED] - min(channels[IN_PLAY], 0)
    return float(channels[HARM] - channels[HEAL] + _WORTH_OF_A_CARD * cards_lost)


def _harm_later(traits: Array) -> float:
    wounds = traits[WOUNDS] * SCALES.wounds  # in lives
    return float(traits[DELAYED_HARM] - traits[DELAYED_CARDS] + wounds - traits[FIRE])


def _in_quarters(attacks: float) -> int:
    return round(_QUARTERS * max(-_MOST_HOSTILE, min(_MOST_HOSTILE, attacks)))
