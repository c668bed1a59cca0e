"""The few written rules that overrule the net. `benchmarks/overrides.py` measures what each is worth.

Each gives a number to add to the logit of every option of a batch.
"""

from __future__ import annotations

from collections.abc import Callable
from random import Random

import numpy as np

from . import ragged
from .batch import Batch
from .drills import DELAYED_HARM, SCALES
from .exact import Array
from .options import USED
from .trials import GAINED, GOODS, HARM, HEAL, IN_PLAY

_VETO = 100  # in logits
_LONGEST_TURN = 80  # in plays
_PATIENT_ROUNDS = 16
_ROUNDS_FOR_A_LOGIT = 4


def shun_pure_harm(batch: Batch, logits: Array) -> Array:
    """He never plays a card that only hurts him."""
    options = batch.options
    own = options.effects[options.all, options.me]
    touches_others = (np.abs(options.effects).sum(axis=2) * (1 - options.is_me)).any(axis=1)
    gains = own[:, [HEAL, GAINED, IN_PLAY, GOODS]].max(axis=1) > 0
    has_a_point = touches_others | gains | (options.lasting_row > 0)
    found: Array = -_VETO * ((own[:, HARM] > 0.5) & (options.cards[USED] > 0) & ~has_a_point)
    return found


def shun_a_later_death(batch: Batch, logits: Array) -> Array:
    """He never takes on what will kill him in a later turn."""
    seats, options = batch.seats, batch.options
    later_harm = seats.known.lasting[options.lasting_row, DELAYED_HARM] * SCALES[DELAYED_HARM]
    is_his = (options.target < 0) | (options.target == options.me)
    found: Array = -_VETO * (is_his & (later_harm >= np.maximum(seats.life[options.game, options.me], 1)))
    return found


def grow_restless(batch: Batch, logits: Array) -> Array:
    """Chance has more and more of a say as a game drags on, so that it ends."""
    seats = batch.seats
    restlessness = (seats.turns / seats.size - _PATIENT_ROUNDS) / _ROUNDS_FOR_A_LOGIT
    noise = np.zeros(len(logits))
    for game in np.flatnonzero(restlessness > 0).tolist():
        draw = Random(seats.requests[game].seed).random
        rows = batch.options.of(game)
        noise[rows] = restlessness[game] * np.array([draw() for _ in rows])
    return noise


def end_an_endless_turn(batch: Batch, logits: Array) -> Array:
    """He passes once a turn has had very many plays."""
    found: Array = 10 * _VETO * (batch.options.is_pass & (batch.seats.plays > _LONGEST_TURN)[batch.options.game])
    return found


def attack_last(batch: Batch, logits: Array) -> Array:
    """Whatever else he means to play can only help an attack, so that comes first."""
    options, counts = batch.options, batch.options.counts
    attacks = (options.effects[:, :, HARM] * (1 - options.is_me)).max(axis=1) > 0.1
    is_best = logits == ragged.spread(ragged.greatest(logits, counts), counts)
    would_attack = ragged.greatest(attacks & is_best, counts) & (batch.seats.is_play_phase > 0)
    of_passing = ragged.greatest(np.where(options.is_pass, logits, -np.inf), counts)
    is_wanted = (logits > ragged.spread(of_passing, counts) + 0.5) & ragged.spread(np.isfinite(of_passing), counts)
    keeps_reach = batch.forecast.change_in_my_reach.min(axis=1) >= 0
    found: Array = _VETO / 2 * (ragged.spread(would_attack, counts) & is_wanted & keeps_reach & ~attacks)
    return found


# Each sees the logits as those before it have left them.
OVERRIDES: tuple[Callable[[Batch, Array], Array], ...] = (
    shun_pure_harm,
    shun_a_later_death,
    grow_restless,
    end_an_endless_turn,
    attack_last,
)
