"""The optimiser Adam (Kingma and Ba, 2015), with decoupled weight decay. Its steps round alike on any machine."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..smart.exact import Array
from ..smart.network import Weights

_BETA_1, _BETA_2, _EPSILON = 0.9, 0.99, 1e-6


@dataclass
class _Moments:
    mean: Array
    square: Array
    beta_1_power: float = 1.0
    beta_2_power: float = 1.0


class Adam:
    """Each array of weights keeps its own count of steps, since not every step has a gradient for every net."""

    def __init__(self, weights: Weights) -> None:
        self.weights = {name: each.copy() for name, each in weights.items()}
        self._moments = {name: _Moments(np.zeros_like(each), np.zeros_like(each)) for name, each in weights.items()}

    def descend(self, gradient: Weights, learning_rate: float, weight_decay: float = 0.0) -> None:
        for name, slope in gradient.items():
            moments = self._moments[name]
            moments.mean += (1 - _BETA_1) * (slope - moments.mean)
            moments.square += (1 - _BETA_2) * (slope * slope - moments.square)
            moments.beta_1_power *= _BETA_1
            moments.beta_2_power *= _BETA_2
            mean = moments.mean / (1 - moments.beta_1_power)
            spread = np.sqrt(moments.square / (1 - moments.beta_2_power))
            if not name.endswith("bias"):
                self.weights[name] *= 1 - learning_rate * weight_decay
            self.weights[name] -= learning_rate * mean / (spread + _EPSILON)
