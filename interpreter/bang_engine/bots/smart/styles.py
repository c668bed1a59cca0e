"""Measures each option in a few plain ways. A style is a bias, in logits, for each of these measures.

Practice explores by giving each seat a random style for a whole game, and the lab's challengers each have one.
"""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from . import outlook as o
from . import trials as t
from .columns import columns
from .exact import Array, snap
from .features import Attitudes
from .forecast import Forecast
from .options import Options
from .seats import Seats

# Each measure, with the bias that makes a bot play noticeably otherwise.
SPREADS = {
    "harm": 2.0,
    "harm_to_foes": 2.0,
    "harm_to_friends": 3.0,
    "harm_to_leader": 2.0,  # by public counters, and then by life
    "harm_to_weakest": 2.0,
    "kill": 4.0,
    "harm_to_vital": 5.0,  # the player whose fall seems to lose the game
    "kill_of_vital": 15.0,  # the trained policy shuns it by about 20 logits
    "robbing": 1.5,
    "helping": 0.75,
    "ending_turn": 1.5,
    "own_life": 1.25,
    "own_hand": 1.0,
    "own_cards_in_play": 2.0,
    "own_counters": 2.0,
    "new_option": 3.0,  # of a card or rule that is not official
}


def style_from(biases: Mapping[str, float]) -> Array:
    """Lays out those biases by measure. Raises `KeyError` for an unknown measure."""
    if unknown := biases.keys() - SPREADS.keys():
        raise KeyError(f"There is no measure {min(unknown)}.")
    return snap(np.array([biases.get(name, 0.0) for name in SPREADS]))


def measures(seats: Seats, attitudes: Attitudes, options: Options, forecast: Forecast, is_new: Array) -> Array:
    """Gives an array by option and measure."""
    game = options.game
    others = seats.others[game]
    mine = forecast.effects[options.all, options.me]
    theirs = forecast.effects * others[:, :, None]
    harm, kills = theirs[:, :, t.HARM], forecast.fatal * others
    stance = snap(attitudes.stance)[game]
    is_vital = snap(attitudes.relations[:, :, o.LOSES])[game]
    robbed = theirs[:, :, t.LOST] - np.minimum(theirs[:, :, t.IN_PLAY], 0)

    by_name = {
        "harm": harm.sum(axis=1),
        "harm_to_foes": (harm * np.maximum(-stance, 0)).sum(axis=1),
        "harm_to_friends": (harm * np.maximum(stance, 0)).sum(axis=1),
        "harm_to_leader": (harm * _highest(seats, 64 * seats.goods + seats.life)[game]).sum(axis=1),
        "harm_to_weakest": (harm * _highest(seats, -seats.life)[game]).sum(axis=1),
        "kill": kills.sum(axis=1),
        "harm_to_vital": (harm * is_vital).sum(axis=1),
        "kill_of_vital": (kills * is_vital).sum(axis=1),
        "robbing": (robbed * (harm == 0)).sum(axis=1),
        "helping": (theirs[:, :, t.HEAL] + theirs[:, :, t.GAINED]).sum(axis=1),
        "ending_turn": options.is_pass * seats.is_play_phase[game],
        "own_life": mine[:, t.HEAL] - mine[:, t.HARM],
        "own_hand": mine[:, t.GAINED] - mine[:, t.LOST],
        "own_cards_in_play": mine[:, t.IN_PLAY],
        "own_counters": mine[:, t.GOODS],
        "new_option": is_new,
    }
    return snap(columns(*(by_name[name] for name in SPREADS), shape=game.shape))


def _highest(seats: Seats, values: Array) -> Array:
    """Marks the other living players who have the highest of those values."""
    among_others = np.where(seats.others > 0, values, -np.inf)
    found: Array = (among_others == among_others.max(axis=1, keepdims=True)) * seats.others
    return found
