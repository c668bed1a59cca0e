"""The one table in which a comparison's rule sets are ranked."""

from __future__ import annotations

from collections.abc import Sequence

from ..outcomes import FEEL_FIGURES
from ..ranking import EVENNESS, FIGURES, Ranking, Standing
from .tables import NO_FIGURE, ReportTable, Row
from .verdicts.rankings import order_of, written_figure
from .verdicts.sizes import as_spans
from .words import Words


def ranking_table(ranking: Ranking, titles: Sequence[str], say: Words) -> ReportTable:
    """The figure that ranks them comes first, with its interval. `titles` are those of the variants, by place."""
    others = [figure for figure in FIGURES if figure != ranking.by]
    rows = []
    for standing in ranking.standings:
        name = say("as-they-are") if standing.place is None else titles[standing.place]
        means = _means(standing, say)
        cells = [
            f"{standing.rank}. {name}" if standing.rank else name,
            written_figure(ranking.by, standing.figure, say) if standing.figure else NO_FIGURE,
            *(means.get(figure, NO_FIGURE) for figure in others),
            as_spans(standing.tied_with).replace(",", ", ") or NO_FIGURE,
        ]
        rows.append(Row(cells))
    own_head = say("team-head", team=say.team(ranking.by)) if ranking.is_by_team else say(f"{ranking.by}-head")
    heads = [say("rules"), own_head, *(say(f"{figure}-column") for figure in others), say("ties-column")]
    title = say("ranking", figure=order_of(ranking, say), sizes=say.listed(ranking.sizes))
    return ReportTable(title, heads, rows, say("ranking-key"), needs_key=True)


def _means(standing: Standing, say: Words) -> dict[str, str]:
    """Writes each figure without its interval, unless it has no middle to give."""
    means: dict[str, str] = {}
    if gap := standing.gap:
        distance = gap.distance
        mean = say.number(100 * distance.estimate.value, ".1f")
        means[EVENNESS] = written_figure(EVENNESS, distance, say) if distance.is_range else mean
    for figure in FEEL_FIGURES:
        if finding := standing.summary.feel.figures.get(figure):
            means[figure] = say.feel_of(figure, finding) if finding.is_range else say.feel(figure, finding.own.value)
    return means
