"""The three small nets. Learning runs these same functions, with an arithmetic that keeps track of gradients.

A weight's name is that of its net and its layer. A matrix has a row for each input and a column for each output.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from . import ragged
from .exact import Array, snap

Weights = dict[str, Array]
POLICY, CRITIC, BELIEF = "policy", "critic", "belief"
_LARGEST_ACTIVATION = 64


class PolicyInputs(NamedTuple):
    context: Array  # [game, input]
    seats: Array  # [game, seat, input]
    stances: Array  # [game, seat]
    pools: Array  # [game, summary, seat]: how much each seat counts in each summary of the table
    counts: Array  # [game]: the number of options
    effects: Array  # [option, seat, effect], of which the first marks the target
    options: Array  # [option, input]


class CriticInputs(NamedTuple):
    seats: Array  # [game, seat, input]
    pools: Array  # [game, viewer, summary, seat]
    viewers: Array  # [game, viewer, input]


class Arithmetic(NamedTuple):
    """The steps for which learning needs a gradient of its own."""

    rounded: Callable[[Array], Array]
    relu: Callable[[Array], Array]
    spread: Callable[[Array, Array], Array]
    weigh: Callable[[Array, Array, Array], Array]


def _relu(numbers: Array) -> Array:
    found = snap(numbers)
    np.maximum(found, 0, out=found)
    np.minimum(found, _LARGEST_ACTIVATION, out=found)
    return found


def _weigh(by_seat: Array, counts: Array, effects: Array) -> Array:
    """Sums each option's effects over the seats, with the weights that its decision gives to each."""
    found: Array = np.einsum("os...,os...->o...", ragged.spread(by_seat, counts), effects)
    return found


EXACT = Arithmetic(snap, _relu, ragged.spread, _weigh)


def _times(inputs: Any, matrix: Any) -> Any:
    """Multiplies as one product, however many axes the inputs have."""
    return (inputs.reshape(-1, inputs.shape[-1]) @ matrix).reshape(*inputs.shape[:-1], matrix.shape[1])


def option_logits(w: Weights, inputs: PolicyInputs, do: Arithmetic = EXACT) -> Array:
    """The policy puts a price on each kind of effect on each seat, adds up an option's, and corrects that sum."""
    games, counts = len(inputs.context), inputs.counts
    seats = do.relu(_times(inputs.seats, w["policy.seat"]) + w["policy.seat_bias"])
    pooled = (inputs.pools @ seats).reshape(games, -1)
    table = do.relu(inputs.context @ w["policy.context"] + pooled @ w["policy.pooled"] + w["policy.table_bias"])

    # Each seat is described again, now that the whole table is known.
    surroundings = (table @ w["policy.placed_table"] + w["policy.placed_bias"]).reshape(games, 1, -1)
    placed = do.relu(_times(seats, w["policy.placed"]) + surroundings)
    by_stance = _times(placed, w["policy.stance_price"]) + w["policy.stance_bias"]
    prices = do.rounded(_times(placed, w["policy.price"]) + inputs.stances[:, :, None] * by_stance)
    worth = do.rounded(do.weigh(prices, counts, inputs.effects))  # [option, effect]
    option_prices = do.spread(do.rounded(table @ w["policy.option_price"].T), counts)

    target = do.weigh(placed, counts, inputs.effects[:, :, :1])
    around = do.spread(table @ w["policy.option_table"] + w["policy.option_bias"], counts)
    own = worth @ w["policy.worth"] + inputs.options @ w["policy.option"] + target @ w["policy.target"]
    correction = do.relu(own + around) @ w["policy.logit"]
    logits: Array = worth.sum(axis=1) + (option_prices * inputs.options).sum(axis=1) + correction
    return logits


def win_logits(w: Weights, inputs: CriticInputs, do: Arithmetic = EXACT) -> Array:
    """The critic gives the log odds that each seat wins, by game and seat."""
    games, size = inputs.seats.shape[:2]
    seats = do.relu(_times(inputs.seats, w["critic.seat"]) + w["critic.seat_bias"])
    strengths = do.relu(_times(seats, w["critic.strength"]) + w["critic.strength_bias"])
    pooled = (inputs.pools.reshape(games, -1, size) @ strengths).reshape(games * size, -1)
    viewers = inputs.viewers.reshape(games * size, -1)
    hidden = do.relu(pooled @ w["critic.pooled"] + viewers @ w["critic.viewer"] + w["critic.hidden_bias"])
    logits: Array = hidden @ w["critic.logit"] + pooled @ w["critic.pooled_logit"] + viewers @ w["critic.viewer_logit"]
    return logits.reshape(games, size)


def pair_fits(w: Weights, pairs: Array, do: Arithmetic = EXACT) -> Array:
    """The belief net says how well each doer's deeds to each victim fit each trait of their roles, in logits."""
    hidden = do.relu(_times(pairs, w["belief.pair"]) + w["belief.pair_bias"])
    return do.rounded(_times(hidden, w["belief.fit"]) + _times(pairs, w["belief.direct_fit"]))
