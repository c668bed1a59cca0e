"""The two small nets. Training runs these same functions, with arrays that keep track of gradients."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from .exact import Array, snap
from .features import CriticInputs, PolicyInputs

Weights = dict[str, Array]
PARTS = 2048  # a stored weight is a whole number of these


class Arithmetic(NamedTuple):
    """The steps that differ between play, which is exact, and training."""

    rounded: Callable[[Array], Array]
    relu: Callable[[Array], Array]
    spread: Callable[[Array, Array], Array]  # repeats each decision's row for each of its options
    weigh: Callable[[Array, Array, Array], Array]  # spreads weights by seat, and sums the effects with them


def _weigh(weights: Array, counts: Array, effects: Array) -> Array:
    found: Array = np.einsum("os...,os...->o...", np.repeat(weights, counts, axis=0), effects)
    return found


EXACT = Arithmetic(snap, lambda x: snap(np.clip(x, 0, 64)), lambda x, counts: np.repeat(x, counts, axis=0), _weigh)


@cache
def weights_named(name: str) -> Weights:
    with np.load(Path(__file__).with_name(f"{name}.npz")) as stored:
        return {key: stored[key] / PARTS for key in stored.files}


def _times(x: Any, matrix: Any) -> Any:
    """As one product, however many axes `x` has."""
    return (x.reshape(-1, x.shape[-1]) @ matrix).reshape(*x.shape[:-1], matrix.shape[1])


def logits(w: Weights, x: PolicyInputs, do: Arithmetic = EXACT) -> Array:
    """It puts a price on each kind of effect on each seat, adds up an option's, and corrects that sum."""
    count = len(x.context)
    seats = do.relu(_times(x.seats, w["seat"]) + w["seat_bias"])
    pooled = (x.pools[:, :, 1:].swapaxes(1, 2) @ seats).reshape(count, -1)
    table = do.relu(x.context @ w["context"] + pooled @ w["pooled"] + w["table_bias"])
    placed = do.relu(_times(seats, w["placed"]) + (table @ w["placed_table"] + w["placed_bias"]).reshape(count, 1, -1))
    by_stance = x.pools[:, :, :1] * (_times(placed, w["stance_price"]) + w["stance_bias"])
    prices = do.rounded(_times(placed, w["price"]) + by_stance)
    worth = do.rounded(do.weigh(prices, x.counts, x.effects))
    # The one column that marks the target brings his whole description with it.
    targets = do.weigh(placed, x.counts, x.effects[:, :, :1])
    around = do.spread(table @ w["option_table"] + w["option_bias"], x.counts)
    hidden = do.relu(worth @ w["worth"] + x.options @ w["option"] + targets @ w["target"] + around)
    own_prices = do.spread(do.rounded(table @ w["own_price"]), x.counts)
    found: Array = worth.sum(axis=1) + (own_prices * x.options).sum(axis=1) + hidden @ w["logit"]
    return found


def odds(w: Weights, x: CriticInputs, do: Arithmetic = EXACT) -> Array:
    """The log odds that each seat wins."""
    count, size = x.seats.shape[:2]
    seats = do.relu(
        _times(do.relu(_times(x.seats, w["v_seat"]) + w["v_seat_bias"]), w["v_strength"]) + w["v_strength_bias"]
    )
    pooled = (x.pools.reshape(count, -1, size) @ seats).reshape(count * size, -1)
    viewers = x.viewers.reshape(count * size, -1)
    hidden = do.relu(pooled @ w["v_pooled"] + viewers @ w["v_viewer"] + w["v_bias"])
    found: Array = hidden @ w["v_odds"] + pooled @ w["v_pooled_odds"] + viewers @ w["v_viewer_odds"]
    return found.reshape(count, size)
