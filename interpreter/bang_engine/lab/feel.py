"""Turns tallies into the figures of how games feel, and into what a variant changes of them."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from .intervals import Estimate, mean_count_of, mean_of, mean_share_of, total_of, wilson
from .outcomes import FEEL_FIGURES, FIGURES_IN_TURNS, FeelFigure
from .results import Feel, FeelChange, Finding
from .tallies import Counts, Differences, FeelAt, Pair, Tally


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
    return math.inf if figure in FIGURES_IN_TURNS else 1


def _level(tally: Tally, figure: FeelFigure, sizes: Sequence[int]) -> Estimate | None:
    """Gives the mean for a game. A share's interval also covers all that the unfinished games could have come to."""
    values = tally.feel.pooled(FeelAt(size, figure) for size in sizes)
    if not values:
        return None
    if figure in FIGURES_IN_TURNS:
        turns = mean_count_of(values)
        return replace(turns, low=max(turns.low, 0.0))
    share = wilson(total_of(values), values.total()) if figure == "early" else mean_share_of(values)
    return share.with_unknown(_share_unknown(tally, values.total(), sizes), 0, 1)


def changes_of_feel(pair: Pair, sizes: Sequence[int], others: Mapping[str, Pair]) -> dict[FeelFigure, FeelChange]:
    """Gives what a variant changes over those table sizes, deal by deal. `others` is as in `feel_of`."""
    tests = len(FEEL_FIGURES) * len(pair.differences.sizes)
    changes = {}
    for figure in FEEL_FIGURES:
        own = _difference(pair.differences, figure, sizes)
        before = _level(pair.before, figure, sizes)
        after = _level(pair.after, figure, sizes)
        if not (own and before and after):
            continue
        opinions = {
            bots: found for bots, each in others.items() if (found := _difference(each.differences, figure, sizes))
        }
        finding = Finding.checked(own, opinions, tests, least=-_most(figure), most=_most(figure))
        changes[figure] = FeelChange(before.value, after.value, finding)
    return changes


def _difference(differences: Differences, figure: FeelFigure, sizes: Sequence[int]) -> Estimate | None:
    changes = differences.feel.pooled(FeelAt(size, figure) for size in sizes)
    if not changes:
        return None
    if not differences.games_changed:
        return Estimate(0.0, 0.0, 0.0, changes.total())
    if figure in FIGURES_IN_TURNS:
        return mean_count_of(changes)
    return mean_of(changes).within(-1, 1).with_unknown(_share_unknown(differences, changes.total(), sizes), -1, 1)


def _share_unknown(counts: Counts, known: int, sizes: Sequence[int]) -> float:
    return 1 - known / sum(counts.sizes[size] for size in sizes)
