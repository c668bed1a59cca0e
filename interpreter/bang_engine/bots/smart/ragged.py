"""Works on arrays by option, where each decision has a run of rows. `counts` has the length of each run."""

from __future__ import annotations

import numpy as np

from .exact import FINE, Array, exp_of_minus, snap


def starts(counts: Array) -> Array:
    """Gives the row of each decision's first option."""
    found: Array = counts.cumsum() - counts
    return found


def spread(by_decision: Array, counts: Array) -> Array:
    """Repeats each decision's row for each of its options."""
    return by_decision.repeat(counts, axis=0)


def total(by_option: Array, counts: Array) -> Array:
    """Sums over each decision's options."""
    found: Array = np.add.reduceat(by_option, starts(counts))
    return found


def greatest(by_option: Array, counts: Array) -> Array:
    """Takes the maximum over each decision's options."""
    found: Array = np.maximum.reduceat(by_option, starts(counts))
    return found


def softmax(logits: Array, counts: Array) -> Array:
    """Gives the chance of each option within its decision."""
    weights = exp_of_minus(spread(greatest(logits, counts), counts) - logits)
    return snap(weights / spread(total(weights, counts), counts), FINE)


def draw(chances: Array, counts: Array, uniforms: Array) -> Array:
    """Picks a row for each decision by those chances, given a number from 0 up to 1 for each."""
    bounds = np.cumsum(chances)
    below = (bounds - chances)[starts(counts)]
    # Rounding down keeps the sum exact, so that no pick depends on the decisions before it.
    within = np.floor(uniforms * total(chances, counts) * FINE) / FINE
    rows: Array = np.searchsorted(bounds, below + within, side="right")
    return rows
