"""Random weights, from which training can start anew."""

from __future__ import annotations

import numpy as np

from bang_engine.bots.smart import outlook, trials
from bang_engine.bots.smart.model import Model, rounded, shipped

# Each net's last layers start at 0, so that it starts with no opinion.
_LAST_LAYERS = ("bias", "price", "logit", "fit")
# It is inclined to harm foes and help friends, since games between aimless players teach little.
_FIRST_PRICES = {trials.HARM: -3, trials.HEAL: 3, trials.GAINED: 1.5, trials.LOST: -1, trials.IN_PLAY: 1.5}
_FIT_OF_HARM_BETWEEN_FRIENDS = -1.6


def initial_model(seed: int) -> Model:
    """Its weights have the shapes of the shipped ones."""
    noise = np.random.default_rng(seed)
    weights = {}
    for name, like in shipped("first").weights.items():
        if name.endswith(_LAST_LAYERS):
            weights[name] = np.zeros_like(like)
        else:
            weights[name] = noise.normal(0, len(like) ** -0.5, like.shape)
    for channel, price in _FIRST_PRICES.items():
        weights["policy.stance_bias"][1 + channel] = price  # the first effect marks the target
    weights["belief.direct_fit"][0, outlook.STANCE] = _FIT_OF_HARM_BETWEEN_FRIENDS  # the first input is the net harm
    return Model(rounded(weights))
