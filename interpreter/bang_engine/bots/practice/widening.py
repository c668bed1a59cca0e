"""Gives a model the rows of weights for what a pack adds, and takes them away again."""

from __future__ import annotations

import numpy as np

from ..smart.additions import Vocabulary
from ..smart.model import Model
from ..smart.network import Weights
from ..smart.styles import SPREADS


def _further_rows(vocabulary: Vocabulary) -> dict[str, int]:
    by_seat, roles, options = vocabulary.inputs_by_seat, len(vocabulary.roles), len(vocabulary.options)
    return {
        "policy.seat": by_seat,
        "policy.context": roles,
        "policy.option": options,
        "policy.option_price": options,
        "critic.seat": by_seat + roles,
        "critic.viewer": by_seat + roles,
        "critic.viewer_logit": by_seat + roles,
    }


def widened(model: Model, vocabulary: Vocabulary) -> Model:
    """The new weights are 0, so it plays as before."""
    weights = dict(model.weights)
    for name, rows in _further_rows(vocabulary).items():
        weights[name] = np.concatenate([weights[name], np.zeros((rows, *weights[name].shape[1:]))])
    return Model(weights, vocabulary, np.zeros((len(vocabulary.roles), len(SPREADS))))


def narrowed(model: Model) -> Model:
    """Keeps only what serves every rule set."""
    weights = dict(model.weights)
    for name, rows in _further_rows(model.vocabulary or Vocabulary()).items():
        weights[name] = weights[name][: len(weights[name]) - rows]
    return Model(weights)


def add_to(total: Weights, gradient: Weights) -> None:
    """Adds a gradient, which may be that of a narrowed model."""
    for name, part in gradient.items():
        total[name][: len(part)] += part
