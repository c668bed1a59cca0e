"""The gradient of each net's loss, summed over a batch.

Each gradient is rounded on its way back through a layer, as the activations are on their way forward. So these sums are
exact too, and do not depend on how the games are shared among processes.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from autograd import make_vjp
from autograd.extend import defvjp, primitive

from ..smart import beliefs, network, ragged
from ..smart.exact import FINE, Array, sigmoid, snap
from ..smart.network import BELIEF, CRITIC, EXACT, POLICY, Arithmetic, PolicyInputs, Weights
from ..smart.outlook import Outlook
from .experience import Choices, Guesses, Judgements

_CLIP_COEF = 0.2  # of proximal policy optimisation (Schulman and others, 2017)
_LARGEST_RATIO = 4

_TRACKED = Arithmetic(*map(primitive, EXACT))
defvjp(_TRACKED.rounded, lambda result, numbers: lambda slope: snap(slope, FINE))
defvjp(_TRACKED.relu, lambda result, numbers: lambda slope: snap(slope * (numbers > 0), FINE))
defvjp(_TRACKED.spread, lambda result, rows, counts: lambda slope: ragged.total(slope, counts))
defvjp(
    _TRACKED.weigh,
    lambda result, by_seat, counts, effects: lambda slope: ragged.total(slope[:, None] * effects, counts),
)


def _through(
    net: str, forward: Callable[..., Array], weights: Weights, inputs: Any, slope_at: Callable[[Array], Array]
) -> Weights:
    """Runs a net, asks for the loss's slope at its outputs, and carries that back to its weights."""
    own = {name: each for name, each in weights.items() if name.startswith(net)}
    backward, outputs = make_vjp(lambda w: forward(w, inputs, _TRACKED))(own)
    gradient: Weights = backward(snap(slope_at(outputs), FINE))
    return gradient


def policy_gradient(weights: Weights, choices: Choices, exploration_coef: float) -> Weights:
    """The loss is the clipped objective of PPO, plus the cross-entropy from even chances.

    Unlike a bonus for entropy, that pull towards even chances does not fade for an option that has been given up.
    """
    counts = choices.inputs.counts
    chosen = ragged.starts(counts) + choices.chosen

    def slope_at(logits: Array) -> Array:
        chances = ragged.softmax(logits + choices.biases, counts)
        ratio = np.minimum(chances[chosen] / choices.chance, _LARGEST_RATIO)
        is_unclipped = np.sign(choices.advantage) * (ratio - 1) < _CLIP_COEF
        push = choices.advantage * ratio * is_unclipped
        slope = chances * ragged.spread(push, counts)
        slope[chosen] -= push
        unbiased = ragged.softmax(logits, counts)
        slope += exploration_coef * (unbiased - ragged.spread(1 / counts, counts))
        found: Array = slope * ragged.spread(choices.is_learners, counts)
        return found

    return _through(POLICY, network.option_logits, weights, choices.inputs, slope_at)


def imitation_gradient(weights: Weights, inputs: PolicyInputs, wanted: Array) -> Weights:
    """The loss is the cross-entropy from the wanted chance of each option."""

    def slope_at(logits: Array) -> Array:
        slope: Array = ragged.softmax(logits, inputs.counts) - wanted
        return slope

    return _through(POLICY, network.option_logits, weights, inputs, slope_at)


def critic_gradient(weights: Weights, judgements: Judgements) -> Weights:
    """The loss is the cross-entropy from each seat's return."""

    def slope_at(logits: Array) -> Array:
        slope: Array = sigmoid(logits) - judgements.returns
        return slope

    return _through(CRITIC, network.win_logits, weights, judgements.inputs, slope_at)


def belief_gradient(weights: Weights, outlook: Outlook, guesses: Guesses) -> Weights:
    """The loss is the negative log of the chance that the deciding player gives to the true world."""

    def slope_at(fits: Array) -> Array:
        worlds = beliefs.world_weights(outlook, fits, guesses.is_witnessed, guesses.seen)
        expected = worlds @ beliefs.traits_of_worlds(outlook) / worlds.sum(axis=1, keepdims=True)
        excess = expected - beliefs.traits_of_seatings(outlook, guesses.roles)
        slope: Array = excess.reshape(fits.shape) * guesses.is_witnessed[:, :, None, None]
        return slope

    return _through(BELIEF, network.pair_fits, weights, guesses.pairs, slope_at)
