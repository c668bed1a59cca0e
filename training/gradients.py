"""The nets' arithmetic as Autograd can follow it, and the optimiser."""

from __future__ import annotations

import numpy as np
from autograd.extend import defvjp, primitive

from bang_engine.bots.smart.exact import Array
from bang_engine.bots.smart.network import EXACT, Arithmetic, Weights


def total(numbers: Array, counts: Array) -> Array:
    """Over each decision's options."""
    found: Array = np.add.reduceat(numbers, np.cumsum(counts) - counts)
    return found


def log_chances(logits: Array, counts: Array) -> Array:
    shifted = logits - np.repeat(np.maximum.reduceat(logits, np.cumsum(counts) - counts), counts)
    found: Array = shifted - np.repeat(np.log(total(np.exp(shifted), counts)), counts)
    return found


PLAIN = EXACT._replace(rounded=lambda x: x, relu=lambda x: np.maximum(x, 0))
_relu, _spread, _weigh = map(primitive, PLAIN[1:])
defvjp(_relu, lambda result, x: lambda gradient: gradient * (x > 0))
defvjp(_spread, lambda result, x, counts: lambda gradient: total(gradient, counts))
defvjp(_weigh, lambda result, x, counts, effects: lambda gradient: total(gradient[:, None] * effects, counts))
TRACKED = Arithmetic(PLAIN.rounded, _relu, _spread, _weigh)


class Adam:
    def __init__(self, weights: Weights) -> None:
        self.weights, self._steps = weights, 0
        self._means, self._squares = ({key: np.zeros_like(each) for key, each in weights.items()} for _ in range(2))

    def descend(self, gradients: Weights, rate: float, decay: float) -> None:
        self._steps += 1
        rate *= (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for key, gradient in gradients.items():
            self._means[key] += 0.1 * (gradient - self._means[key])
            self._squares[key] += 0.01 * (gradient * gradient - self._squares[key])
            self.weights[key] *= 1 - rate * decay * (not key.endswith("bias"))
            self.weights[key] -= rate * self._means[key] / (np.sqrt(self._squares[key]) + 1e-6)
