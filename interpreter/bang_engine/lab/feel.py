"""Turns tallies into the figures of how games feel, and into what a variant changes of them."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from .intervals import Estimate, mean_count_of, mean_share_of, total_of, wilson
from .outcomes import FEEL_FIGURES, FeelFigure
from .results import Feel, Finding
from .tallies import FeelAt, Tally


def feel_of(tally: Tally, sizes: Sequence[int], others: Mapping[str, Tally]) -> Feel:
    """Gives the figures over those table sizes. `others` holds the same deals as other bots played them."""
    tests = len(FEEL_FIGURES) * len(tally.sizes)
    figures = {}
    for figure in FEEL_FIGURES:
        if own := _level(tally, figure, sizes):
            opinions = {bots: found for bots, each in others.items() if (found := _level(each, figure, sizes))}
            figures[figure] = Finding.checked(own, opinions, tests, least=0, most=_most(figure))
    return Feel(
        figures=figures,
        games=sum(tally.sizes[size] for size in sizes),
        unfinished=sum(tally.cut_off[size] for size in sizes),
        without_falls=sum(tally.without_falls[size] for size in sizes),
    )


def _most(figure: FeelFigure) -> float:
    return math.inf if figure == "length" else 1


def _level(tally: Tally, figure: FeelFigure, sizes: Sequence[int]) -> Estimate | None:
    """Gives the mean for a game. A share's interval also covers all that the unfinished games could have come to."""
    values = tally.feel.pooled(FeelAt(size, figure) for size in sizes)
    if not values:
        return None
    if figure == "length":
        length = mean_count_of(values)
        return replace(length, low=max(length.low, 0.0))
    share = wilson(total_of(values), values.total()) if figure == "early" else mean_share_of(values)
    unknown = 1 - values.total() / sum(tally.sizes[size] for size in sizes)
    return share.with_unknown(unknown, 0, 1)
