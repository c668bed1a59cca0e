"""Lays arrays side by side, as the inputs of a net."""

from __future__ import annotations

import numpy as np

from .exact import Array


def columns(*parts: Array, shape: tuple[int, ...]) -> Array:
    """Gives an array of that shape with one more axis, along which the parts follow each other.

    A part that has this further axis gives as many columns as it has there. Any other part gives one.
    """
    widths = [part.shape[-1] if part.ndim > len(shape) else 1 for part in parts]
    laid = np.empty((*shape, sum(widths)))
    at = 0
    for part, width in zip(parts, widths, strict=True):
        if part.ndim > len(shape):
            laid[..., at : at + width] = part
        else:
            laid[..., at] = part
        at += width
    return laid
