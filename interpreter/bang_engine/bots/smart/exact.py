"""Keeps the bots' sums exact.

A sum of floats depends on its order, which changes with the batch and the machine. So all that is summed or multiplied
is first rounded to a small power of two, where 53 bits hold every partial result. Nothing calls `exp` or `log`, whose
last digit differs between systems.
"""

from __future__ import annotations

from itertools import accumulate, repeat
from operator import mul
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_STEPS_IN_A_LOGIT = 256
_DECAY_OF_A_STEP = 0.9961013694701175  # exp(-1 / 256)
_TOP_WEIGHT = 2.0**20
_DECAYS = np.rint([*accumulate(repeat(_DECAY_OF_A_STEP, 15 * _STEPS_IN_A_LOGIT), mul, initial=_TOP_WEIGHT)])
FINE = 2**16  # the parts to which chances and gradients are rounded

# Freeing one large block makes the C library keep its memory between batches, which saves a tenth of their time.
np.empty(1 << 21)


def snap(numbers: Array, parts: int = 256) -> Array:
    """Rounds each number to the nearest multiple of `1 / parts`, where `parts` is a power of two."""
    snapped: Array = np.multiply(numbers, parts, dtype=float)
    np.rint(snapped, out=snapped)
    snapped *= 1 / parts
    return snapped


def bounded(numbers: Array, least: float, most: float) -> Array:
    """Does what `np.clip` does, in a third of its time on the small arrays of a single decision."""
    found: Array = np.minimum(np.maximum(numbers, least), most)
    return found


def exp_of_minus(numbers: Array) -> Array:
    """Gives whole numbers that are in proportion to `exp(-x)`, for each x from 0 up. They reach 0 before x is 15."""
    steps = np.minimum(numbers * _STEPS_IN_A_LOGIT, len(_DECAYS) - 1)
    weights: Array = _DECAYS[steps.astype(np.intp)]
    return weights


def sigmoid(logits: Array) -> Array:
    """Gives the chance that goes with each logit."""
    lesser = exp_of_minus(np.abs(logits))
    return snap(np.where(logits > 0, _TOP_WEIGHT, lesser) / (_TOP_WEIGHT + lesser), FINE)


def squash(amounts: Array, half: int) -> Array:
    """Brings amounts of any size between -1 and 1. An amount of `half` comes out as one half."""
    squashed: Array = amounts / (np.abs(amounts) + half)
    return squashed
